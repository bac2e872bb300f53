//! XLSX workbooks.

use std::io::Cursor;

use calamine::{DataRef, Reader, Xlsx};

use super::cell::UNCALCULATED;
use super::grid::Grid;
use super::merge::Merge;
use super::tab::{Sheet, broken, text_of};
use crate::formats::error::FormatError;
use crate::formats::limit::Limit;

/// Cell by cell: a whole range would make room for everything up to the farthest stray cell.
pub(super) fn read(bytes: &[u8]) -> Result<Vec<Sheet>, FormatError> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(broken)?;
    let (mut sheets, mut size) = (Vec::new(), 0);
    for tab in book.sheets_metadata().to_vec() {
        let mut reader = match book.worksheet_cells_reader(&tab.name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => continue,
            other => other.map_err(broken)?,
        };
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
        for ((row, column), text) in &cells {
            grid.push(*row as usize + 1, *column as usize, text)?;
        }
        drop(reader);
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
