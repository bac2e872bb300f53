//! What the reader has to say about a deck.

use crate::document::MOST_DECK_CARDS;
use crate::formats::place::line_place;
use crate::messages::{Language, Say, tr};
use crate::pile::Card;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineFault {
    pub line: usize,
    /// The start of the line.
    pub text: String,
    pub cause: Cause,
}

/// Where one holds a text, that is the part of the line which is at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Unknown(String),
    BadRank(String),
    NoRank(String),
    NoSuit(String),
    NumberedSuit,
    Joker,
    ExtraColumn,
    NoCard,
    NumberedByHash,
    NotStrict,
    NotPlainText,
    TooManyCards,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Title { line: usize, text: String },
    Comment { line: usize, text: String },
    Repeats { count: usize, first: Card, line: usize },
}

impl Say for Cause {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Unknown(word) => tr!(lang, "deck-unknown", word = word),
            Self::BadRank(word) => tr!(lang, "deck-bad-rank", word = word),
            Self::NoRank(word) => tr!(lang, "deck-no-rank", word = word),
            Self::NoSuit(word) => tr!(lang, "deck-no-suit", word = word),
            Self::NumberedSuit => tr!(lang, "deck-numbered-suit"),
            Self::Joker => tr!(lang, "deck-joker"),
            Self::ExtraColumn => tr!(lang, "deck-extra-column"),
            Self::NoCard => tr!(lang, "deck-no-card"),
            Self::NumberedByHash => tr!(lang, "deck-numbered-by-hash"),
            Self::NotStrict => tr!(lang, "deck-not-strict"),
            Self::NotPlainText => tr!(lang, "deck-not-plain-text"),
            Self::TooManyCards => tr!(lang, "deck-too-many-cards", most = MOST_DECK_CARDS),
        }
    }
}

impl Say for LineFault {
    fn say(&self, lang: Language) -> String {
        lang.at(
            tr!(lang, "place-quoted", place = line_place(lang, self.line), text = &self.text),
            self.cause.say(lang),
        )
    }
}

impl Say for Note {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Title { line, text } => tr!(lang, "deck-note-title", line = line.to_string(), text = text),
            Self::Comment { line, text } => {
                tr!(lang, "deck-note-comment", line = line.to_string(), text = text)
            }
            Self::Repeats { count, first, line } => {
                tr!(
                    lang,
                    "deck-note-repeats",
                    count = *count,
                    card = first.to_string(),
                    line = line.to_string()
                )
            }
        }
    }
}
