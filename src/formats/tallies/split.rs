//! Taking a printed text apart into lines and cells.

use super::figure::is_an_exception;

const RULES: [char; 4] = ['\t', '|', '│', '║'];
/// No result has a longer line, so one that is longer is not taken apart.
pub const LONGEST_LINE: usize = 2_000;

pub type Split = fn(&str) -> Vec<String>;

/// At two spaces, a tab or a ruled line.
pub fn at_gaps(line: &str) -> Vec<String> {
    let cells = line.split(RULES).flat_map(|part| part.split("  "));
    cells.map(str::trim).filter(|cell| !cell.is_empty()).map(str::to_owned).collect()
}

/// At every space, but for those in `60 %`, `50, 14=70` and `50 {14: 70}`.
pub fn at_spaces(line: &str) -> Vec<String> {
    let mut cells: Vec<String> = Vec::new();
    for word in line.split(|c| c == ' ' || RULES.contains(&c)).filter(|word| !word.is_empty()) {
        match cells.last_mut() {
            Some(last) if word == "%" || last.ends_with([',', ';']) && is_an_exception(word) => *last += word,
            Some(last) if word.starts_with('{') || last.contains('{') && !last.contains('}') => {
                *last = format!("{last} {word}");
            }
            _ => cells.push(word.to_owned()),
        }
    }
    cells
}

pub fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty())
}
