//! One sheet of a workbook, and what the XLSX and ODS readers share in making it.

use calamine::{Data, ExcelDateTime};

use super::cell::{UNCALCULATED, is_failed_formula};
use super::grid::Grid;
use super::merge::Merge;
use crate::formats::error::FormatError;
use crate::formats::error::sheet::SheetError;

pub(super) struct Sheet {
    pub tab: calamine::Sheet,
    pub grid: Grid,
    pub merges: Vec<Merge>,
}

/// The reader's own words tell a user nothing, so they are dropped.
pub(super) fn broken<E>(_: E) -> FormatError {
    SheetError::Workbook.into()
}

/// What the spreadsheet makes of a number, by its cell's format.
pub(super) struct Shown {
    pub text: String,
    pub is_percentage: bool,
}

impl Grid {
    pub(super) fn push_number(
        &mut self,
        row: usize,
        column: usize,
        number: f64,
        shown: &Shown,
    ) -> Result<(), SheetError> {
        // 100% is kept as 1, and is no count or value of 1.
        let plain = if shown.is_percentage { number_text(number * 100.0) + "%" } else { number_text(number) };
        self.push(row, column, &plain)?;
        self.show_last_as(shown.text.trim());
        Ok(())
    }
}

/// A spreadsheet shows 15 digits at most, which hides what a formula makes of 1.1 + 2.2 or 0.3 - 0.1 - 0.2.
fn number_text(number: f64) -> String {
    let is_whole = (number - number.round()).abs() < 1e-9;
    let rounded =
        if is_whole { number.round() + 0.0 } else { format!("{number:.14e}").parse().unwrap_or(number) };
    rounded.to_string()
}

pub(super) fn text_of(cell: &Data) -> String {
    match cell {
        Data::Float(number) => number_text(*number),
        // As its serial number, a date could pass for a count.
        Data::DateTime(moment) => moment_text(moment),
        Data::DateTimeIso(moment) => moment.trim_end_matches("T00:00:00").replacen('T', " ", 1),
        Data::DurationIso(span) => seconds_in(span).map_or_else(|| span.clone(), clock),
        // The workbook says that it is an error, though in words that are not known for one.
        Data::Error(error) if !is_failed_formula(&error.to_string()) => UNCALCULATED.to_owned(),
        other => other.to_string(),
    }
}

/// Excel counts days, so a time alone is part of day 0, and a duration runs on into 1900.
fn moment_text(moment: &ExcelDateTime) -> String {
    const DAY: f64 = 24.0 * 60.0 * 60.0;
    if moment.is_duration() || moment.as_f64() < 1.0 {
        return clock(moment.as_f64() * DAY);
    }
    let (year, month, day, ..) = moment.to_ymd_hms_milli();
    let (date, time) = (format!("{year}-{month:02}-{day:02}"), (moment.as_f64().fract() * DAY).round());
    if time % DAY == 0.0 { date } else { format!("{date} {}", clock(time)) }
}

/// Of a time as ODS writes it: `PT12H30M00S`.
fn seconds_in(span: &str) -> Option<f64> {
    let (sign, span) = span.strip_prefix('-').map_or((1.0, span), |span| (-1.0, span));
    let (hours, rest) = span.strip_prefix("PT")?.split_once('H')?;
    let (minutes, seconds) = rest.strip_suffix('S')?.split_once('M')?;
    let [hours, minutes, seconds] = [hours, minutes, seconds].map(|part| part.parse::<f64>().ok());
    Some(sign * ((hours? * 60.0 + minutes?) * 60.0 + seconds?))
}

/// `12:30`, or `12:30:15`.
fn clock(seconds: f64) -> String {
    let (sign, whole) = (if seconds < 0.0 { "-" } else { "" }, seconds.abs().round() as u64);
    let short = format!("{sign}{}:{:02}", whole / 3600, whole / 60 % 60);
    if whole % 60 == 0 { short } else { format!("{short}:{:02}", whole % 60) }
}
