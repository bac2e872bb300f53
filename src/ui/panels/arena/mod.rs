//! The 21 arena's panel: the setup on the left, and the results, or a hand being played.

mod best_five;
mod champions;
mod check;
mod daring_bars;
mod decisions;
mod deck;
mod draft;
mod duel;
mod hand;
mod map;
mod odds;
mod pictures;
mod ranking;
mod results;
mod setup;
mod tuning;
mod words;

use std::sync::Arc;

use egui::{Frame, RichText, ScrollArea, Sides, Ui, vec2};

use self::champions::Champions;
use self::draft::Draft;
use self::hand::HandView;
use self::odds::Odds;
use self::results::ResultsView;
use self::tuning::Tuning;
use crate::document::{ArenaWork, Document, Hands};
use crate::messages::tr;
use crate::support::parallel::all_cores;
use crate::support::random::fresh_seed;
use crate::twenty_one::Tally;
use crate::twenty_one::standings::Standings;
use crate::ui::context::{Change, Cx, Panel, Step};
use crate::ui::kit::job::Job;
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{CONTROL_HEIGHT, STRIP_MARGIN, palette};
use crate::ui::kit::widgets;

/// A setup with no more games than this is run as soon as it is opened.
const INSTANT_GAMES: u64 = 2_000_000;
/// The side column's scroll bar lies in its margin, so that the form keeps its width.
const SCROLL_BAR_OVERHANG: f32 = 13.0;
/// Closer than in other forms, so that the whole column fits a window of the usual height.
const SIDE_ROW_GAP: f32 = 5.0;
const WEIGHING_MARGIN: egui::Margin = egui::Margin::same(20);

pub struct ArenaPanel {
    draft: Draft,
    odds: Odds,
    champions: Champions,
    /// Whether a run begins in the next frame, as for a newly opened setup.
    runs_at_once: bool,
    running: Job<Option<Standings>>,
    /// Whether a run was asked for that would give the results that are shown.
    is_repeat: bool,
    /// Saved results that are still to get their exact figures, and the work that gives them.
    unweighed: Option<Arc<Standings>>,
    weighing: Job<Option<Standings>>,
    tuning: Tuning,
    results: ResultsView,
    /// Made when it is first shown.
    hand: Option<HandView>,
}

impl ArenaPanel {
    pub fn new(work: ArenaWork) -> Self {
        Self {
            runs_at_once: work.results.is_none() && work.setup.now().games <= INSTANT_GAMES,
            unweighed: work.results.clone().filter(|results| results.lacks_exact()),
            weighing: Job::default(),
            draft: Draft::new(work),
            odds: Odds::default(),
            champions: Champions::default(),
            running: Job::default(),
            is_repeat: false,
            tuning: Tuning::default(),
            results: ResultsView::default(),
            hand: None,
        }
    }

    fn is_up_to_date(&self) -> bool {
        self.draft.work.results.as_ref().is_some_and(|results| results.setup == *self.draft.setup())
    }

    fn run(&mut self, cx: &mut Cx) {
        self.is_repeat = self.is_up_to_date();
        if self.is_repeat {
            return cx.announce(tr!(cx.lang, "run-repeat"));
        }
        let (setup, roster) = (self.draft.setup().clone(), self.draft.roster().to_vec());
        // The fields keep a setup within bounds, so the only way to have no result is Cancel.
        self.running = Job::spawn(cx.ctx, move |progress| {
            Standings::play(&setup, roster, all_cores(), progress).ok().flatten()
        });
    }

    /// Says why nothing has changed, and offers the run that would differ.
    fn offer_new_seed(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        let frame = Frame::new().fill(palette(ui).raised).inner_margin(STRIP_MARGIN);
        let why = |ui: &mut Ui| ui.label(RichText::new(tr!(lang, "run-repeat")).color(palette(ui).accent));
        let sides = Sides::new().height(CONTROL_HEIGHT).shrink_left().wrap();
        let offer =
            frame.show(ui, |ui| sides.show(ui, why, |ui| widgets::primary(ui, tr!(lang, "run-new-seed"))).1);
        if offer.inner.clicked() {
            self.draft.edit(cx, |setup| setup.seed = fresh_seed());
            self.run(cx);
        }
    }

    fn weigh_saved_results(&mut self, cx: &mut Cx) {
        if let Some(results) = self.unweighed.take() {
            let results = Arc::unwrap_or_clone(results);
            self.weighing = Job::spawn(cx.ctx, move |progress| results.with_exact(progress));
        }
        if let Some(weighed) = self.weighing.take().flatten()
            && let Some(results) = &mut self.draft.work.results
        {
            // Only the figures: the players may have been named in another language since.
            Arc::make_mut(results).exact = weighed.exact;
        }
    }

    fn run_if_quick(&mut self, cx: &mut Cx) {
        if self.draft.setup().games <= INSTANT_GAMES {
            self.set_playing(false, cx);
            self.run(cx);
        }
    }

    fn set_playing(&mut self, playing: bool, cx: &mut Cx) {
        (self.draft.work.playing, self.hand) = (playing, None);
        cx.changed(Change::View);
    }

