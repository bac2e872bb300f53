//! The cells of one sheet, as text.

use crate::formats::error::sheet::SheetError;
use crate::formats::limit::{MOST_CELLS, MOST_ROWS};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// As a spreadsheet shows it.
    pub number: usize,
    /// The cells that are not blank, by column.
    pub cells: Vec<(usize, String)>,
    /// How many cells a text file gave this row, blank ones included.
    pub(super) width: Option<usize>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.binary_search_by_key(&column, |(own, _)| *own).map_or("", |place| &self.cells[place].1)
    }
}

/// Only rows with something in them are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    pub rows: Vec<Row>,
    /// Of a workbook's sheet.
    pub name: Option<String>,
    pub(super) is_hidden: bool,
    cells: usize,
}

impl Grid {
    /// Cells come row by row, and from left to right.
    pub(super) fn push(&mut self, number: usize, column: usize, text: &str) -> Result<(), SheetError> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'));
        if text.is_empty() {
            return Ok(());
        }
        self.cells += 1;
        match self.rows.last_mut() {
            Some(row) if row.number == number => row.cells.push((column, text.to_owned())),
            _ => self.rows.push(Row { number, cells: vec![(column, text.to_owned())], width: None }),
        }
        if self.rows.len() > MOST_ROWS || self.cells > MOST_CELLS {
            Err(SheetError::TooManyCells)
        } else {
            Ok(())
        }
    }
}
