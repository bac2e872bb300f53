//! What a saved set remembers of its sheet.

use std::sync::Arc;

use super::files::card_set::{SheetFile, SheetsFile};
use super::mirror::mirror;
use crate::document::{CellDigest, Choices, Field, LastRead, Positions, Role, SheetSource, Sheets};

mirror!(SheetsFile of Sheets { FirstWithCards, AllWithCards, Named(names) });

fn hex(digests: impl Iterator<Item = u64>) -> String {
    digests.map(|digest| format!("{digest:x}")).collect::<Vec<_>>().join(" ")
}

/// A digest that is lost costs only a needless question.
fn unhex(text: &str) -> impl Iterator<Item = u64> {
    text.split(' ').filter_map(|digest| u64::from_str_radix(digest, 16).ok())
}

impl From<&SheetSource> for SheetFile {
    fn from(source: &SheetSource) -> Self {
        let (choices, LastRead { rows, whole_cards }) = (source.choices.clone(), &*source.last_read);
        let cells = |cells: &[CellDigest]| {
            hex(cells.iter().map(|cell| u64::from(cell.column) << 32 | u64::from(cell.text)))
        };
        let role = |(role, heading): (Role, String)| (role.map_or("detail", Field::word).to_owned(), heading);
        Self {
            path: source.path.clone(),
            sheets: choices.sheets.into(),
            header_row: choices.header_row,
            roles: choices.columns.into_iter().map(role).collect(),
            columns: choices.positions.map(|positions| (positions.header, positions.columns)),
            encoding: choices.encoding,
            count_once: choices.count_once,
            hands_as_places: choices.hands_as_places,
            keeps_bare_rows: choices.keeps_bare_rows,
            fingerprint: source.fingerprint,
            digests: hex(whole_cards.iter().copied().map(u64::from)),
            cells: rows.iter().map(|(name, row)| (name.clone(), cells(row))).collect(),
        }
    }
}

impl From<SheetFile> for SheetSource {
    fn from(file: SheetFile) -> Self {
        let choices = Choices {
            sheets: file.sheets.into(),
            header_row: file.header_row,
            columns: file
                .roles
                .into_iter()
                .map(|(word, heading)| (Field::from_word(&word), heading))
                .collect(),
            positions: file.columns.map(|(header, columns)| Positions { header, columns }),
            encoding: file.encoding,
            count_once: file.count_once,
            hands_as_places: file.hands_as_places,
            keeps_bare_rows: file.keeps_bare_rows,
        };
        let cell = |digest: u64| CellDigest { column: (digest >> 32) as u32, text: digest as u32 };
        let last_read = Arc::new(LastRead {
            rows: file
                .cells
                .into_iter()
                .map(|(name, cells)| (name, unhex(&cells).map(cell).collect()))
                .collect(),
            whole_cards: unhex(&file.digests).map(|digest| digest as u32).collect(),
        });
        Self { path: file.path, choices, fingerprint: file.fingerprint, last_read }
    }
}
