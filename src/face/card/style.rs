//! The lengths and colours that every part of one face goes by.

use super::content::Content;
use crate::face::text::{Marked, Paragraph};
use crate::face::{Colour, FAINT_INK, INK, MILLIMETRE, PAPER, Point, SCREEN_TEXT, WHITE, Weight};

const PAPER_TEXT: f32 = 6.0;
/// Print shops ask that words stay an eighth of an inch inside the cut.
pub const SAFE_MARGIN: f32 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Medium {
    /// A card too small for its printed face to be read, with as much as fits in larger text.
    Screen,
    Paper,
    /// Paper with no coloured ground.
    ThriftyPaper,
}

#[derive(Clone, Copy)]
pub(super) struct Inks {
    pub ground: Colour,
    pub text: Colour,
    pub faint: Colour,
    /// For headings and numbers.
    pub accent: Colour,
}

impl Inks {
    pub fn on(ground: Colour, colour: Colour) -> Self {
        let is_light = ground.contrast(INK) >= 7.0;
        let text = if is_light { INK } else { ground.lettering() };
        let faint =
            [FAINT_INK, text.towards(ground, 0.2)].into_iter().find(|ink| ink.contrast(ground) >= 4.5);
        let accent = [colour, colour.towards(text, 0.5)].into_iter().find(|ink| ink.contrast(ground) >= 4.5);
        Self { ground, text, faint: faint.unwrap_or(text), accent: accent.unwrap_or(text) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Style<'a> {
    pub content: &'a Content,
    pub size: Point,
    pub medium: Medium,
    /// What a millimetre of a poker card comes to.
    pub unit: f32,
    /// The frame's width. No word lies on it.
    pub border: f32,
    pub least_text: f32,
}

impl<'a> Style<'a> {
    pub fn new(content: &'a Content, size: Point, medium: Medium) -> Self {
        let unit = size[0].min(size[1]) / 63.0;
        let (border, least_text) =
            if medium == Medium::Screen { (2.2 * unit, SCREEN_TEXT) } else { (SAFE_MARGIN, PAPER_TEXT) };
        Self { content, size, medium, unit, border, least_text }
    }

    /// The size of a text that has so many points on a poker card.
    pub fn text(&self, points: f32) -> f32 {
        (points * self.unit / MILLIMETRE).max(self.least_text)
    }

    /// Between a panel's edge and its words.
    pub fn pad(&self) -> f32 {
        self.unit * if self.medium == Medium::Screen { 1.4 } else { 2.2 }
    }

    pub fn ground(&self, colour: Colour) -> Colour {
        if self.medium == Medium::ThriftyPaper { WHITE } else { colour }
    }

    pub fn paper(&self) -> Colour {
        if self.medium == Medium::Screen { PAPER } else { WHITE }
    }

    pub fn marked(&self, text: &str) -> Marked {
        Marked::read(text, &self.content.symbols)
    }

    pub fn paragraph(&self, text: &str, weight: Weight) -> Paragraph {
        Paragraph::new(self.marked(text), weight)
    }
}
