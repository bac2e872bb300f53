//! The games that the bots are to play.

use std::sync::Arc;

use egui::Ui;

use crate::abilities::balance::{self, Report, Trial};
use crate::abilities::bot::Bot;
use crate::abilities::game::Settings;
use crate::abilities::{CardSet, MOST_PLAYERS};
use crate::messages::{Language, Say, tr};
use crate::support::random::fresh_seed;
use crate::ui::kit::widgets;
use crate::ui::panels::bot_choice::bot_choice;

const FIELD_WIDTH: f32 = 110.0;
/// A set with fewer copies than this is first tried by two players.
const COPIES_FOR_FOUR: usize = 40;

pub struct Setup {
    bots: Vec<Bot>,
    games: u64,
    settings: Settings,
    /// Blank for a fresh one each time.
    seed: String,
}

impl Setup {
    /// As for the last report, so that the next can be compared with it.
    pub fn new(set: &CardSet, last: Option<&Report>) -> Self {
        let seats = if set.copy_count() >= COPIES_FOR_FOUR { 4 } else { 2 };
        let usual = (vec![Bot::Greedy; seats], balance::DEFAULT_GAMES, Settings::usual(seats));
        let (bots, games, settings) = last.map_or(usual, |last| (last.bots(), last.games, last.settings));
        let settings = settings.but(set.game.hand, set.game.rounds);
        Self {
            bots,
            games: games.clamp(*balance::GAMES.start(), *balance::GAMES.end()),
            settings,
            seed: String::new(),
        }
    }

    /// Or in words why there can be none.
    pub fn trial(&self, set: &Arc<CardSet>, lang: Language) -> Result<Trial, String> {
        let seed = match self.seed.trim() {
            "" => fresh_seed(),
            typed => typed.parse().map_err(|_| tr!(lang, "seed-invalid"))?,
        };
        Trial::new(set.clone(), self.bots.clone(), self.settings, self.games, seed)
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
