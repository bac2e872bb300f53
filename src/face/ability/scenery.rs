//! The coloured parts of an ability card: its frame, the window with the picture, and the value.

use std::f32::consts::TAU;

use crate::face::lettering::Type;
use crate::face::{
    Align, Bounds, Colour, Face, INK, Mark, PAPER, Point, RED, Style, WHITE, Weight, arc, rounded,
};
use crate::messages::signed;

const RAYS: usize = 10;

impl Face {
    /// A pale ground with rays from its middle, for a picture to stand on.
    pub(super) fn sunburst(&mut self, [from, to]: Bounds, colour: Colour, radius: f32) {
        let ground = colour.towards(WHITE, 0.78);
        self.polygon(rounded(from, to, [radius, 0.0]), ground);
        let (middle, half) = (
            [0, 1].map(|axis| (from[axis] + to[axis]) / 2.0),
            [0, 1].map(|axis| (to[axis] - from[axis]) / 2.0),
        );
        // Measured in a square that is then stretched, every ray misses the corners and is a triangle.
        let edge = |turn: f32| {
            let (sine, cosine) = (turn * TAU).sin_cos();
            let reach = sine.abs().max(cosine.abs());
            [middle[0] + half[0] * cosine / reach, middle[1] + half[1] * sine / reach]
        };
        for ray in 0..RAYS {
            let turn = [0.0, 0.075, 0.19, 0.31, 0.425][ray % 5] + (ray / 5) as f32 / 2.0;
            self.polygon(vec![middle, edge(turn - 0.02), edge(turn + 0.02)], ground.towards(WHITE, 0.5));
        }
    }

    /// The value in the top left corner, where a fanned hand still shows it. Returns where it ends.
    pub(super) fn badge(&mut self, value: i32, radius: f32, ring: Colour, least_text: f32) -> f32 {
        let (text, size) = (signed(value), (radius * 1.02).max(least_text));
        let width = Type(size, Weight::Bold).width(&text);
        let (stretch, middle) = ((width - radius * 1.5).max(0.0), radius * 1.12);
        let points: Vec<Point> = arc([middle; 2], radius, 0.25, 0.75)
            .chain(arc([middle + stretch, middle], radius, -0.24, 0.24))
            .collect();
        self.polygon(points.clone(), PAPER);
        self.marks.push(Mark::Outline { points, width: (radius * 0.13).max(1.2), colour: ring });
        let style = Style { size, weight: Weight::Bold, colour: if value < 0 { RED } else { INK } };
        self.text(text, [middle + stretch / 2.0, middle], Align::Centre, style);
        middle + stretch + radius
    }

    /// A small label whose bottom left corner is `at`.
    pub(super) fn tag(&mut self, text: &str, [x, y]: Point, font: Type, room: f32) {
        let (pad, height) = (font.0 * 0.4, font.0 * 1.25);
        let text = font.cut(text, room - 2.0 * pad);
        self.polygon(
            rounded([x, y - height], [x + font.width(&text) + 2.0 * pad, y], [height * 0.3; 2]),
            INK,
        );
        self.text(
            text,
            [x + pad, y - height / 2.0],
            Align::Left,
            Style { size: font.0, weight: font.1, colour: PAPER },
        );
    }
}
