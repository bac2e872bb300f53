//! Version 1 of each kind of file, as it was released. Nothing in here may change.

pub mod arena;
pub mod card_set;
pub mod deck;
pub mod link;
pub mod session;
pub mod settings;
