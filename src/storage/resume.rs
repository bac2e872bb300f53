//! Picking up at a start where the last window left off.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::autosave::{Slot, prefix, previous};
use super::disk::{TEMPORARY_PREFIX, TEMPORARY_SUFFIX};
use super::error::FileError;
use super::folder::Saves;
use super::held;
use super::read;
use super::save::aside_name;
use crate::document::{Kind, Link, Work};
use crate::formats::saved::settings::Settings;
use crate::formats::text;
use crate::messages::{Language, Say, tr};

/// No write takes this long, so a temporary file as old as this is from a crash.
const STALE: Duration = Duration::from_secs(24 * 60 * 60);

pub struct Resumed<W> {
    pub work: W,
    pub link: Link,
    pub slot: Slot,
}

/// An autosave that did not open, and what was done about it. The user is told of each.
#[derive(Clone, Debug, PartialEq)]
pub enum ResumeError {
    /// `recovered` says whether the copy before it is open in its place.
    SetAside {
        error: FileError,
        as_file: PathBuf,
        recovered: bool,
    },
    LeftAlone(FileError),
}

impl Say for ResumeError {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::LeftAlone(error) => tr!(lang, "autosave-left-alone", error = error.say(lang)),
            Self::SetAside { error, as_file, recovered } => {
                let (cause, file) = (error.kind.say(lang), as_file.display().to_string());
                if *recovered {
                    tr!(lang, "autosave-recovered", cause = cause, file = file)
                } else {
                    tr!(lang, "autosave-set-aside", cause = cause, file = file)
                }
            }
        }
    }
}

/// The files of a folder that are not hidden, with their dates, newest first.
pub(super) fn files_in(folder: &Path) -> Vec<(PathBuf, SystemTime)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut files: Vec<_> = shown.filter_map(|entry| Some((entry.path(), date_of(&entry.path())?))).collect();
    files.sort_by_key(|(_, date)| std::cmp::Reverse(*date));
    files
}

/// `None` for anything but an ordinary file.
pub(super) fn date_of(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).ok().filter(fs::Metadata::is_file)?.modified().ok()
}

/// The kind of document that a file under `autosave/` is the autosave of.
pub(super) fn kind_by_name(path: &Path) -> Option<Kind> {
    let name = path.file_name()?.to_str().filter(|name| name.ends_with(".ron"))?;
    Kind::ALL.into_iter().find(|&kind| name.starts_with(prefix(kind)))
}

/// The newest autosave of a kind that opens and that no other window holds.
pub fn newest<W: Work>(saves: &Saves, errors: &mut Vec<ResumeError>) -> Option<Resumed<W>> {
    let own =
        files_in(&saves.autosaves()).into_iter().filter(|(path, _)| kind_by_name(path) == Some(W::KIND));
    own.filter_map(|(path, _)| Slot::take(&path).ok()).find_map(|slot| open(saves, slot, errors))
}

fn open<W: Work>(saves: &Saves, slot: Slot, errors: &mut Vec<ResumeError>) -> Option<Resumed<W>> {
    let (work, link) = match read::work(&slot.path) {
        Ok(found) => found,
        // Another window has just cleared it away.
        Err(error) if error.is_not_found() => return None,
        Err(error) => {
            let earlier = read::work::<W>(&previous(&slot.path)).ok();
            let handled = set_aside(error, earlier.is_some());
            let is_aside = matches!(handled, ResumeError::SetAside { .. });
            errors.push(handled);
            let (work, _) = earlier.filter(|_| is_aside)?;
            // No start and no list looks at an earlier copy alone, so it goes back in place at once.
            if let Ok(bytes) = work.clone().into_document().write_autosave(&Link::UNNAMED) {
                _ = saves.disk.write(&slot.path, &bytes);
            }
            // The named file may be newer than this copy, and so must not be saved over unasked.
            (work, None)
        }
    };
    Some(Resumed { work, link: link.unwrap_or(Link::UNNAMED), slot })
}

/// Moves a damaged file out of the way. Any other that does not open is not Pakli's to move.
fn set_aside(error: FileError, recovered: bool) -> ResumeError {
    let as_file = aside_name(&error.path);
    if error.is_damage() && held::replace(&error.path, &as_file).is_ok() {
        ResumeError::SetAside { error, as_file, recovered }
    } else {
        ResumeError::LeftAlone(error)
    }
}

/// Reads the settings and changes nothing.
pub fn peek_settings(saves: &Saves) -> Result<Settings, FileError> {
    let path = saves.settings();
    let text = text::decode(&read::bytes(&path)?.bytes).map_err(FileError::in_format(&path))?;
    Settings::read(&text).map_err(FileError::in_format(&path))
}

/// The settings, and whether they may be written: not if a file is there that could not be read.
pub fn settings(saves: &Saves, errors: &mut Vec<ResumeError>) -> (Settings, bool) {
    let path = saves.settings();
    if !path.exists() {
        return (Settings::default(), true);
    }
    match peek_settings(saves) {
        Ok(settings) => (settings, true),
        Err(error) => {
            errors.push(set_aside(error, false));
            (Settings::default(), !path.exists())
        }
    }
}

/// Removes the temporary files that crashes have left behind.
pub fn sweep(saves: &Saves) {
    for entry in [saves.root(), &saves.autosaves()].into_iter().flat_map(fs::read_dir).flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_stale =
            || date_of(&entry.path()).and_then(|date| date.elapsed().ok()).is_some_and(|age| age > STALE);
        if name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX) && is_stale() {
            _ = fs::remove_file(entry.path());
        }
    }
}
