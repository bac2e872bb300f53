//! XLSX and ODS files. Both are zipped, so their size is measured before anything is built from them.

use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, Xlsx};
use quick_xml::events::{BytesStart, Event};

use super::grid::MOST_CELLS;
use super::{Grid, Layout, SheetError};
use crate::formats::{FormatError, Limit};
use crate::messages::excerpt;

/// The part of an ODS file that holds its cells. XLSX has none of this name.
const ODS_CONTENT: &str = "content.xml";

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

fn broken(error: impl std::fmt::Display) -> FormatError {
    SheetError::Workbook(excerpt(&error.to_string())).into()
}

/// The first sheet with a whole header, or else the one that comes nearest to having one.
pub(super) fn read(bytes: &[u8]) -> Result<Grid, FormatError> {
    let sheets = match ods_content(bytes)? {
        Some(content) => check_repeats(&content).and_then(|()| read_ods(bytes))?,
        None => read_xlsx(bytes)?,
    };
    let several = sheets.len() > 1;
    let best = sheets.into_iter().rev().max_by_key(|(_, grid)| match Layout::detect(grid) {
        layout if layout.is_complete() => {
            (usize::MAX, usize::from(grid.rows.len() > layout.header.unwrap_or(0) + 1))
        }
        layout => (layout.known_columns(), grid.rows.len()),
    });
    let (name, mut grid) = best.unwrap_or_default();
    grid.sheet = several.then(|| excerpt(&name));
    Ok(grid)
}

/// Unpacks everything, since the sizes that a zip file states need not be true.
fn ods_content(bytes: &[u8]) -> Result<Option<Vec<u8>>, FormatError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
    let content_place = archive.index_for_name(ODS_CONTENT);
    let (mut unpacked, mut content) = (0, Vec::new());
    for place in 0..archive.len() {
        let mut part =
            archive.by_index(place).map_err(broken)?.take(Limit::CardSet.bytes() as u64 + 1 - unpacked);
        let sink: &mut dyn io::Write =
            if Some(place) == content_place { &mut content } else { &mut io::sink() };
        unpacked += io::copy(&mut part, sink).map_err(broken)?;
        Limit::CardSet.check(unpacked)?;
    }
    Ok(content_place.map(|_| content))
}

fn text_of(cell: &Data) -> String {
    match cell {
        // What a formula makes of 0.1 + 0.9 shows as 1 in the spreadsheet too.
        Data::Float(number) if (number - number.round()).abs() < 1e-9 => (number.round() + 0.0).to_string(),
        // As its serial number, a date could pass for a count.
        Data::DateTime(moment) => {
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        other => other.to_string(),
    }
}

/// Cell by cell: a whole range would make room for everything up to the farthest stray cell.
fn read_xlsx(bytes: &[u8]) -> Result<Vec<(String, Grid)>, FormatError> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(broken)?;
    let (mut sheets, mut size) = (Vec::new(), 0);
    for name in book.sheet_names() {
        let mut reader = match book.worksheet_cells_reader(&name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => continue,
            other => other.map_err(broken)?,
        };
        let mut cells = Vec::new();
        while let Some(cell) = reader.next_cell().map_err(broken)? {
            let text = text_of(&cell.get_value().clone().into());
            // One shared string can stand in any number of cells.
            size += text.len() as u64 + 1;
            Limit::CardSet.check(size)?;
            cells.extend((!text.is_empty()).then(|| (cell.get_position(), text)));
        }
        cells.sort_by_key(|(position, _)| *position);
        let mut grid = Grid::default();
        cells
            .iter()
            .try_for_each(|((row, column), text)| grid.push(*row as usize + 1, *column as usize, text))?;
        sheets.push((name, grid));
    }
    Ok(sheets)
}

fn read_ods(bytes: &[u8]) -> Result<Vec<(String, Grid)>, FormatError> {
    let mut book = Ods::new(Cursor::new(bytes)).map_err(broken)?;
    let names = book.sheet_names();
    let sheet = |name: String| {
        let range = book.worksheet_range(&name).map_err(broken)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut grid = Grid::default();
        for (row, column, cell) in range.used_cells() {
            grid.push(top as usize + row + 1, left as usize + column, &text_of(cell))?;
        }
        Ok((name, grid))
    };
    names.into_iter().map(sheet).collect()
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

/// ODS can say "this cell, a million times", which `calamine` would write out in full.
fn check_repeats(content: &[u8]) -> Result<(), FormatError> {
    let mut reader = quick_xml::Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let (mut size, mut earlier_sheets) = (0_u64, 0);
    let (mut rows, mut columns, mut row_copies) = (0_u64, 0_u64, 1);
    let (mut height, mut width) = (0_u64, 0_u64);
    // Inside a cell: how many copies will be made of whatever is in it.
    let mut copies = None;
    loop {
        let bytes_in_each = match (reader.read_event().map_err(broken)?, copies) {
            (Event::Eof, None) => return Ok(()),
            (Event::Eof, Some(_)) => return Err(broken(io::Error::from(io::ErrorKind::UnexpectedEof))),
            (Event::Start(tag), None) if tag.name().0 == "table:table-row" => {
                row_copies = repeats(&tag, "table:number-rows-repeated")?;
                (rows, columns) = (rows + row_copies, 0);
                0
            }
            (Event::Start(tag), None) if is_cell(tag.name().0) => {
                let (across, filled) = (repeats(&tag, "table:number-columns-repeated")?, has_content(&tag)?);
                columns += across;
                if filled {
                    (height, width) = (rows, width.max(columns));
                }
                copies = Some(if filled { across * row_copies } else { 0 });
                tag.len() as u64 / 4
            }
            (Event::End(tag), None) if tag.name().0 == "table:table" => {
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
