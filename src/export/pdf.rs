//! Pages as a PDF.

use std::collections::HashMap;
use std::sync::Arc;

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Size, Transform};
use krilla::image::Image;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};

use super::error::PrintError;
use super::page::{POINTS_IN_AN_INCH, Page};
use crate::face::picture::Art;
use crate::face::{Bounds, Colour, Face, Mark, Point, placed, text};
use crate::messages::excerpt;
use crate::support::parallel::{self, Progress};

const DRAWING_DOTS_IN_AN_INCH: f32 = 330.0;

pub fn document(
    pages: impl ExactSizeIterator<Item = Page>,
    progress: &Progress,
) -> Result<Vec<u8>, PrintError> {
    let (mut document, mut painter) = (Document::new(), PdfPainter::default());
    progress.begin(pages.len() as u64);
    for Page { size: [width, height], faces } in pages {
        if progress.is_cancelled() {
            return Err(PrintError::Cancelled);
        }
        painter.embed(faces.iter().flat_map(|(_, face)| &face.marks));
        let settings =
            PageSettings::from_wh(width, height).ok_or_else(|| PrintError::Pdf("page size".to_owned()))?;
        let mut page = document.start_page_with(settings);
        let mut surface = page.surface();
        for ([x, y], face) in &faces {
            surface.push_transform(&Transform::from_translate(*x, *y));
            painter.draw(&mut surface, face);
            surface.pop();
        }
        progress.advance(1);
    }
    document.finish().map_err(|error| PrintError::Pdf(excerpt(&format!("{error:?}"))))
}

/// Draws faces, and embeds each font and picture once.
#[derive(Default)]
struct PdfPainter {
    fonts: HashMap<u64, Option<Font>>,
    /// By their longer side, and with whether each is opaque.
    images: HashMap<(Art, u32), Option<(Image, bool)>>,
}

/// A designer's picture goes in with all its pixels, and a drawing with enough for its window.
fn image_key(art: &Art, [from, to]: Bounds) -> (Art, u32) {
    // In steps, so that cards whose windows differ a little share one.
    let side = (to[1] - from[1]) / POINTS_IN_AN_INCH * DRAWING_DOTS_IN_AN_INCH;
    (
        art.clone(),
        if matches!(art, Art::Own(_)) { u32::MAX } else { 1.5_f32.powf(side.log(1.5).ceil()) as u32 },
    )
}

impl PdfPainter {
    /// Packs the pictures of one page side by side, which is most of the work.
    fn embed<'a>(&mut self, marks: impl Iterator<Item = &'a Mark>) {
        let mut new = Vec::new();
        for mark in marks {
            let Mark::Picture { art, window, .. } = mark else { continue };
            let key = image_key(art, *window);
            new.extend((!self.images.contains_key(&key) && !new.contains(&key)).then_some(key));
        }
        let images = parallel::each(&new, &Progress::default(), |(art, side)| image(art, *side));
        self.images.extend(new.into_iter().zip(images.into_iter().flatten()));
    }

    fn draw(&mut self, surface: &mut Surface, face: &Face) {
        for mark in &face.marks {
            match mark {
                Mark::Polygon { points, fill } => shape(surface, points, Some(*fill), None),
                Mark::Outline { points, width, colour } => {
                    shape(surface, points, None, Some((*width, *colour)))
                }
                Mark::Text { line, origin: [x, y], size, colour, .. } => {
                    set_ink(surface, Some(*colour), None);
                    for run in &line.runs {
                        let Some(font) =
                            self.fonts.entry(run.font.id).or_insert_with(|| font(&run.font)).clone()
                        else {
                            continue;
                        };
                        let glyph = |glyph: &text::Glyph| {
                            let [right, down] = glyph.offset;
                            KrillaGlyph::new(
                                GlyphId::new(glyph.id),
                                glyph.advance,
                                right,
                                -down,
                                0.0,
                                glyph.text.clone(),
                                None,
                            )
                        };
                        let start = krilla::geom::Point::from_xy(x + run.start * size, *y);
                        surface.draw_glyphs(
                            start,
                            &Vec::from_iter(run.glyphs.iter().map(glyph)),
                            font,
                            &line.text,
                            *size,
                            false,
                        );
                    }
                }
                Mark::Picture { art, window, radii, fit } => {
                    let Some(Some((image, is_opaque))) = self.images.get(&image_key(art, *window)).cloned()
                    else {
                        continue;
                    };
                    let ([from, to], outline) = placed(*window, *radii, *fit, image.size().into(), is_opaque);
                    let size = Size::from_wh(to[0] - from[0], to[1] - from[1]);
                    if let Some((size, outline)) = size.zip(path(&outline)) {
                        surface.push_clip_path(&outline, &FillRule::NonZero);
                        surface.push_transform(&Transform::from_translate(from[0], from[1]));
                        surface.draw_image(image, size);
                        surface.pop();
                        surface.pop();
                    }
                }
            }
        }
    }
}

fn font(font: &text::Font) -> Option<Font> {
    let axes: Vec<_> = font.axes.iter().map(|(tag, value)| (Tag::new(tag), *value)).collect();
    Font::new_variable(font.data.data.clone().into_raw_parts().0.into(), font.data.index, &axes)
}

fn image(art: &Art, side: u32) -> Option<(Image, bool)> {
    // A photograph goes in as it is kept, which is a tenth of the size of its pixels.
    if let (Art::Own(picture), true) = (art, art.is_whole_photograph()) {
        let bytes: Arc<dyn AsRef<[u8]> + Send + Sync> = Arc::new(picture.shared_bytes());
        return Image::from_jpeg(bytes.into(), true).ok().map(|image| (image, true));
    }
    let pixels = art.shown(side)?;
    let (is_opaque, [width, height]) = (pixels.is_opaque(), pixels.size);
    Some((Image::from_rgba8(pixels.rgba, width, height), is_opaque))
}

fn set_ink(surface: &mut Surface, fill: Option<Colour>, stroke: Option<(f32, Colour)>) {
    let paint = |Colour([red, green, blue])| rgb::Color::new(red, green, blue).into();
    surface.set_fill(fill.map(|colour| Fill { paint: paint(colour), ..Fill::default() }));
    surface.set_stroke(stroke.map(|(width, colour)| Stroke {
        paint: paint(colour),
        width,
        ..Stroke::default()
    }));
}

fn path(points: &[Point]) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for (index, &[x, y]) in points.iter().enumerate() {
        if index == 0 { builder.move_to(x, y) } else { builder.line_to(x, y) }
    }
    builder.close();
    builder.finish()
}

fn shape(surface: &mut Surface, points: &[Point], fill: Option<Colour>, stroke: Option<(f32, Colour)>) {
    set_ink(surface, fill, stroke);
    if let Some(path) = path(points) {
        surface.draw_path(&path);
    }
}
