//! What the choices come to: the cards, and the notes and faults.

use egui::{Rect, ScrollArea, Ui, vec2};

use super::preview::Preview;
use crate::document::{Choices, Field};
use crate::face::ability::{Artist, Medium};
use crate::formats::error::sheet::FAULTS_LISTED;
use crate::formats::sheet::{Import, Remedy, SheetNote};
use crate::messages::card::card_rules;
use crate::messages::{Language, Say, tr};
use crate::ui::cards::paint;
use crate::ui::kit::theme::GAP;
use crate::ui::kit::widgets;

const CARD_HEIGHT: f32 = 200.0;
const CARD_GAP: f32 = 10.0;
/// Room for the shadow of the first card.
const CARD_INDENT: f32 = 2.0;

pub fn cards(ui: &mut Ui, preview: &Preview, lang: Language) {
    let (Preview { set, looks, .. }, size) = (preview, paint::card_size(CARD_HEIGHT));
    widgets::heading(ui, tr!(lang, "set-size", cards = set.ids().len(), copies = set.copy_count()));
    ScrollArea::horizontal().show_viewport(ui, |ui, view| {
        let step = size.x + CARD_GAP;
        let (_, strip) = ui.allocate_space(vec2(step * set.ids().len() as f32, size.y + GAP));
        for card in set.ids().skip((view.left() / step) as usize).take((view.width() / step) as usize + 2) {
            let rect =
                Rect::from_min_size(strip.min + vec2(step * card.index() as f32 + CARD_INDENT, 0.0), size);
            paint::card(
                ui.painter(),
                &Artist { set, looks, lang }.face(card, size.into(), Medium::Screen).0,
                rect.center(),
            );
            let words =
                format!("{} × {}: {}", set.card(card).count, set.name(card), card_rules(lang, set, card));
            widgets::describe(ui, rect, ui.make_persistent_id(("imported", card)), || words.clone())
                .on_hover_text(&words);
        }
    });
}

/// Each is offered while a note calls for it, or it is ticked.
pub fn offers(ui: &mut Ui, import: &Import, choices: &mut Choices, lang: Language) {
    for (remedy, is_ticked, words) in [
        (Remedy::Hands, &mut choices.hands_as_places, tr!(lang, "import-hands")),
        (Remedy::CountOnce, &mut choices.count_once, tr!(lang, "count-once")),
        (Remedy::BareRows, &mut choices.keeps_bare_rows, tr!(lang, "import-bare-rows")),
    ] {
        let note = import.notes.iter().find(|note| note.remedy() == Some(remedy));
        // Once offered it stays, or it would vanish under the pointer while the preview catches up.
        let id = ui.make_persistent_id(&words);
        let frame = ui.ctx().cumulative_frame_nr();
        if note.is_some()
            || *is_ticked
            || ui.data(|data| data.get_temp::<u64>(id)).is_some_and(|seen| seen + 1 >= frame)
        {
            ui.data_mut(|data| data.insert_temp(id, frame));
            ui.checkbox(is_ticked, words);
        }
        if let Some(note) = note {
            widgets::note(ui, note.say(lang));
        }
    }
}

pub fn faults_and_notes(ui: &mut Ui, import: &Import, lang: Language) {
    let Import { faults, notes, spec, .. } = import;
    if !faults.is_empty() && !spec.cards.is_empty() {
        ui.add(egui::Label::new(tr!(lang, "import-to-mend", count = faults.len())).wrap());
    }
    for fault in faults.iter().take(FAULTS_LISTED) {
        widgets::fault(ui, &fault.say(lang));
    }
    if faults.len() > FAULTS_LISTED {
        ui.weak(tr!(lang, "and-more", count = faults.len() - FAULTS_LISTED));
    }
    for note in notes.iter().take(FAULTS_LISTED) {
        let advice = match note.remedy() {
            // The controls beside it say as much.
            _ if matches!(note, SheetNote::Details(_) | SheetNote::Sheets(_)) => continue,
            Some(Remedy::Hands | Remedy::CountOnce | Remedy::BareRows) => continue,
            Some(Remedy::Encoding) => tr!(lang, "remedy-encoding"),
            Some(Remedy::Sheets) => tr!(lang, "remedy-sheets"),
            Some(Remedy::HeaderRow) => tr!(lang, "remedy-header-row"),
            Some(Remedy::Column(Field::Value)) => tr!(lang, "remedy-value"),
            Some(Remedy::Column(_)) => tr!(lang, "remedy-column"),
            None => String::new(),
        };
        widgets::note(ui, format!("{} {advice}", note.say(lang)).trim_end());
    }
}
