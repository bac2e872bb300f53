//! The selected card as it will look, on a piece of felt.

use egui::{Id, Ui};

use super::draft::Draft;
use crate::ui::cards::paint;
use crate::ui::kit::theme::{BOX_RADIUS, FELT, WIDE_GAP};
use crate::ui::kit::widgets;

pub fn show(ui: &Ui, draft: &Draft) {
    let felt = ui.max_rect();
    ui.painter().rect_filled(felt, BOX_RADIUS, FELT);
    let Some(card) = draft.selected_card() else { return };
    paint::fitted(ui.painter(), &draft.checked().artist().printed(card), felt.shrink(WIDE_GAP));
    widgets::describe(ui, felt, Id::unique("workshop card"), || draft.checked().in_words(card));
}
