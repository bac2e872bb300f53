//! Painting cards.

use egui::emath::GuiRounding;
use egui::epaint::{Mesh, RectShape, Vertex};
use egui::{
    Color32, Id, LayerId, Order, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};

use super::glyphs::Glyphs;
use super::textures::texture;
use crate::face::picture::Art;
use crate::face::{ASPECT, Colour, Face, Mark, Point, corner_radius, placed};
use crate::ui::kit::theme;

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
    scaled(painter, face, centre, 1.0, false);
}

/// A card as large as fits in `room`, in its middle. Returns where it is.
pub fn fitted(painter: &Painter, face: &Face, room: Rect) -> Rect {
    scaled(painter, face, room.center(), (room.size() / Vec2::from(face.size)).min_elem().max(0.01), false)
}

pub fn scaled(painter: &Painter, face: &Face, centre: Pos2, scale: f32, is_sideways: bool) -> Rect {
    let size = Vec2::from(face.size) * scale;
    let rect = Rect::from_center_size(centre, if is_sideways { size.yx() } else { size });
    let shadow =
        RectShape::filled(rect.translate(SHADOW_OFFSET), corner_radius(size.into()), theme::CARD_SHADOW);
    painter.add(shadow.with_blur_width(SHADOW_BLUR));
    draw(painter, face, rect, scale, is_sideways);
    rect
}

pub fn marks(painter: &Painter, face: &Face, centre: Pos2) {
    draw(painter, face, Rect::from_center_size(centre, face.size.into()), 1.0, false);
}

/// On whole pixels, so that a card stays sharp while it moves.
fn draw(painter: &Painter, face: &Face, rect: Rect, scale: f32, is_sideways: bool) {
    let corner =
        if is_sideways { rect.right_top() } else { rect.min }.round_to_pixels(painter.pixels_per_point());
    let place = |&[x, y]: &Point| corner + scale * if is_sideways { vec2(-y, x) } else { vec2(x, y) };
    let glyphs = Glyphs::of(painter.ctx());
    let shape = |mark: &Mark| match mark {
        Mark::Polygon { points, fill } => {
            Some(Shape::convex_polygon(points.iter().map(place).collect(), colour(*fill), Stroke::NONE))
        }
        Mark::Outline { points, width, colour: ink } => Some(Shape::closed_line(
            points.iter().map(place).collect(),
            Stroke::new(width * scale, colour(*ink)),
        )),
        Mark::Text { line, origin, size, colour: ink, upside_down } => {
            let quarters = u8::from(is_sideways) + 2 * u8::from(*upside_down);
            Some(glyphs.mesh(line, place(origin), size * scale, colour(*ink), quarters).into())
        }
        Mark::Picture { art, window, radii, fit } => {
            let room = (Vec2::from(window[1]) - Vec2::from(window[0])) * scale;
            // A drawing for a window is square, and any other picture may have to fill it.
            let side =
                if matches!(art, Art::Drawing(_)) && room.x > room.y { room.y } else { room.max_elem() };
            let texture = texture(painter.ctx(), art, side)?;
            let pixels = texture.handle.resolution().map(|side| side as u32);
            let ([from, to], outline) = placed(*window, *radii, *fit, pixels, texture.is_opaque);
            let mut mesh = Mesh::with_texture(texture.handle.id());
            for point in &outline {
                let uv = [0, 1].map(|axis| (point[axis] - from[axis]) / (to[axis] - from[axis]));
                mesh.vertices.push(Vertex { pos: place(point), uv: uv.into(), color: Color32::WHITE });
            }
            (2..outline.len() as u32).for_each(|corner| mesh.add_triangle(0, corner - 1, corner));
            Some(mesh.into())
        }
    };
    let shapes: Vec<Shape> = face.marks.iter().filter_map(shape).collect();
    painter.extend(shapes);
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
    let outline = Face::empty(size_of(rect)).inset(0.5);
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
