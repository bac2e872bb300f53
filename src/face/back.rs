//! The back of every card.

use super::{Colour, Face, Mark, PAPER, Point};

const BACK: Colour = Colour([0x27, 0x46, 0x6e]);
const BACK_PATTERN: Colour = Colour([0x6f, 0x95, 0xc9]);

impl Face {
    pub fn back(size: Point) -> Self {
        let [width, height] = size;
        let mut face = Self::blank(size, PAPER);
        face.polygon(face.inset(width * 0.045), BACK);
        face.marks.push(Mark::Outline { points: face.inset(width * 0.1), width: 1.0, colour: BACK_PATTERN });
        for (across, down) in
            (-1..=1).flat_map(|across| (-1..=1).map(move |down| (across as f32, down as f32)))
        {
            let (scale, colour) = if (across, down) == (0.0, 0.0) {
                (0.17, BACK_PATTERN)
            } else {
                (0.07, BACK.towards(BACK_PATTERN, 0.4))
            };
            face.pen([width * (0.5 + across * 0.25), height * (0.5 + down * 0.27)], width * scale, colour)
                .diamond();
        }
        face
    }
}
