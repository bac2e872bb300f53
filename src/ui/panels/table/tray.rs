//! The cards to play from: a hand, its cover, or in free play the whole set as a shelf.

use egui::{Align, Align2, Id, Label, Layout, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, pos2, vec2};

use super::TablePanel;
use super::dragging::Aim;
use crate::abilities::game::{CardCopy, Move};
use crate::abilities::{CardId, Play, Refusal, Seat};
use crate::face::Face;
use crate::face::ability::Medium;
use crate::messages::abilities::{card_rules, refusal};
use crate::messages::{signed, tr};
use crate::ui::cards::{motion, paint};
use crate::ui::context::Cx;
use crate::ui::kit::painted;
use crate::ui::kit::theme::{self, ACCENT, BUBBLE, CONTROL_HEIGHT, ON_ACCENT, ON_FELT};
use crate::ui::kit::{focus, widgets};

/// Room above the cards for their tags, and for a picked one to rise.
const HEADROOM: f32 = 18.0;

pub fn slide_id(copy: CardCopy) -> Id {
    Id::unique(("hand slide", copy))
}

impl TablePanel {
    pub(super) fn show_tray(&mut self, ui: &mut Ui, tray: Rect, cx: &mut Cx) {
        let inner = tray.shrink2(vec2(16.0, 4.0));
        let (header, area) = inner.split_top_bottom_at_y(inner.top() + CONTROL_HEIGHT);
        let (lang, table) = (cx.lang, self.session().table());
        let title = match (&self.past, self.shown().game(), self.viewer(cx)) {
            (Some((moves, _)), ..) => tr!(lang, "looking-back", moves = *moves),
            (_, None, _) => tr!(lang, "shelf-title", player = table.name(self.work.acting)),
            (_, _, Some(seat)) if self.actor(cx).is_some() => {
                tr!(lang, "hand-title-to-move", player = table.name(seat))
            }
            (_, _, Some(seat)) => tr!(lang, "hand-title", player = table.name(seat)),
            (_, _, None) => String::new(),
        };
        let end = widgets::within(ui, header, Layout::right_to_left(Align::Center), |ui| {
            let escapes = |ui: &Ui| cx.in_front && widgets::stray_key(ui, egui::Key::Escape);
            if self.past.is_some()
                && (widgets::primary(ui, tr!(lang, "back-to-now")).clicked() || escapes(ui))
            {
                self.past = None;
            } else if self.past.is_none() && self.session().deal().is_none() {
                self.shelf_controls(ui, cx);
            }
            ui.cursor().right()
        });
        widgets::within(ui, header.with_max_x(end), widgets::line(), |ui| {
            ui.add(Label::new(widgets::strong(title, theme::BODY)).truncate())
        });

        let cards: Vec<CardCopy> = match (self.shown().game(), self.viewer(cx)) {
            (Some(game), Some(seat)) => game.hand(seat).to_vec(),
            (Some(_), None) => return self.show_cover(ui, inner, cx),
            (None, _) => {
                let (set, search) = (self.work.session.table().set(), &self.search);
                let shelf = self.shelf.get_or_insert_with(|| {
                    set.ids().filter(|&card| crate::ui::cards::search::matches(set, card, search)).collect()
                });
                shelf.iter().map(|&card| CardCopy { number: 0, card }).collect()
            }
        };
        widgets::within(ui, area, widgets::column(), |ui| self.show_row(ui, area, &cards, cx));
    }

    fn shelf_controls(&mut self, ui: &mut Ui, cx: &Cx) {
        let field = widgets::text_field(&mut self.search, 170.0).hint_text(tr!(cx.lang, "search"));
        if ui.add(field).accessible_name(tr!(cx.lang, "search")).changed() {
            self.shelf = None;
        }
        if !self.ticked.is_empty()
            && ui.button(tr!(cx.lang, "untick-all", count = self.ticked.len())).clicked()
        {
            (self.ticked, self.counsel) = Default::default();
        }
    }

