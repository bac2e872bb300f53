//! Every move at a table, with undo and redo, and the table as it was at any point.

use std::fmt::Debug;
use std::sync::Arc;

pub const MOST_MOVES: usize = 100_000;

/// A position is kept this often, so that reaching any other replays only so many moves.
const SEGMENT: usize = 256;

/// A table at one point.
pub trait Replay: Clone {
    /// A move and what came of it.
    type Entry: Clone + Debug + PartialEq;

    /// Makes a move that was checked when it entered the history.
    fn replay(&mut self, entry: &Self::Entry);
}

#[derive(Clone, Debug, PartialEq)]
struct Segment<P: Replay> {
    start: P,
    entries: Vec<P::Entry>,
}

/// Segments are shared between copies, so handing a long history to the autosave costs next to nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct History<P: Replay> {
    /// Never empty, and only the last is short.
    segments: Vec<Arc<Segment<P>>>,
    moves: usize,
    now: P,
}

impl<P: Replay> History<P> {
    pub fn new(start: P) -> Self {
        let segments = vec![Arc::new(Segment { start: start.clone(), entries: Vec::new() })];
        Self { segments, moves: 0, now: start }
    }

    pub fn now(&self) -> &P {
        &self.now
    }

    /// How many moves stand. Any beyond them are undone.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// Every move, the undone ones too.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = &P::Entry> + DoubleEndedIterator {
        let last = self.segments.len() - 1;
        (0..last * SEGMENT + self.segments[last].entries.len()).map(|index| self.entry(index))
    }

    /// # Panics
    /// If there are not so many moves.
    pub fn entry(&self, index: usize) -> &P::Entry {
        &self.segments[index / SEGMENT].entries[index % SEGMENT]
    }

    /// The table after that many moves, or after all of them if there are fewer.
    pub fn position(&self, moves: usize) -> P {
        let moves = moves.min(self.entries().len());
        let segment = &self.segments[moves / SEGMENT];
        let mut position = segment.start.clone();
        for entry in &segment.entries[..moves % SEGMENT] {
            position.replay(entry);
        }
        position
    }

    /// Goes to the point after that many moves, if there are so many.
    pub fn go_to(&mut self, moves: usize) -> bool {
        let exists = moves <= self.entries().len();
        if exists && moves != self.moves {
            (self.now, self.moves) = (self.position(moves), moves);
        }
        exists
    }

    /// Makes a move, in place of any undone ones. If `make` refuses, it must have changed nothing.
    pub fn record<E>(
        &mut self,
        when_full: E,
        make: impl FnOnce(&mut P) -> Result<P::Entry, E>,
    ) -> Result<&P::Entry, E> {
        let index = self.moves;
        if index >= MOST_MOVES {
            return Err(when_full);
        }
        let entry = make(&mut self.now)?;
        self.segments.truncate(index / SEGMENT + 1);
        let entries = &mut Arc::make_mut(&mut self.segments[index / SEGMENT]).entries;
        entries.truncate(index % SEGMENT);
        entries.push(entry);
        if entries.len() == SEGMENT {
            self.segments.push(Arc::new(Segment { start: self.now.clone(), entries: Vec::new() }));
        }
        self.moves += 1;
        Ok(self.entry(index))
    }
}
