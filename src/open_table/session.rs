//! A sitting at an open table: how it was laid, and its history.

use std::sync::Arc;

use super::moves::{Entry, Move, Refusal};
use super::place::Seat;
use super::start::{Start, StartError};
use super::table::Table;
use crate::support::history::History;
use crate::support::random::{Purpose, Random};

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    start: Arc<Start>,
    pub history: History<Table>,
}

impl Session {
    pub fn new(start: Start) -> Result<Self, StartError> {
        Ok(Self { history: History::new(start.table()?), start: Arc::new(start) })
    }

    pub fn start(&self) -> &Start {
        &self.start
    }

    pub fn table(&self) -> &Table {
        self.history.now()
    }

    /// Counters are only ever added, so the table has the name of any that a standing move counted on.
    pub fn counter_name(&self, counter: usize) -> &str {
        self.table().counters().get(counter).map_or("", |counter| &counter.name)
    }

    /// The lot goes by how many have been used, so that undoing a roll and rolling again gives the same dice.
    pub fn make(&mut self, by: Seat, made: Move) -> Result<&Entry, Refusal> {
        let lot = Random::stream(self.start.seed, Purpose::OpenTable, self.table().lots_used + 1).bits();
        self.restore(by, made, lot)
    }

    /// Makes a saved move again, with its saved lot.
    pub fn restore(&mut self, by: Seat, made: Move, lot: u64) -> Result<&Entry, Refusal> {
        self.history.record(Refusal::HistoryFull, |table| table.make(by, made, lot))
    }

    pub fn undo_point(&self) -> Option<usize> {
        self.history.moves().checked_sub(1)
    }

    pub fn redo_point(&self) -> Option<usize> {
        Some(self.history.moves() + 1).filter(|&moves| moves <= self.history.entries().len())
    }
}