    fn show_cover(&mut self, ui: &mut Ui, area: Rect, cx: &mut Cx) {
        let (lang, Some(seat)) = (cx.lang, self.mover()) else { return };
        let (player, is_a_person) = (self.session().table().name(seat), self.session().bot(seat).is_none());
        let (backs, words) = area.split_left_right_at_fraction(0.45);
        let size = paint::card_size(area.height() - 60.0);
        for back in
            paint::spread(backs.shrink2(vec2(20.0, 0.0)).translate(vec2(0.0, 10.0)), size, 5, Align::Center)
        {
            paint::card(ui.painter(), &Face::back(size.into()), back.center(), 0.0);
        }
        let text = if is_a_person {
            tr!(lang, "cover-pass", player = player)
        } else {
            tr!(lang, "cover-bot", player = player)
        };
        if self.past.is_none() {
            widgets::within(
                ui,
                words.with_min_y(words.center().y - 40.0),
                Layout::top_down(Align::Center),
                |ui| {
                    ui.add(Label::new(widgets::strong(text, theme::TITLE)).truncate());
                    if is_a_person {
                        let button = widgets::primary(ui, tr!(lang, "cover-lift"));
                        if std::mem::take(&mut self.wants_focus) {
                            button.request_focus();
                        }
                        if button.clicked() {
                            (self.revealed, self.wants_focus) = (Some(seat), button.has_focus());
                        }
                    }
                },
            );
        }
    }

    /// Draws only the cards in view, and one more on each side so that Tab can reach them.
    fn show_row(&mut self, ui: &mut Ui, area: Rect, cards: &[CardCopy], cx: &mut Cx) {
        self.last_taken.take_if(|last| !cards.contains(last));
        let tall = paint::card_size(area.height() - HEADROOM - 14.0);
        let size = vec2(tall.x.max(104.0), tall.y);
        let (step, is_shelf) = (size.x + 10.0, self.session().deal().is_none());
        let width = step * cards.len() as f32;
        if cards.is_empty() && is_shelf {
            ui.weak(tr!(cx.lang, "search-empty"));
        }
        let scroll = ScrollArea::horizontal().id_salt(("tray", &self.search)).auto_shrink(false);
        let show = |ui: &mut Ui, view: Rect| {
            let (_, strip) = ui.allocate_space(vec2(width.max(area.width()), size.y + HEADROOM + 2.0));
            let left = strip.left() + (strip.width() - width) / 2.0 + 5.0;
            let first = ((view.left() / step) as usize).saturating_sub(1);
            focus::following(ui, 0.0, |ui| {
                for (place, &copy) in
                    cards.iter().enumerate().skip(first).take((view.width() / step) as usize + 4)
                {
                    let corner = pos2(left + step * place as f32, strip.top() + HEADROOM);
                    let rect = Rect::from_min_size(corner.round(), size);
                    self.show_card(ui, copy, rect, width <= area.width(), cx);
                    if is_shelf {
                        self.show_tick(ui, copy.card, rect, cx);
                    }
                }
            });
        };
        scroll.show_viewport(ui, show);
    }

    /// Why a card can be played on nobody, if that is so.
    fn hindrance(&self, card: CardId, by: Seat, cx: &Cx) -> Option<(String, String)> {
        let table = self.session().table();
        let plays = || table.seats().map(|on| Play { card, by, on });
        if plays().any(|play| table.preview(play).is_ok()) {
            return None;
        }
        let play = plays().find(|&play| table.may_target(play)).or(plays().next())?;
        let why = table.preview(play).err()?;
        let tag =
            if why == Refusal::Unmet { tr!(cx.lang, "tag-not-yet") } else { tr!(cx.lang, "tag-no-target") };
        Some((tag, refusal(cx.lang, table, Move::Play(play), why.into())))
    }

