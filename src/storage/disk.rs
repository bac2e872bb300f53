//! The one function that writes a file.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use super::busy_file;
use super::error::{FileError, FileErrorKind};
use crate::support::logging::OrLog;
use crate::support::mutex;

/// The leading dot keeps a leftover out of every list.
const TEMPORARY_PREFIX: &str = ".pakli-";
const TEMPORARY_SUFFIX: &str = ".tmp";
/// No write takes this long.
pub(super) const STALE: Duration = Duration::from_secs(24 * 60 * 60);

/// The steps of a write, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Making the temporary file.
    Create,
    /// Filling it.
    Write,
    /// Getting it onto the disk.
    Sync,
    /// Putting it in the old file's place.
    Rename,
    /// Getting the rename onto the disk.
    SyncFolder,
}

/// Writes files. Tests can make it, and all its clones, fail at a chosen step.
#[derive(Clone, Debug, Default)]
pub struct Disk {
    failing: Arc<Mutex<Option<Step>>>,
    /// Each folder is looked through once, however many files go into it.
    swept: Arc<Mutex<HashSet<PathBuf>>>,
}

impl Disk {
    /// From now on, every write fails at this step as on a full disk. `None` mends it.
    pub fn fail_at(&self, step: Option<Step>) {
        *mutex::lock(&self.failing) = step;
    }

    fn step<T>(&self, step: Step, action: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        let fails = *mutex::lock(&self.failing) == Some(step);
        if fails { Err(io::ErrorKind::StorageFull.into()) } else { action() }
    }

    /// Leaves the file wholly the old one or wholly the new one, whatever happens on the way, and
    /// returns only once the new one is on disk.
    pub(crate) fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        self.write_dated(path, bytes, SystemTime::now())
    }

    /// The date is set by hand because the system's own is too coarse to say which autosave is newer.
    pub(super) fn write_dated(&self, path: &Path, bytes: &[u8], date: SystemTime) -> Result<(), FileError> {
        let target = real_path(path).map_err(FileError::writing(path))?;
        self.replace(&target, bytes, date).map_err(FileError::writing(path))?;
        let synced = self.step(Step::SyncFolder, || sync_folder(folder_of(&target)));
        synced.map_err(|error| FileErrorKind::Unsynced(error.into()).at(path))
    }

    fn replace(&self, target: &Path, bytes: &[u8], date: SystemTime) -> io::Result<()> {
        let old = fs::metadata(target).ok();
        match &old {
            Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            // A rename would get round the file's own protection, or put a file in a device's place.
            Some(old) if !old.is_file() || old.permissions().readonly() => {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            _ => {}
        }
        self.sweep(folder_of(target));
        // Made as any new file is, where `tempfile` would keep it from everyone but its owner.
        let mut builder = tempfile::Builder::new();
        builder.prefix(TEMPORARY_PREFIX).suffix(TEMPORARY_SUFFIX);
        let mut temporary =
            self.step(Step::Create, || builder.make_in(folder_of(target), |path| File::create_new(path)))?;
        let file = temporary.as_file_mut();
        // Until it is in place, the lock tells it from a leftover. Not every file system has locks.
        file.try_lock().or_log("lock a temporary file");
        self.step(Step::Write, || file.write_all(bytes))?;
        // Neither of these is worth failing a save for, and some file systems have neither.
        if let Some(old) = old {
            keep_access(&old, file);
        }
        file.set_modified(date).or_log("set a file's date");
        self.step(Step::Sync, || file.sync_all())?;
        self.step(Step::Rename, || busy_file::replace(temporary.path(), target))?;
        temporary.disable_cleanup(true);
        Ok(())
    }

    /// Removes the temporary files that killed runs have left in a folder.
    pub(super) fn sweep(&self, folder: &Path) {
        if !mutex::lock(&self.swept).insert(folder.to_owned()) {
            return;
        }
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX) && is_abandoned(&entry)
            {
                fs::remove_file(entry.path()).or_log("remove an abandoned temporary file");
            }
        }
    }
}

fn is_abandoned(temporary: &fs::DirEntry) -> bool {
    /// Far longer than a writer takes from making its file to locking it.
    const UNLOCKED: Duration = Duration::from_secs(2);
    let Some(about) = temporary.metadata().ok().filter(fs::Metadata::is_file) else { return false };
    let age = about.modified().ok().and_then(|date| date.elapsed().ok()).unwrap_or_default();
    match File::open(temporary.path()).map(|file| file.try_lock()) {
        Ok(Ok(())) => about.len() > 0 || age > UNLOCKED,
        Ok(Err(TryLockError::WouldBlock)) => false,
        _ => age > STALE,
    }
}

/// Gives a file the owner and the permissions of `model`, so that a save by root takes nothing from
/// anyone. Others can keep only the group. On Windows, a file takes all this from its folder.
#[cfg(unix)]
pub(super) fn keep_access(model: &fs::Metadata, file: &File) {
    use std::os::unix::fs::{MetadataExt, fchown};
    fchown(file, Some(model.uid()), Some(model.gid()))
        .or_else(|_| fchown(file, None, Some(model.gid())))
        .or_log("keep a file's owner");
    file.set_permissions(model.permissions()).or_log("keep a file's permissions");
}

#[cfg(not(unix))]
pub(super) fn keep_access(_: &fs::Metadata, _: &File) {}

/// Where a link leads, even if nothing is there yet, so that saving keeps the link and two names of
/// one file share a lock.
pub(super) fn real_path(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    while path.is_symlink() {
        // The system refuses links that go round in a circle, or that it does not trust.
        if let Err(error) = fs::metadata(&path)
            && error.kind() != io::ErrorKind::NotFound
        {
            return Err(error);
        }
        path = folder_of(&path).join(fs::read_link(&path)?);
    }
    Ok(path)
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a rename last. Windows cannot open a folder for this, and some file systems decline.
fn sync_folder(folder: &Path) -> io::Result<()> {
    if !cfg!(unix) {
        return Ok(());
    }
    match File::open(folder)?.sync_all() {
        Err(error) if matches!(error.kind(), io::ErrorKind::InvalidInput | io::ErrorKind::Unsupported) => {
            Ok(())
        }
        other => other,
    }
}
