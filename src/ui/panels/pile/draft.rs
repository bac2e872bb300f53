//! The deck as it is edited and stepped through, with what has been worked out from its text.

use std::sync::Arc;

use super::analysis::{Analysis, OtherOrders};
use crate::document::DeckWork;
use crate::formats::{Limit, deck, text};
use crate::messages::{Say, sentence};
use crate::pile::puzzle::Puzzle;
use crate::pile::{BestOrder, Card};
use crate::ui::context::{Change, Cx, Gesture, Notice, Step};
use crate::ui::kit::job::Job;
use crate::ui::kit::memo::{Memo, Same};

/// A longer text is read off the UI thread, and moving through it is not worth rewriting its autosave.
pub const LARGE_TEXT: usize = 100_000;

pub struct Draft {
    pub work: DeckWork,
    /// Of the text as it is, unless `reading` is still at work on that.
    analysis: Arc<Analysis>,
    reading: Memo<Same<str>, Job<Analysis>>,
    /// Of the cards as they are, unless `trying_orders` is still at work on those.
    pub other_orders: Option<OtherOrders>,
    pub trying_orders: Job<Option<OtherOrders>>,
    gesture: Gesture,
    /// Whether the text is as Pakli dealt it, and so nobody's work.
    is_dealt: bool,
}

impl Draft {
    pub fn new(work: DeckWork) -> Self {
        Self {
            work,
            analysis: Arc::default(),
            reading: Memo::default(),
            other_orders: None,
            trying_orders: Job::default(),
            gesture: Gesture::default(),
            is_dealt: false,
        }
    }

    pub fn analysis(&self) -> &Arc<Analysis> {
        &self.analysis
    }

    pub fn is_reading(&self) -> bool {
        self.reading.last().is_some_and(Job::is_running)
    }

    pub fn is_busy(&self) -> bool {
        self.is_reading() || self.trying_orders.is_running()
    }

    /// The best order, if it is known for the deck as it is now.
    pub fn best_order(&self) -> Option<&BestOrder> {
        let orders = self.other_orders.as_ref().filter(|_| !self.is_busy() && self.analysis.is_a_deck())?;
        Some(&orders.best)
    }

    pub fn puzzle_in_view(&mut self) -> Option<&mut Puzzle> {
        self.work.puzzle.as_mut().filter(|_| self.work.puzzling)
    }

    /// Begins on a text that is new, and takes in what the jobs have done.
    pub fn follow(&mut self, cx: &mut Cx) {
        let text = self.work.text.now().clone();
        let mut read_at_once = None;
        let reading = self.reading.get(Same(text.clone()), || {
            if text.len() < LARGE_TEXT {
                read_at_once = Some(Analysis::of(text));
                Job::default()
            } else {
                Job::spawn(cx.ctx, |_| Analysis::of(text))
            }
        });
        if let Some(analysis) = read_at_once.or_else(|| reading.take()) {
            self.take_analysis(analysis, cx);
        }
        if let Some(orders) = self.trying_orders.take() {
            self.other_orders = orders;
        }
    }

    fn take_analysis(&mut self, analysis: Analysis, cx: &Cx) {
        let is_tried = analysis.cards() == self.analysis.cards()
            && (self.other_orders.is_some() || self.trying_orders.is_running());
        self.analysis = Arc::new(analysis);
        if !is_tried {
            let analysis = self.analysis.clone();
            self.trying_orders =
                Job::spawn(cx.ctx, move |progress| OtherOrders::of(analysis.cards(), progress));
        }
    }

    /// Takes the text as it is being typed, so that one undo takes back a whole run of letters.
    pub fn type_text(&mut self, text: &str, cx: &mut Cx) {
        let same_step = self.gesture.goes_on(cx);
        self.set_text(text, same_step, cx);
    }

    /// Takes another deck. The one that was here stays under Recent, and is one undo away too.
    pub fn take_other_deck(&mut self, text: &str, cx: &mut Cx) {
        let (old, is_dealt) = (self.work.text.now().clone(), self.is_dealt);
        self.replace_text(text, cx);
        if *self.work.text.now() != old && !is_dealt && !old.trim().is_empty() {
            cx.changed(Change::OtherDocument);
        }
    }

    pub fn lay_dealt(&mut self, cards: &[Card], cx: &mut Cx) {
        self.take_other_deck(&deck::write(cards), cx);
        self.is_dealt = true;
    }

    /// Takes another text as one step of the history.
    pub fn replace_text(&mut self, text: &str, cx: &mut Cx) {
        self.gesture.end();
        match Limit::Deck.check(text.len() as u64) {
            Ok(()) => self.set_text(text, false, cx),
            Err(error) => cx.outbox.notices.push(Notice::error(sentence(&error.say(cx.lang)))),
        }
    }

    fn set_text(&mut self, text: &str, same_step: bool, cx: &mut Cx) {
        if self.work.text.set(Arc::from(&*text::pasted(text)), same_step) {
            self.after_edit(cx);
        }
    }

    pub fn step(&mut self, step: Step, cx: &mut Cx) {
        self.gesture.end();
        if step.take_in(&mut self.work.text) {
            self.after_edit(cx);
        }
    }

    /// An edit shows the end, where the answer is.
    pub fn after_edit(&mut self, cx: &mut Cx) {
        self.work.step = DeckWork::END;
        self.is_dealt = false;
        self.work.puzzling = false;
        self.work.odd_bytes = false;
        cx.changed(Change::Content);
        self.follow(cx);
    }

    /// The number of the card being looked at, or one more than there are at the end.
    pub fn current(&self) -> usize {
        self.work.step.clamp(1, self.analysis.cards().len() + 1)
    }

    /// The line of the text that the card being looked at is on.
    pub fn current_line(&self) -> Option<usize> {
        self.analysis.reading.lines.get(self.current() - 1).map(|&line| line as usize)
    }

    pub fn go_to(&mut self, step: usize, cx: &mut Cx) {
        self.work.step = if step > self.analysis.cards().len() { DeckWork::END } else { step };
        let reason = self.analysis.reason(self.current() - 1, cx.lang);
        cx.announce(reason.unwrap_or_else(|| self.analysis.answer(cx.lang)));
        cx.changed(if self.work.text.now().len() < LARGE_TEXT { Change::View } else { Change::None });
    }
}
