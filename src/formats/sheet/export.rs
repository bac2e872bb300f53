//! Writing CSV that a spreadsheet opens as it was meant.

use std::collections::{HashMap, HashSet};

use super::cell::{self, as_text};
use super::headers::{self, DETAIL_MARK, Meaning};
use super::spelling::names::Names;
use super::spelling::{action, category, condition, extra};
use crate::abilities::{CardSet, CardSpec, Given, name_key};
use crate::document::Field;
use crate::formats::error::FormatError;
use crate::formats::limit::Limit;
use crate::messages::Language;

/// Excel splits columns by the system's list separator, which in Hungary is the semicolon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// Commas and line feeds, with no mark: for scripts.
    Plain,
    /// With the byte order mark from which Excel knows the accents.
    Excel(Language),
}

impl Dialect {
    /// Of the words in its cells. Scripts get English.
    pub fn language(self) -> Language {
        if let Self::Excel(lang) = self { lang } else { Language::English }
    }

    pub(in crate::formats) fn has_decimal_comma(self) -> bool {
        matches!(self, Self::Excel(lang) if lang.has_decimal_comma())
    }
}

pub fn write_rows(dialect: Dialect, rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let (start, line_end) = if dialect == Dialect::Plain { ("", "\n") } else { ("\u{feff}", "\r\n") };
    let separator = if dialect.has_decimal_comma() { ";" } else { "," };
    let line = |row: Vec<String>| {
        row.into_iter().map(|cell| quoted(cell, dialect)).collect::<Vec<_>>().join(separator) + line_end
    };
    rows.into_iter().map(line).fold(start.to_owned(), |all, line| all + &line).into_bytes()
}

/// A spreadsheet may split at any separator, whichever the file uses, and would run what then begins with `=`.
/// The `csv` crate quotes a cell only for the file's own. A decimal comma can stay bare.
fn quoted(cell: String, dialect: Dialect) -> String {
    let is_decimal = dialect.has_decimal_comma()
        && cell.split_once(',').is_some_and(|(whole, part)| format!("{whole}.{part}").parse::<f64>().is_ok());
    if cell.contains([',', ';', '\t', '|', '"', '\n', '\r']) && !is_decimal {
        format!("\"{}\"", cell.replace('"', "\"\""))
    } else {
        cell
    }
}

/// Writes the cells of a set's cards.
pub struct Speller(Names);

impl Speller {
    pub fn of(cards: &[CardSpec]) -> Self {
        Self(Names::of(cards))
    }

    /// What a card has in a column: the entries of a list, or else one.
    pub fn entries(&self, card: &CardSpec, field: Field) -> Vec<String> {
        let names = &self.0;
        let valued = |given: &Given| format!("{}={}", category::write(given), given.value);
        match (field, &card.categories[..]) {
            (Field::Name, _) => vec![card.name.clone()],
            (Field::Count, _) => vec![card.count.to_string()],
            (Field::Categories, [only]) => vec![category::write(only)],
            (Field::Categories, several) => several.iter().map(valued).collect(),
            (Field::Value, [only]) => vec![only.value.to_string()],
            (Field::Value, _) => Vec::new(),
            (Field::Tags, _) => card.tags.iter().map(|tag| cell::escape(tag)).collect(),
            (Field::Requires, _) => card.requires.iter().map(|rule| condition::write(rule, names)).collect(),
            (Field::Keeps, _) => card.keeps.iter().map(|rule| condition::write(rule, names)).collect(),
            (Field::Extra, _) => card.extras.iter().map(|bonus| extra::write(bonus, names)).collect(),
            (Field::Removes, _) => card.removes.iter().map(|name| category::write_name(name)).collect(),
            (Field::Actions, _) => card.actions.iter().map(|effect| action::write(effect, names)).collect(),
            (Field::Target, _) => vec![card.target().word().to_owned()],
            (Field::Text, _) => vec![card.text.clone()],
            (Field::Flavour, _) => vec![card.flavour.clone()],
            (Field::Deck, _) => vec![card.deck.clone()],
            (Field::Picture, _) => card.picture.iter().map(|picture| picture.name().to_owned()).collect(),
        }
    }

    fn cell(&self, card: &CardSpec, field: Field) -> String {
        let text = self.entries(card, field).join(", ");
        let names_no_category = card.named_categories().next().is_none();
        match field {
            Field::Value => text,
            Field::Name | Field::Text if names_no_category && cell::could_be_no_card(&text) => {
                format!("'{text}")
            }
            _ => as_text(&text),
        }
    }
}

/// The plain sheet and a column for each detail, which import back as the same cards.
pub fn write(set: &CardSet, dialect: Dialect) -> Result<Vec<u8>, FormatError> {
    let mut cards = set.to_spec().cards;
    let (speller, has_decks) = (Speller::of(&cards), set.decks().iter().any(|deck| !deck.name.is_empty()));
    write_shared_names(&mut cards);
    let fields = || Field::WRITTEN.into_iter().filter(|&field| field != Field::Deck || has_decks);
    let headings = detail_headings(&cards);
    let header = fields()
        .map(|field| field.word().to_owned())
        .chain(headings.iter().map(|heading| detail_header(heading)))
        .collect();
    let detail = |card: &CardSpec, heading: &str| {
        let texts = card.details.iter().filter(|(label, _)| label == heading).map(|(_, text)| text.as_str());
        as_text(&texts.collect::<Vec<_>>().join(", "))
    };
    let rows = cards.iter().map(|card| {
        let details = headings.iter().map(|heading| detail(card, heading));
        fields().map(|field| speller.cell(card, field)).chain(details).collect()
    });
    let bytes = write_rows(dialect, std::iter::once(header).chain(rows));
    Limit::CardSet.check(bytes.len() as u64).map(|()| bytes)
}

/// Gives the cards that were numbered to tell them apart their own names back, where import will number them alike.
fn write_shared_names(cards: &mut [CardSpec]) {
    let (mut times, mut seen) = (HashMap::new(), HashSet::new());
    for card in cards {
        let title = card.title.clone().filter(|title| !title.is_empty()).unwrap_or_else(|| card.name.clone());
        let number = *times.entry(name_key(&title)).and_modify(|times| *times += 1).or_insert(1);
        let is_told_apart =
            seen.insert((name_key(&title), card.deck.clone(), card.text.clone(), card.details.clone()));
        if is_told_apart && card.name == format!("{title} ({number})") {
            card.name = title;
        }
    }
}

/// Marked where the heading alone could be read as a field's.
fn detail_header(heading: &str) -> String {
    let could_be_a_field =
        headers::claims(heading).iter().any(|claim| matches!(claim.meaning, Meaning::Field(_)));
    if could_be_a_field || heading.starts_with(DETAIL_MARK) {
        format!("{DETAIL_MARK} {heading}")
    } else {
        as_text(heading)
    }
}

/// In the order of their first use.
fn detail_headings(cards: &[CardSpec]) -> Vec<&str> {
    let mut seen = HashSet::new();
    let all = cards.iter().flat_map(|card| card.details.iter()).map(|(heading, _)| heading.as_str());
    all.filter(|&heading| seen.insert(heading)).collect()
}
