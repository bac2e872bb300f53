//! One writer at a time for each file, across processes.
//!
//! Saving replaces a file, so the lock is held on a hidden one beside it. The system lets go of it
//! when the process ends, however it ends; a leftover lock file blocks nobody.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::busy_file::{is_in_use, may_be_in_use};
use super::disk::real_path;
use super::error::{FileError, FileErrorKind};
use crate::support::logging::OrLog;

/// Long enough for a queue of scripts, and short enough not to look like a hang.
const PATIENCE: Duration = Duration::from_secs(15);
/// For Windows to finish deleting the last holder's lock file. Until then it denies access to it.
const DELETING: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub struct Lock {
    path: PathBuf,
    file: Option<File>,
}

impl Lock {
    /// Waits for its turn.
    pub fn take(path: &Path) -> Result<Self, FileError> {
        let start = Instant::now();
        let mut last_in_use = start;
        loop {
            let is_passing = |error: &io::Error| may_be_in_use(error) && last_in_use.elapsed() < DELETING;
            match Self::attempt(path) {
                Ok(None) if start.elapsed() < PATIENCE => last_in_use = Instant::now(),
                Err(error) if is_passing(&error) => {}
                other => return Self::outcome(other, path),
            }
            std::thread::sleep(Duration::from_millis(3));
        }
    }

    pub fn try_take(path: &Path) -> Result<Self, FileError> {
        Self::outcome(Self::attempt(path), path)
    }

    fn outcome(attempt: io::Result<Option<Self>>, guarded: &Path) -> Result<Self, FileError> {
        match attempt {
            Ok(lock) => lock.ok_or_else(|| FileErrorKind::InUse.at(guarded)),
            Err(_) if guarded.file_name().is_none() => Err(FileErrorKind::BadName.at(guarded)),
            // A lock file that cannot even be read is named, as it is what the user must delete.
            Err(error) => {
                let leftover = path_for(guarded).ok().filter(|path| path.exists());
                Err(FileError::writing(leftover.as_deref().unwrap_or(guarded))(error))
            }
        }
    }

    /// `None` while someone else has it.
    fn attempt(guarded: &Path) -> io::Result<Option<Self>> {
        let path = path_for(guarded)?;
        loop {
            let file = match open(&path) {
                Err(error) if is_in_use(&error) => return Ok(None),
                other => other?,
            };
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => return Ok(None),
                // A file system without locks should still take saves.
                Err(TryLockError::Error(error)) if error.kind() != io::ErrorKind::Unsupported => {
                    return Err(error);
                }
                _ if is_still_at(&file, &path) => return Ok(Some(Self { path, file: Some(file) })),
                // The last holder removed the file just as this one opened it.
                _ => {}
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // On Unix the file goes while it is still held. Windows removes only a file that nobody has open.
        if cfg!(windows) {
            self.file = None;
        }
        fs::remove_file(&self.path).or_log("remove the lock");
    }
}

fn path_for(guarded: &Path) -> io::Result<PathBuf> {
    let real = real_path(guarded)?;
    let name = real.file_name().ok_or(io::ErrorKind::InvalidFilename)?.to_string_lossy();
    // Cut, so that the longest name that a file may have still gets a lock.
    Ok(real.with_file_name(format!(".{}.lock", &name[..name.floor_char_boundary(200)])))
}

fn open(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(windows)]
    {
        const SHARE_ALL_BUT_DELETE: u32 = 0b11;
        std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, SHARE_ALL_BUT_DELETE);
    }
    let mut opened = options.clone().write(true).create(true).truncate(false).open(path);
    // Another account's lock file can be locked all the same, as that takes only the right to read it.
    if opened.as_ref().is_err_and(|error| !is_in_use(error)) {
        opened = options.read(true).open(path).or(opened);
    }
    opened.inspect(|file| let_anyone_read(file, path))
}

/// Whatever the umask, so that a leftover stops no other account. A lock file is empty.
#[cfg(unix)]
fn let_anyone_read(file: &File, path: &Path) {
    use std::os::unix::fs::PermissionsExt;
    if let Ok(found) = file.metadata()
        && !path.is_symlink()
    {
        let readable = fs::Permissions::from_mode(found.permissions().mode() | 0o444);
        file.set_permissions(readable).or_log("let others read the lock");
    }
}

#[cfg(not(unix))]
fn let_anyone_read(_: &File, _: &Path) {}

#[cfg(unix)]
fn is_still_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    matches!((file.metadata(), fs::metadata(path)), (Ok(held), Ok(named)) if held.ino() == named.ino())
}

#[cfg(not(unix))]
fn is_still_at(_: &File, _: &Path) -> bool {
    true
}
