//! Whose each file is, in the layouts of Moodle and Canvas and in plain folders.

use std::collections::{BTreeMap, BTreeSet};

use super::download::{Content, Entry, Unreadable, is_zip};
use crate::formats::text::folded;
use crate::marking::build::source::{Source, is_code, stem};
use crate::marking::build::starts;

#[derive(Clone, Debug, Default)]
pub struct Student {
    pub name: String,
    pub sources: Vec<Source>,
    /// The names of what is not code.
    pub other_files: Vec<String>,
    pub unreadable: Vec<(String, Unreadable)>,
}

/// A student's name, the number that tells namesakes apart, and the path within the student's work.
type Owned = (String, String, Vec<String>);

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `Full Name_123_assignsubmission_file`, as a folder or before a file's name, at any depth.
fn of_moodle(path: &[String]) -> Option<Owned> {
    path.iter().enumerate().find_map(|(at, part)| {
        let (owner, after) = part.split_once("_assignsubmission_")?;
        let (name, number) = owner.rsplit_once('_').filter(|(_, number)| is_number(number))?;
        let file = after.split_once('_').map(|(_, file)| file.to_owned()).filter(|file| !file.is_empty());
        Some((name.to_owned(), number.to_owned(), file.into_iter().chain(path[at + 1..].to_vec()).collect()))
    })
}

/// `lastfirst_123_456_file.cpp`, with `LATE_` before the numbers where it applies.
fn of_canvas(path: &[String]) -> Option<Owned> {
    let parts: Vec<&str> = path.first()?.split('_').collect();
    let at = (1..parts.len()).find(|&at| is_number(parts[at]))?;
    let file = match parts[at + 1..] {
        [attachment, _, ..] if is_number(attachment) => parts[at + 2..].join("_"),
        [typed @ ("text.html" | "link.html")] => typed.to_owned(),
        _ => return None,
    };
    // A file handed in again comes as `card-1.h`, where the code still says `card.h`.
    let again = stem(&file).rsplit_once('-').filter(|(_, number)| is_number(number) && number.len() < 3);
    let file =
        again.map_or_else(|| file.clone(), |(first, _)| format!("{first}{}", &file[stem(&file).len()..]));
    let name = parts[..at].iter().copied().filter(|part| !part.eq_ignore_ascii_case("late"));
    Some((name.collect::<Vec<_>>().join("_"), parts[at].to_owned(), [&[file], &path[1..]].concat()))
}

/// A folder, a zip or a source file that is named after the student.
fn of_plain(entry: &Entry) -> Option<Owned> {
    let (first, rest) = entry.path.split_first()?;
    let is_a_file = rest.is_empty() && !matches!(entry.content, Content::Folder);
    let name = if is_a_file || is_zip(first) { stem(first) } else { first };
    let path = if is_a_file { entry.path.clone() } else { rest.to_vec() };
    (!is_a_file || is_code(first) || is_zip(first)).then(|| (name.to_owned(), String::new(), path))
}

/// Whether all is in one folder that is the class's, as zipping or unzipping makes, and not one student's.
fn is_wrapped(entries: &[Entry]) -> bool {
    let names_at =
        |depth: usize| entries.iter().filter_map(|entry| entry.path.get(depth)).collect::<BTreeSet<_>>();
    if names_at(0).len() != 1 {
        return false;
    }
    let inner = names_at(1);
    let is_a_part = |name: &&String| ["src", "include", "main"].contains(&stem(name).to_lowercase().as_str());
    let loose =
        entries.iter().filter(|entry| entry.path.len() == 2).filter_map(|entry| match &entry.content {
            Content::Code(bytes) => Some(Source { path: entry.path.clone(), bytes: bytes.clone() }),
            _ => None,
        });
    let loose: Vec<_> = loose.collect();
    let is_one_program = !loose.is_empty() && starts(&loose).len() <= 1;
    let is_of_canvas = inner.iter().any(|name| of_canvas(&[(*name).clone()]).is_some());
    let has_work = inner.iter().any(|name| is_code(name)) || !names_at(2).is_empty();
    has_work && (is_of_canvas || (inner.len() > 1 && !is_one_program && !inner.iter().any(is_a_part)))
}

