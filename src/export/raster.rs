//! Pages as pixels.

use std::collections::HashMap;

use resvg::tiny_skia::{
    Color, ColorU8, FillRule, FilterQuality, Paint, Path, PathBuilder, Pattern, Pixmap, SpreadMode, Stroke,
    Transform,
};

use super::error::PrintError;
use super::page::{POINTS_IN_AN_INCH, Page};
use crate::face::picture::{Art, Pixels};
use crate::face::text::{Font, Glyph, GlyphShape};
use crate::face::{Bounds, Colour, Mark, Point, WHITE, placed, rounded};

/// The keyword and the text by which an image says that Pakli made it.
pub const SIGNATURE: [&str; 2] = ["Software", "Pakli"];
/// So many pictures are kept for later cards, however large the set.
const MOST_KEPT: usize = 12;
const INCHES_IN_A_METRE: f32 = 39.370_08;

#[derive(Default)]
pub struct Raster {
    /// By their font and their id in it.
    glyphs: HashMap<(u64, u32), Option<GlyphShape>>,
    /// By their longer side, and with whether each is opaque.
    pictures: HashMap<(Art, u32), Option<(Pixmap, bool)>>,
}

impl Raster {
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
        encoder.add_text_chunk(SIGNATURE[0].into(), SIGNATURE[1].into()).map_err(failed)?;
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
            Mark::Text { line, origin: [x, y], size, colour, upside_down } => {
                let size = if *upside_down { -size } else { *size };
                for (font, glyph, [right, down]) in line.glyphs() {
                    let place =
                        to_canvas.pre_translate(*x, *y).pre_scale(size, size).pre_translate(right, down);
                    if let Some(shape) =
                        self.glyphs.entry((font.id, glyph.id)).or_insert_with(|| font.shape(glyph))
                    {
                        write(canvas, shape, *colour, place);
                    }
                }
            }
            Mark::Picture { art, window: window @ [from, to], radii, fit } => {
                let [across, down] = [0, 1].map(|axis| (to[axis] - from[axis]) * to_canvas.sx);
                // A drawing for a window is square, and any other picture may have to fill it.
                let side = if matches!(art, Art::Drawing(_)) { down } else { 2.0 * across.max(down) };
                let key = (art.clone(), side.ceil().max(1.0) as u32);
                if self.pictures.len() >= MOST_KEPT && !self.pictures.contains_key(&key) {
                    self.pictures.clear();
                }
                let (picture, is_opaque) = self.pictures.entry(key).or_insert_with_key(load).as_ref()?;
                let (whole, outline) =
                    placed(*window, *radii, *fit, [picture.width(), picture.height()], *is_opaque);
                fill(canvas, picture, whole, &outline, to_canvas)?;
            }
        }
        Some(())
    }
}

fn write(canvas: &mut Pixmap, shape: &GlyphShape, colour: Colour, place: Transform) -> Option<()> {
    match shape {
        GlyphShape::Outline(path) => canvas.fill_path(path, &ink(colour), FillRule::Winding, place, None),
        GlyphShape::Bitmap(pixels, [from, to]) => {
            fill(canvas, &pixmap(pixels)?, [*from, *to], &rounded(*from, *to, [0.0; 2]), place)?
        }
    }
    Some(())
}

/// One glyph of `size` pixels, `shift` of a pixel to the right: where its corner is, its premultiplied pixels,
/// and whether those have colours of their own. Else they are white.
pub fn glyph_pixels(font: &Font, glyph: &Glyph, size: f32, shift: f32) -> Option<(Point, Pixels, bool)> {
    let shape = font.shape(glyph)?;
    let ([from, to], is_coloured) = match &shape {
        GlyphShape::Outline(path) => (
            [[path.bounds().left(), path.bounds().top()], [path.bounds().right(), path.bounds().bottom()]],
            false,
        ),
        GlyphShape::Bitmap(_, bounds) => (*bounds, true),
    };
    let corner = from.map(|at| (at * size).floor());
    let extent = [0, 1].map(|axis| ((to[axis] * size).ceil() + 1.0 - corner[axis]) as u32);
    let mut canvas = Pixmap::new(extent[0], extent[1])?;
    write(
        &mut canvas,
        &shape,
        WHITE,
        Transform::from_translate(shift - corner[0], -corner[1]).pre_scale(size, size),
    )?;
    Some((corner, Pixels { size: extent, rgba: canvas.take() }, is_coloured))
}

/// Fills an outline with a picture that lies between two corners.
fn fill(
    canvas: &mut Pixmap,
    picture: &Pixmap,
    [from, to]: Bounds,
    outline: &[Point],
    to_canvas: Transform,
) -> Option<()> {
    let scale = (to[0] - from[0]) / picture.width() as f32;
    let to_face = Transform::from_translate(from[0], from[1]).pre_scale(scale, scale);
    let shader = Pattern::new(picture.as_ref(), SpreadMode::Pad, FilterQuality::Bilinear, 1.0, to_face);
    canvas.fill_path(
        &path(outline)?,
        &Paint { shader, ..Paint::default() },
        FillRule::Winding,
        to_canvas,
        None,
    );
    Some(())
}

fn load((art, side): &(Art, u32)) -> Option<(Pixmap, bool)> {
    let pixels = art.shown(*side)?;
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
