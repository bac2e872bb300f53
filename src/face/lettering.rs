//! Measuring and fitting text, in the one font that screen and paper share.

use std::sync::LazyLock;

use ttf_parser::Tag;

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

struct Metrics {
    font: ttf_parser::Face<'static>,
    /// The Latin letters' widths, looked up once since a frame measures thousands of them.
    latin: Vec<f32>,
}

static METRICS: LazyLock<[Metrics; 2]> = LazyLock::new(|| {
    [Weight::Regular, Weight::Bold].map(|weight| {
        let mut font = ttf_parser::Face::parse(FONT, 0).expect("the built-in font is sound");
        font.set_variation(Tag::from_bytes(b"wght"), weight.axis());
        Metrics { latin: ('\0'..'\u{180}').map(|c| advance(&font, c)).collect(), font }
    })
});

/// As a share of the font size. A character that the font lacks is taken to be a wide one.
fn advance(font: &ttf_parser::Face, c: char) -> f32 {
    let units = font.glyph_index(c).and_then(|glyph| font.glyph_hor_advance(glyph));
    units.map_or(1.1, |units| f32::from(units) / f32::from(font.units_per_em()))
}

pub fn is_in_font(c: char) -> bool {
    METRICS[0].font.glyph_index(c).is_some()
}

/// A size and a weight to measure in. Kerning, which mostly narrows, is left out.
#[derive(Clone, Copy)]
pub struct Type(pub f32, pub Weight);

impl Type {
    fn width_of(self, c: char) -> f32 {
        let metrics = &METRICS[self.1 as usize];
        self.0 * metrics.latin.get(c as usize).copied().unwrap_or_else(|| advance(&metrics.font, c))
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
                lines.push(line.trim_end().to_owned() + if gap.is_some() { "" } else { "-" });
                rest = later.trim_start();
            }
        }
        lines
    }
}
