//! The faces of the Hungarian cards.

use super::picture::Art;
use super::picture::library::Drawing;
use super::text::Paragraph;
use super::{Colour, Face, INK, Mark, PAPER, Point, SCREEN_TEXT, Weight, rounded};
use crate::messages::{Language, Say, capitalised};
use crate::twenty_one::{Card, Rank, Suit};

const FRAME: Colour = Colour([0xb8, 0x89, 0x3a]);
const GROUND: Colour = Colour([0xf8, 0xee, 0xd3]);

fn drawing(rank: &str, suit: Suit) -> Art {
    let suit = match suit {
        Suit::Hearts => "piros",
        Suit::Bells => "tok",
        Suit::Leaves => "zold",
        Suit::Acorns => "makk",
    };
    Art::Drawing(Drawing::of_cards(&format!("hungarian-{rank}-{suit}")))
}

/// `value` is what the house rules make it worth, since the real cards do not say.
pub fn face(card: Card, value: Option<u8>, size: Point, lang: Language) -> Face {
    let mut face = Face::blank(size, PAPER);
    let figure = match card.rank() {
        Rank::Under => Some("also"),
        Rank::Over => Some("felso"),
        Rank::King => Some("kiraly"),
        Rank::Ace => Some("asz"),
        _ => None,
    };
    match figure {
        Some(figure) => face.picture(drawing(figure, card.suit()), [[0.0; 2], size]),
        None => signs(&mut face, card),
    }
    let rank = capitalised(&card.rank().say(lang));
    label(&mut face, &value.map_or(rank.clone(), |value| format!("{rank} · {value}")));
    face
}

/// Half above the label and half below, with an odd one on top.
fn signs(face: &mut Face, card: Card) {
    let [width, height] = face.size;
    face.polygon(face.inset(width * 0.05), GROUND);
    face.marks.push(Mark::Outline { points: face.inset(width * 0.05), width: 0.8, colour: FRAME });
    let rows = [-1.0, -0.46, 0.46, 1.0];
    let sides = rows.into_iter().flat_map(|y| [[-1.0, y], [1.0, y]]);
    let places: Vec<Point> = match card.rank() as usize + 4 {
        7 => sides.filter(|&[_, y]| y != 0.46).chain([[0.0, 0.5]]).collect(),
        count => sides.chain([[0.0, -0.73], [0.0, 0.73]].into_iter().take(count - 8)).collect(),
    };
    let half = width * 0.135;
    for [x, y] in places {
        let [x, y] = [width * (0.5 + x * 0.27), height * (0.5 + y * 0.355)];
        face.picture(drawing("suit", card.suit()), [[x - half, y - half], [x + half, y + half]]);
    }
}

fn label(face: &mut Face, text: &str) {
    let [width, height] = face.size;
    let size = (width * 0.11).max(SCREEN_TEXT);
    let half = [(Paragraph::plain(text, Weight::Bold).width(size) + size).min(width) / 2.0, size * 0.72];
    let [x, y] = [width / 2.0, height / 2.0];
    let points = rounded([x - half[0], y - half[1]], [x + half[0], y + half[1]], [half[1] - 0.1; 2]);
    face.polygon(points.clone(), PAPER);
    face.marks.push(Mark::Outline { points, width: 1.0, colour: INK });
    face.text(text, [x, y], size, INK);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_card_shows_that_many_signs_and_any_other_one_figure() {
        for suit in Suit::ALL {
            let pictures = Rank::ALL.map(|rank| {
                let marks = face(Card::new(suit, rank), Some(1), [100.0, 140.0], Language::Hungarian).marks;
                marks.iter().filter(|mark| matches!(mark, Mark::Picture { .. })).count()
            });
            assert_eq!(pictures, [1, 1, 1, 7, 8, 9, 10, 1]);
        }
    }
}
