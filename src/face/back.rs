//! The back of every card.

use super::picture::Art;
use super::picture::library::Drawing;
use super::{Face, PAPER, Point};

impl Face {
    pub fn back(size: Point) -> Self {
        let mut face = Self::blank(size, PAPER);
        let border = size[0] * 0.045;
        face.picture(Art::Drawing(Drawing::of_cards("back")), [[border; 2], size.map(|side| side - border)]);
        face
    }
}
