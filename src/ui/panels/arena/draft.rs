//! The arena's document as it is edited, with the roster that follows from its setup.

use std::sync::Arc;

use crate::document::ArenaWork;
use crate::messages::twenty_one::takes_a_card;
use crate::messages::{Language, Say, unused_name};
use crate::twenty_one::setup::Setup;
use crate::twenty_one::{Player, Strategy};
use crate::ui::context::{Change, Cx, Gesture, Step};
use crate::ui::kit::memo::Memo;

pub struct Draft {
    pub work: ArenaWork,
    roster: Memo<(Setup, Language), Vec<Player>>,
    /// The language that the players in the results are named in.
    results_named_in: Option<Language>,
    gesture: Gesture,
}

impl Draft {
    pub fn new(work: ArenaWork) -> Self {
        Self { work, roster: Memo::default(), results_named_in: None, gesture: Gesture::default() }
    }

    pub fn setup(&self) -> &Setup {
        self.work.setup.now()
    }

    /// Empty until the first [`Self::follow`].
    pub fn roster(&self) -> &[Player] {
        self.roster.last().map_or(&[], Vec::as_slice)
    }

    pub fn selected(&self) -> &Player {
        &self.roster()[self.work.selected]
    }

    /// The strategies of all but the selected player.
    pub fn opponents(&self) -> Vec<Strategy> {
        let others = self.roster().iter().enumerate().filter(|(place, _)| *place != self.work.selected);
        others.map(|(_, player)| player.strategy).collect()
    }

    /// Brings the roster up to date with the setup and the language.
    pub fn follow(&mut self, lang: Language) {
        let setup = self.work.setup.now();
        let roster = self.roster.get((setup.clone(), lang), || setup.roster(&|label| label.say(lang)));
        self.work.selected = self.work.selected.min(roster.len() - 1);
        // Drawn players are named in the user's language, in old results too.
        if self.results_named_in.replace(lang) != Some(lang)
            && let Some(results) = &mut self.work.results
        {
            let named = results.setup.roster(&|label| label.say(lang));
            for (player, named) in Arc::make_mut(results).players.iter_mut().zip(named) {
                player.name = named.name;
            }
        }
    }

    pub fn edit(&mut self, cx: &mut Cx, change: impl FnOnce(&mut Setup)) {
        let mut setup = self.setup().clone();
        change(&mut setup);
        if self.work.setup.set(setup, self.gesture.goes_on(cx)) {
            cx.changed(Change::Content);
            self.follow(cx.lang);
        }
    }

    pub fn edit_roster(&mut self, cx: &mut Cx, change: impl FnOnce(&mut Vec<Player>)) {
        let mut players = self.roster().to_vec();
        change(&mut players);
        self.edit(cx, |setup| setup.players = Some(players.into()));
    }

    pub fn select(&mut self, place: usize, cx: &mut Cx) {
        self.work.selected = place.min(self.roster().len() - 1);
        cx.changed(Change::View);
    }

    /// Adds and selects a player, with a number after the name if that is taken.
    pub fn add_player(&mut self, name: &str, strategy: Strategy, cx: &mut Cx) {
        let roster = self.roster();
        let is_taken = |name: &str| roster.iter().any(|player| player.name == name);
        let name = unused_name(name, is_taken);
        cx.announce(format!("{name}. {}", takes_a_card(cx.lang, &strategy)));
        self.edit_roster(cx, |players| players.push(Player::new(name, strategy)));
        self.select(self.roster().len() - 1, cx);
    }

    pub fn step(&mut self, step: Step, cx: &mut Cx) {
        self.gesture.end();
        if step.take_in(&mut self.work.setup) {
            // A field in focus would go on showing what was typed in it.
            cx.ctx.memory_mut(egui::Memory::stop_text_input);
            cx.changed(Change::Content);
            self.follow(cx.lang);
        }
    }
}
