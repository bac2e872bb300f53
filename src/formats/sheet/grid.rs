//! The cells of one sheet, as text.

use std::collections::HashMap;
use std::sync::Arc;

use crate::formats::error::sheet::SheetError;
use crate::formats::limit::{MOST_CELLS, MOST_ROWS};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// As a spreadsheet shows it.
    pub number: usize,
    /// The cells that are not blank, by column. A workbook's number is written plainly.
    pub cells: Vec<(usize, String)>,
    /// The numbers that a workbook shows otherwise, as `007` or `1,500 Ft`.
    pub(super) formatted: Vec<(usize, String)>,
    /// How many cells a text file gave this row, blank ones included.
    pub(super) width: Option<usize>,
}

fn find(cells: &[(usize, String)], column: usize) -> Option<&str> {
    cells.binary_search_by_key(&column, |(place, _)| *place).ok().map(|place| cells[place].1.as_str())
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        find(&self.cells, column).unwrap_or_default()
    }

    pub(super) fn shown(&self, column: usize) -> &str {
        find(&self.formatted, column).unwrap_or_else(|| self.cell(column))
    }
}

/// Only rows with something in them are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    pub rows: Vec<Row>,
    /// Of a workbook's sheet.
    pub name: Option<String>,
    pub(super) is_hidden: bool,
    /// By their numbers, from the top.
    pub(super) hidden_rows: Vec<usize>,
    /// The leftmost picture that lies on a row, by the row's number.
    pub(super) pictures: HashMap<usize, Arc<[u8]>>,
    cells: usize,
}

impl Grid {
    /// Says how the cell that was pushed last is shown.
    pub(super) fn show_last_as(&mut self, shown: &str) {
        if let Some(Row { cells, formatted, .. }) = self.rows.last_mut()
            && let Some((column, _)) = cells.last().filter(|(_, plain)| plain != shown)
        {
            formatted.push((*column, shown.to_owned()));
        }
    }

    /// Cells come row by row, and from left to right.
    pub(super) fn push(&mut self, number: usize, column: usize, text: &str) -> Result<(), SheetError> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'));
        if text.is_empty() {
            return Ok(());
        }
        self.cells += 1;
        match self.rows.last_mut() {
            Some(row) if row.number == number => row.cells.push((column, text.to_owned())),
            _ => self.rows.push(Row {
                number,
                cells: vec![(column, text.to_owned())],
                formatted: Vec::new(),
                width: None,
            }),
        }
        if self.rows.len() > MOST_ROWS || self.cells > MOST_CELLS {
            Err(SheetError::TooManyCells)
        } else {
            Ok(())
        }
    }
}
