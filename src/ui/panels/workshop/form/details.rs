//! What a card carries that is no rule, such as rarity and cost. A tick prints a detail on every card that has it.

use std::sync::Arc;

use egui::Ui;

use super::rows;
use crate::abilities::{Detail, NAME_LENGTH, TEXT_LENGTH};
use crate::messages::{Language, tr};
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::theme::CONTROL_HEIGHT;
use crate::ui::kit::widgets;
use crate::ui::panels::workshop::import::print_tick;

const HEADING_SHARE: f32 = 0.34;

/// `place` is the card's, so that each card's fields keep their own cursors.
pub fn show(
    ui: &mut Ui,
    shared: &mut Arc<Vec<Detail>>,
    printed: &mut Vec<String>,
    place: usize,
    lang: Language,
) {
    widgets::heading(ui, tr!(lang, "form-details"));
    let mut details = Vec::clone(shared);
    rows::each(ui, &mut details, |ui, number, (heading, text)| {
        rows::line(ui, lang, |ui| {
            let sizes = [Size::exact(CONTROL_HEIGHT), Size::relative(HEADING_SHARE), Size::remainder()];
            let [mut tick, first, second] = layout::line_cells(ui, sizes);
            print_tick(&mut tick, heading, printed, lang);
            let was_printed = printed.contains(heading);
            for (mut cell, label, words, length) in [
                (first, tr!(lang, "form-detail-heading", number = number), &mut *heading, NAME_LENGTH),
                (second, tr!(lang, "form-detail-text", number = number), text, TEXT_LENGTH),
            ] {
                let field =
                    widgets::text_field(words, f32::INFINITY).id_salt((&label, place)).char_limit(length);
                cell.add(field).accessible_name(label);
            }
            printed.extend((was_printed && !printed.contains(heading)).then(|| heading.clone()));
            heading.clone()
        })
    });
    if details != **shared {
        *shared = Arc::new(details);
    }
}
