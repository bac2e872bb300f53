//! The faces of a set's cards. A deck says which column fills which slot, that gives a card's [`Content`], and
//! the deck's layout places it.

mod badge;
mod body;
mod content;
mod layouts;
mod scenery;
mod small;
mod style;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;

use badge::Badge;
use content::{Content, Illustration};
pub use style::Medium;
use style::{Inks, Style};

pub use super::looks::{COLOURS, Looks, colour_named};
use super::picture::Art;
use super::text::{Marked, Paragraph};
use super::{Align, Colour, Face, Fit, MILLIMETRE, Mark, Point, SCREEN_TEXT, Weight, corner_radius};
use crate::abilities::deck::{CardSize, FaceKind};
use crate::abilities::look::Back;
use crate::abilities::{CardId, CardSet};
use crate::messages::Language;
use crate::messages::card::card_rules;
use crate::support::fingerprint;

/// More than are ever in view at once.
const MOST_KEPT: usize = 1_000;

/// All that a face follows from, but for its size.
#[derive(PartialEq, Eq, Hash)]
enum Subject {
    Front(Box<Content>, Medium),
    Tile(Tile),
}

/// Laying out a card's words costs far more than painting them, so a face is kept for as long as it is the same.
fn kept(subject: Subject, size: Point) -> Arc<Face> {
    type Faces = HashMap<(Subject, [u32; 2]), Arc<Face>>;
    thread_local!(static KEPT: RefCell<Faces> = RefCell::default());
    let lay_out = |(subject, _): &(Subject, _)| match subject {
        Subject::Front(content, Medium::Screen) if size[0] < small::WIDTH => {
            Arc::new(small::lay_out(content, size))
        }
        Subject::Front(content, medium) => Arc::new(layouts::lay_out(&Style::new(content, size, *medium))),
        Subject::Tile(tile) => Arc::new(tile.lay_out(size)),
    };
    KEPT.with_borrow_mut(|faces| {
        if faces.len() > MOST_KEPT {
            faces.clear();
        }
        faces.entry((subject, size.map(f32::to_bits))).or_insert_with_key(lay_out).clone()
    })
}

impl CardSize {
    pub fn points(self) -> Point {
        self.millimetres().map(|side| side * MILLIMETRE)
    }
}

/// Draws the cards of one set in one language.
#[derive(Clone, Copy)]
pub struct Artist<'a> {
    pub set: &'a CardSet,
    pub looks: &'a Looks,
    pub lang: Language,
}

impl Artist<'_> {
    fn colour(&self, card: CardId) -> Colour {
        self.looks.colour_of(self.set, card)
    }

    pub fn face(&self, card: CardId, size: Point, medium: Medium) -> Arc<Face> {
        kept(Subject::Front(Box::new(Content::of(self, card)), medium), size)
    }

    /// As it is printed.
    pub fn printed(&self, card: CardId) -> Arc<Face> {
        self.face(card, self.set.deck_of(card).size.points(), Medium::Paper)
    }

    /// A card on a mat: its picture, its name, and what it is worth there.
    pub fn tile(&self, card: CardId, worth: Option<i32>, size: Point) -> Arc<Face> {
        let name = Some(self.set.card(card).title())
            .filter(|title| !title.is_empty())
            .unwrap_or(self.set.name(card));
        let (colour, value, illustration) =
            (self.colour(card), worth.or(self.number(card)), self.illustration(card));
        let columns =
            (self.set.deck_of(card).kind == FaceKind::Columns).then(|| Box::new(Content::of(self, card)));
        kept(
            Subject::Tile(Tile {
                name: name.to_owned(),
                colour,
                value: value.filter(|_| columns.is_none() || worth.is_some()),
                illustration,
                columns,
            }),
            size,
        )
    }

    /// What a card's face says, for a screen reader or a tooltip.
    pub fn in_words(&self, card: CardId) -> String {
        match self.set.deck_of(card).kind {
            FaceKind::Columns => Content::of(self, card).in_words(),
            _ => format!("{}: {}", self.set.name(card), card_rules(self.lang, self.set, card)),
        }
    }

    /// What its own back says, such as a question's answer.
    pub fn back_in_words(&self, card: CardId) -> String {
        Content::of(self, card).back
    }

    /// The back of those of a deck's cards that have none of their own.
    pub fn deck_back(&self, place: usize, size: Point) -> Face {
        let (deck, has_others) = (&self.set.decks()[place], self.set.decks().len() > 1);
        let colour =
            deck.back.colour.or(deck.colour).or(has_others.then_some(self.looks.decks[place].colour));
        Face::back_of(&Back { colour, ..deck.back.clone() }, if has_others { &deck.name } else { "" }, size)
    }

    pub fn has_own_back(&self, card: CardId) -> bool {
        self.set.card(card).back.is_some() || !Content::of(self, card).back.is_empty()
    }

    pub fn back(&self, card: CardId, size: Point, medium: Medium) -> Face {
        let (content, picture) = (Content::of(self, card), self.set.card(card).back.clone());
        if content.back.is_empty() {
            return match picture {
                Some(_) => Face::back_of(&Back { colour: Some(content.colour), picture }, "", size),
                None => self.deck_back(self.set.card(card).deck, size),
            };
        }
        let style = Style::new(&content, size, medium);
        let inks = Inks::on(style.ground(content.colour), content.colour);
        let (mut face, inset) = (Face::framed(size, inks.ground), style.border + 1.5 * style.pad());
        let (points, colour) = (face.inset(style.border), inks.ground.towards(inks.accent, 0.6));
        face.marks.push(Mark::Outline { points, width: 0.8, colour });
        let [mut from, to] = [[inset; 2], size.map(|side| side - inset)];
        if let Some(picture) = &picture {
            face.whole_picture(Art::of(picture), [from, [to[0], size[1] / 2.0]]);
            from[1] = size[1] / 2.0;
        }
        face.large(&style, &content.back, [from, to], inks.text);
        face
    }

    /// It changes whenever either side of the printed card does.
    pub fn digest(&self, card: CardId) -> u64 {
        let (deck, back) = (self.set.deck_of(card), self.set.card(card).back.as_ref().map(Art::of));
        let mut hasher = fingerprint::Hasher::default();
        let mut content = Content::of(self, card);
        // Only the symbols that this card has count.
        let words = content.in_words().to_lowercase();
        content.symbols = content
            .symbols
            .iter()
            .filter(|file| words.contains(&file.name().to_lowercase()))
            .cloned()
            .collect();
        (content, deck.size, back).hash(&mut hasher);
        std::hash::Hasher::finish(&hasher)
    }
}

