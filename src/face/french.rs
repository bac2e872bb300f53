//! The faces of the French cards.

use super::emblem::Pen;
use super::{Align, Face, GOLD, INK, PAPER, Point, RED, Style, Weight, rounded};
use crate::abilities::look::Symbol;
use crate::pile::{Card, Rank, Suit};

fn sign(mut pen: Pen, suit: Suit) {
    match suit {
        Suit::Clubs => pen.club(),
        Suit::Diamonds => pen.diamond(),
        Suit::Hearts => pen.heart(),
        Suit::Spades => pen.spade(),
    };
}

/// Where the signs of a number card go, from -1 to 1 each way.
pub(super) fn pips(count: usize) -> Vec<Point> {
    let (sides, middle): (&[f32], &[f32]) = match count {
        2 => (&[], &[-1.0, 1.0]),
        3 => (&[], &[-1.0, 0.0, 1.0]),
        4 => (&[-1.0, 1.0], &[]),
        5 => (&[-1.0, 1.0], &[0.0]),
        6 => (&[-1.0, 0.0, 1.0], &[]),
        7 => (&[-1.0, 0.0, 1.0], &[-0.5]),
        8 => (&[-1.0, 0.0, 1.0], &[-0.5, 0.5]),
        9 => (&[-1.0, -0.34, 0.34, 1.0], &[0.0]),
        _ => (&[-1.0, -0.34, 0.34, 1.0], &[-0.67, 0.67]),
    };
    sides.iter().flat_map(|&y| [[-1.0, y], [1.0, y]]).chain(middle.iter().map(|&y| [0.0, y])).collect()
}

pub fn face(card: Card, size: Point) -> Face {
    let ([width, height], suit) = (size, card.suit());
    let colour = if matches!(suit, Suit::Hearts | Suit::Diamonds) { RED } else { INK };
    let mut face = Face::blank(size, PAPER);
    let emblem = match card.rank() {
        Rank::Jack => Some(Symbol::Sword),
        Rank::Queen => Some(Symbol::Gem),
        Rank::King => Some(Symbol::Crown),
        _ => None,
    };
    if let Some(emblem) = emblem {
        let panel = rounded([width * 0.27, height * 0.13], [width * 0.73, height * 0.87], [width * 0.04; 2]);
        face.polygon(panel, PAPER.towards(GOLD, 0.35));
        face.both_ways(|face| {
            _ = face.pen([width / 2.0, height * 0.27], width * 0.14, colour).symbol(emblem)
        });
        sign(face.pen([width / 2.0, height / 2.0], width * 0.12, colour), suit);
    } else if card.rank() == Rank::Ace {
        sign(face.pen([width / 2.0, height / 2.0], width * 0.23, colour), suit);
    } else {
        for [x, y] in pips(card.rank() as usize + 2) {
            let scale = width * if y > 0.0 { -0.074 } else { 0.074 };
            sign(face.pen([width * (0.5 + x * 0.16), height * (0.5 + y * 0.31)], scale, colour), suit);
        }
    }
    let (index, scale) = if card.rank() == Rank::Ten {
        ("10".to_owned(), 0.17)
    } else {
        (card.rank().letter().to_string(), 0.19)
    };
    let style = Style { size: (width * scale).max(12.0), weight: Weight::Bold, colour };
    face.both_ways(|face| {
        face.text(index, [width * 0.14, width * 0.16], Align::Centre, style);
        sign(face.pen([width * 0.14, width * 0.34], width * 0.062, colour), suit);
    });
    face
}
