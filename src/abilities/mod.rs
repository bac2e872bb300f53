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

mod advice;
pub(crate) mod balance;
pub(crate) mod bot;
mod check;
mod editing;
pub(crate) mod game;
pub(crate) mod history;
pub(crate) mod look;
mod mat;
pub(crate) mod plan;
mod planner;
#[cfg(test)]
pub(crate) mod properties;
pub(crate) mod reach;
pub(crate) mod session;
mod set;
mod spec;
mod table;
mod view;

pub use advice::Advice;
pub use check::{Fault, SetError};
pub(crate) use check::{MOST_CARDS, MOST_COPIES, NAME_LENGTH, TEXT_LENGTH, VALUES, nearest};
pub(crate) use mat::{Categories, Mat};
pub(crate) use set::{Card, CategoryId, MOST_CATEGORIES, Need};
pub use set::{CardId, CardSet};
pub use spec::{CardSpec, Requirement, Target};
pub(crate) use spec::{LINE_BREAKS, SetSpec, name_key, tidy_name};
pub(crate) use table::{MOST_PLAYERS, Preview};
pub use table::{Play, Refusal, Seat, SeatingError, Table};