#[derive(PartialEq, Eq, Hash)]
struct Tile {
    name: String,
    colour: Colour,
    value: Option<i32>,
    illustration: Option<Illustration>,
    /// For the numbers in the corners of a designer's own card.
    columns: Option<Box<Content>>,
}

impl Tile {
    fn lay_out(&self, size @ [width, height]: Point) -> Face {
        let (side, mut face) = (width.min(height), Face::framed(size, self.colour));
        let border = (side * 0.035).max(2.0);
        let lines = if self.illustration.is_none() { height / 16.0 - 1.0 } else { (height / 36.0).min(2.0) };
        let mut name = Paragraph::new(Marked::read(&self.name, &[]), Weight::Bold);
        let name = name.as_title([side * 0.12, SCREEN_TEXT], width - 2.0 * border, lines as usize);
        let badge = self.value.map(|value| Badge::of_value(value, (side * 0.155).max(11.0), SCREEN_TEXT));
        let mut top = (height - name.height()) / 2.0;
        if let Some(illustration) = &self.illustration {
            let (foot, radii) =
                (height - name.height() - 1.5 * border, [(corner_radius(size) - border / 2.0).max(1.0), 0.0]);
            face.sunburst([[border; 2], [width - border, foot]], self.colour, radii);
            // In a low window the picture moves over, to keep clear of the value.
            let end = badge.as_ref().map(|badge| badge.size[0] + 1.0);
            let left = end.filter(|&end| foot < 1.6 * end && end < width / 2.0).unwrap_or(border);
            face.illustration(
                illustration,
                [[left, border], [width - border, foot]],
                radii,
                Fit::Fill,
                self.colour,
            );
            top = foot + 0.75 * border;
        }
        if let Some(badge) = badge {
            badge.draw(&mut face, [badge.size[1] * 0.06; 2], self.colour);
        }
        let floor = if self.illustration.is_some() { top - border } else { height - 1.0 };
        for content in self.columns.iter().filter(|_| self.value.is_none()) {
            let style = Style::new(content, size, Medium::Screen);
            for (corner, cell) in content.corners.iter().enumerate() {
                let Some(badge) = cell.as_ref().map(|cell| Badge::of(cell, &style)) else { continue };
                let left = if corner % 2 == 0 { 1.0 } else { width - badge.size[0] - 1.0 };
                if 2.0 * badge.size[1] < floor || corner < 2 && badge.size[1] < floor {
                    badge.draw(
                        &mut face,
                        [left, if corner < 2 { 1.0 } else { floor - badge.size[1] }],
                        self.colour,
                    );
                }
            }
        }
        name.write(&mut face, [0.0, width], top, Align::Centre, self.colour.lettering());
        face
    }
}
