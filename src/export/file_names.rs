//! Names for files, from whatever cards are called.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

/// In bytes. It leaves room for a folder within the 260 characters of a path on Windows.
const LONGEST_STEM: usize = 80;

/// Gives names that every system accepts, and no two that any takes for the same.
#[derive(Default)]
pub struct FileNames {
    /// Each name given, with how many cards have wanted it.
    taken: HashMap<String, usize>,
}

impl FileNames {
    pub fn png(&mut self, card: &str) -> String {
        let stem = safe_stem(card);
        let key = |name: &str| name.to_lowercase().to_uppercase().nfd().collect::<String>();
        let mut name = stem.clone();
        while self.taken.contains_key(&key(&name)) {
            let wanted = self.taken.entry(key(&stem)).or_default();
            *wanted += 1;
            name = format!("{stem} ({wanted})");
        }
        self.taken.insert(key(&name), 1);
        name + ".png"
    }
}

pub fn safe_stem(name: &str) -> String {
    // The marks that turn text round could disguise a file's ending.
    let is_unsafe = |c: char| {
        c.is_control()
            || r#"<>:"/\|?*"#.contains(c)
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let is_loose = |c: char| c == '.' || c.is_whitespace();
    let whole: String = name.nfc().map(|c| if is_unsafe(c) { '_' } else { c }).collect();
    let whole = whole.trim_start_matches(is_loose);
    match whole[..whole.floor_char_boundary(LONGEST_STEM)].trim_end_matches(is_loose) {
        "" => "card".to_owned(),
        stem if is_a_device(stem) => format!("_{stem}"),
        stem => stem.to_owned(),
    }
}

/// Windows keeps these names, whatever follows a dot.
fn is_a_device(stem: &str) -> bool {
    let first = stem.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let port = first.strip_prefix("COM").or(first.strip_prefix("LPT"));
    port.is_some_and(|number| number.chars().count() == 1 && "0123456789¹²³".contains(number))
        || ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&first.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_becomes_one_plain_file_of_its_own() {
        let (long, cut) = ("ű".repeat(200), "ű".repeat(40));
        let cases = [
            ("Búvárruha", "Búvárruha"),
            ("../../up", "_.._up"),
            (r"C:\x", "C__x"),
            ("a/b", "a_b"),
            ("a_b (2)", "a_b (2)"),
            ("A?B", "A_B (3)"),
            ("con", "_con"),
            ("Nul .txt", "_Nul .txt"),
            ("COM¹", "_COM¹"),
            ("Comet", "Comet"),
            ("Wait... ", "Wait"),
            ("..", "card"),
            ("Bu\u{301}va\u{301}rruha", "Búvárruha (2)"),
            (&long, &cut),
            (&format!("{long}!"), &format!("{cut} (2)")),
        ];
        let mut names = FileNames::default();
        for (card, stem) in cases {
            assert_eq!(names.png(card), format!("{stem}.png"));
        }
    }
}
