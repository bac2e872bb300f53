//! Cards to hand out: a PDF to print and cut, a PNG for each, or sheets for Tabletop Simulator.
//!
//! Each of the three is laid out as `Page`s, which `pdf` or `raster` then draws.

mod cards;
mod error;
mod file_names;
mod images;
mod page;
mod paper;
mod pdf;
mod raster;
mod rules;
mod tabletop;
#[cfg(test)]
mod tests;

pub use cards::{Cards, PrintWarning, Printed};
pub use file_names::safe_stem;
pub use images::{ImageKind, Images};
pub use page::Page;
pub use paper::{Paper, Print};
pub use raster::{Raster, SIGNATURE, glyph_pixels};
