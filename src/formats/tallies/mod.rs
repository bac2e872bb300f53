//! The results of a student's arena, as programs print them and spreadsheets save them.
//!
//! Nothing says how such a text is laid out, so each layout is tried. A row that may be a player's
//! is either read whole or refused, and the rows that are passed over are told.

mod check;
mod column;
mod entry;
mod error;
mod figure;
mod label;
mod line;
mod list;
mod printed;
mod prose;
#[cfg(test)]
mod prose_tests;
mod read;
mod split;
mod table;
#[cfg(test)]
mod tests;
mod token;

pub use check::{Report, check};
