//! How every command that reads cards is told to read a sheet, and what it says of one.

use std::path::{Path, PathBuf};

use clap::Args;

use super::design::{Design, Move, SLOTS};
use super::output::{Failure, LANG, Outcome, tell, with_progress};
use crate::abilities::deck::Slot;
use crate::abilities::{CardSet, SetSpec};
use crate::document::{Choices, Field, Role, Sheets};
use crate::formats::error::sheet::SheetError;
use crate::formats::sheet::{Remedy, SheetNote};
use crate::formats::{FormatError, examples};
use crate::messages::{Say, excerpt, tr};
use crate::storage::FileErrorKind;
use crate::storage::read::{self, Cards, Faulty};

#[derive(Args)]
#[command(next_help_heading = "Reading a sheet")]
pub struct Reading {
    /// Read this sheet of a workbook; may be given many times [default: every one with cards]
    #[arg(long = "sheet", value_name = "NAME")]
    sheets: Vec<String>,
    /// Read every sheet with cards, as is the default
    #[arg(long, conflicts_with = "sheets")]
    all_sheets: bool,
    /// Say what a column is, by its header or its letter. ROLE is a column of the plain sheet, detail, or a place on the card: title, cost, attack, health, top-left, top-right, bottom-left, bottom-right, type, box, number, choice, footer, back, colour or none. Several values are summed
    #[arg(long = "column", value_name = "ROLE=HEADER", value_parser = column)]
    columns: Vec<Column>,
    /// The header's row, or 0 if there is none
    #[arg(long, value_name = "N")]
    header_row: Option<usize>,
    /// The encoding of a text file, such as windows-1252 [default: guessed]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// Count a value once, where it covers several categories
    #[arg(long)]
    count_once: bool,
    #[command(flatten)]
    design: Design,
}

#[derive(Clone)]
enum Column {
    ReadAs(Role, String),
    Placed(Move),
}

fn column(text: &str) -> Result<Column, String> {
    let expected = || {
        format!(
            "expected ROLE=HEADER, where ROLE is {}, detail, {}",
            Field::WRITTEN.map(Field::word).join(", "),
            SLOTS.map(|(name, ..)| name).join(", ")
        )
    };
    let (word, header) = text.split_once('=').ok_or_else(expected)?;
    let (word, header) = (word.trim().to_lowercase().replace([' ', '_'], "-"), header.trim().to_owned());
    if let Some((_, slot, sign)) = SLOTS.into_iter().find(|(name, ..)| *name == word) {
        return Ok(Column::Placed(Move { header, slot, sign }));
    }
    let role = match word.as_str() {
        "detail" => None,
        "flavor" => Some(Field::Flavour),
        word => Some(Field::from_word(word).ok_or_else(expected)?),
    };
    Ok(Column::ReadAs(role, header))
}

