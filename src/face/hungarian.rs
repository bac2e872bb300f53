//! The faces of the Hungarian cards.

use super::emblem::Pen;
use super::french::pips;
use super::{Align, Colour, Face, GOLD, INK, PAPER, Point, RED, Style, Weight, arc, rounded};
use crate::abilities::look::Symbol;
use crate::messages::{Language, Say, capitalised};
use crate::twenty_one::{Card, Rank, Suit};

const GREEN: Colour = Colour([0x2c, 0x7d, 0x3f]);
const BROWN: Colour = Colour([0x86, 0x54, 0x25]);
const BRASS: Colour = Colour([0xd9, 0x97, 0x1e]);

fn sign(mut pen: Pen, suit: Suit) {
    match suit {
        Suit::Hearts => pen.with(RED).heart(),
        Suit::Bells => pen
            .with(GREEN)
            .disc([0.0, -0.8], 0.2)
            .disc([0.0, 0.84], 0.16)
            .with(BRASS)
            .disc([0.0, 0.02], 0.78)
            .with(RED)
            .shape(arc([0.0, 0.02], 0.78, 0.05, 0.45))
            .with(GREEN)
            .bar([-0.82, 0.02], [0.82, 0.28]),
        Suit::Leaves => pen
            .with(GREEN)
            .leaf()
            .bar([-0.06, 0.2], [0.06, 1.0])
            .with(GREEN.towards(GOLD, 0.6))
            .teardrop([0.0, 0.2], 0.1, [0.0, -0.75]),
        Suit::Acorns => pen
            .with(BRASS)
            .shape(arc([0.0, -0.36], 0.46, 0.5, 1.0).chain([[0.5, 0.25], [-0.5, 0.25]]))
            .disc([0.0, -0.86], 0.1)
            .with(BROWN)
            .shape(arc([0.0, 0.12], 0.64, 0.0, 0.5))
            .bar([-0.07, 0.6], [0.07, 1.0]),
    };
}

/// `value` is what the house rules make it worth, since the real cards do not say.
pub fn face(card: Card, value: u8, size: Point, lang: Language) -> Face {
    let ([width, height], suit) = (size, card.suit());
    let colour = [RED, BROWN, GREEN, BROWN][suit as usize];
    let mut face = Face::blank(size, PAPER);
    let at = |x: f32, y: f32| [width * x, height * y];
    face.polygon(rounded(at(0.09, 0.2), at(0.91, 0.8), [width * 0.04; 2]), PAPER.towards(GOLD, 0.2));
    match card.rank() {
        // As on the real cards, the felső has the sign above him, and the alsó below.
        rank @ (Rank::Under | Rank::Over | Rank::King) => {
            let (sign_at, emblem_at, emblem) = match rank {
                Rank::Under => (0.65, 0.36, Symbol::Sword),
                Rank::Over => (0.35, 0.64, Symbol::Helmet),
                _ => (0.64, 0.35, Symbol::Crown),
            };
            face.pen(at(0.5, emblem_at), width * 0.17, colour).symbol(emblem);
            sign(face.pen(at(0.5, sign_at), width * 0.17, colour), suit);
        }
        Rank::Ace => sign(face.pen(at(0.5, 0.5), width * 0.3, colour), suit),
        number => {
            for [x, y] in pips(number as usize + 4) {
                sign(face.pen(at(0.5 + x * 0.24, 0.5 + y * 0.215), width * 0.092, colour), suit);
            }
        }
    }
    let style = Style { size: (width * 0.15).max(12.0), weight: Weight::Bold, colour };
    face.text(capitalised(&card.rank().say(lang)), at(0.09, 0.105), Align::Left, style);
    sign(face.pen(at(0.83, 0.105), width * 0.075, colour), suit);
    face.text(value.to_string(), at(0.09, 0.895), Align::Left, Style { colour: INK, ..style });
    face
}
