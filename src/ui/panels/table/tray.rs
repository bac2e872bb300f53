//! The cards to play from: a hand, its cover, or in free play the whole set as a shelf.

use egui::{Align, Align2, Id, Label, Layout, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, pos2, vec2};

use super::advice::Adviser;
use super::dragging::Dragging;
use super::scene::Scene;
use super::spots::{hand_slide, mat_id};
use crate::abilities::game::{CardCopy, Move};
use crate::abilities::{CardId, Refusal, Seat};
use crate::face::Face;
use crate::face::ability::Medium;
use crate::messages::abilities::refusal;
use crate::messages::card::card_rules;
use crate::messages::{signed, tr};
use crate::ui::cards::{motion, paint, search};
use crate::ui::context::Cx;
use crate::ui::kit::memo::Memo;
use crate::ui::kit::painted;
use crate::ui::kit::theme::{self, ACCENT, BUBBLE, CONTROL_HEIGHT, ON_ACCENT, ON_FELT};
use crate::ui::kit::{focus, widgets};

/// Room above the cards for their tags, and for a picked one to rise.
const HEADROOM: f32 = 18.0;

/// What the tray remembers from frame to frame.
#[derive(Default)]
pub struct TrayState {
    search: String,
    /// The cards of the set that match the search.
    shelf: Memo<String, Vec<CardCopy>>,
    /// The focus goes back to this card if it is still there.
    last_taken: Option<CardCopy>,
}

pub struct Tray<'a> {
    pub state: &'a mut TrayState,
    pub scene: &'a mut Scene,
    pub dragging: &'a mut Dragging,
    pub adviser: &'a mut Adviser,
}

