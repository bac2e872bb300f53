//! When two names are the same, and how a written name or text is tidied.

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

pub(crate) const NAME_LENGTH: usize = 200;

/// What two names have in common when they are the same name: they match whatever their case,
/// outer spaces, kind of space or Unicode composition.
pub(crate) fn name_key(name: &str) -> String {
    // Nearly every name is plain, and a large set has each looked up at every key typed.
    if name.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return name.trim().to_ascii_lowercase();
    }
    tidy_name(name).to_lowercase().replace(char::is_whitespace, " ").nfc().collect()
}

/// A name is one line, though a spreadsheet's cell may have wrapped it.
pub(crate) fn tidy_name(name: &str) -> String {
    let parts = name.split(|c: char| c.is_control() || LINE_BREAKS.contains(&c)).map(str::trim);
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A text keeps its lines and tabs. Other control characters could not be written to a sheet.
pub(crate) fn tidy_text(text: &str) -> String {
    let lines = text.replace("\r\n", "\n").replace(LINE_BREAKS, "\n");
    lines.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "").trim().to_owned()
}

/// What ends a line, beside the line feed.
pub(crate) const LINE_BREAKS: [char; 4] = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];

/// The one of `names` that `name` is most likely a misspelling of.
pub(crate) fn nearest<'a>(name: &str, names: impl Iterator<Item = &'a str>) -> Option<String> {
    let letters: Vec<char> = name_key(name).chars().collect();
    let (mut most_typos, mut nearest, mut others) = ((letters.len() / 4).clamp(1, 3), None, Vec::new());
    for other in names {
        // Making thousands of keys would take far longer than comparing them.
        others.clear();
        others.extend(other.trim().chars().flat_map(char::to_lowercase));
        if is_nfc_quick(others.iter().copied().filter(|c| !c.is_ascii())) != IsNormalized::Yes {
            others = name_key(other).chars().collect();
        }
        while is_within(&letters, &others, most_typos) {
            nearest = Some(other);
            // Only a nearer one is of interest from here on.
            let Some(fewer) = most_typos.checked_sub(1) else { return nearest.map(str::to_owned) };
            most_typos = fewer;
        }
    }
    nearest.map(str::to_owned)
}

/// A typo adds, drops or changes a letter, or swaps two. Unlike a full edit distance, this gives up early.
fn is_within(one: &[char], other: &[char], typos: usize) -> bool {
    if one.len().abs_diff(other.len()) > typos {
        return false;
    }
    let alike = one.iter().zip(other).take_while(|(one, other)| one == other).count();
    let (one, other) = (&one[alike..], &other[alike..]);
    if one.is_empty() || other.is_empty() {
        return true;
    }
    let is_swap = matches!((one, other), ([a, b, ..], [c, d, ..]) if a == d && b == c);
    let after = |ones: usize, others: usize| is_within(&one[ones..], &other[others..], typos - 1);
    typos > 0 && (after(1, 1) || after(1, 0) || after(0, 1) || is_swap && after(2, 2))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::random::Random;

    #[test]
    fn the_nearest_name_is_the_first_with_the_least_edit_distance() {
        let mut random = Random::new(1);
        let mut word =
            || (0..random.below(15)).map(|_| ["a", "Ő", "o\u{30b}"][random.below(3)]).collect::<String>();
        for _ in 0..5_000 {
            let (key, others) = (name_key(&word()), [word(), word(), word()]);
            let distance = |other: &&String| strsim::osa_distance(&key, &name_key(other));
            let most = (key.chars().count() / 4).clamp(1, 3);
            let expected = others.iter().min_by_key(distance).filter(|other| distance(other) <= most);
            assert_eq!(nearest(&key, others.iter().map(String::as_str)).as_ref(), expected, "{key}");
        }
    }
}
