//! The open table: places, and moves between them. It knows no rule of any game, and of a card only which face it has.

mod moves;
mod offers;
mod place;
mod play;
mod put;
mod session;
mod start;
mod table;
#[cfg(test)]
pub mod tests;
mod view;

pub use moves::{Audience, Cards, Deed, Entry, Move, Refusal, Spot};
pub use offers::{Group, Subject};
pub use place::{CopyId, FaceId, MOST_SEATS, Pile, Place, Seat};
pub use session::Session;
pub use start::{DeckStart, MOST_CARDS, Start, StartError};
pub use table::{COUNTER_NAME_LENGTH, COUNTER_VALUES, Dice, MOST_COUNTERS, Table, Tally};
pub use view::{Seen, View};
