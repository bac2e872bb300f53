//! What a designer writes, its check, and the checked set.

pub mod card;
pub mod check;
pub mod deck;
mod editing;
pub mod fault;
mod fingerprint;
pub mod look;
pub mod names;
pub mod open_play;
pub mod probe;
pub mod promise;
pub mod reach;
pub mod set;
pub mod spec;
