//! Painting, dragging and sliding cards, and the felt that they lie on.

pub mod carry;
pub mod cover;
pub mod enlarged;
pub mod felt;
mod glyphs;
pub mod motion;
pub mod paint;
pub mod search;
pub mod textures;
