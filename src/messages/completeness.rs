//! Holds the catalogues against the source: no message is missing, unused or given wrong arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_bundle::FluentResource;

use super::Language;

type Arguments = BTreeSet<String>;

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn catalogue(lang: Language) -> BTreeMap<String, Arguments> {
    let mut messages: Vec<(String, Arguments)> = Vec::new();
    for line in lang.source().lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(is_in_name) {
            messages.push((line.split(' ').next().unwrap().to_owned(), Arguments::new()));
        }
        for rest in line.split('$').skip(1) {
            messages.last_mut().unwrap().1.insert(rest.chars().take_while(|&c| is_in_name(c)).collect());
        }
    }
    let count = messages.len();
    let by_key = BTreeMap::from_iter(messages);
    assert_eq!(by_key.len(), count, "a key stands twice in {lang:?}");
    by_key
}

/// The key and the argument names of a call, from the text after its opening bracket.
fn parse_call(text: &str) -> (String, Arguments) {
    let mut parts = vec![String::new()];
    let (mut depth, mut quoted) = (0, false);
    for c in text.chars() {
        match c {
            '"' => quoted = !quoted,
            _ if quoted => {}
            ')' if depth == 0 => break,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                parts.push(String::new());
                continue;
            }
            _ => {}
        }
        parts.last_mut().unwrap().push(c);
    }
    let names =
        parts[2..].iter().filter_map(|part| part.split_once('=')).map(|(name, _)| name.trim().to_owned());
    (parts[1].trim().trim_matches('"').to_owned(), names.collect())
}

fn calls(folder: &Path) -> Vec<(String, Arguments)> {
    let in_file = |path: &Path| -> Vec<_> {
        let source = std::fs::read_to_string(path).unwrap();
        let code: Vec<&str> = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        let code = code.join("\n");
        let starts =
            code.match_indices(concat!("tr", "!(")).filter(|(at, _)| !code[..*at].ends_with(is_in_name));
        starts.map(|(at, start)| parse_call(&code[at + start.len()..])).collect()
    };
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { calls(&path) } else { in_file(&path) }).collect()
}

#[test]
fn the_catalogues_have_exactly_the_messages_that_the_source_uses() {
    let calls = calls(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    for lang in Language::ALL {
        assert_eq!(FluentResource::try_new(lang.source().to_owned()).err().map(|(_, errors)| errors), None);
        let catalogue = catalogue(lang);
        let wrong: Vec<_> =
            calls.iter().filter(|(key, arguments)| catalogue.get(key) != Some(arguments)).collect();
        assert!(wrong.is_empty(), "missing from {lang:?}, or with other arguments: {wrong:?}");
        let unused: Vec<_> =
            catalogue.keys().filter(|key| calls.iter().all(|(used, _)| used != *key)).collect();
        assert!(unused.is_empty(), "unused in {lang:?}: {unused:?}");
    }
}
