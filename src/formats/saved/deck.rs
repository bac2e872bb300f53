//! The pile panel's autosave: the text as typed, faults and all, with its history and any puzzle.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{FileKind, Invalid, Link, SavedError, VERSION, parse, print};
use crate::document::DeckWork;
use crate::formats::deck::{self, Reading};
use crate::formats::{FormatError, Limit};
use crate::pile::puzzle::Puzzle;
use crate::timeline::Timeline;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DeckFile {
    kind: String,
    version: u64,
    autosave: Link,
    step: usize,
    odd_bytes: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    puzzle: Option<PuzzleFile>,
    text: String,
    past: Vec<String>,
    undone: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PuzzleFile {
    shown: bool,
    cards: String,
    /// Places in `cards`, counted from 0.
    moves: Vec<usize>,
    position: usize,
}

impl PuzzleFile {
    fn replayed(&self) -> Option<Puzzle> {
        let mut puzzle =
            Puzzle::new(Some(Reading::of(&self.cards)).filter(|read| read.fault_count == 0)?.cards)?;
        self.moves.iter().try_for_each(|&place| puzzle.lay(place).map(drop)).ok()?;
        puzzle.go_to(self.position).then_some(puzzle)
    }
}

pub fn read(text: &str) -> Result<(DeckWork, Link), SavedError> {
    let file: DeckFile = parse(text)?;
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
        file.autosave,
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
        }
    });
    let (kind, text) = (FileKind::Deck.word(), work.text.now().to_string());
    let file = DeckFile {
        kind,
        version: VERSION,
        autosave: link.clone(),
        step: work.step,
        odd_bytes: work.odd_bytes,
        puzzle,
        text,
        past,
        undone,
    };
    print(&file, Limit::DeckAutosave)
}
