//! Measuring and fitting text, in the one font that screen and paper share.

use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{Location, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::{FontRef, MetadataProvider};

use super::Weight;

pub static FONT: &[u8] = damascene_fonts_inter::INTER_VARIABLE;

impl Weight {
    /// On the font's weight axis.
    pub fn axis(self) -> f32 {
        match self {
            Self::Regular => 400.0,
            Self::Bold => 620.0,
        }
    }
}

const WEIGHTS: [Weight; 2] = [Weight::Regular, Weight::Bold];
/// The widths taken for characters that the font lacks: wide ones such as Japanese and emoji, and
/// the alphabets that come before those in Unicode, such as Arabic.
const MISSING_WIDTH: f32 = 1.1;
const MISSING_LETTER_WIDTH: f32 = 0.68;
const FIRST_WIDE: char = '\u{1100}';

fn font() -> FontRef<'static> {
    FontRef::new(FONT).expect("the built-in font is sound")
}

/// The widths of one weight, as shares of the font size.
struct Metrics {
    characters: Charmap<'static>,
    glyphs: GlyphMetrics<'static>,
    units_per_em: f32,
    /// The Latin letters' widths, looked up once since a frame measures thousands of them.
    latin: Vec<f32>,
}

static LOCATIONS: LazyLock<[Location; 2]> =
    LazyLock::new(|| WEIGHTS.map(|weight| font().axes().location([("wght", weight.axis())])));
static METRICS: LazyLock<[Metrics; 2]> = LazyLock::new(|| LOCATIONS.each_ref().map(Metrics::at));

impl Metrics {
    fn at(location: &'static Location) -> Self {
        let font = font();
        let mut metrics = Self {
            characters: font.charmap(),
            glyphs: font.glyph_metrics(Size::unscaled(), location),
            units_per_em: font.metrics(Size::unscaled(), location).units_per_em.into(),
            latin: Vec::new(),
        };
        metrics.latin = ('\0'..'\u{180}').map(|c| metrics.advance(c)).collect();
        metrics
    }

    fn advance(&self, c: char) -> f32 {
        let units = self.characters.map(c).and_then(|glyph| self.glyphs.advance_width(glyph));
        let missing = if c < FIRST_WIDE { MISSING_LETTER_WIDTH } else { MISSING_WIDTH };
        units.map_or(missing, |units| units / self.units_per_em)
    }
}

pub fn is_in_font(c: char) -> bool {
    METRICS[0].characters.map(c).is_some()
}

/// A size and a weight to measure in. Kerning, which mostly narrows, is left out.
#[derive(Clone, Copy)]
pub struct Type(pub f32, pub Weight);

impl Type {
    fn width_of(self, c: char) -> f32 {
        let metrics = &METRICS[self.1 as usize];
        self.0 * metrics.latin.get(c as usize).copied().unwrap_or_else(|| metrics.advance(c))
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|c| self.width_of(c)).sum()
    }

    /// How many bytes of `text` fit in `width`.
    fn fitting(self, text: &str, mut width: f32) -> usize {
        let overflows = |&(_, c): &(usize, char)| {
            width -= self.width_of(c);
            width < 0.0
        };
        text.char_indices().find(overflows).map_or(text.len(), |(at, _)| at)
    }

    /// `text` on one line, ending in an ellipsis if it is too long.
    pub fn cut(self, text: &str, width: f32) -> String {
        if self.fitting(text, width) == text.len() { text.to_owned() } else { self.trailing_off(text, width) }
    }

    pub fn trailing_off(self, text: &str, width: f32) -> String {
        format!("{}…", text[..self.fitting(text, width - self.width_of('…'))].trim_end())
    }

    /// Breaks at spaces, and with a hyphen within a word only if it is longer than a line.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.replace('\t', " ").lines() {
            let mut rest = paragraph.trim();
            while let Some(first) = rest.chars().next() {
                let fits = self.fitting(rest, width).max(first.len_utf8());
                let is_whole = fits == rest.len() || rest[fits..].starts_with(' ');
                let gap = if is_whole { Some(fits) } else { rest[..fits].rfind(' ') };
                let within_word = || self.fitting(rest, width - self.width_of('-')).max(first.len_utf8());
                let (line, later) = rest.split_at(gap.unwrap_or_else(within_word));
                // The scripts that the font lacks mostly break without a hyphen.
                let is_hyphenated = gap.is_none() && line.ends_with(is_in_font);
                lines.push(line.trim_end().to_owned() + if is_hyphenated { "-" } else { "" });
                rest = later.trim_start();
            }
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn widths_are_the_fonts_own_in_each_weight() {
        // At this size a width is in the font's units.
        let widths = |text| WEIGHTS.map(|weight| Type(2048.0, weight).width(text));
        assert_eq!(widths("Árvíztűrő tükörfúrógép"), [22_094.0, 22_912.0]);
        assert_eq!(widths("Щит ≥ 2"), [7_912.0, 8_015.0]);
        assert_eq!(widths("盾"), [2048.0 * MISSING_WIDTH; 2]);
        assert_eq!(Type(10.0, Weight::Regular).wrap("盾盾盾", 28.0), ["盾盾", "盾"]);
        assert!(is_in_font('ű') && !is_in_font('盾'));
    }
}
