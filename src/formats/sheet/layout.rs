//! Which row is the header, and which column is which.

use super::Grid;
use super::grid::Row;
use crate::document::{ChosenColumns, SheetSource};
use crate::formats::text::folded;
use crate::messages::{Language, Say, tr};

/// A header further down than this many filled rows is not looked for.
const ROWS_TO_SEARCH: usize = 200;
/// Puts a header such as "Card #" below every plain one.
const DOUBTFUL: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name,
    Count,
    Categories,
    Value,
    Requires,
    Removes,
    Target,
    Text,
}

impl Field {
    pub const ALL: [Self; 8] = {
        use Field::*;
        [Name, Count, Categories, Value, Requires, Removes, Target, Text]
    };

    /// The headers that mean this field, folded and without spaces, the surest first.
    fn headers(self) -> impl Iterator<Item = &'static str> {
        let words = match self {
            Self::Name => {
                "name nev cardname kartyanev kartyaneve lapnev lapneve megnevezes names neve card kartya lap title cardtitle cim item targy"
            }
            Self::Count => {
                "count darab darabszam copies qty quantity db peldany peldanyszam mennyiseg cardcount numberofcopies amount pcs"
            }
            Self::Categories => {
                "categories slot slots category kategoria kategoriak gives hely type tipus ability abilities kepesseg kepessegek"
            }
            Self::Value => {
                "value ertek values ertekek bonus bonusz points pont pontok pontertek power strength ero mertek modifier"
            }
            Self::Requires => {
                "requires feltetel feltetelek requirement requirements require required needs prerequisite prerequisites condition conditions elofeltetel kovetelmeny kell"
            }
            Self::Removes => {
                "removes megszuntet remove removal removals megszuntetes megszunteti eltavolit eltavolitas elvesz elveszi torol clears destroys"
            }
            Self::Target => "target cel celpont targets playon playedon kire",
            Self::Text => {
                "text szoveg description leiras cardtext rulestext desc flavour flavor flavourtext flavortext"
            }
        };
        words.split(' ')
    }

    pub(super) fn header(self) -> &'static str {
        self.headers().next().unwrap_or_default()
    }

    /// The field that a header cell names, and how far down that field's list the name stands.
    pub(super) fn named_by(cell: &str) -> Option<(Self, usize)> {
        // "Value (points)" is a value, but "Value (gold)" gives way to a plain "Bonus".
        let words = cell.split(['(', '[']).next().filter(|words| words.len() < 64)?;
        let doubt = if words.len() < cell.len() || words.ends_with('#') { DOUBTFUL } else { 0 };
        let key: String = folded(words).chars().filter(|c| c.is_alphanumeric()).collect();
        let place_in = |field: Self| field.headers().position(|header| header == key);
        Self::ALL.into_iter().find_map(|field| Some((field, doubt + place_in(field)?)))
    }
}

impl Say for Field {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Name => tr!(lang, "field-name"),
            Self::Count => tr!(lang, "field-count"),
            Self::Categories => tr!(lang, "field-categories"),
            Self::Value => tr!(lang, "field-value"),
            Self::Requires => tr!(lang, "field-requires"),
            Self::Removes => tr!(lang, "field-removes"),
            Self::Target => tr!(lang, "field-target"),
            Self::Text => tr!(lang, "field-text"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// The header's place among the grid's rows. Without one, every row is a card.
    pub header: Option<usize>,
    /// In the order of [`Field::ALL`].
    pub columns: [Option<usize>; 8],
    /// A field that two columns claim by the same header, so that the user must choose.
    pub ambiguous: Option<Field>,
    /// Whether a value that covers several categories goes to the first of them only.
    pub count_once: bool,
}

impl Layout {
    /// The first row that is a whole header, or else the row that comes nearest to being one.
    pub fn detect(grid: &Grid) -> Self {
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
            if rivals.get(1).is_some_and(|(rival, _)| *rival == claim) {
                layout.ambiguous = Some(claim.0);
            }
        }
        layout
    }

    pub fn column(&self, field: Field) -> Option<usize> {
        self.columns[field as usize]
    }

    /// Gives a column to a field, taking it from any other.
    pub fn assign(&mut self, field: Field, column: Option<usize>) {
        self.columns.iter_mut().filter(|own| **own == column).for_each(|own| *own = None);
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
