//! One row as a card. A cell that cannot be read costs the card only that cell, which stays with it for mending.

use std::sync::Arc;

use super::cell::{self, from_text};
use super::row::Cells;
use super::spelling::names::Names;
use super::spelling::{action, category, condition, extra, target};
use crate::abilities::look::Picture;
use crate::abilities::{CardSpec, Detail, Given, VALUES, tidy_name, tidy_text};
use crate::document::Field;
use crate::face::picture::library;
use crate::formats::error::sheet::Problem;
use crate::formats::place::column_letters;

pub struct Read {
    pub card: CardSpec,
    /// With their columns.
    pub problems: Vec<(usize, Problem)>,
    /// Its one value if that covers several categories, with their number.
    pub shared_value: Option<(i32, usize)>,
    /// Whether it has a value and no rule for that to count in, so that the value is only shown.
    pub shows_value: bool,
}

struct Reader<'a> {
    cells: Cells<'a>,
    problems: Vec<(usize, Problem)>,
}

/// `width` is the header's, where a cell beyond it is a fault.
pub fn read(cells: Cells, names: &Names, count_once: bool, width: Option<usize>) -> Read {
    let mut reader = Reader { cells, problems: Vec::new() };
    // More cells than the header has come from a separator that should have been in quotes.
    if let Some((place, _)) =
        cells.row.cells.last().filter(|(place, _)| width.is_some_and(|width| *place >= width))
    {
        reader.problems.push((*place, Problem::BeyondHeader));
    }
    let mut card = reader.words();
    let counted = cells
        .layout
        .place(Field::Count)
        .or(cells.layout.place(Field::Name))
        .or(cells.layout.place(Field::Text));
    let count = cells
        .filled(Field::Count)
        .zip(counted)
        .and_then(|(text, place)| reader.cell(place, || cell::count(text).map(Some)));
    card.count = count.unwrap_or(1);
    let shared_value = reader.categories(&mut card, count_once);
    reader.rules(&mut card, names);
    card.details = Arc::new(reader.details(&card));

    let has_a_value = cells.filled(Field::Value).is_some_and(|text| cell::value_with_unit(text) != Ok(0));
    let says_more = !card.text.is_empty()
        || !card.flavour.is_empty()
        || card.picture.is_some()
        || cells
            .layout
            .with(None)
            .any(|column| !column.is_serial && !cells.row.cell(column.place).is_empty());
    let shows_value = has_a_value && !card.has_effect() && reader.problems.is_empty();
    // More likely the category was forgotten than that a number is all there is to the card.
    if shows_value && !says_more && cells.layout.has(Field::Categories) && cells.layout.has_rules {
        reader.problems.extend(cells.layout.place(Field::Value).zip(Some(Problem::ValueWithoutCategory)));
    }
    card.by_hand = !card.has_effect() && card.text.is_empty();
    let unread = |&(place, _): &(usize, _)| {
        let heading =
            cells.layout.at(place).map_or_else(|| column_letters(place), |column| column.heading.clone());
        (heading, tidy_text(cells.row.cell(place)))
    };
    card.unread = reader.problems.iter().map(unread).collect();
    Read { card, problems: reader.problems, shared_value, shows_value }
}

fn each<T>(
    entries: &[impl AsRef<str>],
    read: impl Fn(&str) -> Result<T, Problem>,
) -> Result<Vec<T>, Problem> {
    entries.iter().map(|entry| read(entry.as_ref())).collect()
}

