//! The cells of a card's row that the import could not read.

use std::sync::Arc;

use egui::Ui;

use crate::abilities::CardSpec;
use crate::messages::{Language, excerpt, tr};
use crate::ui::kit::widgets;

pub fn show(ui: &mut Ui, card: &mut CardSpec, lang: Language) {
    let Some((heading, text)) = card.unread.first() else { return };
    let words = tr!(lang, "form-unread", heading = heading, text = excerpt(text));
    ui.add(egui::Label::new(words).wrap());
    let [mended, kept] = widgets::button_row(
        ui,
        [(tr!(lang, "form-unread-mended"), true), (tr!(lang, "form-unread-keep"), true)],
    );
    if mended.clicked() || kept.clicked() {
        let cell = card.unread.remove(0);
        if kept.clicked() && !card.details.contains(&cell) {
            Arc::make_mut(&mut card.details).push(cell);
        }
    }
}
