//! The games that the bots are to play.

use std::sync::Arc;

use egui::Ui;

use crate::abilities::balance::{self, Report, Survey};
use crate::abilities::bot::Bot;
use crate::abilities::game::Settings;
use crate::abilities::{CardSet, MOST_PLAYERS};
use crate::messages::{Language, Say, tr};
use crate::support::random::fresh_seed;
use crate::ui::kit::widgets;
use crate::ui::panels::bot_choice::bot_choice;

const FIELD_WIDTH: f32 = 110.0;
pub struct Setup {
    /// Quick bots at every size of table, in place of `bots`.
    covers_all: bool,
    bots: Vec<Bot>,
    games: u64,
    settings: Settings,
    seed: String,
}

impl Setup {
    /// As for the last report, so that the next can be compared with it.
    pub fn new(set: &CardSet, last: Option<&Report>) -> Self {
        let usual = (vec![Bot::Greedy; 2], balance::DEFAULT_GAMES, Settings::usual(2));
        let (bots, games, settings) = last.map_or(usual, |last| (last.bots(), last.games, last.settings));
        let settings = settings.but(set.game.hand, set.game.rounds);
        Self {
            covers_all: bots.iter().all(|&bot| bot == Bot::Greedy),
            bots,
            games: games.clamp(*balance::GAMES.start(), *balance::GAMES.end()),
            settings,
            seed: balance::DEFAULT_SEED.to_string(),
        }
    }

    /// Or in words why there can be none.
    pub fn survey(&self, set: &Arc<CardSet>, lang: Language) -> Result<Survey, String> {
        let seed = match self.seed.trim() {
            "" => fresh_seed(),
            typed => typed.parse().map_err(|_| tr!(lang, "seed-invalid"))?,
        };
        // What the set remembers gives way to what is in the fields, and the usual rounds go by each table's seats.
        let set = Arc::new(set.played_at(self.settings.size(self.bots.len())));
        Survey::new(set, (!self.covers_all).then(|| self.bots.clone()), Default::default(), self.games, seed)
            .map_err(|error| error.say(lang))
    }

    pub fn show(&mut self, ui: &mut Ui, lang: Language) {
        let before = self.bots.len();
        let mut seats = before;
        widgets::row(ui, tr!(lang, "games"), |ui| {
            widgets::number(ui, lang, &mut self.games, balance::GAMES, FIELD_WIDTH)
        });
        for (label, number, range) in [
            (tr!(lang, "hand-size"), &mut self.settings.hand, Settings::HANDS),
            (tr!(lang, "rounds"), &mut self.settings.rounds, Settings::ROUNDS),
        ] {
            widgets::row(ui, label, |ui| widgets::number(ui, lang, number, range, FIELD_WIDTH));
        }
        widgets::row(ui, tr!(lang, "seed"), |ui| {
            let field = widgets::text_field(&mut self.seed, FIELD_WIDTH).hint_text(tr!(lang, "seed-fresh"));
            ui.add_sized([FIELD_WIDTH, ui.spacing().interact_size.y], field)
                .accessible_name(tr!(lang, "seed"))
        });
        ui.checkbox(&mut self.covers_all, tr!(lang, "balance-all-tables"));
        if self.covers_all {
            return;
        }
        widgets::row(ui, tr!(lang, "players"), |ui| {
            widgets::number(ui, lang, &mut seats, 2..=MOST_PLAYERS, FIELD_WIDTH)
        });
        if self.settings.rounds == Settings::usual(before).rounds {
            self.settings.rounds = Settings::usual(seats).rounds;
        }
        self.bots.resize(seats, Bot::Greedy);
        for (place, bot) in self.bots.iter_mut().enumerate() {
            let mut chosen = Some(*bot);
            widgets::row(ui, format!("{}.", place + 1), |ui| bot_choice(ui, lang, place, &mut chosen, false));
            *bot = chosen.unwrap_or(*bot);
        }
    }
}
