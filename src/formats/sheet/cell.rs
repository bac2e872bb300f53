//! What one cell can hold: a number, a text, or a list.

use crate::abilities::{MOST_COPIES, VALUES};
use crate::formats::error::sheet::Problem;
use crate::formats::text::folded;

const SEPARATORS: [char; 4] = [',', ';', '|', '\n'];
pub const MINUS_SIGNS: [char; 4] = ['-', '−', '–', '‑'];
pub const SPACES: [char; 4] = [' ', '\u{a0}', '\u{2009}', '\u{202f}'];
/// What the row that adds up the copies is called, folded.
const SUM_LABELS: [&str; 11] =
    ["total", "totals", "sum", "osszesen", "osszes", "osszeg", "summe", "gesamt", "totale", "suma", "razem"];
/// What may stand beside a number of copies, and beside a value. Folded.
const COUNT_UNITS: &str = "x × copy copies card cards pc pcs piece pieces db darab lap peldany \
    stk stuck mal ex exemplaire exemplaires ud uds un copia copias copie pz szt sztuk sztuki";
const VALUE_UNITS: &str = "pt pts point points pont pkt punkt punkte punto puntos ponto pontos punti punkty";

/// So many words are a sentence, with or without a full stop.
const SENTENCE_WORDS: usize = 7;
/// A name is looked for across this many separators.
const MOST_SEPARATORS_IN_A_NAME: usize = 3;

/// Markdown puts this before and after pasted rows.
pub const FENCE: &str = "```";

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
    let is_error =
        |error: &str| error.strip_suffix(['!', '?']).is_some_and(is_shouted) || is_among(error, UNMARKED);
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

/// Whether it is a number of any kind, whole or not.
pub fn is_number(text: &str) -> bool {
    let is_part =
        |c: char| c.is_ascii_digit() || ".,+".contains(c) || MINUS_SIGNS.contains(&c) || SPACES.contains(&c);
    text.contains(|c: char| c.is_ascii_digit()) && text.chars().all(is_part)
}

pub fn is_sentence(text: &str) -> bool {
    let words = text.split_whitespace().take(SENTENCE_WORDS).count();
    // Chinese and Japanese have no spaces between their words.
    text.ends_with(['。', '？', '！'])
        || words == SENTENCE_WORDS
        || words > 2 && text.ends_with(['.', '!', '?'])
}

/// `1.2E+01` as `12`. Spreadsheets always sign the exponent, and `1e2` is more likely a slip.
fn without_exponent(text: &str) -> Option<String> {
    let is_scientific = text.starts_with(|c: char| c.is_ascii_digit()) && text.contains('+');
    let number: f64 = is_scientific.then(|| text.replace(',', ".").parse().ok())??;
    Some(number.to_string())
}

/// `3` of `x3` or `3 db`.
fn without_unit<'a>(text: &'a str, units: &str) -> &'a str {
    let is_in_unit = |c: char| c.is_alphabetic() || c == '×';
    let after = text.trim_start_matches(is_in_unit);
    let before = text.trim_end_matches('.').trim_end_matches(is_in_unit);
    let cuts =
        [(after, &text[..text.len() - after.len()]), (before, text[before.len()..].trim_end_matches('.'))];
    let is_a_unit = |word: &str| !word.is_empty() && is_among(&folded(word), units);
    cuts.into_iter().find(|(_, word)| is_a_unit(word)).map_or(text, |(number, _)| number)
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|part| part == word)
}

pub fn count(text: &str) -> Result<u32, Problem> {
    let count = u32::try_from(whole_number(without_unit(text, COUNT_UNITS))?).ok();
    count.filter(|&count| count <= MOST_COPIES).ok_or(Problem::Count)
}

