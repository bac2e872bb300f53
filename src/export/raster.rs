//! Pages as pixels.

use std::collections::HashMap;

use parley::Run;
use resvg::tiny_skia::{
    Color, ColorU8, FillRule, FilterQuality, Paint, Path, PathBuilder, Pattern, Pixmap, PixmapPaint,
    SpreadMode, Stroke, Transform,
};
use skrifa::bitmap::BitmapData;
use skrifa::instance::{NormalizedCoord, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::error::PrintError;
use super::page::{POINTS_IN_AN_INCH, Page};
use super::text::Typesetter;
use crate::face::picture::library::Drawing;
use crate::face::picture::{Art, Pixels};
use crate::face::{Bounds, Colour, Mark, Point, placed, rounded};
use crate::support::logging::OrLog;

/// So many pictures are kept for later cards, however large the set.
const MOST_KEPT: usize = 8;
const INCHES_IN_A_METRE: f32 = 39.370_08;
/// The share of a coloured emoji that lies above the baseline.
const EMOJI_ASCENT: f32 = 0.8;

pub struct Raster {
    typesetter: Typesetter,
    /// By their longer side, and with whether each is opaque.
    pictures: HashMap<(Art, u32), Option<(Pixmap, bool)>>,
}

impl Raster {
    pub fn new() -> Self {
        Self { typesetter: Typesetter::new(), pictures: HashMap::new() }
    }

    /// With `scale` pixels to a point. They are all opaque.
    pub fn pixels(&mut self, page: &Page, scale: f32) -> Option<Pixels> {
        let size = page.size.map(|side| (side * scale).round() as u32);
        let mut canvas = Pixmap::new(size[0], size[1])?;
        canvas.fill(Color::WHITE);
        for ([x, y], face) in &page.faces {
            let to_canvas = Transform::from_scale(scale, scale).pre_translate(*x, *y);
            for mark in &face.marks {
                self.draw(&mut canvas, mark, to_canvas);
            }
        }
        Some(Pixels { size, rgba: canvas.take() })
    }

    /// A file that states its own resolution.
    pub(super) fn png(&mut self, page: &Page, scale: f32) -> Result<Vec<u8>, PrintError> {
        let failed = |error: png::EncodingError| PrintError::Image(error.to_string());
        let Pixels { size: [width, height], rgba } =
            self.pixels(page, scale).ok_or_else(|| PrintError::Image("image size".to_owned()))?;
        let mut rgb = Vec::with_capacity(rgba.len() / 4 * 3);
        for pixel in rgba.as_chunks::<4>().0 {
            rgb.extend_from_slice(&pixel[..3]);
        }
        drop(rgba);
        let (mut bytes, dots) = (Vec::new(), (scale * POINTS_IN_AN_INCH * INCHES_IN_A_METRE).round() as u32);
        let mut encoder = png::Encoder::new(&mut bytes, width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: dots, yppu: dots, unit: png::Unit::Meter }));
        let mut writer = encoder.write_header().map_err(failed)?;
        writer.write_image_data(&rgb).and_then(|()| writer.finish()).map_err(failed)?;
        Ok(bytes)
    }

    /// `None` if the mark has no extent.
    fn draw(&mut self, canvas: &mut Pixmap, mark: &Mark, to_canvas: Transform) -> Option<()> {
        match mark {
            Mark::Polygon { points, fill } => {
                canvas.fill_path(&path(points)?, &ink(*fill), FillRule::Winding, to_canvas, None)
            }
            Mark::Outline { points, width, colour } => {
                let stroke = Stroke { width: *width, ..Stroke::default() };
                canvas.stroke_path(&path(points)?, &ink(*colour), &stroke, to_canvas, None);
            }
            Mark::Text { text, at, align, style, .. } => {
                self.typesetter.set(text, *at, *align, *style, |run, [x, y]| {
                    write(canvas, run, &ink(style.colour), to_canvas.pre_translate(x, y));
                })
            }
            Mark::Picture { art, window, radii } => self.picture(canvas, art, *window, *radii, to_canvas)?,
        }
        Some(())
    }

    fn picture(
        &mut self,
        canvas: &mut Pixmap,
        art: &Art,
        window: Bounds,
        radii: [f32; 2],
        to_canvas: Transform,
    ) -> Option<()> {
        let [across, down] = [0, 1].map(|axis| (window[1][axis] - window[0][axis]) * to_canvas.sx);
        // A drawing for a window is square, and any other picture may have to fill it.
        let side = if matches!(art, Art::Drawing(_)) { down } else { 2.0 * across.max(down) };
        let key = (art.clone(), side.ceil().max(1.0) as u32);
        if self.pictures.len() >= MOST_KEPT && !self.pictures.contains_key(&key) {
            self.pictures.clear();
        }
        let (picture, is_opaque) = self.pictures.entry(key).or_insert_with_key(load).as_ref()?;
        let [from, to] = placed(window, [picture.width(), picture.height()], *is_opaque);
        let scale = (to[0] - from[0]) / picture.width() as f32;
        let to_face = Transform::from_translate(from[0], from[1]).pre_scale(scale, scale);
        let shader = Pattern::new(picture.as_ref(), SpreadMode::Pad, FilterQuality::Bilinear, 1.0, to_face);
        let outline =
            if *is_opaque { rounded(window[0], window[1], radii) } else { rounded(from, to, [0.0; 2]) };
        canvas.fill_path(
            &path(&outline)?,
            &Paint { shader, ..Paint::default() },
            FillRule::Winding,
            to_canvas,
            None,
        );
        Some(())
    }
}

