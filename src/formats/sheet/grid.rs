//! The cells of one sheet, as text.

use super::{Field, Layout, SheetError, delimited, workbook};
use crate::formats::{FormatError, Limit, text};

/// Room for every copy as a row of its own, and as many again for titles and notes.
pub(super) const MOST_ROWS: usize = 200_000;
pub(super) const MOST_CELLS: usize = 4_000_000;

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

/// A cell that stretches down over other rows, given by their numbers.
pub(super) struct Merge {
    pub column: usize,
    pub top: usize,
    pub bottom: usize,
}

/// Only rows with something in them are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    pub rows: Vec<Row>,
    /// The name of the sheet, if it is one of several in a workbook.
    pub sheet: Option<String>,
    /// The names of the workbook's other sheets that have cards.
    pub(super) other_sheets: Vec<String>,
    cells: usize,
}

impl Grid {
    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        Limit::CardSet.check(bytes.len() as u64)?;
        if workbook::is_workbook(bytes) {
            workbook::read(bytes)
        } else {
            Ok(Self::from_text(&text::decode(bytes)?)?)
        }
    }

    pub fn from_text(text: &str) -> Result<Self, SheetError> {
        delimited::read(text)
    }

    /// Whether the start of a text has the header of a card sheet.
    pub fn has_header(text: &str) -> bool {
        Layout::detect(&delimited::sample(text).1).is_complete()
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
            _ => self.rows.push(Row { number, cells: vec![(column, text.to_owned())], width: None }),
        }
        if self.rows.len() > MOST_ROWS || self.cells > MOST_CELLS {
            Err(SheetError::TooManyCells)
        } else {
            Ok(())
        }
    }

    /// Gives a merged cell to each card that it stands beside. A row with no name of its own is no
    /// card, and filling it would make one more copy.
    pub(super) fn fill_merged(&mut self, merges: &[Merge], layout: &Layout) -> Result<(), FormatError> {
        let (Some(header), Some(names)) = (layout.header, layout.column(Field::Name)) else { return Ok(()) };
        let (body, mut size) = (&mut self.rows[header + 1..], 0);
        for merge in merges.iter().filter(|merge| layout.columns.contains(&Some(merge.column))) {
            let Ok(top) = body.binary_search_by_key(&merge.top, |row| row.number) else { continue };
            let text = body[top].cell(merge.column).to_owned();
            for row in body[top..].iter_mut().take_while(|row| row.number <= merge.bottom) {
                size += text.len() as u64 + 1;
                Limit::CardSet.check(size)?;
                if let Err(place) = row.cells.binary_search_by_key(&merge.column, |(own, _)| *own)
                    && !text.is_empty()
                    && !row.cell(names).is_empty()
                {
                    row.cells.insert(place, (merge.column, text.clone()));
                }
            }
        }
        Ok(())
    }

    /// The columns that have anything in them.
    pub fn columns(&self) -> Vec<usize> {
        let all = self.rows.iter().flat_map(|row| &row.cells).map(|(column, _)| *column);
        std::collections::BTreeSet::from_iter(all).into_iter().collect()
    }
}

/// A, B, … Z, AA, and so on.
pub fn column_letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.to_string() } else { format!("{}{last}", column_letters(column / 26 - 1)) }
}
