//! The RON files that Pakli writes. Each begins with its kind and that kind's version.
//!
//! The structs in `files` are the formats. They are apart from the types in memory, so that a rename
//! there cannot break a save; the file for each kind converts between the two.
//! `docs/reference/files.md` has the steps for changing a format.

pub mod arena;
mod card;
pub mod card_set;
pub mod deck;
mod files;
pub(super) mod header;
pub(super) mod kind;
mod layout;
mod link;
mod mirror;
mod open_play;
pub mod open_table;
pub mod pictures;
mod report;
pub mod session;
pub mod settings;
mod source;
mod syntax;

pub use super::error::saved::{Invalid, SavedError};
pub use header::kind_of;
pub(super) use syntax::check_size;

pub use crate::document::{Link, Origin};
