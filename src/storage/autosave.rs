//! Saving continuously, off the UI thread.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, SystemTime};

use super::busy_file;
use super::error::{FileError, FileErrorKind};
use super::folder::Saves;
use super::lock::Lock;
use super::order::{self, prefix};
use super::{pictures, save};
use crate::document::{Document, Kind, Link};
use crate::formats::saved::settings::Settings;
use crate::support::logging::OrLog;
use crate::support::mutex;

/// Between two writes, so that typing or dragging does not keep the disk busy.
const REST: Duration = Duration::from_millis(200);
/// Before a write that failed is tried again unasked.
const RETRY: Duration = Duration::from_secs(2);

/// A file under `autosave/`, and the lock that keeps other windows off it.
#[derive(Debug)]
pub struct Slot {
    pub(super) path: PathBuf,
    _lock: Lock,
}

/// Where the copy before the latest is kept.
pub(super) fn previous(path: &Path) -> PathBuf {
    path.with_added_extension("previous")
}

impl Slot {
    pub fn take(path: &Path) -> Result<Self, FileError> {
        Ok(Self { _lock: Lock::try_take(path)?, path: path.to_owned() })
    }

    /// For opening an autosave. `None` if it can only be read here, so that edits must go to a new one.
    /// The only error is that another window has it.
    pub fn claim(path: &Path) -> Result<Option<Self>, FileError> {
        match Self::take(path) {
            Err(error) if *error.kind == FileErrorKind::InUse => Err(error),
            _ if fs::metadata(path).is_ok_and(|file| file.permissions().readonly()) => Ok(None),
            taken => Ok(taken.ok()),
        }
    }

    fn fresh(saves: &Saves, kind: Kind) -> Result<Self, FileError> {
        Self::take(&saves.autosaves().join(format!("{}{:016x}.ron", prefix(kind), rand::random::<u64>())))
    }

    pub fn is_written(&self) -> bool {
        self.path.is_file()
    }

    /// Removes the autosave for good.
    pub fn delete(self) -> Result<(), FileError> {
        busy_file::discard(&previous(&self.path));
        busy_file::remove(&self.path).map_err(FileError::writing(&self.path))
    }
}

/// Something to keep on disk.
#[derive(Clone, Debug)]
pub enum Snapshot {
    Work(Box<Document>, Link),
    Settings(Box<Settings>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Saving,
    /// The latest snapshot is on disk.
    Saved,
    Failed(FileError),
}

struct Shared {
    saves: Saves,
    slot: Option<Slot>,
    /// Kept until it is on disk, so that a failed write can be tried again.
    latest: Option<(Snapshot, SystemTime)>,
    due: bool,
    /// The next write makes this the autosave that a start resumes.
    goes_first: bool,
    writing: bool,
    /// Someone is waiting, so there is no time to rest.
    hurry: bool,
    closing: bool,
    failure: Option<FileError>,
}

impl Shared {
    /// Whether a write failed for a reason that can pass with no new edit.
    fn is_worth_retrying(&self) -> bool {
        self.latest.is_some()
            && self.failure.as_ref().is_some_and(|error| !matches!(*error.kind, FileErrorKind::Unfit(_)))
    }
}

#[derive(Clone)]
struct Channel(Arc<(Mutex<Shared>, Condvar)>);

impl Channel {
    fn lock(&self) -> MutexGuard<'_, Shared> {
        mutex::lock(&self.0.0)
    }

    fn change(&self, change: impl FnOnce(&mut Shared)) {
        change(&mut self.lock());
        self.0.1.notify_all();
    }

    fn wait_while(&self, condition: impl FnMut(&mut Shared) -> bool) -> MutexGuard<'_, Shared> {
        self.0.1.wait_while(self.lock(), condition).unwrap_or_else(PoisonError::into_inner)
    }

    /// A failure stays the status until a write succeeds, and is tried again until then.
    fn status(&self) -> Status {
        let shared = self.lock();
        match &shared.failure {
            Some(error) => Status::Failed(error.clone()),
            None if shared.due || shared.writing => Status::Saving,
            None => Status::Saved,
        }
    }

    /// Writes what is not on disk yet, trying again after a failure, and waits for the outcome.
    fn flush(&self) -> Status {
        self.change(|shared| {
            (shared.due, shared.hurry) =
                (shared.due || (shared.failure.is_some() && !shared.writing && !shared.closing), true)
        });
        self.wait_while(|shared| shared.due || shared.writing).hurry = false;
        self.status()
    }

    /// Until a write is due, it is time to try a failed one again, or the autosave ends.
    fn wait_for_work(&self) -> MutexGuard<'_, Shared> {
        let is_idle = |shared: &mut Shared| !shared.due && !shared.closing;
        if !self.lock().is_worth_retrying() {
            return self.wait_while(is_idle);
        }
        let waited = self.0.1.wait_timeout_while(self.lock(), RETRY, is_idle);
        let (mut shared, _) = waited.unwrap_or_else(PoisonError::into_inner);
        shared.due |= !shared.closing && shared.is_worth_retrying();
        shared
    }
}

/// Keeps one document, or the settings, on disk. Dropping it waits for the last write.
pub struct Autosave {
    channel: Channel,
    worker: Option<JoinHandle<()>>,
}

