//! Laying a new table: free play or a game, the seats, the cards and the deal.

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::{Button, Ui};

use crate::abilities::bot::Bot;
use crate::abilities::game::Settings as GameSettings;
use crate::abilities::session::{Deal, Participant, Session, StartError};
use crate::abilities::{CardSet, GameSize, MOST_PLAYERS, Table};
use crate::document::{Document, TableWork};
use crate::formats::examples;
use crate::formats::saved::settings::{Settings, TableChoices};
use crate::messages::abilities::set_name;
use crate::messages::layout::deck_name;
use crate::messages::{Language, Say, tr};
use crate::support::random::fresh_seed;
use crate::ui::context::dialog::{Answer, confirm};
use crate::ui::context::{Cx, Dialog, Intent, Request};
use crate::ui::kit::drop_down::drop_down;
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::theme::CONTROL_HEIGHT;
use crate::ui::kit::widgets::{self, icon_button};
use crate::ui::panels::bot_choice::{self, bot_choice};

const NAMES: [&str; MOST_PLAYERS] = ["Anna", "Béla", "Csilla", "Dani", "Emma", "Feri"];
const WIDTH: f32 = 520.0;
const LEAST_WIDTH: f32 = 490.0;
const SET_WIDTH: f32 = 240.0;
const HAND_WIDTH: f32 = 48.0;
const ROUNDS_WIDTH: f32 = 56.0;

pub struct NewTable {
    free: bool,
    participants: Vec<Participant>,
    hand: usize,
    rounds: Option<usize>,
    /// Blank for a fresh deal.
    seed: String,
    sets: Vec<Arc<CardSet>>,
    set: usize,
    /// The places of the chosen set's decks that are not shuffled in.
    decks_left_out: BTreeSet<usize>,
}

