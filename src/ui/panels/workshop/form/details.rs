//! What is printed at a card's foot and is no rule, such as rarity and cost.

use egui::Ui;

use super::rows;
use crate::abilities::NAME_LENGTH;
use crate::messages::{Language, tr};
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::widgets;

/// `place` is the card's, so that each card's fields keep their own cursors.
pub fn show(ui: &mut Ui, details: &mut Vec<(String, String)>, place: usize, lang: Language) {
    rows::each(ui, details, |ui, number, (heading, text)| {
        rows::line(ui, lang, |ui| {
            let cells = layout::line_cells(ui, [Size::remainder(), Size::remainder()]);
            let labels = [
                tr!(lang, "form-detail-heading", number = number),
                tr!(lang, "form-detail-text", number = number),
            ];
            for ((mut cell, label), words) in cells.into_iter().zip(labels).zip([&mut *heading, text]) {
                let field = widgets::text_field(words, f32::INFINITY)
                    .id_salt((&label, place))
                    .char_limit(NAME_LENGTH);
                cell.add(field).accessible_name(label);
            }
            heading.clone()
        })
    });
}
