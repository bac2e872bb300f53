//! "Try it yourself": the player lays the cards in any order.

use egui::{Align, Align2, Id, Rangef, Rect, Sense, Ui, Vec2, vec2};

use super::analysis::Analysis;
use crate::face::{ASPECT, french};
use crate::messages::pile::reason;
use crate::messages::{Language, Say, tr};
use crate::pile::puzzle::{Place, Puzzle};
use crate::pile::{BestOrder, Card, best_order};
use crate::support::random::{Random, fresh_seed};
use crate::ui::cards::carry::{Carry, Release};
use crate::ui::cards::felt::{self, Headline};
use crate::ui::cards::{motion, paint};
use crate::ui::context::{Change, Command, Cx, Step};
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::memo::Memo;
use crate::ui::kit::painted;
use crate::ui::kit::theme::{ACCENT, ALLOWED, FORM_GAP, GAP, ON_ACCENT, ON_FELT, REFUSED, WIDE_GAP};
use crate::ui::kit::widgets;

const USUAL_SIZE: usize = 12;
const SIZE_FIELD_WIDTH: f32 = 44.0;
const HEADLINE_HEIGHT: f32 = 68.0;
/// Of the height under the headline. The pile and the words have the rest.
const TRAY_SHARE: f32 = 0.55;
const WORDS_HEIGHT: f32 = 50.0;
const TALLEST_IN_PILE: f32 = 260.0;
/// How much of a covered card's width shows.
const SHOWN_IN_PILE: f32 = 0.3;
const HEIGHTS_IN_HAND: Rangef = Rangef { min: 70.0, max: 200.0 };
/// A larger hand has two rows at least.
const MOST_IN_ONE_ROW: usize = 8;
const LONGEST_ROW: usize = 26;

pub struct PuzzleView {
    /// Of the next deal.
    size: usize,
    carry: Carry<Place>,
    best: Memo<Vec<Card>, BestOrder>,
    hint: Option<Place>,
    message: Option<(String, egui::Color32)>,
}

