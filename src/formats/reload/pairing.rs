//! Which row, as it was last read, each card comes from, even under a new name.

use std::collections::{HashMap, HashSet};

use super::cells::{NAME, PICTURE, Row, distance};
use crate::document::{CellDigest, LastRead};

/// Looking for renamed cards compares every new name with every lost one. Past this they count as new cards.
const MOST_COMPARISONS: usize = 250_000;
/// Every row has a name, a count and a target, so those alone do not make two rows alike.
const PLAIN_CELLS: usize = 3;

/// The rows as last read. Of a set from format version 2, only those are known that one side still has whole.
pub(super) fn known_rows(last: &LastRead, set: &[Row], sheet: &[Row]) -> LastRead {
    let mut rows = last.rows.clone();
    let pictures: HashSet<_> = sheet.iter().map(|row| (&row.key, row.text(&PICTURE))).collect();
    for row in sheet.iter().chain(set).filter(|row| last.whole_cards.contains(&row.whole_digest())) {
        // A picture that the sheet does not name may have been chosen in the form.
        let is_named = pictures.contains(&(&row.key, row.text(&PICTURE)));
        let cells = row.digests.iter().filter(|cell| is_named || cell.column != PICTURE.digest());
        rows.insert(row.key.clone(), cells.copied().collect());
    }
    LastRead { rows, ..LastRead::default() }
}

/// For each of `rows`, the key of the row in `last` that it comes from.
pub(super) fn origins<'a>(last: &'a LastRead, rows: &[Row]) -> Vec<Option<&'a String>> {
    let mut lost: HashMap<&String, &Vec<CellDigest>> = last.rows.iter().collect();
    let mut origins: Vec<_> =
        rows.iter().map(|row| lost.remove_entry(&row.key).map(|(key, _)| key)).collect();
    if lost.len() * origins.iter().filter(|origin| origin.is_none()).count() > MOST_COMPARISONS {
        return origins;
    }
    // The name is one cell that differs. Only then may a second differ too.
    for differing in [1, 2] {
        for (row, origin) in rows.iter().zip(&mut origins).filter(|(_, origin)| origin.is_none()) {
            let is_telling =
                row.digests.len() >= PLAIN_CELLS + 2 * differing - 1 && row.digest(&NAME).is_some();
            let mut alike = lost.iter().filter(|(_, cells)| distance(cells, &row.digests) == differing);
            if let (true, Some((&key, _)), None) = (is_telling, alike.next(), alike.next()) {
                lost.remove(key);
                *origin = Some(key);
            }
        }
    }
    origins
}
