//! The four kinds of work that Pakli keeps: what each panel has open.

mod any;
mod field;
mod kind;
mod link;
mod open_work;
mod pack;
mod set_state;
mod source;
mod work;

pub use any::{AnyTable, Document, Work};
pub use field::{Field, Role};
pub use kind::Kind;
pub use link::{Link, Origin};
pub use open_work::{LayingError, OpenWork};
pub use pack::{DeckList, Pack};
pub use set_state::SetState;
pub use source::{CellDigest, Choices, LastRead, Positions, SheetSource, Sheets};
pub use work::{ArenaWork, CardsWork, DeckWork, Hands, MOST_DECK_CARDS, Reports, TableWork};
