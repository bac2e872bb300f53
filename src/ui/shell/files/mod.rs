//! The work on files that is under way off the UI thread, and what comes of it.

mod choose;
mod load;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use egui::{Context, Ui};

pub use self::choose::{Answer, SystemDialogs, Wanted, answer_to, dialogs_over};
pub use self::load::{Loaded, load};
use super::open_document::OpenDocument;
use crate::document::Kind;
use crate::formats::saved::Origin;
use crate::messages::Language;
use crate::storage::FileError;
use crate::storage::save::Overwrite;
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
    /// An export's bytes are ready to be written.
    Made {
        action: FileAction,
        path: PathBuf,
        overwrite: Overwrite,
        bytes: Vec<u8>,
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

impl Finished {
    /// Whether a file that the user asked for has not come to be.
    pub fn is_unwritten(&self) -> bool {
        matches!(
            self,
            Self::Saved { written: Err(_), .. } | Self::Exported { written: Err(_), .. } | Self::NotMade(_)
        )
    }
}

#[derive(Default)]
pub struct FileJobs {
    pub choosing: Option<Job<Finished>>,
    /// Only the latest counts, and it can be cancelled.
    pub reading: Option<Job<Finished>>,
    /// One at a time, and never abandoned half-way.
    pub writing: Option<Job<Finished>>,
    /// Saves that were asked for during another.
    pub queued: VecDeque<Request>,
    /// Exports that have not touched the disk yet, and so can be abandoned at any moment.
    pub making: Vec<Job<Finished>>,
    /// Exports that are being written. They stop only between two files.
    pub exporting: Vec<Job<Finished>>,
    chores: Vec<Job<Finished>>,
    busy_since: Option<Instant>,
}

impl FileJobs {
    pub fn is_writing(&self) -> bool {
        self.writing.is_some() || !self.queued.is_empty()
    }

    /// Whether a file that the user asked for is still to come.
    pub fn has_output(&self) -> bool {
        self.is_writing() || self.export_fraction().is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.has_output() || self.reading.is_some() || !self.chores.is_empty()
    }

    /// How far the export in view is.
    pub fn export_fraction(&self) -> Option<f32> {
        self.making.last().or(self.exporting.last()).map(Job::fraction)
    }

    pub fn stop_exports(&mut self) {
        self.making.clear();
        for job in &self.exporting {
            job.cancel();
        }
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
        for job in [&mut self.choosing, &mut self.reading, &mut self.writing] {
            job.take_if(&mut is_done);
        }
        for jobs in [&mut self.making, &mut self.exporting, &mut self.chores] {
            jobs.retain_mut(|job| !is_done(job));
        }
        results
    }

    /// Waits for one of the jobs that must end before the program does, if any is left.
    pub fn wait_for_one(&mut self) -> Option<Result<Finished, Crashed>> {
        let others = [&mut self.making, &mut self.exporting, &mut self.chores];
        self.writing.take().or_else(|| others.into_iter().find_map(Vec::pop)).map(Job::wait)
    }

    /// Shown only once the wait is long enough to notice, so that the panel does not jump.
    pub fn show_progress(&mut self, ui: &mut Ui, lang: Language) {
        let Some(fraction) = self.export_fraction().or(self.reading.as_ref().map(Job::fraction)) else {
            self.busy_since = None;
            return;
        };
        if self.busy_since.get_or_insert_with(Instant::now).elapsed() < NOTICEABLE_WAIT {
            return ui.ctx().request_repaint_after(NOTICEABLE_WAIT);
        }
        let strip = egui::Frame::new().inner_margin(theme::STRIP_MARGIN);
        if strip.show(ui, |ui| widgets::progress_with_cancel(ui, lang, fraction)).inner {
            self.cancel_the_one_in_view();
        }
    }

    fn cancel_the_one_in_view(&mut self) {
        match (self.making.pop(), self.exporting.last()) {
            (Some(making), _) => drop(making),
            (None, Some(exporting)) => exporting.cancel(),
            (None, None) => self.reading = None,
        }
    }
}
