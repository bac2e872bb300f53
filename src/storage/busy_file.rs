//! Files that another program has open.
//!
//! Windows may refuse to open, replace or delete such a file. A virus scanner or an indexer lets go
//! in a moment, so it is waited for; a spreadsheet does not, so the user is asked to close it.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::support::logging::OrLog;

const PATIENCE: Duration = Duration::from_secs(2);
const PAUSE: Duration = Duration::from_millis(5);

const ACCESS_DENIED: i32 = 5;
const SHARING_VIOLATION: i32 = 32;
const LOCK_VIOLATION: i32 = 33;

/// Other systems meet the same on a Windows share, and call it busy.
pub(super) fn is_in_use(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::ResourceBusy
        || (cfg!(windows) && matches!(error.raw_os_error(), Some(SHARING_VIOLATION | LOCK_VIOLATION)))
}

/// Windows says this of a file that is open or half deleted, as well as of one that is forbidden.
pub(super) fn may_be_in_use(error: &io::Error) -> bool {
    cfg!(windows) && error.raw_os_error() == Some(ACCESS_DENIED)
}

/// Tries again for as long as a scanner might need.
pub(super) fn with_retries<T>(mut action: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let start = Instant::now();
    loop {
        match action() {
            Err(error) if (is_in_use(&error) || may_be_in_use(&error)) && start.elapsed() < PATIENCE => {
                std::thread::sleep(PAUSE);
            }
            other => return other,
        }
    }
}

pub(super) fn open(path: &Path) -> io::Result<File> {
    with_retries(|| File::open(path))
}

pub(super) fn remove(path: &Path) -> io::Result<()> {
    with_retries(|| fs::remove_file(path))
}

/// Removes a file that nothing needs any more, if it is there. A failure is only logged.
pub(super) fn discard(path: &Path) {
    match remove(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        result => result.or_log(&format!("remove {}", path.display())),
    }
}

/// Gives `new` the name of `old`, in one step.
pub(super) fn replace(new: &Path, old: &Path) -> io::Result<()> {
    // Opening it to write tells the two meanings of "access denied" apart.
    let is_allowed =
        || File::options().write(true).open(old).map_or_else(|error| is_in_use(&error), |_| true);
    match with_retries(|| fs::rename(new, old)) {
        Err(error) if may_be_in_use(&error) && is_allowed() => Err(io::ErrorKind::ResourceBusy.into()),
        other => other,
    }
}
