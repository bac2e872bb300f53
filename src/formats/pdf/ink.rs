//! A face's marks on a page.

use std::collections::HashMap;

use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Size, Transform};
use krilla::image::Image;
use krilla::paint::{Fill, FillRule, Stroke};
use krilla::surface::Surface;

use super::text::Typesetter;
use crate::face::picture::Art;
use crate::face::picture::library::Drawing;
use crate::face::picture::own::KEPT_SIDE;
use crate::face::{Colour, Face, Mark, Point, placed, rounded};

/// About 400 dots an inch in a card's window.
const DRAWING_SIDE: u32 = 560;

/// Draws faces, and embeds each font and picture once.
pub struct Press {
    typesetter: Typesetter,
    /// With whether each is opaque.
    images: HashMap<Art, Option<(Image, bool)>>,
}

impl Press {
    pub fn new() -> Self {
        Self { typesetter: Typesetter::new(), images: HashMap::new() }
    }

    pub fn draw(&mut self, surface: &mut Surface, face: &Face) {
        for mark in &face.marks {
            match mark {
                Mark::Polygon { points, fill } => shape(surface, points, Some(*fill), None),
                Mark::Outline { points, width, colour } => {
                    shape(surface, points, None, Some((*width, *colour)))
                }
                Mark::Text { text, at, align, style, .. } => {
                    set_ink(surface, Some(style.colour), None);
                    self.typesetter.write(surface, text, *at, *align, *style);
                }
                Mark::Picture { art, window, radii } => {
                    let embedded = self.images.entry(art.clone()).or_insert_with(|| embed(art));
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

fn embed(art: &Art) -> Option<(Image, bool)> {
    let pixels = art.pixels(if matches!(art, Art::Own(_)) { KEPT_SIDE } else { DRAWING_SIDE });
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

pub fn shape(surface: &mut Surface, points: &[Point], fill: Option<Colour>, stroke: Option<(f32, Colour)>) {
    set_ink(surface, fill, stroke);
    if let Some(path) = path(points) {
        surface.draw_path(&path);
    }
}
