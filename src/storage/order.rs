//! Which autosave of each kind the user worked on last, and before that.
//!
//! Dates cannot say: a window also writes what nobody has touched, clocks are set back, and copying
//! a folder changes them. So `autosave/cards-order.txt` and its like name the files, latest first.

use std::io;
use std::path::{Path, PathBuf};

use super::error::FileError;
use super::folder::Saves;
use super::lock::Lock;
use super::{busy_file, read};
use crate::document::Kind;

pub(super) fn prefix(kind: Kind) -> &'static str {
    match kind {
        Kind::Deck => "deck-",
        Kind::Arena => "arena-",
        Kind::Table => "table-",
        Kind::Cards => "cards-",
    }
}

fn list_of(saves: &Saves, kind: Kind) -> PathBuf {
    saves.autosaves().join(format!("{}order.txt", prefix(kind)))
}

/// The names of the files, some of which may be gone. A list that is lost leaves only the dates to go by.
pub(super) fn worked_on(saves: &Saves, kind: Kind) -> Vec<String> {
    let bytes = read::bytes(&list_of(saves, kind)).map(|file| file.bytes).unwrap_or_default();
    String::from_utf8_lossy(&bytes).lines().map(str::to_owned).collect()
}

/// `is_still_wanted` is asked under the list's lock, so that a slow writer cannot undo a later choice.
pub(super) fn put_first(
    saves: &Saves,
    kind: Kind,
    autosave: &Path,
    is_still_wanted: impl Fn() -> bool,
) -> Result<(), FileError> {
    let (list, name) = (list_of(saves, kind), autosave.file_name().unwrap_or_default().to_string_lossy());
    let written = Lock::take(&list).and_then(|_lock| {
        let mut names = worked_on(saves, kind);
        if !is_still_wanted() || names.first().is_some_and(|first| *first == name) {
            return Ok(());
        }
        names.retain(|other| *other != name && saves.autosaves().join(other).is_file());
        names.insert(0, name.to_string());
        saves.disk.write(&list, (names.join("\n") + "\n").as_bytes())
    });
    // No list is better than a wrong one.
    written.or_else(|error| match busy_file::remove(&list) {
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    })
}
