//! Whether the results of someone else's arena could have come from a right program.

mod best_five;
#[cfg(test)]
mod best_five_tests;
mod blend;
mod booking;
mod chances;
mod fit;
mod judgement;
mod leader;
mod likelihood;
mod record;
mod rough;
mod slips;
#[cfg(test)]
mod tests;
mod verdict;

pub use best_five::BestFive;
pub use booking::Mistake;
pub use fit::{Count, CountFit};
pub use judgement::Judgement;
pub use leader::{Leader, Showing, are_leaders, usual_games};
pub use record::{COUNTS, LEAST_GAMES, Record, Unsound};
pub use verdict::Verdict;
