//! `check class`, on the submissions in `tests/data/class`, each named after what it does.
//!
//! Rust's compiler is always there. A submission in a language that has none here must come out unchecked.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

use crate::program::{Cli, list};

/// The grade, words of the verdict, words of the mistake, and the size of the smallest deck.
const EXPECTED: [(&str, &str, &str, &str, usize); 25] = [
    ("Conio", "wrong", "does not compile", "conio.h", 0),
    ("Crash", "wrong", "crashed", "", 2),
    ("Feof", "wrong", "wrong answer", "one too many", 1),
    ("Flood", "wrong", "flooded its output", "end of the input", 1),
    ("Hang", "wrong", "timed out", "end of the input", 1),
    ("Indentation", "wrong", "does not compile", "IndentationError", 0),
    ("Label", "partly", "Right on every real deck, but it prints a prompt or a label", "", 1),
    ("Memory", "wrong", "of memory", "", 1),
    ("No Source", "wrong", "only solution.txt", "", 0),
    ("Only Suit", "wrong", "wrong answer", "only by suit", 2),
    ("Own Cards", "wrong", "never read", "its own code", 1),
    ("Press Enter", "partly", "but it waits for a key", "reads on", 1),
    ("Previous Card", "wrong", "wrong answer", "previous card", 3),
    ("Rank As Number", "wrong", "wrong answer", "read as a number", 2),
    ("Reads On", "wrong", "crashed", "reads on", 1),
    ("Right Beside A Draft", "right", "Passed", "", 0),
    ("Right Cpp", "right", "Passed", "", 0),
    ("Right In Parts", "right", "Passed", "", 0),
    ("Right Python", "right", "Passed", "", 0),
    ("Right Rust", "right", "Passed", "", 0),
    ("Same Strings", "wrong", "wrong answer", "need equals", 2),
    ("Semicolon", "wrong", "does not compile", "pile.cpp:", 0),
    ("Twin Fits", "partly", "but it fails when a card is repeated", "twin", 2),
    ("Void Main", "partly", "but it ends with exit status", "", 1),
    ("Waits", "wrong", "waits for a key", "", 1),
];

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let found = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    found.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn work_of(student: &str) -> Vec<(String, Vec<u8>)> {
    let files = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/class").join(student));
    files
        .iter()
        .map(|file| (file.file_name().unwrap().display().to_string(), fs::read(file).unwrap()))
        .collect()
}

