//! One row as a card.

use super::cell::{self, from_text};
use super::grid::Row;
use super::spelling::names::Names;
use super::spelling::{action, category, condition, extra, target};
use crate::abilities::look::Picture;
use crate::abilities::{CardSpec, Fault, Given, MOST_CARDS, MOST_COPIES, Target};
use crate::face::picture::library;
use crate::formats::error::sheet::Problem;
use crate::formats::field::{Columns, Field};

/// A value, and how many categories it covers.
pub type SharedValue = (i32, usize);

/// A row's cells by field.
#[derive(Clone, Copy)]
pub struct Cells<'a> {
    pub row: &'a Row,
    pub columns: &'a Columns,
}

/// What the rows name, faulty ones too.
pub fn names_in<'a>(rows: impl Iterator<Item = Cells<'a>>) -> Names {
    let mut names = Names::default();
    for cells in rows {
        names.add(&cells.outline());
        if names.card_count() > MOST_CARDS {
            break;
        }
    }
    names
}

impl<'a> Cells<'a> {
    pub fn get(self, field: Field) -> &'a str {
        self.columns[field as usize].map_or("", |column| self.row.cell(column))
    }

    fn filled(self, field: Field) -> Option<&'a str> {
        Some(self.get(field)).filter(|text| !cell::is_blank(text))
    }

    pub fn list(self, field: Field) -> Vec<&'a str> {
        cell::entries(from_text(self.get(field)))
    }

    pub fn extras(self) -> Vec<String> {
        extra::entries(from_text(self.get(Field::Extra)))
    }

    pub fn names_no_category(self) -> bool {
        self.list(Field::Categories).is_empty() && self.list(Field::Removes).is_empty()
    }

    /// A name or a text, without the apostrophe that guards it.
    fn words(self, field: Field) -> &'a str {
        let text = self.get(field);
        let guarded =
            text.strip_prefix('\'').filter(|own| cell::could_be_no_card(own) && self.names_no_category());
        guarded.unwrap_or(from_text(text))
    }

    /// A comment, a sum, a ruled line, the header again, or a row with nothing in the columns that count.
    pub fn is_no_card(self, header: Option<&Row>) -> bool {
        let (row, is_empty) = (self.row, |field| self.get(field).is_empty());
        let acts =
            || self.list(Field::Actions).iter().any(|own| action::read(own, &Names::default()).is_ok());
        let does_nothing = is_empty(Field::Categories) && is_empty(Field::Removes) && !acts();
        let is_comment = row.cells.first().is_some_and(|(_, cell)| cell::begins_a_comment(cell))
            && (does_nothing || row.cells.len() == 1);
        let is_ruled =
            row.cells.iter().all(|(_, cell)| cell.len() >= 3 && cell.chars().all(|c| "-=:`".contains(c)));
        is_comment
            || does_nothing && cell::is_sum_label(self.get(Field::Name))
            || is_ruled
            || Field::ALL
                .into_iter()
                .filter(|&field| !matches!(field, Field::Tags | Field::Picture))
                .all(is_empty)
            || header.is_some_and(|header| header.cells == row.cells)
    }

    /// The card with only what other cards can ask for, as far as that can be read.
    pub fn outline(self) -> CardSpec {
        let given = |entry| category::read(entry, self.filled(Field::Value).is_some()).ok();
        let categories = self.list(Field::Categories).into_iter().filter_map(given);
        CardSpec {
            categories: categories.map(|entry| Given::new(entry.name, 0)).collect(),
            tags: self.list(Field::Tags).into_iter().map(cell::unescape).collect(),
            removes: self.list(Field::Removes).into_iter().map(category::read_removed).collect(),
            ..CardSpec::new(self.words(Field::Name))
        }
    }

    /// Whether its target is "opponents" in a sheet that may not know of cards for several players.
    pub fn has_doubtful_target(self) -> bool {
        target::is_bare_plural(self.get(Field::Target))
            && Field::RULES.iter().all(|&field| self.columns[field as usize].is_none())
    }

    fn each<T>(
        self,
        field: Field,
        read: impl Fn(&str) -> Result<T, Problem>,
    ) -> Result<Vec<T>, (Field, Problem)> {
        self.list(field).into_iter().map(read).collect::<Result<_, _>>().map_err(at(field))
    }

    /// The card, and its one value if that covers several categories, with their number.
    pub fn card(
        self,
        names: &Names,
        count_once: bool,
    ) -> Result<(CardSpec, Option<SharedValue>), (Field, Problem)> {
        // A picture that lies in its cell reads as a failed formula, and costs the card only its picture.
        for field in Field::ALL.into_iter().filter(|&field| field != Field::Picture) {
            match self.get(field) {
                cell::UNCALCULATED => return Err((field, Problem::NoResult)),
                text if cell::is_failed_formula(text) => return Err((field, Problem::FailedFormula)),
                _ => {}
            }
        }
        let mut card = CardSpec { categories: Vec::new(), ..self.outline() };
        if card.name.is_empty() {
            return Err((Field::Name, Problem::Card(Fault::NoName)));
        }
        if let Some(text) = self.filled(Field::Count) {
            let count = cell::whole_number(text).map_err(at(Field::Count))?;
            card.count = u32::try_from(count)
                .ok()
                .filter(|&count| count <= MOST_COPIES)
                .ok_or((Field::Count, Problem::Count))?;
        }
        let stated = self.filled(Field::Value).map(cell::value).transpose().map_err(at(Field::Value))?;
        let (value, mut covered) = (stated.unwrap_or(0), 0);
        for entry in self.each(Field::Categories, |entry| category::read(entry, stated.is_some()))? {
            covered += usize::from(entry.value.is_none());
            let value = entry.value.unwrap_or(if count_once && covered > 1 { 0 } else { value });
            card.categories.push(Given { category: entry.name, value, places: entry.places });
        }
        card.requires = self.each(Field::Requires, |entry| condition::read(entry, names))?;
        card.keeps = self.each(Field::Keeps, |entry| condition::read(entry, names))?;
        for entry in self.extras() {
            card.extras.push(extra::read(&entry, names).map_err(at(Field::Extra))?);
        }
        card.actions = self.each(Field::Actions, |entry| action::read(entry, names))?;
        card.target = self.filled(Field::Target).map(target::read).transpose().map_err(at(Field::Target))?;
        if self.has_doubtful_target() && !card.categories.is_empty() {
            card.target = Some(Target::Opponent);
        }
        if card.has_effect() || self.filled(Field::Text).is_some() {
            card.text = self.words(Field::Text).to_owned();
        }
        // A file is missing until whoever knows the sheet's folder has read it.
        card.picture = self.filled(Field::Picture).map(from_text).map(|name| match library::by_id(name) {
            Some(entry) => Picture::Library(entry.id.to_owned()),
            None => Picture::Missing(name.to_owned()),
        });
        // More likely the category was forgotten than that the text is all the card does.
        if !card.has_effect() && !card.text.is_empty() && value != 0 {
            return Err((Field::Value, Problem::ValueWithoutCategory));
        }
        Ok((card, (covered > 1 && value != 0).then_some((value, covered))))
    }
}

fn at(field: Field) -> impl Fn(Problem) -> (Field, Problem) {
    move |problem| (field, problem)
}