impl Default for PuzzleView {
    fn default() -> Self {
        Self { size: USUAL_SIZE, carry: Carry::default(), best: Memo::default(), hint: None, message: None }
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

/// If the card at `from` has the focus, gives it to the nearest card that is still in the hand.
fn pass_focus_on(ui: &Ui, puzzle: &Puzzle, from: Place) {
    if ui.memory(|memory| memory.has_focus(card_id(from)))
        && let Some(next) = puzzle.hand().find(|&place| place >= from).or(puzzle.hand().last())
    {
        ui.memory_mut(|memory| memory.request_focus(card_id(next)));
    }
}

impl PuzzleView {
    pub fn size(&self) -> usize {
        self.size
    }

    pub fn go_to(&mut self, point: Option<usize>, puzzle: &mut Puzzle, cx: &mut Cx) {
        if point.is_some_and(|point| puzzle.go_to(point)) {
            self.after_move(cx);
        }
    }

    /// The puzzle that is open starts over, and is not counted anew.
    pub fn begin(&mut self, mut new: Puzzle, puzzle: &mut Puzzle, cx: &mut Cx) {
        if new.cards() == puzzle.cards() {
            new.counted = puzzle.counted;
        }
        *puzzle = new;
        self.after_move(cx);
    }

    fn after_move(&mut self, cx: &mut Cx) {
        self.carry = Carry::default();
        self.hint = None;
        self.message = None;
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
            cx.settings.puzzles.count(puzzle);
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

    pub fn show(&mut self, ui: &mut Ui, puzzle: &mut Puzzle, cx: &mut Cx) {
        let lang = cx.lang;
        let [head, mut rest] = layout::rows(ui, 0.0, [Size::exact(HEADLINE_HEIGHT), Size::remainder()]);
        let sizes = [Size::remainder(), Size::exact(WORDS_HEIGHT), Size::relative(TRAY_SHARE)];
        let [pile, words, tray] = layout::rows(&mut rest, 0.0, sizes).map(|part| part.max_rect());
        let upper = pile.union(words);
        if let Some(Release { held, at }) = self.carry.update(ui) {
            motion::launch(cx.ctx, slide_id(held.key), held.rect.center());
            if at.is_some_and(|at| upper.contains(at)) {
                self.lay(puzzle, held.key, cx);
            }
        }
        let (headline, is_solved) = self.headline(puzzle, lang);
        headline.show(ui, head.max_rect());
        if is_solved {
            felt::laurel(ui, pile, egui::Align2::RIGHT_CENTER, &tr!(lang, "puzzle-laurel"));
        }
        let hand = felt::tray(ui, tray, &tr!(lang, "puzzle-hand"));
        self.pile(ui, pile, puzzle, lang);
        self.hand(ui, hand, puzzle, lang);
        // A click or Enter lays a card at once, as there is only one place for it to go.
        if let Some(held) = self.carry.held().filter(|held| !held.is_dragged()) {
            self.lay(puzzle, held.key, cx);
            pass_focus_on(ui, puzzle, held.key);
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
            );
        }
    }

    /// With whether the puzzle is solved.
    fn headline(&mut self, puzzle: &Puzzle, lang: Language) -> (Headline, bool) {
        let best = self.best.get(puzzle.cards().to_vec(), || best_order(puzzle.cards()));
        let left = puzzle.hand().count();
        let first = if puzzle.is_over() {
            tr!(lang, "stuck-at-the-end", count = left)
        } else {
            tr!(lang, "puzzle-left", count = left)
        };
        let is_solved = puzzle.is_solved(best);
        let second = match best.is_proven() {
            true if is_solved => tr!(lang, "puzzle-solved"),
            true => tr!(lang, "best-leaves", count = best.stuck()),
            false => tr!(lang, "best-not-proven", count = best.stuck().min(left)),
        };
        (Headline { figure: left.to_string(), first, second }, is_solved)
    }

    fn pile(&self, ui: &Ui, area: Rect, puzzle: &Puzzle, lang: Language) {
        let places: Vec<Place> = puzzle.pile().collect();
        let size = paint::card_size((area.height() - GAP).min(TALLEST_IN_PILE));
        let width = area.width().min(size.x * (1.0 + SHOWN_IN_PILE * (places.len() - 1) as f32));
        let area = Rect::from_center_size(area.center(), vec2(width, area.height()));
        for (rect, &place) in paint::spread(area, size, places.len(), Align::Min).zip(&places) {
            let centre = motion::glide(ui.ctx(), slide_id(place), rect.center());
            paint::card(ui.painter(), &french::face(puzzle.cards()[place], size.into()), centre);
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
        let rows = if count <= MOST_IN_ONE_ROW { 1 } else { count.div_ceil(LONGEST_ROW).max(2) };
        let (across, row_height) = (count.div_ceil(rows), area.height() / rows as f32);
        let side_by_side = (area.width() / across as f32 - WIDE_GAP) / ASPECT;
        let size = paint::card_size(HEIGHTS_IN_HAND.clamp((row_height - FORM_GAP).min(side_by_side)));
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
            );
            if is_over {
                paint::veil(ui.painter(), rect);
            } else if self.hint == Some(place) {
                paint::ring(ui.painter(), rect, ACCENT);
                painted::pill(ui.painter(), rect.center_top(), &tr!(lang, "puzzle-hint"), ON_ACCENT, ACCENT);
            }
        }
    }

    pub fn controls(&mut self, ui: &mut Ui, puzzle: &mut Puzzle, deck: &Analysis, cx: &mut Cx) {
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
            puzzle.counted.hinted = true;
            cx.changed(Change::View);
            self.tell(
                tr!(lang, "puzzle-hinted", card = puzzle.cards()[place].say(lang), count = stuck),
                ON_FELT,
                cx,
            );
        }
        ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
            let deal = widgets::primary(ui, tr!(lang, "puzzle-new")).clicked();
            widgets::note(ui, tr!(lang, "puzzle-size-unit"));
            widgets::number(ui, lang, &mut self.size, Puzzle::DEALT_SIZES, SIZE_FIELD_WIDTH)
                .accessible_name(tr!(lang, "random-size"))
                .on_hover_text(tr!(lang, "random-size"));
            let can_use = deck.is_a_deck() && Puzzle::SIZES.contains(&deck.cards().len());
            let use_deck = ui.add_enabled(can_use, egui::Button::new(tr!(lang, "puzzle-own-deck")));
            let use_deck = use_deck
                .on_disabled_hover_text(tr!(lang, "puzzle-own-deck-limits", most = *Puzzle::SIZES.end()))
                .clicked();
            let dealt = deal.then(|| Puzzle::deal(self.size, &mut Random::new(fresh_seed())));
            if let Some(new) =
                dealt.or_else(|| use_deck.then(|| Puzzle::new(deck.cards().to_vec())).flatten())
            {
                self.begin(new, puzzle, cx);
            }
        });
    }
}
