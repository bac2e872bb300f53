//! Knowing Pakli's own last output from a file that someone else made, or has edited since.
//!
//! A PDF, an image or a sheet has no common place for a mark, and an editor would keep one. So the mark is the
//! file's date: what it has below a tenth of a second is a digest of the bytes. Any program that writes the
//! file sets another date. Where dates are coarser, as on FAT, no file passes for Pakli's, and the user is asked.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::time::{Duration, SystemTime};

use crate::export::SIGNATURE;
use crate::support::fingerprint;

/// Both in nanoseconds. Windows keeps no finer dates than a tick.
const TICK: u32 = 100;
const TENTH: u32 = 100_000_000;
/// A larger file is not read to see whose it is.
const MOST_BYTES: u64 = 1 << 30;

fn mark(bytes: &[u8]) -> u32 {
    TICK * (1 + (fingerprint::of(bytes) % u64::from(TENTH / TICK - 1)) as u32)
}

fn mark_in(date: SystemTime) -> u32 {
    date.duration_since(SystemTime::UNIX_EPOCH).map_or(0, |since| since.subsec_nanos() % TENTH)
}

/// The last moment before now that marks these bytes as an output.
pub(super) fn date_for(bytes: &[u8]) -> SystemTime {
    let now = SystemTime::now();
    now - Duration::from_nanos(((mark_in(now) + TENTH - mark(bytes)) % TENTH).into())
}

/// Whether the file is as Pakli last exported it, or holds just what is about to be written.
pub fn is_replaceable(path: &Path, new: &[u8]) -> bool {
    let Some(about) = fs::metadata(path).ok().filter(|about| about.is_file() && about.len() <= MOST_BYTES)
    else {
        return false;
    };
    fs::read(path)
        .is_ok_and(|old| old == new || about.modified().is_ok_and(|date| mark_in(date) == mark(&old)))
}

/// Whether it is an image of a card that Pakli made. That mark is in the file, so that a copy has it too.
pub(super) fn is_an_exported_image(path: &Path) -> bool {
    let mut start = [0; 128];
    let is_read = fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    is_read && String::from_utf8_lossy(&start).contains(&SIGNATURE.join("\0"))
}
