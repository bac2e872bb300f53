//! From a file of any released version to the one that is written today.

use std::borrow::Cow;

use serde::de::DeserializeOwned;

use super::header::kind_and_version;
use super::kind::FileKind;
use super::syntax::parse;
use super::{v1, v2};
use crate::formats::error::saved::SavedError;

/// Reads a file into `F`, the struct of its kind's latest version.
pub(super) fn read<F: DeserializeOwned>(text: &str) -> Result<F, SavedError> {
    let (kind, version) = kind_and_version(text)?;
    let mut text = Cow::from(text);
    for old in version..kind.version() {
        text = step_up(kind, old, text)?;
    }
    parse(&text)
}

/// The text of a file of `version`, as the next version reads it. A change that does more than add
/// gets an arm that parses the old struct, converts it, and prints the new one.
fn step_up(kind: FileKind, version: u64, text: Cow<str>) -> Result<Cow<str>, SavedError> {
    match (kind, version) {
        (FileKind::Session, 1) => unchanged::<v1::session::SessionFile>(text),
        (FileKind::Session, 2) => unchanged::<v2::session::SessionFile>(text),
        (FileKind::CardSet, 1) => unchanged::<v1::card_set::CardSetFile>(text),
        (FileKind::CardSet, 2) => unchanged::<v2::card_set::CardSetFile>(text),
        (FileKind::CardDraft, 1) => unchanged::<v1::card_set::DraftFile>(text),
        (FileKind::CardDraft, 2) => unchanged::<v2::card_set::DraftFile>(text),
        (FileKind::Arena, 1) => unchanged::<v1::arena::ArenaFile>(text),
        (FileKind::Arena, 2) => unchanged::<v2::arena::ArenaFile>(text),
        (FileKind::Deck, 1) => unchanged::<v1::deck::DeckFile>(text),
        (FileKind::Deck, 2) => unchanged::<v2::deck::DeckFile>(text),
        (FileKind::Settings, 1) => unchanged::<v1::settings::SettingsFile>(text),
        (FileKind::Settings, 2) => unchanged::<v2::settings::SettingsFile>(text),
        _ => Err(SavedError::NoHeader),
    }
}

/// The step to a version that only adds optional fields or variants. The text must still fit its own
/// version's struct, so that no file holds more than the release which it names could open.
fn unchanged<Old: DeserializeOwned>(text: Cow<str>) -> Result<Cow<str>, SavedError> {
    parse::<Old>(&text)?;
    Ok(text)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn every_version_of_every_kind_has_a_frozen_file_and_a_step_that_refuses_a_later_field() {
        let folders = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen")).unwrap();
        let files = folders.flat_map(|folder| fs::read_dir(folder.unwrap().path()).unwrap());
        let texts: Vec<_> = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
        for kind in FileKind::ALL {
            for version in 1..=kind.version() {
                let text = texts.iter().find(|text| kind_and_version(text) == Ok((kind, version)));
                let text = text.unwrap_or_else(|| panic!("no frozen file of {kind:?} {version}"));
                assert_eq!(step_up(kind, version, text.into()).err(), None, "{kind:?} {version}");
                let grown = text.replacen("version:", "later: true, version:", 1);
                let refusal = step_up(kind, version, grown.into());
                assert!(matches!(refusal, Err(SavedError::Syntax { .. })), "{kind:?} {version}");
            }
        }
    }
}
