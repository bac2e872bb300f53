//! What one cell can hold: a number, a target, or a list.

use crate::abilities::{Condition, Named, Target};
use crate::formats::error::sheet::Problem;
use crate::formats::text::folded;

const SEPARATORS: [char; 4] = [',', ';', '|', '\n'];
const MINUS_SIGNS: [char; 4] = ['-', '−', '–', '‑'];
const SPACES: [char; 4] = [' ', '\u{a0}', '\u{2009}', '\u{202f}'];
const CARD_PREFIXES: [&str; 2] = ["card", "kartya"];

/// Stands for a formula whose result the workbook does not hold.
pub const UNCALCULATED: &str = "=…";

/// What a spreadsheet shows for a formula that failed. Each release of Excel adds some, and each
/// language has its own, so most are known by their shape: `#SPILL!`, `#NÉV?`, `#¡VALOR!`.
pub fn is_failed_formula(cell: &str) -> bool {
    const UNMARKED: &str = "N/A N/D N/B NV HIÁNYZIK Н/Д GETTING_DATA";
    let is_shouted = |word: &str| {
        word.chars().filter(|c| c.is_uppercase()).count() >= 2
            && word.chars().all(|c| c.is_uppercase() || "/0_.¡¿".contains(c))
    };
    let is_error = |error: &str| {
        error.strip_suffix(['!', '?']).is_some_and(is_shouted) || UNMARKED.split(' ').any(|own| own == error)
    };
    // LibreOffice numbers those that Excel has no name for.
    let number = cell.strip_prefix("Err:").or(cell.strip_prefix("Hiba:"));
    cell.strip_prefix('#').is_some_and(is_error)
        || number.is_some_and(|number| number.len() == 3 && matches!(number.parse(), Ok(500..600)))
}

/// People put one of these in a cell to say that it is blank.
pub fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "-" | "–" | "—")
}

/// And one of these to say that a list is empty.
fn means_none(entry: &str) -> bool {
    is_blank(entry) || ["none", "nincs", "n/a"].iter().any(|word| entry.eq_ignore_ascii_case(word))
}

/// A whole number as spreadsheets show it: `+1`, `−2`, `2,0`, `1 000` or `1E+03`.
pub fn whole_number(text: &str) -> Result<i64, Problem> {
    let text = text.trim_start_matches('\'').trim();
    let negative = text.strip_prefix(MINUS_SIGNS);
    let unsigned = negative.or(text.strip_prefix('+')).unwrap_or(text).trim_start();
    let written_out = without_exponent(unsigned);
    let unsigned = written_out.as_deref().unwrap_or(unsigned);
    let (whole, fraction) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
    // A space sets off thousands. Anywhere else it stands between two numbers.
    let is_one_number = whole.split(SPACES).skip(1).all(|group| group.len() == 3);
    let whole = whole.replace(SPACES, "");
    let all_digits = whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit());
    if whole.is_empty() || !is_one_number || !all_digits {
        Err(Problem::NotWhole)
    } else if fraction.len() == 3 && whole.len() <= 3 && whole != "0" {
        // One and one thousand look the same here, in English and in Hungarian.
        Err(Problem::AmbiguousNumber)
    } else if fraction.bytes().any(|digit| digit != b'0') {
        Err(Problem::NotWhole)
    } else {
        let size = whole.parse().unwrap_or(i64::MAX);
        Ok(if negative.is_some() { -size } else { size })
    }
}

/// `1.2E+01` as `12`. Spreadsheets always sign the exponent, and `1e2` is more likely a slip.
fn without_exponent(text: &str) -> Option<String> {
    let is_scientific = text.starts_with(|c: char| c.is_ascii_digit()) && text.contains('+');
    let number: f64 = is_scientific.then(|| text.replace(',', ".").parse().ok())??;
    Some(number.to_string())
}

pub fn value(text: &str) -> Result<i32, Problem> {
    let value = i32::try_from(whole_number(text)?).ok();
    value.filter(|value| crate::abilities::VALUES.contains(value)).ok_or(Problem::ValueOutOfRange)
}

pub fn target(cell: &str) -> Result<Target, Problem> {
    let words = [
        (
            Target::Oneself,
            "self,me,myself,own,oneself,you,yourself,en,sajat,sajat maga,sajat magadra,magam,magamra,maga,magara,magad,magadra,onmaga,onmagara",
        ),
        (
            Target::Opponent,
            "opponent,opponents,an opponent,enemy,other,other player,another player,rival,ellenfel,ellenfelre,ellenseg,masik,masik jatekos,masik jatekosra",
        ),
        (
            Target::Any,
            "any,anyone,anybody,any player,either,barki,barkire,barmelyik,barmelyik jatekos,akarki",
        ),
    ];
    let cell = folded(cell);
    let found = words.into_iter().find(|(_, words)| words.split(',').any(|word| word == cell));
    found.map(|(target, _)| target).ok_or(Problem::Target)
}

