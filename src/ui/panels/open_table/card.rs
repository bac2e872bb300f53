//! One card on the felt: how it is drawn, pointed at, dragged, and worked with the keyboard.

use egui::{Id, Key, Rect, Response, Sense, Ui, vec2};

use super::felt::{Felt, Target, Wish, slide};
use super::plan::{self, Lines};
use crate::messages::tr;
use crate::open_table::{Cards, Move, Place, Seen, Spot, Subject};
use crate::ui::cards::{motion, paint};
use crate::ui::kit::theme::{ACCENT, GAP};
use crate::ui::kit::{focus, widgets};

/// How far each of the cards under a stack's top one peeps out, and how many of them do.
const PEEP: f32 = 3.0;
const PEEPING: usize = 2;
/// A card that is dropped on this middle share of another is stacked on it.
const STACKING_SHARE: f32 = 0.44;
const HANDLE: egui::Vec2 = vec2(30.0, 22.0);

fn id(seen: &Seen) -> Id {
    Id::unique(("open card", seen.copy))
}

impl Felt<'_> {
    pub fn paint(&self, ui: &Ui, seen: &Seen, centre: egui::Pos2, side: f32) -> Rect {
        let face = self.scene.face(seen.face.filter(|_| !seen.is_face_down), seen.deck, side, self.lang);
        paint::scaled(ui.painter(), &face, centre, 1.0, seen.is_sideways)
    }

    /// Lets a card that was drawn in `whole` be pointed at and dragged by `response`.
    pub fn offer(&mut self, response: &Response, seen: &Seen, cards: Cards, whole: Rect) {
        if response.drag_started() && !self.scene.is_looking_back() {
            self.gestures.carry.offer(response, cards, whole);
            self.gestures.refusal = None;
        }
        if (response.hovered() || response.has_focus())
            && self.in_front
            && self.gestures.carry.held().is_none()
        {
            self.gestures.pointed = Some(*seen);
        }
    }

    /// `uncovered` is what the next card leaves in view. A card that is only spread out does not glide.
    pub fn show_card(
        &mut self,
        ui: &Ui,
        seen: &Seen,
        (whole, uncovered): (Rect, Rect),
        side: f32,
        glides: bool,
    ) {
        let card = Cards::One(seen.copy);
        let words = || {
            let said =
                seen.face.map(|face| self.scene.work().pack.in_words(face, seen.is_face_down, self.lang));
            let name = format!("{} ({})", self.words.seen(seen), self.words.place(seen.place));
            said.map_or(name.clone(), |said| format!("{name}. {said}"))
        };
        let response = widgets::hotspot(ui, uncovered, id(seen).with(glides), Sense::click_and_drag(), words);
        self.offer(&response, seen, card, whole);
        if seen.place == Place::Hand(self.acting) && std::mem::take(&mut self.gestures.wants_focus) {
            response.request_focus();
        }
        if self.gestures.carry.is_dragging(card) {
            return paint::empty_slot(ui.painter(), whole);
        }
        let centre =
            if glides { motion::glide(ui.ctx(), slide(seen), whole.center()) } else { whole.center() };
        let rect = self.paint(ui, seen, centre, side);
        if seen.is_shown {
            paint::ring(ui.painter(), rect, ACCENT);
        }
        if seen.counters != 0 {
            let edge = egui::pos2(uncovered.right().min(rect.right()) - GAP, rect.center().y - side * 0.1);
            let at = if seen.is_sideways { rect.center_top() } else { edge };
            Self::badge(ui, at, &self.lang.whole(seen.counters), true);
        }
        if response.double_clicked() {
            egui::Popup::close_all(ui.ctx());
            let to = if seen.place == Place::Hand(self.acting) {
                Place::Row(self.acting)
            } else {
                Place::Hand(self.acting)
            };
            self.wish(if seen.place.is_row() {
                Move::Turn(seen.copy)
            } else {
                Move::Put(card, Spot::End(to))
            });
        } else {
            self.menu(&response, Subject::Card(seen.copy), true);
        }
        if response.has_focus() || response.hovered() && !focus::is_in_use(ui.ctx()) {
            self.follow_keys(ui, seen);
        }
    }

    fn follow_keys(&mut self, ui: &Ui, seen: &Seen) {
        let (card, row) = (Cards::One(seen.copy), Spot::End(Place::Row(self.acting)));
        let flip = if seen.place.is_row() { Move::Flip(card) } else { Move::PutFaceDown(card, row) };
        let keys = [
            (Key::S, Move::Turn(seen.copy)),
            (Key::F, flip),
            (Key::P, Move::Put(card, row)),
            (Key::Delete, Move::Put(card, Spot::Discards)),
        ];
        let pressed = |key| self.in_front && widgets::stray_key(ui, key);
        // As text, since keyboards differ in which of these needs Shift.
        let typed = |sign: &str| ui.input(|input| input.events.contains(&egui::Event::Text(sign.into())));
        let signs = [("+", 1), ("-", -1)]
            .into_iter()
            .filter(|(sign, _)| self.in_front && !ui.ctx().text_edit_focused() && typed(sign));
        let marks = signs.map(|(_, change)| Move::Mark(seen.copy, change));
        let made =
            keys.into_iter().filter(|(key, _)| pressed(*key)).map(|(_, made)| made).chain(marks).next();
        if let Some(face) = seen.face.filter(|_| self.scene.work().pack.set().is_some() && pressed(Key::N)) {
            self.gestures.wishes.push(Wish::Note(face));
        }
        if let Some(made) = made {
            self.wish(made);
        }
    }

    /// The cards of a row or a hand, as stacks side by side.
    pub fn show_cards(&mut self, ui: &Ui, area: Rect, place: Place) {
        let cards = self.view.cards(place);
        let stacks: Vec<&[Seen]> = cards.chunk_by(|_, next| next.is_stacked).collect();
        let width = |stack: &&[Seen]| {
            let (top, unit) = (stack[stack.len() - 1], 1_000.0);
            self.scene.size(top.deck, unit)[usize::from(top.is_sideways)] / unit
        };
        let Lines { side, berths } = plan::lines(area, &Vec::from_iter(stacks.iter().map(width)));
        for (number, (stack, &berth)) in stacks.iter().zip(&berths).enumerate() {
            let after = stacks.get(number + 1).map_or(Spot::End(place), |next| Spot::Before(next[0].copy));
            if self.gestures.carry.held().is_some() {
                self.add_targets(stack, berth, after);
            }
            self.show_stack(ui, stack, berth, side);
        }
    }

    fn add_targets(&mut self, stack: &[Seen], (whole, uncovered): (Rect, Rect), after: Spot) {
        let (top, area) = (stack[stack.len() - 1], uncovered.expand(GAP / 2.0));
        let (left, right) = area.split_left_right_at_fraction(0.5);
        let edge = |x: f32| Rect::from_x_y_ranges(x - 1.0..=x + 1.0, whole.y_range());
        let targets = &mut self.gestures.targets;
        targets.push(Target { area: left, spot: Spot::Before(stack[0].copy), mark: edge(area.left()) });
        targets.push(Target { area: right, spot: after, mark: edge(area.right()) });
        if top.place.is_row() {
            targets.push(Target {
                area: uncovered.scale_from_center2(vec2(STACKING_SHARE, 1.0)),
                spot: Spot::Onto(top.copy),
                mark: whole,
            });
        }
    }

    fn show_stack(&mut self, ui: &Ui, stack: &[Seen], (whole, uncovered): (Rect, Rect), side: f32) {
        let [under @ .., top] = stack else { return };
        let all = Cards::Stack(top.copy);
        if self.gestures.carry.is_dragging(all) {
            return paint::empty_slot(ui.painter(), whole);
        }
        for (depth, seen) in under.iter().rev().take(PEEPING).enumerate().rev() {
            self.paint(ui, seen, whole.center() + vec2(PEEP, PEEP) * (depth + 1) as f32, side);
        }
        self.show_card(ui, top, (whole, uncovered), side, true);
        if under.is_empty() {
            return;
        }
        // The stack's number is its handle: drag it to move them all, or click it to spread them.
        let handle = Rect::from_center_size(egui::pos2(uncovered.center().x, whole.bottom() - 3.0), HANDLE);
        let words = || tr!(self.lang, "open-stack", count = stack.len(), card = self.words.card(top.face));
        let response =
            widgets::hotspot(ui, handle, id(&stack[0]).with("stack"), Sense::click_and_drag(), words);
        Self::badge(ui, handle.center(), &format!("×{}", stack.len()), false);
        self.offer(&response, top, all, whole);
        if response.clicked() {
            self.gestures.spread = Some(Cards::Stack(stack[0].copy));
        }
    }
}
