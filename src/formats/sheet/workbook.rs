//! XLSX and ODS files. Both are zipped, so their size is measured before anything is built from them.

use std::io::{self, Cursor, Read};

use calamine::SheetVisible;

use super::grid::Grid;
use super::layout::Layout;
use super::tab::{Sheet, broken};
use super::{ods, xlsx};
use crate::formats::error::FormatError;
use crate::formats::error::sheet::SheetError;
use crate::formats::limit::Limit;
use crate::messages::excerpt;

/// The part of an ODS file that holds its cells. XLSX has none of this name.
const ODS_CONTENT: &str = "content.xml";

/// How an XLS file begins, and also an XLSX file that has a password.
const OLD_EXCEL: &[u8] = b"\xd0\xcf\x11\xe0";

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(OLD_EXCEL)
}

/// The first sheet with cards, and a hidden one only if no other has any. Failing that, the one
/// that comes nearest to having a header.
pub(super) fn read(bytes: &[u8]) -> Result<Grid, FormatError> {
    if bytes.starts_with(OLD_EXCEL) {
        return Err(SheetError::OldExcel.into());
    }
    let sheets = match ods_content(bytes)? {
        Some(content) => ods::read(bytes, &content)?,
        None => xlsx::read(bytes)?,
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
