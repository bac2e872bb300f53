//! Whether a card set is fair, from many games between bots, and which values would make it so.

mod finding;
mod number;
mod report;
mod survey;
mod suspects;
#[cfg(test)]
mod tests;
mod text;
mod trial;
mod tune;
mod worth;

pub use finding::Finding;
pub use number::Number;
pub use report::{CardReport, Pair, Report, SeatReport};
pub use survey::{DEFAULT_SEED, Survey};
pub use suspects::DECISIVE_ODDS;
pub use trial::{DEFAULT_GAMES, GAMES, Trial};
pub use tune::{Change, Reason, Tuning};
pub use worth::Worth;
