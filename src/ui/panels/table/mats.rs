//! The board: a mat for each player, under one row of labels for the columns that they share.

use std::ops::Range;

use egui::{Align2, Color32, Id, Rangef, Rect, ScrollArea, Sense, StrokeKind, Ui, UiBuilder, pos2, vec2};

use super::dragging::Dragging;
use super::nameplate::Nameplate;
use super::places::{column_count, columns_of};
use super::preview::Preview;
use super::scene::{Revision, Scene};
use super::slots::{Grid, Slots};
use super::spots::{Aim, mat_id};
use crate::abilities::game::Move;
use crate::abilities::{CardId, CardSet, CategoryId, Seat};
use crate::messages::abilities as words;
use crate::messages::tr;
use crate::ui::cards::paint;
use crate::ui::context::Cx;
use crate::ui::kit::theme::{
    self, ACCENT, ALLOWED, BUBBLE, GAP, ON_FELT, QUIET_ON_FELT, REFUSED, SMALL, regular,
};
use crate::ui::kit::{focus, painted, widgets};

const PLATE_SHARE: f32 = 0.2;
const PLATE_WIDTHS: Rangef = Rangef { min: 140.0, max: 170.0 };
/// Narrower columns would show nothing of their cards, so then they scroll.
const NARROWEST_COLUMN: f32 = 50.0;
/// A column on a low mat may still be this wide, for the sake of the names.
const WIDE_COLUMN: f32 = 150.0;
const LABEL_HEIGHT: f32 = 18.0;
const SCROLL_BAR: f32 = 13.0;
const MAT_RADIUS: u8 = 12;
/// Mats with less height than this lie closer together.
const ROOMY_MAT: f32 = 80.0;

/// The table and the held card for which the columns were last scrolled.
#[derive(Default)]
pub struct Followed(Option<(Revision, Option<CardId>)>);

pub struct Mats<'a> {
    pub scene: &'a mut Scene,
    pub dragging: &'a mut Dragging,
    pub followed: &'a mut Followed,
    pub preview: Option<&'a Preview>,
    pub scale: f32,
}

/// Everyone, from the top. One person against bots sits nearest to their hand, with the order of turns kept.
pub fn seating(scene: &Scene) -> Vec<Seat> {
    let mut seats: Vec<Seat> = scene.shown().table().seats().collect();
    if let [only] = scene.session().people().collect::<Vec<_>>()[..] {
        seats.rotate_left(only.index() + 1);
    }
    seats
}

