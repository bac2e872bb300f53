//! XLSX and ODS files. Both are zipped, so their size is measured before anything is built from them.

use std::io::{self, Cursor, Read};

use calamine::SheetVisible;

use super::grid::Grid;
use super::tab::{Sheet, broken};
use super::{ods, xlsx};
use crate::formats::error::FormatError;
use crate::formats::error::sheet::SheetError;
use crate::formats::limit::Limit;

/// The part of an ODS file that holds its cells. XLSX has none of this name.
const ODS_CONTENT: &str = "content.xml";

/// How an XLS file begins, and also an XLSX file that has a password.
const OLD_EXCEL: &[u8] = b"\xd0\xcf\x11\xe0";

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(OLD_EXCEL)
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Grid>, FormatError> {
    if bytes.starts_with(OLD_EXCEL) {
        let locked: Vec<u8> = "EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes).collect();
        return Err(if has(bytes, &locked) { SheetError::Password } else { SheetError::OldExcel }.into());
    }
    let sheets = match ods_content(bytes)? {
        Some(content) => ods::read(bytes, &content)?,
        None => xlsx::read(bytes)?,
    };
    let grid = |Sheet { tab, mut grid, merges }| {
        grid.fill_merged(&merges)?;
        (grid.name, grid.is_hidden) = (Some(tab.name), tab.visible != SheetVisible::Visible);
        Ok(grid)
    };
    sheets.into_iter().map(grid).collect()
}

fn has(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

/// Unpacks everything, since the sizes that a zip file states need not be true.
fn ods_content(bytes: &[u8]) -> Result<Option<Vec<u8>>, FormatError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
    // LibreOffice locks the whole file as one part, or else each part by itself.
    let mut manifest = Vec::new();
    if let Ok(part) = archive.by_name("META-INF/manifest.xml") {
        part.take(Limit::CardSet.bytes() as u64).read_to_end(&mut manifest).map_err(broken)?;
    }
    if has(&manifest, b"encryption-data") {
        return Err(SheetError::Password.into());
    } else if archive.index_for_name("xl/workbook.bin").is_some() {
        return Err(SheetError::Xlsb.into());
    }
    let content_place = archive.index_for_name(ODS_CONTENT);
    let (mut unpacked, mut content) = ([0; 2], Vec::new());
    for place in 0..archive.len() {
        let part = archive.by_index(place).map_err(broken)?;
        let is_a_picture =
            part.name().is_ok_and(|name| name.starts_with("xl/media/") || name.starts_with("Pictures/"));
        let (limit, unpacked) = if is_a_picture {
            (Limit::WithPictures, &mut unpacked[0])
        } else {
            (Limit::CardSet, &mut unpacked[1])
        };
        let sink: &mut dyn io::Write =
            if Some(place) == content_place { &mut content } else { &mut io::sink() };
        *unpacked += io::copy(&mut part.take(limit.bytes() as u64 + 1 - *unpacked), sink).map_err(broken)?;
        limit.check(*unpacked).map_err(|_| SheetError::UnpacksTooLarge(limit))?;
    }
    Ok(content_place.map(|_| content))
}
