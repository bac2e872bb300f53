//! Suit signs and category symbols, each drawn in a square from -1 to 1.

use super::{Colour, Face, PAPER, Point, arc};
use crate::abilities::look::Symbol;

pub(super) struct Pen<'a> {
    face: &'a mut Face,
    centre: Point,
    scale: f32,
    colour: Colour,
}

impl Face {
    /// A negative scale draws upside down.
    pub(super) fn pen(&mut self, centre: Point, scale: f32, colour: Colour) -> Pen<'_> {
        Pen { face: self, centre, scale, colour }
    }
}

/// A symbol by itself, on no card.
pub fn symbol_face(symbol: Symbol, colour: Colour, side: f32) -> Face {
    let mut face = Face::empty([side; 2]);
    face.pen([side / 2.0; 2], side / 2.0, colour).symbol(symbol);
    face
}

impl Pen<'_> {
    pub fn with(&mut self, colour: Colour) -> &mut Self {
        self.colour = colour;
        self
    }

    pub fn shape(&mut self, points: impl IntoIterator<Item = Point>) -> &mut Self {
        let ([x, y], scale) = (self.centre, self.scale);
        self.face
            .polygon(points.into_iter().map(|[u, v]| [x + u * scale, y + v * scale]).collect(), self.colour);
        self
    }

    pub fn bar(&mut self, [left, top]: Point, [right, bottom]: Point) -> &mut Self {
        self.shape([[left, top], [right, top], [right, bottom], [left, bottom]])
    }

    pub fn disc(&mut self, centre: Point, radius: f32) -> &mut Self {
        self.shape(arc(centre, radius, 0.0, 1.0).skip(1))
    }

    /// A disc drawn out to a point.
    pub fn teardrop(&mut self, centre: Point, radius: f32, tip: Point) -> &mut Self {
        let (x, y) = (tip[0] - centre[0], tip[1] - centre[1]);
        let [towards, spread] =
            [y.atan2(x), (radius / x.hypot(y)).acos()].map(|angle| angle / std::f32::consts::TAU);
        self.shape(arc(centre, radius, towards + spread, towards + 1.0 - spread).chain([tip]))
    }

    pub fn heart(&mut self) -> &mut Self {
        self.teardrop([-0.45, -0.38], 0.5, [0.0, 0.95])
            .teardrop([0.45, -0.38], 0.5, [0.0, 0.95])
            .bar([-0.2, -0.4], [0.2, 0.5])
    }

    pub fn diamond(&mut self) -> &mut Self {
        self.shape([[0.0, -1.0], [0.76, 0.0], [0.0, 1.0], [-0.76, 0.0]])
    }

    fn stem(&mut self) -> &mut Self {
        self.shape([[-0.04, 0.1], [0.04, 0.1], [0.3, 1.0], [-0.3, 1.0]])
    }

    pub fn leaf(&mut self) -> &mut Self {
        self.teardrop([-0.43, 0.22], 0.46, [0.0, -1.0])
            .teardrop([0.43, 0.22], 0.46, [0.0, -1.0])
            .bar([-0.2, -0.5], [0.2, 0.3])
    }

    pub fn spade(&mut self) -> &mut Self {
        self.leaf().stem()
    }

    pub fn club(&mut self) -> &mut Self {
        self.disc([0.0, -0.53], 0.44)
            .disc([-0.5, 0.2], 0.44)
            .disc([0.5, 0.2], 0.44)
            .disc([0.0, 0.0], 0.25)
            .stem()
    }

    pub fn symbol(&mut self, symbol: Symbol) -> &mut Self {
        let colour = self.colour;
        let shade = colour.towards(PAPER, 0.45);
        match symbol {
            Symbol::Helmet => self.helmet(shade),
            Symbol::Shield => self.shield(shade),
            Symbol::Sword => self.sword(shade),
            Symbol::Boot => self.boot(shade),
            Symbol::Gem => self.gem(shade),
            Symbol::Star => self.star(),
            Symbol::Heart => self.heart(),
            Symbol::Crown => self.crown(),
            Symbol::Drop => self.droplet(shade),
            Symbol::Key => self.key(shade),
            Symbol::Flag => self.flag(),
            Symbol::Potion => self.potion(shade),
            Symbol::Bolt => self.bolt(),
        }
        .with(colour)
    }

    fn helmet(&mut self, shade: Colour) -> &mut Self {
        self.shape(arc([0.0, 0.0], 0.85, 0.5, 1.0).chain([[0.85, 0.12], [-0.85, 0.12]]))
            .shape([[-0.85, 0.0], [-0.5, 0.0], [-0.32, 0.92], [-0.85, 0.7]])
            .shape([[0.85, 0.0], [0.85, 0.7], [0.32, 0.92], [0.5, 0.0]])
            .shape([[-0.15, 0.0], [0.15, 0.0], [0.1, 0.6], [-0.1, 0.6]])
            .with(shade)
            .bar([-0.1, -1.0], [0.1, -0.25])
    }

    fn shield(&mut self, shade: Colour) -> &mut Self {
        let half = [[0.0, -0.95], [0.82, -0.68], [0.82, 0.0], [0.7, 0.36], [0.42, 0.7], [0.0, 1.0]];
        self.shape(half.into_iter().chain(half[1..5].iter().rev().map(|&[x, y]| [-x, y])));
        self.with(shade).shape(half.map(|[x, y]| [x * 0.72, y * 0.72]))
    }

    fn sword(&mut self, shade: Colour) -> &mut Self {
        self.shape([[0.0, -1.0], [0.2, -0.7], [0.18, 0.35], [-0.18, 0.35], [-0.2, -0.7]])
            .bar([-0.56, 0.3], [0.56, 0.5])
            .bar([-0.1, 0.4], [0.1, 0.85])
            .disc([0.0, 0.85], 0.16)
            .with(shade)
            .bar([-0.035, -0.65], [0.035, 0.2])
    }

    fn boot(&mut self, shade: Colour) -> &mut Self {
        self.shape([[-0.68, -0.9], [0.15, -0.9], [0.08, 0.75], [-0.62, 0.75]])
            .shape([[0.0, 0.05], [0.7, 0.36], [0.86, 0.55], [0.86, 0.75], [0.0, 0.75]])
            .bar([-0.62, 0.7], [-0.2, 0.92])
            .with(shade)
            .bar([-0.74, -0.92], [0.21, -0.58])
    }

    fn gem(&mut self, shade: Colour) -> &mut Self {
        self.shape([[-0.52, -0.75], [0.52, -0.75], [0.95, -0.2], [0.0, 0.9], [-0.95, -0.2]])
            .with(shade)
            .shape([[0.0, -0.7], [0.36, -0.2], [0.0, 0.72], [-0.36, -0.2]])
    }

    fn star(&mut self) -> &mut Self {
        let corner = |step: usize, radius: f32| {
            let (sine, cosine) = (step as f32 * std::f32::consts::TAU / 10.0).sin_cos();
            [radius * sine, 0.08 - radius * cosine]
        };
        for point in 0..5 {
            self.shape([corner(2 * point, 1.03), corner(2 * point + 3, 0.4), corner(2 * point + 7, 0.4)]);
        }
        self
    }

    fn crown(&mut self) -> &mut Self {
        for (x, top) in [(-0.8, -0.45), (0.0, -0.72), (0.8, -0.45)] {
            self.shape([[x, top], [x * 0.35 + 0.45, 0.5], [x * 0.35 - 0.45, 0.5]]).disc([x, top], 0.16);
        }
        self.bar([-0.73, 0.25], [0.73, 0.5]).bar([-0.73, 0.6], [0.73, 0.82])
    }

    fn droplet(&mut self, shade: Colour) -> &mut Self {
        self.teardrop([0.0, 0.33], 0.64, [0.0, -1.0]).with(shade).disc([-0.22, 0.42], 0.17)
    }

    fn key(&mut self, shade: Colour) -> &mut Self {
        self.disc([0.0, -0.52], 0.46)
            .bar([-0.12, -0.2], [0.12, 1.0])
            .bar([0.0, 0.36], [0.42, 0.56])
            .bar([0.0, 0.72], [0.52, 0.92])
            .with(shade)
            .disc([0.0, -0.52], 0.2)
    }

    fn flag(&mut self) -> &mut Self {
        self.shape([[-0.6, -0.88], [0.9, -0.36], [-0.6, 0.16]]).bar([-0.72, -1.0], [-0.54, 1.0])
    }

    fn potion(&mut self, shade: Colour) -> &mut Self {
        self.disc([0.0, 0.33], 0.66)
            .bar([-0.2, -0.75], [0.2, 0.0])
            .with(shade)
            .bar([-0.3, -0.98], [0.3, -0.74])
            .shape(arc([0.0, 0.33], 0.46, 0.0, 0.5))
    }

    fn bolt(&mut self) -> &mut Self {
        self.shape([[0.3, -1.0], [0.1, 0.18], [-0.64, 0.18]]).shape([
            [-0.3, 1.0],
            [-0.1, -0.18],
            [0.64, -0.18],
        ])
    }
}
