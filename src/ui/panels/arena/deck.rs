//! The deck beside a hand, with the number of cards left in it.

use egui::{Align2, Id, Pos2, Rect, Ui, Vec2, vec2};

use crate::face::{ASPECT, Face};
use crate::messages::{Language, tr};
use crate::ui::cards::paint;
use crate::ui::kit::theme::{GAP, HEADING, ON_FELT, regular};
use crate::ui::kit::{painted, widgets};

/// One back is drawn for so many cards, so that the deck is seen to thin.
const CARDS_PER_BACK: usize = 6;
const BACK_OFFSET: Vec2 = vec2(1.5, -1.5);

/// Returns where its cards come from.
pub fn show(ui: &Ui, left: usize, lang: Language) -> Pos2 {
    let (area, painter) = (ui.max_rect(), ui.painter());
    let size = paint::card_size((area.width() - 2.0 * GAP) / ASPECT);
    let place = Rect::from_center_size(area.center().round(), size);
    paint::empty_slot(painter, place.shrink(1.0));
    for depth in 0..left.div_ceil(CARDS_PER_BACK) {
        paint::card(painter, &Face::back(size.into()), place.center() + BACK_OFFSET * depth as f32);
    }
    let (at, words) = (place.center_bottom() + vec2(0.0, GAP), tr!(lang, "hand-deck", count = left));
    let caption =
        painted::label(painter, at, Align2::CENTER_TOP, &words, (regular(HEADING), ON_FELT), area.width());
    widgets::describe(ui, place | caption, Id::unique("hand deck"), || words.clone());
    place.center()
}
