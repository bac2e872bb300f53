//! Undo and redo for documents that are edited as a whole: a deck's text, a setup, a card set.

const MOST_STATES: usize = 200;
/// Old states are dropped beyond this, so that editing a huge document cannot fill the memory.
const BYTES_IN_MEMORY: usize = 256 << 20;
/// An autosave is written after every edit, so it carries only the nearest states.
const BYTES_TO_SAVE: usize = 1 << 20;

/// A state of a document, cheap to clone.
pub trait State: Clone + PartialEq {
    /// Roughly its size in bytes.
    fn weight(&self) -> usize;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Timeline<T> {
    /// In both lists the state nearest to now is the last.
    past: Vec<T>,
    now: T,
    undone: Vec<T>,
}

impl<T: State> Timeline<T> {
    pub fn new(now: T) -> Self {
        Self::resumed(Vec::new(), now, Vec::new())
    }

    pub fn resumed(past: Vec<T>, now: T, undone: Vec<T>) -> Self {
        Self { past, now, undone }
    }

    pub fn now(&self) -> &T {
        &self.now
    }

    /// Moves on to `next`, and says whether that is a change. With `same_step`, as for the next
    /// letter of a word, one undo takes back both this edit and the one before.
    pub fn set(&mut self, next: T, same_step: bool) -> bool {
        if next == self.now {
            return false;
        }
        let before = std::mem::replace(&mut self.now, next);
        if !same_step || !self.undone.is_empty() || self.past.is_empty() {
            self.past.push(before);
            let kept = nearest(&self.past, BYTES_IN_MEMORY).len().clamp(1, MOST_STATES);
            self.past.drain(..self.past.len() - kept);
        }
        self.undone.clear();
        true
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) -> bool {
        let Some(state) = self.past.pop() else { return false };
        self.undone.push(std::mem::replace(&mut self.now, state));
        true
    }

    pub fn redo(&mut self) -> bool {
        let Some(state) = self.undone.pop() else { return false };
        self.past.push(std::mem::replace(&mut self.now, state));
        true
    }

    /// The past and the undone states that an autosave keeps.
    pub fn to_save(&self) -> [&[T]; 2] {
        [nearest(&self.past, BYTES_TO_SAVE), nearest(&self.undone, BYTES_TO_SAVE)]
    }
}

fn nearest<T: State>(states: &[T], mut bytes: usize) -> &[T] {
    for (place, state) in states.iter().enumerate().rev() {
        let Some(left) = bytes.checked_sub(state.weight()) else { return &states[place + 1..] };
        bytes = left;
    }
    states
}

#[cfg(test)]
mod tests {
    use super::*;

    impl State for usize {
        fn weight(&self) -> usize {
            *self
        }
    }

    #[test]
    fn edits_of_one_step_are_undone_together_and_a_new_edit_ends_redo() {
        let mut timeline = Timeline::new(0);
        assert!(timeline.set(1, false) && timeline.set(2, true) && !timeline.set(2, false));
        assert!(timeline.undo() && *timeline.now() == 0 && !timeline.undo());
        assert!(timeline.redo() && *timeline.now() == 2 && timeline.undo());
        assert!(timeline.set(3, true) && !timeline.can_redo() && timeline.can_undo());
    }

    #[test]
    fn the_last_edit_can_be_undone_however_large_the_document() {
        let mut timeline = Timeline::new(BYTES_IN_MEMORY * 2);
        timeline.set(BYTES_IN_MEMORY * 3, false);
        timeline.set(1, false);
        assert!(timeline.to_save()[0].is_empty());
        assert!(timeline.undo() && !timeline.undo());
    }
}