/// The students by name, and the files that are no student's.
pub fn sort(mut entries: Vec<Entry>) -> (Vec<Student>, Vec<String>) {
    let is_of_moodle = entries.iter().any(|entry| of_moodle(&entry.path).is_some());
    while !is_of_moodle && is_wrapped(&entries) {
        entries.retain(|entry| entry.path.len() > 1);
        entries.iter_mut().for_each(|entry| drop(entry.path.remove(0)));
    }
    let (mut students, mut left_out) = (BTreeMap::<_, Student>::new(), Vec::new());
    for entry in entries {
        let owned = if is_of_moodle {
            of_moodle(&entry.path)
        } else {
            of_canvas(&entry.path).or_else(|| of_plain(&entry))
        };
        let Some((name, number, path)) = owned else {
            left_out.extend((!matches!(entry.content, Content::Folder)).then(|| entry.path.join("/")));
            continue;
        };
        let student = students.entry((folded(&name), name, number)).or_default();
        match entry.content {
            // Of two uploads of one file, the later has the higher number, and so comes last.
            Content::Code(bytes) if !path.is_empty() => {
                student.sources.retain(|source| source.path != path);
                student.sources.push(Source { path, bytes });
            }
            Content::Unreadable(cause) => student.unreadable.push((path.join("/"), cause)),
            Content::Folder => {}
            _ => student.other_files.extend(path.last().cloned()),
        }
    }
    let mut namesakes = BTreeMap::<String, usize>::new();
    students.keys().for_each(|(_, name, _)| *namesakes.entry(name.clone()).or_default() += 1);
    let named = |((_, name, number), student): ((_, String, String), _)| {
        let is_shared = namesakes[&name] > 1 && !number.is_empty();
        Student { name: if is_shared { format!("{name} ({number})") } else { name }, ..student }
    };
    (students.into_iter().map(named).collect(), left_out)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sorted(paths: &[&str]) -> Vec<String> {
        let entry = |path: &&str| Entry {
            path: path.split_terminator('/').map(str::to_owned).collect(),
            content: match path {
                _ if path.ends_with('/') => Content::Folder,
                _ if is_code(path) => {
                    Content::Code(if path.contains("card") { "" } else { "int main() {}" }.into())
                }
                _ => Content::Other,
            },
        };
        let (students, left_out) = sort(paths.iter().map(entry).collect());
        let files = |student: &Student| {
            Vec::from_iter(student.sources.iter().map(|source| source.path.join("/"))).join(" ")
        };
        students
            .iter()
            .map(|student| format!("{}: {}", student.name, files(student)))
            .chain(left_out)
            .collect()
    }

    #[test]
    fn moodles_folders_and_prefixes_give_names_and_namesakes_stay_apart() {
        let found = sorted(&[
            "zh/Őri Ádám_12_assignsubmission_file_/a.c",
            "zh/Kiss_Anna_13_assignsubmission_file/src/b.py",
            "zh/Tóth Béla_14_assignsubmission_file_my_pile.cpp",
            "zh/Tóth Béla_15_assignsubmission_file_work.zip/c.rs",
            "zh/Zala Zita_16_assignsubmission_onlinetext/onlinetext.html",
            "zh/grades.csv",
        ]);
        let expected = [
            "Kiss_Anna: src/b.py",
            "Őri Ádám: a.c",
            "Tóth Béla (14): my_pile.cpp",
            "Tóth Béla (15): work.zip/c.rs",
        ];
        assert_eq!(found, [&expected[..], &["Zala Zita: ", "zh/grades.csv"]].concat());
    }

    #[test]
    fn canvas_names_lose_their_numbers_and_lateness() {
        let found = sorted(&[
            "submissions/kissanna_11_501_card-1.h",
            "submissions/kissanna_11_502_main_2.cpp",
            "submissions/tothbela_LATE_12_503_Main.java",
            "submissions/zalazita_13_text.html",
        ]);
        assert_eq!(found, ["kissanna: card.h main_2.cpp", "tothbela: Main.java", "zalazita: "]);
    }

    #[test]
    fn plain_folders_files_and_zips_are_students_and_one_students_folder_is_no_class() {
        let found = sorted(&[
            "9b/Anna/zh_2024_05_pile.c",
            "9b/Bea.zip/x/a.py",
            "9b/Cili.c",
            "9b/Dani.c",
            "9b/Ede/",
            "9b/notes.txt",
        ]);
        assert_eq!(
            found,
            ["Anna: zh_2024_05_pile.c", "Bea: x/a.py", "Cili: Cili.c", "Dani: Dani.c", "Ede: ", "notes.txt"]
        );
        assert_eq!(sorted(&["Anna/card.cpp", "Anna/pile.cpp"]), ["Anna: card.cpp pile.cpp"]);
        assert_eq!(sorted(&["Anna/Cargo.toml", "Anna/src/main.rs"]), ["Anna: src/main.rs"]);
    }
}
