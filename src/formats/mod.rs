//! Text to rule types and back: deck files, sheets, versioned RON and PDF. Nothing here touches a disk.

pub mod content;
pub mod deck;
mod error;
pub mod examples;
pub mod pdf;
pub mod results;
pub mod saved;
pub mod sheet;
pub mod strategy;
pub mod text;

pub use error::{FormatError, Limit};
