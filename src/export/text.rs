//! Lines of text on paper, shaped and ordered for any script, in the system's fonts where Pakli's lacks one.

use std::sync::Arc;

use krilla::text::{GlyphId, KrillaGlyph};
use parley::fontique::{Blob, FontInfoOverride};
use parley::{FontContext, FontFamily, FontWeight, Layout, LayoutContext, Run, StyleProperty};

use crate::face::lettering::FONT;
use crate::face::{Align, Point, Style, Weight};

/// Half the height of the font's capitals, as a share of its size.
const HALF_CAPITAL: f32 = 0.364;
/// The first three are the window's. After these, the system is asked by script.
const FAMILIES: &str = "'Pakli Text', 'Pakli Emoji', 'Pakli Icons', sans-serif, emoji";

pub struct Typesetter {
    fonts: FontContext,
    layouts: LayoutContext<()>,
}

impl Typesetter {
    pub fn new() -> Self {
        let mut fonts = FontContext::new();
        for (name, data) in [
            ("Pakli Text", FONT),
            ("Pakli Emoji", epaint_default_fonts::NOTO_EMOJI_REGULAR),
            ("Pakli Icons", epaint_default_fonts::EMOJI_ICON),
        ] {
            let named = FontInfoOverride { family_name: Some(name), ..FontInfoOverride::default() };
            fonts.collection.register_fonts(Blob::new(Arc::new(data)), Some(named));
        }
        Self { fonts, layouts: LayoutContext::new() }
    }

    fn shape(&mut self, text: &str, size: f32, weight: Weight) -> Layout<()> {
        let mut builder = self.layouts.ranged_builder(&mut self.fonts, text, 1.0, false);
        builder.push_default(StyleProperty::FontFamily(FontFamily::Source(FAMILIES.into())));
        builder.push_default(StyleProperty::FontSize(size));
        builder.push_default(StyleProperty::FontWeight(FontWeight::new(weight.axis())));
        let mut layout = builder.build(text);
        layout.break_all_lines(None);
        layout
    }

    /// The first character that no font on this computer has.
    pub fn unprintable(&mut self, text: &str) -> Option<char> {
        let layout = self.shape(text, 1.0, Weight::Regular);
        let mut clusters = layout.lines().flat_map(|line| line.runs()).flat_map(|run| run.clusters());
        let cluster = clusters.find(|cluster| cluster.glyphs().any(|glyph| glyph.id == 0))?;
        text[cluster.text_range()].chars().next()
    }

    /// Gives `draw` each run of one font, with the start of its baseline. `at` is at half the height of the capitals.
    pub fn set(
        &mut self,
        text: &str,
        [x, y]: Point,
        align: Align,
        style: Style,
        mut draw: impl FnMut(&Run<()>, Point),
    ) {
        let layout = self.shape(text, style.size, style.weight);
        let mut x = x - align.share() * layout.width();
        for run in layout.lines().flat_map(|line| line.runs()) {
            draw(&run, [x, y + HALF_CAPITAL * style.size]);
            x += run.advance();
        }
    }
}

/// From left to right, each with the text that it stands for, so that the page can be searched.
pub fn glyphs(run: &Run<()>) -> Vec<KrillaGlyph> {
    let (size, mut glyphs) = (run.font_size(), Vec::new());
    for cluster in run.visual_clusters() {
        let mut text = cluster.text_range();
        let rest = std::iter::successors(cluster.next_logical(), |next| next.next_logical());
        for joined in rest.take_while(|next| next.is_ligature_continuation()) {
            text.end = joined.text_range().end;
        }
        for glyph in cluster.glyphs() {
            let (advance, x, y) = (glyph.advance / size, glyph.x / size, -glyph.y / size);
            glyphs.push(KrillaGlyph::new(GlyphId::new(glyph.id), advance, x, y, 0.0, text.clone(), None));
        }
    }
    glyphs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_after_right_to_left_text_keep_their_order_and_stand_to_its_left() {
        let text = "درع 12";
        let layout = Typesetter::new().shape(text, 10.0, Weight::Regular);
        let all = layout.lines().flat_map(|line| line.runs()).flat_map(|run| glyphs(&run));
        let shown: Vec<&str> = all.map(|glyph| &text[glyph.text_range]).collect();
        assert_eq!((&shown[..3], shown.last()), (&["1", "2", " "][..], Some(&"د")));
    }

    #[test]
    fn emoji_print_on_any_computer_and_a_character_that_no_font_has_is_named() {
        let mut typesetter = Typesetter::new();
        assert_eq!(typesetter.unprintable("Árvíztűrő 🐉 🛡 ⚔ ≥ ●○"), None);
        assert_eq!(typesetter.unprintable("a\u{10fffd}"), Some('\u{10fffd}'));
    }
}
