//! The 21 arena's panel: the setup on the left, and the results, or a hand being played.

mod hand;
mod pictures;
mod ranking;
mod results;
mod setup;
mod tuning;

use std::sync::Arc;

use egui::{Rect, Ui};

use self::hand::HandView;
use self::pictures::Pictures;
use self::ranking::Ranking;
use crate::document::{ArenaWork, Document};
use crate::messages::twenty_one::certainty;
use crate::messages::{Language, Say};
use crate::parallel::all_cores;
use crate::twenty_one::exact::{Model, Prospects};
use crate::twenty_one::setup::Setup;
use crate::twenty_one::standings::Standings;
use crate::twenty_one::{HouseRules, Player, Strategy};
use crate::ui::context::{Change, Cx, Gesture, Panel, Step};
use crate::ui::kit::job::Job;
use crate::ui::kit::widgets;

/// A setup with no more games than this is run as soon as it is opened.
const INSTANT_GAMES: u64 = 2_000_000;

pub struct ArenaPanel {
    work: ArenaWork,
    /// The setup's players, and the setup and language that they are of.
    roster: Vec<Player>,
    roster_of: Option<(Setup, Language)>,
    /// `None` within means that these rules have no exact figures.
    model: Option<(HouseRules, Option<Model>)>,
    modelling: Option<Job<(HouseRules, Option<Model>)>>,
    /// Of the selected player against the rest.
    prospects: Option<Prospects>,
    running: Option<Job<Option<Standings>>>,
    pictures: Option<Pictures>,
    picturing: Option<Job<Pictures>>,
    ranking: Ranking,
    gesture: Gesture,
    /// The total whose bar the keyboard and the number field work on.
    bar: u8,
    hand: Option<HandView>,
}

impl ArenaPanel {
    pub fn new(work: ArenaWork) -> Self {
        Self {
            work,
            roster: Vec::new(),
            roster_of: None,
            model: None,
            modelling: None,
            prospects: None,
            running: None,
            pictures: None,
            picturing: None,
            ranking: Ranking::default(),
            gesture: Gesture::default(),
            bar: 14,
            hand: None,
        }
    }

    fn setup(&self) -> &Setup {
        self.work.setup.now()
    }

    fn edit(&mut self, cx: &mut Cx, change: impl FnOnce(&mut Setup)) {
        let mut setup = self.setup().clone();
        change(&mut setup);
        if self.work.setup.set(setup, self.gesture.goes_on(cx)) {
            cx.changed(Change::Content);
            self.follow_setup(cx);
        }
    }

    fn edit_roster(&mut self, cx: &mut Cx, change: impl FnOnce(&mut Vec<Player>)) {
        let mut players = self.roster.clone();
        change(&mut players);
        self.edit(cx, |setup| setup.players = Some(players.into()));
    }

    fn select(&mut self, player: usize, cx: &mut Cx) {
        (self.work.selected, self.prospects) = (player.min(self.roster.len() - 1), None);
        cx.changed(Change::View);
    }

    /// Brings all that follows from the setup up to date.
    fn follow_setup(&mut self, cx: &Cx) {
        let (setup, lang) = (self.work.setup.now(), cx.lang);
        if self.roster_of.as_ref().is_none_or(|(known, its_lang)| known != setup || *its_lang != lang) {
            let before = std::mem::replace(&mut self.roster, setup.roster(&|label| label.say(lang)));
            self.work.selected = self.work.selected.min(self.roster.len() - 1);
            let rules = setup.rules;
            if self.roster_of.as_ref().is_none_or(|(known, _)| known.rules != rules) {
                (self.model, self.hand) = (None, self.hand.take().map(|hand| hand.under(rules)));
                self.modelling = Some(Job::spawn(cx.ctx, move |_| (rules, Model::new(&rules))));
            }
            if let Some(results) = self
                .work
                .results
                .as_mut()
                .filter(|_| self.roster_of.as_ref().is_none_or(|(_, old)| *old != lang))
            {
                // Drawn players are named in the user's language, in old results too.
                let named = results.setup.roster(&|label| label.say(lang));
                Arc::make_mut(results)
                    .players
                    .iter_mut()
                    .zip(named)
                    .for_each(|(player, named)| player.name = named.name);
            }
            // While a bar is dragged, the rest of the field stays as it is.
            let selected = self.work.selected;
            if self.model.is_none() || !others(&before, selected).eq(others(&self.roster, selected)) {
                self.prospects = None;
            }
            self.roster_of = Some((setup.clone(), lang));
        }
        if let (Some((_, Some(model))), None) = (&self.model, &self.prospects) {
            self.prospects = Some(model.prospects(others(&self.roster, self.work.selected)));
        }
    }

    fn run(&mut self, cx: &Cx) {
        let (setup, roster) = (self.setup().clone(), self.roster.clone());
        // The fields keep a setup within bounds, so the only way to have no result is Cancel.
        self.running = Some(Job::spawn(cx.ctx, move |progress| {
            Standings::play(&setup, roster, all_cores(), progress).ok().flatten()
        }));
        self.hand = None;
    }

    fn draw_pictures(&mut self, cx: &Cx) {
        let ctx = cx.ctx.clone();
        self.picturing = self
            .work
            .results
            .clone()
            .map(|results| Job::spawn(cx.ctx, move |_| Pictures::of(&results, &ctx)));
        (self.pictures, self.ranking) = (None, self.ranking.for_new_results());
    }
}

fn others(roster: &[Player], selected: usize) -> impl Iterator<Item = &Strategy> {
    roster.iter().enumerate().filter(move |(place, _)| *place != selected).map(|(_, player)| &player.strategy)
}

impl Panel for ArenaPanel {
    fn document(&self) -> Document {
        Document::Arena(self.work.clone())
    }

    fn tick(&mut self, cx: &mut Cx) {
        let is_first = self.roster_of.is_none();
        self.model = cx.finished(&mut self.modelling).or(self.model.take());
        self.follow_setup(cx);
        if is_first && self.work.results.is_some() {
            self.draw_pictures(cx);
        } else if is_first && self.setup().games <= INSTANT_GAMES {
            self.run(cx);
        }
        if let Some(results) = cx.finished(&mut self.running).flatten() {
            if cx.in_front {
                cx.announce(certainty(cx.lang, &results));
            }
            // A long run is work, and is kept even if the setup was never touched.
            cx.changed(if results.setup.games > INSTANT_GAMES { Change::Progress } else { Change::View });
            self.work.results = Some(Arc::new(results));
            self.draw_pictures(cx);
        }
        self.pictures = cx.finished(&mut self.picturing).or(self.pictures.take());
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let rect = ui.max_rect();
        let (side, main) = rect.split_left_right_at_x(rect.left() + widgets::side_width(rect));
        self.show_side(ui, side, cx);
        match &mut self.hand {
            Some(hand) => hand.show(ui, main, &self.roster, self.work.selected, cx),
            None => self.show_results(ui, main, cx),
        }
    }

    fn can_step(&self, step: Step) -> bool {
        step.is_possible_in(&self.work.setup)
    }

    fn step(&mut self, step: Step, cx: &mut Cx) {
        self.gesture.end();
        if step.take_in(&mut self.work.setup) {
            // A field in focus would go on showing what was typed in it.
            cx.ctx.memory_mut(egui::Memory::stop_text_input);
            cx.changed(Change::Content);
        }
    }

    fn is_busy(&self) -> bool {
        self.running.is_some() || self.modelling.is_some() || self.picturing.is_some()
    }
}
