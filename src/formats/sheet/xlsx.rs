//! XLSX workbooks.

use std::collections::HashMap;
use std::io::Cursor;

use calamine::{DataRef, Reader, Style, Xlsx};
use ssfmt::{FormatOptions, NumberFormat};

use super::cell::UNCALCULATED;
use super::grid::Grid;
use super::hidden_rows;
use super::merge::Merge;
use super::tab::{Sheet, Shown, broken, text_of};
use crate::formats::error::FormatError;
use crate::formats::limit::Limit;

/// Excel takes no longer format code.
const LONGEST_FORMAT: usize = 255;

/// Nothing for the general format, a date's, or one that cannot be read.
fn number_format(style: &Style) -> Option<NumberFormat> {
    let code = &style.number_format.as_ref()?.format_code;
    if code.eq_ignore_ascii_case("general") || code == "@" || code.chars().count() > LONGEST_FORMAT {
        return None;
    }
    // The parser panics on a few odd codes, such as `€[$€-407]General`.
    std::panic::catch_unwind(|| NumberFormat::parse(code))
        .ok()?
        .ok()
        .filter(|format| !format.is_date_format())
}

/// A workbook does not say which marks its numbers have, so they get the English ones.
fn shown(number: f64, format: &NumberFormat) -> Shown {
    // 0.285 is stored as a little less, and a spreadsheet still rounds it up.
    let number = if number.fract() == 0.0 { number } else { number * (1.0 + 4.0 * f64::EPSILON) };
    Shown { text: format.format(number, &FormatOptions::default()), is_percentage: format.is_percentage() }
}

/// Cell by cell: a whole range would make room for everything up to the farthest stray cell.
pub(super) fn read(bytes: &[u8]) -> Result<Vec<Sheet>, FormatError> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(broken)?;
    let (mut sheets, mut size) = (Vec::new(), 0);
    let (mut formats, mut hidden, mut pictures) =
        (Vec::new(), hidden_rows::of_xlsx(bytes), book.pictures_with_metadata());
    pictures.sort_by_key(|picture| picture.col);
    for tab in book.sheets_metadata().to_vec() {
        let mut reader = match book.worksheet_cells_reader(&tab.name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => continue,
            other => other.map_err(broken)?,
        };
        if formats.is_empty() {
            formats = reader.styles().iter().map(number_format).collect();
        }
        // No one pass gives both a cell's style and whether it has a formula.
        let mut formatted = HashMap::new();
        if formats.iter().any(Option::is_some) {
            while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(broken)? {
                if let (DataRef::Float(number), Some(Some(format))) = (cell.get_value(), formats.get(style)) {
                    let shown = shown(*number, format);
                    size += shown.text.len() as u64;
                    Limit::CardSet.check(size)?;
                    formatted.insert(cell.get_position(), (*number, shown));
                }
            }
            drop(reader);
            reader = book.worksheet_cells_reader(&tab.name).map_err(broken)?;
        }
        let mut cells = Vec::new();
        while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(broken)? {
            let text = match (cell.value, cell.formula) {
                (DataRef::Empty, Some(_)) => UNCALCULATED.to_owned(),
                (value, _) => text_of(&value.into()),
            };
            // One shared string can stand in any number of cells.
            size += text.len() as u64 + 1;
            Limit::CardSet.check(size)?;
            if !text.is_empty() {
                cells.push((cell.pos, text));
            }
        }
        cells.sort_by_key(|(position, _)| *position);
        let mut grid = Grid::default();
        for (position, text) in &cells {
            let (row, column) = (position.0 as usize + 1, position.1 as usize);
            match formatted.get(position) {
                Some((number, shown)) => grid.push_number(row, column, *number, shown)?,
                None => grid.push(row, column, text)?,
            }
        }
        drop(reader);
        grid.hidden_rows = hidden.remove(&tab.name).unwrap_or_default();
        for picture in pictures.extract_if(.., |picture| picture.sheet_name == tab.name) {
            grid.pictures.entry(picture.row as usize + 1).or_insert_with(|| picture.data.into());
        }
        let merge = |area: calamine::Dimensions| Merge {
            column: area.start.1 as usize,
            top: area.start.0 as usize + 1,
            bottom: area.end.0 as usize + 1,
        };
        let merges =
            book.merge_cells_by_sheet_name(&tab.name).map_err(broken)?.into_iter().map(merge).collect();
        sheets.push(Sheet { tab, grid, merges });
    }
    Ok(sheets)
}
