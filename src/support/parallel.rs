//! Long work cut into numbered blocks and shared among threads, with progress and cancelling.

use std::num::NonZeroUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread;

/// More threads than this only cost memory.
const MOST_THREADS: u64 = 256;

/// Shared between long work and whoever waits for it.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicU64,
    total: AtomicU64,
    cancelled: AtomicBool,
    /// The bits of the shares of the whole that lie before and after the present stage.
    around: [AtomicU64; 2],
}

impl Progress {
    /// How much of the work is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        let [before, after] = self.around.each_ref().map(|share| f64::from_bits(share.load(Relaxed)));
        before
            + (1.0 - before - after) * self.done.load(Relaxed) as f64 / self.total.load(Relaxed).max(1) as f64
    }

    /// Asks the work to stop at its next chance.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// What is begun next takes the work from one fraction of the whole to another.
    pub(crate) fn stage(&self, from: f64, to: f64) {
        self.done.store(0, Relaxed);
        for (share, size) in self.around.iter().zip([from, 1.0 - to]) {
            share.store(size.to_bits(), Relaxed);
        }
    }

    pub(crate) fn begin(&self, total: u64) {
        self.done.store(0, Relaxed);
        self.total.store(total, Relaxed);
    }

    pub(crate) fn advance(&self, amount: u64) {
        self.done.fetch_add(amount, Relaxed);
    }
}

pub(crate) fn all_cores() -> usize {
    thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

/// `total` pieces of work in blocks of `size`. The blocks do not depend on `threads`, so neither
/// does a result that is summed over blocks which are each seeded from their number.
pub(crate) struct Blocks {
    pub total: u64,
    pub size: u64,
    pub threads: usize,
}

impl Blocks {
    /// Calls `work(sum, number, length)` for every block, and returns each thread's sum.
    /// `None` means that it was cancelled.
    pub fn run<Sum: Send>(
        &self,
        progress: &Progress,
        empty: impl Fn() -> Sum + Sync,
        work: impl Fn(&mut Sum, u64, u64) + Sync,
    ) -> Option<Vec<Sum>> {
        progress.begin(self.total);
        let count = self.total.div_ceil(self.size);
        let next = AtomicU64::new(0);
        let worker = || {
            let _guard = CancelOnPanic(progress);
            let mut sum = empty();
            loop {
                let number = next.fetch_add(1, Relaxed);
                if number >= count || progress.is_cancelled() {
                    return sum;
                }
                let length = self.size.min(self.total - number * self.size);
                work(&mut sum, number, length);
                progress.advance(length);
            }
        };
        let sums = thread::scope(|scope| {
            // A thread that the system will not start is done without: this one always works.
            let helpers: Vec<_> = (1..count.min(self.threads as u64).min(MOST_THREADS))
                .filter_map(|_| thread::Builder::new().spawn_scoped(scope, worker).ok())
                .collect();
            let mut sums = vec![worker()];
            for helper in helpers {
                sums.push(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            sums
        });
        (!progress.is_cancelled()).then_some(sums)
    }
}

/// What `work` makes of each item, in order, on all cores. `None` means that it was cancelled.
pub(crate) fn each<T: Sync, R: Send>(
    items: &[T],
    progress: &Progress,
    work: impl Fn(&T) -> R + Sync,
) -> Option<Vec<R>> {
    let blocks = Blocks { total: items.len() as u64, size: 1, threads: all_cores() };
    let shares = blocks
        .run(progress, Vec::new, |done, number, _| done.push((number, work(&items[number as usize]))))?;
    let mut all: Vec<_> = shares.into_iter().flatten().collect();
    all.sort_unstable_by_key(|(number, _)| *number);
    Some(all.into_iter().map(|(_, result)| result).collect())
}

/// Without this, the other threads would finish hours of work before a panic came to light.
struct CancelOnPanic<'a>(&'a Progress);

impl Drop for CancelOnPanic<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.cancel();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_piece_is_done_once() {
        let progress = Progress::default();
        let blocks = Blocks { total: 1003, size: 10, threads: 3 };
        let sums = blocks.run(&progress, || 0, |sum, _, length| *sum += length).unwrap();
        assert_eq!(sums.iter().sum::<u64>(), 1003);
        assert_eq!(progress.fraction(), 1.0);
    }

    #[test]
    fn cancelled_work_has_no_result() {
        let progress = Progress::default();
        let blocks = Blocks { total: u64::MAX / 2, size: 1, threads: 2 };
        assert!(blocks.run(&progress, || (), |(), _, _| progress.cancel()).is_none());
    }

    #[test]
    #[should_panic(expected = "block 5")]
    fn a_panic_ends_endless_work() {
        let blocks = Blocks { total: u64::MAX / 2, size: 1, threads: 2 };
        blocks.run(&Progress::default(), || (), |(), number, _| assert!(number != 5, "block 5"));
    }
}
