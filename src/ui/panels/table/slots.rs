//! The cards on one mat, with what a move would do to them and what others have done.

use std::ops::Range;

use egui::{Color32, Id, Rangef, Rect, Sense, Stroke, StrokeKind, Ui, vec2};

use super::dragging::Dragging;
use super::news::{self, Deed, Effect};
use super::places::{Columns, Laid, column_count, columns_of};
use super::preview::Preview;
use super::scene::Scene;
use super::spots::{Aim, Spot, slot_slide};
use crate::abilities::event::Event;
use crate::abilities::game::Move;
use crate::abilities::{CardCopy, CardId, Seat};
use crate::face::ASPECT;
use crate::messages::{Language, excerpt, signed, tr};
use crate::ui::cards::{motion, paint};
use crate::ui::kit::theme::{
    self, ACCENT, ALLOWED, BUBBLE, GAP, ON_ACCENT, ON_FELT, QUIET_ON_FELT, RADIUS, REFUSED, SMALL, bold,
    regular,
};
use crate::ui::kit::{painted, widgets};

/// The line that ties a card to a further place that it takes.
const TIE: Stroke = Stroke { width: 2.0, color: QUIET_ON_FELT };
/// A mat's margin is this share of its height, up to the usual gap.
const MARGIN_SHARE: f32 = 0.08;
const TAG_HEIGHT: f32 = 20.0;

/// Where the columns of one mat are.
#[derive(Clone, Copy)]
pub struct Grid {
    left: f32,
    step: f32,
    gap: f32,
    heights: Rangef,
    /// How far under the cards a tie runs.
    dip: f32,
    scale: f32,
}

impl Grid {
    pub fn new(left: f32, step: f32, mat: Rangef, scale: f32) -> Self {
        let gap = (mat.span().min(step) * MARGIN_SHARE).min(GAP * scale).round().max(GAP / 2.0);
        let height = (mat.span() - 2.0 * gap).min((step - gap) / ASPECT * 1.1).round();
        let top = (mat.center() - height / 2.0).round();
        let dip = ((top - mat.min) / 2.0 + 1.0).min(GAP * scale).round();
        Self { left: left.round(), step, gap, dip, heights: Rangef::new(top, top + height), scale }
    }

    fn rect(self, run: Range<usize>) -> Rect {
        let edge = |column: usize| self.left + (self.gap / 2.0).round() + self.step * column as f32;
        Rect::from_x_y_ranges(edge(run.start)..=edge(run.end) - self.gap, self.heights)
    }
}

pub struct Slots<'a> {
    pub scene: &'a Scene,
    pub dragging: &'a mut Dragging,
    pub preview: Option<&'a Preview>,
    pub seat: Seat,
    pub grid: Grid,
    pub lang: Language,
}

