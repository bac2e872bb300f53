//! ODS workbooks, which can say far more than their size suggests.

use std::collections::HashMap;
use std::io::{self, Cursor, Read};
use std::ops::Range;
use std::sync::Arc;

use calamine::{Data, Ods, Reader};
use quick_xml::events::{BytesStart, Event};

use super::grid::Grid;
use super::merge::Merge;
use super::tab::{Sheet, Shown, broken, text_of};
use crate::formats::error::FormatError;
use crate::formats::error::sheet::SheetError;
use crate::formats::limit::{Limit, MOST_CELLS};

/// What `calamine` does not report of a sheet.
#[derive(Default)]
struct SheetScan {
    merges: Vec<Merge>,
    /// Row by row, and from left to right.
    numbers: Vec<NumberCell>,
    hidden_rows: Vec<usize>,
    /// Each with its row, by the name of its part.
    pictures: Vec<(usize, String)>,
}

/// A number's cell, or several that are alike, with the text that the spreadsheet saved beside the number.
struct NumberCell {
    last_row: usize,
    columns: Range<usize>,
    shown: Shown,
    /// Within a comment on the cell, whose paragraphs are not the cell's.
    is_in_comment: bool,
}

impl NumberCell {
    fn add(&mut self, event: &Event) {
        match event {
            Event::Start(tag) if tag.name().0 == "office:annotation" => self.is_in_comment = true,
            Event::End(tag) if tag.name().0 == "office:annotation" => self.is_in_comment = false,
            _ if self.is_in_comment => {}
            Event::Start(tag) if tag.name().0 == "text:s" => self.shown.text.push(' '),
            Event::Text(text) => self.shown.text += &text.xml10_content(),
            Event::GeneralRef(name) => {
                self.shown.text +=
                    &quick_xml::escape::unescape(&format!("&{};", name.xml10_content())).unwrap_or_default()
            }
            _ => {}
        }
    }
}

impl SheetScan {
    /// Of a cell that has a number.
    fn shown(&self, row: usize, column: usize) -> Option<&Shown> {
        let place = self.numbers.partition_point(|cell| cell.last_row < row);
        let in_row = &self.numbers[place..];
        let last_row = in_row.first()?.last_row;
        let place = in_row.partition_point(|cell| cell.last_row == last_row && cell.columns.end <= column);
        in_row.get(place).map(|cell| &cell.shown).filter(|shown| !shown.text.trim().is_empty())
    }
}

pub(super) fn read(bytes: &[u8], content: &[u8]) -> Result<Vec<Sheet>, FormatError> {
    let surveys = survey(content)?.into_iter().chain(std::iter::repeat_with(SheetScan::default));
    let mut book = Ods::new(Cursor::new(bytes)).map_err(broken)?;
    let (tabs, mut archive) =
        (book.sheets_metadata().to_vec(), zip::ZipArchive::new(Cursor::new(bytes)).map_err(broken)?);
    let mut parts: HashMap<String, Option<Arc<[u8]>>> = HashMap::new();
    let sheet = |(tab, survey): (calamine::Sheet, SheetScan)| {
        let range = book.worksheet_range(&tab.name).map_err(broken)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut grid = Grid::default();
        for (row, column, cell) in range.used_cells() {
            let (row, column) = (top as usize + row + 1, left as usize + column);
            match cell {
                Data::Float(number) if let Some(shown) = survey.shown(row, column) => {
                    grid.push_number(row, column, *number, shown)?
                }
                _ => grid.push(row, column, &text_of(cell))?,
            }
        }
        for (row, name) in survey.pictures.into_iter().rev() {
            let part = parts.entry(name).or_insert_with_key(|name| {
                let mut bytes = Vec::new();
                archive.by_name(name).ok()?.read_to_end(&mut bytes).ok().map(|_| bytes.into())
            });
            grid.pictures.extend(part.clone().map(|bytes| (row, bytes)));
        }
        grid.hidden_rows = survey.hidden_rows;
        Ok(Sheet { tab, grid, merges: survey.merges })
    };
    tabs.into_iter().zip(surveys).map(sheet).collect()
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
/// measured first. On the way it finds what `calamine` does not report.
fn survey(content: &[u8]) -> Result<Vec<SheetScan>, FormatError> {
    let (mut sheets, mut sheet) = (Vec::new(), SheetScan::default());
    let mut reader = quick_xml::Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let (mut size, mut earlier_sheets) = (0_u64, 0);
    let (mut rows, mut columns, mut row_copies) = (0_u64, 0_u64, 1);
    let (mut height, mut width) = (0_u64, 0_u64);
    // Inside a cell: how many copies will be made of whatever is in it.
    let mut copies = None;
    let mut number: Option<NumberCell> = None;
    loop {
        let event = reader.read_event().map_err(broken)?;
        if let Some(number) = &mut number {
            number.add(&event);
        }
        let bytes_in_each = match (event, copies) {
            (Event::Eof, None) => return Ok(sheets),
            (Event::Eof, Some(_)) => return Err(broken(io::Error::from(io::ErrorKind::UnexpectedEof))),
            (Event::Start(tag), None) if tag.name().0 == "table:table-row" => {
                row_copies = repeats(&tag, "table:number-rows-repeated")?;
                (rows, columns) = (rows + row_copies, 0);
                let visibility = tag.try_get_attribute("table:visibility").map_err(broken)?;
                sheet
                    .hidden_rows
                    .extend(visibility.filter(|shown| shown.value != "visible").map(|_| rows as usize));
                0
            }
            (Event::Start(tag), None) if is_cell(tag.name().0) => {
                let (across, filled) = (repeats(&tag, "table:number-columns-repeated")?, has_content(&tag)?);
                let below = repeats(&tag, "table:number-rows-spanned")? - 1;
                if filled && below > 0 {
                    sheet.merges.push(Merge {
                        column: columns as usize,
                        top: rows as usize,
                        bottom: (rows + below) as usize,
                    });
                }
                let kind = tag.try_get_attribute("office:value-type").map_err(broken)?;
                let is_percentage = kind.is_some_and(|attribute| attribute.value == "percentage");
                number = tag.try_get_attribute("office:value").map_err(broken)?.map(|_| NumberCell {
                    last_row: rows as usize,
                    columns: columns as usize..(columns + across) as usize,
                    shown: Shown { text: String::new(), is_percentage },
                    is_in_comment: false,
                });
                columns += across;
                if filled {
                    (height, width) = (rows, width.max(columns));
                }
                copies = Some(if filled { across * row_copies } else { 0 });
                tag.len() as u64 / 4
            }
            (Event::End(tag), None) if tag.name().0 == "table:table" => {
                sheets.push(std::mem::take(&mut sheet));
                (earlier_sheets, rows, height, width) = (earlier_sheets + height * width, 0, 0, 0);
                0
            }
            (Event::End(tag), Some(_)) if is_cell(tag.name().0) => {
                sheet.numbers.extend(number.take());
                copies = None;
                0
            }
            (Event::Start(tag), Some(_)) if tag.name().0 == "draw:image" => {
                let part = tag.try_get_attribute("xlink:href").map_err(broken)?;
                sheet.pictures.extend(part.map(|part| (rows as usize, part.value.into_owned())));
                1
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
