//! A file for each kind of rule that a card can state: how it is written, and when it holds.

pub mod requirement;
pub mod slots;
pub mod target;
