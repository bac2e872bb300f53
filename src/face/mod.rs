//! What a card looks like, as shapes and lines of text. The window, the PDF and the images all draw from this.

mod back;
pub mod card;
mod emblem;
pub mod french;
pub mod hungarian;
mod looks;
pub mod picture;
pub mod text;

use std::sync::Arc;

pub use emblem::symbol_face;
use picture::Art;
use text::{HALF_CAPITAL, Line, Paragraph};

pub use crate::abilities::look::Colour;

pub const PAPER: Colour = Colour([0xfb, 0xf7, 0xee]);
pub const WHITE: Colour = Colour([0xff, 0xff, 0xff]);
pub const INK: Colour = Colour([0x1f, 0x24, 0x2b]);
pub const FAINT_INK: Colour = Colour([0x5c, 0x60, 0x68]);
pub const RED: Colour = Colour([0xc2, 0x30, 0x2b]);
const EDGE: Colour = Colour([0xd6, 0xcd, 0xb8]);

/// In points.
pub const MILLIMETRE: f32 = 72.0 / 25.4;
/// Width over height: 63 by 88 millimetres.
pub const ASPECT: f32 = 63.0 / 88.0;

/// From the card's top left corner, rightwards and down.
pub type Point = [f32; 2];
/// A rectangle's top left and bottom right corners.
pub type Bounds = [Point; 2];

/// The smallest text in the window, in points.
const SCREEN_TEXT: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

impl Weight {
    /// On the font's weight axis.
    pub fn axis(self) -> f32 {
        match self {
            Self::Regular => 400.0,
            Self::Bold => 620.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of the spare room lies to the left of a line.
    fn share(self) -> f32 {
        f32::from(self as u8) / 2.0
    }
}

/// How an opaque picture lies in its window. Any other is shown whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Fill,
    /// It fills the window, if so many hundredths of it then show.
    FillShowing(u8),
    Whole,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// Convex, which is all that egui can fill. Other shapes are several of these overlapping.
    Polygon {
        points: Vec<Point>,
        fill: Colour,
    },
    Outline {
        points: Vec<Point>,
        width: f32,
        colour: Colour,
    },
    /// `origin` is the start of its baseline.
    Text {
        line: Arc<Line>,
        origin: Point,
        size: f32,
        colour: Colour,
        upside_down: bool,
    },
    /// It lies as [`placed`] says. The window has one radius above and one below.
    Picture {
        art: Art,
        window: Bounds,
        radii: [f32; 2],
        fit: Fit,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Face {
    pub size: Point,
    /// From the bottom up.
    pub marks: Vec<Mark>,
    pub words_are_cut: bool,
    /// The words left no room for the picture that the designer chose.
    pub lacks_picture: bool,
}

impl Colour {
    fn luminance(self) -> f32 {
        let linear = |channel: u8| match f32::from(channel) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        };
        let [red, green, blue] = self.0.map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// The ratio of the accessibility guidelines: text needs 4.5.
    pub fn contrast(self, other: Self) -> f32 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    /// White or black, whichever can be read on this colour.
    fn lettering(self) -> Self {
        if self.contrast(WHITE) >= 4.5 { WHITE } else { Self([0; 3]) }
    }

    fn towards(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|at| {
            (f32::from(self.0[at]) * (1.0 - share) + f32::from(other.0[at]) * share) as u8
        }))
    }
}

pub fn corner_radius([width, height]: Point) -> f32 {
    width.min(height) * 0.075
}

/// Where a picture of so many pixels lies, and the outline that it is cut to.
pub fn placed(
    [from, to]: Bounds,
    radii: [f32; 2],
    fit: Fit,
    pixels: [u32; 2],
    is_opaque: bool,
) -> (Bounds, Vec<Point>) {
    let [across, down] = [0, 1].map(|axis| (to[axis] - from[axis]) / pixels[axis] as f32);
    let shown = 100.0 * across.min(down) / across.max(down);
    let fills =
        is_opaque && (fit == Fit::Fill || matches!(fit, Fit::FillShowing(least) if shown >= least.into()));
    let scale = if fills { across.max(down) } else { across.min(down) };
    // Heads are near the top of a picture, so more is cut from its foot.
    let before = [0.5, if fills && fit != Fit::Fill { 0.3 } else { 0.5 }];
    let size = pixels.map(|side| scale * side as f32);
    let start = [0, 1].map(|axis| from[axis] + before[axis] * (to[axis] - from[axis] - size[axis]));
    let whole = [start, [0, 1].map(|axis| start[axis] + size[axis])];
    (whole, if fills { rounded(from, to, radii) } else { rounded(whole[0], whole[1], [0.0; 2]) })
}

/// Points of a circle, clockwise from `from` to `to`, in turns from three o'clock.
fn arc([x, y]: Point, radius: f32, from: f32, to: f32) -> impl Iterator<Item = Point> {
    let steps = ((to - from) * 28.0).ceil().max(1.0);
    (0..=steps as usize).map(move |step| {
        let (sine, cosine) = ((from + (to - from) * step as f32 / steps) * std::f32::consts::TAU).sin_cos();
        [x + radius * cosine, y + radius * sine]
    })
}

/// A rectangle with one radius for its top corners and one for its bottom ones.
pub fn rounded([left, top]: Point, [right, bottom]: Point, [upper, lower]: [f32; 2]) -> Vec<Point> {
    let corners = [
        ([left + upper, top + upper], upper, 0.5),
        ([right - upper, top + upper], upper, 0.75),
        ([right - lower, bottom - lower], lower, 0.0),
        ([left + lower, bottom - lower], lower, 0.25),
    ];
    let mut points: Vec<Point> =
        corners.into_iter().flat_map(|(at, radius, from)| arc(at, radius, from, from + 0.25)).collect();
    // Two points in one place would give a stroke a spike.
    let is_near = |one: &Point, other: &Point| (one[0] - other[0]).hypot(one[1] - other[1]) < 0.01;
    points.dedup_by(|one, other| is_near(one, other));
    let first = points[0];
    points.pop_if(|last| is_near(last, &first));
    points
}

impl Face {
    pub fn empty(size: Point) -> Self {
        Self { size, marks: Vec::new(), words_are_cut: false, lacks_picture: false }
    }

    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.marks
            .iter()
            .filter_map(|mark| if let Mark::Text { line, .. } = mark { Some(&**line) } else { None })
    }

