//! The bands of the felt: each player's, and the middle with the dice.

use egui::{Align2, Color32, Id, Rect, Sense, StrokeKind, Ui, vec2};

use super::felt::Felt;
use crate::face::{ASPECT, INK, PAPER};
use crate::messages::open_table::roll;
use crate::messages::{capitalised, tr};
use crate::open_table::{Move, Pile, Place, Seat, Spot, Subject};
use crate::ui::cards::felt::TRAY_RADIUS;
use crate::ui::cards::paint;
use crate::ui::kit::theme::{ACCENT, FELT_DEEP, FELT_LINE, GAP, HEADING, QUIET_ON_FELT, WIDE_GAP, bold};
use crate::ui::kit::{painted, widgets};

const DIE: f32 = 42.0;
const MIDDLE_TITLE_WIDTH: f32 = 130.0;
/// The most of a band's width that one of a player's own piles takes.
const PILE_SHARE: f32 = 0.12;

impl Felt<'_> {
    /// The ground of a row: cards are dropped on it, and a click on it opens its menu.
    fn show_ground(&mut self, ui: &Ui, band: Rect, place: Place) {
        let response =
            widgets::hotspot(ui, band, Id::unique(("row", place)), Sense::click(), || self.name_of(place));
        self.menu(&response, Subject::Place(place), true);
        self.target(band, Spot::End(place));
    }

    pub fn show_player(&mut self, ui: &mut Ui, band: Rect, seat: Seat) {
        ui.painter().rect_filled(band, TRAY_RADIUS, FELT_DEEP);
        if self.table().turn() == seat {
            ui.painter().rect_stroke(band, TRAY_RADIUS, (2.0, ACCENT), StrokeKind::Inside);
        }
        self.show_ground(ui, band, Place::Row(seat));
        let mut room = self.show_plate(ui, band.shrink2(vec2(WIDE_GAP, GAP)), seat);
        for place in [Place::Discards(Pile::Own(seat)), Place::Draw(Pile::Own(seat))] {
            if self.table().has(place) {
                let width = ((band.height() - 30.0) * ASPECT).min(band.width() * PILE_SHARE).round();
                self.show_pile(ui, room.with_min_x(room.right() - width).with_max_y(band.bottom()), place);
                room.max.x -= width + GAP;
            }
        }
        self.show_cards(ui, room, Place::Row(seat));
    }

    pub fn show_middle(&mut self, ui: &mut Ui, band: Rect) {
        ui.painter().rect_stroke(band, TRAY_RADIUS, (1.0, FELT_LINE), StrokeKind::Inside);
        self.show_ground(ui, band, Place::Middle);
        let inside = band.shrink2(vec2(WIDE_GAP, GAP));
        let (left, cards) =
            inside.split_left_right_at_x(inside.left() + MIDDLE_TITLE_WIDTH.min(inside.width() / 4.0));
        let (title, ink) =
            (capitalised(&self.words.place(Place::Middle)) + " ▼", (bold(HEADING), QUIET_ON_FELT));
        let title = painted::label(ui.painter(), left.min, Align2::LEFT_TOP, &title, ink, left.width());
        self.show_dice(ui, left.with_min_y(title.bottom() + GAP).with_max_x(left.right() - GAP));
        self.show_cards(ui, cards, Place::Middle);
    }

    fn show_dice(&mut self, ui: &Ui, room: Rect) {
        let dice = self.table().dice();
        if dice.shown.is_empty() {
            return;
        }
        let step_with = |columns: usize| {
            (room.width() / columns as f32)
                .min(room.height() / dice.shown.len().div_ceil(columns) as f32)
                .min(DIE)
        };
        let columns =
            (1..=dice.shown.len()).max_by(|&a, &b| step_with(a).total_cmp(&step_with(b))).unwrap_or(1);
        let (step, mut all) = (step_with(columns).floor().max(1.0), Rect::NOTHING);
        for (place, &number) in dice.shown.iter().enumerate() {
            let corner = room.min + step * vec2((place % columns) as f32, (place / columns) as f32);
            let die = Rect::from_min_size(corner, vec2(step, step) * 0.9);
            paint_die(ui, die, number, dice.sides == 6);
            all = all.union(die);
        }
        let words = || tr!(self.lang, "open-roll", dice = roll(&dice.shown));
        let response =
            widgets::hotspot(ui, all, Id::unique("dice"), Sense::click(), words).on_hover_text(words());
        if response.clicked() {
            self.wish(Move::Roll(dice.shown.len(), dice.sides));
        }
        self.menu(&response, Subject::Dice, false);
    }
}

fn paint_die(ui: &Ui, die: Rect, number: u8, has_pips: bool) {
    let (painter, ink): (_, Color32) = (ui.painter(), paint::colour(INK));
    painter.rect_filled(die, die.width() * 0.18, paint::colour(PAPER));
    if !has_pips {
        painter.text(
            die.center(),
            Align2::CENTER_CENTER,
            number,
            bold((die.height() * 0.45).round().max(12.0)),
            ink,
        );
        return;
    }
    let pairs = [vec2(-1.0, 1.0), vec2(1.0, 1.0), vec2(1.0, 0.0)].into_iter().take(usize::from(number / 2));
    for pip in pairs.flat_map(|pip| [pip, -pip]).chain((number % 2 == 1).then_some(egui::Vec2::ZERO)) {
        painter.circle_filled(die.center() + pip * die.width() * 0.26, die.width() * 0.085, ink);
    }
}
