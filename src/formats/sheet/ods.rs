//! ODS workbooks, which can say far more than their size suggests.

use std::io::{self, Cursor};

use calamine::{Ods, Reader};
use quick_xml::events::{BytesStart, Event};

use super::grid::Grid;
use super::merge::Merge;
use super::tab::{Sheet, broken, text_of};
use crate::formats::error::FormatError;
use crate::formats::error::sheet::SheetError;
use crate::formats::limit::{Limit, MOST_CELLS};

pub(super) fn read(bytes: &[u8], content: &[u8]) -> Result<Vec<Sheet>, FormatError> {
    let merges = survey(content)?.into_iter().chain(std::iter::repeat_with(Vec::new));
    let mut book = Ods::new(Cursor::new(bytes)).map_err(broken)?;
    let tabs = book.sheets_metadata().to_vec();
    let sheet = |(tab, merges): (calamine::Sheet, _)| {
        let range = book.worksheet_range(&tab.name).map_err(broken)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut grid = Grid::default();
        for (row, column, cell) in range.used_cells() {
            grid.push(top as usize + row + 1, left as usize + column, &text_of(cell))?;
        }
        Ok(Sheet { tab, grid, merges })
    };
    tabs.into_iter().zip(merges).map(sheet).collect()
}

/// How often an ODS element stands. A count that is no plain number is refused, not guessed at.
fn repeats(tag: &BytesStart, name: &str) -> Result<u64, FormatError> {
    let Some(attribute) = tag.try_get_attribute(name).map_err(broken)? else { return Ok(1) };
    Ok(attribute.value.parse::<u64>().map_err(broken)?.clamp(1, 1 << 20))
}

fn is_cell(name: &str) -> bool {
    matches!(name, "table:table-cell" | "table:covered-table-cell")
}

fn has_content(cell: &BytesStart) -> Result<bool, FormatError> {
    let mut found = false;
    for attribute in cell.attributes().with_checks(false) {
        let key = attribute.map_err(broken)?.key.0;
        found |= key.starts_with("office:") || matches!(key, "table:formula" | "calcext:value-type");
    }
    Ok(found)
}

/// ODS can say "this cell, a million times", which `calamine` would write out in full, so that is
/// measured first. On the way it finds each sheet's merged cells, which `calamine` does not report.
fn survey(content: &[u8]) -> Result<Vec<Vec<Merge>>, FormatError> {
    let (mut sheets, mut merges) = (Vec::new(), Vec::new());
    let mut reader = quick_xml::Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let (mut size, mut earlier_sheets) = (0_u64, 0);
    let (mut rows, mut columns, mut row_copies) = (0_u64, 0_u64, 1);
    let (mut height, mut width) = (0_u64, 0_u64);
    // Inside a cell: how many copies will be made of whatever is in it.
    let mut copies = None;
    loop {
        let bytes_in_each = match (reader.read_event().map_err(broken)?, copies) {
            (Event::Eof, None) => return Ok(sheets),
            (Event::Eof, Some(_)) => return Err(broken(io::Error::from(io::ErrorKind::UnexpectedEof))),
            (Event::Start(tag), None) if tag.name().0 == "table:table-row" => {
                row_copies = repeats(&tag, "table:number-rows-repeated")?;
                (rows, columns) = (rows + row_copies, 0);
                0
            }
            (Event::Start(tag), None) if is_cell(tag.name().0) => {
                let (across, filled) = (repeats(&tag, "table:number-columns-repeated")?, has_content(&tag)?);
                let below = repeats(&tag, "table:number-rows-spanned")? - 1;
                if filled && below > 0 {
                    merges.push(Merge {
                        column: columns as usize,
                        top: rows as usize,
                        bottom: (rows + below) as usize,
                    });
                }
                columns += across;
                if filled {
                    (height, width) = (rows, width.max(columns));
                }
                copies = Some(if filled { across * row_copies } else { 0 });
                tag.len() as u64 / 4
            }
            (Event::End(tag), None) if tag.name().0 == "table:table" => {
                sheets.push(std::mem::take(&mut merges));
                (earlier_sheets, rows, height, width) = (earlier_sheets + height * width, 0, 0, 0);
                0
            }
            (Event::End(tag), Some(_)) if is_cell(tag.name().0) => {
                copies = None;
                0
            }
            (Event::Start(tag), Some(_)) if tag.name().0 == "text:s" => repeats(&tag, "text:c")?,
            (Event::Text(text), _) => text.len() as u64,
            (Event::CData(text), _) => text.len() as u64,
            // A paragraph, a tab or an escaped character.
            (Event::Start(_) | Event::GeneralRef(_), _) => 1,
            _ => 0,
        };
        size = size.saturating_add(copies.unwrap_or(0).saturating_mul(bytes_in_each));
        if height.saturating_mul(width).saturating_add(earlier_sheets) > MOST_CELLS as u64 {
            return Err(SheetError::TooManyCells.into());
        }
        Limit::CardSet.check(size)?;
    }
}
