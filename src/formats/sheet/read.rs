//! From bytes of any kind of sheet to its cells.

use super::grid::Grid;
use super::layout::Layout;
use super::{delimited, workbook};
use crate::formats::error::FormatError;
use crate::formats::error::sheet::SheetError;
use crate::formats::limit::Limit;
use crate::formats::text;

impl Grid {
    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        Limit::CardSet.check(bytes.len() as u64)?;
        if workbook::is_workbook(bytes) {
            workbook::read(bytes)
        } else {
            Ok(Self::from_text(&text::decode(bytes)?)?)
        }
    }

    pub fn from_text(text: &str) -> Result<Self, SheetError> {
        delimited::read(text)
    }

    /// Whether the start of a text has the header of a card sheet.
    pub fn has_header(text: &str) -> bool {
        Layout::by_header(&delimited::sample(text).1).is_complete()
    }
}
