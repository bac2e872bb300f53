//! The pop-over that adds the best and the unbeatable strategy to the roster.

use std::sync::Arc;

use egui::Ui;

use super::draft::Draft;
use crate::messages::twenty_one::greatest_edge;
use crate::messages::{Language, sentence, tr};
use crate::twenty_one::best_strategy::best_strategy;
use crate::twenty_one::exact::Model;
use crate::twenty_one::unbeatable::{NEGLIGIBLE, Unbeatable, unbeatable};
use crate::twenty_one::{Arena, HouseRules};
use crate::ui::context::Cx;
use crate::ui::kit::job::Job;
use crate::ui::kit::widgets;

#[derive(Default)]
pub struct Champions {
    /// The search for the unbeatable strategy, with the rules that it is for.
    search: Job<(HouseRules, Option<Unbeatable>)>,
    /// The last one found, if a rival keeps an edge over it.
    shortfall: Option<(HouseRules, Unbeatable)>,
}

impl Champions {
    /// Returns whether a player has joined.
    pub fn show(&mut self, ui: &mut Ui, draft: &mut Draft, model: Option<&Arc<Model>>, cx: &mut Cx) -> bool {
        let (lang, rules) = (cx.lang, draft.setup().rules);
        let has_search = !rules.asks_again() && !rules.deals_through();
        let model = model.filter(|_| has_search && has_room(draft));
        let [mut button] = widgets::button_row(ui, [(tr!(lang, "add-champion"), model.is_some())]);
        if !has_search {
            button = button.on_disabled_hover_text(sentence(&tr!(lang, "no-strategy-search")));
        }
        let Some(model) = model else { return false };
        let mut has_joined = false;
        widgets::popover(&button, |ui| {
            if offer(ui, tr!(lang, "add-best"), tr!(lang, "add-best-explained"))
                && let Some(field) = model.prospects(draft.roster().iter().map(|player| &player.strategy))
            {
                draft.add_player(&tr!(lang, "best-player"), best_strategy(model, &field).strategy, cx);
                has_joined = true;
            }
            ui.separator();
            if offer(ui, tr!(lang, "add-unbeatable"), tr!(lang, "add-unbeatable-explained")) {
                let model = model.clone();
                self.search = Job::spawn(cx.ctx, move |progress| (rules, unbeatable(&model, progress)));
            }
        });
        has_joined
    }

    /// Adds what a search has found, unless the rules have changed since. Returns whether it did.
    pub fn tick(&mut self, draft: &mut Draft, cx: &mut Cx) -> bool {
        let Some((rules, Some(found))) = self.search.take() else { return false };
        let joins = rules == draft.setup().rules && has_room(draft);
        if joins {
            draft.add_player(&tr!(cx.lang, "unbeatable-player"), found.strategy, cx);
            self.shortfall = (found.edge > NEGLIGIBLE).then_some((rules, found));
        }
        joins
    }

    /// Says so, if the selected player was added as unbeatable and is not quite that.
    pub fn caveat(&self, ui: &mut Ui, draft: &Draft, lang: Language) {
        if let Some((rules, found)) = &self.shortfall
            && (*rules, found.strategy) == (draft.setup().rules, draft.selected().strategy)
        {
            widgets::note(ui, greatest_edge(lang, found));
        }
    }
}

fn has_room(draft: &Draft) -> bool {
    draft.roster().len() < *Arena::PLAYERS.end()
}

/// Returns whether it was taken, which closes the pop-over.
fn offer(ui: &mut Ui, button: String, explanation: String) -> bool {
    let [button] = widgets::button_row(ui, [(button, true)]);
    ui.add(egui::Label::new(explanation).wrap());
    if button.clicked() {
        ui.close();
    }
    button.clicked()
}
