//! Under the rows: the hand of whoever sits at the screen, or its cover, and the turn.

use egui::{Align, Align2, Key, Label, Layout, Rect, Ui, vec2};

use super::felt::{Felt, Wish};
use crate::messages::tr;
use crate::open_table::{Move, Place, Spot, Subject};
use crate::ui::kit::theme::{self, BODY, CONTROL_HEIGHT, GAP, MARGIN, ON_FELT, QUIET_ON_FELT, REFUSED};
use crate::ui::kit::{focus, painted, widgets};
use crate::ui::panels::move_log::Logged;

impl Felt<'_> {
    pub fn show_tray(&mut self, ui: &mut Ui, tray: Rect, has_a_hand: bool) {
        ui.painter().rect_filled(tray, 0, theme::FELT_DEEP);
        let (inside, hand) = (tray.shrink2(vec2(MARGIN, 6.0)), Place::Hand(self.acting));
        let (header, area) = inside.split_top_bottom_at_y(inside.top() + CONTROL_HEIGHT);
        let area = area.with_min_y(area.top() + GAP);
        if has_a_hand {
            self.target(tray.shrink(2.0), Spot::End(hand));
        }
        if self.shows_hand {
            self.show_cards(ui, area, hand);
            if self.table().count(hand) == 0 {
                let ink = (theme::regular(BODY), QUIET_ON_FELT);
                painted::label(
                    ui.painter(),
                    area.center(),
                    Align2::CENTER_CENTER,
                    &tr!(self.lang, "open-hand-empty"),
                    ink,
                    area.width(),
                );
            }
        } else if has_a_hand {
            self.show_cover(ui, area);
        }
        let end = widgets::within(ui, header, Layout::right_to_left(Align::Center), |ui| {
            self.show_controls(ui);
            ui.cursor().right()
        });
        let (title, ink) = match &self.gestures.refusal {
            _ if self.scene.is_looking_back() => {
                (tr!(self.lang, "looking-back", moves = self.scene.moves_shown()), ON_FELT)
            }
            Some(refusal) => (refusal.clone(), REFUSED),
            None if self.shows_hand => {
                (tr!(self.lang, "open-hand-title", player = self.words.names.player(self.acting)), ON_FELT)
            }
            None => (
                tr!(self.lang, "did-give-turn", player = self.words.names.player(self.table().turn())),
                ON_FELT,
            ),
        };
        widgets::within(ui, header.with_max_x(end), widgets::line(), |ui| {
            ui.add(Label::new(widgets::strong(title, BODY).color(ink)).truncate())
        });
    }

    fn show_cover(&mut self, ui: &mut Ui, area: Rect) {
        let cards = self.view.cards(Place::Hand(self.acting));
        let back = self.scene.face(
            None,
            cards.first().map_or(0, |seen| seen.deck),
            (area.height() - GAP).floor(),
            self.lang,
        );
        let person = Some((self.acting.index(), self.words.names.player(self.acting)));
        let Some(button) = self.scene.cover.show(ui, area, (&back, cards.len()), person, self.lang) else {
            return;
        };
        if std::mem::take(&mut self.gestures.wants_focus) {
            button.request_focus();
        }
        if button.clicked() {
            self.gestures.wishes.push(Wish::Lift);
            self.gestures.wants_focus = button.has_focus() && !cards.is_empty();
        }
    }

    fn show_controls(&mut self, ui: &mut Ui) {
        let (lang, next) = (self.lang, self.table().next_turn());
        if self.scene.is_looking_back() {
            if widgets::primary(ui, tr!(lang, "back-to-now")).clicked()
                || self.in_front && widgets::stray_key(ui, Key::Escape)
            {
                self.gestures.wishes.push(Wish::BackToNow);
            }
            return;
        }
        if self.table().seats().len() > 1 {
            // A trick's winner leads, so whoever sits at the screen can take the turn as well as pass it.
            let to = if self.acting == self.table().turn() || !self.shows_hand { next } else { self.acting };
            let player = crate::messages::excerpt(self.words.names.player(to));
            let words = if to == next {
                tr!(lang, "open-pass", player = player)
            } else {
                tr!(lang, "offer-give-turn", player = player)
            };
            if widgets::primary(ui, words).clicked() {
                self.wish(Move::GiveTurn(to));
                self.gestures.wants_focus = focus::is_in_use(ui.ctx());
                self.gestures.spread = None;
            }
        }
        if self.shows_hand {
            let menu = ui.button(tr!(lang, "open-hand-menu") + " ▼");
            self.menu(&menu, Subject::Place(Place::Hand(self.acting)), true);
        }
        if self.shows_hand
            && self.scene.cover.is_lifted()
            && ui.button(tr!(lang, "open-cover-again")).clicked()
        {
            self.gestures.wishes.push(Wish::Cover);
        }
    }
}