impl Reader<'_> {
    /// What `read` makes of a column's cell, or else nothing and a problem.
    fn cell<T: Default>(&mut self, place: usize, read: impl FnOnce() -> Result<T, Problem>) -> T {
        let result = match self.cells.row.cell(place) {
            cell::UNCALCULATED => Err(Problem::NoResult),
            text if cell::is_failed_formula(text) => Err(Problem::FailedFormula),
            _ => read(),
        };
        result.map_err(|problem| self.problems.push((place, problem))).unwrap_or_default()
    }

    fn field<T: Default>(&mut self, field: Field, read: impl FnOnce() -> Result<T, Problem>) -> T {
        self.cells.layout.place(field).map(|place| self.cell(place, read)).unwrap_or_default()
    }

    fn words(&mut self) -> CardSpec {
        let cells = self.cells;
        let text = self.field(Field::Text, || {
            let is_blank = cells.filled(Field::Text).is_none() && cells.names_no_category();
            Ok(if is_blank { String::new() } else { cells.words(Field::Text).to_owned() })
        });
        let is_unread = cells.get(Field::Name).is_empty() && !self.problems.is_empty() && text.is_empty();
        let name = match cells.layout.has(Field::Name) {
            _ if is_unread => String::new(),
            true => self.field(Field::Name, || Ok(cells.name())),
            false => cells.name(),
        };
        let flavour = self.field(Field::Flavour, || Ok(from_text(cells.get(Field::Flavour)).to_owned()));
        // A file is missing until whoever knows the sheet's folder has read it. A picture that lies in
        // its cell reads as a failed formula, and costs the card only its picture.
        let picture = cells.filled(Field::Picture).map(from_text).map(|name| match library::by_id(name) {
            Some(entry) => Picture::Library(entry.id.to_owned()),
            None => Picture::Missing(name.to_owned()),
        });
        let deck = self
            .field(Field::Deck, || Ok(tidy_name(from_text(cells.filled(Field::Deck).unwrap_or_default()))));
        CardSpec { text, flavour, picture, deck, title: cells.title(), ..CardSpec::new(name) }
    }

    /// The sum of the columns of values, if any is filled.
    fn value(&mut self) -> Option<i32> {
        let (cells, mut sum) = (self.cells, None);
        for column in cells.layout.with(Some(Field::Value)) {
            let text = cells.row.cell(column.place);
            let add = || {
                let total = sum.unwrap_or(0) + cell::value_with_unit(text)?;
                VALUES.contains(&total).then_some(Some(total)).ok_or(Problem::ValueOutOfRange)
            };
            if !cell::is_blank(text) {
                sum = self.cell(column.place, add).or(sum);
            }
        }
        sum
    }

    fn categories(&mut self, card: &mut CardSpec, count_once: bool) -> Option<(i32, usize)> {
        let cells = self.cells;
        let entries = cells.list(Field::Categories);
        let stated = if entries.is_empty() { None } else { self.value() };
        let (value, mut covered) = (stated.unwrap_or(0), 0);
        for entry in
            self.field(Field::Categories, || each(&entries, |entry| category::read(entry, stated.is_some())))
        {
            covered += usize::from(entry.value.is_none());
            let value = entry.value.unwrap_or(if count_once && covered > 1 { 0 } else { value });
            card.categories.push(Given { category: entry.name, value, places: entry.places });
        }
        (covered > 1 && value != 0).then_some((value, covered))
    }

    fn rules(&mut self, card: &mut CardSpec, names: &Names) {
        let cells = self.cells;
        let conditions = |field| each(&cells.conditions(field, names), |entry| condition::read(entry, names));
        card.tags =
            self.field(Field::Tags, || each(&cells.list(Field::Tags), |entry| Ok(cell::unescape(entry))));
        card.requires = self.field(Field::Requires, || conditions(Field::Requires));
        card.keeps = self.field(Field::Keeps, || conditions(Field::Keeps));
        card.extras =
            self.field(Field::Extra, || each(&cells.extras(names), |entry| extra::read(entry, names)));
        card.removes = self.field(Field::Removes, || {
            each(&cells.list(Field::Removes), |entry| Ok(category::read_removed(entry)))
        });
        card.actions = self
            .field(Field::Actions, || each(&cells.list(Field::Actions), |entry| action::read(entry, names)));
        card.target = self.field(Field::Target, || cells.filled(Field::Target).map(target::read).transpose());
    }

    /// The columns that are no rule. Values are among them where they are summed, or have no category to count in.
    fn details(&self, card: &CardSpec) -> Vec<Detail> {
        let Cells { row, layout } = self.cells;
        let is_summed = layout.with(Some(Field::Value)).nth(1).is_some();
        let detail = |(place, text): &(usize, String)| {
            let column = layout.at(*place)?;
            let is_kept = match column.role {
                None => true,
                Some(Field::Value) if card.categories.is_empty() => {
                    !(cell::is_blank(text) || card.has_effect() && cell::value_with_unit(text) == Ok(0))
                }
                // Another game's number prints as it was written, and its 0 is not a blank.
                Some(Field::Value) => {
                    let is_plain = row
                        .shown(*place)
                        .parse::<i32>()
                        .is_ok_and(|value| value != 0 && value.to_string() == row.shown(*place));
                    is_summed || !(layout.has_rules || is_plain || cell::is_blank(text))
                }
                Some(_) => false,
            };
            is_kept.then(|| (column.heading.clone(), tidy_text(from_text(row.shown(*place)))))
        };
        row.cells.iter().filter_map(detail).collect()
    }
}
