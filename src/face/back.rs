//! The back of a card: Pakli's own, or a deck's.

use super::picture::Art;
use super::picture::library::Drawing;
use super::text::Paragraph;
use super::{Align, Colour, Face, INK, Mark, PAPER, Point, Weight, rounded};
use crate::abilities::look::{Back, Picture};

/// The ground of Pakli's own back.
const BLUE: Colour = Colour([0x27, 0x46, 0x6e]);
/// How many diamonds the pattern has across and down.
const DIAMONDS: [u8; 2] = [6, 9];
/// Enough for a medallion to be round in print.
const CIRCLE_STEPS: u8 = 96;

impl Back {
    pub fn ground(&self) -> Colour {
        self.colour.unwrap_or(BLUE)
    }
}

impl Face {
    pub fn back(size: Point) -> Self {
        let mut face = Self::blank(size, PAPER);
        let border = size[0] * 0.045;
        face.picture(Art::Drawing(Drawing::of_cards("back")), [[border; 2], size.map(|side| side - border)]);
        face
    }

    /// `name` is the deck's, which tells it from others unless a picture of its own does.
    pub fn back_of(back: &Back, name: &str, size: Point) -> Self {
        if *back == Back::default() {
            return Self::back(size);
        }
        let mut face = Self::framed(size, back.ground());
        match &back.picture {
            Some(picture) if Art::of(picture).is_photograph() => face.cover(Art::of(picture)),
            Some(imported @ Picture::Own(_)) => {
                let border = size[0] * 0.06;
                face.picture(Art::of(imported), [[border; 2], size.map(|side| side - border)]);
            }
            drawing => {
                face.pattern(back.ground());
                if name.is_empty() || drawing.is_some() {
                    face.medallion(back.ground(), drawing.as_ref().map(Art::of));
                }
                face.name_plate(name, if drawing.is_some() { 0.8 } else { 0.5 }, back.ground());
            }
        }
        face
    }

    /// `level` is the share of the card's height at which its middle lies.
    fn name_plate(&mut self, name: &str, level: f32, ground: Colour) {
        let ([width, height], side) = (self.size, self.size[0].min(self.size[1]));
        let name = Paragraph::plain(name, Weight::Bold).as_title([side * 0.11, side * 0.05], width * 0.62, 3);
        if name.height() > 0.0 {
            let (top, pad) = (height * level - name.height() / 2.0, side * 0.045);
            let points =
                rounded([width * 0.15, top - pad], [width * 0.85, top + name.height() + pad], [pad; 2]);
            self.polygon(points.clone(), PAPER);
            self.marks.push(Mark::Outline { points, width: side * 0.012, colour: ground.towards(INK, 0.35) });
            name.write(self, [0.0, width], top, Align::Centre, INK);
        }
    }

    fn diamond(&mut self, [x, y]: Point, [across, down]: Point, fill: Colour) {
        self.polygon(vec![[x, y - down], [x + across, y], [x, y + down], [x - across, y]], fill);
    }

    fn pattern(&mut self, ground: Colour) {
        let (width, line) = (self.size[0].min(self.size[1]), ground.towards(ground.lettering(), 0.75));
        for (inset, thickness) in [(0.07, 0.012), (0.1, 0.005)] {
            let points = self.inset(width * inset);
            self.marks.push(Mark::Outline { points, width: width * thickness, colour: line });
        }
        let border = width * 0.125;
        let step = [0, 1].map(|axis| (self.size[axis] - 2.0 * border) / f32::from(DIAMONDS[axis]));
        for place in (0..DIAMONDS[0]).flat_map(|column| (0..DIAMONDS[1]).map(move |row| [column, row])) {
            let middle = [0, 1].map(|axis| border + (f32::from(place[axis]) + 0.5) * step[axis]);
            self.diamond(middle, step.map(|side| side / 2.0), ground.towards(line, 0.2));
        }
    }

    fn medallion(&mut self, ground: Colour, art: Option<Art>) {
        let middle = self.size.map(|side| side / 2.0);
        let radius = self.size[0].min(self.size[1]) * if art.is_some() { 0.33 } else { 0.2 };
        for (share, fill) in [(1.0, ground.towards(INK, 0.35)), (0.93, PAPER)] {
            let point = |step: u8| {
                let (sine, cosine) =
                    (f32::from(step) / f32::from(CIRCLE_STEPS) * std::f32::consts::TAU).sin_cos();
                [middle[0] + radius * share * cosine, middle[1] + radius * share * sine]
            };
            self.polygon((0..CIRCLE_STEPS).map(point).collect(), fill);
        }
        match art {
            Some(art) => self.picture(art, [-0.7, 0.7].map(|way| middle.map(|centre| centre + way * radius))),
            None => self.diamond(middle, [radius * 0.5, radius * 0.7], ground),
        }
    }
}
