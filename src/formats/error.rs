//! Why some bytes are not a document.

use super::deck::LineFault;
use super::saved::SavedError;
use super::sheet::SheetError;
use crate::messages::{Language, Say, tr};

/// How large each kind of input may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Deck,
    /// A deck's autosave, in which every line end takes two bytes.
    DeckAutosave,
    CardSet,
    Session,
}

impl Limit {
    pub fn bytes(self) -> usize {
        self.mebibytes() << 20
    }

    fn mebibytes(self) -> usize {
        match self {
            Self::Deck => 128,
            Self::DeckAutosave => 260,
            Self::CardSet => 32,
            Self::Session => 64,
        }
    }

    pub fn check(self, bytes: u64) -> Result<(), FormatError> {
        if bytes > self.bytes() as u64 { Err(FormatError::TooLarge(self)) } else { Ok(()) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum FormatError {
    TooLarge(Limit),
    NotText { line: usize },
    Deck(LineFault),
    Sheet(SheetError),
    Saved(SavedError),
}

impl From<SavedError> for FormatError {
    fn from(error: SavedError) -> Self {
        Self::Saved(error)
    }
}

impl From<SheetError> for FormatError {
    fn from(error: SheetError) -> Self {
        Self::Sheet(error)
    }
}

impl FormatError {
    pub fn is_from_a_newer_release(&self) -> bool {
        matches!(self, Self::Saved(SavedError::Newer(_) | SavedError::UnknownKind(_)))
    }
}

pub(super) fn line_place(lang: Language, line: usize) -> String {
    // Ungrouped, as editors show it.
    tr!(lang, "place-line", line = line.to_string())
}

impl Say for FormatError {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::TooLarge(limit) => tr!(lang, "too-large", limit = limit.mebibytes()),
            Self::NotText { line } => lang.at(line_place(lang, *line), tr!(lang, "not-text")),
            Self::Deck(fault) => fault.say(lang),
            Self::Sheet(error) => error.say(lang),
            Self::Saved(error) => error.say(lang),
        }
    }
}
