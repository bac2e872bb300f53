//! Card sets as spreadsheets save them: CSV, TSV, XLSX, ODS, or pasted rows.
//!
//! Bytes become a [`Book`] of cells. With what the user has chosen, that makes an [`Import`]: each sheet's
//! layout is detected, each row is read as a card, and rows that share a name are put together.

mod book;
mod card;
mod card_sheets;
mod cell;
mod delimited;
mod detect;
mod duplicate_names;
mod export;
mod faults;
mod grid;
mod hands;
mod header_row;
mod headers;
mod headings;
mod hidden_rows;
mod import;
mod layout;
#[cfg(test)]
mod layout_tests;
mod merge;
mod non_rule_columns;
mod notes;
mod ods;
mod row;
#[cfg(test)]
mod rule_tests;
mod sample;
mod slot_words;
mod slots;
mod spelling;
mod tab;
#[cfg(test)]
mod tests;
mod workbook;
#[cfg(test)]
pub(crate) mod workbook_tests;
mod xlsx;

pub use book::Book;
pub use cell::as_text;
pub use cell::unescape;
pub(super) use cell::{from_text, is_number, is_sum_label, whole_number};
pub(super) use delimited::{Outline, SEPARATORS, outline, split_at};
pub use export::{Dialect, Speller, write, write_rows};
pub(super) use grid::Grid;
pub use import::{ColumnRead, Import};
pub use workbook::is_workbook;

pub use super::error::sheet_note::{Remedy, SheetNote};
