//! What can be told of a source file without compiling it.

/// A file that was handed in.
#[derive(Clone, Debug)]
pub struct Source {
    /// Folders, and then its name. Each is a plain name, so joined to a folder they stay in it.
    pub path: Vec<String>,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SourceLanguage {
    C,
    Cpp,
    Java,
    CSharp,
    Rust,
    Python,
}

impl SourceLanguage {
    pub fn of_file(name: &str) -> Option<Self> {
        Some(match extension(name).as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "cs" => Self::CSharp,
            "rs" => Self::Rust,
            "py" => Self::Python,
            _ => return None,
        })
    }

    pub fn name(self) -> &'static str {
        ["C", "C++", "Java", "C#", "Rust", "Python"][self as usize]
    }
}

pub fn extension(name: &str) -> String {
    name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase()).unwrap_or_default()
}

pub fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// Whether a compiler could want a file of this name.
pub fn is_code(name: &str) -> bool {
    SourceLanguage::of_file(name).is_some() || ["h", "hpp", "hh", "hxx"].contains(&extension(name).as_str())
}

impl Source {
    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    pub fn language(&self) -> Option<SourceLanguage> {
        SourceLanguage::of_file(self.name())
    }

    pub fn text(&self) -> std::borrow::Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }

    /// Whether a program begins in it. A script that does not say so may still be one.
    pub fn has_main(&self) -> bool {
        let text = self.text();
        if self.language() == Some(SourceLanguage::Python) {
            return text.contains("__main__") || self.name() == "main.py";
        }
        tokens(&text).windows(3).any(
            |three| matches!(three, [before, "main" | "Main", "("] if *before != "new" && *before != "."),
        )
    }

    /// Whether it is a unit test, which needs a library that is not handed in.
    pub fn is_a_test(&self) -> bool {
        let text = self.text();
        ["org.junit", "using NUnit", "using Xunit", ".UnitTesting;", "<gtest/"]
            .iter()
            .any(|sign| text.contains(sign))
    }

    /// The names of the files that it may take in by `#include` or `import`.
    pub fn included(&self) -> Vec<String> {
        let of_line = |line: &str| match line.trim().split([' ', '"', '<']).next() {
            Some("#include") => line.split(['"', '/', '<', '>']).map(str::to_owned).collect(),
            Some("import" | "from") => line.split([' ', ',', '.']).map(|word| format!("{word}.py")).collect(),
            _ => Vec::new(),
        };
        self.text().lines().flat_map(of_line).filter(|name| name != self.name()).collect()
    }

    /// Java's public type, after which the file must be named, and the full name of the one with `main`.
    pub fn java_names(&self) -> (Option<String>, Option<String>) {
        let text = self.text();
        let tokens = tokens(&text);
        let (mut depth, mut package, mut is_public) = (0, String::new(), false);
        let (mut public, mut outer, mut main) = (None, None, None);
        for (at, token) in tokens.iter().enumerate() {
            let next = tokens.get(at + 1).copied();
            match *token {
                "{" => depth += 1,
                "}" => depth -= 1,
                "public" if depth == 0 => is_public = true,
                "package" if depth == 0 => {
                    package =
                        tokens[at + 1..].iter().copied().take_while(|&part| part != ";").collect::<String>()
                            + ".";
                }
                "class" | "interface" | "enum" | "record" if depth == 0 => {
                    outer = next;
                    public = public.or(next.filter(|_| std::mem::take(&mut is_public)));
                }
                "void" if next == Some("main") => main = main.or(outer),
                _ => {}
            }
        }
        (public.map(str::to_owned), main.map(|class| package + class))
    }
}

/// The words and marks of a language in C's family, without its comments and its quoted text.
fn tokens(mut text: &str) -> Vec<&str> {
    let is_of_a_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let through = |end: &str| text[2..].find(end).map_or(text.len(), |at| 2 + at + end.len());
        let length = if text.starts_with("//") {
            through("\n")
        } else if text.starts_with("/*") {
            through("*/")
        } else if first == '"' || first == '\'' {
            // It ends with its line at the latest, as one of Rust's lifetimes is never closed.
            let mut is_escaped = false;
            let is_end = |&(_, c): &(usize, char)| {
                let is_end = c == '\n' || (c == first && !is_escaped);
                is_escaped = c == '\\' && !is_escaped;
                is_end
            };
            text.char_indices().skip(1).find(is_end).map_or(text.len(), |(at, _)| at + 1)
        } else {
            let word = text.find(|c| !is_of_a_word(c)).unwrap_or(text.len());
            let length = word.max(first.len_utf8());
            tokens.extend((!first.is_whitespace()).then_some(&text[..length]));
            length
        };
        text = &text[length..];
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(name: &str, text: &str) -> Source {
        Source { path: vec![name.to_owned()], bytes: text.into() }
    }

    #[test]
    fn javas_classes_are_found_past_comments_quotes_and_inner_classes() {
        let text = r#"package hu.suli; // class No {
            class Lap { char c = '{'; String s = "\"{"; } /* public class Nor */
            public final class Kirakós { static class Inner {} public static void main(String[] a) {} }"#;
        let names = source("Main-1.java", text).java_names();
        assert_eq!(names, (Some("Kirakós".into()), Some("hu.suli.Kirakós".into())));
    }

    #[test]
    fn a_main_in_a_comment_is_none() {
        assert!(source("a.cpp", "int\nmain (void) {}").has_main());
        assert!(!source("a.cpp", "// int main() {}\nint remain(); /*").has_main());
    }
}