impl Tray<'_> {
    pub fn show(&mut self, ui: &mut Ui, tray: Rect, cx: &mut Cx) {
        let inner = tray.shrink2(vec2(16.0, 4.0));
        let (header, area) = inner.split_top_bottom_at_y(inner.top() + CONTROL_HEIGHT);
        let (lang, table) = (cx.lang, self.scene.session().table());
        let title = match (self.scene.is_looking_back(), self.scene.shown().game(), self.scene.viewer(cx)) {
            (true, ..) => tr!(lang, "looking-back", moves = self.scene.moves_shown()),
            (_, None, _) => tr!(lang, "shelf-title", player = table.name(self.scene.acting())),
            (_, _, Some(seat)) if self.scene.actor(cx).is_some() => {
                tr!(lang, "hand-title-to-move", player = table.name(seat))
            }
            (_, _, Some(seat)) => tr!(lang, "hand-title", player = table.name(seat)),
            (_, _, None) => String::new(),
        };
        let end = widgets::within(ui, header, Layout::right_to_left(Align::Center), |ui| {
            let escapes = |ui: &Ui| cx.in_front && widgets::stray_key(ui, egui::Key::Escape);
            if self.scene.is_looking_back()
                && (widgets::primary(ui, tr!(lang, "back-to-now")).clicked() || escapes(ui))
            {
                self.scene.look_back(None);
            } else if !self.scene.is_looking_back() && self.scene.session().deal().is_none() {
                self.shelf_controls(ui, cx);
            }
            ui.cursor().right()
        });
        widgets::within(ui, header.with_max_x(end), widgets::line(), |ui| {
            ui.add(Label::new(widgets::strong(title, theme::BODY)).truncate())
        });

        let cards: Vec<CardCopy> = match (self.scene.shown().game(), self.scene.viewer(cx)) {
            (Some(game), Some(seat)) => game.hand(seat).to_vec(),
            (Some(_), None) => return self.show_cover(ui, inner, cx),
            (None, _) => {
                let (set, search) = (self.scene.session().table().set(), &self.state.search);
                let found = set.ids().filter(|&card| search::matches(set, card, search));
                self.state
                    .shelf
                    .get(search.clone(), || found.map(|card| CardCopy { number: 0, card }).collect())
                    .clone()
            }
        };
        widgets::within(ui, area, widgets::column(), |ui| self.show_row(ui, area, &cards, cx));
    }

    fn shelf_controls(&mut self, ui: &mut Ui, cx: &Cx) {
        let field = widgets::text_field(&mut self.state.search, 170.0).hint_text(tr!(cx.lang, "search"));
        ui.add(field).accessible_name(tr!(cx.lang, "search"));
        if !self.adviser.ticked.is_empty()
            && ui.button(tr!(cx.lang, "untick-all", count = self.adviser.ticked.len())).clicked()
        {
            self.adviser.ticked.clear();
        }
    }

    fn show_cover(&mut self, ui: &mut Ui, area: Rect, cx: &mut Cx) {
        let (lang, Some(seat)) = (cx.lang, self.scene.mover()) else { return };
        let (player, is_a_person) =
            (self.scene.session().table().name(seat), self.scene.session().bot(seat).is_none());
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
        if !self.scene.is_looking_back() {
            widgets::within(
                ui,
                words.with_min_y(words.center().y - 40.0),
                Layout::top_down(Align::Center),
                |ui| {
                    ui.add(Label::new(widgets::strong(text, theme::TITLE)).truncate());
                    if is_a_person {
                        let button = widgets::primary(ui, tr!(lang, "cover-lift"));
                        self.dragging.offer_focus(&button);
                        if button.clicked() {
                            self.scene.reveal(seat);
                            self.dragging.wants_focus = button.has_focus();
                        }
                    }
                },
            );
        }
    }

    /// Draws only the cards in view, and one more on each side so that Tab can reach them.
    fn show_row(&mut self, ui: &mut Ui, area: Rect, cards: &[CardCopy], cx: &mut Cx) {
        self.state.last_taken.take_if(|last| !cards.contains(last));
        let tall = paint::card_size(area.height() - HEADROOM - 14.0);
        let size = vec2(tall.x.max(104.0), tall.y);
        let (step, is_shelf) = (size.x + 10.0, self.scene.session().deal().is_none());
        let width = step * cards.len() as f32;
        if cards.is_empty() && is_shelf {
            ui.weak(tr!(cx.lang, "search-empty"));
        }
        let scroll = ScrollArea::horizontal().id_salt(("tray", &self.state.search)).auto_shrink(false);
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
        let table = self.scene.session().table();
        let (play, why) = table.hindrance(card, by)?;
        let tag =
            if why == Refusal::Unmet { tr!(cx.lang, "tag-not-yet") } else { tr!(cx.lang, "tag-no-target") };
        Some((tag, refusal(cx.lang, table, Move::Play(play), why.into())))
    }

    fn show_card(&mut self, ui: &Ui, copy: CardCopy, home: Rect, glides: bool, cx: &mut Cx) {
        let (lang, card, actor) = (cx.lang, copy.card, self.scene.actor(cx));
        let (hindrance, set) = (actor.and_then(|by| self.hindrance(card, by, cx)), self.scene.set());
        let words = || {
            let why = hindrance.as_ref().map_or("", |(_, why)| why);
            format!("{}: {}. {why} {}", set.name(card), card_rules(lang, &set, card), set.card(card).text)
        };
        let response = widgets::hotspot(ui, home, Id::unique(("card", copy)), Sense::click_and_drag(), words);
        if let Some(by) = actor {
            if self.state.last_taken.is_none_or(|last| last == copy) {
                self.dragging.offer_focus(&response);
            }
            self.dragging.carry.offer(&response, copy, home);
            if response.clicked() || response.drag_started() {
                self.dragging.forget_refusal();
                self.state.last_taken = Some(copy);
            }
            if response.clicked()
                && self.dragging.carry.has_picked(copy)
                && !response.clicked_by(egui::PointerButton::Primary)
            {
                self.focus_a_target(copy, by, cx);
            }
        }
        if self.dragging.carry.is_dragging(copy) {
            return paint::empty_slot(ui.painter(), home);
        }
        let lift = if self.dragging.carry.has_picked(copy) { 6.0 } else { 0.0 };
        let slide = if glides { motion::glide } else { motion::settle };
        let rect = Rect::from_center_size(
            slide(cx.ctx, hand_slide(copy), home.center() - vec2(0.0, lift)),
            home.size(),
        );
        let painter =
            if rect.top() < home.top() - HEADROOM { paint::overlay(ui) } else { ui.painter().clone() };
        let (face, is_cut) = self.scene.artist(lang).face(card, paint::size_of(rect), Medium::Screen);
        paint::card(&painter, &face, rect.center(), 0.0);
        let best = self.adviser.best(self.scene, cx).filter(|best| best.play.card == card);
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
        if self.dragging.carry.held().is_none() && cx.in_front {
            // Above the card, where it hides none of its neighbours.
            let mut tooltip = egui::Tooltip::for_enabled(&response);
            // The keyboard cannot hover, so the focus shows what the card itself cannot.
            if response.has_focus() && (is_cut || hindrance.is_some()) {
                tooltip = egui::Tooltip::for_widget(&response);
            }
            tooltip.popup = tooltip.popup.align(egui::RectAlign::TOP);
            tooltip.gap(HEADROOM).show(|ui| {
                self.scene.show_enlarged(ui, card, lang);
                if let Some((_, why)) = &hindrance {
                    widgets::fault(ui, why);
                }
            });
        }
    }

    /// After Enter on a card, another Enter plays it on the first player that it may go to.
    fn focus_a_target(&self, copy: CardCopy, by: Seat, cx: &Cx) {
        if let Some(seat) = self.scene.session().table().default_target(copy.card, by) {
            cx.ctx.memory_mut(|memory| memory.request_focus(mat_id(seat)));
        }
    }

    /// Ticked cards are the ones that the advice chooses among.
    fn show_tick(&mut self, ui: &Ui, card: CardId, home: Rect, cx: &Cx) {
        let (centre, is_ticked) = (home.right_top() + vec2(-7.0, 0.0), self.adviser.ticked.contains(&card));
        let name = tr!(cx.lang, "tick-card", card = self.scene.session().table().set().name(card));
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
            if is_ticked {
                self.adviser.ticked.remove(&card);
            } else {
                self.adviser.ticked.insert(card);
            }
        }
    }
}