impl NewTable {
    /// `set` is chosen to begin with.
    pub fn new(set: Arc<CardSet>, settings: &Settings, lang: Language) -> Self {
        let built_in = [examples::adventure_cards(lang), examples::exercise_cards(lang)].map(Arc::new);
        let sets = std::iter::once(set.clone())
            .chain(built_in.into_iter().filter(|other| other.played_at(set.game) != *set))
            .collect();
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
            decks_left_out: BTreeSet::new(),
        };
        if let Some(last) =
            settings.new_table.clone().filter(|last| (1..=MOST_PLAYERS).contains(&last.players.len()))
        {
            (dialog.free, dialog.hand, dialog.rounds) = (last.free, last.hand, last.rounds);
            dialog.participants = last.players;
        }
        dialog.take_size_of_set();
        dialog
    }

    fn cards(&self) -> Arc<CardSet> {
        let (set, left_out) = (&self.sets[self.set], &self.decks_left_out);
        if left_out.is_empty() || self.free {
            set.clone()
        } else {
            Arc::new(set.with_decks(|deck| !left_out.contains(&deck)))
        }
    }

    fn deck_choice(&mut self, ui: &mut Ui, lang: Language) {
        for (place, deck) in self.sets[self.set].decks().iter().enumerate() {
            let mut is_in = !self.decks_left_out.remove(&place);
            ui.checkbox(&mut is_in, deck_name(deck, lang));
            self.decks_left_out.extend((!is_in).then_some(place));
        }
    }

    fn take_size_of_set(&mut self) {
        self.decks_left_out.clear();
        let (set, size) = (&self.sets[self.set], self.sets[self.set].game);
        if size != GameSize::default() {
            (self.hand, self.rounds) = (GameSettings::of(set, self.participants.len()).hand, size.rounds);
        }
    }

    fn game_size(&self) -> GameSize {
        if self.free { self.sets[self.set].game } else { self.game_settings().size(self.participants.len()) }
    }

    fn game_settings(&self) -> GameSettings {
        GameSettings::usual(self.participants.len()).but(Some(self.hand), self.rounds)
    }

    fn session(&self, seed: u64) -> Result<Session, StartError> {
        let set = &Arc::new(self.cards().played_at(self.game_size()));
        let participants: Vec<Participant> = self
            .participants
            .iter()
            .map(|player| Participant { bot: player.bot.filter(|_| !self.free), ..player.clone() })
            .collect();
        Session::new(
            set.clone(),
            &participants,
            (!self.free).then(|| Deal::shuffled(set, self.game_settings(), seed)),
        )
    }

    /// What stands in the way, found without dealing.
    fn fault(&self) -> Option<StartError> {
        let names: Vec<&str> = self.participants.iter().map(|player| player.name.as_str()).collect();
        match Table::sharing(self.cards(), &names) {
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

    fn mode_choice(&mut self, ui: &mut Ui, lang: Language) {
        let modes = [(false, tr!(lang, "mode-game")), (true, tr!(lang, "mode-free"))];
        ui.horizontal(|ui| widgets::choice(ui, &mut self.free, modes));
        let explanation =
            if self.free { tr!(lang, "mode-free-explained") } else { tr!(lang, "mode-game-explained") };
        widgets::note(ui, explanation);
    }

    fn set_choice(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        widgets::row(ui, tr!(lang, "kind-cards"), |ui| {
            if ui.button(tr!(lang, "load-cards")).clicked() {
                cx.ask(Intent::CardsForTable.ask_which());
            }
            let places: Vec<usize> = (0..self.sets.len()).collect();
            drop_down(ui, &tr!(lang, "kind-cards"), SET_WIDTH, &mut self.set, &places, |place| {
                set_name(&self.sets[place], lang)
            });
        });
    }

    fn deal_choices(&mut self, ui: &mut Ui, lang: Language) {
        let label = ui.label(tr!(lang, "hand-size"));
        widgets::number(ui, lang, &mut self.hand, GameSettings::HANDS, HAND_WIDTH).labelled_by(label.id);

        let label = ui.label(tr!(lang, "rounds"));
        let mut rounds = self.game_settings().rounds;
        let field = widgets::number(ui, lang, &mut rounds, GameSettings::ROUNDS, ROUNDS_WIDTH);
        if field.labelled_by(label.id).changed() {
            self.rounds = Some(rounds);
        }

        let label = ui.label(tr!(lang, "seed"));
        let field = widgets::text_field(&mut self.seed, f32::INFINITY).hint_text(tr!(lang, "seed-fresh"));
        ui.add(field).labelled_by(label.id);
    }

    fn seats(&mut self, ui: &mut Ui, lang: Language) {
        let add = Button::new(tr!(lang, "add-player"));
        let has_room = self.participants.len() < MOST_PLAYERS;
        if widgets::header(ui, tr!(lang, "players"), |ui| ui.add_enabled(has_room, add)).clicked() {
            self.add_seat();
        }
        let removed = widgets::clicked(0..self.participants.len(), |place| self.seat(ui, place, lang));
        if let Some(place) = removed {
            self.participants.remove(place);
        }
    }

    fn add_seat(&mut self) {
        let unused =
            NAMES.into_iter().find(|name| self.participants.iter().all(|player| player.name != *name));
        let bot = self.participants.last().and_then(|last| last.bot);
        self.participants.push(Participant { name: unused.unwrap_or_default().to_owned(), bot });
    }

    /// Returns whether the seat is to be removed.
    fn seat(&mut self, ui: &mut Ui, place: usize, lang: Language) -> bool {
        let may_go = self.participants.len() > 1;
        let Participant { name, bot } = &mut self.participants[place];
        let mut name_field = |ui: &mut Ui| {
            let label = tr!(lang, "seat-name", number = place + 1);
            ui.add(widgets::text_field(name, f32::INFINITY)).accessible_name(label);
        };
        let [mut fields, mut end] = layout::line(ui, [Size::remainder(), Size::exact(CONTROL_HEIGHT)]);
        if self.free {
            name_field(&mut fields);
        } else {
            let [mut left, mut right] =
                layout::line_cells(&mut fields, [Size::remainder(), Size::exact(bot_choice::WIDTH)]);
            name_field(&mut left);
            bot_choice(&mut right, lang, place, bot, true);
        }
        let label = tr!(lang, "seat-remove", number = place + 1);
        end.add_enabled_ui(may_go, |ui| icon_button(ui, "×", label)).inner.clicked()
    }
}

impl Dialog for NewTable {
    fn title(&self, lang: Language) -> String {
        tr!(lang, "new-table-title")
    }

    fn width(&self) -> f32 {
        WIDTH
    }

    fn least_width(&self) -> f32 {
        LEAST_WIDTH
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let lang = cx.lang;
        self.mode_choice(ui, lang);
        let before = self.set;
        self.set_choice(ui, cx);
        if self.set != before {
            self.take_size_of_set();
        }
        if !self.free && self.sets[self.set].decks().len() > 1 {
            ui.horizontal_wrapped(|ui| self.deck_choice(ui, lang));
        }
        if !self.free {
            ui.horizontal(|ui| self.deal_choices(ui, lang));
        }
        self.seats(ui, lang);
        if let Some(error) = self.fault() {
            widgets::fault(ui, &error.say(lang));
            if error.suggests_free_play() && ui.button(tr!(lang, "use-free-play")).clicked() {
                self.free = true;
            }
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
        let answer = confirm(ui, cx.lang, tr!(cx.lang, "start-table"), seed.is_some());
        if answer == Some(Answer::GoAhead)
            && let Some(Ok(session)) = seed.map(|seed| self.session(seed))
        {
            let document = Box::new(Document::Table(TableWork::new(session)));
            cx.ask(Request::Played(self.sets[self.set].clone(), self.game_size()));
            cx.ask(Request::Begin { document, is_own_work: false });
        }
        answer.is_some()
    }
}
