//! A card's picture, and the ground that it stands on.

use super::content::Illustration;
use super::style::{Medium, Style};
use crate::face::picture::Art;
use crate::face::text::Paragraph;
use crate::face::{Align, Bounds, Colour, Face, Fit, INK, Mark, PAPER, WHITE, Weight, rounded};

impl Face {
    /// The picture on its ground, and a rule face's tags over it.
    pub(super) fn scene(&mut self, style: &Style, window @ [from, to]: Bounds, radii: [f32; 2]) {
        let content = style.content;
        match style.medium {
            Medium::ThriftyPaper => {}
            _ if content.has_rule_face => self.sunburst(window, content.colour, radii),
            _ => self.polygon(rounded(from, to, radii), content.colour.towards(WHITE, 0.78)),
        }
        let (size, inset) = (style.text(9.5), style.unit);
        let mut tags = Paragraph::plain(&content.tags, Weight::Bold);
        let tags = tags.as_title([size, style.least_text], to[0] - from[0] - 2.0 * inset - 0.8 * size, 1);
        // In a low window the picture moves over, to keep clear of the tags.
        let is_crowded = tags.height() > 0.0 && to[1] - from[1] < 3.5 * size;
        self.illustrate(
            style,
            [[if is_crowded { to[0] - (to[1] - from[1]) * 1.2 } else { from[0] }, from[1]], to],
            radii,
        );
        if tags.height() > 0.0 {
            let (sides, top) = (
                [from[0] + inset, from[0] + inset + tags.width() + 0.8 * size],
                to[1] - inset - tags.height(),
            );
            self.polygon(rounded([sides[0], top], [sides[1], to[1] - inset], [tags.height() * 0.3; 2]), INK);
            tags.write(self, sides, top, Align::Centre, PAPER);
        }
    }

    pub(super) fn illustrate(&mut self, style: &Style, window: Bounds, radii: [f32; 2]) {
        if let Some(illustration) = &style.content.illustration {
            // A picture that is nearly all of the card is what the card is for, and little of it may be lost.
            let is_main = window[1][1] - window[0][1] > 0.6 * style.size[1];
            let fit = if style.content.has_rule_face {
                Fit::Fill
            } else {
                Fit::FillShowing(if is_main { 85 } else { 50 })
            };
            self.illustration(illustration, window, radii, fit, style.content.colour);
        }
    }

    pub(super) fn illustration(
        &mut self,
        what: &Illustration,
        [from, to]: Bounds,
        radii: [f32; 2],
        fit: Fit,
        colour: Colour,
    ) {
        let side = (to[0] - from[0]).min(to[1] - from[1]);
        match what {
            Illustration::Chosen(art) | Illustration::Found(art) => {
                // A cut-out that touched the window's edge would look cut off.
                let margin =
                    if matches!(art, Art::Own(_)) && !art.is_photograph() { side * 0.04 } else { 0.0 };
                let window = [from.map(|at| at + margin), to.map(|at| at - margin)];
                self.marks.push(Mark::Picture { art: art.clone(), window, radii, fit });
            }
            Illustration::Symbol(symbol) => {
                self.pen([0, 1].map(|axis| (from[axis] + to[axis]) / 2.0), side * 0.34, colour)
                    .symbol(*symbol);
            }
        }
    }

    /// A pale ground with rays from its middle, for a picture to stand on.
    pub(super) fn sunburst(&mut self, [from, to]: Bounds, colour: Colour, radii: [f32; 2]) {
        let ground = colour.towards(WHITE, 0.78);
        self.polygon(rounded(from, to, radii), ground);
        let [middle, half] = [1.0, -1.0].map(|sign| [0, 1].map(|axis| (to[axis] + sign * from[axis]) / 2.0));
        // Measured in a square that is then stretched, every ray misses the corners and is a triangle.
        let edge = |turn: f32| {
            let (sine, cosine) = (turn * std::f32::consts::TAU).sin_cos();
            let reach = sine.abs().max(cosine.abs());
            [middle[0] + half[0] * cosine / reach, middle[1] + half[1] * sine / reach]
        };
        for turn in [0.0, 0.075, 0.19, 0.31, 0.425].into_iter().flat_map(|turn| [turn, turn + 0.5]) {
            self.polygon(vec![middle, edge(turn - 0.02), edge(turn + 0.02)], ground.towards(WHITE, 0.5));
        }
    }
}