/// The count and the name in `3x Watchtower`, `2 × Granary`, `Ford x2` or `Ford (x2)`.
pub fn counted(text: &str) -> Option<(&str, &str)> {
    const TIMES: [char; 3] = ['x', 'X', '×'];
    let is_digit = |c: char| c.is_ascii_digit();
    let (after, inside) = (text.trim_start_matches(is_digit), text.strip_suffix(')').unwrap_or(text));
    let before = inside.trim_end_matches(is_digit);
    let leading = after.trim_start().strip_prefix(TIMES).and_then(|name| name.strip_prefix(SPACES));
    let marked =
        before.strip_suffix(['x', '×', 'X']).or(before.strip_suffix("x ")).or(before.strip_suffix("× "));
    let trailing = marked.and_then(|name| name.strip_suffix(if inside == text { " " } else { " (" }));
    let both = [
        leading.map(|name| (&text[..text.len() - after.len()], name)),
        trailing.map(|name| (&inside[before.len()..], name)),
    ];
    both.into_iter()
        .flatten()
        .map(|(count, name)| (count, name.trim()))
        .find(|(count, name)| !count.is_empty() && !name.is_empty())
}

/// A cell of the column of values, where `+2 points` can mean nothing else.
pub fn value_with_unit(text: &str) -> Result<i32, Problem> {
    value(without_unit(text, VALUE_UNITS))
}

pub fn value(text: &str) -> Result<i32, Problem> {
    let value = i32::try_from(whole_number(text)?).ok();
    value.filter(|value| VALUES.contains(value)).ok_or(Problem::ValueOutOfRange)
}

/// The characters of `text` with their places, but for those that a backslash makes plain.
pub fn marks(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut escaped = false;
    text.char_indices().filter(move |&(_, c)| {
        let plain = escaped;
        escaped = !plain && c == '\\';
        !plain
    })
}

pub fn split_at_mark<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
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

/// Puts together the entries that a separator inside a name has cut apart, as in `Pim, the Baker`.
pub fn rejoined(entries: &[impl AsRef<str>], is_known: impl Fn(&str) -> bool) -> Vec<String> {
    let (entries, mut whole) = (Vec::from_iter(entries.iter().map(AsRef::as_ref)), Vec::new());
    let mut rest = &entries[..];
    while let Some(&first) = rest.first() {
        let joined = |length: usize| {
            let parts = rest.get(..length).filter(|parts| !parts.iter().all(|part| is_known(part)))?;
            [", ", ",", "; ", " | "]
                .into_iter()
                .map(|mark| parts.join(mark))
                .find(|text| is_known(text))
                .zip(Some(length))
        };
        let (entry, length) =
            (2..=MOST_SEPARATORS_IN_A_NAME + 1).rev().find_map(joined).unwrap_or((first.to_owned(), 1));
        whole.push(entry);
        rest = &rest[length..];
    }
    whole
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
pub fn split_at_sign(entry: &str) -> Option<(&str, &str)> {
    entry.rsplit_once(SPACES).filter(|(_, number)| {
        let digits = number.strip_prefix('+').or(number.strip_prefix(MINUS_SIGNS));
        digits.is_some_and(|digits| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
    })
}

fn looks_like_a_formula(text: &str) -> bool {
    // Apostrophes are looked past, so that a text which itself begins `'=` survives the round trip.
    let text = text.trim_start_matches('\'').trim_start();
    text.starts_with(['=', '+', '-', '@']) || is_failed_formula(text)
}

/// Guards a user's text from being run as a formula, or taken for a failed one.
pub fn as_text(text: &str) -> String {
    if looks_like_a_formula(text) { format!("'{text}") } else { text.to_owned() }
}

pub fn from_text(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| looks_like_a_formula(text)).unwrap_or(cell)
}

pub fn begins_a_comment(cell: &str) -> bool {
    cell.starts_with('#') && !is_failed_formula(cell)
}

pub fn is_sum_label(cell: &str) -> bool {
    SUM_LABELS.contains(&folded(cell).trim_end_matches(':'))
}

/// Whether, as the name or the text of a card with no category, this needs an apostrophe before it.
pub fn could_be_no_card(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    !text.is_empty() && (begins_a_comment(text) || is_sum_label(text) || is_blank(text))
}
