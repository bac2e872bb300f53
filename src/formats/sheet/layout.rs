//! Which row is the header, and which column is which.

use super::foreign;
use super::grid::{Grid, Row};
use crate::document::{ChosenColumns, SheetSource};
use crate::formats::field::{Columns, Field};

/// A header further down than this many filled rows is not looked for.
const ROWS_TO_SEARCH: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// The header's place among the grid's rows. Without one, every row is a card.
    pub header: Option<usize>,
    pub columns: Columns,
    /// A field that two columns claim by the same header, so that the user must choose.
    pub ambiguous: Option<Field>,
    /// Whether a value that covers several categories goes to the first of them only.
    pub count_once: bool,
}

impl Layout {
    /// What the header says, less the columns that hold something else than it seems to say.
    pub fn detect(grid: &Grid) -> Self {
        let mut layout = Self::by_header(grid);
        if let Some((header, body)) = layout.header.and_then(|place| grid.rows[place..].split_first()) {
            for field in foreign::fields(header, body, &layout.columns) {
                layout.assign(field, None);
            }
        }
        layout
    }

    /// The first row that is a whole header, or else the row that comes nearest to being one.
    pub(super) fn by_header(grid: &Grid) -> Self {
        let mut best = Self::default();
        for (place, row) in grid.rows.iter().take(ROWS_TO_SEARCH).enumerate() {
            let layout = Self::with_header(place, row);
            // "Title:, My game, Type:, Fantasy" is a header only if no other follows.
            let are_labels = layout.columns.iter().flatten().all(|&column| row.cell(column).ends_with(':'));
            let merit = |own: &Self| (own.is_complete(), own.known_columns());
            if layout.is_complete() && !are_labels {
                return layout;
            } else if merit(&layout) > merit(&best) {
                best = layout;
            }
        }
        best
    }

    /// The layout to read a sheet by: this detected one, with what the user chose last time over it.
    pub fn with_choices(&self, source: &SheetSource) -> Self {
        let layout = source.chosen.as_ref().map_or(self.clone(), |chosen| Self {
            header: chosen.header,
            columns: std::array::from_fn(|field| chosen.columns.get(field).copied().flatten()),
            ..Self::default()
        });
        Self { count_once: source.count_once, ..layout }
    }

    /// What to remember of a sheet that was read by this layout. The columns are kept only if they
    /// are not the `detected` ones.
    pub fn as_source(&self, path: &str, detected: &Self) -> SheetSource {
        let is_own = Self { count_once: detected.count_once, ..self.clone() } != *detected;
        let chosen = is_own.then(|| ChosenColumns { header: self.header, columns: self.columns.to_vec() });
        SheetSource { path: path.to_owned(), chosen, count_once: self.count_once }
    }

    fn with_header(place: usize, row: &Row) -> Self {
        let mut layout = Self { header: Some(place), ..Self::default() };
        // A comment above the table may well list the columns.
        let is_comment = row
            .cells
            .first()
            .is_some_and(|(_, cell)| cell.starts_with("# ") && Field::named_by(cell).is_none());
        let mut claims: Vec<_> =
            row.cells.iter().filter_map(|(column, cell)| Some((Field::named_by(cell)?, *column))).collect();
        claims.sort_by_key(|&((field, sureness), _)| (field as usize, sureness));
        for rivals in claims.chunk_by(|a, b| a.0.0 == b.0.0).filter(|_| !is_comment) {
            let (claim, column) = rivals[0];
            layout.columns[claim.0 as usize] = Some(column);
            // Of two columns of tags the first is read, with a note: a sheet need not mean them for rules.
            if claim.0 != Field::Tags && rivals.get(1).is_some_and(|(rival, _)| *rival == claim) {
                layout.ambiguous.get_or_insert(claim.0);
            }
        }
        layout
    }

    pub fn column(&self, field: Field) -> Option<usize> {
        self.columns[field as usize]
    }

    /// Gives a column to a field, taking it from any other.
    pub fn assign(&mut self, field: Field, column: Option<usize>) {
        for own in self.columns.iter_mut().filter(|own| **own == column) {
            *own = None;
        }
        self.columns[field as usize] = column;
        self.ambiguous.take_if(|ambiguous| *ambiguous == field);
    }

    pub fn is_complete(&self) -> bool {
        self.column(Field::Name).is_some()
            && self.column(Field::Categories).or(self.column(Field::Removes)).is_some()
    }

    pub(super) fn known_columns(&self) -> usize {
        self.columns.iter().flatten().count()
    }
}
