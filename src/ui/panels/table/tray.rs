//! The cards to play from: a hand, its cover, or in free play the whole set as a shelf.

use egui::{
    Align, Align2, Id, Label, Layout, Rect, RectAlign, Response, Role, ScrollArea, Sense, Tooltip, Ui,
    WidgetInfo, pos2, vec2,
};

use super::advice::Adviser;
use super::bots::Bots;
use super::dragging::Dragging;
use super::scene::Scene;
use super::spots::{hand_slide, mat_id};
use crate::abilities::CardCopy;
use crate::abilities::game::Move;
use crate::abilities::{CardId, Play, Refusal, Seat};
use crate::face::card::Medium;
use crate::messages::abilities::{play, refusal};
use crate::messages::card::{card_rules, criterion};
use crate::messages::card_text;
use crate::messages::tr;
use crate::ui::cards::{motion, paint, search};
use crate::ui::context::Cx;
use crate::ui::kit::memo::Memo;
use crate::ui::kit::painted;
use crate::ui::kit::theme::{self, ACCENT, BUBBLE, CONTROL_HEIGHT, ON_ACCENT, ON_FELT};
use crate::ui::kit::{focus, widgets};

/// Room above the cards for their tags, and for a picked one to rise.
const HEADROOM: f32 = 18.0;
/// Room under the cards for the scroll bar.
const FOOTROOM: f32 = 14.0;
const NARROWEST_CARD: f32 = 104.0;
const CARD_GAP: f32 = 10.0;
/// A large hand is fanned until this share of each card shows, and then it scrolls.
const LEAST_SHOWN: f32 = 0.6;
const LIFT: f32 = 6.0;
const FIRST_ROUNDS: usize = 3;

/// What the tray remembers from frame to frame.
#[derive(Default)]
pub struct TrayState {
    search: String,
    /// The cards of the set that match the search.
    shelf: Memo<String, Vec<CardCopy>>,
    /// The focus goes back to this card if it is still there.
    last_taken: Option<CardCopy>,
}

/// A card's place in the row.
#[derive(Clone, Copy)]
struct Berth {
    home: Rect,
    /// What the next card of a fan leaves in view.
    uncovered: Rect,
    /// Whether it slides when its place moves, which it must not while the row scrolls.
    glides: bool,
}

pub struct Tray<'a> {
    pub state: &'a mut TrayState,
    pub scene: &'a mut Scene,
    pub dragging: &'a mut Dragging,
    pub adviser: &'a mut Adviser,
    pub bots: &'a mut Bots,
    pub scale: f32,
}

