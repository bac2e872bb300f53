//! Picking up at a start where the last window left off.

use std::cmp::Reverse;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::autosave::{Slot, previous};
use super::busy_file;
use super::disk::STALE;
use super::error::FileError;
use super::folder::Saves;
use super::order::{self, prefix};
use super::save::aside_name;
use super::{pictures, read};
use crate::document::{Kind, Link, Work};
use crate::formats::saved::settings::Settings;
use crate::formats::text;
use crate::messages::{Language, Say, tr};
use crate::support::logging::OrLog;

/// Two machines that share a folder may disagree by this much.
const CLOCK_SLACK: Duration = Duration::from_secs(60);

pub struct Resumed<W> {
    pub work: W,
    pub link: Link,
    /// `None` if the autosave can be read but not written.
    pub slot: Option<Slot>,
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
    /// It is damaged and cannot be moved, and the copy before it is open.
    PassedOver(FileError),
    /// The latest work is in another window's hands.
    OpenElsewhere,
}

impl Say for ResumeError {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::LeftAlone(error) => tr!(lang, "autosave-left-alone", error = error.say(lang)),
            Self::PassedOver(error) => tr!(lang, "autosave-passed-over", error = error.say(lang)),
            Self::OpenElsewhere => tr!(lang, "autosave-open-elsewhere"),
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
    let now = SystemTime::now();
    files.sort_by_key(|(_, date)| newest_first(*date, now));
    files
}

/// A date that is still to come is wrong, and would otherwise stay ahead of all real work.
pub(super) fn newest_first(date: SystemTime, now: SystemTime) -> impl Ord + use<> {
    (date > now + CLOCK_SLACK, Reverse(date))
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

/// The autosave of a kind that was worked on last, of those that open and that no other window holds.
pub fn latest<W: Work>(saves: &Saves, errors: &mut Vec<ResumeError>) -> Option<Resumed<W>> {
    let (folder, worked_on) = (saves.autosaves(), order::worked_on(saves, W::KIND));
    if let Err(error) = fs::read_dir(&folder)
        && !matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
    {
        tell_once(errors, ResumeError::LeftAlone(FileError::reading(&folder)(error)));
    }
    let rank = |path: &Path| worked_on.iter().position(|name| path.file_name() == Some(name.as_ref()));
    let mut autosaves = files_in(&folder);
    autosaves.retain(|(path, _)| kind_by_name(path) == Some(W::KIND));
    autosaves.sort_by_cached_key(|(path, _)| rank(path).unwrap_or(usize::MAX));
    let mut untouched = None;
    for (path, _) in autosaves {
        let was_worked_on = rank(&path).is_some();
        let Ok(slot) = Slot::claim(&path) else {
            if was_worked_on {
                tell_once(errors, ResumeError::OpenElsewhere);
            }
            continue;
        };
        match open::<W>(saves, &path, slot, errors) {
            Some(found) if was_worked_on || !found.link.is_untouched() => return Some(found),
            found => untouched = untouched.or(found),
        }
    }
    untouched
}

/// What stops one kind of work often stops all four.
fn tell_once(errors: &mut Vec<ResumeError>, error: ResumeError) {
    if !errors.contains(&error) {
        errors.push(error);
    }
}

fn open<W: Work>(
    saves: &Saves,
    path: &Path,
    slot: Option<Slot>,
    errors: &mut Vec<ResumeError>,
) -> Option<Resumed<W>> {
    let error = match read::work(path) {
        Ok((work, link)) => return Some(Resumed { work, link: link.unwrap_or(Link::UNNAMED), slot }),
        // Another window has just cleared it away.
        Err(error) if error.is_not_found() => return None,
        Err(error) => error,
    };
    let earlier = error.is_damage().then(|| read::work::<W>(&previous(path)).ok()).flatten();
    let handled =
        if slot.is_some() { set_aside(error, earlier.is_some()) } else { ResumeError::LeftAlone(error) };
    let slot = slot.filter(|_| matches!(handled, ResumeError::SetAside { .. }));
    errors.push(match handled {
        ResumeError::LeftAlone(error) if earlier.is_some() => ResumeError::PassedOver(error),
        other => other,
    });
    let (work, _) = earlier?;
    // No start and no list looks at an earlier copy alone, so it goes back in place at once.
    if slot.is_some()
        && let Ok(bytes) = work.clone().into_document().write_autosave(&Link::UNNAMED)
    {
        saves.disk.write(path, &bytes).or_log("put the earlier autosave back");
    }
    // The named file may be newer than this copy, and so must not be saved over unasked.
    Some(Resumed { work, link: Link::UNNAMED, slot })
}

/// Moves a damaged file out of the way. Any other that does not open is not Pakli's to move.
fn set_aside(error: FileError, recovered: bool) -> ResumeError {
    let as_file = aside_name(&error.path);
    if error.is_damage() && busy_file::replace(&error.path, &as_file).is_ok() {
        ResumeError::SetAside { error, as_file, recovered }
    } else {
        ResumeError::LeftAlone(error)
    }
}

/// Reads the settings and changes nothing.
pub fn peek_settings(saves: &Saves) -> Result<Settings, FileError> {
    let path = saves.settings();
    let text = text::decode_save(&read::bytes(&path)?.bytes).map_err(FileError::in_format(&path))?;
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

/// Removes the temporary files that crashes have left behind, and the pictures of work that is gone.
pub fn sweep(saves: &Saves) {
    let is_stale =
        |path: &Path| date_of(path).and_then(|date| date.elapsed().ok()).is_some_and(|age| age > STALE);
    saves.disk.sweep(saves.root());
    saves.disk.sweep(&saves.autosaves());
    pictures::sweep(saves, is_stale);
}