impl Autosave {
    /// Without a `slot`, one is made at the first write. `wake` is called when the status changes.
    pub fn start(saves: &Saves, slot: Option<Slot>, wake: impl Fn() + Send + 'static) -> Self {
        let shared = Shared {
            saves: saves.clone(),
            slot,
            latest: None,
            due: false,
            goes_first: false,
            writing: false,
            hurry: false,
            closing: false,
            failure: None,
        };
        let channel = Channel(Arc::new((Mutex::new(shared), Condvar::new())));
        let for_worker = channel.clone();
        Self { channel, worker: Some(std::thread::spawn(move || keep_writing(&for_worker, wake))) }
    }

    /// Returns at once. If several arrive during one write, only the last is written.
    pub fn submit(&self, snapshot: Snapshot) {
        self.channel
            .change(|shared| (shared.latest, shared.due) = (Some((snapshot, SystemTime::now())), true));
    }

    /// Says whether this is the user's latest work of its kind. It takes effect with the next write.
    pub fn set_latest(&self, is_latest: bool) {
        self.channel.lock().goes_first = is_latest;
    }

    pub fn status(&self) -> Status {
        self.channel.status()
    }

    pub fn is_busy(&self) -> bool {
        let shared = self.channel.lock();
        shared.due || shared.writing
    }

    pub fn retry(&self) {
        self.channel.change(|shared| shared.due = shared.latest.is_some());
    }

    pub fn flush(&self) -> Status {
        self.channel.flush()
    }

    /// For another thread to flush with. It says whether all is then on the disk.
    pub fn flusher(&self) -> impl Fn() -> bool + Send + 'static + use<> {
        let channel = self.channel.clone();
        move || channel.flush() == Status::Saved
    }

    /// Goes on in another saves folder. Submit afterwards, unless a failed snapshot is still waiting.
    pub fn move_to(&self, saves: &Saves) {
        let mut shared = self.channel.wait_while(|shared| shared.writing);
        (shared.saves, shared.slot) = (saves.clone(), None);
        drop(shared);
        self.retry();
    }

    pub fn is_at(&self, path: &Path) -> bool {
        self.channel.wait_while(|shared| shared.writing).slot.as_ref().is_some_and(|slot| slot.path == path)
    }

    /// Ends the autosave of a document that is no longer open. It is cleared away only if nothing
    /// would go with it: if it is untouched, or a named file still holds the same.
    pub fn retire(self, link: &Link) {
        let is_in_its_file = || {
            let file = link.whole_copy();
            file.is_some_and(|file| save::check_unchanged(Path::new(&file.path), file.fingerprint).is_ok())
        };
        if link.is_untouched() || is_in_its_file() {
            self.channel.change(|shared| shared.due = false);
            let mut shared = self.channel.wait_while(|shared| shared.writing);
            shared.latest = None;
            if let Some(slot) = shared.slot.take() {
                slot.delete().or_log("remove the autosave");
            }
        }
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.channel.change(|shared| shared.closing = true);
        if let Some(worker) = self.worker.take() {
            worker.join().or_log("finish the autosave");
        }
    }
}

fn keep_writing(channel: &Channel, wake: impl Fn()) {
    loop {
        let mut shared = channel.wait_for_work();
        let Some((snapshot, date)) = std::mem::take(&mut shared.due).then(|| shared.latest.take()).flatten()
        else {
            if shared.closing {
                return;
            }
            drop(shared);
            channel.change(|_| {});
            continue;
        };
        shared.writing = true;
        let (saves, mut slot) = (shared.saves.clone(), shared.slot.take());
        drop(shared);

        // Whoever waits for this write must hear of it, even if it panics.
        let attempt = std::panic::AssertUnwindSafe(|| write(channel, &saves, &mut slot, &snapshot, date));
        let crashed = |_| {
            Err(FileErrorKind::Write(std::io::Error::from(std::io::ErrorKind::Other).into()).at(saves.root()))
        };
        let failure = std::panic::catch_unwind(attempt).unwrap_or_else(crashed).err();
        channel.change(|shared| {
            if failure.is_some() {
                shared.latest.get_or_insert((snapshot, date));
            }
            (shared.slot, shared.writing, shared.failure) = (slot, false, failure);
        });
        wake();
        drop(channel.0.1.wait_timeout_while(channel.lock(), REST, |shared| !shared.closing && !shared.hurry));
    }
}

fn write(
    channel: &Channel,
    saves: &Saves,
    slot: &mut Option<Slot>,
    snapshot: &Snapshot,
    date: SystemTime,
) -> Result<(), FileError> {
    saves.prepare()?;
    let (document, link) = match snapshot {
        Snapshot::Work(document, link) => (document, link),
        Snapshot::Settings(settings) => {
            let path = saves.settings();
            return saves.disk.write(&path, &settings.write().map_err(FileError::unfit(&path))?);
        }
    };
    let path = match slot {
        Some(slot) => &slot.path,
        None => &slot.insert(Slot::fresh(saves, document.kind())?).path,
    };
    let bytes = document.write_autosave(link).map_err(FileError::unfit(path))?;
    pictures::keep(saves, document.own_pictures().into_iter())?;
    if let Ok(old) = fs::read(path)
        && old != bytes
    {
        saves.disk.write(&previous(path), &old)?;
    }
    saves.disk.write_dated(path, &bytes, date)?;
    let goes_first = || channel.lock().goes_first;
    if goes_first() {
        order::put_first(saves, document.kind(), path, goes_first)?;
        // Unless an edit has come meanwhile, which asks for it anew.
        channel.change(|shared| shared.goes_first &= shared.due);
    }
    Ok(())
}
