//! Work that runs off the UI thread.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use crate::support::parallel::Progress;

/// The work panicked.
#[derive(Debug)]
pub struct Crashed;

/// Dropping a job cancels it.
pub struct Job<T> {
    result: Receiver<Result<T, Crashed>>,
    progress: Arc<Progress>,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(ctx: &egui::Context, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let (sender, result) = channel();
        let progress = Arc::new(Progress::default());
        let (ctx, own) = (ctx.clone(), progress.clone());
        // If no thread can be had, the sender is dropped, which reads as a crash.
        _ = std::thread::Builder::new().spawn(move || {
            if sender.send(catch_unwind(AssertUnwindSafe(|| work(&own))).map_err(|_| Crashed)).is_ok() {
                ctx.request_repaint();
            }
        });
        Self { result, progress }
    }
}

impl<T> Job<T> {
    /// The result, once, when it is there.
    pub fn poll(&self) -> Option<Result<T, Crashed>> {
        match self.result.try_recv() {
            Err(TryRecvError::Empty) => None,
            other => Some(other.unwrap_or(Err(Crashed))),
        }
    }

    pub fn wait(self) -> Result<T, Crashed> {
        self.result.recv().unwrap_or(Err(Crashed))
    }

    /// Asks the work to stop at its next chance. Its result still comes.
    pub fn cancel(&self) {
        self.progress.cancel();
    }

    pub fn fraction(&self) -> f32 {
        self.progress.fraction() as f32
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
        assert!(Job::<()>::spawn(&egui::Context::default(), |_| panic!("on purpose")).wait().is_err());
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