impl Mats<'_> {
    pub fn show(&mut self, ui: &mut Ui, area: Rect, seats: &[Seat], cx: &mut Cx) {
        let (set, scale, count) = (self.scene.set(), self.scale, seats.len() as f32);
        let plate = (PLATE_WIDTHS.clamp(area.width() / scale * PLATE_SHARE) * scale).round();
        let view = area.with_min_x(area.left() + plate).with_max_x(area.right() - GAP / 2.0);
        let columns = column_count(&set).max(1) as f32;
        let widest = (area.height() / count).max(WIDE_COLUMN * scale);
        let step = (view.width() / columns).clamp(NARROWEST_COLUMN, widest).floor();
        let scrolls = step * columns > view.width();

        let labels = Labels::new(ui, &set, step, scale);
        let rows = area.height() - labels.height() - if scrolls { SCROLL_BAR } else { 0.0 };
        let gap = if rows / count < ROOMY_MAT { GAP / 2.0 } else { GAP * scale };
        let height = ((rows - gap * (count - 1.0)) / count).floor();
        let mat = |row: usize| {
            let top = area.top() + labels.height() + (height + gap) * row as f32;
            Rect::from_x_y_ranges(area.x_range(), top..=top + height)
        };
        let spots = &mut self.dragging.spots;
        spots.mats = seats.iter().enumerate().map(|(row, &seat)| (seat, mat(row))).collect();
        spots.cards.clear();
        spots.board = area;

        // The mats stand still while their columns scroll, and Tab goes from each mat to its own cards.
        let (still, mut clicked) = (ui.new_child(UiBuilder::new().max_rect(area)), None);
        widgets::within(ui, view, widgets::column(), |ui| {
            ScrollArea::new([scrolls, false]).id_salt("columns").auto_shrink(false).show(ui, |ui| {
                let (_, all) = ui.allocate_space(vec2(step * columns, labels.height() + rows));
                labels.show(ui, all);
                self.follow(ui, all, step);
                for (row, &seat) in seats.iter().enumerate() {
                    let on_mat = self.show_mat(&still, seat, mat(row), plate, cx);
                    let grid = Grid::new(all.left(), step, mat(row).y_range(), scale);
                    let (scene, preview, lang) = (&*self.scene, self.preview, cx.lang);
                    let mut slots = Slots { scene, dragging: self.dragging, preview, seat, grid, lang };
                    clicked = focus::following(ui, 0.0, |ui| slots.show(ui)).or(on_mat).or(clicked);
                }
            });
        });
        if let Some(aim) = clicked {
            self.click(ui, aim, cx);
        }
    }

    fn click(&mut self, ui: &Ui, aim: Aim, cx: &mut Cx) {
        if self.dragging.carry.held().is_some() {
            // The mat also takes the clicks on those of its cards that cannot be picked.
            let pointer =
                ui.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.any_click()));
            let pointed = pointer.and_then(|pointer| self.dragging.spots.aim_at(pointer));
            self.dragging.put_picked(self.scene, pointed.unwrap_or(aim), cx);
        } else if let (Some(seat), None) = (aim.seat(), self.scene.session().deal()) {
            self.scene.act_as(seat, cx);
        }
    }

    /// Brings into view the columns of a card that has just been taken up or played.
    fn follow(&mut self, ui: &Ui, all: Rect, step: f32) {
        let (session, held) = (self.scene.session(), self.dragging.carry.held().map(|held| held.key.card));
        let played = session.moves().checked_sub(1).map(|last| session.entry(last).made);
        let played = played.filter(|made| matches!(made, Move::Play(_))).map(Move::card);
        let (set, now) = (session.table().set(), (self.scene.revision(), held));
        if self.followed.0.replace(now) != Some(now)
            && let Some(category) = held.or(played).and_then(|card| set.card(card).clears.first())
        {
            let span = span(all.left(), step, columns_of(set, category));
            ui.scroll_to_rect(Rect::from_x_y_ranges(span, all.y_range()), None);
        }
    }

    fn outline(&self, seat: Seat) -> Option<(f32, Color32)> {
        let table = self.scene.shown().table();
        if let Some(preview) = self.preview.filter(|preview| preview.is_aimed_at(table, seat)) {
            // A bot's move is no offer, so it is not shown in the colour of one.
            let allowed = if self.dragging.carry.held().is_some() { ALLOWED } else { ON_FELT };
            return Some((3.5, if preview.outcome.is_ok() { allowed } else { REFUSED }));
        }
        let Some(held) = self.dragging.carry.held() else {
            return self.scene.is_highlighted(seat).then_some((2.0, ACCENT));
        };
        let Some(Move::Play(play)) = Aim::Player(seat).move_for(held.key.card, self.scene) else {
            return None;
        };
        (table.targets(play).any(|on| on == seat) && table.is_possible(play)).then_some((1.5, ALLOWED))
    }

    fn show_mat(&self, ui: &Ui, seat: Seat, mat: Rect, plate: f32, cx: &Cx) -> Option<Aim> {
        let (lang, table) = (cx.lang, self.scene.shown().table());
        let summary = || {
            let abilities = words::mat(lang, table, seat);
            tr!(
                lang,
                "mat-summary",
                player = table.name(seat),
                total = table.total(seat),
                abilities = abilities
            )
        };
        let response = widgets::hotspot(ui, mat, mat_id(seat), Sense::click(), summary);
        ui.painter().rect_filled(mat, MAT_RADIUS, theme::FELT_DEEP);
        if let Some(stroke) = self.outline(seat) {
            ui.painter().rect_stroke(mat, MAT_RADIUS, stroke, StrokeKind::Middle);
        }
        let nameplate = Nameplate { scene: self.scene, preview: self.preview, seat, scale: self.scale, lang };
        nameplate.show(ui, mat.with_max_x(mat.left() + plate));
        if self.dragging.carry.picked().is_some() {
            // The key that plays the picked card here. Beside the score, it would read as one of its digits.
            let key = (seat.index() + 1).to_string();
            painted::pill(&paint::overlay(ui), mat.left_center(), &key, ON_FELT, BUBBLE);
        }
        response.clicked().then_some(Aim::Player(seat))
    }
}

fn span(left: f32, step: f32, columns: Range<usize>) -> Rangef {
    Rangef::new(left + step * columns.start as f32, left + step * columns.end as f32)
}

/// The categories' names. If any is wider than its columns, they take turns on two lines.
struct Labels<'a> {
    set: &'a CardSet,
    step: f32,
    scale: f32,
    lines: usize,
}

impl<'a> Labels<'a> {
    fn new(ui: &Ui, set: &'a CardSet, step: f32, scale: f32) -> Self {
        let fits = |category: CategoryId| {
            let name = set.category(category).name.clone();
            let width = ui.painter().layout_no_wrap(name, regular(SMALL * scale), QUIET_ON_FELT).size().x;
            width + GAP / 2.0 <= step * f32::from(set.size(category))
        };
        Self { set, step, scale, lines: if set.category_ids().all(fits) { 1 } else { 2 } }
    }

    fn height(&self) -> f32 {
        (self.line_top(self.lines - 1) + LABEL_HEIGHT * self.scale).round()
    }

    fn line_top(&self, line: usize) -> f32 {
        (SMALL + 1.0) * self.scale * line as f32
    }

    fn show(&self, ui: &Ui, all: Rect) {
        for category in self.set.category_ids() {
            let columns = span(all.left(), self.step, columns_of(self.set, category));
            let room = columns.expand(self.step / 2.0 * (self.lines - 1) as f32).intersection(all.x_range());
            let (name, font) = (&self.set.category(category).name, regular(SMALL * self.scale));
            let width = ui.painter().layout_no_wrap(name.clone(), font.clone(), QUIET_ON_FELT).size().x;
            let half = width.min(room.span()) / 2.0;
            let middle = columns.center().max(room.min + half).min(room.max - half);
            let at = pos2(middle, all.top() + self.line_top(category.index() % self.lines));
            let rect = painted::label(
                ui.painter(),
                at,
                Align2::CENTER_TOP,
                name,
                (font, QUIET_ON_FELT),
                room.span(),
            );
            let label = widgets::describe(ui, rect, Id::unique(("column", category)), || name.clone());
            if width > room.span() {
                label.on_hover_text(name);
            }
        }
    }
}
