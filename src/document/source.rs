//! What a set remembers of the sheet that it is kept in.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::field::Role;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SheetSource {
    pub path: String,
    pub choices: Choices,
    /// Of the file's bytes when they were read.
    pub fingerprint: Option<u64>,
    pub last_read: Arc<LastRead>,
}

/// What a sheet's cards were when it was last read. Against that, a reload tells an edit in the form from a
/// change in the sheet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LastRead {
    /// By the key of the card's name.
    pub rows: BTreeMap<String, Vec<CellDigest>>,
    /// Format version 2 kept only a digest of each whole card.
    pub whole_cards: BTreeSet<u32>,
}

/// Stands for a cell that is not empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellDigest {
    pub column: u32,
    pub text: u32,
}

/// What the user has said of a sheet. All else is read from the sheet afresh each time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    pub sheets: Sheets,
    /// As the spreadsheet numbers it, or 0 for none.
    pub header_row: Option<usize>,
    /// By heading, so that columns may move.
    pub columns: Vec<(Role, String)>,
    /// The same by position, as format version 1 kept it.
    pub positions: Option<Positions>,
    pub encoding: Option<String>,
    /// A value that covers several categories goes to the first of them only.
    pub count_once: bool,
    /// "1 hand" and "2 hands" are places of one category.
    pub hands_as_places: bool,
    /// A row with only a name is a card, and not a heading.
    pub keeps_bare_rows: bool,
}

/// Which sheets of a workbook are read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Sheets {
    /// What a set from format version 2 goes on reading.
    FirstWithCards,
    #[default]
    AllWithCards,
    Named(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Positions {
    /// The header's place among the rows that have something in them.
    pub header: Option<usize>,
    /// The column of each field, in the order of `Field::ALL`.
    pub columns: Vec<Option<usize>>,
}