impl Tray<'_> {
    pub fn show(&mut self, ui: &mut Ui, tray: Rect, cx: &mut Cx) {
        let inner = tray.shrink2(vec2(16.0, 4.0));
        let (header, area) = inner.split_top_bottom_at_y(inner.top() + (CONTROL_HEIGHT * self.scale).round());
        let (lang, title) = (cx.lang, self.title(cx));
        self.dragging.spots.hand = area;
        let end = widgets::within(ui, header, Layout::right_to_left(Align::Center), |ui| {
            let escapes = |ui: &Ui| cx.in_front && widgets::stray_key(ui, egui::Key::Escape);
            if self.scene.is_looking_back()
                && (widgets::primary(ui, tr!(lang, "back-to-now")).clicked() || escapes(ui))
            {
                self.scene.look_back(None);
            } else if !self.scene.is_looking_back() && self.scene.session().deal().is_none() {
                self.shelf_controls(ui, cx);
            } else if !self.scene.is_looking_back()
                && self.scene.session().bot_to_move().is_some()
                && ui.button(tr!(lang, "bot-skip")).on_hover_text(tr!(lang, "bot-skip-explained")).clicked()
            {
                self.bots.hurry(cx);
            }
            ui.cursor().right()
        });
        widgets::within(ui, header.with_max_x(end), widgets::line(), |ui| {
            let stands_out = self.scene.is_extra_move() || self.bots.shown(self.scene).is_some();
            let title = widgets::strong(title, theme::BODY * self.scale).color(if stands_out {
                ACCENT
            } else {
                ON_FELT
            });
            ui.add(Label::new(title).truncate())
        });

        let cards: Vec<CardCopy> = match (self.scene.shown().game(), self.scene.viewer(cx)) {
            (Some(game), Some(seat)) => game.view(seat).hand().to_vec(),
            (Some(_), None) => return self.show_cover(ui, area, cx),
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

    /// What there is to do, or what a bot is doing.
    fn title(&self, cx: &Cx) -> String {
        let (lang, table) = (cx.lang, self.scene.session().table());
        if self.scene.is_looking_back() {
            return tr!(lang, "looking-back", moves = self.scene.moves_shown());
        }
        let Some(player) = self.scene.mover().map(|seat| table.name(seat)) else { return String::new() };
        match (self.bots.shown(self.scene), self.scene.actor(cx)) {
            (Some(Move::Play(made)), _) => {
                tr!(lang, "bot-plays", player = player, play = play(lang, table, made))
            }
            (Some(Move::Discard { card, .. }), _) => {
                tr!(lang, "bot-discards", player = player, card = table.set().name(card))
            }
            _ if self.scene.session().bot_to_move().is_some() => tr!(lang, "cover-bot", player = player),
            _ if self.scene.session().deal().is_none() => tr!(lang, "shelf-title", player = player),
            (_, Some(_)) if self.scene.is_extra_move() => tr!(lang, "hand-title-again", player = player),
            (_, Some(by)) if self.is_stuck(by) => tr!(lang, "hand-title-stuck", player = player),
            (_, Some(by)) if self.is_learning(by) => tr!(lang, "hand-title-first", player = player),
            (_, Some(_)) => tr!(lang, "hand-title-to-move", player = player),
            (_, None) => String::new(),
        }
    }

    fn is_stuck(&self, by: Seat) -> bool {
        self.scene
            .session()
            .cards_at_hand(by)
            .into_iter()
            .all(|card| self.scene.session().table().hindrance(card, by).is_some())
    }

    /// Whether it is early in the game, and a card in the hand could be the first to be worn.
    fn is_learning(&self, by: Seat) -> bool {
        let (session, table) = (self.scene.session(), self.scene.session().table());
        let can_be_worn = |card| {
            let card_is = table.set().card(card);
            card_is.worth > 0 && !card_is.is_one_shot() && table.is_possible(Play::new(card, by, by))
        };
        session.now().game().is_some_and(|game| game.round() <= FIRST_ROUNDS)
            && table.mat(by).size() == 0
            && session.cards_at_hand(by).into_iter().any(can_be_worn)
    }

    /// What a card that can be worn, and would bring nothing yet, is waiting for.
    fn hope(&self, card: CardId, by: Seat, cx: &Cx) -> Option<String> {
        let (table, set) = (self.scene.session().table(), self.scene.session().table().set());
        let bonus =
            set.card(card).extras.iter().find(|bonus| bonus.value() > 0 && set.card(card).worth == 0)?;
        let gains = table.advise(by, &[card]).iter().any(|advice| advice.gain > 0);
        (!gains).then(|| {
            Some(tr!(cx.lang, "tag-grows", need = criterion(cx.lang, set, **bonus.criteria().first()?)))
        })?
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
        let asks = self.scene.session().bot(seat).is_none() && !self.scene.is_looking_back();
        let back = self.scene.back(paint::card_size(area.height() - HEADROOM - FOOTROOM), lang);
        let count = self.scene.shown().game().map_or(0, |game| game.hand_size(seat));
        let person = asks.then(|| (seat.index(), self.scene.session().table().name(seat)));
        let Some(button) = self.scene.cover.show(ui, area, (&back, count), person, lang) else { return };
        self.dragging.offer_focus(&button);
        if button.clicked() {
            self.scene.cover.lift(seat.index());
            self.dragging.wants_focus = button.has_focus();
        }
    }

    /// Draws only the cards in view, and one more on each side so that Tab can reach them.
    fn show_row(&mut self, ui: &mut Ui, area: Rect, cards: &[CardCopy], cx: &mut Cx) {
        self.state.last_taken.take_if(|last| !cards.contains(last));
        let tall = paint::card_size(area.height() - HEADROOM - FOOTROOM);
        let (size, is_shelf) =
            (vec2(tall.x.max(NARROWEST_CARD), tall.y), self.scene.session().deal().is_none());
        let (apart, gaps) = (size.x + CARD_GAP, cards.len().saturating_sub(1) as f32);
        let fanned = ((area.width() - apart) / gaps.max(1.0)).clamp(size.x * LEAST_SHOWN, apart).floor();
        let step = if is_shelf { apart } else { fanned };
        let width = step * gaps + apart;
        if cards.is_empty() && is_shelf {
            ui.weak(tr!(cx.lang, "search-empty"));
        }
        let scroll = ScrollArea::horizontal().id_salt(("tray", &self.state.search)).auto_shrink(false);
        let show = |ui: &mut Ui, view: Rect| {
            let (_, strip) = ui.allocate_space(vec2(width.max(area.width()), size.y + HEADROOM + 2.0));
            let left = strip.left() + (strip.width() - width + CARD_GAP) / 2.0;
            let first = ((view.left() / step) as usize).saturating_sub(1);
            focus::following(ui, 0.0, |ui| {
                for (place, &copy) in
                    cards.iter().enumerate().skip(first).take((view.width() / step) as usize + 4)
                {
                    let corner = pos2(left + step * place as f32, strip.top() + HEADROOM);
                    let home = Rect::from_min_size(corner.round(), size);
                    let shown = if place + 1 == cards.len() { size.x } else { step.min(size.x) };
                    let (uncovered, glides) = (home.with_max_x(home.left() + shown), width <= area.width());
                    self.show_card(ui, copy, Berth { home, uncovered, glides }, cx);
                    if is_shelf {
                        self.show_tick(ui, copy.card, home, cx);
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
        let kept = table.set().card(card).keeps.first().filter(|_| why == Refusal::NotKept);
        let tag = match table.unmet(card, by).next().or(kept).map(|rule| rule.as_plain()) {
            Some(Some(&need)) => tr!(cx.lang, "tag-waits", need = criterion(cx.lang, table.set(), need)),
            Some(None) => tr!(cx.lang, "tag-not-yet"),
            None => tr!(cx.lang, "tag-no-target"),
        };
        Some((tag, refusal(cx.lang, table, Move::Play(play), why.into())))
    }

    fn show_card(&mut self, ui: &Ui, copy: CardCopy, Berth { home, uncovered, glides }: Berth, cx: &mut Cx) {
        let (lang, card, actor) = (cx.lang, copy.card, self.scene.actor(cx));
        let (hindrance, set) = (actor.and_then(|by| self.hindrance(card, by, cx)), self.scene.set());
        let words = || {
            let why = hindrance.as_ref().map_or("", |(_, why)| why);
            format!(
                "{}: {}. {why} {}",
                set.name(card),
                card_rules(lang, &set, card),
                card_text::text(&set, card)
            )
        };
        let response =
            widgets::hotspot(ui, uncovered, Id::unique(("card", copy)), Sense::click_and_drag(), words);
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
        let lift = if self.dragging.carry.has_picked(copy) { LIFT } else { 0.0 };
        let slide = if glides { motion::glide } else { motion::settle };
        let rect = Rect::from_center_size(
            slide(cx.ctx, hand_slide(copy), home.center() - vec2(0.0, lift)),
            home.size(),
        );
        let is_covered = uncovered != home;
        let painter = if rect.top() < home.top() - HEADROOM {
            paint::overlay(ui)
        } else if is_covered && lift > 0.0 {
            paint::overlay(ui).with_clip_rect(ui.clip_rect())
        } else {
            ui.painter().clone()
        };
        let face = self.scene.artist(lang).face(card, paint::size_of(rect), Medium::Screen);
        paint::card(&painter, &face, rect.center());
        let best = self.adviser.best(self.scene, cx).filter(|best| best.made().card() == card);
        if lift > 0.0 || best.is_some() {
            paint::ring(&painter, rect, if lift > 0.0 { theme::ALLOWED } else { ACCENT });
        }
        if hindrance.is_some() || actor.is_none() {
            paint::veil(&painter, rect);
        }
        // The ring of the focus would strike through the tag.
        let tag_painter = if response.has_focus() { paint::overlay(ui) } else { painter };
        let tag_at = rect.left_top() + vec2(uncovered.width() / 2.0, -LIFT - 1.0);
        if let Some(best) = best.filter(|_| lift == 0.0) {
            let tag = match best.made() {
                Move::Play(_) => tr!(lang, "tag-best", gain = best.figure(lang)),
                Move::Discard { .. } => tr!(lang, "tag-best-discard", chance = best.figure(lang)),
            };
            painted::pill(&tag_painter, tag_at, &tag, ON_ACCENT, ACCENT);
        } else if let Some(tag) =
            hindrance.as_ref().map(|(tag, _)| tag.clone()).or_else(|| self.hope(card, actor?, cx))
        {
            // Half a name says nothing, and the card's own rule has the whole.
            let tag = match hindrance {
                _ if painted::pill_width(&tag_painter, &tag) <= uncovered.width() + CARD_GAP => tag,
                Some(_) if tag == tr!(cx.lang, "tag-no-target") => tag,
                Some(_) => tr!(cx.lang, "tag-not-yet"),
                None => tr!(cx.lang, "tag-grows-later"),
            };
            painted::pill(&tag_painter, tag_at, &tag, ON_FELT, BUBBLE);
        }
        if response.hovered() || response.has_focus() {
            self.scene.pointed.set(Some(card));
        }
        if let Some((_, why)) = hindrance.filter(|_| self.dragging.carry.held().is_none() && cx.in_front) {
            self.show_why_not(&response, &why);
        }
    }

    /// It lies on the board, clear of the hand, the help and any refusal.
    fn show_why_not(&self, card: &Response, why: &str) {
        // The keyboard cannot hover, so the focus shows it too.
        let mut tooltip =
            if card.has_focus() { Tooltip::for_widget(card) } else { Tooltip::for_enabled(card) };
        let under = card.rect.with_min_y(self.dragging.spots.board.bottom());
        tooltip.popup = tooltip.popup.anchor(under).align(RectAlign::TOP).align_alternatives(&[]);
        tooltip.show(|ui| widgets::fault(ui, why));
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
