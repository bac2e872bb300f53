//! Work that runs off the UI thread.

use std::cell::OnceCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::sync::{Arc, Weak};

use egui::{Context, Id};

use crate::support::logging::OrLog;
use crate::support::parallel::Progress;

/// One piece of work and then its result, or by default none. The window is drawn again when the result is
/// there, and tells the user if the work crashed. Dropping a job cancels it.
pub struct Job<T> {
    work: Option<(Receiver<T>, Arc<Progress>)>,
    /// Set once the work has ended: to `None` if it crashed.
    result: OnceCell<Option<T>>,
}

/// What the window knows of all its jobs.
#[derive(Clone, Default)]
struct AllJobs {
    /// Each is held by its job and by its thread, for as long as both last.
    running: Vec<Weak<Progress>>,
    has_crashed: Arc<AtomicBool>,
}

fn with_all<R>(ctx: &Context, act: impl FnOnce(&mut AllJobs) -> R) -> R {
    ctx.data_mut(|data| act(data.get_temp_mut_or_default(Id::unique("jobs"))))
}

/// Call it before anything is drawn, so that a job counts as busy until a frame has seen its result.
pub fn begin_frame(ctx: &Context) {
    with_all(ctx, |all| all.running.retain(|progress| progress.strong_count() > 1));
}

pub fn is_any_busy(ctx: &Context) -> bool {
    with_all(ctx, |all| !all.running.is_empty())
}

/// Whether some work has panicked since the last call.
pub fn take_crash(ctx: &Context) -> bool {
    with_all(ctx, |all| all.has_crashed.swap(false, Relaxed))
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self { work: None, result: OnceCell::new() }
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(ctx: &Context, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let job = Self::watch(ctx, work);
        with_all(ctx, |all| {
            all.running.extend(job.work.as_ref().map(|(_, progress)| Arc::downgrade(progress)))
        });
        job
    }

    /// For a wait that may never end, and so does not make the window busy.
    pub fn watch(ctx: &Context, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let ((sender, receiver), progress) = (channel(), Arc::new(Progress::default()));
        let has_crashed = with_all(ctx, |all| all.has_crashed.clone());
        let (window, shared, crash) = (ctx.clone(), progress.clone(), has_crashed.clone());
        let thread = std::thread::Builder::new().spawn(move || {
            let result = catch_unwind(AssertUnwindSafe(|| work(&shared)));
            crash.fetch_or(result.is_err(), Relaxed);
            // Nobody wants the result of a job that was dropped.
            let is_wanted = result.map_or(true, |result| sender.send(result).is_ok());
            drop(sender);
            if is_wanted {
                window.request_repaint();
            }
        });
        has_crashed.fetch_or(thread.is_err(), Relaxed);
        thread.or_log("start a thread");
        Self { work: Some((receiver, progress)), result: OnceCell::new() }
    }
}

impl<T> Job<T> {
    /// The result, once it is there.
    pub fn value(&self) -> Option<&T> {
        if self.result.get().is_none() {
            match self.work.as_ref()?.0.try_recv() {
                Err(TryRecvError::Empty) => return None,
                ended => self.result.get_or_init(|| ended.ok()),
            };
        }
        self.result.get()?.as_ref()
    }

    /// The same, handed over once.
    pub fn take(&mut self) -> Option<T> {
        self.value()?;
        std::mem::take(self).result.take().flatten()
    }

    /// True until [`Self::value`] or [`Self::take`] has seen the work's end.
    pub fn is_running(&self) -> bool {
        self.work.is_some() && self.result.get().is_none()
    }

    /// Blocks until the result is there, and hands it over.
    pub fn wait(&mut self) -> Option<T> {
        let mut job = std::mem::take(self);
        job.result.take().unwrap_or_else(|| job.work.as_ref()?.0.recv().ok())
    }

    /// Asks the work to stop at its next chance. Its result still comes.
    pub fn cancel(&self) {
        if let Some((_, progress)) = &self.work {
            progress.cancel();
        }
    }

    /// How far it is, while it is running.
    pub fn fraction(&self) -> Option<f32> {
        self.work.as_ref().filter(|_| self.is_running()).map(|(_, progress)| progress.fraction() as f32)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_an_error_and_not_a_hang() {
        let ctx = Context::default();
        assert_eq!(Job::<()>::spawn(&ctx, |_| panic!("on purpose")).wait(), None);
        assert!(take_crash(&ctx) && !take_crash(&ctx));
    }

    #[test]
    fn dropping_a_job_cancels_its_work() {
        let (sender, stopped) = channel();
        drop(Job::spawn(&egui::Context::default(), move |progress| {
            while !progress.is_cancelled() {
                std::thread::yield_now();
            }
            sender.send(())
        }));
        assert!(stopped.recv_timeout(std::time::Duration::from_secs(60)).is_ok());
    }
}
