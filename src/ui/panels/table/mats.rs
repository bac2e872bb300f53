//! Each player's mat: their name and figures, and a slot for each category.

use egui::{Align2, Id, Rect, ScrollArea, Sense, StrokeKind, Ui, Vec2, pos2, vec2};

use super::dragging::Dragging;
use super::nameplate::{self, TALL_MAT};
use super::scene::Scene;
use super::spots::{Aim, mat_id, slot_slide};
use crate::abilities::{Categories, CategoryId, Play, Seat};
use crate::face::ability::Medium;
use crate::messages::abilities::abilities;
use crate::messages::{Language, signed, tr};
use crate::ui::cards::{motion, paint};
use crate::ui::context::Cx;
use crate::ui::kit::painted;
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{
    self, ACCENT, ALLOWED, BUBBLE, GAP, ON_FELT, QUIET_ON_FELT, REFUSED, SMALL, regular,
};
use crate::ui::kit::widgets;

const LOWEST_MAT: f32 = 47.0;
const SCROLL_BAR: f32 = 12.0;
const NARROWEST_SLOT: f32 = 66.0;
const LABEL_HEIGHT: f32 = 20.0;

/// The slots that a held card would take, and those that it would empty.
#[derive(Clone, Copy, Default)]
struct Marks {
    taken: Categories,
    emptied: Categories,
}

pub struct Mats<'a> {
    pub scene: &'a mut Scene,
    pub dragging: &'a mut Dragging,
}