fn zipped(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A student's program that prints this text.
fn printing(name: &str, text: &str) -> (String, Vec<u8>) {
    (format!("{name}.rs"), format!("fn main() {{ print!(\"{{}}\", {text:?}) }}").into_bytes())
}

/// The output, and the notes.
fn marked(cli: &Cli, line: &str, files: Vec<(String, Vec<u8>)>) -> (String, String) {
    let zip = zipped(files);
    fs::write(cli.path("class.zip"), &zip).unwrap();
    // With the scratch folders here, what climbed out of one or was left behind would be seen.
    fs::create_dir(cli.path("scratch")).unwrap();
    let mut command = cli.command(&format!("check class {line} class.zip --seed 1"));
    let output = command.envs(["TMPDIR", "TMP"].map(|name| (name, cli.path("scratch")))).output().unwrap();
    assert_eq!(files_in(&cli.path("scratch")), [] as [PathBuf; 0]);
    assert!(output.status.success(), "{output:?}");
    assert_eq!(fs::read(cli.path("class.zip")).unwrap(), zip);
    (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

/// `place` gives a file's name in the zip from the student's name and number, and `known_as` the row's name.
fn mark_everyone(place: fn(&str, usize, &str) -> String, known_as: fn(&str) -> String) {
    let files = EXPECTED.iter().zip(100..).flat_map(|(&(student, ..), number)| {
        work_of(student).into_iter().map(move |(file, bytes)| (place(student, number, &file), bytes))
    });
    let cli = Cli::new();
    let (printed, notes) = marked(&cli, "pile --json --timeout 15", files.collect());
    let marks: Value = serde_json::from_str(&printed).unwrap();
    assert_eq!(list(&marks["students"]).len(), EXPECTED.len());
    for (name, grade, verdict, mistake, cards) in EXPECTED {
        let mark = list(&marks["students"]).iter().find(|mark| mark["name"] == known_as(name)).unwrap();
        if mark["grade"] == "unchecked" && name != "Right Rust" {
            assert!(notes.contains("this computer has no"), "{mark} {notes}");
            continue;
        }
        // These three depend on the compiler: some refuse `void main`, and some have `conio.h`.
        if !cfg!(target_os = "linux") && ["Void Main", "Conio", "Feof"].contains(&name) {
            continue;
        }
        assert_eq!((&mark["grade"], &mark["passed"]), (&json!(grade), &json!(grade == "right")), "{mark}");
        assert!(mark["verdict"].as_str().unwrap().contains(verdict), "{mark}");
        assert!(mark["mistake"].as_str().unwrap_or_default().contains(mistake), "{mark}");
        assert_eq!(mark["smallest"].as_array().map_or(0, Vec::len), cards, "{mark}");
    }
    assert!(!cli.path("left-behind.txt").exists());
}

#[test]
fn a_class_from_moodle_gets_the_right_verdicts() {
    mark_everyone(
        |name, number, file| format!("{name}_{number}_assignsubmission_file_/{file}"),
        str::to_owned,
    );
}

#[test]
fn a_class_from_canvas_gets_the_right_verdicts() {
    fn joined(name: &str) -> String {
        name.replace(' ', "").to_lowercase()
    }
    let place = |name: &str, number, file: &str| {
        format!("{}_{}{number}_{number}7_{file}", joined(name), if number % 3 == 0 { "LATE_" } else { "" })
    };
    mark_everyone(place, joined);
}

#[test]
fn a_missing_compiler_is_named_once_and_fails_nobody() {
    let cli = Cli::new();
    fs::write(
        cli.path("class.zip"),
        zipped(["a.cpp", "b.cpp"].map(|name| (name.to_owned(), b"int main() {}".to_vec()))),
    )
    .unwrap();
    let output = cli.command("check class pile class.zip --json").env("PATH", cli.path("")).output().unwrap();
    let marks: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        Vec::from_iter(list(&marks["students"]).iter().map(|mark| &mark["passed"])),
        [&Value::Null; 2]
    );
    let all = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(all.matches(" g++").count(), 1, "{all}");
}

#[test]
fn names_stay_text_and_no_file_lands_outside_its_folder() {
    let (cli, wrong) = (Cli::new(), b"<b>fn main".to_vec());
    let outside = "../../outside.rs";
    let files = vec![
        ("=1+1_1_assignsubmission_file/a.rs".to_owned(), wrong.clone()),
        (format!("Őri Ádám_2_assignsubmission_file/{outside}"), wrong.clone()),
        ("Zip & Co_3_assignsubmission_file/work.zip".to_owned(), zipped(work_of("Right Rust"))),
        ("Torn_4_assignsubmission_file/work.zip".to_owned(), b"PK".to_vec()),
        ("Huge_5_assignsubmission_file/a.rs".to_owned(), vec![b' '; 2 << 20]),
    ];
    let (csv, _) = marked(&cli, "pile --csv --timeout 300 --feedback pages --hungarian", files);
    let starts = ["name,passed,", "'=1+1,false,", "Huge,,", "Őri Ádám,false,", "Torn,,", "Zip & Co,true,"];
    assert!(
        csv.lines().count() == 6 && csv.lines().zip(starts).all(|(line, start)| line.starts_with(start)),
        "{csv}"
    );
    let page = |name: &str| fs::read_to_string(cli.path("pages").join(name)).unwrap();
    assert!(page("Zip & Co.html").contains("<h1>Zip &amp; Co</h1>"));
    let refused = page("Őri Ádám.html");
    assert!(refused.contains("nem fordul le") && refused.contains("&lt;b&gt;fn main"), "{refused}");
}

#[test]
fn what_holds_no_work_is_refused_with_the_reason() {
    let cli = Cli::new();
    fs::write(cli.path("cut.zip"), &zipped(work_of("Right Rust"))[..100]).unwrap();
    fs::write(cli.path("essays.zip"), zipped([("Anna/essay.pdf".to_owned(), vec![])])).unwrap();
    for (file, words) in
        [("cut.zip", "a zip that can be read"), ("essays.zip", "no student’s work"), ("none", "none: ")]
    {
        let output = cli.command(&format!("check class pile {file}")).output().unwrap();
        assert!(
            output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains(words),
            "{output:?}"
        );
    }
}

#[test]
fn the_third_exercise_is_checked_from_an_output_and_for_a_class() {
    let right = "labbeli: Csizma\nlabbeli: Csizma, sisak: Kupak\nkidobni: Csizma\nlabbeli: Szandal, sisak: Kupak\n\
                 kidobni: Szandal, Kupak\nlabbeli: Buvarruha, sisak: Buvarruha\n";
    let (cli, wrong) = (Cli::new(), right.replace("labbeli: Buvarruha", "labbeli: Szandal"));
    fs::write(cli.path("out.txt"), &wrong).unwrap();
    let output = cli.command("check table out.txt --json").output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &report["line"]), (Some(1), &json!(6)));
    let (csv, _) =
        marked(&cli, "table --csv --timeout 300", vec![printing("a", right), printing("b", &wrong)]);
    assert!(csv.contains("\na,true,") && csv.contains("into only one"), "{csv}");
}

#[test]
fn a_classs_arenas_are_judged_by_their_best_five() {
    let files = vec![
        printing("a", include_str!("../data/best-five/right.txt")),
        printing("b", include_str!("../data/best-five/bust-can-win.txt")),
        printing("c", "Hello"),
    ];
    let marks: Value =
        serde_json::from_str(&marked(&Cli::new(), "arena --json --timeout 300", files).0).unwrap();
    let marks = list(&marks["students"]);
    assert_eq!(Vec::from_iter(marks.iter().map(|mark| &mark["grade"])), ["right", "wrong", "unchecked"]);
    assert!(marks[1]["mistake"].as_str().unwrap().contains("over 21"), "{}", marks[1]);
}
