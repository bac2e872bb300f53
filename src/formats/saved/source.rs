//! What a saved set remembers of its sheet.

use super::mirror::mirror;
use super::v2::card_set::{SheetFile, SheetsFile};
use crate::document::{Choices, Field, Positions, Role, SheetSource, Sheets};

mirror!(SheetsFile of Sheets { FirstWithCards, AllWithCards, Named(names) });

impl From<&SheetSource> for SheetFile {
    fn from(source: &SheetSource) -> Self {
        let choices = source.choices.clone();
        let role = |(role, heading): (Role, String)| (role.map_or("detail", Field::word).to_owned(), heading);
        Self {
            path: source.path.clone(),
            sheets: choices.sheets.into(),
            header_row: choices.header_row,
            roles: choices.columns.into_iter().map(role).collect(),
            columns: choices.positions.map(|own| (own.header, own.columns)),
            encoding: choices.encoding,
            count_once: choices.count_once,
            hands_as_places: choices.hands_as_places,
            keeps_bare_rows: choices.keeps_bare_rows,
            fingerprint: source.fingerprint,
            digests: source.digests.iter().map(|own| format!("{own:x}")).collect::<Vec<_>>().join(" "),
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
        // A digest that is lost costs only a needless warning.
        let digests = file.digests.split(' ').filter_map(|own| u32::from_str_radix(own, 16).ok()).collect();
        Self { path: file.path, choices, fingerprint: file.fingerprint, digests }
    }
}
