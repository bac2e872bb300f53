//! XLSX and ODS files. Both are zipped, so their size is measured before anything is built from them.

use std::io::{self, Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetVisible, Xlsx};

use super::cell::UNCALCULATED;
use super::grid::Merge;
use super::{Grid, Layout, SheetError, ods};
use crate::formats::{FormatError, Limit};
use crate::messages::excerpt;

/// The part of an ODS file that holds its cells. XLSX has none of this name.
const ODS_CONTENT: &str = "content.xml";

/// How an XLS file begins, and also an XLSX file that has a password.
const OLD_EXCEL: &[u8] = b"\xd0\xcf\x11\xe0";

pub(super) struct Sheet {
    pub tab: calamine::Sheet,
    pub grid: Grid,
    pub merges: Vec<Merge>,
}

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(OLD_EXCEL)
}

pub(super) fn broken(error: impl std::fmt::Display) -> FormatError {
    SheetError::Workbook(excerpt(&error.to_string())).into()
}

/// The first sheet with cards, and a hidden one only if no other has any. Failing that, the one
/// that comes nearest to having a header.
pub(super) fn read(bytes: &[u8]) -> Result<Grid, FormatError> {
    if bytes.starts_with(OLD_EXCEL) {
        return Err(SheetError::OldExcel.into());
    }
    let sheets = match ods_content(bytes)? {
        Some(content) => ods::read(bytes, &content)?,
        None => read_xlsx(bytes)?,
    };
    let several = sheets.len() > 1;
    let mut sheets: Vec<_> = sheets.into_iter().map(|sheet| (Layout::detect(&sheet.grid), sheet)).collect();
    let has_cards = |layout: &Layout, sheet: &Sheet| {
        layout.is_complete() && sheet.grid.rows.len() > layout.header.unwrap_or(0) + 1
    };
    sheets.sort_by_key(|(layout, sheet)| {
        std::cmp::Reverse(if has_cards(layout, sheet) {
            (usize::MAX, usize::from(sheet.tab.visible == SheetVisible::Visible))
        } else {
            (layout.known_columns(), sheet.grid.rows.len())
        })
    });
    let mut sheets = sheets.into_iter();
    let Some((layout, Sheet { tab, mut grid, merges })) = sheets.next() else { return Ok(Grid::default()) };
    grid.fill_merged(&merges, &layout)?;
    grid.sheet = several.then(|| excerpt(&tab.name));
    grid.other_sheets = sheets
        .filter(|(layout, sheet)| has_cards(layout, sheet))
        .map(|(_, sheet)| excerpt(&sheet.tab.name))
        .collect();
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

pub(super) fn text_of(cell: &Data) -> String {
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
fn read_xlsx(bytes: &[u8]) -> Result<Vec<Sheet>, FormatError> {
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
            cells.extend((!text.is_empty()).then_some((cell.pos, text)));
        }
        cells.sort_by_key(|(position, _)| *position);
        let mut grid = Grid::default();
        cells
            .iter()
            .try_for_each(|((row, column), text)| grid.push(*row as usize + 1, *column as usize, text))?;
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