impl Mats<'_> {
    pub fn show(&mut self, ui: &mut Ui, area: Rect, cx: &mut Cx) {
        let mut seats: Vec<Seat> = self.scene.shown().table().seats().collect();
        // One person against bots sits nearest to their hand, with the order of turns kept.
        if let ([only], true) = (&self.scene.session().people().collect::<Vec<_>>()[..], seats.len() > 1) {
            seats.rotate_left(only.index() + 1);
        }
        let (count, aim) = (seats.len() as f32, self.dragging.aim(ui));
        let gap = if count > 4.0 { 4.0 } else { 10.0 };
        // A row of slots that may have to scroll needs room for its bar.
        let may_scroll = self.scene.shown().table().set().category_ids().len() as f32
            * (NARROWEST_SLOT + GAP)
            > area.width() * 0.7;
        let lowest = LOWEST_MAT + if may_scroll { SCROLL_BAR } else { 0.0 };
        let height = ((area.height() - gap * (count - 1.0)) / count).clamp(lowest, 340.0).floor();
        widgets::within(ui, area, widgets::column(), |ui| {
            ui.spacing_mut().item_spacing.y = gap;
            ScrollArea::vertical()
                .id_salt("mats")
                .stick_to_bottom(self.scene.session().people().count() == 1)
                .auto_shrink(false)
                .show_following_focus(ui, |ui| {
                    self.dragging.spots.mats.clear();
                    for seat in seats {
                        let (_, mat) = ui.allocate_space(vec2(ui.available_width(), height));
                        self.dragging.spots.mats.push((seat, mat.intersect(ui.clip_rect())));
                        self.show_mat(ui, seat, mat, aim == Some(Aim::Player(seat)), cx);
                    }
                });
        });
    }

    fn show_mat(&mut self, ui: &mut Ui, seat: Seat, mat: Rect, is_aimed_at: bool, cx: &mut Cx) {
        let (lang, table) = (cx.lang, self.scene.shown().table());
        let words = || {
            tr!(
                lang,
                "mat-summary",
                player = table.name(seat),
                total = table.total(seat),
                abilities = abilities(lang, table.set(), table.mat(seat).cards())
            )
        };
        let response = widgets::hotspot(ui, mat, mat_id(seat), Sense::click(), words);
        let held = self.dragging.carry.held().map(|held| held.key);
        let preview = held
            .and_then(|copy| Aim::Player(seat).move_for(copy, self.scene))
            .map(|made| self.scene.session().now().check(made));
        let is_moving =
            self.scene.shown().game().map_or(self.scene.acting() == seat, |game| game.turn() == Some(seat));
        let outline = match preview {
            Some(Ok(_)) => Some((if is_aimed_at { 3.5 } else { 2.0 }, ALLOWED)),
            Some(Err(_)) => is_aimed_at.then_some((2.0, REFUSED)),
            None => is_moving.then_some((2.0, ACCENT)),
        };
        ui.painter().rect_filled(mat, 12, theme::FELT_DEEP);
        if let Some(stroke) = outline {
            ui.painter().rect_stroke(mat, 12, stroke, StrokeKind::Inside);
        }

        let is_tall = mat.height() >= TALL_MAT;
        let info_width = if is_tall {
            (mat.width() * 0.17).clamp(108.0, 200.0)
        } else {
            (mat.width() * 0.27).clamp(150.0, 250.0)
        };
        let (info, slots) = mat.split_left_right_at_x(mat.left() + info_width);
        nameplate::show(ui, self.scene, seat, info, is_moving, lang);
        let marks = match (held, preview) {
            (Some(copy), Some(Ok(()))) if is_aimed_at => {
                let outcome =
                    table.preview(Play::new(copy.card, self.scene.acting(), seat)).unwrap_or_default();
                let emptied =
                    outcome.lost_by(seat).flat_map(|card| table.set().card(card).gives.iter()).collect();
                Marks { taken: table.set().card(copy.card).gives, emptied }
            }
            _ => Marks::default(),
        };
        self.show_slots(ui, seat, slots.shrink2(vec2(6.0, 2.0)), marks, lang);
        if self.dragging.carry.picked().is_some() {
            // The key that plays the picked card here. Beside the total, it would read as one of its digits.
            let key = (seat.index() + 1).to_string();
            painted::pill(&paint::overlay(ui), mat.left_top() + vec2(0.0, 24.0), &key, ON_FELT, BUBBLE);
        }
        if response.clicked() && held.is_some() {
            self.dragging.put_picked(self.scene, Aim::Player(seat), cx);
        } else if response.clicked() && self.scene.session().deal().is_none() {
            self.scene.act_as(seat, cx);
        }
    }

    fn show_slots(&self, ui: &mut Ui, seat: Seat, area: Rect, marks: Marks, lang: Language) {
        let (table, is_tall) = (self.scene.shown().table(), area.height() + 4.0 >= TALL_MAT);
        // With more categories than fit, empty slots would only push the cards out of view.
        let all_fit = table.set().category_ids().len() as f32 * (NARROWEST_SLOT + GAP) <= area.width();
        let in_use = table.mat(seat).active().or(marks.taken);
        let categories: Vec<CategoryId> =
            table.set().category_ids().filter(|&category| all_fit || in_use.contains(category)).collect();
        let step = (area.width() / categories.len().max(1) as f32).max(NARROWEST_SLOT + GAP).floor();
        let height = area.height() - if step * categories.len() as f32 > area.width() { 16.0 } else { 8.0 };
        let size = if is_tall {
            let whole = paint::card_size(height - LABEL_HEIGHT - 6.0);
            vec2(whole.x.max(84.0).min(step - GAP), whole.y.min((step - GAP) * 1.55).round())
        } else {
            vec2((step - GAP).min(150.0), height.min(84.0))
        };
        let step = step.min(size.x + 18.0);
        widgets::within(ui, area, widgets::column(), |ui| {
            ui.style_mut().always_scroll_the_only_direction = self.scene.session().table().seats().len() <= 2;
            ScrollArea::horizontal().id_salt(("slots", seat)).auto_shrink(false).show(ui, |ui| {
                let (_, strip) = ui.allocate_space(vec2(
                    step * categories.len() as f32,
                    (height + 8.0).min(ui.available_height()),
                ));
                let middle = strip.center().y + if is_tall { LABEL_HEIGHT / 2.0 } else { 0.0 };
                for (place, &category) in categories.iter().enumerate() {
                    let slot = Rect::from_center_size(
                        pos2(strip.left() + step * (place as f32 + 0.5), middle),
                        size,
                    );
                    if ui.is_rect_visible(slot) {
                        self.show_slot(
                            ui,
                            (seat, category),
                            slot.translate(slot.min.round() - slot.min),
                            is_tall,
                            marks,
                            lang,
                        );
                    }
                }
            });
        });
    }

    fn show_slot(
        &self,
        ui: &Ui,
        (seat, category): (Seat, CategoryId),
        slot: Rect,
        is_tall: bool,
        marks: Marks,
        lang: Language,
    ) {
        let (table, painter) = (self.scene.shown().table(), ui.painter());
        let (set, card) = (table.set(), table.mat(seat).cards_in(category, table.set()).next());
        let name = &set.category(category).name;
        if is_tall || card.is_none() {
            let at = if is_tall {
                slot.center_top() - Vec2::DOWN * (LABEL_HEIGHT / 2.0 + 2.0)
            } else {
                slot.center()
            };
            painted::label(
                painter,
                at,
                Align2::CENTER_CENTER,
                name,
                (regular(SMALL), QUIET_ON_FELT),
                slot.width(),
            );
        }
        let words = || match card {
            Some(card) => format!(
                "{name}: {} {}",
                set.name(card),
                signed(set.card(card).value_in(category).unwrap_or_default())
            ),
            None => tr!(lang, "slot-empty", category = name),
        };
        let response = widgets::describe(ui, slot, Id::unique(("slot", seat, category)), words);
        match card {
            Some(card) => {
                let (artist, size) = (self.scene.artist(lang), paint::size_of(slot));
                let face = if is_tall {
                    artist.face(card, size, Medium::Mat).0
                } else {
                    artist.tile(card, category, size)
                };
                let centre = motion::settle(ui.ctx(), slot_slide(seat, category), slot.center());
                paint::card(
                    &if centre == slot.center() { painter.clone() } else { paint::overlay(ui) },
                    &face,
                    centre,
                    0.0,
                );
                if self.dragging.carry.held().is_none()
                    && ui.memory(|memory| memory.top_modal_layer().is_none())
                {
                    response.on_hover_ui(|ui| self.scene.show_enlarged(ui, card, lang));
                }
            }
            None => {
                paint::empty_slot(painter, slot);
                response.on_hover_text(name);
            }
        }
        if marks.emptied.contains(category) {
            paint::veil(painter, slot);
            // A low card has its values at its foot, so there the tag goes over the symbol.
            let is_low = is_tall && slot.height() < 150.0;
            let at = if is_low { slot.center() } else { slot.center_bottom() - Vec2::DOWN * 13.0 };
            painted::pill(painter, at, &tr!(lang, "slot-discarded"), ON_FELT, BUBBLE);
        }
        if marks.taken.contains(category) {
            paint::ring(painter, slot.shrink(1.0), ALLOWED);
        }
    }
}
