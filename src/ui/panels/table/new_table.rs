//! Laying a new table: free play or a game, the seats, the cards and the deal.

use std::sync::Arc;

use egui::Ui;

use crate::abilities::bot::Bot;
use crate::abilities::game::Settings as GameSettings;
use crate::abilities::session::{Deal, Participant, Session, StartError};
use crate::abilities::{CardSet, MOST_PLAYERS, Table};
use crate::document::{Document, TableWork};
use crate::formats::examples;
use crate::formats::saved::settings::{Settings, TableChoices};
use crate::messages::abilities::set_name;
use crate::messages::{Language, Say, tr};
use crate::random::fresh_seed;
use crate::ui::context::dialog::confirm;
use crate::ui::context::{Cx, Dialog, FileAction, Request};
use crate::ui::kit::drop_down::drop_down;
use crate::ui::kit::widgets::{self, icon_button};
use crate::ui::panels::bot_choice::bot_choice;

const NAMES: [&str; MOST_PLAYERS] = ["Anna", "Béla", "Csilla", "Dani", "Emma", "Feri"];

pub struct NewTable {
    free: bool,
    participants: Vec<Participant>,
    hand: usize,
    rounds: Option<usize>,
    /// Blank for a fresh deal.
    seed: String,
    sets: Vec<Arc<CardSet>>,
    set: usize,
}

impl NewTable {
    /// `set` is chosen to begin with.
    pub fn new(set: Arc<CardSet>, settings: &Settings, lang: Language) -> Self {
        let built_in = [examples::adventure_cards(lang), examples::exercise_cards(lang)].map(Arc::new);
        let sets =
            std::iter::once(set.clone()).chain(built_in.into_iter().filter(|own| *own != set)).collect();
        let usual = [(NAMES[0], None), (NAMES[1], Some(Bot::Greedy))]
            .map(|(name, bot)| Participant { name: name.to_owned(), bot });
        let mut dialog = Self {
            free: false,
            participants: usual.to_vec(),
            hand: GameSettings::usual(2).hand,
            rounds: None,
            seed: String::new(),
            sets,
            set: 0,
        };
        if let Some(last) =
            settings.new_table.clone().filter(|last| (1..=MOST_PLAYERS).contains(&last.players.len()))
        {
            (dialog.free, dialog.hand, dialog.rounds) = (last.free, last.hand, last.rounds);
            dialog.participants = last.players;
        }
        dialog
    }

    fn game_settings(&self) -> GameSettings {
        GameSettings::usual(self.participants.len()).but(Some(self.hand), self.rounds)
    }

    fn session(&self, seed: u64) -> Result<Session, StartError> {
        let set = &self.sets[self.set];
        let participants: Vec<Participant> = self
            .participants
            .iter()
            .map(|own| Participant { bot: own.bot.filter(|_| !self.free), ..own.clone() })
            .collect();
        Session::new(
            set.clone(),
            &participants,
            (!self.free).then(|| Deal::shuffled(set, self.game_settings(), seed)),
        )
    }

    /// What stands in the way, found without dealing.
    fn fault(&self) -> Option<StartError> {
        let names: Vec<&str> = self.participants.iter().map(|own| own.name.as_str()).collect();
        match Table::sharing(self.sets[self.set].clone(), &names) {
            Ok(table) => self.game_settings().check(&table).err().filter(|_| !self.free).map(Into::into),
            Err(error) => Some(error.into()),
        }
    }

    fn seed(&self) -> Option<u64> {
        if self.free || self.seed.trim().is_empty() {
            Some(fresh_seed())
        } else {
            self.seed.trim().parse().ok()
        }
    }

