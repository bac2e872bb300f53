//! A command as it is typed in the window. Quotes keep a word together; nothing else is special.

use std::path::Path;

/// `None` if a quote is left open. A backslash is a letter like any other, as Windows paths need.
pub fn words(line: &str) -> Option<Vec<String>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for c in line.chars() {
        match quote {
            Some(open) if c == open => quote = None,
            // Within a word, `'` is an apostrophe.
            None if c == '"' || (c == '\'' && word.is_none()) => {
                word.get_or_insert_default();
                quote = Some(c);
            }
            None if c.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(c),
        }
    }
    words.extend(word);
    quote.is_none().then_some(words)
}

/// The usual command that runs this file.
pub fn for_file(path: &Path) -> String {
    let quoted = |part: &Path| match part.display().to_string() {
        text if text.contains(|c: char| c.is_whitespace() || c == '"') || text.starts_with('\'') => {
            if text.contains('"') { format!("'{text}'") } else { format!("\"{text}\"") }
        }
        text => text,
    };
    let runner = match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "py" if cfg!(windows) => "py ",
        "py" => "python3 ",
        "java" => "java ",
        "jar" => "java -jar ",
        "js" => "node ",
        "dll" => "dotnet ",
        "class" if let (Some(folder), Some(name)) = (path.parent(), path.file_stem()) => {
            return format!("java -cp {} {}", quoted(folder), quoted(name.as_ref()));
        }
        _ => "",
    };
    format!("{runner}{}", quoted(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_quotes_and_spaces_are_special() {
        let line = r#" "C:\My work\a.exe"  'b "c"' O'Neil\$HOME;* --in="x y" "" "#;
        assert_eq!(words(line).unwrap(), [r"C:\My work\a.exe", "b \"c\"", r"O'Neil\$HOME;*", "--in=x y", ""]);
        assert_eq!(words("java \"Main"), None);
    }

    #[test]
    fn a_chosen_file_comes_back_whole_after_what_runs_it() {
        let read = |path: &str| words(&for_file(path.as_ref())).unwrap();
        assert_eq!(read("/Anna's work/pile"), ["/Anna's work/pile"]);
        assert_eq!(read("/a b/Pile.JAR"), ["java", "-jar", "/a b/Pile.JAR"]);
        assert_eq!(read("/a b/Pile.class"), ["java", "-cp", "/a b", "Pile"]);
    }
}
