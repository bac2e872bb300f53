//! Ability cards: what they do to a player, and which of them helps most.
//!
//! ```
//! use pakli::abilities::{CardSet, CardSpec, Play, Table};
//!
//! let set = CardSet::new(vec![
//!     CardSpec::new("Boots").giving("footwear", 2),
//!     CardSpec::new("Sandals").giving("footwear", 1),
//! ])?;
//! let (boots, sandals) = (set.find("Boots").unwrap(), set.find("Sandals").unwrap());
//! let mut table = Table::new(set, &["Anna"])?;
//! let anna = table.find("Anna").unwrap();
//!
//! table.play(Play::new(sandals, anna, anna))?;
//! assert_eq!(table.advise(anna, &[sandals, boots])[0].play().card(), boots);
//! assert_eq!(table.play(Play::new(boots, anna, anna))?, [sandals]);
//! assert_eq!(table.total(anna), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Imports go one way: `bots → play → cards → rules → ids`.
mod bots;
mod cards;
mod ids;
mod play;
mod rules;
#[cfg(test)]
pub(crate) mod tests;

pub use bots::advice::Advice;
pub use cards::fault::{Fault, SetError};
pub use cards::set::CardSet;
pub use cards::spec::CardSpec;
pub use ids::CardId;
pub use play::table::{Play, Refusal, Seat, SeatingError, Table};
pub use rules::requirement::Requirement;
pub use rules::target::Target;

pub(crate) use bots::{balance, plan};
pub(crate) use cards::check::{MOST_CARDS, MOST_COPIES, TEXT_LENGTH, VALUES};
pub(crate) use cards::names::{LINE_BREAKS, NAME_LENGTH, name_key, nearest};
pub(crate) use cards::spec::SetSpec;
pub(crate) use cards::{look, reach};
pub(crate) use ids::{Categories, CategoryId, MOST_CATEGORIES};
pub(crate) use play::mat::Mat;
pub(crate) use play::table::MOST_PLAYERS;
pub(crate) use play::{bot, game, history, session};
pub(crate) use rules::requirement::Need;
