//! The kind and version of a file, read before anything else, so that a file from a newer release
//! is called that and not a syntax error.

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, Visitor};

use super::SavedError;
use crate::messages::excerpt;

pub const VERSION: u64 = 1;
/// The header is looked for only this far in, which bounds what strange nesting can cost.
const HEAD_BYTES: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Session,
    CardSet,
    /// The workshop's autosave, which need not be a valid set.
    CardDraft,
    Arena,
    /// The pile panel's autosave. A named deck is plain text.
    Deck,
    Settings,
}

impl FileKind {
    const ALL: [Self; 6] =
        [Self::Session, Self::CardSet, Self::CardDraft, Self::Arena, Self::Deck, Self::Settings];

    pub(super) fn word(self) -> String {
        let word = match self {
            Self::Session => "table-session",
            Self::CardSet => "card-set",
            Self::CardDraft => "card-draft",
            Self::Arena => "arena-setup",
            Self::Deck => "deck-draft",
            Self::Settings => "window-settings",
        };
        word.to_owned()
    }
}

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
    let error =
        super::options().from_str_seed(&text[..text.floor_char_boundary(HEAD_BYTES)], &mut header).err();
    (header, error)
}

/// Whether a text starts as RON does, whatever else may be wrong with it.
pub fn looks_like_ron(text: &str) -> bool {
    scan(text).0.has_fields
}

pub fn kind_of(text: &str) -> Result<FileKind, SavedError> {
    match scan(text) {
        (Header { version: Some(version), .. }, _) if version > VERSION => Err(SavedError::Newer(version)),
        (Header { kind: Some(word), version: Some(VERSION), .. }, _) => {
            let kind = FileKind::ALL.into_iter().find(|kind| kind.word() == word);
            kind.ok_or_else(|| SavedError::UnknownKind(excerpt(&word)))
        }
        (Header { kind: Some(_), version: Some(_), .. }, _) | (_, None) => Err(SavedError::NoHeader),
        (_, Some(error)) => Err(SavedError::syntax(&error, text)),
    }
}
