//! Text to rule types and back: deck files, sheets, versioned RON and PDF. Nothing here touches a disk.

pub mod balance;
pub mod content;
pub mod deck;
mod encoding;
pub mod error;
pub mod examples;
pub mod limit;
mod list;
pub mod pdf;
mod place;
pub mod results;
pub mod saved;
pub mod sheet;
pub mod strategy;
pub mod text;

pub use error::FormatError;
pub use limit::Limit;
