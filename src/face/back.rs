//! The back of a card: Pakli's own, or a set's.

use super::picture::Art;
use super::picture::library::Drawing;
use super::{Colour, Face, INK, Mark, PAPER, Point, corner_radius};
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

    pub fn back_of(back: &Back, size: Point) -> Self {
        if *back == Back::default() {
            return Self::back(size);
        }
        let mut face = Self::framed(size, back.ground());
        match &back.picture {
            // Only an opaque picture is kept as a JPEG. It covers the card.
            Some(Picture::Own(jpeg)) if jpeg.bytes().starts_with(b"\xff\xd8") => {
                let (window, radii) = ([[0.0; 2], size], [corner_radius(size); 2]);
                face.marks.push(Mark::Picture { art: Art::Own(jpeg.clone()), window, radii });
            }
            Some(imported @ Picture::Own(_)) => {
                let border = size[0] * 0.06;
                face.picture(Art::of(imported), [[border; 2], size.map(|side| side - border)]);
            }
            drawing => {
                face.pattern(back.ground());
                face.medallion(back.ground(), drawing.as_ref().map(Art::of));
            }
        }
        face
    }

    fn diamond(&mut self, [x, y]: Point, [across, down]: Point, fill: Colour) {
        self.polygon(vec![[x, y - down], [x + across, y], [x, y + down], [x - across, y]], fill);
    }

    fn pattern(&mut self, ground: Colour) {
        let (width, line) = (self.size[0], ground.towards(ground.lettering(), 0.75));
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
        let radius = self.size[0] * if art.is_some() { 0.33 } else { 0.2 };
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
