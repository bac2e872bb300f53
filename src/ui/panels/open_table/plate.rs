//! What stands at the head of a player's row: their name, their hand and their counters.

use egui::{Align2, Id, Rect, Sense, Ui, vec2};

use super::felt::{Felt, Wish};
use crate::messages::tr;
use crate::open_table::{COUNTER_VALUES, Move, Place, Seat, Spot, Subject};
use crate::ui::kit::theme::{ACCENT, BODY, GAP, LARGE, ON_FELT, QUIET_ON_FELT, SMALL, bold, regular};
use crate::ui::kit::{painted, widgets};

const LINE: f32 = 20.0;
const COUNTER_HEIGHT: f32 = 24.0;
const WIDTHS: [f32; 2] = [104.0, 136.0];
/// The most of a band that its plate takes, however many counters there are.
const LARGEST_SHARE: f32 = 0.6;

impl Felt<'_> {
    /// Returns what is left of `room`.
    pub fn show_plate(&mut self, ui: &mut Ui, room: Rect, seat: Seat) -> Rect {
        // Counters that do not fit under the name go on in further columns.
        let step = COUNTER_HEIGHT + 2.0;
        let [under_name, in_a_column] =
            [2.0 * LINE, 0.0].map(|taken| ((room.height() + 4.0 - taken) / step) as usize);
        let further = self.table().counters().len().saturating_sub(under_name).div_ceil(in_a_column.max(1));
        let width = (room.width() / 5.0)
            .clamp(WIDTHS[0], WIDTHS[1])
            .min(room.width() * LARGEST_SHARE / (further + 1) as f32)
            .floor();
        let line = |number: f32| Rect::from_min_size(room.min + vec2(0.0, LINE * number), vec2(width, LINE));
        self.show_name(ui, line(0.0), seat);
        self.show_hand(ui, line(1.0), seat);
        for counter in 0..self.table().counters().len() {
            let offset = match counter.checked_sub(under_name) {
                None => vec2(0.0, 2.0 * LINE + 2.0 + step * counter as f32),
                Some(past) => vec2(
                    (width + 2.0) * (1 + past / in_a_column.max(1)) as f32,
                    step * (past % in_a_column.max(1)) as f32,
                ),
            };
            self.show_counter(
                ui,
                Rect::from_min_size(room.min + offset, vec2(width, COUNTER_HEIGHT)),
                seat,
                counter,
            );
        }
        room.with_min_x(room.left() + (width + 2.0) * (further + 1) as f32 + GAP)
    }

    fn show_name(&mut self, ui: &Ui, rect: Rect, seat: Seat) {
        let (player, is_here) = (self.words.names.player(seat), seat == self.acting);
        let words = || {
            if is_here {
                tr!(self.lang, "open-sits", player = player)
            } else {
                tr!(self.lang, "open-sit", player = player)
            }
        };
        let response = widgets::hotspot(ui, rect, Id::unique(("name", seat)), Sense::click(), words)
            .on_hover_text(words());
        let ink = (bold(LARGE), if is_here || response.hovered() { ACCENT } else { ON_FELT });
        painted::label(ui.painter(), rect.left_center(), Align2::LEFT_CENTER, player, ink, rect.width());
        if response.clicked() && !is_here {
            self.gestures.wishes.push(Wish::Sit(seat));
        }
    }

    fn show_hand(&mut self, ui: &Ui, rect: Rect, seat: Seat) {
        let hand = Place::Hand(seat);
        let response =
            widgets::hotspot(ui, rect, Id::unique(("hand", seat)), Sense::click(), || self.name_of(hand));
        let shown = self.view.cards(hand).into_iter().rfind(|seen| seen.is_shown);
        let cards = tr!(self.lang, "open-hand-count", cards = self.table().count(hand));
        let (text, ink) = match shown {
            Some(shown) => (format!("{} · {}", self.table().count(hand), self.words.seen(&shown)), ACCENT),
            None => (cards + " ▼", if response.hovered() { ON_FELT } else { QUIET_ON_FELT }),
        };
        painted::label(
            ui.painter(),
            rect.left_center(),
            Align2::LEFT_CENTER,
            &text,
            (regular(SMALL), ink),
            rect.width(),
        );
        if response.hovered() || response.has_focus() {
            self.gestures.pointed = shown;
        }
        self.menu(&response, Subject::Place(hand), true);
        self.target(rect.with_min_y(rect.top() - LINE), Spot::End(hand));
    }

    fn show_counter(&mut self, ui: &mut Ui, rect: Rect, seat: Seat, place: usize) {
        let (lang, player, counter) =
            (self.lang, self.words.names.player(seat), &self.table().counters()[place]);
        let (name, value, id) =
            (counter.name.as_str(), counter.values[seat.index()], Id::unique(("counter", seat, place)));
        ui.painter().rect_filled(rect, rect.height() / 2.0, ui.visuals().extreme_bg_color);
        let (less, rest) = rect.split_left_right_at_x(rect.left() + COUNTER_HEIGHT);
        let (middle, more) = rest.split_left_right_at_x(rect.right() - COUNTER_HEIGHT);
        let step = |rect: Rect, sign: &str, words: &dyn Fn() -> String| {
            let response = widgets::hotspot(ui, rect, id.with(sign), Sense::click(), words);
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                sign,
                bold(LARGE),
                if response.hovered() { ACCENT } else { QUIET_ON_FELT },
            );
            i32::from(response.clicked())
        };
        let mut new =
            value - step(less, "−", &|| tr!(lang, "open-counter-less", player = player, counter = name));
        let words = || tr!(lang, "open-counter", player = player, counter = name, value = value);
        let response = widgets::hotspot(ui, middle, id, Sense::click(), words);
        new += step(more, "+", &|| tr!(lang, "open-counter-more", player = player, counter = name));
        let number = ui.painter().text(
            middle.right_center(),
            Align2::RIGHT_CENTER,
            lang.whole(value),
            bold(BODY),
            ON_FELT,
        );
        let room = number.left() - middle.left() - 2.0;
        painted::label(
            ui.painter(),
            middle.left_center(),
            Align2::LEFT_CENTER,
            name,
            (regular(SMALL), ON_FELT),
            room,
        );
        widgets::popover(&response, |ui| {
            let field = widgets::row(ui, format!("{player}: {name}"), |ui| {
                widgets::number(ui, lang, &mut new, COUNTER_VALUES, WIDTHS[0])
            });
            if response.has_focus()
                || response.clicked()
                || !ui.is_sizing_pass()
                    && ui.memory(|memory| memory.focused().is_none())
                    && !field.lost_focus()
            {
                field.request_focus();
            }
            if new != value {
                ui.close();
            }
        });
        if new != value {
            self.wish(Move::Count(seat, place, new - value));
        }
    }
}
