//! The face of an ability card, laid out for whatever size it is shown or printed in.

use super::lettering::Type;
pub use super::looks::{COLOURS, Looks};
use super::{
    Align, Colour, FAINT_INK, Face, INK, Mark, PAPER, Point, RED, Style, WHITE, Weight, corner_radius,
    rounded,
};
use crate::abilities::look::Symbol;
use crate::abilities::{CardId, CardSet, CategoryId};
use crate::messages::card::rule_lines;
use crate::messages::{Language, signed};

/// The smallest text in the window, in points.
const SCREEN_TEXT: f32 = 12.0;
const LINE_HEIGHT: f32 = 1.22;
const MOST_SYMBOLS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Screen,
    /// On screen and already played, when its conditions no longer matter.
    Mat,
    Paper,
    /// Paper with no coloured ground.
    ThriftyPaper,
}

/// Draws the cards of one set in one language.
#[derive(Clone, Copy)]
pub struct Artist<'a> {
    pub set: &'a CardSet,
    pub looks: &'a Looks,
    pub lang: Language,
}

/// One line under the symbols: a category with its value, or part of a sentence.
struct Line {
    text: String,
    value: Option<i32>,
    colour: Colour,
}

struct Body {
    size: f32,
    lines: Vec<Line>,
    /// How many of the lines are rules. The rest are the card's own text.
    rules: usize,
}

impl Artist<'_> {
    fn colour(&self, card: CardId) -> Colour {
        let card = self.set.card(card);
        match card.values.first() {
            Some(&(category, _)) if card.worth >= 0 => self.looks.get(category).0,
            _ => RED,
        }
    }

    /// The face, and whether any of its words had to be left out.
    pub fn face(&self, card: CardId, size: Point, medium: Medium) -> (Face, bool) {
        let [width, height] = size;
        let on_paper = matches!(medium, Medium::Paper | Medium::ThriftyPaper);
        let (usual, least) =
            if on_paper { (10.5, 4.5) } else { ((width / 15.0).max(SCREEN_TEXT), SCREEN_TEXT) };
        let margin = (width * 0.065).max(4.0);
        let mut face = Face::blank(size, if on_paper { WHITE } else { PAPER });
        let (band, name_is_cut) = self.name_band(&mut face, card, [usual * 1.25, least], medium);

        // The symbols give way to the rules, and the text shrinks before any of it is cut.
        let room = height - band - margin;
        let fits =
            |body: &Body, symbols: f32| body.lines.len() as f32 * body.size * LINE_HEIGHT + symbols <= room;
        let body_at = |size: f32| self.body(card, size, width - 2.0 * margin, medium);
        let mut body = body_at(usual);
        while body.size > least && !fits(&body, height * 0.24) {
            body = body_at((body.size - 0.5).max(least));
        }
        let line_height = body.size * LINE_HEIGHT;
        if !on_paper && !fits(&body, height * 0.24) {
            // Half a sentence of flavour is worth less than the picture; the tooltip has all of it.
            body.lines.truncate(body.rules);
        }
        let shown = body.lines.len().min((room / line_height) as usize);
        let is_cut = shown < body.lines.len();
        body.lines.truncate(shown);

        let symbols = (room - shown as f32 * line_height).min(height * if on_paper { 0.42 } else { 0.5 });
        self.symbols(&mut face, card, band + symbols / 2.0, symbols * 0.36);
        for (index, line) in body.lines.iter().enumerate() {
            let gap = if index >= body.rules {
                (room - symbols - shown as f32 * line_height).min(body.size * 0.6)
            } else {
                0.0
            };
            let y = band + symbols + gap + (index as f32 + 0.5) * line_height;
            write_line(&mut face, line, [margin, y], body.size, is_cut && index + 1 == shown);
        }
        (face, is_cut || name_is_cut)
    }

    /// A card too small for a face: its name, and what it is worth.
    pub fn tile(&self, card: CardId, worth: Option<i32>, size: Point) -> Face {
        let [width, height] = size;
        let (fill, band) = (self.colour(card), (height * 0.4).clamp(18.0, 26.0));
        let mut face = Face::blank(size, PAPER);
        face.polygon(rounded([0.0, 0.0], [width, band], [corner_radius(size), 0.0]), fill);
        let style = Style { size: SCREEN_TEXT, weight: Weight::Bold, colour: fill.lettering() };
        let name = Type(style.size, style.weight).cut(self.set.name(card), width - 6.0);
        face.text(name, [width / 2.0, band / 2.0], Align::Centre, style);
        let (Some(value), Some(category)) = (worth, self.set.card(card).gives.first()) else { return face };
        let ((colour, symbol), middle) = (self.looks.get(category), (band + height) / 2.0);
        face.pen([width * 0.26, middle], ((height - band) * 0.34).min(width * 0.16), colour).symbol(symbol);
        let size = if value.abs() < 100 { (height * 0.28).clamp(14.0, 20.0) } else { SCREEN_TEXT };
        face.text(
            signed(value),
            [width * 0.68, middle],
            Align::Centre,
            Style { size, colour: value_colour(value), ..style },
        );
        face
    }

    /// Returns the band's height, and whether the name was cut.
    fn name_band(
        &self,
        face: &mut Face,
        card: CardId,
        [usual, least]: [f32; 2],
        medium: Medium,
    ) -> (f32, bool) {
        let ([width, height], name, colour) = (face.size, self.set.name(card), self.colour(card));
        let room = width * 0.92;
        let one_line = (room / Type(1.0, Weight::Bold).width(name).max(1.0)).min(usual);
        let mut font = Type((one_line - 0.05).max(usual * 0.8).max(least), Weight::Bold);
        let most_lines = |font: Type| ((height * 0.2 / (font.0 * 1.1)) as usize).max(2);
        while font.0 > least && font.wrap(name, room).len() > most_lines(font) {
            font.0 = (font.0 - 0.5).max(least);
        }
        let mut lines = font.wrap(name, room);
        let is_cut = lines.len() > most_lines(font);
        lines.truncate(most_lines(font));
        if let Some(last) = lines.last_mut().filter(|_| is_cut) {
            *last = font.trailing_off(last, room);
        }
        let band = (height * 0.18).max(lines.len() as f32 * font.0 * 1.1 + 6.0);
        let mut style = Style { size: font.0, weight: font.1, colour: colour.lettering() };
        if medium == Medium::ThriftyPaper {
            face.polygon(rounded([width * 0.06, band - 1.0], [width * 0.94, band], [0.0; 2]), colour);
            style.colour = INK;
        } else {
            face.polygon(rounded([0.0, 0.0], [width, band], [corner_radius(face.size), 0.0]), colour);
        }
        let top = (band - (lines.len() as f32 - 1.0) * font.0 * 1.1) / 2.0;
        for (index, line) in lines.into_iter().enumerate() {
            face.text(line, [width / 2.0, top + index as f32 * font.0 * 1.1], Align::Centre, style);
        }
        (band, is_cut)
    }

    fn body(&self, id: CardId, size: f32, width: f32, medium: Medium) -> Body {
        let (card, font) = (self.set.card(id), Type(size, Weight::Regular));
        let prose = |text: &str, colour| {
            font.wrap(text, width).into_iter().map(move |text| Line { text, value: None, colour })
        };
        let value = |&(category, value): &(CategoryId, i32)| {
            let room = width - Type(size, Weight::Bold).width(&signed(value)) - 2.0;
            Line { text: font.cut(&self.set.category(category).name, room), value: Some(value), colour: INK }
        };
        let mut lines: Vec<Line> = card.values.iter().map(value).collect();
        if medium != Medium::Mat {
            lines.extend(
                rule_lines(self.lang, self.set, id)
                    .iter()
                    .flat_map(|text| prose(&text.replace(" ≥ ", "\u{a0}≥\u{a0}"), INK)),
            );
        }
        let rules = lines.len();
        if medium != Medium::Mat {
            lines.extend(prose(&card.text, FAINT_INK));
        }
        Body { size, lines, rules }
    }

    fn symbols(&self, face: &mut Face, card: CardId, y: f32, radius: f32) {
        let card = self.set.card(card);
        let mut symbols: Vec<_> =
            card.values.iter().take(MOST_SYMBOLS).map(|&(category, _)| self.looks.get(category)).collect();
        if card.is_one_shot() && !card.removes.is_empty() {
            symbols.push((RED, Symbol::Bolt));
            symbols.extend(
                card.removes
                    .iter()
                    .take(MOST_SYMBOLS - 1)
                    .map(|&id| self.looks.get(id))
                    .map(|(colour, symbol)| (colour.towards(PAPER, 0.5), symbol)),
            );
        }
        let (width, count) = (face.size[0], symbols.len() as f32);
        let radius = radius.min(width * 0.36 / count.max(1.7));
        for (index, (colour, symbol)) in symbols.into_iter().enumerate().filter(|_| radius >= 4.0) {
            face.pen([width / 2.0 + (index as f32 - (count - 1.0) / 2.0) * radius * 2.25, y], radius, colour)
                .symbol(symbol);
        }
    }
}