    fn show_card(&mut self, ui: &Ui, copy: CardCopy, home: Rect, glides: bool, cx: &mut Cx) {
        let (lang, card, actor) = (cx.lang, copy.card, self.actor(cx));
        let (hindrance, set) = (actor.and_then(|by| self.hindrance(card, by, cx)), self.set());
        let words = || {
            let why = hindrance.as_ref().map_or("", |(_, why)| why);
            format!("{}: {}. {why} {}", set.name(card), card_rules(lang, &set, card), set.card(card).text)
        };
        let response = widgets::hotspot(ui, home, Id::unique(("card", copy)), Sense::click_and_drag(), words);
        if actor.is_some() {
            if self.last_taken.is_none_or(|last| last == copy) && std::mem::take(&mut self.wants_focus) {
                response.request_focus();
            }
            self.carry.offer(&response, copy, home);
            if response.clicked() || response.drag_started() {
                (self.refusal, self.last_taken) = (None, Some(copy));
            }
            if response.clicked()
                && self.carry.has_picked(copy)
                && !response.clicked_by(egui::PointerButton::Primary)
            {
                self.focus_a_target(copy, cx);
            }
        }
        if self.carry.is_dragging(copy) {
            return paint::empty_slot(ui.painter(), home);
        }
        let lift = if self.carry.has_picked(copy) { 6.0 } else { 0.0 };
        let slide = if glides { motion::glide } else { motion::settle };
        let rect = Rect::from_center_size(
            slide(cx.ctx, slide_id(copy), home.center() - vec2(0.0, lift)),
            home.size(),
        );
        let painter =
            if rect.top() < home.top() - HEADROOM { paint::overlay(ui) } else { ui.painter().clone() };
        let (face, is_cut) = self.artist(lang).face(card, paint::size_of(rect), Medium::Screen);
        paint::card(&painter, &face, rect.center(), 0.0);
        let best = self
            .counsel
            .as_ref()
            .and_then(|counsel| counsel.best())
            .filter(|best| best.play.card == card && self.shows_advice() && actor.is_some());
        if lift > 0.0 || best.is_some() {
            paint::ring(&painter, rect, if lift > 0.0 { theme::ALLOWED } else { ACCENT });
        }
        // The ring of the focus would strike through the tag.
        let tag_painter = if response.has_focus() { paint::overlay(ui) } else { painter.clone() };
        if let Some((tag, _)) = &hindrance {
            paint::veil(&painter, rect);
            painted::pill(&tag_painter, rect.center_top() - vec2(0.0, 7.0), tag, ON_FELT, BUBBLE);
        } else if let Some(best) = best.filter(|_| lift == 0.0) {
            painted::pill(
                &tag_painter,
                rect.center_top() - vec2(0.0, 7.0),
                &tr!(lang, "tag-best", gain = signed(best.gain)),
                ON_ACCENT,
                ACCENT,
            );
        }
        if self.carry.held().is_none() && cx.in_front {
            // Above the card, where it hides none of its neighbours.
            let mut tooltip = egui::Tooltip::for_enabled(&response);
            // The keyboard cannot hover, so the focus shows what the card itself cannot.
            if response.has_focus() && (is_cut || hindrance.is_some()) {
                tooltip = egui::Tooltip::for_widget(&response);
            }
            tooltip.popup = tooltip.popup.align(egui::RectAlign::TOP);
            tooltip.gap(HEADROOM).show(|ui| {
                self.show_enlarged(ui, card, lang);
                hindrance.iter().for_each(|(_, why)| _ = widgets::fault(ui, why));
            });
        }
    }

    /// After Enter on a card, another Enter plays it on the first player that it may go to.
    fn focus_a_target(&self, copy: CardCopy, cx: &Cx) {
        let is_allowed = |seat: &Seat| {
            self.move_for(copy, Aim::Player(*seat))
                .is_some_and(|made| self.session().now().preview(made).is_ok())
        };
        if let Some(seat) = self.mover().into_iter().chain(self.session().table().seats()).find(is_allowed) {
            cx.ctx.memory_mut(|memory| memory.request_focus(super::mats::mat_id(seat)));
        }
    }

    /// Ticked cards are the ones that the advice chooses among.
    fn show_tick(&mut self, ui: &Ui, card: CardId, home: Rect, cx: &Cx) {
        let (centre, is_ticked) = (home.right_top() + vec2(-7.0, 0.0), self.ticked.contains(&card));
        let name = tr!(cx.lang, "tick-card", card = self.session().table().set().name(card));
        let response = widgets::hotspot(
            ui,
            Rect::from_center_size(centre, vec2(22.0, 22.0)),
            Id::unique(("tick", card)),
            Sense::click(),
            || name.clone(),
        );
        response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_ticked, &name));
        ui.painter().circle(
            centre,
            8.5,
            if is_ticked { ACCENT } else { theme::FELT_DEEP },
            (1.5, theme::QUIET_ON_FELT),
        );
        if is_ticked {
            ui.painter().text(centre, Align2::CENTER_CENTER, "✓", theme::bold(theme::SMALL), ON_ACCENT);
        }
        if response.on_hover_text(name).clicked() {
            _ = self.ticked.remove(&card) || self.ticked.insert(card);
            self.counsel = None;
        }
    }
}