    fn seats(&mut self, ui: &mut Ui, lang: Language) {
        let (mut gone, may_go) = (None, self.participants.len() > 1);
        widgets::header(ui, tr!(lang, "players"), |ui| {
            let unused = NAMES
                .into_iter()
                .find(|name| self.participants.iter().all(|own| own.name != *name))
                .unwrap_or_default();
            if ui
                .add_enabled(
                    self.participants.len() < MOST_PLAYERS,
                    egui::Button::new(tr!(lang, "add-player")),
                )
                .clicked()
            {
                self.participants.push(Participant {
                    name: unused.to_owned(),
                    bot: self.participants.last().and_then(|last| last.bot),
                });
            }
        });
        for (place, participant) in self.participants.iter_mut().enumerate() {
            ui.horizontal(|ui| {
                let width = ui.available_width() - if self.free { 40.0 } else { 238.0 };
                ui.add(widgets::text_field(&mut participant.name, width)).accessible_name(tr!(
                    lang,
                    "seat-name",
                    number = place + 1
                ));
                if !self.free {
                    bot_choice(ui, lang, place, &mut participant.bot, true);
                }
                if ui
                    .add_enabled_ui(may_go, |ui| {
                        icon_button(ui, "×", tr!(lang, "seat-remove", number = place + 1))
                    })
                    .inner
                    .clicked()
                {
                    gone = Some(place);
                }
            });
        }
        if let Some(place) = gone {
            self.participants.remove(place);
        }
    }
}

impl Dialog for NewTable {
    fn title(&self, lang: Language) -> String {
        tr!(lang, "new-table-title")
    }

    fn width(&self) -> f32 {
        520.0
    }

    fn least_width(&self) -> f32 {
        490.0
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let lang = cx.lang;
        ui.horizontal(|ui| {
            widgets::choice(
                ui,
                &mut self.free,
                [(false, tr!(lang, "mode-game")), (true, tr!(lang, "mode-free"))],
            )
        });
        widgets::note(
            ui,
            if self.free { tr!(lang, "mode-free-explained") } else { tr!(lang, "mode-game-explained") },
        );
        widgets::row(ui, tr!(lang, "kind-cards"), |ui| {
            if ui.button(tr!(lang, "load-cards")).clicked() {
                cx.ask(Request::Choose(FileAction::CardsForTable));
            }
            let places: Vec<usize> = (0..self.sets.len()).collect();
            drop_down(ui, &tr!(lang, "kind-cards"), 240.0, &mut self.set, &places, |place| {
                set_name(&self.sets[place], lang)
            });
        });
        if !self.free {
            ui.horizontal(|ui| {
                let label = ui.label(tr!(lang, "hand-size"));
                widgets::number(ui, lang, &mut self.hand, GameSettings::HANDS, 48.0).labelled_by(label.id);
                let (label, mut rounds) = (ui.label(tr!(lang, "rounds")), self.game_settings().rounds);
                if widgets::number(ui, lang, &mut rounds, GameSettings::ROUNDS, 56.0)
                    .labelled_by(label.id)
                    .changed()
                {
                    self.rounds = Some(rounds);
                }
                let label = ui.label(tr!(lang, "seed"));
                ui.add(widgets::text_field(&mut self.seed, f32::INFINITY).hint_text(tr!(lang, "seed-fresh")))
                    .labelled_by(label.id);
            });
        }
        self.seats(ui, lang);
        if let Some(error) = self.fault() {
            widgets::fault(ui, &error.say(lang));
            self.free |= error.suggests_free_play() && ui.button(tr!(lang, "use-free-play")).clicked();
        } else if self.seed().is_none() {
            widgets::fault(ui, &tr!(lang, "seed-invalid"));
        }
        let players = self.participants.clone();
        cx.settings.new_table =
            Some(TableChoices { free: self.free, players, hand: self.hand, rounds: self.rounds });
        false
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let seed = self.seed().filter(|_| self.fault().is_none());
        let (go, done) = confirm(ui, cx.lang, tr!(cx.lang, "start-table"), seed.is_some());
        if let Some(Ok(session)) = seed.filter(|_| go).map(|seed| self.session(seed)) {
            let document = Box::new(Document::Table(TableWork::new(session)));
            cx.ask(Request::Begin { document, is_own_work: false });
        }
        done
    }
}
