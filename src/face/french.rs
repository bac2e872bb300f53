//! The faces of the French cards.

use super::emblem::Pen;
use super::picture::Art;
use super::picture::library::Drawing;
use super::{Face, INK, PAPER, Point, RED, SCREEN_TEXT};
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
fn pips(count: usize) -> Vec<Point> {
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
    let figure = match card.rank() {
        Rank::Jack => Some("jack"),
        Rank::Queen => Some("queen"),
        Rank::King => Some("king"),
        _ => None,
    };
    if let Some(figure) = figure {
        let suit = match suit {
            Suit::Clubs => "clubs",
            Suit::Diamonds => "diamonds",
            Suit::Hearts => "hearts",
            Suit::Spades => "spades",
        };
        face.picture(Art::Drawing(Drawing::of_cards(&format!("french-{figure}-{suit}"))), [[0.0; 2], size]);
    } else if card.rank() == Rank::Ace {
        sign(face.pen([width / 2.0, height / 2.0], width * 0.23, colour), suit);
    } else {
        for [x, y] in pips(card.rank() as usize + 2) {
            let scale = width * if y > 0.0 { -0.084 } else { 0.084 };
            sign(face.pen([width * (0.5 + x * 0.18), height * (0.5 + y * 0.31)], scale, colour), suit);
        }
    }
    let (index, scale) = if card.rank() == Rank::Ten {
        ("10".to_owned(), 0.145)
    } else {
        (card.rank().letter().to_string(), 0.175)
    };
    face.both_ways(|face| {
        face.text(&index, [width * 0.098, width * 0.15], (width * scale).max(SCREEN_TEXT), colour);
        sign(face.pen([width * 0.098, width * 0.315], width * 0.058, colour), suit);
    });
    face
}
