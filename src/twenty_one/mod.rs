//! 21 (huszonegy) with the Hungarian deck: one game, an arena of thousands, and the exact odds.
//!
//! ```
//! use pakli::twenty_one::{Arena, HouseRules, Player, Strategy};
//!
//! let players = vec![
//!     Player::new("Bold", Strategy::new(90)?),
//!     Player::new("Careful", Strategy::new(100)?.with(13..=20, 0)?),
//! ];
//! let ranking = Arena::new(players, HouseRules::default())?.play(10_000, 1);
//! assert_eq!(ranking[0].name(), "Careful");
//! # Ok::<(), pakli::twenty_one::SettingError>(())
//! ```

mod arena;
pub(crate) mod best_strategy;
mod card;
pub(crate) mod check;
pub(crate) mod dealer;
mod deck;
pub(crate) mod exact;
mod hand;
mod house_rules;
pub(crate) mod lineup;
mod lockstep;
mod player;
mod rounds;
mod setting_error;
pub(crate) mod setup;
mod shapes;
pub(crate) mod standings;
mod strategy;
#[cfg(test)]
mod tests;
pub(crate) mod unbeatable;

pub use arena::Arena;
pub use card::{Card, Rank, Suit};
pub use dealer::{Dealer, Game, Side};
pub use deck::Deck;
pub(crate) use hand::Score;
pub use hand::{Hand, Outcome};
pub use house_rules::{HouseRules, TwoAces};
pub(crate) use house_rules::{LIMIT, Preset};
pub use player::{Player, Tally};
pub use setting_error::SettingError;
pub use strategy::Strategy;
