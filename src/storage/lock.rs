//! One writer at a time for each file, across processes.
//!
//! Saving replaces a file, so the lock is held on a hidden one beside it. The system lets go of it
//! when the process ends, however it ends; a leftover lock file blocks nobody.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::disk::real_path;
use super::error::{FileError, FileErrorKind};

/// Long enough for a queue of scripts, and short enough not to look like a hang.
const PATIENCE: Duration = Duration::from_secs(15);

#[derive(Debug)]
pub struct Lock {
    path: PathBuf,
    file: Option<File>,
}

impl Lock {
    /// Waits for its turn.
    pub fn take(path: &Path) -> Result<Self, FileError> {
        let start = Instant::now();
        loop {
            match Self::try_take(path) {
                Err(error) if *error.kind == FileErrorKind::InUse && start.elapsed() < PATIENCE => {
                    std::thread::sleep(Duration::from_millis(3));
                }
                other => return other,
            }
        }
    }

    pub fn try_take(guarded: &Path) -> Result<Self, FileError> {
        let real = real_path(guarded);
        let name = real.file_name().ok_or_else(|| FileErrorKind::BadName.at(guarded))?.to_string_lossy();
        // Cut, so that the longest name that a file may have still gets a lock.
        let path = real.with_file_name(format!(".{}.lock", &name[..name.floor_char_boundary(200)]));
        loop {
            let file = open(&path).map_err(FileError::writing(guarded))?;
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => return Err(FileErrorKind::InUse.at(guarded)),
                // A file system without locks should still take saves.
                Err(TryLockError::Error(error)) if error.kind() != io::ErrorKind::Unsupported => {
                    return Err(FileError::writing(guarded)(error));
                }
                _ if is_still_at(&file, &path) => return Ok(Self { path, file: Some(file) }),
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
        _ = fs::remove_file(&self.path);
    }
}

fn open(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.write(true).create(true).truncate(false);
    #[cfg(windows)]
    {
        const SHARE_ALL_BUT_DELETE: u32 = 0b11;
        std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, SHARE_ALL_BUT_DELETE);
    }
    options.open(path)
}

#[cfg(unix)]
fn is_still_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    matches!((file.metadata(), fs::metadata(path)), (Ok(held), Ok(named)) if held.ino() == named.ino())
}

#[cfg(not(unix))]
fn is_still_at(_: &File, _: &Path) -> bool {
    true
}
