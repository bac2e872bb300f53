//! A deck whose text is all in memory.

use super::reader::{DeckReader, PIECE, Spelling};
use crate::formats::error::deck::{LineFault, Note};
use crate::pile::Card;

/// More faults than this are only counted.
pub(super) const FAULTS_KEPT: usize = 200;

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
                if reading.fault_count <= FAULTS_KEPT {
                    reading.faults.push(fault);
                }
            }
        };
        for piece in pieces(text) {
            reader.feed(piece, &mut keep);
        }
        reader.finish(&mut keep);
        Self { is_strict: reader.was_strict(), notes: reader.notes(), ..reading }
    }

    /// Whether there would be a deck without the lines at fault, as in the exercise's whole page.
    pub fn has_cards_to_keep(&self) -> bool {
        self.fault_count > 0 && !self.cards.is_empty()
    }

    /// The first line at fault between two cards, which may be a mistyped one.
    pub fn fault_among_cards(&self) -> Option<&LineFault> {
        let among = *self.lines.first()? as usize..=*self.lines.last()? as usize;
        self.faults.iter().find(|fault| among.contains(&fault.line))
    }
}

/// Stops at the first fault, so that a large file of something else is soon refused.
pub fn first_fault(text: &str) -> Option<LineFault> {
    let (mut reader, first) = (DeckReader::new(Spelling::Any), std::cell::OnceCell::new());
    let mut keep = |found: Result<_, LineFault>| {
        if let Err(fault) = found {
            first.get_or_init(|| fault);
        }
    };
    for piece in pieces(text).take_while(|_| first.get().is_none()) {
        reader.feed(piece, &mut keep);
    }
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
