//! The pile panel's autosave: the text as typed, faults and all, with its history and any puzzle.

use std::sync::Arc;

use super::files::deck::{DeckFile, PuzzleFile};
use super::header::read_file;
use super::kind::FileKind;
use super::syntax::print;
use crate::document::{DeckWork, Link};
use crate::formats::deck::{self, Reading};
use crate::formats::error::FormatError;
use crate::formats::error::saved::{Invalid, SavedError};
use crate::formats::limit::Limit;
use crate::pile::puzzle::{Counted, Puzzle};
use crate::support::timeline::Timeline;

impl PuzzleFile {
    fn replayed(&self) -> Option<Puzzle> {
        let reading = Reading::of(&self.cards);
        if reading.fault_count > 0 {
            return None;
        }
        // Cards that were edited by hand are no longer the puzzle of that number.
        let dealt = self.number.map(Puzzle::numbered).filter(|dealt| dealt.cards() == reading.cards);
        let mut puzzle = dealt.or_else(|| Puzzle::new(reading.cards))?;
        puzzle.counted = Counted { begun: self.begun, hinted: self.hinted, solved: self.solved };
        for &place in &self.moves {
            puzzle.lay(place).ok()?;
        }
        puzzle.go_to(self.position).then_some(puzzle)
    }
}

pub fn read(text: &str) -> Result<(DeckWork, Link), SavedError> {
    let file: DeckFile = read_file(text)?;
    let replayed =
        |saved: &PuzzleFile| saved.replayed().ok_or(SavedError::Field("puzzle", Invalid::Inconsistent));
    let puzzle = file.puzzle.as_ref().map(replayed).transpose()?;
    let states = |texts: Vec<String>| texts.into_iter().map(Arc::from).collect();
    let text = Timeline::resumed(states(file.past), file.text.into(), states(file.undone));
    Ok((
        DeckWork {
            text,
            step: file.step,
            odd_bytes: file.odd_bytes,
            puzzle,
            puzzling: file.puzzle.is_some_and(|saved| saved.shown),
        },
        file.autosave.into(),
    ))
}

pub fn write(work: &DeckWork, link: &Link) -> Result<Vec<u8>, FormatError> {
    let [past, undone] = work.text.to_save().map(|texts| texts.iter().map(|text| text.to_string()).collect());
    let puzzle = work.puzzle.as_ref().map(|puzzle| {
        let (moves, position) = puzzle.history();
        PuzzleFile {
            shown: work.puzzling,
            cards: deck::write(puzzle.cards()),
            moves: moves.to_vec(),
            position,
            number: puzzle.number(),
            begun: puzzle.counted.begun,
            hinted: puzzle.counted.hinted,
            solved: puzzle.counted.solved,
        }
    });
    let file = DeckFile {
        kind: FileKind::Deck.word(),
        version: FileKind::Deck.version(),
        autosave: link.into(),
        step: work.step,
        odd_bytes: work.odd_bytes,
        puzzle,
        text: work.text.now().to_string(),
        past,
        undone,
    };
    print(&file, Limit::DeckAutosave)
}
