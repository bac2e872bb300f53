//! Why some results cannot be read.

use crate::formats::FormatError;
use crate::formats::error::sheet::Problem;
use crate::formats::place::column_letters;
use crate::messages::{Language, Say, tr};
use crate::twenty_one::{Arena, SettingError};

#[derive(Clone, Debug, PartialEq)]
pub enum TallyError {
    Format(FormatError),
    NoPlayers,
    /// A printed line that does not fall into the header's columns.
    Uneven {
        row: usize,
        text: String,
        columns: usize,
    },
    /// A part of a line that is in no table.
    Line {
        row: usize,
        text: String,
        fault: Fault,
    },
    Cell {
        row: usize,
        column: usize,
        header: String,
        text: String,
        fault: Fault,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Sheet(Problem),
    Strategy(SettingError),
    ColumnTwice,
    Empty,
    NotACount,
    NotADaring,
    WinsAboveGames(u64),
    /// A row of totals has more games than the listed players, who have this many.
    TotalAbove(u64),
    /// A number that nothing gives a meaning.
    Unexplained,
    NoDaring,
    NoGames,
    NotARate,
    RateDisagrees {
        wins: u64,
        games: u64,
    },
    TotalTwice(u64),
}

impl Say for Fault {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Sheet(problem) => problem.say(lang),
            Self::Strategy(error) => error.say(lang),
            Self::ColumnTwice => tr!(lang, "tallies-column-twice"),
            Self::Empty => tr!(lang, "tallies-empty"),
            Self::NotACount => tr!(lang, "tallies-not-a-count", most = *Arena::GAMES.end()),
            Self::NotADaring => tr!(lang, "tallies-not-a-daring"),
            Self::WinsAboveGames(games) => tr!(lang, "tallies-wins-above-games", games = *games),
            Self::Unexplained => tr!(lang, "tallies-unexplained"),
            Self::NoDaring => tr!(lang, "tallies-no-daring"),
            Self::NoGames => tr!(lang, "tallies-no-games"),
            Self::NotARate => tr!(lang, "tallies-not-a-rate"),
            Self::RateDisagrees { wins, games } => {
                tr!(lang, "tallies-rate-disagrees", wins = *wins, games = *games)
            }
            Self::TotalTwice(total) => tr!(lang, "tallies-total-twice", total = *total),
            Self::TotalAbove(games) => tr!(lang, "tallies-total-above", games = *games),
        }
    }
}

impl Say for TallyError {
    fn say(&self, lang: Language) -> String {
        let (place, text, cause) = match self {
            Self::Format(error) => return error.say(lang),
            Self::NoPlayers => return tr!(lang, "tallies-no-players"),
            Self::Uneven { row, text, columns } => (
                tr!(lang, "place-line", line = row.to_string()),
                text,
                tr!(lang, "tallies-uneven", columns = *columns),
            ),
            Self::Line { row, text, fault } => {
                (tr!(lang, "place-line", line = row.to_string()), text, fault.say(lang))
            }
            Self::Cell { row, column, header, text, fault } => {
                let letters = column_letters(*column);
                let column = if header.is_empty() { letters } else { format!("{letters} ({header})") };
                (tr!(lang, "place-cell", row = row.to_string(), column = column), text, fault.say(lang))
            }
        };
        lang.at(
            if text.is_empty() { place } else { tr!(lang, "place-quoted", place = place, text = text) },
            cause,
        )
    }
}
