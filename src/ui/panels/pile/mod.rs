//! The pile game's panel: the deck's text on the left, and its cards on the felt.

mod analysis;
mod editor;
mod puzzle;
mod side;
mod stage;

use std::sync::Arc;

use egui::{Rect, Ui};

use self::analysis::{Analysis, Insight};
use self::puzzle::PuzzleView;
use crate::document::{DeckWork, Document};
use crate::formats::{Limit, text};
use crate::messages::{Say, sentence};
use crate::ui::context::{Change, Cx, Gesture, Notice, Panel, Step};
use crate::ui::kit::job::Job;
use crate::ui::kit::{theme, widgets};

/// A longer text is read off the UI thread, and moving through it is not worth rewriting its autosave.
const LARGE_TEXT: usize = 100_000;

pub struct PilePanel {
    work: DeckWork,
    /// Of the text as it is, unless `reading` is still at work on that.
    analysis: Arc<Analysis>,
    reading: Option<Job<Analysis>>,
    insight: Option<Insight>,
    pondering: Option<Job<Option<Insight>>>,
    /// The text that has been handed to the two jobs.
    seen: Option<Arc<str>>,
    gesture: Gesture,
    /// While it plays by itself: when the next card is due.
    next_card_at: Option<f64>,
    /// The editor should bring this line into view.
    reveal_line: Option<usize>,
    random_size: usize,
    test_count: usize,
    puzzle_view: PuzzleView,
}

impl PilePanel {
    pub fn new(work: DeckWork) -> Self {
        Self {
            work,
            analysis: Arc::default(),
            reading: None,
            insight: None,
            pondering: None,
            seen: None,
            gesture: Gesture::default(),
            next_card_at: None,
            reveal_line: None,
            random_size: 16,
            test_count: crate::formats::deck::USUAL_TESTS,
            puzzle_view: PuzzleView::default(),
        }
    }

    fn set_text(&mut self, text: &str, same_step: bool, cx: &mut Cx) {
        if self.work.text.set(text.into(), same_step) {
            self.after_edit(cx);
        }
    }

    /// An edit shows the end, where the answer is.
    fn after_edit(&mut self, cx: &mut Cx) {
        (self.work.step, self.work.puzzling, self.work.odd_bytes, self.next_card_at) =
            (DeckWork::END, false, false, None);
        cx.changed(Change::Content);
        self.tick(cx);
    }

    /// Takes another text as one step of the history.
    fn replace_text(&mut self, text: &str, cx: &mut Cx) {
        self.gesture.end();
        match Limit::Deck.check(text.len() as u64) {
            Ok(()) => self.set_text(&text::pasted(text), false, cx),
            Err(error) => cx.outbox.notices.push(Notice::error(sentence(&error.say(cx.lang)))),
        }
    }

    /// The number of the card being looked at, or one more than there are at the end.
    fn current(&self) -> usize {
        self.work.step.clamp(1, self.analysis.cards().len() + 1)
    }

    fn go_to(&mut self, step: usize, cx: &mut Cx) {
        self.work.step = step;
        self.reveal_line = self.analysis.reading.lines.get(self.current() - 1).map(|&line| line as usize);
        cx.announce(
            self.analysis
                .reason(self.current() - 1, cx.lang)
                .unwrap_or_else(|| self.analysis.answer(cx.lang)),
        );
        cx.changed(if self.work.text.now().len() < LARGE_TEXT { Change::View } else { Change::None });
    }

    fn take_analysis(&mut self, analysis: Analysis, cx: &Cx) {
        let same_cards = analysis.reading.cards == self.analysis.reading.cards
            && (self.insight.is_some() || self.pondering.is_some());
        self.analysis = Arc::new(analysis);
        if !same_cards {
            let analysis = self.analysis.clone();
            self.pondering =
                Some(Job::spawn(cx.ctx, move |progress| Insight::of(analysis.cards(), progress)));
        }
    }

    /// The best order and the luck, if they are of the deck as it is now.
    fn current_insight(&self) -> Option<&Insight> {
        self.insight.as_ref().filter(|_| !self.is_busy() && self.analysis.is_a_deck())
    }
}

impl Panel for PilePanel {
    fn document(&self) -> Document {
        Document::Deck(self.work.clone())
    }

    fn tick(&mut self, cx: &mut Cx) {
        let text = self.work.text.now().clone();
        if self.seen.replace(text.clone()).is_none_or(|seen| !Arc::ptr_eq(&seen, &text)) {
            self.reading = None;
            if text.len() < LARGE_TEXT {
                self.take_analysis(Analysis::of(text), cx);
            } else {
                self.reading = Some(Job::spawn(cx.ctx, |_| Analysis::of(text)));
            }
        }
        if let Some(analysis) = cx.finished(&mut self.reading) {
            self.take_analysis(analysis, cx);
        }
        if let Some(insight) = cx.finished(&mut self.pondering) {
            self.insight = insight;
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let rect = ui.max_rect();
        if let Some(text) = widgets::stray_paste(ui).filter(|_| cx.in_front) {
            self.replace_text(&text, cx);
        }
        let (side, felt) = rect.split_left_right_at_x(rect.left() + widgets::side_width(rect));
        self.show_side(ui, side, cx);
        ui.painter().rect_filled(felt, 0, theme::FELT);
        theme::dress_for_felt(ui);
        if self.work.puzzling && self.work.puzzle.is_some() {
            self.puzzle_view.show(ui, felt, &mut self.work, &self.analysis, cx);
        } else {
            self.show_stage(ui, felt, cx);
        }
    }

    fn can_step(&self, step: Step) -> bool {
        match self.work.puzzle.as_ref().filter(|_| self.work.puzzling) {
            Some(puzzle) => puzzle::point_after(puzzle, step).is_some(),
            None => step.is_possible_in(&self.work.text),
        }
    }

    fn step(&mut self, step: Step, cx: &mut Cx) {
        self.gesture.end();
        match self.work.puzzle.as_mut().filter(|_| self.work.puzzling) {
            Some(puzzle) => self.puzzle_view.go_to(puzzle::point_after(puzzle, step), puzzle, cx),
            None if step.take_in(&mut self.work.text) => self.after_edit(cx),
            None => {}
        }
    }

    fn is_busy(&self) -> bool {
        self.reading.is_some() || self.pondering.is_some()
    }
}
