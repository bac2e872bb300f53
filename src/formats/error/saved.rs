//! What can be wrong with a RON file.

use ron::Error;

use crate::abilities::game::{Move, MoveError};
use crate::abilities::session::StartError;
use crate::abilities::{Fault, SetError, Table, nearest};
use crate::document::LayingError;
use crate::formats::list::Excess;
use crate::formats::place::line_place;
use crate::messages::{Language, Say, abilities, excerpt, tr};
use crate::open_table;
use crate::twenty_one::SettingError;

#[derive(Clone, Debug, PartialEq)]
pub enum SavedError {
    Syntax {
        line: usize,
        text: String,
        cause: Box<Error>,
    },
    NoHeader,
    TooMany(Excess),
    /// Than the `known` version, the latest that this release reads.
    Newer {
        version: u64,
        known: u64,
    },
    UnknownKind(String),
    Set(SetError),
    Start(StartError),
    Laying(LayingError),
    /// In the field of this name.
    Field(&'static str, Invalid),
    /// In the move of this number, counted from 1.
    Move(usize, Invalid),
    /// In the arena player of this number, counted from 1.
    Player(usize, SettingError),
}

/// A value that is well written but cannot be so.
#[derive(Clone, Debug, PartialEq)]
pub enum Invalid {
    UnknownCard { name: String, near: Option<String> },
    UnknownPlayer(String),
    Refused(Box<Table>, Move, MoveError),
    RefusedOpenly(open_table::Refusal),
    Reshuffle,
    Beyond { value: usize, most: usize },
    Colour(String),
    CardSize,
    Setting(SettingError),
    Inconsistent,
}

impl SavedError {
    pub fn syntax(error: &ron::error::SpannedError, text: &str) -> Self {
        if let Some(excess) = Excess::reported_by(&error.code) {
            return Self::TooMany(excess);
        }
        let line = error.span.end.line;
        let whole = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
        // In a long line, quote from a little before the place.
        let shown: String = whole.chars().skip(error.span.end.col.saturating_sub(45)).take(200).collect();
        Self::Syntax { line, text: excerpt(&shown), cause: Box::new(error.code.clone()) }
    }
}

fn in_words(lang: Language, cause: &Error) -> String {
    let mark = |mark: &str| tr!(lang, "ron-expected-mark", mark = mark);
    match cause {
        Error::NoSuchStructField { expected, found, .. }
        | Error::NoSuchEnumVariant { expected, found, .. } => {
            let sentence = tr!(lang, "ron-unknown-name", name = excerpt(found), names = expected.join(", "));
            lang.suggesting(sentence, nearest(found, expected.iter().copied()).as_deref())
        }
        Error::MissingStructField { field, .. } => tr!(lang, "ron-missing-field", name = *field),
        Error::DuplicateStructField { field, .. } => tr!(lang, "ron-field-twice", name = *field),
        Error::Eof | Error::ExpectedStringEnd | Error::UnclosedBlockComment => tr!(lang, "ron-cut-short"),
        Error::IntegerOutOfBounds => tr!(lang, "ron-number-out-of-range"),
        Error::ExpectedInteger | Error::ExpectedFloat | Error::InvalidIntegerDigit { .. } => {
            tr!(lang, "ron-expected-number")
        }
        Error::ExpectedString | Error::InvalidEscape(_) => tr!(lang, "ron-expected-text"),
        Error::ExpectedIdentifier => tr!(lang, "ron-expected-name"),
        Error::ExceededRecursionLimit => tr!(lang, "ron-too-deep"),
        Error::TrailingCharacters => tr!(lang, "ron-trailing"),
        Error::ExpectedComma => mark(","),
        Error::ExpectedMapColon => mark(":"),
        Error::ExpectedArray => mark("["),
        Error::ExpectedArrayEnd => mark("]"),
        Error::ExpectedStructLikeEnd => mark(")"),
        Error::ExpectedStructLike
        | Error::ExpectedNamedStructLike(_)
        | Error::ExpectedDifferentStructName { .. } => mark("("),
        other => tr!(lang, "ron-other", detail = excerpt(&other.to_string())),
    }
}

impl Say for Invalid {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::UnknownCard { name, near } => {
                lang.suggesting(tr!(lang, "unknown-card", name = name), near.as_deref())
            }
            Self::UnknownPlayer(name) => tr!(lang, "unknown-player", name = name),
            Self::Refused(table, made, why) => abilities::refusal(lang, table, *made, *why),
            Self::RefusedOpenly(why) => why.say(lang),
            Self::Reshuffle => tr!(lang, "invalid-reshuffle"),
            Self::Beyond { value, most } => tr!(lang, "invalid-beyond", value = *value, most = *most),
            Self::Colour(text) => tr!(lang, "invalid-colour", text = text),
            Self::CardSize => tr!(lang, "invalid-card-size"),
            Self::Setting(error) => error.say(lang),
            Self::Inconsistent => tr!(lang, "invalid-inconsistent"),
        }
    }
}

impl Say for SavedError {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Syntax { line, text, cause } => lang.at(
                tr!(lang, "place-quoted", place = line_place(lang, *line), text = text),
                in_words(lang, cause),
            ),
            Self::NoHeader => lang.at(line_place(lang, 1), tr!(lang, "ron-no-header")),
            Self::TooMany(Excess::Cards) => Fault::TooManyCards.say(lang),
            Self::TooMany(Excess::Copies) => Fault::TooManyCopies.say(lang),
            Self::TooMany(Excess::Moves) => MoveError::HistoryFull.say(lang),
            Self::Newer { version, known } => tr!(lang, "ron-newer", version = *version, known = *known),
            Self::UnknownKind(kind) => tr!(lang, "ron-unknown-kind", kind = kind),
            Self::Set(error) => error.say(lang),
            Self::Start(error) => error.say(lang),
            Self::Laying(error) => error.say(lang),
            Self::Field(name, invalid) => lang.at(tr!(lang, "place-field", name = *name), invalid.say(lang)),
            Self::Move(number, invalid) => {
                lang.at(tr!(lang, "place-move", number = number.to_string()), invalid.say(lang))
            }
            Self::Player(number, error) => {
                lang.at(tr!(lang, "place-player", number = number.to_string()), error.say(lang))
            }
        }
    }
}
