//! The buttons along the workshop's foot, which bring cards in and take them elsewhere.

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::{Align, Layout, Response, Ui, ViewportCommand};

use super::checked::Checked;
use super::draft::Draft;
use super::hand_out::{Choices, HandOut};
use crate::abilities::CardSet;
use crate::document::{Pack, SheetSource};
use crate::formats::sheet::Dialect;
use crate::messages::{Say, sentence, tr};
use crate::storage::printed::PrintRecord;
use crate::storage::sheet_export;
use crate::ui::context::{Cx, Export, ExportTarget, Intent, Notice, Request};
use crate::ui::kit::theme::{BAR_MARGIN, palette};
use crate::ui::kit::{layout, widgets};

pub const HEIGHT: f32 = 52.0;

/// `ticked` has the names of the cards to print.
pub fn show(ui: &mut Ui, draft: &Draft, ticked: &BTreeSet<String>, sheet_has_changed: bool, cx: &mut Cx) {
    let mut inside = layout::filled(ui, palette(ui).panel, BAR_MARGIN);
    let edge = ui.visuals().widgets.noninteractive.bg_stroke;
    ui.painter().hline(ui.max_rect().x_range(), ui.max_rect().top(), edge);
    inside.horizontal_centered(|ui| {
        ways_in(ui, draft.work().sheet(), sheet_has_changed, cx);
        ways_out(ui, draft.checked(), draft.work().sheet(), ticked, cx);
    });
}

fn ways_in(ui: &mut Ui, sheet: Option<&SheetSource>, has_changed: bool, cx: &mut Cx) {
    if ui.button(tr!(cx.lang, "import")).clicked() {
        cx.ask(Intent::Import.ask_which());
    }
    if ui.button(tr!(cx.lang, "paste-rows")).clicked() {
        ui.memory_mut(egui::Memory::stop_text_input);
        cx.ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
    }
    let Some(sheet) = sheet else { return };
    let reload = if has_changed {
        widgets::primary(ui, tr!(cx.lang, "reload-changed"))
    } else {
        ui.button(tr!(cx.lang, "reload-sheet"))
    };
    if reload.on_hover_text(&sheet.path).clicked() {
        cx.ask(Request::ReloadSheet);
    }
}

/// A card that needs mending is left out of a print or a game, and keeps the set from being exported.
fn ways_out(
    ui: &mut Ui,
    checked: &Checked,
    sheet: Option<&SheetSource>,
    ticked: &BTreeSet<String>,
    cx: &mut Cx,
) {
    let (lang, set) = (cx.lang, &checked.set);
    let sound = || set.ids().filter(|&card| !checked.needs_mending(card));
    let is_clicked = |ui: &mut Ui, is_possible: bool, button: &dyn Fn(&mut Ui) -> Response| {
        let button = ui.add_enabled_ui(is_possible, button).inner;
        button.on_disabled_hover_text(tr!(lang, "mend-first")).clicked()
    };
    if is_clicked(ui, checked.is_sound, &|ui| ui.button(tr!(lang, "export-csv"))) {
        let (set, name) = (set.clone(), Some((tr!(lang, "file-name-cards"), "csv")));
        let write = move |to: ExportTarget| {
            Ok(sheet_export::write(to.disk, to.path, &set, Dialect::Excel(lang), to.overwrite)?)
        };
        cx.ask(Export::new(name, write).ask_where());
    }
    if is_clicked(ui, sound().next().is_some(), &|ui| ui.button(tr!(lang, "hand-out"))) {
        let ticked = sound().filter(|&card| ticked.contains(set.name(card))).collect();
        let record = PrintRecord::of(cx.saves, sheet.map_or(set.title(), |sheet| &sheet.path).as_ref());
        cx.open(HandOut::new(Choices::new(set.clone(), sound().collect(), ticked, record, lang)));
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if is_clicked(ui, sound().next().is_some(), &|ui| widgets::primary(ui, tr!(lang, "try-at-table"))) {
            match CardSet::of_sound_cards(&checked.spec) {
                Ok(sound) => {
                    let left_out = set.ids().len() - sound.ids().len();
                    cx.outbox.notices.extend(
                        (left_out > 0).then(|| Notice::news(tr!(lang, "left-out-to-mend", count = left_out))),
                    );
                    cx.ask(Request::NewTable(Pack::of(Arc::new(sound)), false));
                }
                Err(error) => cx.outbox.notices.push(Notice::error(sentence(&error.say(lang)))),
            }
        }
    });
}
