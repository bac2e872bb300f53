//! Three card games as a library, and the two programs built on them.
//!
//! | Module | Game |
//! |---|---|
//! | [`pile`] | The pile game, with the French deck |
//! | [`twenty_one`] | 21 and its arena, with the Hungarian deck |
//! | [`abilities`] | The card table, with ability cards |
//!
//! What these three modules document is the interface, and stays working in every later release.
//! Anything hidden from the documentation is no part of it.
//!
//! ```
//! use pakli::pile::{Card, Rank::*, Suit::*, best_order, stuck_count};
//!
//! let deck = [
//!     (Clubs, Eight), (Diamonds, Ten), (Hearts, Ace), (Hearts, Eight),
//!     (Hearts, Nine), (Spades, King), (Spades, Nine), (Diamonds, Queen),
//! ]
//! .map(|(suit, rank)| Card::new(suit, rank));
//!
//! assert_eq!(stuck_count(&deck), 4);
//! assert_eq!(best_order(&deck).stuck(), 2);
//! ```
//!
//! Inside, imports go one way: `bin → {ui, cli} → {marking, phones} → storage → {formats, export} →
//! document → {face, messages} → games → support`.
//! `docs/architecture.md` has the rest.

// Dead code is judged in the full build, where the window's use of the lower layers counts.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

#[warn(missing_docs)]
pub mod abilities;
#[warn(missing_docs)]
pub mod pile;
#[warn(missing_docs)]
pub mod twenty_one;

mod cli;
mod document;
mod export;
mod face;
mod formats;
mod marking;
mod messages;
mod open_table;
mod phones;
mod storage;
mod support;
#[cfg(feature = "gui")]
mod ui;

/// For the two programs, the tests and the benchmarks. It can change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::abilities::rivals::{Contender, Held};
    pub use crate::cli::main as cli_main;
    pub use crate::messages::Language;
    pub use crate::storage::{Saves, Step};
    #[cfg(feature = "gui")]
    pub use crate::ui::{App, Launch, main as window_main};

    pub mod workloads;
}