    #[cfg(test)]
    pub fn words(&self) -> String {
        self.lines().map(|line| line.text.trim()).collect::<Vec<_>>().join(" ")
    }

    fn blank(size: Point, fill: Colour) -> Self {
        let mut face = Self::empty(size);
        face.polygon(face.inset(0.0), fill);
        face.marks.push(Mark::Outline { points: face.inset(0.4), width: 0.8, colour: EDGE });
        face
    }

    /// A card of one colour, with a darker edge.
    fn framed(size: Point, fill: Colour) -> Self {
        let mut face = Self::empty(size);
        face.polygon(face.inset(0.0), fill);
        face.marks.push(Mark::Outline {
            points: face.inset(0.4),
            width: 0.8,
            colour: fill.towards(INK, 0.25),
        });
        face
    }

    fn picture(&mut self, art: Art, window: Bounds) {
        let radii = [(corner_radius(self.size) * 0.6).max(1.0); 2];
        self.marks.push(Mark::Picture { art, window, radii, fit: Fit::Fill });
    }

    fn whole_picture(&mut self, art: Art, window: Bounds) {
        self.marks.push(Mark::Picture { art, window, radii: [0.0; 2], fit: Fit::Whole });
    }

    /// From edge to edge, and into any bleed.
    fn cover(&mut self, art: Art) {
        let (window, radii) = ([[0.0; 2], self.size], [corner_radius(self.size); 2]);
        self.marks.push(Mark::Picture { art, window, radii, fit: Fit::Fill });
    }

    /// The card's outline, moved inwards.
    pub fn inset(&self, by: f32) -> Vec<Point> {
        let radius = (corner_radius(self.size) - by / 2.0).max(1.0);
        rounded([by, by], self.size.map(|side| side - by), [radius; 2])
    }

    /// With square corners and no edge, and its ground carried on for `bleed` past every side.
    pub fn with_bleed(mut self, bleed: f32) -> Self {
        let (card, whole) = ([[0.0; 2], self.size], [[-bleed; 2], self.size.map(|side| side + bleed)]);
        // A card begins with its ground and its edge.
        if let [Mark::Polygon { points, .. }, Mark::Outline { .. }, ..] = &mut self.marks[..] {
            *points = rounded(whole[0], whole[1], [0.0; 2]);
            self.marks.remove(1);
        }
        for mark in &mut self.marks {
            if let Mark::Picture { window, radii, .. } = mark
                && *window == card
            {
                (*window, *radii) = (whole, [0.0; 2]);
            }
        }
        self
    }

    fn polygon(&mut self, points: Vec<Point>, fill: Colour) {
        self.marks.push(Mark::Polygon { points, fill });
    }

    /// One line in bold, about a middle.
    fn text(&mut self, text: &str, [x, y]: Point, size: f32, colour: Colour) {
        for line in Paragraph::plain(text, Weight::Bold).block(size, f32::MAX.sqrt(), 1).lines {
            let origin = [x - line.width * size / 2.0, y + HALF_CAPITAL * size];
            self.marks.push(Mark::Text { line, origin, size, colour, upside_down: false });
        }
    }

    /// Draws, and then draws the same again turned half round, as playing cards are.
    fn both_ways(&mut self, draw: impl FnOnce(&mut Self)) {
        let first = self.marks.len();
        draw(self);
        let [width, height] = self.size;
        let turn = |point: &mut Point| *point = [width - point[0], height - point[1]];
        self.marks.extend_from_within(first..);
        let second = first + (self.marks.len() - first) / 2;
        for mark in &mut self.marks[second..] {
            match mark {
                Mark::Polygon { points, .. } | Mark::Outline { points, .. } => {
                    for point in points {
                        turn(point);
                    }
                }
                Mark::Text { origin, upside_down, .. } => {
                    turn(origin);
                    *upside_down = true;
                }
                // Two-headed figures are drawn whole.
                Mark::Picture { .. } => {}
            }
        }
    }
}

/// A picture by itself, on a pale square.
pub fn swatch(art: Art, side: f32) -> Face {
    let mut face = Face::blank([side; 2], PAPER);
    face.picture(art, [[0.0; 2], [side; 2]]);
    face
}

/// A picture by itself, on nothing.
pub fn bare(art: Art, side: f32) -> Face {
    let mut face = Face::empty([side; 2]);
    face.picture(art, [[0.0; 2], [side; 2]]);
    face
}
