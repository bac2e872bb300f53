//! Noticing that another program has changed a file.

use std::path::Path;
use std::time::Duration;

use super::read;
use crate::support::fingerprint;
use crate::support::parallel::Progress;

const PACE: Duration = Duration::from_millis(500);

/// Returns once a sheet no longer has the bytes with this fingerprint, or the wait is cancelled. Without
/// a fingerprint the sheet counts as it is now. One that is not there is most likely being saved.
pub fn until_changed(sheet: &Path, mut known: Option<u64>, progress: &Progress) {
    let mut last_read = None;
    while !progress.is_cancelled() {
        let stamp = std::fs::metadata(sheet)
            .ok()
            .filter(|metadata| metadata.is_file())
            .map(|metadata| (metadata.len(), metadata.modified().ok()));
        if stamp.is_some_and(|(length, _)| length > 0)
            && stamp != last_read
            && let Ok(bytes) = read::sheet_bytes(sheet)
        {
            let found = fingerprint::of(&bytes);
            if *known.get_or_insert(found) != found {
                return;
            }
            last_read = stamp;
        }
        std::thread::sleep(PACE);
    }
}
