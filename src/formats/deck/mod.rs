//! Deck files, in every ordinary spelling. The window and the command line share this one reader.

mod line;
mod reader;
mod reading;
#[cfg(test)]
mod tests;
mod words;
mod writing;

pub use super::error::deck::{Cause, LineFault, Note};
pub use reader::{DeckReader, PIECE, Spelling};
pub use reading::{Reading, first_fault};
pub use writing::{MOST_TESTS, USUAL_TESTS, test_files, write};

pub use crate::document::MOST_DECK_CARDS as MOST_CARDS;
