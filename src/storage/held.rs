//! Files that another program has open.
//!
//! Windows may refuse to open, replace or delete such a file. A virus scanner or an indexer lets go
//! in a moment, so it is waited for; a spreadsheet does not, so the user is asked to close it.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(2);
const PAUSE: Duration = Duration::from_millis(5);

const ACCESS_DENIED: i32 = 5;
const SHARING_VIOLATION: i32 = 32;
const LOCK_VIOLATION: i32 = 33;

/// Other systems meet the same on a Windows share, and call it busy.
pub(super) fn is_held(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::ResourceBusy
        || (cfg!(windows) && matches!(error.raw_os_error(), Some(SHARING_VIOLATION | LOCK_VIOLATION)))
}

/// Windows says this of a file that is open or half deleted, as well as of one that is forbidden.
pub(super) fn may_be_held(error: &io::Error) -> bool {
    cfg!(windows) && error.raw_os_error() == Some(ACCESS_DENIED)
}

/// Tries again for as long as a scanner might need.
pub(super) fn patiently<T>(mut action: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let start = Instant::now();
    loop {
        match action() {
            Err(error) if (is_held(&error) || may_be_held(&error)) && start.elapsed() < PATIENCE => {
                std::thread::sleep(PAUSE);
            }
            other => return other,
        }
    }
}

pub(super) fn open(path: &Path) -> io::Result<File> {
    patiently(|| File::open(path))
}

pub(super) fn remove(path: &Path) -> io::Result<()> {
    patiently(|| fs::remove_file(path))
}

/// Gives `new` the name of `old`, in one step.
pub(super) fn replace(new: &Path, old: &Path) -> io::Result<()> {
    // Opening it to write tells the two meanings of "access denied" apart.
    let is_allowed = || File::options().write(true).open(old).map_or_else(|error| is_held(&error), |_| true);
    match patiently(|| fs::rename(new, old)) {
        Err(error) if may_be_held(&error) && is_allowed() => Err(io::ErrorKind::ResourceBusy.into()),
        other => other,
    }
}
