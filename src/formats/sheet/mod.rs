//! Card sets as spreadsheets save them: CSV, TSV, XLSX, ODS, or pasted rows.
//!
//! A source becomes a [`Grid`] of cells, a [`Layout`] says which column is which, and the two make
//! an [`Import`]. The window can change the layout in between.

mod cell;
mod delimited;
mod export;
mod grid;
mod import;
mod layout;
mod merge;
mod ods;
mod read;
mod tab;
#[cfg(test)]
mod tests;
mod workbook;
#[cfg(test)]
pub(crate) mod workbook_tests;
mod xlsx;

pub use super::error::sheet::SheetNote;
pub use super::field::Field;
pub use cell::requirement_text;
pub use export::{Dialect, write};
pub(super) use export::{as_text, write_rows};
pub use grid::Grid;
pub use import::Import;
pub use layout::Layout;
pub(super) use workbook::is_workbook;

pub use super::place::column_letters;
