//! One row's cells, and whether they are a card at all.

use super::cell::{self, from_text};
use super::grid::Row;
use super::headers::{self, Meaning};
use super::layout::Layout;
use super::spelling::names::Names;
use super::spelling::{action, category, condition, extra};
use crate::abilities::{CardSpec, Given, MOST_CARDS, tidy_name};
use crate::document::Field;
use crate::messages::card_text::with_line_breaks;
use crate::messages::excerpt;

/// A row's cells by field.
#[derive(Clone, Copy)]
pub struct Cells<'a> {
    pub row: &'a Row,
    pub layout: &'a Layout,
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
    /// A count and a value go by the number that a workbook holds, and all else by what it shows.
    pub fn get(self, field: Field) -> &'a str {
        let read = if matches!(field, Field::Count | Field::Value) { Row::cell } else { Row::shown };
        let cell = |field| self.layout.place(field).map_or("", |column| read(self.row, column));
        let naming = if self.layout.has(Field::Name) { Field::Name } else { Field::Text };
        match self.layout.has_counted_names.then(|| cell::counted(cell(naming))).flatten() {
            Some((count, _)) if field == Field::Count => count,
            Some((_, name)) if field == naming => name,
            _ => cell(field),
        }
    }

    pub fn filled(self, field: Field) -> Option<&'a str> {
        Some(self.get(field)).filter(|text| !cell::is_blank(text))
    }

    pub fn list(self, field: Field) -> Vec<&'a str> {
        cell::entries(from_text(self.get(field)))
    }

    pub fn conditions(self, field: Field, names: &Names) -> Vec<String> {
        let is_known = |entry: &str| {
            condition::read(entry, names)
                .is_ok_and(|condition| condition.criteria().all(|criterion| names.has(criterion)))
        };
        cell::rejoined(&self.list(field), is_known)
    }

    pub fn extras(self, names: &Names) -> Vec<String> {
        let is_known = |entry: &str| {
            extra::read(entry, names)
                .is_ok_and(|bonus| bonus.criteria().into_iter().all(|criterion| names.has(criterion)))
        };
        cell::rejoined(&extra::entries(from_text(self.get(Field::Extra))), is_known)
    }

    pub fn names_no_category(self) -> bool {
        self.list(Field::Categories).is_empty() && self.list(Field::Removes).is_empty()
    }

    /// A name or a text, without the apostrophe that guards it.
    pub fn words(self, field: Field) -> &'a str {
        let text = self.get(field);
        let guarded =
            text.strip_prefix('\'').filter(|rest| cell::could_be_no_card(rest) && self.names_no_category());
        guarded.unwrap_or(from_text(text))
    }

    /// Without one of its own, the text's first words serve. So does the category of a card that has details.
    pub fn name(self) -> String {
        let has_details = || {
            self.layout.with(None).any(|column| !column.is_serial && !self.row.cell(column.place).is_empty())
        };
        match (self.words(Field::Name), self.words(Field::Text)) {
            ("", "") if has_details() => excerpt(self.get(Field::Categories)),
            ("", text) => excerpt(&with_line_breaks(text)),
            (name, _) => name.to_owned(),
        }
    }

    /// What is printed for the name, where that is not the name: nothing, if Pakli made it up.
    pub fn title(self) -> Option<String> {
        let (name, text) = (self.words(Field::Name), self.words(Field::Text));
        // An exported sheet has those names written out.
        let is_made_up = || {
            let made = tidy_name(&excerpt(&with_line_breaks(text)));
            !text.is_empty()
                && name.strip_prefix(&made).is_some_and(|rest| rest.is_empty() || rest.starts_with(" ("))
        };
        (name.is_empty() || is_made_up()).then(String::new)
    }

    /// The header again, or that of a further table which begins as the first does.
    pub fn is_a_header(self, header: &Row) -> bool {
        let is_called_so = || headers::means(self.get(Field::Name), Meaning::Field(Field::Name));
        header.cells == self.row.cells
            || header.cells.first() == self.row.cells.first()
                && self.layout.place(Field::Name) > Some(0)
                && is_called_so()
    }

    /// A comment, a sum, a ruled line, the header again, or a row with no name, no rule and no text.
    pub fn is_no_card(self, header: Option<&Row>) -> bool {
        let (row, is_empty) = (self.row, |field| self.get(field).is_empty());
        let acts =
            || self.list(Field::Actions).iter().any(|entry| action::read(entry, &Names::default()).is_ok());
        let does_nothing = is_empty(Field::Categories) && is_empty(Field::Removes) && !acts();
        // `#12` is a card's number, and `#ffd700` its colour.
        let is_a_code = |cell: &str| {
            cell[1..].starts_with(char::is_numeric) || u32::from_str_radix(&cell[1..], 16).is_ok()
        };
        let is_comment = row.cells.first().is_some_and(|(_, cell)| {
            cell::begins_a_comment(cell) && (does_nothing && !is_a_code(cell) || row.cells.len() == 1)
        });
        let is_a_line = |cell: &str| cell.len() >= 3 && cell.chars().all(|c| "-=:".contains(c));
        let is_ruled = row.cells.iter().all(|(_, cell)| is_a_line(cell) || cell.starts_with(cell::FENCE));
        let telling = [Field::Name, Field::Categories, Field::Requires, Field::Removes, Field::Text];
        is_comment
            || does_nothing && cell::is_sum_label(self.get(Field::Name))
            || is_ruled
            || telling.into_iter().chain(Field::RULES).all(is_empty)
            || header.is_some_and(|header| self.is_a_header(header))
    }

    /// Whether it has only a name, or a name and a count, as a heading between the cards does.
    pub fn is_bare(self) -> bool {
        let says_nothing = |place| {
            self.layout.at(place).is_none_or(|column| {
                column.is_serial && column.role.is_none()
                    || matches!(column.role, Some(Field::Name | Field::Count | Field::Deck))
            })
        };
        self.row.cells.iter().all(|(place, cell)| cell::is_blank(cell) || says_nothing(*place))
            && !cell::is_failed_formula(self.get(Field::Name))
    }

    /// The card with only what other cards can ask for, as far as that can be read.
    pub fn outline(self) -> CardSpec {
        let given = |entry| category::read(entry, self.filled(Field::Value).is_some()).ok();
        let categories = self.list(Field::Categories).into_iter().filter_map(given);
        CardSpec {
            categories: categories.map(|entry| Given::new(entry.name, 0)).collect(),
            tags: self.list(Field::Tags).into_iter().map(cell::unescape).collect(),
            removes: self.list(Field::Removes).into_iter().map(category::read_removed).collect(),
            ..CardSpec::new(self.name())
        }
    }
}
