//! Card sets as spreadsheets save them: CSV, TSV, XLSX, ODS, or pasted rows.
//!
//! A source becomes a [`Grid`] of cells, a [`Layout`] says which column is which, and the two make
//! an [`Import`]. The window can change the layout in between.

mod cell;
mod delimited;
#[cfg(test)]
mod design_tests;
mod export;
mod foreign;
mod grid;
mod import;
mod layout;
mod merge;
mod notes;
mod ods;
mod read;
mod row;
#[cfg(test)]
mod rule_tests;
mod spelling;
mod tab;
#[cfg(test)]
mod tests;
mod workbook;
#[cfg(test)]
pub(crate) mod workbook_tests;
mod xlsx;

pub use super::error::sheet::SheetNote;
pub use super::field::Field;
pub(super) use cell::as_text;
pub(super) use export::write_rows;
pub use export::{Dialect, Speller, write};
pub use grid::Grid;
pub use import::Import;
pub use layout::Layout;
pub(super) use workbook::is_workbook;

pub use super::place::column_letters;
