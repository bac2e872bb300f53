//! Whether the results of someone else's arena could have come from a right program.

mod fit;
mod record;
#[cfg(test)]
mod tests;
mod verdict;

pub use fit::Wins;
pub use record::{LEAST_GAMES, Record, Unsound};
pub use verdict::Verdict;
