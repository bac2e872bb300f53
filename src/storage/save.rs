//! Writing named files without destroying what is there unseen.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::busy_file;
use super::disk::{Disk, keep_access, real_path};
use super::error::{FileError, FileErrorKind};
use super::lock::Lock;
use super::{output, read};
use crate::document::Choices;
use crate::formats::content::Content;
use crate::formats::sheet::{Book, Import};
use crate::messages::Country;
use crate::support::fingerprint;
use crate::support::parallel::Progress;

/// What may stand where a file is to be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    Nothing,
    /// Only what Pakli exported there, and nobody has changed since.
    LastOutput,
    /// Only the file as it was read, which had this fingerprint.
    Unchanged(u64),
    /// Whatever is there: the user has said so.
    Anything,
}

impl Overwrite {
    /// For an export that the user has not been asked about. What it was made from is never replaced so.
    pub fn unasked(output: &Path, input: Option<&Path>) -> Self {
        let real = |path| fs::canonicalize(path).ok();
        if input.and_then(real).is_some_and(|input| Some(input) == real(output)) {
            Self::Nothing
        } else {
            Self::LastOutput
        }
    }

    /// Refuses a file that is in the way of `new`.
    pub fn check(self, path: &Path, new: &[u8]) -> Result<(), FileError> {
        match self {
            Self::Nothing if path.exists() => Err(FileErrorKind::Exists.at(path)),
            Self::LastOutput if path.exists() && !output::is_replaceable(path, new) => {
                Err(FileErrorKind::Foreign.at(path))
            }
            _ => Ok(()),
        }
    }
}

/// Writes the user's work under its lock. If that replaces a file which Pakli could not read, the old one is
/// kept under another name, which is returned.
pub fn save(
    disk: &Disk,
    path: &Path,
    bytes: &[u8],
    overwrite: Overwrite,
) -> Result<Option<PathBuf>, FileError> {
    write(disk, path, bytes, overwrite, SystemTime::now())
}

/// The same for what Pakli can make again, and may therefore replace unasked the next time.
pub fn export(
    disk: &Disk,
    path: &Path,
    bytes: &[u8],
    overwrite: Overwrite,
) -> Result<Option<PathBuf>, FileError> {
    write(disk, path, bytes, overwrite, output::date_for(bytes))
}

fn write(
    disk: &Disk,
    path: &Path,
    bytes: &[u8],
    overwrite: Overwrite,
    date: SystemTime,
) -> Result<Option<PathBuf>, FileError> {
    let _lock = Lock::take(path)?;
    overwrite.check(path, bytes)?;
    let kept = match overwrite {
        // A save that failed only at its last step has left these very bytes, and may be tried again.
        Overwrite::Unchanged(_) if check_unchanged(path, fingerprint::of(bytes)).is_ok() => None,
        Overwrite::Unchanged(expected) => check_unchanged(path, expected).map(|()| None)?,
        Overwrite::Anything
            if path.is_file() && !output::is_replaceable(path, bytes) && !is_understood(path)? =>
        {
            Some(keep_aside(path)?)
        }
        Overwrite::Nothing | Overwrite::LastOutput | Overwrite::Anything => None,
    };
    let written = disk.write_dated(path, bytes, date);
    if let (Err(error), Some(spare)) = (&written, &kept)
        && matches!(*error.kind, FileErrorKind::Write(_))
    {
        // The old file still has its own name, and each retry would give it one more.
        busy_file::discard(spare);
    }
    written.map(|()| kept)
}

pub fn check_unchanged(path: &Path, expected: u64) -> Result<(), FileError> {
    match read::bytes(path) {
        Ok(file) if fingerprint::of(&file.bytes) == expected => Ok(()),
        Err(error) if error.is_not_found() => Err(FileErrorKind::Deleted.at(path)),
        Err(error) if matches!(*error.kind, FileErrorKind::Read(_)) => Err(error),
        _ => Err(FileErrorKind::Changed.at(path)),
    }
}

