//! A count or a daring in one cell.

use super::error::Fault;
use crate::formats::sheet::whole_number;
use crate::twenty_one::{Arena, Strategy};

const THOUSANDS_MARKS: [char; 4] = [',', '.', '\'', '’'];

/// A count has no fraction, so `1,234` and `1.234` both have a mark for thousands.
pub fn count(cell: &str) -> Result<u64, Fault> {
    let cell = cell.trim_start_matches('\'');
    let is_grouped_by = |mark: &char| {
        let mut groups = cell.split(*mark);
        groups.next().is_some_and(|head| head.len() <= 3 && !head.starts_with('0'))
            && cell.contains(*mark)
            && groups.all(|group| group.len() == 3)
    };
    let plain = match THOUSANDS_MARKS.into_iter().find(is_grouped_by) {
        Some(mark) => cell.replace(mark, ""),
        None => without_zero_cents(cell),
    };
    let number = whole_number(&plain).ok().and_then(|number| u64::try_from(number).ok());
    let fault = if cell.is_empty() { Fault::Empty } else { Fault::NotACount };
    number.filter(|number| number <= Arena::GAMES.end()).ok_or(fault)
}

/// `1,234.00` as `1234`.
fn without_zero_cents(cell: &str) -> String {
    let whole = cell.strip_suffix(".00").or(cell.strip_suffix(",00"));
    whole.and_then(|whole| count(whole).ok()).map_or_else(|| cell.to_owned(), |whole| whole.to_string())
}

/// Whether it could as well be a count that was printed with three decimals.
pub fn has_three_zeros(cell: &str) -> bool {
    cell.strip_suffix("000")
        .and_then(|head| head.strip_suffix(['.', ',']))
        .is_some_and(|head| head.len() <= 3)
}

pub fn decimal(cell: &str) -> Option<f64> {
    cell.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// A spreadsheet keeps 60% as 0.6, and some programs print it so.
pub fn is_a_fraction(cell: &str) -> bool {
    decimal(cell).is_some_and(|number| 0.0 < number && number < 1.0)
}

/// `in_fractions` says whether the column's 1 is 100%.
pub fn strategy(cell: &str, in_fractions: bool) -> Result<Strategy, Fault> {
    let cell = cell.trim_start_matches('\'');
    if cell.is_empty() {
        return Err(Fault::Empty);
    }
    let Some(number) = decimal(cell.trim_end_matches('%')) else {
        return cell.replace(char::is_whitespace, " ").replace(" %", "%").parse().map_err(Fault::Strategy);
    };
    let percent = if in_fractions && number <= 1.0 && !cell.ends_with('%') { number * 100.0 } else { number };
    Strategy::new(whole_percent(percent).ok_or(Fault::NotADaring)?).map_err(Fault::Strategy)
}

pub fn whole_percent(percent: f64) -> Option<u64> {
    (percent >= 0.0 && (percent - percent.round()).abs() <= 1e-4).then(|| percent.round() as u64)
}

/// Of a folded word.
pub fn is_mean_label(word: &str) -> bool {
    ["average", "mean", "avg", "atlag", "atlagos", "atlagosan"].contains(&word.trim_end_matches(':'))
}

/// Whether it is a part of a strategy like `14=70` or `17-20=0`.
pub fn is_an_exception(cell: &str) -> bool {
    let is_totals = |totals: &str| {
        totals.starts_with(|c: char| c.is_ascii_digit())
            && totals.chars().all(|c| c.is_ascii_digit() || "-– ".contains(c))
    };
    cell.split_once('=').is_some_and(|(totals, _)| is_totals(totals))
}
