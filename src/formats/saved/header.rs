//! The kind and version of a file, read before anything else, so that a file from a newer release
//! is called that and not a syntax error.

use serde::de::{DeserializeOwned, DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, Visitor};

use super::kind::FileKind;
use super::syntax::{options, parse};
use crate::formats::error::saved::SavedError;
use crate::messages::excerpt;

/// The header is looked for only this far in, which bounds what strange nesting can cost.
const HEAD_BYTES: usize = 1 << 16;

#[derive(Default)]
struct Header {
    kind: Option<String>,
    version: Option<u64>,
    has_fields: bool,
}

#[derive(serde::Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Key {
    Kind,
    Version,
    #[serde(other)]
    Other,
}

impl<'de> DeserializeSeed<'de> for &mut Header {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_struct("File", &[], self)
    }
}

impl<'de> Visitor<'de> for &mut Header {
    type Value = ();

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a kind and a version")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key()? {
            match key {
                Key::Kind => self.kind = Some(map.next_value()?),
                Key::Version => self.version = Some(map.next_value()?),
                Key::Other => drop(map.next_value::<IgnoredAny>()?),
            }
            self.has_fields = true;
            if self.kind.is_some() && self.version.is_some() {
                // An error is the only way to stop before the end.
                return Err(A::Error::custom("found"));
            }
        }
        Ok(())
    }
}

fn scan(text: &str) -> (Header, Option<ron::error::SpannedError>) {
    let mut header = Header::default();
    let error = options().from_str_seed(&text[..text.floor_char_boundary(HEAD_BYTES)], &mut header).err();
    (header, error)
}

/// Whether a text starts as RON does, whatever else may be wrong with it.
pub fn looks_like_ron(text: &str) -> bool {
    scan(text).0.has_fields
}

pub fn kind_of(text: &str) -> Result<FileKind, SavedError> {
    kind_and_version(text).map(|(kind, _)| kind)
}

/// Reads a file of any version up to this release's into `F`, the struct of its kind.
pub(super) fn read_file<F: DeserializeOwned>(text: &str) -> Result<F, SavedError> {
    kind_and_version(text).and_then(|_| parse(text))
}

/// The version is one that this release reads.
fn kind_and_version(text: &str) -> Result<(FileKind, u64), SavedError> {
    let (header, error) = scan(text);
    let kind = FileKind::ALL.into_iter().find(|kind| Some(kind.word()) == header.kind);
    // Where the kind is not known, a version that no kind has reached still shows the file to be newer.
    let highest = || FileKind::ALL.into_iter().map(FileKind::version).fold(1, u64::max);
    let known = kind.map_or_else(highest, FileKind::version);
    match (header.kind, header.version, error) {
        (_, Some(version), _) if version > known => Err(SavedError::Newer { version, known }),
        (Some(word), Some(version @ 1..), _) => {
            Ok((kind.ok_or_else(|| SavedError::UnknownKind(excerpt(&word)))?, version))
        }
        (Some(_), Some(_), _) | (_, _, None) => Err(SavedError::NoHeader),
        (_, _, Some(error)) => Err(SavedError::syntax(&error, text)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_version_of_every_kind_has_a_frozen_file() {
        let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen")).unwrap();
        let files = folders.flat_map(|folder| std::fs::read_dir(folder.unwrap().path()).unwrap());
        let texts = files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
        let frozen: Vec<_> = texts.map(|text| kind_and_version(&text).unwrap()).collect();
        for kind in FileKind::ALL {
            for version in if kind == FileKind::OpenTable { 3 } else { 1 }..=kind.version() {
                assert!(frozen.contains(&(kind, version)), "no frozen file of {kind:?} {version}");
            }
        }
    }

    #[test]
    fn each_kind_is_read_from_version_1_to_its_own() {
        for kind in FileKind::ALL {
            let at = |version| kind_and_version(&format!("(kind: {:?}, version: {version})", kind.word()));
            let known = kind.version();
            assert_eq!(at(0), Err(SavedError::NoHeader));
            for version in 1..=known {
                assert_eq!(at(version), Ok((kind, version)));
            }
            assert_eq!(at(known + 1), Err(SavedError::Newer { version: known + 1, known }));
        }
    }
}
