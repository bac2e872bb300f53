//! What the choices come to: the cards, and the notes and faults.

use egui::{Id, Rect, ScrollArea, Ui, Vec2, vec2};

use super::preview::Preview;
use crate::abilities::deck::FaceKind;
use crate::document::{Choices, Field};
use crate::face::ASPECT;
use crate::face::card::Artist;
use crate::formats::error::sheet::FAULTS_LISTED;
use crate::formats::sheet::{Import, Remedy, SheetNote};
use crate::messages::{Language, Say, tr};
use crate::ui::cards::{enlarged, paint};
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{self, BOX_RADIUS, FELT, GAP, WIDE_GAP};
use crate::ui::kit::{layout, widgets};

/// Cards are about this wide, so that their print can be read.
const COLUMN_WIDTH: f32 = 200.0;

/// Fills `ui`.
pub fn cards(ui: &mut Ui, Preview { set, looks, .. }: &Preview, lang: Language) {
    let ui =
        &mut layout::framed(ui, egui::Frame::new().fill(FELT).corner_radius(BOX_RADIUS).inner_margin(GAP));
    theme::dress_for_felt(ui);
    ui.spacing_mut().item_spacing = Vec2::ZERO;
    let (artist, room) = (Artist { set, looks, lang }, ui.available_width() - WIDE_GAP);
    let columns = (room / COLUMN_WIDTH).round().max(1.0) as usize;
    let cell = vec2(1.0, 1.0 / ASPECT) * (room / columns as f32).floor();
    let rows = set.ids().len().div_ceil(columns);
    ScrollArea::vertical().id_salt("imported").auto_shrink(false).rows(ui, cell.y, rows, |ui, row| {
        let (_, line) = ui.allocate_space(vec2(room, cell.y));
        for (card, column) in set.ids().skip(row * columns).take(columns).zip(0_u16..) {
            let place = Rect::from_min_size(line.min + vec2(cell.x * f32::from(column), 0.0), cell);
            let rect = paint::fitted(ui.painter(), &artist.printed(card), place.shrink(GAP * 0.75));
            let words = || format!("{} × {}", set.card(card).count, artist.in_words(card));
            widgets::describe(ui, rect, Id::unique(("imported", card)), words)
                .on_hover_ui(|ui| enlarged::show(ui, artist, card));
        }
        false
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
    let has_rules = spec.decks.iter().any(|deck| deck.kind != FaceKind::Columns);
    for note in notes.iter().filter(|note| has_rules || !note.is_about_play()).take(FAULTS_LISTED) {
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
