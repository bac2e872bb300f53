//! Draw piles and discards: the decks' in a column on the left, and each player's own beside their row.

use egui::{Align2, Id, Rect, ScrollArea, Sense, Ui, vec2};

use super::felt::{Felt, Target, slide};
use crate::face::ASPECT;
use crate::messages::tr;
use crate::open_table::{Cards, Move, Pile, Place, Spot, Subject};
use crate::ui::cards::{motion, paint};
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{GAP, QUIET_ON_FELT, SMALL, WIDE_GAP, regular};
use crate::ui::kit::{painted, widgets};

const CAPTION_HEIGHT: f32 = 26.0;
const SIDES: [f32; 2] = [72.0, 140.0];
/// A card that is dropped on this lower share of a draw pile goes under it.
const BOTTOM_SHARE: f32 = 0.3;

impl Felt<'_> {
    /// Returns what is left of `room`.
    pub fn show_piles(&mut self, ui: &mut Ui, room: Rect) -> Rect {
        let of_deck = |deck| [Place::Draw(Pile::Deck(deck)), Place::Discards(Pile::Deck(deck))];
        let decks = 0..self.scene.work().session.start().decks.len();
        let places: Vec<Place> = decks.flat_map(of_deck).filter(|&place| self.table().has(place)).collect();
        if places.is_empty() {
            return room;
        }
        let side = (room.height() / places.len() as f32 - CAPTION_HEIGHT - GAP)
            .clamp(SIDES[0], SIDES[1].min(room.width() / 7.0).max(SIDES[0]))
            .floor();
        let (column, rest) =
            room.split_left_right_at_x(room.left() + (side * ASPECT).max(92.0).round() + 2.0 * WIDE_GAP);
        widgets::within(ui, column, widgets::column(), |ui| {
            ScrollArea::vertical().id_salt("piles").auto_shrink(false).show_following_focus(ui, |ui| {
                for place in places {
                    let (_, cell) = ui.allocate_space(vec2(column.width() - WIDE_GAP, side + CAPTION_HEIGHT));
                    self.show_pile(ui, cell, place);
                }
            })
        });
        rest
    }

    fn caption(&self, place: Place) -> String {
        let name = match place {
            Place::Draw(Pile::Deck(deck)) => self.words.deck(deck),
            _ => None,
        };
        let usual = if matches!(place, Place::Draw(_)) {
            tr!(self.lang, "open-draw-caption")
        } else {
            tr!(self.lang, "open-discards-caption")
        };
        name.unwrap_or(usual)
    }

    /// The pile fills `cell`, but for its caption, which opens its menu.
    pub fn show_pile(&mut self, ui: &Ui, cell: Rect, place: Place) {
        let (room, caption) = cell.split_top_bottom_at_y(cell.bottom() - CAPTION_HEIGHT);
        let (top, count) = (self.view.top(place), self.table().count(place));
        let deck =
            top.map_or(if let Some(Pile::Deck(deck)) = place.pile() { deck } else { 0 }, |top| top.deck);
        let side = room
            .height()
            .min((room.width() - GAP / 2.0) * 100.0 / self.scene.size(deck, 100.0).x)
            .floor()
            .max(1.0);
        let rect = Rect::from_center_size(room.center().round(), self.scene.size(deck, side));
        let words = || match top.filter(|top| top.face.is_some()) {
            Some(top) => format!("{}: {}", self.name_of(place), self.words.seen(&top)),
            None => self.name_of(place),
        };
        let response =
            widgets::hotspot(ui, rect, Id::unique(("pile", place)), Sense::click_and_drag(), words);
        paint::empty_slot(ui.painter(), rect.shrink(1.0));
        if let Some(mut top) = top {
            self.offer(&response, &top, Cards::One(top.copy), rect);
            if matches!(place, Place::Draw(_)) {
                top.face = None;
                for depth in (1..count.min(3)).rev() {
                    self.paint(ui, &top, rect.center() + vec2(2.0, 2.0) * depth as f32, side);
                }
            }
            if !self.gestures.carry.is_dragging(Cards::One(top.copy)) {
                self.paint(ui, &top, motion::glide(ui.ctx(), slide(&top), rect.center()), side);
            }
        }
        self.target(cell.intersect(ui.clip_rect()), Spot::End(place));
        match place {
            Place::Draw(pile) => {
                let (_, lower) = rect.split_top_bottom_at_fraction(1.0 - BOTTOM_SHARE);
                self.gestures.targets.push(Target {
                    area: lower.union(caption).intersect(ui.clip_rect()),
                    spot: Spot::Bottom(pile),
                    mark: lower,
                });
                if response.clicked() && count > 0 {
                    self.wish(Move::Draw(pile, 1));
                }
            }
            _ if response.clicked() && count > 0 => self.gestures.spread = Some(Cards::All(place)),
            _ => {}
        }
        self.menu(&response, Subject::Place(place), count == 0);
        self.show_caption(ui, caption, place);
    }

    fn show_caption(&mut self, ui: &Ui, rect: Rect, place: Place) {
        let words = || tr!(self.lang, "open-pile-menu", place = self.words.place(place));
        let response = widgets::hotspot(ui, rect, Id::unique(("pile menu", place)), Sense::click(), words);
        let ink =
            (regular(SMALL), if response.hovered() { ui.visuals().text_color() } else { QUIET_ON_FELT });
        let count = format!("{} ▼", self.table().count(place));
        let width = |text: &str| ui.painter().layout_no_wrap(text.to_owned(), ink.0.clone(), ink.1).size().x;
        // The number matters more than the name, so that is what is cut.
        let (name, room) = (format!("{} · ", self.caption(place)), rect.width() - width(&count));
        let name = Some(name).filter(|name| room > width(name).min(50.0)).unwrap_or_default();
        let start = rect.center() - vec2((width(&name).min(room) + width(&count)) / 2.0, 0.0);
        let end = painted::label(ui.painter(), start, Align2::LEFT_CENTER, &name, ink.clone(), room);
        ui.painter().text(end.right_center(), Align2::LEFT_CENTER, count, ink.0, ink.1);
        self.menu(&response, Subject::Place(place), true);
    }
}
