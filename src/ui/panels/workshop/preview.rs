//! The selected card as it will look, on a piece of felt.

use egui::{Id, Ui};

use super::draft::Draft;
use super::faces::KeptFace;
use crate::face::ASPECT;
use crate::ui::cards::paint;
use crate::ui::kit::theme::{BOX_RADIUS, FELT, WIDE_GAP};
use crate::ui::kit::widgets;

pub fn show(ui: &Ui, draft: &Draft, face: &mut KeptFace) {
    let felt = ui.max_rect();
    ui.painter().rect_filled(felt, BOX_RADIUS, FELT);
    let Some(card) = draft.selected_card() else { return };
    let room = felt.shrink(WIDE_GAP);
    let size = paint::card_size(room.height().min(room.width() / ASPECT));
    paint::card(ui.painter(), face.get(draft.checked(), card, size), felt.center().round());
    widgets::describe(ui, felt, Id::unique("workshop card"), || draft.checked().in_words(card));
}
