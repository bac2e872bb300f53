//! A value that is worked out again only when what it follows from has changed.

/// Keyed by its causes, so that nobody has to remember to clear it.
pub struct Memo<K, V>(Option<(K, V)>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, V> Memo<K, V> {
    pub fn get(&mut self, key: K, work_out: impl FnOnce() -> V) -> &mut V {
        self.0.take_if(|(known, _)| *known != key);
        &mut self.0.get_or_insert_with(|| (key, work_out())).1
    }

    /// Whatever was last worked out.
    pub fn last(&self) -> Option<&V> {
        self.0.as_ref().map(|(_, value)| value)
    }

    pub fn last_mut(&mut self) -> Option<&mut V> {
        self.0.as_mut().map(|(_, value)| value)
    }
}

/// A key that equals only its own clones, for what is too large to compare in every frame.
pub struct Same<T: ?Sized>(pub std::sync::Arc<T>);

impl<T: ?Sized> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        std::sync::Arc::ptr_eq(&self.0, &other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_worked_out_once_for_each_run_of_one_key() {
        let (mut memo, mut times) = (Memo::default(), 0);
        let seen = ["a", "a", "b", "a"].map(|key| {
            *memo.get(key, || {
                times += 1;
                times
            })
        });
        assert_eq!(seen, [1, 1, 2, 3]);
    }
}
