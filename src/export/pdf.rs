//! Pages as a PDF.

use std::collections::HashMap;

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Size, Transform};
use krilla::image::Image;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, Tag};
use parley::Run;

use super::error::PrintError;
use super::page::Page;
use super::text::{Typesetter, glyphs};
use crate::face::picture::Art;
use crate::face::picture::import::KEPT_SIDE;
use crate::face::picture::library::Drawing;
use crate::face::{Colour, Face, Mark, Point, Weight, placed, rounded};
use crate::messages::excerpt;
use crate::support::parallel::Progress;

/// About 400 dots an inch in a card's window.
const DRAWING_SIDE: u32 = 560;
/// The same for one that covers a card, as a back does.
const TALL_DRAWING_SIDE: u32 = 1_400;

pub fn document(
    pages: impl ExactSizeIterator<Item = Page>,
    progress: &Progress,
) -> Result<Vec<u8>, PrintError> {
    let (mut document, mut painter) = (Document::new(), PdfPainter::new());
    progress.begin(pages.len() as u64);
    for Page { size: [width, height], faces } in pages {
        if progress.is_cancelled() {
            return Err(PrintError::Cancelled);
        }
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
struct PdfPainter {
    typesetter: Typesetter,
    /// By the font's data, its place in that, and the weight.
    fonts: HashMap<(u64, u32, Weight), Option<Font>>,
    /// With whether each is opaque.
    images: HashMap<Art, Option<(Image, bool)>>,
}

impl PdfPainter {
    fn new() -> Self {
        Self { typesetter: Typesetter::new(), fonts: HashMap::new(), images: HashMap::new() }
    }

    fn draw(&mut self, surface: &mut Surface, face: &Face) {
        for mark in &face.marks {
            match mark {
                Mark::Polygon { points, fill } => shape(surface, points, Some(*fill), None),
                Mark::Outline { points, width, colour } => {
                    shape(surface, points, None, Some((*width, *colour)))
                }
                Mark::Text { text, at, align, style, .. } => {
                    set_ink(surface, Some(style.colour), None);
                    self.typesetter.set(text, *at, *align, *style, |run, [x, y]| {
                        let key = (run.font().data.id(), run.font().index, style.weight);
                        if let Some(font) = self.fonts.entry(key).or_insert_with(|| font(run)).clone() {
                            let start = krilla::geom::Point::from_xy(x, y);
                            surface.draw_glyphs(start, &glyphs(run), font, text, style.size, false);
                        }
                    });
                }
                Mark::Picture { art, window, radii } => {
                    let is_tall = window[1][1] - window[0][1] > face.size[0];
                    let side = if is_tall { TALL_DRAWING_SIDE } else { DRAWING_SIDE };
                    let embedded = self.images.entry(art.clone()).or_insert_with(|| embed(art, side));
                    let Some((image, is_opaque)) = embedded.clone() else { continue };
                    let [from, to] = placed(*window, image.size().into(), is_opaque);
                    let size = Size::from_wh(to[0] - from[0], to[1] - from[1]);
                    if let Some((size, outline)) = size.zip(path(&rounded(window[0], window[1], *radii))) {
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

fn font(run: &Run<()>) -> Option<Font> {
    let (data, synthesis) = (run.font(), run.synthesis());
    let axes =
        synthesis.variation_settings().iter().map(|(tag, value)| (Tag::new(&tag.to_be_bytes()), *value));
    Font::new_variable(data.data.clone().into_raw_parts().0.into(), data.index, &axes.collect::<Vec<_>>())
}

fn embed(art: &Art, drawing_side: u32) -> Option<(Image, bool)> {
    let pixels = art.pixels(if matches!(art, Art::Own(_)) { KEPT_SIDE } else { drawing_side });
    // A photograph goes in as it is kept, which is a tenth of the size of its pixels.
    if let (Art::Own(picture), Ok(_)) = (art, &pixels)
        && let Ok(image) = Image::from_jpeg(picture.bytes().to_vec().into(), true)
    {
        return Some((image, true));
    }
    let pixels = pixels.or_else(|_| Art::Drawing(Drawing::missing()).pixels(DRAWING_SIDE)).ok()?;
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
