//! Places in a file, as editors and spreadsheets name them.

use crate::messages::{Language, tr};

pub(super) fn line_place(lang: Language, line: usize) -> String {
    // Ungrouped, as editors show it.
    tr!(lang, "place-line", line = line.to_string())
}

/// A, B, … Z, AA, and so on.
pub fn column_letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.to_string() } else { format!("{}{last}", column_letters(column / 26 - 1)) }
}
