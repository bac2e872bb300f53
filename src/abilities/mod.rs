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
pub(crate) mod example;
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
pub use play::seat::Seat;
pub use play::table::{Play, Refusal, SeatingError, Table};
pub use rules::target::Target;

pub(crate) use bots::{balance, chances, plan, reason, rivals};
pub(crate) use cards::card::Card;
pub(crate) use cards::check::{MOST_CARDS, MOST_COPIES, MOST_KEEPS, MOST_TAGS, TEXT_LENGTH, VALUES};
pub(crate) use cards::fault::Part;
pub(crate) use cards::names::{LINE_BREAKS, NAME_LENGTH, name_key, nearest, tidy_name, tidy_text};
pub(crate) use cards::spec::{Detail, GameSize, Given, SetSpec};
pub(crate) use cards::{deck, look, open_play, reach};
pub(crate) use ids::{CardCopy, Categories, CategoryId, MOST_CATEGORIES, MOST_TAGS_ASKED_FOR};
pub(crate) use play::seat::MOST_PLAYERS;
pub(crate) use play::table::player_names;
pub(crate) use play::{bot, event, game, history, session, standings};
pub(crate) use rules::action::{Action, Argument, DRAWS};
pub(crate) use rules::condition::{Condition, MOST_TERMS, Term};
pub(crate) use rules::criterion::{Criterion, CriterionKind, CriterionSpec, Subject};
pub(crate) use rules::extra::{Extra, MOST_EXTRAS};
pub(crate) use rules::places::{MOST_PLACES, Places, SIZES};
