//! What an open table has found out about a card: the note that was jotted on it, and how much it was used.

use egui::{Id, TextEdit, Ui};

use crate::abilities::TEXT_LENGTH;
use crate::messages::{Language, tr};
use crate::open_table::Tally;
use crate::ui::kit::theme::GAP;
use crate::ui::kit::widgets;

/// Returns the note, if it was edited.
pub fn show(ui: &mut Ui, note: Option<&String>, tally: Option<&Tally>, lang: Language) -> Option<String> {
    let (id, mut text) = (Id::unique("play note"), note.cloned().unwrap_or_default());
    if note.is_none() && tally.is_none() && !ui.memory(|memory| memory.has_focus(id)) {
        return None;
    }
    let label = widgets::heading(ui, tr!(lang, "form-play-note"));
    let field =
        TextEdit::multiline(&mut text).id(id).margin(GAP).desired_width(f32::INFINITY).desired_rows(1);
    let is_edited = ui.add(field.char_limit(TEXT_LENGTH)).labelled_by(label.id).changed();
    if let Some(&Tally { drawn, played }) = tally {
        widgets::note(ui, tr!(lang, "form-tally", drawn = drawn, played = played));
    }
    is_edited.then_some(text)
}
