//! The face of an ability card, laid out for whatever size it is shown or printed in.
//!
//! From the top: the name beside the value, the picture, a band that says where the card goes, its
//! rules, its own text, its flavour, and its details.

mod body;
mod scenery;
mod words;

use body::Body;
use words::{Block, sizes};

use super::lettering::Type;
pub use super::looks::{COLOURS, Looks};
use super::picture::Art;
use super::picture::library;
use super::{
    Bounds, Colour, Face, INK, Mark, PAPER, Point, RED, SCREEN_TEXT, WHITE, Weight, corner_radius, rounded,
};
use crate::abilities::look::Symbol;
use crate::abilities::{Action, CardId, CardSet, CategoryId, Target};
use crate::messages::card::{printed_details, rule_lines};
use crate::messages::card_text;
use crate::messages::{Language, Say, signed, tr};

const PAPER_TEXT: f32 = 4.5;
/// These are shares of the card's height. The picture gives way to the words, down to the last.
const PICTURE: f32 = 0.41;
const SMALL_PICTURE: f32 = 0.28;
const LEAST_PICTURE: f32 = 0.17;
const DETAIL_LINES: usize = 2;
/// For cards that do no harm and have no category.
const HELPFUL: Colour = Colour([0x1d, 0x6f, 0x7d]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Screen,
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

impl Artist<'_> {
    fn colour(&self, card: CardId) -> Colour {
        let card = self.set.card(card);
        let is_hostile = !card.removes.is_empty() || card.actions.iter().any(Action::is_hostile);
        match card.values.first() {
            Some(&(category, _)) if card.worth >= 0 => self.looks.get(category).0,
            None if !is_hostile => HELPFUL,
            _ => RED,
        }
    }

    /// The number for the corner: what the card is worth, or else the points that it gives.
    pub fn number(&self, card: CardId) -> Option<i32> {
        let card = self.set.card(card);
        let points =
            |action: &Action<_>| if let Action::Points(points) = action { Some(*points) } else { None };
        if card.is_one_shot() { card.actions.iter().find_map(points) } else { Some(card.worth) }
    }

    /// The chosen picture, or one that fits the card's name.
    pub fn art(&self, card: CardId) -> Option<Art> {
        let card = self.set.card(card);
        Some(match &card.picture {
            Some(picture) => Art::of(picture),
            None => Art::Drawing(library::fitting(&card.name)?.drawing),
        })
    }

    /// The face, and whether any of its words had to be left out.
    pub fn face(&self, card: CardId, size: Point, medium: Medium) -> (Face, bool) {
        let ([width, height], colour) = (size, self.colour(card));
        let is_thrifty = medium == Medium::ThriftyPaper;
        let (least, paper) =
            if is_thrifty || medium == Medium::Paper { (PAPER_TEXT, WHITE) } else { (SCREEN_TEXT, PAPER) };
        let (frame, lettering) = if is_thrifty { (WHITE, INK) } else { (colour, colour.lettering()) };
        let (border, badge) = (width * 0.035, (width * 0.105).max(least));
        let mut face = Face::framed(size, frame);

        // The value is drawn apart, since it lies over the picture and yet the name must know its width.
        let mut corner = Face { size, marks: Vec::new() };
        let left =
            self.number(card).map_or(border, |number| corner.badge(number, badge, colour, least) + 1.0);
        let name = Block::title(self.set.name(card), [width * 0.095, least], width - border - left, 2);
        let head = (width * 0.195).max(name.height() + border);

        let (band, values) = self.band(card, [width * 0.078, least], width - 4.0 * border);
        let band_height = band.height() * 1.2;
        let room = height - head - band_height - 3.0 * border;
        let mut body = self.body(
            card,
            values,
            [width * 0.078, least],
            width - 4.0 * border,
            room - height * SMALL_PICTURE,
        );
        let picture = (room - body.height()).clamp(height * SMALL_PICTURE, height * PICTURE);
        let picture = picture.min(room - body.least_height()).max(height * LEAST_PICTURE);
        body.cut_to(room - picture);
        let is_cut = name.is_cut || band.is_cut || body.is_cut();

        let (window, foot) =
            ([[border, head], [width - border, head + picture]], head + picture + band_height);
        let radius = corner_radius(size) - border / 2.0;
        face.polygon(rounded([border, foot], [width - border, height - border], [0.0, radius]), paper);
        if is_thrifty {
            let points = rounded([border, head + picture], [width - border, foot], [band_height / 3.0; 2]);
            face.marks.push(Mark::Outline { points, width: 0.8, colour });
        } else {
            face.sunburst(window, colour, radius);
        }
        self.illustrate_with_tags(&mut face, card, window, radius, least);
        face.marks.append(&mut corner.marks);

        let top = (head - name.height()) / 2.0;
        name.write(&mut face, [(left + width - border) / 2.0, top], lettering);
        let top = head + picture + (band_height - band.height()) / 2.0;
        band.write(&mut face, [width / 2.0, top], lettering);
        body.write(&mut face, [foot + border, height - 2.0 * border]);
        (face, is_cut)
    }

    /// A card on a mat: its picture, its name, and what it is worth there.
    pub fn tile(&self, card: CardId, worth: Option<i32>, size: Point) -> Face {
        let ([width, height], colour) = (size, self.colour(card));
        let (side, mut face) = (width.min(height), Face::framed(size, colour));
        let border = (side * 0.035).max(2.0);
        let most_lines = if height >= 6.0 * SCREEN_TEXT { 2 } else { 1 };
        let name =
            Block::title(self.set.name(card), [side * 0.12, SCREEN_TEXT], width - 2.0 * border, most_lines);
        let foot = height - name.height() - 1.5 * border;
        let (window, radius) =
            ([[border; 2], [width - border, foot]], (corner_radius(size) - border / 2.0).max(1.0));
        face.sunburst(window, colour, radius);
        let mut corner = Face { size, marks: Vec::new() };
        let badge = worth
            .or(self.number(card))
            .map(|value| corner.badge(value, (side * 0.155).max(11.0), colour, SCREEN_TEXT));
        // In a low window the picture moves over, to keep clear of the value.
        let left = badge.filter(|&end| foot < 1.6 * end && end < width / 2.0).unwrap_or(border);
        self.illustrate(&mut face, card, [[left, border], window[1]], radius);
        face.marks.append(&mut corner.marks);
        name.write(&mut face, [width / 2.0, foot + 0.75 * border], colour.lettering());
        face
    }

    fn illustrate_with_tags(
        &self,
        face: &mut Face,
        card: CardId,
        [from, to]: Bounds,
        radius: f32,
        least_text: f32,
    ) {
        let (tags, font) = (
            self.set.card(card).tags.join(" · "),
            Type((face.size[0] * 0.055).max(least_text), Weight::Bold),
        );
        let is_crowded = !tags.is_empty() && to[1] - from[1] < 3.5 * font.0;
        // In a low window the picture moves over, to keep clear of the tags.
        let left = if is_crowded { to[0] - (to[1] - from[1]) * 1.2 } else { from[0] };
        self.illustrate(face, card, [[left, from[1]], to], radius);
        if !tags.is_empty() {
            let inset = from[0] / 2.0;
            face.tag(&tags, [from[0] + inset, to[1] - inset], font, to[0] - from[0] - 2.0 * inset);
        }
    }

    fn illustrate(&self, face: &mut Face, card: CardId, window: Bounds, radius: f32) {
        if let Some(art) = self.art(card) {
            face.marks.push(Mark::Picture { art, window, radii: [radius, 0.0] });
            return;
        }
        let ([from, to], definition) = (window, self.set.card(card));
        let symbol = match definition.values.first() {
            Some(&(category, _)) => self.looks.get(category).1,
            None if self.colour(card) == RED => Symbol::Bolt,
            None => Symbol::Star,
        };
        let middle = [0, 1].map(|axis| (from[axis] + to[axis]) / 2.0);
        face.pen(middle, (to[0] - from[0]).min(to[1] - from[1]) * 0.34, self.colour(card)).symbol(symbol);
    }

    /// The card's categories with a dot for each place, or whom it is for if it has none. Of several
    /// categories it also gives the values, or else returns them for the rules.
    fn band(&self, id: CardId, sizes: [f32; 2], width: f32) -> (Block, Option<String>) {
        let card = self.set.card(id);
        let named = |category: CategoryId| {
            let places = card.places_in(category).filter(|places| places.of > 1);
            let dots = places.map(|slots| {
                format!(
                    "\u{a0}{}{}",
                    "●".repeat(slots.takes.into()),
                    "○".repeat((slots.of - slots.takes).into())
                )
            });
            self.set.category(category).name.clone() + &dots.unwrap_or_default()
        };
        let listed = |with_values: bool| {
            let entry = |&(category, value): &(_, i32)| {
                if with_values {
                    format!("{}\u{a0}{}", named(category), signed(value))
                } else {
                    named(category)
                }
            };
            card.values.iter().map(entry).collect::<Vec<_>>().join(", ")
        };
        let line = |text: &str| Block::title(text, sizes, width, 1);
        match card.values.len() {
            0 if card.is_text_only() && card.target == Target::Oneself => (
                line(&if card.text.is_empty() { String::new() } else { tr!(self.lang, "card-text-only") }),
                None,
            ),
            0 => (line(&card.target.say(self.lang)), None),
            1 => (line(&listed(false)), None),
            // The corner already says a value that counts once.
            _ if card.values[1..].iter().all(|&(_, value)| value == 0) => {
                (Block::title(&listed(false), sizes, width, 2), None)
            }
            _ => match Block::title(&listed(true), sizes, width, 2) {
                whole if !whole.is_cut => (whole, None),
                _ => (line(&listed(false)), Some(listed(true))),
            },
        }
    }

    /// In the largest size at which all of it fits in `height`, or else in the least.
    fn body(
        &self,
        id: CardId,
        values: Option<String>,
        [usual, least]: [f32; 2],
        width: f32,
        height: f32,
    ) -> Body {
        let card = self.set.card(id);
        let mut lines: Vec<String> = values.into_iter().chain(rule_lines(self.lang, self.set, id)).collect();
        if card.is_one_shot() && card.target != Target::Oneself {
            // The band says it.
            lines.pop();
        }
        let (text, flavour) = (card_text::text(self.set, id), card_text::flavour(self.set, id));
        // Beside rules that are made for the card, a text with no flavour after it is most likely flavour itself.
        let is_a_rule = card.is_text_only() || !flavour.is_empty();
        let (text, flavour) = if is_a_rule { (text, flavour) } else { (String::new(), text) };
        let rules = lines.join("\n").replace(" ≥ ", "\u{a0}≥\u{a0}");
        let details = printed_details(self.set, id);
        let at = |size: f32| {
            let plain = |share: f32| Type((size * share).max(least), Weight::Regular);
            let mut details = Block::new(&details, plain(0.72), width);
            details.cut_to(DETAIL_LINES);
            Body {
                rules: Block::new(&rules, Type(size, Weight::Bold), width),
                text: Block::new(&text, plain(0.95), width),
                flavour: Block::new(&flavour, plain(0.82), width),
                details,
            }
        };
        sizes(usual, least).map(at).find(|body| body.height() <= height).unwrap_or_else(|| at(least))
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

    const SIZES: [Point; 3] = [[96.0, 134.0], [116.0, 162.0], [300.0, 419.0]];

    fn faces(cards: Vec<CardSpec>) -> Vec<(Face, bool)> {
        let set = CardSet::new(cards).unwrap();
        let artist = Artist { set: &set, looks: &Looks::of(&set), lang: Language::English };
        set.ids().flat_map(|card| SIZES.map(|size| artist.face(card, size, Medium::Screen))).collect()
    }

    #[test]
    fn no_text_leaves_the_card_or_is_too_small_for_the_screen() {
        let mut card = (0..20).fold(CardSpec::new("W".repeat(200)), |card, n| {
            card.giving(format!("long category {n}"), -9_999)
        });
        card.text = "Words and words. ".repeat(110);
        card.tags = vec!["Long tag ".repeat(9)];
        for (face, _) in faces(vec![card, CardSpec::new("Shield and spear").giving("a", 1)]) {
            for mark in face.marks {
                if let Mark::Text { text, at, style, align, .. } = mark {
                    let width = Type(style.size, style.weight).width(&text);
                    let left = at[0] - width * align.share();
                    assert!(left >= 0.0 && left + width <= face.size[0], "{text} at {:?}", face.size);
                    assert!(style.size >= SCREEN_TEXT && at[1] + style.size / 2.0 <= face.size[1], "{text}");
                }
            }
        }
    }

    #[test]
    fn on_a_small_card_the_rules_come_before_the_text() {
        let card = CardSpec::new("Cap")
            .giving("head", 2)
            .removing("feet")
            .removing("hands")
            .removing("back")
            .removing("mood");
        let (face, is_cut) =
            faces(vec![CardSpec { text: "Knitted.".into(), ..card.played_on(Target::Any) }]).remove(0);
        let words = face.words().collect::<Vec<_>>().join(" ");
        assert!(
            is_cut && words.contains("hands") && words.ends_with('…') && !words.contains("Knit"),
            "{words}"
        );
    }

    #[test]
    fn a_long_text_ends_in_an_ellipsis_and_never_vanishes() {
        let card = CardSpec::new("Cap").giving("head", 2).removing("feet");
        for (face, is_cut) in faces(vec![CardSpec { text: "Knitted by hand. ".repeat(100), ..card }]) {
            let words: Vec<&str> = face.words().collect();
            assert_eq!(words[..3], ["+2", "Cap", "head"]);
            assert!(words.join(" ").contains("Removes feet Knitted"), "{words:?}");
            assert!(is_cut && words[words.len() - 1].ends_with('…'));
        }
    }
}
