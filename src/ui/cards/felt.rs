//! Words and controls that lie on the green felt.

use egui::{Align2, Id, Margin, Pos2, Rect, Ui, Vec2, vec2};

use super::paint;
use crate::face::picture::{Art, library};
use crate::face::{INK, bare};
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::painted;
use crate::ui::kit::theme::{
    self, BODY, FELT, FELT_DEEP, HEADING, ON_FELT, QUIET_ON_FELT, WIDE_GAP, bold, regular,
};
use crate::ui::kit::widgets::describe;

/// The room that a [`title`] takes above its cards.
pub const TITLE_HEIGHT: f32 = 26.0;
pub const TRAY_RADIUS: u8 = 14;
const LAUREL_HEIGHT: f32 = 48.0;
const LAUREL_TEXT: f32 = 20.0;
const TRAY_PADDING: Vec2 = vec2(18.0, 12.0);
const FIGURE_SIZE: f32 = 52.0;
const HEADLINE_SIZE: f32 = 17.0;
const HEADLINE_GAP: f32 = 3.0;
const STRIP_HEIGHT: f32 = 60.0;
const STRIP_MARGIN: Margin = Margin::symmetric(24, 0);

pub struct Headline {
    /// Large, with the two lines beside it.
    pub figure: String,
    pub first: String,
    /// Quieter, under the first.
    pub second: String,
}

impl Headline {
    pub fn show(&self, ui: &Ui, area: Rect) {
        let (Self { figure, first, second }, painter) = (self, ui.painter());
        let big = painter.text(area.left_center(), Align2::LEFT_CENTER, figure, bold(FIGURE_SIZE), ON_FELT);
        let at = big.right_center() + vec2(WIDE_GAP, 0.0);
        let width = area.right() - at.x;
        painted::label(painter, at, Align2::LEFT_BOTTOM, first, (bold(HEADLINE_SIZE), ON_FELT), width);
        let wrapped = painter.layout(second.clone(), regular(BODY), QUIET_ON_FELT, width);
        painter.galley(at + vec2(0.0, HEADLINE_GAP), wrapped, ON_FELT);
        describe(ui, area, Id::unique("headline"), || format!("{figure} {first}. {second}"));
    }
}

pub fn title(ui: &Ui, at: Pos2, text: &str, width: f32) {
    let rect =
        painted::label(ui.painter(), at, Align2::LEFT_TOP, text, (bold(HEADING), QUIET_ON_FELT), width);
    describe(ui, rect, ui.scope_id().with(("title", at.x as i32, at.y as i32)), || text.to_owned());
}

/// What is left of `zone` for cards.
pub fn under_title(zone: Rect) -> Rect {
    zone.with_min_y(zone.top() + TITLE_HEIGHT)
}

/// A darker ground with a title. Returns the room for its cards.
pub fn tray(ui: &Ui, rect: Rect, name: &str) -> Rect {
    ui.painter().rect_filled(rect, TRAY_RADIUS, FELT_DEEP);
    let inside = rect.shrink2(TRAY_PADDING);
    title(ui, inside.min, name, inside.width());
    under_title(inside)
}

/// Covers `ui` in felt, with a strip of controls along its foot. Returns the felt above the strip,
/// inside `margin`.
pub fn with_controls(ui: &mut Ui, margin: Margin, controls: impl FnOnce(&mut Ui)) -> Ui {
    theme::dress_for_felt(ui);
    let [mut above, mut strip] = layout::rows(ui, 0.0, [Size::remainder(), Size::exact(STRIP_HEIGHT)]);
    let felt = layout::filled(&mut above, FELT, margin);
    layout::filled(&mut strip, FELT_DEEP, STRIP_MARGIN).horizontal_centered(controls);
    felt
}

/// Marks a win: a golden plate with a crown, against the right edge of `area`.
pub fn laurel(ui: &Ui, area: Rect, align: Align2, text: &str) {
    let (painter, ink) = (ui.painter(), paint::colour(INK));
    let lay = |scale: f32| painter.layout_no_wrap(text.to_owned(), bold((LAUREL_TEXT * scale).floor()), ink);
    // Smaller where it would not fit.
    let scale = (area.width() / (lay(1.0).size().x + LAUREL_HEIGHT * 1.5))
        .min(area.height() / LAUREL_HEIGHT)
        .clamp(0.5, 1.0);
    let (words, height) = (lay(scale), LAUREL_HEIGHT * scale);
    let plate = align.align_size_within_rect(egui::vec2(words.size().x + height * 1.5, height), area);
    painter.rect_filled(plate, height / 2.0, theme::ACCENT);
    if let Some(crown) = library::by_id("crown") {
        let centre = plate.left_center() + egui::Vec2::RIGHT * height * 0.65;
        paint::marks(painter, &bare(Art::Drawing(crown.drawing), height * 0.75), centre);
    }
    painter.galley(plate.left_center() + egui::vec2(height * 1.15, -words.size().y / 2.0), words, ink);
    describe(ui, plate, Id::unique(("laurel", text)), || text.to_owned());
}
