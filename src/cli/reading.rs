//! How every command that reads cards is told to read a sheet, and what it says of one.

use std::path::{Path, PathBuf};

use clap::Args;

use super::output::{Failure, LANG, Outcome, tell};
use crate::abilities::CardSet;
use crate::document::{Choices, Field, Role, Sheets};
use crate::formats::error::sheet::SheetError;
use crate::formats::sheet::Remedy;
use crate::formats::{FormatError, examples};
use crate::messages::Say;
use crate::storage::FileErrorKind;
use crate::storage::read::{self, Cards};

#[derive(Args)]
#[command(next_help_heading = "Reading a sheet")]
pub struct Reading {
    /// Read this sheet of a workbook; may be given many times [default: the first with cards]
    #[arg(long = "sheet", value_name = "NAME")]
    sheets: Vec<String>,
    /// Read every sheet with cards
    #[arg(long, conflicts_with = "sheets")]
    all_sheets: bool,
    /// Say what a column is, by its header or its letter. ROLE is a column of the plain sheet, or detail. Several values are summed
    #[arg(long = "column", value_name = "ROLE=HEADER", value_parser = column)]
    columns: Vec<(Role, String)>,
    /// The header's row, or 0 if there is none
    #[arg(long, value_name = "N")]
    header_row: Option<usize>,
    /// The encoding of a text file, such as windows-1252 [default: guessed]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// Count a value once, where it covers several categories
    #[arg(long)]
    count_once: bool,
}

fn column(text: &str) -> Result<(Role, String), String> {
    let expected = || {
        format!(
            "expected ROLE=HEADER, where ROLE is {} or detail",
            Field::WRITTEN.map(Field::word).join(", ")
        )
    };
    let (word, header) = text.split_once('=').ok_or_else(expected)?;
    let role = match word.trim().to_lowercase().as_str() {
        "detail" => None,
        "flavor" => Some(Field::Flavour),
        word => Some(Field::from_word(word).ok_or_else(expected)?),
    };
    Ok((role, header.trim().to_owned()))
}

fn advice(remedy: Remedy) -> String {
    match remedy {
        Remedy::Encoding => "If letters look wrong, name another, as in --encoding windows-1252.".to_owned(),
        Remedy::Sheets => "Read them with --sheet NAME or --all-sheets.".to_owned(),
        Remedy::HeaderRow => "If that is wrong, give --header-row N, or 0 for none.".to_owned(),
        Remedy::Column(Field::Value) => "Choose with --column value=HEADER; several are summed.".to_owned(),
        Remedy::Column(field) => format!("Choose with --column {}=HEADER.", field.word()),
        Remedy::CountOnce => "To count it once, give --count-once.".to_owned(),
        Remedy::Hands => "Write hands (1/2) and hands (2/2), or let the window's import do so.".to_owned(),
        Remedy::BareRows => "To make cards of them, give them a text or a category.".to_owned(),
    }
}

impl Reading {
    fn choices(&self) -> Outcome<Choices> {
        let times = |field| self.columns.iter().filter(|(role, _)| *role == Some(field)).count();
        if let Some(field) = Field::ALL.into_iter().find(|&field| field != Field::Value && times(field) > 1) {
            return Err(Failure::Said(format!(
                "--column {} is given twice; only value and detail can have several columns",
                field.word()
            )));
        }
        let sheets = match &self.sheets[..] {
            _ if self.all_sheets => Sheets::AllWithCards,
            [] => Sheets::FirstWithCards,
            names => Sheets::Named(names.to_vec()),
        };
        let (columns, encoding) = (self.columns.clone(), self.encoding.clone());
        Ok(Choices {
            sheets,
            header_row: self.header_row,
            columns,
            encoding,
            count_once: self.count_once,
            ..Choices::default()
        })
    }

    /// The cards of a file, or else the built-in ones.
    pub fn set(&self, file: Option<&Path>) -> Outcome<CardSet> {
        self.cards(file).map(|cards| cards.set)
    }

    pub fn cards(&self, file: Option<&Path>) -> Outcome<Cards> {
        let choices = self.choices()?;
        let built_in = || {
            Ok(Cards {
                set: examples::adventure_cards(LANG),
                notes: Vec::new(),
                metadata: Default::default(),
                is_a_sheet: false,
            })
        };
        let cards = file.map_or_else(built_in, |file| read::cards(file, &choices)).map_err(|error| {
            let advice = match &*error.kind {
                FileErrorKind::Format(FormatError::Sheet(SheetError::Several(_))) => {
                    "\nA column that is no rule can be kept with --column detail=HEADER."
                }
                FileErrorKind::Format(FormatError::Sheet(SheetError::ColumnTwice(_))) => {
                    " (--column ROLE=LETTER)"
                }
                _ => "",
            };
            Failure::Said(error.say(LANG) + advice)
        })?;
        for note in &cards.notes {
            let words = std::iter::once(note.say(LANG)).chain(note.remedy().map(advice));
            tell("note", &words.collect::<Vec<_>>().join(" "));
        }
        if !cards.is_a_sheet && choices != Choices::default() {
            tell("note", "these cards are not from a sheet, so the options for reading one do nothing");
        }
        Ok(cards)
    }
}

#[derive(Args)]
pub struct Source {
    /// A card set or sheet [default: the built-in set]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub reading: Reading,
}

impl Source {
    pub fn set(&self) -> Outcome<CardSet> {
        self.reading.set(self.file.as_deref())
    }
}
