//! The words that are printed on a card.

use egui::{TextEdit, Ui};

use crate::abilities::{CardSpec, TEXT_LENGTH};
use crate::messages::{Language, tr};
use crate::ui::kit::theme::GAP;
use crate::ui::kit::widgets;

const LINES: usize = 2;

fn field<'a>(text: &'a mut String, id: (&str, usize), lines: usize) -> TextEdit<'a> {
    TextEdit::multiline(text)
        .id_salt(id)
        .margin(GAP)
        .desired_width(f32::INFINITY)
        .desired_rows(lines)
        .char_limit(TEXT_LENGTH)
}

/// `place` is the card's, so that each card's field keeps its own cursor.
pub fn show(ui: &mut Ui, card: &mut CardSpec, place: usize, lang: Language) {
    let label = widgets::heading(ui, tr!(lang, "field-text"));
    ui.add(field(&mut card.text, ("text", place), LINES)).labelled_by(label.id);
    if !card.has_effect() && (card.by_hand || !card.text.trim().is_empty()) {
        widgets::note(ui, tr!(lang, "form-text-only"));
    }
    let label = widgets::heading(ui, tr!(lang, "field-flavour"));
    ui.add(field(&mut card.flavour, ("flavour", place), 1)).labelled_by(label.id);
}