/// Whether all of the file can be read, or it is one of the things that Pakli writes but has no need to read.
/// One from a newer release is an error: it is left alone whatever the user says. So is one
/// that another program keeps from being read.
fn is_understood(path: &Path) -> Result<bool, FileError> {
    let file = match read::bytes(path) {
        Ok(file) => file,
        Err(error) if error.is_from_a_newer_release() || error.is_in_use() => return Err(error),
        Err(_) => return Ok(false),
    };
    let is_answer = file.bytes.trim_ascii().iter().all(u8::is_ascii_digit);
    if is_answer || file.bytes.starts_with(b"%PDF-") || crate::formats::results::is_export(&file.bytes) {
        return Ok(true);
    }
    match file.content(path) {
        Ok(Content::Sheet) => Ok(Book::read(&file.bytes, None, Country::HUNGARY)
            .is_ok_and(|book| Import::new(&book, &Choices::default()).is_all_of_the_sheet())),
        Ok(Content::Document(..)) => Ok(true),
        Err(error) if error.is_from_a_newer_release() => Err(error),
        Err(_) => Ok(false),
    }
}

/// A free name beside a file that could not be read: `x.ron.unread`, `x.ron.unread-2` and so on.
pub(super) fn aside_name(path: &Path) -> PathBuf {
    let named = |number: u32| {
        path.with_added_extension(if number == 1 { "unread".to_owned() } else { format!("unread-{number}") })
    };
    (1..u32::MAX).map(named).find(|name| fs::symlink_metadata(name).is_err()).unwrap_or_else(|| named(0))
}

/// Gives the file a second name, so that its own is never without a whole file.
fn keep_aside(path: &Path) -> Result<PathBuf, FileError> {
    let (real, aside) = (real_path(path).map_err(FileError::reading(path))?, aside_name(path));
    // On Windows a second name could not be taken back while another program has the file open.
    if cfg!(windows) || fs::hard_link(&real, &aside).is_err() {
        let mut old = busy_file::open(&real).map_err(FileError::reading(path))?;
        let mut copy = File::create_new(&aside).map_err(FileError::writing(&aside))?;
        if let Ok(old) = old.metadata() {
            keep_access(&old, &copy);
        }
        if let Err(error) = io::copy(&mut old, &mut copy).and_then(|_| copy.sync_all()) {
            drop(copy);
            busy_file::discard(&aside);
            return Err(FileError::writing(path)(error));
        }
    }
    Ok(aside)
}

/// Writes several files into a folder, which is made if need be. If one may not be replaced, none is written.
pub fn export_all(
    disk: &Disk,
    folder: &Path,
    files: &[(String, String)],
    overwrite: Overwrite,
    progress: &Progress,
) -> Result<(), FileError> {
    fs::create_dir_all(folder).map_err(FileError::writing(folder))?;
    files.iter().try_for_each(|(name, text)| overwrite.check(&folder.join(name), text.as_bytes()))?;
    progress.begin(files.len() as u64);
    for (name, text) in files.iter().take_while(|_| !progress.is_cancelled()) {
        export(disk, &folder.join(name), text.as_bytes(), overwrite)?;
        progress.advance(1);
    }
    Ok(())
}

/// The same for files too large to hold together: `contents` makes each only once the one before is written.
/// The outer error is the disk's. What is replaced is not kept aside, as Pakli reads none of these.
pub fn export_each<E>(
    disk: &Disk,
    folder: &Path,
    names: &[String],
    contents: impl Iterator<Item = Result<Vec<u8>, E>>,
    overwrite: Overwrite,
    progress: &Progress,
) -> Result<Result<(), E>, FileError> {
    let check = |path: &Path| match fs::symlink_metadata(path) {
        // A link would take the file out of the folder.
        Ok(old) if old.is_symlink() => Err(FileError::writing(path)(io::ErrorKind::PermissionDenied.into())),
        Ok(old) if old.is_dir() => Err(FileError::writing(path)(io::ErrorKind::IsADirectory.into())),
        _ => overwrite.check(path, &[]),
    };
    let paths = || names.iter().map(|name| folder.join(name));
    paths().try_for_each(|path| check(&path))?;
    fs::create_dir_all(folder).map_err(FileError::writing(folder))?;
    progress.begin(names.len() as u64);
    for (path, bytes) in paths().take_while(|_| !progress.is_cancelled()).zip(contents) {
        let bytes = match bytes {
            Ok(bytes) => bytes,
            Err(error) => return Ok(Err(error)),
        };
        let _lock = Lock::take(&path)?;
        check(&path)?;
        disk.write_dated(&path, &bytes, output::date_for(&bytes))?;
        progress.advance(1);
    }
    Ok(Ok(()))
}
