//! CSV and its kin, with whichever separator the header turns out to use.

use super::grid::Grid;
use super::header_row::{self, HeaderScore};
use crate::formats::error::sheet::SheetError;
use crate::formats::limit::MOST_CELLS;

pub const SEPARATORS: [u8; 4] = [b'\t', b';', b',', b'|'];
const SAMPLE_BYTES: usize = 1 << 16;

pub(super) fn read(text: &str) -> Result<Grid, SheetError> {
    split_at(text, sample(text).0)
}

pub fn split_at(text: &str, separator: u8) -> Result<Grid, SheetError> {
    let body = declared(text).map_or(text, |(_, body)| body);
    parse(&tidy_quotes(body, separator)?, separator)
}

/// The likeliest separator, and the start of the text as it reads with that.
fn sample(text: &str) -> (u8, Grid) {
    let (separators, body) =
        declared(text).map_or((SEPARATORS.to_vec(), text), |(separator, body)| (vec![separator], body));
    let start = &body[..body.floor_char_boundary(SAMPLE_BYTES)];
    let grids =
        separators.into_iter().map(|separator| (separator, parse(start, separator).unwrap_or_default()));
    let best = grids.rev().max_by_key(|(separator, grid)| {
        let merit = HeaderScore::of_grid(grid);
        // Under a header of one cell, a comma is part of a name.
        let is_headed_so =
            merit.has_names && header_row::find(grid).is_some_and(|place| grid.rows[place].width == Some(1));
        let split = grid.rows.iter().filter(|row| row.cells.len() > 1).count();
        // So it is where few rows have one, or sentences have any number, and nearly always with a space after it.
        let (spaced, commas) = (start.matches(", ").count(), start.matches(',').count());
        let is_punctuation = *separator == b',' && merit.known == 0 && 10 * spaced >= 8 * commas
            || *separator == b',' && spaced == commas;
        let are_sentences = merit.known == 0
            && 2 * start.lines().filter(|line| line.trim_end().ends_with(['.', '?', '!'])).count()
                > grid.rows.len();
        let is_uneven = 2 * split < grid.rows.len() || are_sentences && even_rows(grid) + 1 < grid.rows.len();
        let is_a_list = is_headed_so || is_punctuation && is_uneven;
        (merit, if is_a_list { 0 } else { split }, if is_a_list { 0 } else { even_rows(grid) })
    });
    best.unwrap_or((b',', Grid::default()))
}

/// How many rows have several cells, and as many as the row above.
fn even_rows(grid: &Grid) -> usize {
    grid.rows.windows(2).filter(|pair| pair[0].width == pair[1].width && pair[0].width > Some(1)).count()
}

/// How much a text looks like a sheet of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    Lines,
    /// Most of its rows have the same number of cells.
    Table,
    /// And a header that names the cards.
    NamedTable,
    /// Its header names their categories too.
    CardSheet,
}

pub fn outline(start: &str) -> Outline {
    let (_, grid) = sample(start);
    match HeaderScore::of_grid(&grid) {
        HeaderScore { has_rules: true, .. } => Outline::CardSheet,
        _ if 2 * even_rows(&grid) < grid.rows.len().max(1) => Outline::Lines,
        HeaderScore { has_names: true, .. } => Outline::NamedTable,
        _ => Outline::Table,
    }
}

/// The separator of a `sep=;` line, and the text after it. Excel does not count that line as a row.
fn declared(text: &str) -> Option<(u8, &str)> {
    let (first, body) = text.split_once('\n')?;
    let first = first.trim_start_matches('"').as_bytes();
    let separator =
        *first.get(4).filter(|byte| byte.is_ascii() && first[..4].eq_ignore_ascii_case(b"sep="))?;
    Some((separator, body))
}

fn parse(text: &str, separator: u8) -> Result<Grid, SheetError> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut grid, mut record, mut number) = (Grid::default(), csv::StringRecord::new(), 0);
    loop {
        // The reader passes over empty lines, but a spreadsheet numbers them.
        let ahead = text.as_bytes().get(reader.position().byte() as usize..).unwrap_or_default();
        number += 1 + ahead.iter().take_while(|&&byte| byte == b'\n').count();
        if !reader.read_record(&mut record).unwrap_or(false) {
            return Ok(grid);
        }
        if record.len() > MOST_CELLS {
            return Err(SheetError::TooManyCells);
        }
        for (column, cell) in record.iter().enumerate() {
            grid.push(number, column, cell)?;
        }
        if let Some(row) = grid.rows.last_mut().filter(|row| row.number == number) {
            row.width = Some(record.len());
        }
    }
}

/// Mends and finds the slips of hand-typed quotes that the `csv` crate would read on through: a space
/// before the opening quote, a cell that only begins with a quotation, and a quote that is never closed.
fn tidy_quotes(text: &str, separator: u8) -> Result<String, SheetError> {
    let separator = char::from(separator);
    let ends_cell = |c: char| c == separator || c == '\n';
    let (mut tidy, mut rest, mut row) = (String::with_capacity(text.len()), text, 1);
    while !rest.is_empty() {
        if let Some(inside) = rest.trim_start_matches(' ').strip_prefix('"') {
            let length = quoted_length(inside).ok_or(SheetError::OpenQuote { row })?;
            rest = &inside[length..];
            let after = &rest[..rest.find(ends_cell).unwrap_or(rest.len())];
            if after.trim().is_empty() {
                tidy.extend(["\"", &inside[..length]]);
            } else if inside[..length].contains('\n') {
                return Err(SheetError::OpenQuote { row });
            } else {
                tidy += &format!("\"\"\"{}\"", inside[..length + after.len()].replace('"', "\"\""));
                rest = &rest[after.len()..];
            }
        }
        let (cell, later) = rest.split_at(rest.find(ends_cell).map_or(rest.len(), |at| at + 1));
        row += usize::from(cell.ends_with('\n'));
        tidy.push_str(cell);
        rest = later;
    }
    Ok(tidy)
}

/// Up to and including the closing quote. Two quotes in a row stand for one.
fn quoted_length(inside: &str) -> Option<usize> {
    let mut length = 0;
    loop {
        length += inside[length..].find('"')? + 1;
        if !inside[length..].starts_with('"') {
            return Some(length);
        }
        length += 1;
    }
}
