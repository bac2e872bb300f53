//! From bytes to the layout in which they are results.

use super::error::TallyError;
use super::figure::is_an_exception;
use super::list::Tallies;
use super::split::{at_gaps, at_spaces};
use super::table::{self, Row};
use super::{printed, prose};
use crate::formats::error::sheet::SheetError;
use crate::formats::limit::{MOST_COLUMNS, MOST_ROWS};
use crate::formats::sheet::{Book, Grid, SEPARATORS, is_workbook, split_at};
use crate::formats::{FormatError, Limit, text};
use crate::messages::Country;

pub fn read(bytes: &[u8]) -> Result<Tallies, TallyError> {
    if is_workbook(bytes) {
        return in_book(&Book::read(bytes, None, Country::HUNGARY).map_err(TallyError::Format)?);
    }
    Limit::CardSet.check(bytes.len() as u64).map_err(TallyError::Format)?;
    let text = text::decode(bytes).map_err(unreadable)?;
    if text.lines().count() > MOST_ROWS {
        return Err(unreadable(SheetError::TooManyCells));
    }
    let text = &without_colours(&text);
    let delimited = SEPARATORS.into_iter().map(|separator| {
        table::read(&rows(&split_at(text, separator).map_err(unreadable)?, separator != b'\t'))
    });
    let aligned = [at_gaps, at_spaces].into_iter().map(|split| table::read(&printed::aligned(text, split)));
    let mut fault = TallyError::NoPlayers;
    for attempt in delimited.chain(aligned) {
        match attempt {
            Ok(tallies) if fault == TallyError::NoPlayers || !tallies.list.is_empty() => {
                return Ok(tallies);
            }
            Err(error) if nearness(&error) > nearness(&fault) => fault = error,
            _ => {}
        }
    }
    match fault {
        TallyError::NoPlayers | TallyError::Format(_) => prose::read(text),
        _ => Err(fault),
    }
}

/// Less the codes by which a program colours its console.
fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let first = parts.next();
    let coded =
        parts.map(|part| part.split_once(|c: char| c.is_ascii_alphabetic()).map_or("", |(_, rest)| rest));
    first.into_iter().chain(coded).collect()
}

fn unreadable(error: impl Into<FormatError>) -> TallyError {
    TallyError::Format(error.into())
}

/// The fault that is told is the first of those that came nearest to reading the text.
fn nearness(error: &TallyError) -> u8 {
    match error {
        TallyError::NoPlayers => 0,
        TallyError::Format(_) => 1,
        TallyError::Uneven { .. } | TallyError::Cell { .. } | TallyError::Line { .. } => 2,
    }
}

/// Of the sheets with results the longest is read, since another may hold the best five.
fn in_book(book: &Book) -> Result<Tallies, TallyError> {
    let sheets = book.grids.iter().map(|grid| (grid, rows(grid, false)));
    let sheets: Vec<_> = sheets.filter(|(_, rows)| rows.iter().any(Row::is_a_header)).collect();
    let (grid, rows) = sheets.iter().rev().max_by_key(|(_, rows)| rows.len()).ok_or(TallyError::NoPlayers)?;
    Ok(Tallies { sheet: grid.name.clone().filter(|_| sheets.len() > 1), ..table::read(rows)? })
}

/// With `mend`, a strategy that was printed without quotes is put together again.
fn rows(grid: &Grid, mend: bool) -> Vec<Row> {
    let mut width = MOST_COLUMNS;
    let rows = grid.rows.iter().map(|row| {
        let count = row.cells.last().map_or(0, |(column, _)| column + 1).min(MOST_COLUMNS);
        let (mut cells, mut surplus) =
            (Vec::<String>::new(), if mend { count.saturating_sub(width) } else { 0 });
        for cell in (0..count).map(|column| row.cell(column)) {
            match cells.last_mut() {
                Some(last) if surplus > 0 && is_an_exception(cell) && !last.is_empty() => {
                    *last = format!("{last},{cell}");
                    surplus -= 1;
                }
                _ => cells.push(cell.to_owned()),
            }
        }
        let row = Row { number: row.number, cells, is_uneven: false };
        if row.is_a_header() {
            width = row.cells.len();
        }
        row
    });
    rows.collect()
}
