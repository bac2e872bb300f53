//! `helmet`, `helmet=2`, `hands (1/2)`, `hands (2/2)=6`.

use crate::abilities::{Given, Places};
use crate::formats::error::sheet::Problem;
use crate::formats::sheet::cell::{
    self, MINUS_SIGNS, SPACES, split_at_mark, split_at_sign, unescape, whole_number,
};

pub struct Entry {
    pub name: String,
    pub value: Option<i32>,
    pub places: Option<Places>,
}

/// The name and the places of `hands (1/2)`.
fn split_places(text: &str) -> Option<(&str, Places)> {
    let open = text.trim_end().strip_suffix(')')?;
    let (at, _) = cell::marks(open).filter(|&(_, c)| c == '(').last()?;
    let number = |text: &str| {
        let digits = text.trim();
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| digits.parse().unwrap_or(u8::MAX))
    };
    let (name, (takes, of)) = (open[..at].trim_end(), open[at + 1..].split_once('/')?);
    Some((name, Places { takes: number(takes)?, of: number(of)? })).filter(|_| !name.is_empty())
}

fn without_places(text: &str) -> (&str, Option<Places>) {
    split_places(text).map_or((text, None), |(name, places)| (name, Some(places)))
}

/// The name and the number of `helmet: 2`, `helmet (2)`, `helmet+2` or `+2 helmet`.
fn split_loosely(entry: &str) -> Option<(&str, &str)> {
    let forms = [
        split_at_mark(entry, ":"),
        entry.strip_suffix(')').and_then(|open| split_at_mark(open, "(")),
        split_at_mark(entry, "+"),
        entry
            .split_once(SPACES)
            .map(|(number, name)| (name, number))
            .filter(|_| entry.starts_with('+') || entry.starts_with(MINUS_SIGNS)),
    ];
    forms.into_iter().flatten().find(|(name, number)| !name.trim().is_empty() && whole_number(number).is_ok())
}

/// The value may stand before or after the places. Its looser forms could be names, as `Ring (2)` is,
/// so they count only in a row that gives no other value.
pub fn read(entry: &str, row_has_a_value: bool) -> Result<Entry, Problem> {
    let (entry, last_places) = without_places(entry);
    let loosely = || if row_has_a_value { None } else { split_loosely(entry) };
    let signed =
        || split_at_sign(entry).map(|(name, number)| (name.strip_suffix(':').unwrap_or(name), number));
    let (name, value) = match split_at_mark(entry, "=").or_else(signed).or_else(loosely) {
        Some((name, number)) => (name, Some(cell::value(number)?)),
        None => (entry, None),
    };
    let (name, places) = if last_places.is_some() { (name, last_places) } else { without_places(name) };
    Ok(Entry { name: unescape(name), value, places })
}

/// A removal clears all the places of its category.
pub fn read_removed(entry: &str) -> String {
    unescape(without_places(entry).0)
}

pub fn write_name(name: &str) -> String {
    let mut text = cell::escape(name);
    if let Some(at) = split_places(&text).and(text.rfind('(')) {
        text.insert(at, '\\');
    }
    text
}

/// Without its value.
pub fn write(given: &Given) -> String {
    let name = write_name(&given.category);
    match given.places {
        Some(Places { takes, of }) => format!("{name} ({takes}/{of})"),
        None => name,
    }
}
