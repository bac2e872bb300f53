//! Work on files that goes on off the UI thread, and ends in something for the window to do.

use super::App;
use crate::messages::tr;
use crate::support::parallel::Progress;
use crate::ui::context::Notice;
use crate::ui::kit::job::{self, Job};

pub(super) type FollowUp = Box<dyn FnOnce(&mut App) + Send>;

impl App {
    pub(super) fn in_background<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) -> Job<FollowUp> {
        Job::spawn(&self.ctx, |progress| -> FollowUp {
            let result = work(progress);
            Box::new(|app| then(app, result))
        })
    }

    pub(super) fn follow_file_jobs(&mut self) {
        for follow_up in self.files.take_results() {
            self.ctx.request_repaint();
            follow_up(self);
        }
        if job::take_crash(&self.ctx) {
            self.quitting.call_off();
            self.outbox.notices.push(Notice::error(tr!(self.lang(), "job-crashed")));
        }
        self.start_queued_save();
    }

    fn start_queued_save(&mut self) {
        while !self.files.saving.is_running()
            && let Some(request) = self.files.queued.pop_front()
        {
            self.carry_out(request);
        }
    }

    /// Waits for the saves and exports under way, and for clearing up.
    pub(super) fn finish_writes(&mut self) {
        while let Some(mut job) = self.files.take_unfinished() {
            if let Some(follow_up) = job.wait() {
                follow_up(self);
            }
            self.start_queued_save();
        }
    }
}
