//! Imports go one way: down the layers, and never in a circle among the modules of one folder.
//!
//! Every path that starts with `crate` or `super` counts, and is followed through re-exports to the
//! module that defines it. A folder counts as one module among its neighbours, and may use and be
//! used by its own files. Test code is left out.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// In each list a module may import only from the later groups.
const LAYERS: [&[&str]; 3] = [
    &[
        "ui cli",
        "marking phones",
        "storage",
        "formats export",
        "document",
        "face",
        "messages",
        "pile twenty_one abilities open_table",
        "support",
    ],
    &["ui::shell", "ui::panels", "ui::context", "ui::cards", "ui::kit"],
    &["abilities::bots", "abilities::play", "abilities::cards", "abilities::rules", "abilities::ids"],
];

/// A path from the crate's root.
type Name = Vec<String>;
/// For each module, the paths that it names.
type Imports = BTreeMap<Name, Vec<Name>>;

/// The paths that `tree` begins with: `a::{b, c::D}` has two.
fn paths(tree: &str, prefix: &[String]) -> Vec<Name> {
    let (mut found, mut groups, mut path) = (Vec::new(), Vec::new(), prefix.to_vec());
    for piece in tree.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_') {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '_');
        match word {
            "" | "self" => {}
            "crate" => path.clear(),
            "super" => {
                path.pop();
            }
            _ => path.push(word.to_owned()),
        }
        match &piece[word.len()..] {
            ":" => {}
            "{" => groups.push(path.clone()),
            " " | "\n" if !groups.is_empty() => {}
            end => {
                if !word.is_empty() {
                    found.push(path);
                }
                if end == "}" {
                    groups.pop();
                }
                let Some(group) = groups.last() else { break };
                path = group.clone();
            }
        }
    }
    found
}

/// Reads `module` and the modules that it declares.
fn read(source: &Path, module: Name, imports: &mut Imports) {
    let place = source.join(module.join("/"));
    let files = [place.join("lib.rs"), place.join("mod.rs"), place.with_extension("rs")];
    let text = files.iter().find_map(|file| std::fs::read_to_string(file).ok()).unwrap();
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = lines.join("\n").replace("pub(crate) ", "pub ").replace("pub(super) ", "pub ");
    let code = code.replace("pub(in crate", "pub(in ").replace("\npub ", "\n");
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();

    let mut named = Vec::new();
    for (at, _) in code.match_indices("\nmod ").filter(|&(at, _)| !code[..at].ends_with("#[cfg(test)]")) {
        if code[at + 1..].lines().next().unwrap().ends_with(';') {
            read(source, paths(&code[at + "\nmod ".len()..], &module).remove(0), imports);
        }
    }
    for (at, start) in code.match_indices("\nuse ") {
        named.extend(paths(&code[at + start.len()..], &module));
    }
    for (at, _) in code.match_indices("crate::").chain(code.match_indices("super::")) {
        if !code[..at].ends_with("::") {
            named.extend(paths(&code[at..], &module));
        }
    }
    imports.insert(module, named);
}

/// The module that defines what `path` names.
fn home(path: &[String], imports: &Imports) -> Name {
    let known = (0..=path.len()).rfind(|&length| imports.contains_key(&path[..length])).unwrap();
    let (module, rest) = path.split_at(known);
    let is_elsewhere = |import: &&Name| {
        (module.len() + 1..=import.len()).any(|length| imports.contains_key(&import[..length]))
            || !import.starts_with(module)
    };
    match imports[module].iter().filter(|import| import.last() == rest.first()).find(is_elsewhere) {
        Some(origin) => home(&[origin, &rest[1..]].concat(), imports),
        None => module.to_vec(),
    }
}

fn goes_against_the_layers(from: &str, to: &str) -> bool {
    LAYERS.iter().any(|layers| {
        let place = |name| layers.iter().position(|group| group.split(' ').any(|member| member == name));
        matches!((place(from), place(to)), (Some(from), Some(to)) if to <= from)
    })
}

fn faults(source: &Path) -> Vec<String> {
    let mut imports = Imports::new();
    read(source, Name::new(), &mut imports);
    // Each import, as a step between the two neighbours in which its ends lie.
    let mut steps = BTreeSet::new();
    for (from, named) in &imports {
        for to in named.iter().map(|path| home(path, &imports)) {
            if let Some(fork) = from.iter().zip(&to).position(|(a, b)| a != b) {
                steps.insert((from[..=fork].join("::"), to[..=fork].join("::")));
            }
        }
    }
    assert!(steps.contains(&("cli".to_owned(), "storage".to_owned())), "the source was not understood");
    let upward = steps.iter().filter(|(from, to)| goes_against_the_layers(from, to));
    let mut faults: Vec<String> =
        upward.map(|(from, to)| format!("against the layers: {from} → {to}")).collect();
    for (from, to) in &steps {
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![to]);
        while let Some(module) = waiting.pop() {
            if reached.insert(module) {
                waiting.extend(steps.iter().filter(|step| step.0 == *module).map(|step| &step.1));
            }
        }
        if reached.contains(from) {
            faults.push(format!("in a circle: {from} → {to}"));
        }
    }
    faults
}

#[test]
fn imports_go_one_way() {
    let faults = faults(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
