//! A card as the cells of its row. Those are the same before and after a save, and in every release.

use std::sync::Arc;

use crate::abilities::{CardSet, CardSpec, Given, SetSpec, name_key};
use crate::document::{CellDigest, Field};
use crate::formats::sheet::Speller;
use crate::messages::{Language, Say, tr};
use crate::support::fingerprint;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    Field(Field),
    Detail(String),
    /// All the cells that could not be read, and wait to be mended.
    Unread,
}

pub(super) const NAME: Column = Column::Field(Field::Name);
pub(super) const PICTURE: Column = Column::Field(Field::Picture);

fn digest(text: &str) -> u32 {
    // Short texts differ in few bits of either half.
    let whole = fingerprint::of(text.as_bytes());
    (whole ^ whole >> 32) as u32
}

impl Column {
    fn word(&self) -> &str {
        match self {
            Self::Field(field) => field.word(),
            Self::Detail(heading) => heading,
            Self::Unread => "",
        }
    }

    pub(super) fn digest(&self) -> u32 {
        // A detail may be headed like a field.
        digest(self.word()).wrapping_add(matches!(self, Self::Detail(_)).into())
    }

    /// Gives `to` what `from` has in this column.
    pub(super) fn copy(&self, from: &CardSpec, to: &mut CardSpec) {
        let field = match self {
            Self::Field(field) => field,
            Self::Unread => return to.unread.clone_from(&from.unread),
            Self::Detail(heading) => {
                let details = Arc::make_mut(&mut to.details);
                let place = details.iter().position(|(other, _)| other == heading).unwrap_or(details.len());
                details.retain(|(other, _)| other != heading);
                details
                    .splice(place..place, from.details.iter().filter(|(other, _)| other == heading).cloned());
                return;
            }
        };
        match (field, &from.categories[..], &mut to.categories[..]) {
            (Field::Categories, [new], [old]) => *old = Given { value: old.value, ..new.clone() },
            (Field::Value, [new], [old]) => old.value = new.value,
            // With several categories or none, the values are in the cell of categories.
            (Field::Value, ..) => {}
            (Field::Categories, ..) => to.categories.clone_from(&from.categories),
            (Field::Name, ..) => (to.name, to.title) = (from.name.clone(), from.title.clone()),
            (Field::Deck, ..) => to.deck.clone_from(&from.deck),
            (Field::Count, ..) => to.count = from.count,
            (Field::Tags, ..) => to.tags.clone_from(&from.tags),
            (Field::Requires, ..) => to.requires.clone_from(&from.requires),
            (Field::Keeps, ..) => to.keeps.clone_from(&from.keeps),
            (Field::Extra, ..) => to.extras.clone_from(&from.extras),
            (Field::Removes, ..) => to.removes.clone_from(&from.removes),
            (Field::Actions, ..) => to.actions.clone_from(&from.actions),
            (Field::Target, ..) => to.target = from.target,
            (Field::Text, ..) => to.text.clone_from(&from.text),
            (Field::Flavour, ..) => to.flavour.clone_from(&from.flavour),
            (Field::Picture, ..) => to.picture.clone_from(&from.picture),
        }
    }
}

impl Say for Column {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Field(field) => field.say(lang),
            Self::Detail(heading) => heading.clone(),
            Self::Unread => tr!(lang, "reload-unread"),
        }
    }
}

pub(super) struct Row {
    pub key: String,
    /// Only those with something in them.
    cells: Vec<(Column, String)>,
    /// In the same order.
    pub digests: Vec<CellDigest>,
}

/// A row for each card, in order.
pub(super) fn rows(spec: &SetSpec) -> Vec<Row> {
    let checked = CardSet::with_faults(spec).0.to_spec().cards;
    let speller = Speller::of(&checked);
    let row = |(place, written): (usize, &CardSpec)| {
        // The check leaves out the cards that are past the limit.
        let card = checked.get(place).unwrap_or(written);
        let fields = Field::ALL.map(|field| (Column::Field(field), speller.entries(card, field).join(", ")));
        let mut details = Vec::clone(&card.details);
        details.sort_unstable();
        let details = details.into_iter().map(|(heading, text)| (Column::Detail(heading), text));
        let unread: Vec<_> = written.unread.iter().map(|(_, text)| text.as_str()).collect();
        let cells = fields.into_iter().chain(details).chain([(Column::Unread, unread.join(", "))]);
        let cells: Vec<_> = cells.filter(|(_, text)| !text.is_empty()).collect();
        // A file may be drawn anew under its old name.
        let pixels =
            card.picture.as_ref().and_then(|picture| picture.own()).map_or(0, |file| file.digest() as u32);
        let digests = cells.iter().map(|(column, text)| CellDigest {
            column: column.digest(),
            text: digest(text) ^ if *column == PICTURE { pixels } else { 0 },
        });
        Row { key: name_key(&card.name), digests: digests.collect(), cells }
    };
    spec.cards.iter().enumerate().map(row).collect()
}

/// `None` for an empty cell.
pub(super) fn digest_in(digests: &[CellDigest], column: &Column) -> Option<u32> {
    let column = column.digest();
    digests.iter().find(|cell| cell.column == column).map(|cell| cell.text)
}

/// How many cells only one of two rows has, or has differently.
pub(super) fn distance(a: &[CellDigest], b: &[CellDigest]) -> usize {
    let is_new = |cell: &&CellDigest| a.iter().all(|other| other.column != cell.column);
    a.iter().filter(|cell| !b.contains(cell)).count() + b.iter().filter(is_new).count()
}

impl Row {
    pub fn text(&self, column: &Column) -> &str {
        self.cells.iter().find(|(other, _)| other == column).map_or("", |(_, text)| text)
    }

    pub fn digest(&self, column: &Column) -> Option<u32> {
        digest_in(&self.digests, column)
    }

    pub fn columns_unlike<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a Column> {
        let cells = |row: &'a Self| row.cells.iter().map(|(column, _)| column).zip(&row.digests);
        let changed = cells(self).filter(|(_, cell)| !other.digests.contains(cell));
        changed
            .chain(cells(other).filter(|(column, _)| self.digest(column).is_none()))
            .map(|(column, _)| column)
    }

    /// As format version 2 kept it, without the picture.
    pub fn whole_digest(&self) -> u32 {
        let cells = self.cells.iter().filter(|(column, _)| ![PICTURE, Column::Unread].contains(column));
        let text: String = cells.map(|(column, text)| format!("{}\t{text}\n", column.word())).collect();
        (fingerprint::of(text.as_bytes()) >> 32) as u32
    }
}
