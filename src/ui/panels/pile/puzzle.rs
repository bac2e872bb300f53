//! "Try it yourself": the player lays the cards in any order.

use egui::{Align, Align2, Id, Rect, Sense, Ui, Vec2, vec2};

use super::analysis::Analysis;
use crate::document::DeckWork;
use crate::face::{ASPECT, french};
use crate::messages::pile::reason;
use crate::messages::{Language, Say, tr};
use crate::pile::puzzle::{Place, Puzzle};
use crate::pile::{BestOrder, Card, best_order};
use crate::random::{Random, fresh_seed};
use crate::ui::cards::carry::{Carry, Release, TILT};
use crate::ui::cards::{felt, motion, paint};
use crate::ui::context::{Change, Command, Cx, Step};
use crate::ui::kit::painted;
use crate::ui::kit::theme::{self, ACCENT, ALLOWED, ON_ACCENT, ON_FELT, REFUSED};
use crate::ui::kit::widgets;

pub struct PuzzleView {
    pub size: usize,
    carry: Carry<Place>,
    /// The best order, and the cards that it is of.
    best: Option<(Vec<Card>, BestOrder)>,
    hint: Option<Place>,
    message: Option<(String, egui::Color32)>,
}

impl Default for PuzzleView {
    fn default() -> Self {
        Self { size: 12, carry: Carry::default(), best: None, hint: None, message: None }
    }
}

pub fn point_after(puzzle: &Puzzle, step: Step) -> Option<usize> {
    let (moves, position) = puzzle.history();
    if step == Step::Undo {
        position.checked_sub(1)
    } else {
        (position < moves.len()).then_some(position + 1)
    }
}

fn slide_id(place: Place) -> Id {
    Id::unique(("puzzle slide", place))
}

fn card_id(place: Place) -> Id {
    Id::unique(("puzzle card", place))
}

impl PuzzleView {
    pub fn go_to(&mut self, point: Option<usize>, puzzle: &mut Puzzle, cx: &mut Cx) {
        if point.is_some_and(|point| puzzle.go_to(point)) {
            self.after_move(cx);
        }
    }

    fn after_move(&mut self, cx: &mut Cx) {
        (self.carry, self.hint, self.message) = Default::default();
        cx.changed(Change::Progress);
    }

    fn tell(&mut self, text: String, ink: egui::Color32, cx: &mut Cx) {
        cx.announce(text.clone());
        self.message = Some((text, ink));
    }

    fn lay(&mut self, puzzle: &mut Puzzle, place: Place, cx: &mut Cx) {
        let (card, top) = (puzzle.cards()[place], puzzle.top());
        self.carry.let_go();
        if puzzle.lay(place).is_ok() {
            self.after_move(cx);
            cx.announce(reason(cx.lang, card, Some(top)));
        } else {
            self.tell(
                tr!(cx.lang, "puzzle-refused", card = card.say(cx.lang), top = top.say(cx.lang)),
                REFUSED,
                cx,
            );
        }
    }

    pub fn show(&mut self, ui: &mut Ui, whole: Rect, work: &mut DeckWork, deck: &Analysis, cx: &mut Cx) {
        let Some(puzzle) = &mut work.puzzle else { return };
        let lang = cx.lang;
        let area =
            felt::controls(ui, whole, |ui| self.controls(ui, puzzle, deck, cx)).shrink2(vec2(28.0, 14.0));
        let (head, rest) = area.split_top_bottom_at_y(area.top() + 68.0);
        let (upper, tray) = rest.split_top_bottom_at_fraction(0.45);
        let (pile, words) = upper.split_top_bottom_at_y(upper.bottom() - 50.0);
        if let Some(Release { held, at }) = self.carry.update(ui) {
            motion::launch(cx.ctx, slide_id(held.key), held.rect.center());
            if at.is_some_and(|at| upper.contains(at)) {
                self.lay(puzzle, held.key, cx);
            }
        }
        felt::headline(ui, head, &puzzle.hand().count().to_string(), &self.headline(puzzle, lang));

        ui.painter().rect_filled(tray, 14, theme::FELT_DEEP);
        let tray = tray.shrink2(vec2(18.0, 12.0));
        felt::title(ui, tray.min, &tr!(lang, "puzzle-hand"), tray.width());
        self.pile(ui, pile, puzzle, lang);
        self.hand(ui, tray.with_min_y(tray.top() + 26.0), puzzle, lang);
        // A click or Enter lays a card at once, as there is only one place for it to go.
        if let Some(held) = self.carry.held().filter(|held| !held.is_dragged()) {
            let had_focus = ui.memory(|memory| memory.has_focus(card_id(held.key)));
            self.lay(puzzle, held.key, cx);
            if let Some(next) =
                puzzle.hand().find(|&place| place >= held.key).or(puzzle.hand().last()).filter(|_| had_focus)
            {
                ui.memory_mut(|memory| memory.request_focus(card_id(next)));
            }
        }
        if let Some(message) = &self.message {
            painted::bubble(
                ui.painter(),
                words.center(),
                Align2::CENTER_CENTER,
                std::slice::from_ref(message),
                upper,
            );
        }
        if let Some(held) = self.carry.held() {
            paint::card(
                &paint::overlay(ui),
                &french::face(puzzle.cards()[held.key], paint::size_of(held.rect)),
                held.rect.center(),
                TILT,
            );
        }
    }

