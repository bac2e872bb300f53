//! Cards spread out where the middle is: discards, a stack, a hand, or a draw pile that is being looked into.

use egui::{Align, Key, Label, Layout, Rect, ScrollArea, Ui, vec2};

use super::felt::Felt;
use crate::messages::tr;
use crate::open_table::{Cards, Move, Place, Seen};
use crate::ui::cards::felt::TRAY_RADIUS;
use crate::ui::kit::theme::{BODY, BUBBLE, CONTROL_HEIGHT, GAP, WIDE_GAP};
use crate::ui::kit::{focus, widgets};

const SCROLL_BAR: f32 = 12.0;

impl Felt<'_> {
    pub fn spread(&self) -> Option<Cards> {
        let looked_at = self.view.looked_at().map(|pile| Cards::All(Place::Draw(pile)));
        looked_at.or(self.gestures.spread.filter(|&cards| !self.view.chosen(cards).is_empty()))
    }

    pub fn show_spread(&mut self, ui: &mut Ui, band: Rect, cards: Cards) {
        ui.painter().rect_filled(band, TRAY_RADIUS, BUBBLE);
        let mut seen = self.view.chosen(cards);
        let Some(place) = seen.first().map(|seen| seen.place) else { return };
        seen.retain(|seen| seen.face.is_some() || !matches!(place, Place::Draw(_)));
        // From the top down.
        seen.reverse();
        let inside = band.shrink2(vec2(WIDE_GAP, GAP / 2.0));
        let (header, area) = inside.split_top_bottom_at_y(inside.top() + CONTROL_HEIGHT + GAP);
        self.show_spread_header(ui, header, place);
        let side = (area.height() - SCROLL_BAR - GAP).floor().max(1.0);
        let step = seen.iter().map(|seen| self.scene.size(seen.deck, side).x).fold(1.0, f32::max) + GAP;
        let show = |ui: &mut Ui, view: Rect| {
            let (_, strip) = ui.allocate_space(vec2(step * seen.len() as f32, side + GAP));
            // One more on each side than are in view, so that Tab can reach them.
            let first = ((view.left() / step) as usize).saturating_sub(1);
            focus::following(ui, 0.0, |ui| {
                for (number, seen) in
                    seen.iter().enumerate().skip(first).take((view.width() / step) as usize + 4)
                {
                    let berth = Rect::from_min_size(
                        strip.min + vec2(step * number as f32, 0.0),
                        vec2(step - GAP, side),
                    );
                    self.show_card(ui, &Seen { is_sideways: false, ..*seen }, (berth, berth), side, false);
                }
            });
        };
        widgets::within(ui, area, widgets::column(), |ui| {
            ScrollArea::horizontal().id_salt(cards).auto_shrink(false).show_viewport(ui, show)
        });
    }

    fn show_spread_header(&mut self, ui: &mut Ui, header: Rect, place: Place) {
        let lang = self.lang;
        let end = widgets::within(ui, header, Layout::right_to_left(Align::Center), |ui| {
            let is_escaped =
                self.in_front && !egui::Popup::is_any_open(ui.ctx()) && widgets::stray_key(ui, Key::Escape);
            if ui.button(tr!(lang, "close")).clicked() || is_escaped {
                self.gestures.spread = None;
                if matches!(place, Place::Draw(_)) {
                    self.wish(Move::StopLooking);
                }
            }
            if let Place::Draw(pile) = place
                && ui.button(tr!(lang, "open-shuffle-close")).clicked()
            {
                self.wish(Move::Shuffle(pile));
            }
            ui.cursor().right()
        });
        let title = Label::new(widgets::strong(self.name_of(place), BODY)).truncate();
        widgets::within(ui, header.with_max_x(end), widgets::line(), |ui| ui.add(title));
    }
}
