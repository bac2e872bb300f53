//! Whether the results of someone else's arena could have come from a right program.

mod blend;
mod booking;
mod fit;
mod record;
#[cfg(test)]
mod tests;
mod verdict;

pub use booking::Mistake;
pub use fit::{Count, CountFit};
pub use record::{COUNTS, LEAST_GAMES, Record, Unsound};
pub use verdict::Verdict;
