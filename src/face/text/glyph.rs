//! A font at one weight, and the shapes of its glyphs.

use std::hash::{Hash, Hasher};

use parley::FontData;
use resvg::tiny_skia::{Path, PathBuilder};
use skrifa::bitmap::BitmapData;
use skrifa::instance::{NormalizedCoord, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::Glyph;
use super::shaper::UNIT;
use crate::face::Bounds;
use crate::face::picture::Pixels;
use crate::support::logging::OrLog;

/// The share of a coloured emoji that lies above the baseline.
const EMOJI_ASCENT: f32 = 0.8;

#[derive(Clone, Debug)]
pub struct Font {
    pub data: FontData,
    /// Where it stands on the axes of a variable font, by their tags.
    pub axes: Vec<([u8; 4], f32)>,
    /// The same as the font measures it.
    coordinates: Vec<i16>,
    /// It tells one font from another while the program runs.
    pub id: u64,
}

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// From the glyph's origin, as shares of the text's size.
pub enum GlyphShape {
    Outline(Path),
    /// A system's emoji may be pictures.
    Bitmap(Pixels, Bounds),
}

impl Font {
    pub(super) fn of(run: &parley::Run<()>) -> Self {
        let (data, synthesis) = (run.font().clone(), run.synthesis());
        let axes =
            synthesis.variation_settings().iter().map(|(tag, value)| (tag.to_be_bytes(), *value)).collect();
        let coordinates: Vec<i16> = run.normalized_coords().iter().map(|along| along.to_bits()).collect();
        let mut hasher = std::hash::DefaultHasher::new();
        (data.data.id(), data.index, &coordinates).hash(&mut hasher);
        Self { data, axes, coordinates, id: hasher.finish() }
    }

    /// A space has none.
    pub fn shape(&self, glyph: &Glyph) -> Option<GlyphShape> {
        let (font, id) =
            (FontRef::from_index(self.data.data.as_ref(), self.data.index).ok()?, GlyphId::new(glyph.id));
        let place: Vec<_> = self.coordinates.iter().copied().map(NormalizedCoord::from_bits).collect();
        let mut pen = Pen(PathBuilder::new());
        if let Some(outline) = font.outline_glyphs().get(id) {
            outline
                .draw(DrawSettings::unhinted(Size::new(UNIT), &place[..]), &mut pen)
                .or_log("draw a letter");
        }
        if let Some(path) = pen.0.finish() {
            return Some(GlyphShape::Outline(path));
        }
        let BitmapData::Png(bytes) = font.bitmap_strikes().glyph_for_size(Size::unscaled(), id)?.data else {
            return None;
        };
        let image = image::load_from_memory(bytes).ok()?.into_rgba8();
        let height = glyph.advance * image.height() as f32 / image.width() as f32;
        let bounds = [[0.0, -EMOJI_ASCENT * height], [glyph.advance, (1.0 - EMOJI_ASCENT) * height]];
        Some(GlyphShape::Bitmap(Pixels { size: image.dimensions().into(), rgba: image.into_raw() }, bounds))
    }
}

/// A font's `y` goes upwards, and a face's down.
struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x / UNIT, -y / UNIT);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x / UNIT, -y / UNIT);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1 / UNIT, -y1 / UNIT, x / UNIT, -y / UNIT);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1 / UNIT, -y1 / UNIT, x2 / UNIT, -y2 / UNIT, x / UNIT, -y / UNIT);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
