//! Which row of a sheet is the header, and which column is which.

use super::grid::{Grid, Row};
use crate::document::{Field, Role};
use crate::formats::error::sheet_note::SheetNote;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub place: usize,
    /// Its header or else its letter, numbered if an earlier column has the same.
    pub heading: String,
    pub role: Role,
    /// It only numbers the rows, so copies of a card may differ in it.
    pub is_serial: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Layout {
    /// The header's place among the grid's rows. Without one, every row is a card.
    pub header: Option<usize>,
    /// Those with anything in them, from the left.
    columns: Vec<Column>,
    /// The place of each field's first column, which is asked for at every cell.
    first: [Option<usize>; Field::ALL.len()],
    /// A field that two columns claim by the same header, so that the user must choose.
    pub ambiguous: Option<Field>,
    pub has_too_many_columns: bool,
    /// Whether its categories and values are for Pakli's game, and not the types and numbers of another.
    pub has_rules: bool,
    /// Its names say how many copies there are, as `3x Watchtower` does.
    pub has_counted_names: bool,
    pub notes: Vec<SheetNote>,
}

impl Layout {
    /// The columns have no roles yet.
    pub fn new(header: Option<usize>, columns: Vec<Column>) -> Self {
        Self { header, columns, ..Self::default() }
    }

    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    pub fn with(&self, role: Role) -> impl Iterator<Item = &Column> {
        self.columns.iter().filter(move |column| column.role == role)
    }

    pub fn place(&self, field: Field) -> Option<usize> {
        self.first[field as usize]
    }

    pub fn has(&self, field: Field) -> bool {
        self.place(field).is_some()
    }

    pub fn at(&self, place: usize) -> Option<&Column> {
        self.columns
            .binary_search_by_key(&place, |column| column.place)
            .ok()
            .map(|index| &self.columns[index])
    }

    /// Makes details of the columns that a field has.
    pub fn clear(&mut self, field: Field) {
        while let Some(place) = self.place(field) {
            self.assign(place, None);
        }
    }

    pub fn assign(&mut self, place: usize, role: Role) {
        for column in self.columns.iter_mut().filter(|column| column.place == place) {
            column.role = role;
        }
        self.first = Field::ALL.map(|field| self.with(Some(field)).next().map(|column| column.place));
    }

    pub fn header_in<'a>(&self, grid: &'a Grid) -> Option<&'a Row> {
        self.header.map(|place| &grid.rows[place])
    }

    pub fn body_in<'a>(&self, grid: &'a Grid) -> &'a [Row] {
        &grid.rows[self.header.map_or(0, |place| place + 1)..]
    }
}
