//! Whether a card set is fair, from many games between bots, and which values would make it so.

mod finding;
mod report;
#[cfg(test)]
mod tests;
mod text;
mod trial;
mod tune;
mod worth;

pub use finding::Finding;
pub use report::{CardReport, Report, SeatReport};
pub use trial::{DEFAULT_GAMES, GAMES, Trial};
pub use tune::{Change, Number, Tuning};
pub use worth::Worth;