fn advice(remedy: Remedy) -> String {
    match remedy {
        Remedy::Encoding => "If letters look wrong, name another, as in --encoding windows-1252.".to_owned(),
        Remedy::Sheets => "To read others, name each with --sheet NAME.".to_owned(),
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
        let read_as = |column: &Column| {
            if let Column::ReadAs(role, header) = column { Some((*role, header.clone())) } else { None }
        };
        let columns: Vec<_> = self.columns.iter().filter_map(read_as).collect();
        let times = |field| columns.iter().filter(|(role, _)| *role == Some(field)).count();
        if let Some(field) = Field::ALL.into_iter().find(|&field| field != Field::Value && times(field) > 1) {
            return Err(Failure::Said(format!(
                "--column {} is given twice; only value, detail and the places on the card, such as box, can have several columns",
                field.word()
            )));
        }
        let sheets =
            if self.sheets.is_empty() { Sheets::AllWithCards } else { Sheets::Named(self.sheets.clone()) };
        let encoding = self.encoding.clone();
        Ok(Choices {
            sheets,
            header_row: self.header_row,
            columns,
            encoding,
            count_once: self.count_once,
            ..Choices::default()
        })
    }

    fn moves(&self) -> Vec<Move> {
        let place = |column: &Column| match column {
            Column::Placed(wanted) => Some(wanted.clone()),
            // The user's word counts for more than the header's.
            Column::ReadAs(Some(Field::Name), header) => {
                Some(Move { header: header.clone(), slot: Slot::Title, sign: None })
            }
            Column::ReadAs(Some(Field::Text), header) => {
                Some(Move { header: header.clone(), slot: Slot::TextBox, sign: None })
            }
            Column::ReadAs(Some(Field::Flavour), header) => {
                Some(Move { header: header.clone(), slot: Slot::Flavour, sign: None })
            }
            Column::ReadAs(..) => None,
        };
        self.columns.iter().filter_map(place).collect()
    }

    /// Gives a set the layout, size and places that were asked for.
    pub fn lay_out(&self, spec: &mut SetSpec) {
        self.design.apply(&self.moves(), spec);
    }

    /// The cards of a file, or else the built-in ones. A faulty one is refused, with all the others.
    pub fn cards(&self, file: Option<&Path>) -> Outcome<Cards> {
        self.read(file, Faulty::Refuse, |_| true)
    }

    /// The same to be printed, which notes on playing them have no bearing on. A faulty one is only named.
    pub fn to_hand_out(&self, file: Option<&Path>) -> Outcome<Cards> {
        self.read(file, Faulty::Keep, |note| !note.is_about_play())
    }

    /// The same without the faulty ones.
    pub fn to_play(&self, file: Option<&Path>) -> Outcome<CardSet> {
        Self::sound(self.read(file, Faulty::Keep, |_| true)?)
    }

    /// The same for an open table, where Pakli's rules have no bearing.
    pub fn to_lay_openly(&self, file: Option<&Path>) -> Outcome<CardSet> {
        Self::sound(self.to_hand_out(file)?)
    }

    fn sound(Cards { set, to_mend, .. }: Cards) -> Outcome<CardSet> {
        let (mut spec, mut places) = (set.to_spec(), 0..);
        spec.cards.retain(|_| places.next().is_some_and(|place| !to_mend.contains(&place)));
        let sound = CardSet::of_sound_cards(&spec)?;
        if sound.ids().len() < spec.cards.len() {
            tell(
                "note",
                &format!(
                    "cards left out, as their rules name only those: {}",
                    spec.cards.len() - sound.ids().len()
                ),
            );
        }
        Ok(sound)
    }

    fn read(&self, file: Option<&Path>, faulty: Faulty, is_told: fn(&SheetNote) -> bool) -> Outcome<Cards> {
        let choices = self.choices()?;
        let cards = match file {
            Some(file) => with_progress(|progress| {
                Some(read::cards(file, &choices, faulty, &|spec| self.lay_out(spec), progress))
            })?,
            None => {
                let mut spec = examples::adventure_cards(LANG).to_spec();
                self.lay_out(&mut spec);
                Ok(Cards::of(CardSet::from_spec(&spec)?))
            }
        };
        let cards = cards.map_err(|error| {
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
        for column in &self.columns {
            if let Column::Placed(wanted) = column
                && !wanted.is_in(cards.set.decks())
            {
                let known = cards
                    .set
                    .decks()
                    .iter()
                    .flat_map(|deck| &deck.placements)
                    .map(|placed| placed.heading.clone());
                let known = known.filter(|heading| !heading.is_empty()).collect();
                return Err(Failure::Said(
                    SheetError::NoSuchColumn { name: excerpt(&wanted.header), known }.say(LANG),
                ));
            }
        }
        if !cards.to_mend.is_empty() {
            let faults = SheetError::Several(cards.faults.clone()).say(LANG);
            tell("note", &format!("{} {faults}", tr!(LANG, "left-out-to-mend", count = cards.to_mend.len())));
        }
        for note in cards.notes.iter().filter(|note| is_told(note)) {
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