fn value_colour(value: i32) -> Colour {
    if value < 0 { RED } else { INK }
}

fn write_line(face: &mut Face, line: &Line, [margin, y]: Point, size: f32, more_follows: bool) {
    let (width, font) = (face.size[0], Type(size, Weight::Regular));
    let style = Style { size, weight: Weight::Regular, colour: line.colour };
    let room = width - 2.0 * margin - if line.value.is_some() { size * 3.0 } else { 0.0 };
    let text = if more_follows { font.trailing_off(&line.text, room) } else { line.text.clone() };
    match line.value {
        Some(value) => {
            face.text(text, [margin, y], Align::Left, style);
            face.text(
                signed(value),
                [width - margin, y],
                Align::Right,
                Style { size, weight: Weight::Bold, colour: value_colour(value) },
            );
        }
        None => face.text(text, [width / 2.0, y], Align::Centre, style),
    }
}

impl Face {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.marks
            .iter()
            .filter_map(|mark| if let Mark::Text { text, .. } = mark { Some(text.as_str()) } else { None })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::abilities::CardSpec;

    #[test]
    fn no_text_leaves_the_card_or_is_too_small_for_the_screen() {
        let mut card = (0..20).fold(CardSpec::new("W".repeat(200)), |card, n| {
            card.giving(format!("long category {n}"), -9_999)
        });
        card.text = "Words and words. ".repeat(110);
        let set = CardSet::new(vec![card, CardSpec::new("Shield and spear").giving("a", 1)]).unwrap();
        let artist = Artist { set: &set, looks: &Looks::of(&set), lang: Language::Hungarian };
        for (card, size) in set
            .ids()
            .flat_map(|card| [[76.0, 106.0], [116.0, 162.0], [300.0, 419.0]].map(|size| (card, size)))
        {
            for mark in artist.face(card, size, Medium::Screen).0.marks {
                if let Mark::Text { text, at, style, .. } = mark {
                    assert!(Type(style.size, style.weight).width(&text) <= size[0], "{text} at {size:?}");
                    assert!(
                        style.size >= SCREEN_TEXT && at[1] + style.size / 2.0 <= size[1],
                        "{text} at {size:?}"
                    );
                }
            }
        }
    }
}
