//! `+2 if not armour`, `-1 per Dragon`.

use super::condition;
use super::names::{IN_A_CONDITION, Names};
use super::words::{after, cuts};
use crate::abilities::{CriterionSpec, Extra};
use crate::formats::error::sheet::Problem;
use crate::formats::sheet::cell;

const IF: [&str; 2] = ["if", "ha"];
const PER: [&str; 3] = ["per", "for each", "for every"];

/// The entries of a cell. Hungarian puts a comma before "ha", which ends no entry.
pub fn entries(cell: &str) -> Vec<String> {
    let mut entries: Vec<String> = Vec::new();
    for entry in cell::entries(cell) {
        match entries.last_mut() {
            Some(last) if after(entry, &IF).is_some() && cell::whole_number(last).is_ok() => {
                last.extend([" ", entry]);
            }
            _ => entries.push(entry.to_owned()),
        }
    }
    entries
}

/// The number, what it depends on, and whether it counts for each card.
fn split(entry: &str) -> Option<(&str, &str, bool)> {
    let once = cuts(entry, &IF).next().map(|(number, rest)| (number, rest, false));
    let each = cuts(entry, &PER).next().map(|(number, rest)| (number, rest, true));
    once.into_iter().chain(each).min_by_key(|(number, ..)| number.len())
}

pub fn read(entry: &str, names: &Names) -> Result<Extra<CriterionSpec>, Problem> {
    let (number, rest, for_each) = split(entry).ok_or(Problem::Extra)?;
    let (value, condition) = (cell::value(number)?, condition::read(rest, names)?);
    if for_each {
        condition.as_plain().map(|counted| Extra::Per(value, counted.clone())).ok_or(Problem::PerTerm)
    } else {
        Ok(Extra::If(value, condition))
    }
}

pub fn write(extra: &Extra<CriterionSpec>, names: &Names) -> String {
    match extra {
        Extra::If(value, condition) => format!("{value:+} {} {}", IF[0], condition::write(condition, names)),
        Extra::Per(value, counted) => {
            format!("{value:+} {} {}", PER[0], names.write(counted, IN_A_CONDITION))
        }
    }
}

/// Whether an entry is a bonus, or a slip away from one: `+2 pre Dragon`, but not `1 per box`.
pub fn is_meant(entry: &str, names: &Names) -> bool {
    let entry = entry.trim_start_matches('\'');
    let is_signed = entry.starts_with('+') || entry.starts_with(cell::MINUS_SIGNS);
    if let Some((_, rest, _)) = split(entry) {
        return is_signed || condition::is_meant(rest, names);
    }
    // The number, the keyword or the space between them is amiss, and a name follows.
    let begins_well = is_signed || entry.starts_with(|c: char| c.is_ascii_digit());
    let tails = entry.match_indices(' ').take(3).map(|(at, _)| entry[at..].trim());
    let mut tails = tails.filter(|_| begins_well).chain(after(entry, &IF)).chain(after(entry, &PER));
    tails.any(|tail| names.known(tail, IN_A_CONDITION).is_some())
}
