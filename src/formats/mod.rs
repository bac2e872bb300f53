//! Text to rule types and back: deck files, sheets and versioned RON. Nothing here touches a disk.

pub mod balance;
pub mod content;
pub mod deck;
pub mod error;
pub mod examples;
pub mod exercise_log;
pub mod limit;
mod list;
mod place;
pub mod reload;
pub mod results;
pub mod saved;
pub mod sheet;
pub mod strategy;
pub mod tallies;
pub mod text;

pub use error::FormatError;
pub use limit::Limit;
