//! Text that is painted in place, on the felt and in charts.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Vec2, vec2};

use super::theme::{self, BODY, BUBBLE, LINE_GAP, SMALL, bold, regular};

const PILL_PADDING: Vec2 = vec2(8.0, 3.0);
const BUBBLE_PADDING: Vec2 = vec2(14.0, 9.0);
const WIDEST_BUBBLE: f32 = 560.0;

/// One line of text, cut with an ellipsis at `width`. Returns where it is.
pub fn label(
    painter: &Painter,
    at: Pos2,
    anchor: Align2,
    text: &str,
    (font, colour): (FontId, Color32),
    width: f32,
) -> Rect {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
    let galley = painter.layout_job(job);
    let rect = anchor.anchor_size(at, galley.size());
    painter.galley(rect.min, galley, colour);
    rect
}

/// Texts one under another in the middle of `area`. They share its lines, and each is cut where its own end.
pub fn centred(painter: &Painter, area: Rect, texts: &[(&str, FontId)], colour: Color32) {
    let lay_out = |(text, font): &(&str, FontId)| {
        let lines = area.height() / painter.fonts_mut(|fonts| fonts.row_height(font));
        let mut job = LayoutJob::simple((*text).to_owned(), font.clone(), colour, area.width());
        job.halign = egui::Align::Center;
        // Cutting a word short reads better than breaking it in two.
        let fits = |word: &str| {
            painter.layout_no_wrap(word.to_owned(), font.clone(), colour).size().x <= area.width()
        };
        job.wrap.max_rows = if text.split(' ').all(fits) { (lines as usize / texts.len()).max(1) } else { 1 };
        job.wrap.break_anywhere = job.wrap.max_rows == 1;
        painter.layout_job(job)
    };
    let galleys: Vec<_> = texts.iter().map(lay_out).collect();
    let mut at = area.center() - vec2(0.0, galleys.iter().map(|galley| galley.size().y).sum::<f32>() / 2.0);
    for galley in galleys {
        let height = galley.size().y;
        painter.galley(at, galley, colour);
        at.y += height;
    }
}

/// A word on a rounded ground, as a card's tag.
pub fn pill(painter: &Painter, centre: Pos2, text: &str, ink: Color32, ground: Color32) {
    let galley = painter.layout_no_wrap(text.to_owned(), bold(SMALL), ink);
    let rect = Rect::from_center_size(centre, galley.size() + 2.0 * PILL_PADDING);
    painter.rect_filled(rect, rect.height() / 2.0, ground);
    painter.galley(rect.center() - galley.size() / 2.0, galley, ink);
}

pub fn pill_width(painter: &Painter, text: &str) -> f32 {
    painter.layout_no_wrap(text.to_owned(), bold(SMALL), Color32::PLACEHOLDER).size().x + 2.0 * PILL_PADDING.x
}

/// Lines of text in a dark box, kept within `bounds`. Returns where it is.
pub fn bubble(
    painter: &Painter,
    at: Pos2,
    anchor: Align2,
    lines: &[(String, Color32)],
    bounds: Rect,
) -> Rect {
    let width = (bounds.width() - 2.0 * BUBBLE_PADDING.x).min(WIDEST_BUBBLE);
    let galleys: Vec<_> =
        lines.iter().map(|(text, ink)| painter.layout(text.clone(), regular(BODY), *ink, width)).collect();
    let size = galleys
        .iter()
        .fold(Vec2::ZERO, |size, line| vec2(size.x.max(line.size().x), size.y + line.size().y + LINE_GAP));
    let wanted = anchor.anchor_size(at, size + 2.0 * BUBBLE_PADDING - vec2(0.0, LINE_GAP));
    let rect = Rect::from_min_size(wanted.min.min(bounds.max - wanted.size()).max(bounds.min), wanted.size());
    painter.rect_filled(rect, theme::BOX_RADIUS, BUBBLE);
    let mut at = rect.min + BUBBLE_PADDING;
    for line in galleys {
        let height = line.size().y;
        painter.galley(at, line, theme::ON_FELT);
        at.y += height + LINE_GAP;
    }
    rect
}
