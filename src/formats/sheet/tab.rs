//! One sheet of a workbook, and what the XLSX and ODS readers share in making it.

use calamine::Data;

use super::grid::Grid;
use super::merge::Merge;
use crate::formats::error::FormatError;
use crate::formats::error::sheet::SheetError;
use crate::messages::excerpt;

pub(super) struct Sheet {
    pub tab: calamine::Sheet,
    pub grid: Grid,
    pub merges: Vec<Merge>,
}

pub(super) fn broken(error: impl std::fmt::Display) -> FormatError {
    SheetError::Workbook(excerpt(&error.to_string())).into()
}

pub(super) fn text_of(cell: &Data) -> String {
    match cell {
        // What a formula makes of 0.1 + 0.9 shows as 1 in the spreadsheet too.
        Data::Float(number) if (number - number.round()).abs() < 1e-9 => (number.round() + 0.0).to_string(),
        // As its serial number, a date could pass for a count.
        Data::DateTime(moment) => {
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        other => other.to_string(),
    }
}
