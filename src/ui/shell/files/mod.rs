//! The work on files that is under way off the UI thread, and what comes of it.

mod choose;
mod load;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use egui::{Context, Ui};

pub use self::choose::{Answer, Wanted, ask_system};
pub use self::load::{Loaded, load};
use super::open_document::OpenDocument;
use crate::document::Kind;
use crate::formats::saved::Origin;
use crate::messages::Language;
use crate::storage::FileError;
use crate::ui::context::{FileAction, Request};
use crate::ui::kit::job::{Crashed, Job};
use crate::ui::kit::{theme, widgets};

const NOTICEABLE_WAIT: Duration = Duration::from_millis(400);

/// On success, where a file that could not be read was kept.
pub type Written = Result<Option<PathBuf>, FileError>;

/// What a document was when its save began.
pub struct Attempt {
    pub kind: Kind,
    pub identity: u64,
    pub edits: u64,
    pub fingerprint: u64,
}

/// What a job leaves for the UI thread to act on.
pub enum Finished {
    Asked {
        action: FileAction,
        wanted: Wanted,
        answer: Answer,
    },
    Read {
        action: FileAction,
        path: PathBuf,
        for_table: bool,
        loaded: Result<Loaded, FileError>,
    },
    Saved {
        attempt: Attempt,
        path: PathBuf,
        written: Written,
    },
    Exported {
        action: FileAction,
        path: PathBuf,
        written: Written,
    },
    /// An export's bytes could not be made, for this reason.
    NotMade(String),
    /// A named file no longer holds what it did.
    Differs {
        kind: Kind,
        known: Origin,
        error: FileError,
    },
    Nothing,
}

#[derive(Default)]
pub struct FileJobs {
    pub choosing: Option<Job<Finished>>,
    /// Only the latest counts, and it can be cancelled.
    pub reading: Option<Job<Finished>>,
    /// One at a time, and never abandoned half-way.
    pub writing: Option<Job<Finished>>,
    /// A save that was asked for during another.
    pub queued: Option<Request>,
    /// The latest, which can be cancelled. Earlier ones go on among the chores.
    exporting: Option<Job<Finished>>,
    chores: Vec<Job<Finished>>,
    busy_since: Option<Instant>,
}

impl FileJobs {
    pub fn is_writing(&self) -> bool {
        self.writing.is_some() || self.queued.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.is_writing() || self.reading.is_some() || self.exporting.is_some() || !self.chores.is_empty()
    }

    pub fn export(&mut self, job: Job<Finished>) {
        self.chores.extend(self.exporting.replace(job));
    }

    pub fn add_chore(&mut self, job: Job<Finished>) {
        self.chores.push(job);
    }

    pub fn retire(&mut self, ctx: &Context, open: OpenDocument) {
        self.add_chore(Job::spawn(ctx, move |_| {
            open.autosave.retire(&open.link);
            Finished::Nothing
        }));
    }

    /// What has come of the jobs since the last call.
    pub fn poll(&mut self) -> Vec<Result<Finished, Crashed>> {
        let mut results = Vec::new();
        let mut is_done = |job: &mut Job<Finished>| job.poll().map(|result| results.push(result)).is_some();
        for job in [&mut self.choosing, &mut self.reading, &mut self.writing, &mut self.exporting] {
            job.take_if(&mut is_done);
        }
        self.chores.retain_mut(|job| !is_done(job));
        results
    }

    /// Waits for one of the jobs that must end before the program does, if any is left.
    pub fn wait_for_one(&mut self) -> Option<Result<Finished, Crashed>> {
        self.writing.take().or_else(|| self.exporting.take()).or_else(|| self.chores.pop()).map(Job::wait)
    }

    /// Shown only once the wait is long enough to notice, so that the panel does not jump.
    pub fn show_progress(&mut self, ui: &mut Ui, lang: Language) {
        let job = if self.exporting.is_some() { &mut self.exporting } else { &mut self.reading };
        if job.is_none() {
            self.busy_since = None;
        } else if self.busy_since.get_or_insert_with(Instant::now).elapsed() < NOTICEABLE_WAIT {
            ui.ctx().request_repaint_after(NOTICEABLE_WAIT);
        } else {
            egui::Frame::new()
                .inner_margin(theme::STRIP_MARGIN)
                .show(ui, |ui| widgets::progress(ui, lang, job));
        }
    }
}
