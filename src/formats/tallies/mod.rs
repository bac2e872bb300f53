//! The results of a student's arena, as programs print them and spreadsheets save them.
//!
//! Nothing says how such a text is laid out, so each layout is tried. A row that may be a player's
//! is either read whole or refused, and the rows that are passed over are told.

mod column;
mod error;
mod figure;
mod printed;
mod read;
mod table;
#[cfg(test)]
mod tests;

pub use read::read;