fn load((art, side): &(Art, u32)) -> Option<(Pixmap, bool)> {
    let pixels = art.pixels(*side).or_else(|_| Art::Drawing(Drawing::missing()).pixels(*side)).ok()?;
    Some((pixmap(&pixels)?, pixels.is_opaque()))
}

fn pixmap(pixels: &Pixels) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(pixels.size[0], pixels.size[1])?;
    for (pixel, &[red, green, blue, alpha]) in pixmap.pixels_mut().iter_mut().zip(pixels.rgba.as_chunks().0) {
        *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    Some(pixmap)
}

fn ink(Colour([red, green, blue]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn path(points: &[Point]) -> Option<Path> {
    let (&[x, y], rest) = points.split_first()?;
    let mut builder = PathBuilder::new();
    builder.move_to(x, y);
    for &[x, y] in rest {
        builder.line_to(x, y);
    }
    builder.close();
    builder.finish()
}

/// `start` takes the origin to the start of the baseline.
fn write(canvas: &mut Pixmap, run: &Run<()>, ink: &Paint, mut start: Transform) {
    let Ok(font) = FontRef::from_index(run.font().data.as_ref(), run.font().index) else { return };
    let (outlines, size) = (font.outline_glyphs(), Size::new(run.font_size()));
    let axes: Vec<_> = run
        .normalized_coords()
        .iter()
        .map(|coordinate| NormalizedCoord::from_bits(coordinate.to_bits()))
        .collect();
    for glyph in run.visual_clusters().flat_map(|cluster| cluster.glyphs()) {
        let (id, place) = (GlyphId::new(glyph.id), start.pre_translate(glyph.x, glyph.y));
        let mut pen = Pen(PathBuilder::new());
        if let Some(outline) = outlines.get(id) {
            outline.draw(DrawSettings::unhinted(size, &axes[..]), &mut pen).or_log("draw a letter");
        }
        match pen.0.finish() {
            Some(path) => canvas.fill_path(&path, ink, FillRule::Winding, place.pre_scale(1.0, -1.0), None),
            None => {
                stamp(canvas, &font, id, glyph.advance, place);
            }
        }
        start = start.pre_translate(glyph.advance, 0.0);
    }
}

/// A system's emoji may be pictures, with no outline.
fn stamp(canvas: &mut Pixmap, font: &FontRef, id: GlyphId, width: f32, place: Transform) -> Option<()> {
    let BitmapData::Png(bytes) = font.bitmap_strikes().glyph_for_size(Size::unscaled(), id)?.data else {
        return None;
    };
    let image = image::load_from_memory(bytes).ok()?.into_rgba8();
    let emoji = pixmap(&Pixels { size: image.dimensions().into(), rgba: image.into_raw() })?;
    let scale = width / emoji.width() as f32;
    let place = place.pre_scale(scale, scale).pre_translate(0.0, -EMOJI_ASCENT * emoji.height() as f32);
    let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    canvas.draw_pixmap(0, 0, emoji.as_ref(), &paint, place, None);
    Some(())
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
