//! Card sets as spreadsheets save them: CSV, TSV, XLSX, ODS, or pasted rows.
//!
//! A source becomes a [`Grid`] of cells, a [`Layout`] says which column is which, and the two make
//! an [`Import`]. The window can change the layout in between.

mod cell;
mod delimited;
mod export;
mod fault;
mod grid;
mod import;
mod layout;
mod ods;
#[cfg(test)]
mod tests;
mod workbook;
#[cfg(test)]
pub(crate) mod workbook_tests;

pub use cell::requirement_text;
pub use export::{Dialect, write};
pub(super) use export::{as_text, write_rows};
pub use fault::{SheetError, SheetNote};
pub use grid::{Grid, column_letters};
pub use import::Import;
pub use layout::{Field, Layout};
pub(super) use workbook::is_workbook;
