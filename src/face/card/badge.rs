//! A number in a corner: on a coin, a diamond or a heart, or on a plate under its heading.

use super::content::Labelled;
use super::style::{Inks, Style};
use crate::abilities::deck::Sign;
use crate::face::picture::{Art, library};
use crate::face::text::{Block, Marked, Paragraph};
use crate::face::{Align, Colour, Face, INK, Mark, PAPER, Point, RED, WHITE, Weight, rounded};
use crate::messages::signed;

const GOLD: Colour = Colour([0xf2, 0xb8, 0x4b]);
const DARK_GOLD: Colour = Colour([0xb9, 0x80, 0x1c]);
const STEEL: Colour = Colour([0x44, 0x50, 0x6b]);
/// As a share of the card's width.
const WIDEST: f32 = 0.4;

enum Shape {
    /// Pakli's value, in a ring of the card's colour.
    Ring,
    Coin,
    Diamond,
    Heart,
    Plate(Block),
}

pub(super) struct Badge {
    shape: Shape,
    number: Block,
    ink: Colour,
    pub size: Point,
}

impl Badge {
    fn radius(style: &Style) -> f32 {
        (5.4 * style.unit).max(style.least_text * 0.95)
    }

    fn round(shape: Shape, number: Block, ink: Colour, radius: f32) -> Self {
        Self { size: [(number.width() + 0.6 * radius).max(2.0 * radius), 2.0 * radius], shape, number, ink }
    }

    pub fn of_value(value: i32, radius: f32, least_text: f32) -> Self {
        let number =
            Paragraph::plain(&signed(value), Weight::Bold).block(radius.max(least_text), f32::MAX.sqrt(), 1);
        Self::round(Shape::Ring, number, if value < 0 { RED } else { INK }, radius)
    }

    pub fn of_worth(value: i32, style: &Style) -> Self {
        Self::of_value(value, Self::radius(style).max(6.0 * style.unit), style.least_text)
    }

    pub fn of(cell: &Labelled, style: &Style) -> Self {
        let (radius, mut text) = (Self::radius(style), style.marked(&cell.text));
        let drawing = if let Sign::Drawing(id) = &cell.sign { library::by_id(id) } else { None };
        if let Some(entry) = drawing {
            text = text.with_symbol(Art::Drawing(entry.drawing));
        }
        let (mut number, room) = (Paragraph::new(text, Weight::Bold), style.size[0] * WIDEST - 0.6 * radius);
        let mut fitted = |size: f32, width: f32| number.as_title([size, style.least_text], width, 1);
        let on_shape = fitted(radius * 0.98, radius * 1.25);
        let (size, is_short) = ([2.0 * radius; 2], !on_shape.is_cut && on_shape.size >= radius * 0.55);
        match cell.sign {
            Sign::Coin if is_short => Self::round(Shape::Coin, on_shape, INK, radius),
            Sign::Coin => Self::round(Shape::Coin, fitted(radius * 0.8, room), INK, radius),
            Sign::Diamond if is_short => Self { shape: Shape::Diamond, number: on_shape, ink: WHITE, size },
            Sign::Heart if is_short => Self { shape: Shape::Heart, number: on_shape, ink: WHITE, size },
            _ => {
                let heading = Marked::plain(if drawing.is_some() { "" } else { cell.label() });
                let label = Paragraph::new(heading, Weight::Bold).as_title(
                    [style.text(6.5), style.least_text],
                    room,
                    2,
                );
                let number = fitted(radius * 0.88, room);
                let width = (label.width().max(number.width()) + 0.6 * radius).max(2.0 * radius);
                let height = (label.height() + number.height() + 0.25 * radius).max(2.0 * radius);
                Self { shape: Shape::Plate(label), number, ink: INK, size: [width, height] }
            }
        }
    }

    /// With its top left corner here.
    pub fn draw(&self, face: &mut Face, [left, top]: Point, colour: Colour) {
        let ([width, height], radius) = (self.size, self.size[1] / 2.0);
        let (middle, line) = ([left + width / 2.0, top + radius], (radius * 0.09).max(1.0));
        let mut number_top = middle[1] - self.number.height() / 2.0;
        let mut shape = |inset: f32, rounding: f32, fill: Colour, width: f32, colour: Colour| {
            let to = [left + self.size[0] - inset, top + height - inset];
            let points = rounded([left + inset, top + inset], to, [rounding - inset; 2]);
            face.polygon(points.clone(), fill);
            face.marks.push(Mark::Outline { points, width, colour });
        };
        match &self.shape {
            Shape::Ring => shape(0.0, radius, PAPER, line * 1.4, colour),
            Shape::Coin => {
                shape(0.0, radius, GOLD, line, INK);
                shape(radius * 0.2, radius, GOLD, line * 0.6, DARK_GOLD);
            }
            Shape::Diamond => {
                for (reach, fill) in [(radius * 1.12, INK), (radius * 1.12 - 1.4 * line, STEEL)] {
                    face.pen(middle, reach, fill).shape([[0.0, -1.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0]]);
                }
            }
            Shape::Heart => {
                for (reach, fill) in [(radius * 1.1, INK), (radius * 1.1 - 1.2 * line, RED)] {
                    face.pen([middle[0], middle[1] + radius * 0.04], reach, fill).heart();
                }
                number_top -= radius * 0.08;
            }
            Shape::Plate(label) => {
                shape(0.0, radius * 0.4, WHITE, line, colour.towards(INK, 0.35));
                number_top += label.height() / 2.0;
                let (top, ink) = (number_top - label.height() * 0.88, Inks::on(WHITE, colour).accent);
                label.write(face, [left, left + width], top, Align::Centre, ink);
            }
        }
        self.number.write(face, [left, left + width], number_top, Align::Centre, self.ink);
    }
}