    fn show_hand(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (rules, opponent) = (self.draft.setup().rules, self.draft.work.selected);
        let fresh = Hands { rules, opponent, stand_in: None, tally: Tally::default() };
        let kept = self.draft.work.hands.unwrap_or(fresh);
        let view = self.hand.get_or_insert_with(|| HandView::new(kept));
        view.show(ui, rules, self.draft.roster(), opponent, cx);
        if view.hands != kept {
            self.draft.work.hands = Some(view.hands);
            cx.changed(if view.hands.tally == kept.tally { Change::View } else { Change::Progress });
        }
    }

    fn side(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let [mut body, mut footer] = layout::side_column(ui, 2.0 * CONTROL_HEIGHT + SIDE_ROW_GAP);
        let width = body.available_width();
        body.set_max_width(width + SCROLL_BAR_OVERHANG);
        ScrollArea::vertical().id_salt("arena side").auto_shrink(false).show_following_focus(
            &mut body,
            |ui| {
                ui.set_width(width);
                ui.spacing_mut().item_spacing.y = SIDE_ROW_GAP;
                setup::show(ui, &mut self.draft, cx);
                self.run_button(ui, cx);
                ui.separator();
                self.tuning.show(ui, &mut self.draft, &mut self.odds, cx);
                // Last, so that their coming does not shift the bars in the middle of a drag.
                self.champions.caveat(ui, &self.draft, cx.lang);
                setup::draw_players_button(ui, &mut self.draft, cx);
            },
        );
        self.footer(&mut footer, cx);
    }

    fn run_button(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let size = vec2(ui.available_width(), CONTROL_HEIGHT);
        if self.running.is_running() {
            widgets::progress(ui, cx.lang, &mut self.running);
        } else if widgets::primary_sized(ui, tr!(cx.lang, "run-arena"), size).clicked() {
            self.set_playing(false, cx);
            // The same click may end the typing in a field below.
            self.runs_at_once = true;
            cx.ctx.request_repaint();
        }
    }

    fn footer(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        ui.spacing_mut().item_spacing.y = SIDE_ROW_GAP;
        if self.champions.show(ui, &mut self.draft, self.odds.model(), cx) {
            self.run_if_quick(cx);
        }
        let play = if self.draft.work.playing { tr!(lang, "hand-leave") } else { tr!(lang, "hand-play") };
        let [play] = widgets::button_row(ui, [(play, true)]);
        if play.clicked() {
            self.set_playing(!self.draft.work.playing, cx);
        }
    }
}

impl Panel for ArenaPanel {
    fn document(&self) -> Document {
        Document::Arena(self.draft.work.clone())
    }

    fn tick(&mut self, cx: &mut Cx) {
        self.draft.follow(cx.lang);
        self.odds.follow(self.draft.setup().rules, cx);
        self.weigh_saved_results(cx);
        if self.champions.tick(&mut self.draft, cx) {
            self.run_if_quick(cx);
        }
        if std::mem::take(&mut self.runs_at_once) {
            self.run(cx);
        }
        if let Some(results) = self.running.take().flatten() {
            if cx.in_front {
                cx.announce(words::winner(&results, cx.lang));
            }
            // A long run is work, and is kept even if the setup was never touched.
            cx.changed(if results.setup.games > INSTANT_GAMES { Change::Progress } else { Change::View });
            (self.draft.work.results, self.weighing) = (Some(Arc::new(results)), Job::default());
        }
        if let Some(results) = self.draft.work.results.as_ref().filter(|_| !self.weighing.is_running()) {
            self.results.follow(results, cx);
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let [mut side, mut main] = layout::columns(ui, 0.0, [layout::side_width(ui), Size::remainder()]);
        self.side(&mut side, cx);
        if self.draft.work.playing {
            self.show_hand(&mut main, cx);
        } else if let Some(fraction) = self.weighing.fraction() {
            layout::filled(&mut main, egui::Color32::TRANSPARENT, WEIGHING_MARGIN).vertical(|ui| {
                widgets::heading(ui, tr!(cx.lang, "arena-weighing"));
                widgets::progress_bar(ui, cx.lang, fraction);
            });
        } else if let Some(results) = self.draft.work.results.clone() {
            self.is_repeat &= self.is_up_to_date();
            // In a scope, so that its coming and going does not change the later controls' ids.
            main.scope(|ui| {
                if self.is_repeat {
                    self.offer_new_seed(ui, cx);
                }
            });
            self.results.show(&mut main, &results, &mut self.draft, cx);
        } else {
            let words = if self.running.is_running() {
                tr!(cx.lang, "arena-running")
            } else {
                tr!(cx.lang, "arena-not-run")
            };
            main.centered_and_justified(|ui| ui.weak(words));
        }
    }

    fn can_step(&self, step: Step) -> bool {
        step.is_possible_in(&self.draft.work.setup)
    }

    fn step(&mut self, step: Step, cx: &mut Cx) {
        self.draft.step(step, cx);
    }
}
