//! Painting cards.

use egui::emath::{GuiRounding, Rot2};
use egui::epaint::{Mesh, RectShape, TextShape, Vertex};
use egui::{
    Color32, Id, LayerId, Order, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};

use super::textures::texture;
use crate::face::picture::Art;
use crate::face::{ASPECT, Bounds, Colour, Face, Mark, Point, Weight, corner_radius, placed, rounded};
use crate::ui::kit::theme::{self, bold, regular};

const SHADOW_OFFSET: Vec2 = vec2(0.0, 2.5);
const SHADOW_BLUR: f32 = 6.0;
const RING_GAP: f32 = 2.0;
const RING_WIDTH: f32 = 2.5;
const DASH: f32 = 5.0;

pub fn colour(Colour([red, green, blue]): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// In whole points, so that a card's text is laid out once and not at every fraction.
pub fn card_size(height: f32) -> Vec2 {
    vec2(height * ASPECT, height).round()
}

pub fn size_of(rect: Rect) -> Point {
    rect.size().round().into()
}

/// Above the panels, for cards in flight and what is said about them.
pub fn overlay(ui: &Ui) -> Painter {
    ui.ctx().layer_painter(LayerId::new(Order::Foreground, Id::unique("cards in flight")))
}

/// A card with its shadow.
pub fn card(painter: &Painter, face: &Face, centre: Pos2) {
    let rect = Rect::from_center_size(centre + SHADOW_OFFSET, face.size.into());
    let shadow = RectShape::filled(rect, corner_radius(face.size), theme::CARD_SHADOW);
    painter.add(shadow.with_blur_width(SHADOW_BLUR));
    marks(painter, face, centre);
}

/// Upright and on whole pixels, so that a card stays sharp while it moves.
pub fn marks(painter: &Painter, face: &Face, centre: Pos2) {
    let corner = (centre - Vec2::from(face.size) / 2.0).round_to_pixels(painter.pixels_per_point());
    let place = |&point: &Point| corner + Vec2::from(point);
    let shape = |mark: &Mark| match mark {
        Mark::Polygon { points, fill } => {
            Shape::convex_polygon(points.iter().map(place).collect(), colour(*fill), Stroke::NONE)
        }
        Mark::Outline { points, width, colour: ink } => {
            Shape::closed_line(points.iter().map(place).collect(), Stroke::new(*width, colour(*ink)))
        }
        Mark::Text { text, at, align, style, upside_down } => {
            // Half points keep the number of font sizes small.
            let size = (style.size * 2.0).floor() / 2.0;
            let font = if style.weight == Weight::Bold { bold(size) } else { regular(size) };
            let galley = painter.layout_no_wrap(text.clone(), font, colour(style.colour));
            let angle = if *upside_down { std::f32::consts::PI } else { 0.0 };
            let corner = place(at) - Rot2::from_angle(angle) * (galley.size() * vec2(align.share(), 0.5));
            TextShape::new(corner, galley, colour(style.colour)).with_angle(angle).into()
        }
        Mark::Picture { art, window, radii } => {
            picture(painter, art, *window, *radii, place).unwrap_or(Shape::Noop)
        }
    };
    let shapes: Vec<Shape> = face.marks.iter().map(shape).collect();
    painter.extend(shapes);
}

/// `place` takes a point of the card to the screen.
fn picture(
    painter: &Painter,
    art: &Art,
    window: Bounds,
    radii: [f32; 2],
    place: impl Fn(&Point) -> Pos2,
) -> Option<Shape> {
    let room = Vec2::from(window[1]) - Vec2::from(window[0]);
    // A drawing for a window is square, and any other picture may have to fill it.
    let side = if matches!(art, Art::Drawing(_)) && room.x > room.y { room.y } else { room.max_elem() };
    let texture = texture(painter.ctx(), art, side)?;
    let [from, to] = placed(window, texture.handle.resolution().map(|side| side as u32), texture.is_opaque);
    let outline = if texture.is_opaque {
        rounded(window[0], window[1], radii)
    } else {
        vec![from, [to[0], from[1]], to, [from[0], to[1]]]
    };
    let mut mesh = Mesh::with_texture(texture.handle.id());
    for point in &outline {
        let uv = [0, 1].map(|axis| (point[axis] - from[axis]) / (to[axis] - from[axis]));
        mesh.vertices.push(Vertex { pos: place(point), uv: uv.into(), color: Color32::WHITE });
    }
    for corner in 2..outline.len() as u32 {
        mesh.add_triangle(0, corner - 1, corner);
    }
    Some(mesh.into())
}

/// Dims a card that cannot be played, or is about to go.
pub fn veil(painter: &Painter, card: Rect) {
    painter.rect_filled(card, corner_radius(size_of(card)), theme::CARD_VEIL);
}

pub fn ring(painter: &Painter, card: Rect, colour: Color32) {
    painter.rect_stroke(
        card.expand(RING_GAP),
        corner_radius(size_of(card)) + RING_GAP,
        Stroke::new(RING_WIDTH, colour),
        StrokeKind::Outside,
    );
}

pub fn empty_slot(painter: &Painter, rect: Rect) {
    let outline = Face { size: size_of(rect), marks: Vec::new() }.inset(0.5);
    let points: Vec<Pos2> =
        outline.iter().chain(outline.first()).map(|&point| rect.min + point.into()).collect();
    painter.extend(Shape::dashed_line(&points, Stroke::new(1.0, theme::FELT_LINE), DASH, DASH));
}

/// Where `count` cards of `size` lie side by side in `area`, overlapping if they must.
pub fn spread(
    area: Rect,
    size: Vec2,
    count: usize,
    align: egui::Align,
) -> impl Iterator<Item = Rect> + use<> {
    let gaps = count.saturating_sub(1) as f32;
    let step = (size.x + theme::WIDE_GAP).min((area.width() - size.x) / gaps.max(1.0));
    let left = area.left() + (area.width() - size.x - step * gaps) * align.to_factor();
    (0..count).map(move |index| {
        Rect::from_min_size(pos2(left + step * index as f32, area.center().y - size.y / 2.0).round(), size)
    })
}
