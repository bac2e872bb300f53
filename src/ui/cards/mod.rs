//! Painting, dragging and sliding cards, and the felt that they lie on.

pub mod carry;
pub mod felt;
pub mod motion;
pub mod paint;
pub mod search;
pub mod textures;