impl Slots<'_> {
    /// Returns the card that was picked.
    pub fn show(&mut self, ui: &Ui) -> Option<Aim> {
        let (table, mat) = (self.scene.shown().table(), self.scene.arrangement(self.seat));
        let news = news::since_last_move(self.scene, self.seat);
        let taken = self.show_losses(ui, &news, mat.taken());
        for column in (0..column_count(table.set())).filter(|&column| !taken.contains(column)) {
            let rect = self.grid.rect(column..column + 1);
            if ui.is_rect_visible(rect) {
                paint::empty_slot(ui.painter(), rect);
            }
        }
        let (picks, fates, mut picked) = (self.picks(), self.fates(), None);
        for (laid, worth) in mat.cards().iter().zip(table.worths(self.seat)) {
            if self.show_card(ui, laid, worth, picks.contains(&laid.copy.card)) {
                picked = Some(Aim::Card(self.seat, laid.copy.card));
            }
        }
        // After all the cards, since a tag may be wider than its own.
        for laid in mat.cards() {
            let fate = fates.iter().find(|(copy, _)| *copy == laid.copy).map(|(_, fate)| fate);
            let giver = news.iter().rfind(|deed| deed.effect == Effect::Laid(laid.copy.card));
            let rect = self.grid.rect(laid.main_run());
            if let Some(fate) = fate {
                for run in laid.columns.runs() {
                    paint::veil(ui.painter(), self.grid.rect(run));
                }
                tag(ui, rect, fate, REFUSED, BUBBLE);
            } else if picks.contains(&laid.copy.card) {
                paint::ring(ui.painter(), rect.shrink(2.0), ACCENT);
                tag(ui, rect, &tr!(self.lang, "slot-pick"), ON_ACCENT, ACCENT);
            } else if let Some(deed) = giver {
                paint::ring(ui.painter(), rect.shrink(2.0), REFUSED);
                tag(ui, rect, &tr!(self.lang, "slot-from", player = table.name(deed.by)), REFUSED, BUBBLE);
            }
        }
        self.show_landing(ui);
        picked
    }

    /// The cards here that the held card may be dropped on.
    fn picks(&self) -> Vec<CardId> {
        let (table, Some(held)) = (self.scene.shown().table(), self.dragging.carry.held()) else {
            return Vec::new();
        };
        let is_allowed = |&pick: &CardId| {
            let made = Aim::Card(self.seat, pick).move_for(held.key.card, self.scene);
            matches!(made, Some(Move::Play(play)) if table.check(play).is_ok())
        };
        table.picks(held.key.card, self.seat).filter(is_allowed).collect()
    }

    /// The cards that the previewed move takes off this mat, each with a word for how.
    fn fates(&self) -> Vec<(CardCopy, String)> {
        let fate = |event| match event {
            Event::Stolen { copy, from, .. } if from == self.seat => {
                Some((copy, tr!(self.lang, "slot-stolen")))
            }
            Event::Discarded { copy, from } if from == self.seat => {
                Some((copy, tr!(self.lang, "slot-discarded")))
            }
            _ => None,
        };
        self.preview.into_iter().flat_map(Preview::events).filter_map(fate).collect()
    }

    /// Rings the places that the previewed move would fill.
    fn show_landing(&self, ui: &Ui) {
        let Some(mat) = self.preview.and_then(|preview| preview.mat(self.seat)) else { return };
        let after =
            self.scene.arrangement(self.seat).after(self.scene.shown().table().set(), mat.copies.clone());
        for run in after.cards().iter().filter(|laid| laid.is_new).flat_map(|laid| laid.columns.runs()) {
            paint::ring(ui.painter(), self.grid.rect(run).shrink(2.0), ALLOWED);
        }
    }

    /// Marks the places of the cards that others took, while they are empty. Returns `taken` with them.
    fn show_losses(&self, ui: &Ui, news: &[Deed], mut taken: Columns) -> Columns {
        let (table, lang) = (self.scene.shown().table(), self.lang);
        for deed in news.iter().rev() {
            let player = excerpt(table.name(deed.by));
            let (card, how) = match deed.effect {
                Effect::Stole(card) => (card, tr!(lang, "slot-stolen-by", player = player)),
                Effect::Discarded(card) => (card, tr!(lang, "slot-discarded-by", player = player)),
                Effect::Laid(_) | Effect::Scored(_) => continue,
            };
            let mut columns =
                table.set().card(card).gives.flat_map(|category| columns_of(table.set(), category));
            let Some(column) = columns.find(|&column| !taken.contains(column)) else { continue };
            taken = taken.or(Columns::of(column..column + 1));
            let (rect, name) = (self.grid.rect(column..column + 1), table.set().name(card));
            ui.painter().rect(rect, RADIUS, REFUSED.gamma_multiply(0.08), (1.5, REFUSED), StrokeKind::Inside);
            self.caption(ui, rect, name, &how, REFUSED);
            let words = format!("{name}, {how}");
            let mark = widgets::describe(ui, rect, Id::unique(("loss", self.seat, column)), || words.clone());
            if self.dragging.carry.held().is_none() {
                mark.on_hover_text(words);
            }
        }
        taken
    }

    /// A card's name and a remark, in a place that shows no picture.
    fn caption(&self, ui: &Ui, rect: Rect, name: &str, remark: &str, ink: Color32) {
        let size = SMALL * self.grid.scale;
        painted::centred(ui.painter(), rect.shrink(2.0), &[(name, bold(size)), (remark, regular(size))], ink);
    }

    /// Returns whether it was picked.
    fn show_card(&mut self, ui: &Ui, laid: &Laid, worth: i32, may_be_picked: bool) -> bool {
        let (table, lang, seat, card) = (self.scene.shown().table(), self.lang, self.seat, laid.copy.card);
        let (main, name) = (laid.main_run(), table.set().name(card));
        let (rect, id) = (self.grid.rect(main.clone()), Id::unique(("laid", seat, main.start)));
        self.dragging.spots.cards.push(Spot {
            seat,
            copy: laid.copy,
            id,
            rect: rect.intersect(ui.clip_rect()),
        });
        for run in laid.columns.runs().filter(|run| *run != main) {
            let further = self.grid.rect(run.clone());
            self.show_further_place(ui, name, rect, further);
            let (id, rect) = (id.with(run.start), further.intersect(ui.clip_rect()));
            self.dragging.spots.cards.push(Spot { seat, copy: laid.copy, id, rect });
        }
        if ui.is_rect_visible(rect) {
            let centre = motion::settle(ui.ctx(), slot_slide(seat, main.start), rect.center());
            let painter = if centre == rect.center() { ui.painter().clone() } else { paint::overlay(ui) };
            let tile = self.scene.artist(lang).tile(card, Some(worth), paint::size_of(rect));
            paint::card(&painter, &tile, centre);
        }
        let player = table.name(seat);
        if may_be_picked {
            let words = || tr!(lang, "slot-pick-card", card = name, player = player);
            return widgets::hotspot(ui, rect, id, Sense::click(), words).clicked();
        }
        let words = || tr!(lang, "slot-card", card = name, player = player, value = signed(worth));
        let response = widgets::describe(ui, rect, id, words);
        let bonus = worth - table.set().card(card).worth;
        if response.hovered() {
            self.scene.pointed.set(Some(card));
        }
        if bonus != 0 && self.dragging.carry.held().is_none() {
            response.on_hover_text(tr!(lang, "slot-bonus", value = signed(worth), bonus = signed(bonus)));
        }
        false
    }

    /// A place away from the card's picture: an outline with its name, tied to it under the cards between.
    fn show_further_place(&self, ui: &Ui, name: &str, card: Rect, place: Rect) {
        let (painter, dip) = (ui.painter(), vec2(0.0, self.grid.dip));
        let [from, to] = [card, place].map(|rect| rect.center_bottom());
        painter.line(vec![from, from + dip, to + dip, to], TIE);
        painter.rect(place, RADIUS, theme::FELT, TIE, StrokeKind::Inside);
        let arrow = if card.left() < place.left() { "←" } else { "→" };
        self.caption(ui, place, name, arrow, ON_FELT);
    }
}

/// A word across a card's picture, clear of its name.
fn tag(ui: &Ui, card: Rect, text: &str, ink: Color32, ground: Color32) {
    let centre = card.center() - vec2(0.0, if card.height() < 3.0 * TAG_HEIGHT { GAP } else { 0.0 });
    painted::pill(ui.painter(), centre, &excerpt(text), ink, ground);
}