/// The characters of `text` with their places, but for those that a backslash makes plain.
fn marks(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut escaped = false;
    text.char_indices().filter(move |&(_, c)| {
        let plain = escaped;
        escaped = !plain && c == '\\';
        !plain
    })
}

fn split_at_mark<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let (at, _) = marks(text).find(|&(at, _)| text[at..].starts_with(mark))?;
    Some((&text[..at], &text[at + mark.len()..]))
}

/// The entries of a list, still escaped.
pub fn entries(cell: &str) -> Vec<&str> {
    let mut entries = Vec::new();
    let (mut start, mut in_number) = (0, false);
    for (at, c) in marks(cell).chain([(cell.len(), '\n')]) {
        in_number |= matches!(c, '=' | '≥');
        // In `helmet=1,5` the comma is a decimal mark: no category is called 5.
        let is_decimal = || {
            let next = cell[at + 1..].split(SEPARATORS).next().unwrap_or_default().trim_end();
            !next.is_empty() && next.bytes().all(|byte| byte.is_ascii_digit())
        };
        if SEPARATORS.contains(&c) && !(c == ',' && in_number && is_decimal()) {
            entries.extend(Some(cell[start..at].trim()).filter(|entry| !means_none(entry)));
            (start, in_number) = (at + 1, false);
        }
    }
    entries
}

pub fn unescape(text: &str) -> String {
    let mut characters = text.trim().chars();
    std::iter::from_fn(|| match characters.next()? {
        '\\' => characters.next().or(Some('\\')),
        c => Some(c),
    })
    .collect()
}

pub fn escape(name: &str) -> String {
    // One backslash is enough to keep the name from being read as no name, or as a name and a value.
    let misread = if means_none(name) || is_failed_formula(name) {
        Some(0)
    } else {
        split_at_sign(name).map(|(_, number)| name.len() - number.len())
    };
    let is_mark = |at, c: char| SEPARATORS.contains(&c) || "\\=>≥:".contains(c) || misread == Some(at);
    name.char_indices().flat_map(|(at, c)| is_mark(at, c).then_some('\\').into_iter().chain([c])).collect()
}

/// The name and the signed number of `helmet +2`, which is how cards themselves put it.
fn split_at_sign(entry: &str) -> Option<(&str, &str)> {
    entry.rsplit_once(SPACES).filter(|(_, number)| {
        let digits = number.strip_prefix('+').or(number.strip_prefix(MINUS_SIGNS));
        digits.is_some_and(|digits| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
    })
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

/// `helmet`, or `helmet=2` or `helmet +2` with a value of its own. The looser forms could be names,
/// as `Ring (2)` is, so they count only in a row that gives no other value.
pub fn category(entry: &str, row_has_a_value: bool) -> Result<(String, Option<i32>), Problem> {
    let loosely = || if row_has_a_value { None } else { split_loosely(entry) };
    let signed =
        || split_at_sign(entry).map(|(name, number)| (name.strip_suffix(':').unwrap_or(name), number));
    match split_at_mark(entry, "=").or_else(signed).or_else(loosely) {
        Some((name, number)) => Ok((unescape(name), Some(value(number)?))),
        None => Ok((unescape(entry), None)),
    }
}

/// A bare name comes back as a category, since only the whole sheet can tell whether it is a card.
pub fn requirement(entry: &str) -> Result<Named, Problem> {
    if let Some((prefix, name)) = split_at_mark(entry, ":")
        && CARD_PREFIXES.contains(&folded(prefix.trim()).as_str())
    {
        return Ok(Named::Card(unescape(name)));
    }
    match split_at_mark(entry, ">=").or_else(|| split_at_mark(entry, "≥")) {
        Some((name, number)) => Ok(Named::AtLeast(unescape(name), value(number)?)),
        None => Ok(Named::Category(unescape(entry))),
    }
}

/// A requirement as a sheet writes it. `name` spells each name; `is_category` tells when a card
/// needs its prefix.
pub fn requirement_text(
    condition: &Condition<Named>,
    name: fn(&str) -> String,
    is_category: impl Fn(&str) -> bool,
) -> String {
    match &condition.terms[0].need {
        Named::Card(card) if is_category(card) => format!("card:{}", name(card)),
        Named::Category(own) | Named::Card(own) | Named::Tag(own) => name(own),
        Named::AtLeast(category, value) => format!("{}>={value}", name(category)),
    }
}
