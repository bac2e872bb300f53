//! The logo, and a tab for each panel.

use egui::epaint::RectShape;
use egui::{Align2, Id, Rangef, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::document::Kind;
use crate::face::PAPER;
use crate::messages::{Language, Say, tr};
use crate::ui::cards::paint;
use crate::ui::context::Command;
use crate::ui::kit::theme::{ACCENT, FELT, RADIUS, bold, palette, regular};
use crate::ui::kit::widgets::{clicked, hotspot};

pub const GAP: f32 = 2.0;
const HEIGHT: f32 = 32.0;
const PADDING: f32 = 13.0;
const TEXT_SIZE: f32 = 14.0;
const UNDERLINE_INSET: f32 = 12.0;
/// How far below the tab the underline begins and ends.
const UNDERLINE_DEPTH: Rangef = Rangef { min: 5.0, max: 8.0 };
const UNDERLINE_RADIUS: u8 = 2;

const LOGO_SIZE: Vec2 = vec2(92.0, 28.0);
const LOGO_CARD_SIZE: Vec2 = vec2(16.0, 23.0);
const LOGO_CARD_RADIUS: u8 = 3;
/// Each card's distance from the logo's left edge, and its tilt.
const LOGO_CARDS: [(f32, f32); 2] = [(10.0, -0.25), (17.0, 0.17)];
const LOGO_TEXT_INDENT: f32 = 36.0;
const LOGO_TEXT_SIZE: f32 = 17.0;

/// Returns whether it was clicked.
pub fn logo(ui: &mut Ui, lang: Language) -> bool {
    let (_, rect) = ui.allocate_space(LOGO_SIZE);
    let at = |indent| rect.left_center() + vec2(indent, 0.0);
    let under = if ui.visuals().dark_mode { paint::colour(PAPER) } else { FELT };
    for ((indent, tilt), colour) in LOGO_CARDS.into_iter().zip([under, ACCENT]) {
        let card = Rect::from_center_size(at(indent), LOGO_CARD_SIZE);
        ui.painter().add(RectShape::filled(card, LOGO_CARD_RADIUS, colour).with_angle(tilt));
    }
    let font = bold(LOGO_TEXT_SIZE);
    ui.painter().text(at(LOGO_TEXT_INDENT), Align2::LEFT_CENTER, "Pakli", font, palette(ui).text);
    let name = Command::StartPage.say(lang);
    hotspot(ui, rect, Id::unique("logo"), Sense::click(), || name.clone()).on_hover_text(&name).clicked()
}

/// Returns the panel whose tab was clicked.
pub fn show(ui: &mut Ui, in_view: Option<Kind>, is_narrow: bool, lang: Language) -> Option<Kind> {
    ui.spacing_mut().item_spacing.x = GAP;
    clicked(Kind::ALL, |kind| tab(ui, kind, Some(kind) == in_view, is_narrow, lang))
}

fn short_name(kind: Kind, lang: Language) -> String {
    match kind {
        Kind::Deck => tr!(lang, "panel-pile-short"),
        Kind::Arena => "21".to_owned(),
        Kind::Table => tr!(lang, "panel-table-short"),
        Kind::Cards => tr!(lang, "panel-workshop-short"),
    }
}

/// Returns whether it was clicked.
fn tab(ui: &mut Ui, kind: Kind, is_chosen: bool, is_narrow: bool, lang: Language) -> bool {
    let (name, colours) = (Command::Show(kind).say(lang), palette(ui));
    let shown = if is_narrow { short_name(kind, lang) } else { name.clone() };
    // Always as wide as its name in bold, so that choosing a tab moves none.
    let text_width = ui.painter().layout_no_wrap(shown.clone(), bold(TEXT_SIZE), colours.text).size().x;
    let (_, rect) = ui.allocate_space(vec2(text_width + 2.0 * PADDING, HEIGHT));
    let response = hotspot(ui, rect, Id::unique(("tab", kind)), Sense::click(), || name.clone());
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_chosen, &name));
    if is_chosen {
        ui.painter().rect_filled(rect, RADIUS, colours.raised);
        let depth = rect.bottom() + UNDERLINE_DEPTH.min..=rect.bottom() + UNDERLINE_DEPTH.max;
        let underline = Rect::from_x_y_ranges(rect.x_range().shrink(UNDERLINE_INSET), depth);
        ui.painter().rect_filled(underline, UNDERLINE_RADIUS, ACCENT);
    } else if response.hovered() {
        ui.painter().rect_filled(rect, RADIUS, colours.panel);
    }
    let (font, ink) =
        if is_chosen { (bold(TEXT_SIZE), colours.text) } else { (regular(TEXT_SIZE), colours.quiet) };
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, shown, font, ink);
    response.clicked()
}
