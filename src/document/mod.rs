//! The four kinds of work that Pakli keeps: what each panel has open.

mod any;
mod kind;
mod link;
mod reload;
mod work;

pub use any::{Document, Work};
pub use kind::Kind;
pub use link::{Link, Origin};
pub use reload::{ChosenColumns, SheetSource, reloaded};
pub use work::{ArenaWork, CardsWork, DeckWork, Hands, MOST_DECK_CARDS, TableWork};
