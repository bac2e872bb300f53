//! Deck files, in every ordinary spelling. The window and the command line share this one reader.

mod fault;
mod line;
mod reader;
#[cfg(test)]
mod tests;
mod words;

pub use fault::{Cause, LineFault, Note};
pub use reader::{DeckReader, MOST_CARDS, PIECE, Spelling};

use crate::pile::Card;

pub const USUAL_TESTS: usize = 20;
pub const MOST_TESTS: usize = 9_999;
/// More faults than this are only counted.
const FAULTS_KEPT: usize = 200;

/// A whole text, read to its end whatever is wrong with it.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub cards: Vec<Card>,
    /// For each card, its line, counted from 1.
    pub lines: Vec<u32>,
    pub faults: Vec<LineFault>,
    pub fault_count: usize,
    pub notes: Vec<Note>,
    /// Whether it is all in the exercise's own spelling.
    pub is_strict: bool,
}

impl Reading {
    /// `text` has been decoded, so its lines end in line feeds.
    pub fn of(text: &str) -> Self {
        let mut reading = Self::default();
        let mut reader = DeckReader::new(Spelling::Any);
        let mut keep = |found: Result<(Card, usize), LineFault>| match found {
            Ok((card, line)) => {
                reading.cards.push(card);
                reading.lines.push(line as u32);
            }
            Err(fault) => {
                reading.fault_count += 1;
                reading.faults.extend((reading.fault_count <= FAULTS_KEPT).then_some(fault));
            }
        };
        pieces(text).for_each(|piece| reader.feed(piece, &mut keep));
        reader.finish(&mut keep);
        Self { is_strict: reader.was_strict(), notes: reader.notes(), ..reading }
    }
}

/// Stops at the first fault, so that a large file of something else is soon refused.
pub fn first_fault(text: &str) -> Option<LineFault> {
    let (mut reader, first) = (DeckReader::new(Spelling::Any), std::cell::OnceCell::new());
    let mut keep = |found: Result<_, LineFault>| _ = found.map_err(|fault| first.set(fault));
    pieces(text).take_while(|_| first.get().is_none()).for_each(|piece| reader.feed(piece, &mut keep));
    reader.finish(&mut keep);
    first.into_inner()
}

fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let piece;
        (piece, text) = text.split_at(text.floor_char_boundary(PIECE));
        (!piece.is_empty()).then_some(piece)
    })
}

/// A deck in the exercise's own spelling.
pub fn write(cards: &[Card]) -> String {
    cards.iter().flat_map(|card| [card.suit().letter(), ' ', card.rank().letter(), '\n']).collect()
}

/// The file names and contents of `count` test cases: `01.in`, `01.out` and so on.
pub fn test_files(count: usize, seed: u64) -> impl Iterator<Item = (String, String)> {
    let width = count.to_string().len().max(2);
    crate::pile::deal::test_cases(seed).take(count).zip(1..).flat_map(move |(cards, number): (_, usize)| {
        let answer = format!("{}\n", crate::pile::stuck_count(&cards));
        [(format!("{number:0width$}.in"), write(&cards)), (format!("{number:0width$}.out"), answer)]
    })
}
