//! The selected card as it will look, on a piece of felt.

use egui::{Id, Ui};

use super::draft::{Checked, Draft};
use crate::face::ASPECT;
use crate::face::ability::{Artist, Medium};
use crate::messages::Language;
use crate::messages::card::card_rules;
use crate::ui::cards::paint;
use crate::ui::kit::theme::{BOX_RADIUS, FELT, MARGIN};
use crate::ui::kit::widgets;

pub fn show(ui: &Ui, draft: &Draft, lang: Language) {
    let felt = ui.max_rect();
    ui.painter().rect_filled(felt, BOX_RADIUS, FELT);
    let Some(card) = draft.selected_card() else { return };
    let Checked { set, looks, .. } = draft.checked();
    let room = felt.shrink(MARGIN);
    let size = paint::card_size(room.height().min(room.width() / ASPECT));
    let (face, _) = Artist { set, looks, lang }.face(card, size.into(), Medium::Screen);
    paint::card(ui.painter(), &face, felt.center().round());
    widgets::describe(ui, felt, Id::unique("workshop card"), || {
        format!("{}: {}", set.name(card), card_rules(lang, set, card))
    });
}
