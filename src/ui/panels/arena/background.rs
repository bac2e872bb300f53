//! A [`Memo`] for what takes too long to work out within a frame.

use crate::support::parallel::Progress;
use crate::ui::context::Cx;
use crate::ui::kit::job::Job;
use crate::ui::kit::memo::Memo;

pub struct Background<K, V>(Memo<K, Work<V>>);

struct Work<V> {
    job: Option<Job<V>>,
    value: Option<V>,
}

impl<K, V> Default for Background<K, V> {
    fn default() -> Self {
        Self(Memo::default())
    }
}

impl<K: PartialEq, V: Send + 'static> Background<K, V> {
    /// Begins `work_out` if the key is new, cancelling the last, and takes in its value when that is there.
    pub fn follow(&mut self, key: K, cx: &mut Cx, work_out: impl FnOnce(&Progress) -> V + Send + 'static) {
        self.0.get(key, || Work { job: Some(Job::spawn(cx.ctx, work_out)), value: None });
        self.take_in(cx);
    }

    /// Takes in the value, if its work has just ended.
    pub fn take_in(&mut self, cx: &mut Cx) {
        if let Some(work) = self.0.last_mut()
            && let Some(value) = cx.finished(&mut work.job)
        {
            work.value = Some(value);
        }
    }

    /// The value for the latest key, once it is there.
    pub fn value(&self) -> Option<&V> {
        self.0.last()?.value.as_ref()
    }

    pub fn is_busy(&self) -> bool {
        self.0.last().is_some_and(|work| work.job.is_some())
    }
}
