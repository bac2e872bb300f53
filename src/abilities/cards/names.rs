//! When two names are the same, and how a written name or text is tidied.

use unicode_normalization::UnicodeNormalization;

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
    let key = name_key(name);
    let length = key.chars().count();
    let typos = (length / 4).clamp(1, 3);
    let alike = names.filter(|other| other.chars().count().abs_diff(length) <= typos);
    let distances = alike.map(|other| (strsim::osa_distance(&key, &name_key(other)), other));
    distances
        .filter(|&(distance, _)| distance <= typos)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, other)| other.to_owned())
}
