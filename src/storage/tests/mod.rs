//! The promises of `docs/reference/files.md`, fault by fault.
//! Those that take a second process are in `tests/saves`.

mod autosaving;
mod damage;
mod designs;
mod frozen;
mod limits;
mod pictures;
mod resuming;
mod writing;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{FileError, FileErrorKind, Saves, Step, read};
use crate::formats::content::Content;
use crate::messages::Country;
use crate::messages::{Language, Say};

const STEPS: [Step; 5] = [Step::Create, Step::Write, Step::Sync, Step::Rename, Step::SyncFolder];
const NEWER: &str = "(kind: \"deck-draft\", version: 99, text: <<a syntax of the future>>)";

/// A saves folder that is removed with the first of the two.
fn folder() -> (TempDir, Saves) {
    let home = tempfile::tempdir().unwrap();
    let saves = Saves::at(home.path());
    (home, saves)
}

fn put(folder: &Path, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
    fs::create_dir_all(folder).unwrap();
    fs::write(folder.join(name), content).unwrap();
    folder.join(name)
}

fn text(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

/// Every file in a folder, the hidden ones too.
fn contents(folder: &Path) -> BTreeMap<String, String> {
    let entries = fs::read_dir(folder).unwrap().flatten().filter(|entry| entry.path().is_file());
    entries.map(|entry| (entry.file_name().into_string().unwrap(), text(&entry.path()))).collect()
}

fn frozen_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen/v1").join(name)
}

fn open(path: &Path) -> Result<Content, FileError> {
    let file = read::bytes(path)?;
    if file.form == crate::formats::content::Form::Sheet {
        crate::formats::sheet::Book::read(&file.bytes, None, Country::HUNGARY)
            .map_err(FileError::in_format(path))?;
    }
    file.content(path)
}

fn kind<T>(result: Result<T, FileError>) -> FileErrorKind {
    *result.map(drop).unwrap_err().kind
}

/// What the user is told of a file that does not open.
fn complaint(name: &str, content: impl AsRef<[u8]>) -> String {
    let (home, _) = folder();
    let said = open(&put(home.path(), name, content)).map(drop).unwrap_err().say(Language::English);
    assert!(said.contains(name), "{said}");
    said
}
