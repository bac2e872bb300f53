//! Choosing a file, and the work on files that is under way off the UI thread.

mod choose;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use egui::Ui;

pub use self::choose::{Answer, SystemDialogs, Wanted, answer_to, dialogs_over};
use crate::messages::Language;
use crate::ui::context::Request;
use crate::ui::kit::job::Job;
use crate::ui::kit::{theme, widgets};

const NOTICEABLE_WAIT: Duration = Duration::from_millis(400);

/// Each job's result is a `T` that says what follows from it.
pub struct FileJobs<T> {
    pub choosing: Job<T>,
    /// Only the latest counts, and it can be cancelled.
    pub reading: Job<T>,
    /// One at a time, and never abandoned half-way.
    pub saving: Job<T>,
    /// Saves that were asked for during another.
    pub queued: VecDeque<Request>,
    /// They stop only between two files.
    pub exporting: Vec<Job<T>>,
    pub chores: Vec<Job<T>>,
    busy_since: Option<Instant>,
}

impl<T> FileJobs<T> {
    pub fn new() -> Self {
        let (choosing, reading, saving, queued, exporting, chores, busy_since) = Default::default();
        Self { choosing, reading, saving, queued, exporting, chores, busy_since }
    }

    pub fn is_saving(&self) -> bool {
        self.saving.is_running() || !self.queued.is_empty()
    }

    /// Whether a file that the user asked for is still to come.
    pub fn has_output(&self) -> bool {
        self.is_saving() || !self.exporting.is_empty()
    }

    /// How far the export in view is.
    pub fn export_fraction(&self) -> Option<f32> {
        self.exporting.last()?.fraction()
    }

    pub fn stop_exports(&self) {
        self.exporting.iter().for_each(Job::cancel);
    }

    /// What has come of the jobs since the last call.
    pub fn take_results(&mut self) -> Vec<T> {
        let single = [&mut self.choosing, &mut self.reading, &mut self.saving].into_iter();
        let results =
            single.chain(&mut self.exporting).chain(&mut self.chores).filter_map(Job::take).collect();
        self.exporting.retain(Job::is_running);
        self.chores.retain(Job::is_running);
        results
    }

    /// One of the jobs that must end before the program does, if any is left.
    pub fn take_unfinished(&mut self) -> Option<Job<T>> {
        let saving = Some(std::mem::take(&mut self.saving)).filter(Job::is_running);
        saving.or_else(|| self.exporting.pop()).or_else(|| self.chores.pop())
    }

    /// Shown only once the wait is long enough to notice, so that the panel does not jump.
    pub fn show_progress(&mut self, ui: &mut Ui, lang: Language) {
        let Some(fraction) = self.export_fraction().or(self.reading.fraction()) else {
            self.busy_since = None;
            return;
        };
        if self.busy_since.get_or_insert_with(Instant::now).elapsed() < NOTICEABLE_WAIT {
            return ui.ctx().request_repaint_after(NOTICEABLE_WAIT);
        }
        let strip = egui::Frame::new().inner_margin(theme::STRIP_MARGIN);
        if strip.show(ui, |ui| widgets::progress_with_cancel(ui, lang, fraction)).inner {
            match self.exporting.last() {
                Some(export) => export.cancel(),
                None => self.reading = Job::default(),
            }
        }
    }
}
