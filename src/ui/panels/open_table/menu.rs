//! The menu of a card, a place or the dice. The table says what is in it.

use egui::{Button, Popup, Response, ScrollArea, SetOpenCommand, Ui};

use super::felt::{Felt, Wish};
use crate::messages::{Say, tr};
use crate::open_table::{Cards, Group, Move, Place, Subject};
use crate::ui::kit::focus;
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::panels::move_log::Logged;

const ROW_HEIGHT: f32 = 26.0;
const WIDTH: f32 = 280.0;
const TALLEST: f32 = 460.0;

/// Sets the rows close together.
fn rows(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.set_width(WIDTH);
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
    let spacing = ui.spacing_mut();
    (spacing.item_spacing.y, spacing.interact_size.y, spacing.button_padding) =
        (1.0, ROW_HEIGHT, egui::vec2(8.0, 2.0));
    ScrollArea::vertical()
        .max_height(TALLEST)
        .min_scrolled_height(TALLEST)
        .show_following_focus(ui, contents);
}

fn key_of(made: &Move, by: crate::open_table::Seat) -> &'static str {
    use crate::open_table::Spot;
    match *made {
        Move::Turn(_) => "S",
        Move::Flip(_) | Move::PutFaceDown(Cards::One(_), _) => "F",
        Move::Mark(_, change) if change > 0 => "+",
        Move::Mark(..) => "−",
        Move::Put(Cards::One(_), Spot::End(place)) if place == Place::Row(by) => "P",
        Move::Put(Cards::One(_), Spot::Discards) => "Delete",
        _ => "",
    }
}

impl Felt<'_> {
    /// A right click always opens it, and with `on_any_click` so does any other, and Enter.
    pub fn menu(&mut self, response: &Response, subject: Subject, on_any_click: bool) {
        let is_asked = response.secondary_clicked() || on_any_click && response.clicked();
        let is_open = Popup::is_id_open(&response.ctx, Popup::default_response_id(response));
        if self.scene.is_looking_back() || !is_asked && !is_open {
            return;
        }
        let (table, by) = (self.table(), self.acting);
        let offers =
            self.gestures.offers.get((self.scene.revision(), subject), || table.offers(by, subject)).clone();
        if offers.is_empty() && matches!(subject, Subject::Place(_)) {
            return Popup::close_id(&response.ctx, Popup::default_response_id(response));
        }
        let mut popup = Popup::menu(response).open_memory(is_asked.then_some(SetOpenCommand::Bool(!is_open)));
        if let Subject::Card(copy) = subject {
            self.gestures.pointed = self.view.chosen(Cards::One(copy)).pop();
            popup = popup.align(egui::RectAlign::RIGHT_START);
        } else if !focus::is_in_use(&response.ctx) {
            popup = popup.at_pointer_fixed();
        }
        popup.show(|ui| rows(ui, |ui| self.show_offers(ui, response, subject, &offers)));
    }

    fn show_offers(&mut self, ui: &mut Ui, opener: &Response, subject: Subject, offers: &[(Group, Move)]) {
        let mut takes_focus = opener.has_focus() && !ui.is_sizing_pass();
        for group in offers.chunk_by(|one, next| one.0 == next.0) {
            if group[0].0 == Group::Main {
                self.show_group(ui, group, std::mem::take(&mut takes_focus));
            } else {
                ui.menu_button(group[0].0.say(self.lang), |ui| {
                    rows(ui, |ui| self.show_group(ui, group, false))
                });
            }
        }
        let is_spreadable = |place| !matches!(place, Place::Draw(_)) && self.table().count(place) > 0;
        let notable = self.gestures.pointed.filter(|_| self.scene.work().pack.set().is_some());
        match (subject, notable.and_then(|seen| seen.face)) {
            (Subject::Place(place), _) if is_spreadable(place) => {
                let is_clicked = ui.button(tr!(self.lang, "open-spread")).clicked();
                self.gestures.spread = is_clicked.then_some(Cards::All(place)).or(self.gestures.spread);
            }
            (Subject::Card(_), Some(face)) => {
                let is_clicked =
                    ui.add(Button::new(tr!(self.lang, "open-note")).shortcut_text("N")).clicked();
                self.gestures.wishes.extend(is_clicked.then_some(Wish::Note(face)));
            }
            _ => {}
        }
    }

    fn show_group(&mut self, ui: &mut Ui, offers: &[(Group, Move)], mut takes_focus: bool) {
        for (group, made) in offers {
            let key = if *group == Group::Main { key_of(made, self.acting) } else { "" };
            let button = ui
                .add(Button::new(self.words.offer(self.view, self.acting, *group, made)).shortcut_text(key));
            if std::mem::take(&mut takes_focus) {
                button.request_focus();
            }
            if button.clicked() {
                self.wish(made.clone());
                Popup::close_all(ui.ctx());
            }
        }
    }
}
