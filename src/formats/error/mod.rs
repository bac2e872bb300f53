//! Why some bytes are not a document.

pub mod deck;
pub mod saved;
pub mod sheet;
pub mod sheet_note;

use self::deck::LineFault;
use self::saved::SavedError;
use self::sheet::SheetError;
use super::limit::Limit;
use super::place::line_place;
use super::text::NotText;
use crate::messages::{Language, Say, tr};

impl Limit {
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

impl From<NotText> for FormatError {
    fn from(NotText { line }: NotText) -> Self {
        Self::NotText { line }
    }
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
        matches!(self, Self::Saved(SavedError::Newer { .. } | SavedError::UnknownKind(_)))
    }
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