    fn headline(&mut self, puzzle: &Puzzle, lang: Language) -> [String; 2] {
        self.best.take_if(|(cards, _)| cards != puzzle.cards());
        let (_, best) =
            self.best.get_or_insert_with(|| (puzzle.cards().to_vec(), best_order(puzzle.cards())));
        let left = puzzle.hand().count();
        let first = if puzzle.is_over() {
            tr!(lang, "stuck-at-the-end", count = left)
        } else {
            tr!(lang, "puzzle-left", count = left)
        };
        let second = match best.is_proven() {
            true if puzzle.is_over() && left == best.stuck() => tr!(lang, "puzzle-solved"),
            true => tr!(lang, "best-leaves", count = best.stuck()),
            false => tr!(lang, "best-not-proven", count = best.stuck().min(left)),
        };
        [first, second]
    }

    fn pile(&self, ui: &Ui, area: Rect, puzzle: &Puzzle, lang: Language) {
        let (places, size): (Vec<Place>, _) =
            (puzzle.pile().collect(), paint::card_size((area.height() - 8.0).min(260.0)));
        let width = area.width().min(size.x * (1.0 + 0.3 * (places.len() - 1) as f32));
        let area = Rect::from_center_size(area.center(), vec2(width, area.height()));
        for (rect, &place) in paint::spread(area, size, places.len(), Align::Min).zip(&places) {
            let centre = motion::glide(ui.ctx(), slide_id(place), rect.center());
            paint::card(ui.painter(), &french::face(puzzle.cards()[place], size.into()), centre, 0.0);
            if let Some(held) = self.carry.held().filter(|_| Some(&place) == places.last()) {
                paint::ring(
                    ui.painter(),
                    rect,
                    if puzzle.cards()[held.key].fits_on(puzzle.top()) { ALLOWED } else { REFUSED },
                );
            }
        }
        widgets::describe(ui, area, Id::unique("puzzle pile"), || {
            tr!(lang, "puzzle-top", card = puzzle.top().say(lang))
        });
    }

    /// Each card keeps its own place, so that the rest do not shift under the pointer.
    fn hand(&mut self, ui: &Ui, area: Rect, puzzle: &Puzzle, lang: Language) {
        let count = puzzle.cards().len() - 1;
        let rows = if count <= 8 { 1 } else { count.div_ceil(26).max(2) };
        let (across, row_height) = (count.div_ceil(rows), area.height() / rows as f32);
        let side_by_side = (area.width() / across as f32 - 12.0) / ASPECT;
        let size = paint::card_size((row_height - 6.0).min(side_by_side).clamp(70.0, 200.0));
        let row = |row: usize| {
            Rect::from_min_size(
                area.min + Vec2::DOWN * row_height * row as f32,
                vec2(area.width(), row_height),
            )
        };
        let spots: Vec<Rect> =
            (0..rows).map(row).flat_map(|row| paint::spread(row, size, across, Align::Center)).collect();
        let is_over = puzzle.is_over();
        for place in puzzle.hand() {
            let (rect, card) = (spots[place - 1], puzzle.cards()[place]);
            let response =
                widgets::hotspot(ui, rect, card_id(place), Sense::click_and_drag(), || card.say(lang));
            self.carry.offer(&response, place, rect);
            if self.carry.is_dragging(place) {
                paint::empty_slot(ui.painter(), rect);
                continue;
            }
            paint::card(
                ui.painter(),
                &french::face(card, size.into()),
                motion::glide(ui.ctx(), slide_id(place), rect.center()),
                0.0,
            );
            if is_over {
                paint::veil(ui.painter(), rect);
            } else if self.hint == Some(place) {
                paint::ring(ui.painter(), rect, ACCENT);
                painted::pill(ui.painter(), rect.center_top(), &tr!(lang, "puzzle-hint"), ON_ACCENT, ACCENT);
            }
        }
    }

    fn controls(&mut self, ui: &mut Ui, puzzle: &mut Puzzle, deck: &Analysis, cx: &mut Cx) {
        let lang = cx.lang;
        let undo = point_after(puzzle, Step::Undo);
        for (label, point) in
            [(Command::Undo.say(lang), undo), (tr!(lang, "puzzle-restart"), undo.map(|_| 0))]
        {
            if ui.add_enabled(point.is_some(), egui::Button::new(label)).clicked() {
                self.go_to(point, puzzle, cx);
            }
        }
        if ui.add_enabled(!puzzle.is_over(), egui::Button::new(tr!(lang, "puzzle-hint"))).clicked()
            && let Some((place, stuck)) = puzzle.hint()
        {
            self.hint = Some(place);
            self.tell(
                tr!(lang, "puzzle-hinted", card = puzzle.cards()[place].say(lang), count = stuck),
                ON_FELT,
                cx,
            );
        }
        ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
            let deal = widgets::primary(ui, tr!(lang, "puzzle-new")).clicked();
            widgets::note(ui, tr!(lang, "puzzle-size-unit"));
            widgets::number(ui, lang, &mut self.size, Puzzle::DEALT_SIZES, 44.0)
                .accessible_name(tr!(lang, "random-size"))
                .on_hover_text(tr!(lang, "random-size"));
            let can_use = deck.is_a_deck() && Puzzle::SIZES.contains(&deck.cards().len());
            let own = ui.add_enabled(can_use, egui::Button::new(tr!(lang, "puzzle-own-deck")));
            let own = own
                .on_disabled_hover_text(tr!(lang, "puzzle-own-deck-limits", most = *Puzzle::SIZES.end()))
                .clicked();
            let dealt = deal.then(|| Puzzle::deal(self.size, &mut Random::new(fresh_seed())));
            if let Some(new) = dealt.or_else(|| own.then(|| Puzzle::new(deck.cards().to_vec())).flatten()) {
                *puzzle = new;
                self.after_move(cx);
            }
        });
    }
}
