//! Writing CSV that a spreadsheet opens as it was meant.

use super::cell;
use crate::abilities::{CardSet, CardSpec, Given, Target, name_key};
use crate::formats::error::FormatError;
use crate::formats::field::Field;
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
    pub(in crate::formats) fn has_decimal_comma(self) -> bool {
        matches!(self, Self::Excel(lang) if lang.has_decimal_comma())
    }
}

fn looks_like_a_formula(text: &str) -> bool {
    // Apostrophes are looked past, so that a text which itself begins `'=` survives the round trip.
    let text = text.trim_start_matches('\'').trim_start();
    text.starts_with(['=', '+', '-', '@']) || cell::is_failed_formula(text)
}

/// Guards a user's text from being run as a formula, or taken for a failed one.
pub fn as_text(text: &str) -> String {
    if looks_like_a_formula(text) { format!("'{text}") } else { text.to_owned() }
}

pub(super) fn from_text(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| looks_like_a_formula(text)).unwrap_or(cell)
}

pub fn write_rows(dialect: Dialect, rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let (start, terminator) = match dialect {
        Dialect::Plain => ("", csv::Terminator::Any(b'\n')),
        Dialect::Excel(_) => ("\u{feff}", csv::Terminator::CRLF),
    };
    let mut bytes = start.as_bytes().to_vec();
    let mut builder = csv::WriterBuilder::new();
    builder
        .delimiter(if dialect.has_decimal_comma() { b';' } else { b',' })
        .terminator(terminator)
        .flexible(true);
    let mut writer = builder.from_writer(&mut bytes);
    for row in rows {
        writer.write_record(row).expect("writing to memory cannot fail");
    }
    drop(writer);
    bytes
}

impl Target {
    /// As sheets and JSON spell it.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Oneself => "self",
            Self::Opponent => "opponent",
            Self::Any => "any",
            Self::Opponents => "opponents",
            Self::Everyone => "everyone",
        }
    }
}

/// The plain sheet, which imports back as the same cards.
pub fn write(set: &CardSet, dialect: Dialect) -> Result<Vec<u8>, FormatError> {
    let spec = set.to_spec();
    let categories: Vec<String> = spec.categories.iter().map(|category| name_key(&category.name)).collect();
    let list = |entries: &mut dyn Iterator<Item = String>| as_text(&entries.collect::<Vec<_>>().join(", "));
    let row = |card: &CardSpec| {
        let (given, value) =
            match &card.categories[..] {
                [Given { category: name, value, .. }] => (as_text(&cell::escape(name)), value.to_string()),
                several => (
                    list(&mut several.iter().map(|Given { category: name, value, .. }| {
                        format!("{}={value}", cell::escape(name))
                    })),
                    String::new(),
                ),
            };
        let is_category = |name: &str| categories.contains(&name_key(name));
        vec![
            as_text(&card.name),
            card.count.to_string(),
            given,
            value,
            list(&mut card.requires.iter().map(|own| cell::requirement_text(own, cell::escape, is_category))),
            list(&mut card.removes.iter().map(|name| cell::escape(name))),
            card.target().word().to_owned(),
            as_text(&card.text),
        ]
    };
    let header = Field::ALL.map(|field| field.header().to_owned()).to_vec();
    let bytes = write_rows(dialect, std::iter::once(header).chain(spec.cards.iter().map(row)));
    Limit::CardSet.check(bytes.len() as u64).map(|()| bytes)
}
