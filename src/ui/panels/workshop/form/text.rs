//! The words that are printed on a card.

use egui::{TextEdit, Ui};

use crate::abilities::{CardSpec, TEXT_LENGTH};
use crate::messages::{Language, tr};
use crate::ui::kit::theme::GAP;
use crate::ui::kit::widgets;

const LINES: usize = 3;

/// `place` is the card's, so that each card's field keeps its own cursor.
pub fn show(ui: &mut Ui, card: &mut CardSpec, place: usize, lang: Language) {
    let label = widgets::heading(ui, tr!(lang, "field-text"));
    let field = TextEdit::multiline(&mut card.text)
        .id_salt(("text", place))
        .margin(GAP)
        .desired_width(f32::INFINITY)
        .desired_rows(LINES)
        .char_limit(TEXT_LENGTH);
    ui.add(field).labelled_by(label.id);
    if !card.has_effect() && !card.text.trim().is_empty() {
        widgets::note(ui, tr!(lang, "form-text-only"));
    }
}
