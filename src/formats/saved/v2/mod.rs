//! Version 2 of the kinds of file that have one. What did not change is imported from `v1`.

pub mod arena;
pub mod card_set;
pub mod deck;
pub mod report;
pub mod session;
pub mod settings;
