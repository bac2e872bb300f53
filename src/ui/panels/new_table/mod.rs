//! Laying a new table: a game, free play or an open table, the seats, the cards and the deal.

mod open;

use std::collections::BTreeSet;
use std::mem::discriminant;
use std::sync::Arc;

use egui::{Button, Ui};

use crate::abilities::bot::Bot;
use crate::abilities::game::Settings as GameSettings;
use crate::abilities::open_play::Setup;
use crate::abilities::session::{Deal, Participant, Session, StartError};
use crate::abilities::{CardSet, GameSize, MOST_PLAYERS, Table};
use crate::document::{Document, OpenWork, Pack, TableWork};
use crate::formats::examples;
use crate::formats::saved::settings::{Settings, TableChoices};
use crate::messages::layout::deck_name;
use crate::messages::{Language, Say, tr};
use crate::open_table::MOST_SEATS;
use crate::support::random::fresh_seed;
use crate::ui::context::dialog::{Answer, confirm};
use crate::ui::context::{Cx, Dialog, Intent, Request};
use crate::ui::kit::drop_down::drop_down;
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::theme::CONTROL_HEIGHT;
use crate::ui::kit::widgets::{self, icon_button};
use crate::ui::panels::bot_choice::{self, bot_choice};

const NAMES: [&str; MOST_SEATS] = ["Anna", "Béla", "Csilla", "Dani", "Emma", "Feri", "Gabi", "Hanna"];
const WIDTH: f32 = 520.0;
const LEAST_WIDTH: f32 = 490.0;
const SET_WIDTH: f32 = 240.0;
const HAND_WIDTH: f32 = 48.0;
const ROUNDS_WIDTH: f32 = 56.0;

/// At an open table, unless the first deck is too small for it.
const USUAL_DEAL: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Game,
    Free,
    Open,
}

pub struct NewTable {
    mode: Mode,
    participants: Vec<Participant>,
    hand: usize,
    rounds: Option<usize>,
    /// Blank for a fresh deal.
    seed: String,
    /// The sets first, and then the playing cards, which only an open table takes.
    packs: Vec<Pack>,
    pack: usize,
    /// The places of the chosen set's decks that are not shuffled in.
    decks_left_out: BTreeSet<usize>,
    setup: Setup,
}

impl NewTable {
    /// `pack` is chosen to begin with.
    pub fn new(pack: Pack, is_open: bool, settings: &Settings, lang: Language) -> Self {
        let pack = pack
            .set()
            .and_then(|set| examples::built_in_set_in(set, lang))
            .map_or(pack.clone(), |set| Pack::of(set.into()));
        let is_this = |other: &CardSet| pack.set().is_some_and(|set| other.played_at(set.game) == **set);
        let built_in = [examples::adventure_cards(lang), examples::exercise_cards(lang)]
            .into_iter()
            .filter(|set| !is_this(set));
        let own = pack.set().map(|_| pack.clone());
        let packs: Vec<Pack> = own
            .into_iter()
            .chain(built_in.map(|set| Pack::of(set.into())))
            .chain([Pack::French, Pack::Hungarian])
            .collect();
        let usual = [(NAMES[0], None), (NAMES[1], Some(Bot::Greedy))]
            .map(|(name, bot)| Participant { name: name.to_owned(), bot });
        let mut dialog = Self {
            mode: Mode::Game,
            participants: usual.to_vec(),
            hand: GameSettings::usual(2).hand,
            rounds: None,
            seed: String::new(),
            pack: packs.iter().position(|other| discriminant(other) == discriminant(&pack)).unwrap_or(0),
            packs,
            decks_left_out: BTreeSet::new(),
            setup: pack.setup(0, lang),
        };
        if let Some(last) =
            settings.new_table.clone().filter(|last| (1..=MOST_SEATS).contains(&last.players.len()))
        {
            (dialog.hand, dialog.rounds, dialog.participants) = (last.hand, last.rounds, last.players);
            dialog.mode = if last.free { Mode::Free } else { Mode::Game };
        }
        if is_open || pack.set().is_none_or(|set| !set.has_rules() || set.open.setup.is_some()) {
            dialog.mode = Mode::Open;
        }
        dialog.follow_pack(lang);
        dialog
    }

    /// Playing cards are chosen only for an open table, and the first pack is always a set.
    fn set(&self) -> &Arc<CardSet> {
        self.packs[self.pack].set().or(self.packs[0].set()).expect("the sets come first")
    }

    fn cards(&self) -> Arc<CardSet> {
        let (set, left_out) = (self.set(), &self.decks_left_out);
        if left_out.is_empty() || self.mode == Mode::Free {
            set.clone()
        } else {
            Arc::new(set.with_decks(|deck| !left_out.contains(&deck)))
        }
    }

    fn deck_choice(&mut self, ui: &mut Ui, lang: Language) {
        for (place, deck) in self.set().clone().decks().iter().enumerate() {
            let mut is_in = !self.decks_left_out.remove(&place);
            ui.checkbox(&mut is_in, deck_name(deck, lang));
            self.decks_left_out.extend((!is_in).then_some(place));
        }
    }

    /// Takes up what the chosen cards remember of how they are played.
    fn follow_pack(&mut self, lang: Language) {
        self.decks_left_out.clear();
        let (pack, players, size) = (&self.packs[self.pack], self.participants.len(), self.set().game);
        let copies: usize = pack
            .decks()
            .iter()
            .take(1)
            .flat_map(|(_, cards)| cards)
            .map(|&(_, copies)| copies as usize)
            .sum();
        self.setup = pack.setup(USUAL_DEAL.min(copies / players), lang);
        if size != GameSize::default() {
            (self.hand, self.rounds) = (GameSettings::of(self.set(), players).hand, size.rounds);
        }
    }

    fn game_size(&self) -> GameSize {
        if self.mode == Mode::Game {
            self.game_settings().size(self.participants.len())
        } else {
            self.set().game
        }
    }

    fn game_settings(&self) -> GameSettings {
        GameSettings::usual(self.participants.len()).but(Some(self.hand), self.rounds)
    }

    fn names(&self) -> Vec<&str> {
        self.participants.iter().map(|player| player.name.as_str()).collect()
    }

    fn open_table(&self, seed: u64) -> Result<OpenWork, crate::document::LayingError> {
        OpenWork::new(self.packs[self.pack].clone(), self.setup.clone(), &self.names(), seed)
    }

    fn document(&self, seed: u64) -> Option<Document> {
        if self.mode == Mode::Open {
            return self.open_table(seed).ok().map(Document::OpenTable);
        }
        let (set, is_game) = (Arc::new(self.cards().played_at(self.game_size())), self.mode == Mode::Game);
        let seat =
            |player: &Participant| Participant { bot: player.bot.filter(|_| is_game), ..player.clone() };
        let deal = is_game.then(|| Deal::shuffled(&set, self.game_settings(), seed));
        let session = Session::new(set, &Vec::from_iter(self.participants.iter().map(seat)), deal).ok()?;
        Some(Document::Table(TableWork::new(session)))
    }

    /// What stands in the way, and whether free play would get round it.
    fn fault(&self, lang: Language) -> Option<(String, bool)> {
        let error: StartError = match (self.mode, Table::sharing(self.cards(), &self.names())) {
            (Mode::Open, _) => return self.open_table(0).err().map(|error| (error.say(lang), false)),
            (mode, Ok(table)) => {
                self.game_settings().check(&table).err().filter(|_| mode == Mode::Game)?.into()
            }
            (_, Err(error)) => error.into(),
        };
        Some((error.say(lang), error.suggests_free_play()))
    }

    fn seed(&self) -> Option<u64> {
        if self.mode != Mode::Game || self.seed.trim().is_empty() {
            Some(fresh_seed())
        } else {
            self.seed.trim().parse().ok()
        }
    }

    fn mode_choice(&mut self, ui: &mut Ui, lang: Language) {
        let modes = [
            (Mode::Game, tr!(lang, "mode-game")),
            (Mode::Free, tr!(lang, "mode-free")),
            (Mode::Open, tr!(lang, "mode-open")),
        ];
        ui.horizontal(|ui| widgets::choice(ui, &mut self.mode, modes));
        let explanation = match self.mode {
            Mode::Game => tr!(lang, "mode-game-explained"),
            Mode::Free => tr!(lang, "mode-free-explained"),
            Mode::Open => tr!(lang, "mode-open-explained"),
        };
        widgets::note(ui, explanation);
        if self.mode != Mode::Open && self.packs[self.pack].set().is_none() {
            self.pack = 0;
        }
    }

    fn pack_choice(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        widgets::row(ui, tr!(lang, "kind-cards"), |ui| {
            if ui.button(tr!(lang, "load-cards")).clicked() {
                cx.ask(Intent::CardsForTable.ask_which());
            }
            let places: Vec<usize> = (0..self.packs.len()).collect();
            drop_down(ui, &tr!(lang, "kind-cards"), SET_WIDTH, &mut self.pack, &places, |place| {
                self.packs[place].say(lang)
            });
        });
        if self.packs[self.pack].set().is_none() {
            self.mode = Mode::Open;
        }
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
        let has_room =
            self.participants.len() < if self.mode == Mode::Open { MOST_SEATS } else { MOST_PLAYERS };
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
        if self.mode != Mode::Game {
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
        let (lang, before) = (cx.lang, self.pack);
        self.mode_choice(ui, lang);
        self.pack_choice(ui, cx);
        if self.pack != before {
            self.follow_pack(lang);
        }
        if self.mode == Mode::Game && self.set().decks().len() > 1 {
            ui.horizontal_wrapped(|ui| self.deck_choice(ui, lang));
        }
        match self.mode {
            Mode::Game => _ = ui.horizontal(|ui| self.deal_choices(ui, lang)),
            Mode::Open => open::show(ui, &mut self.setup, &self.packs[self.pack], lang),
            Mode::Free => {}
        }
        self.seats(ui, lang);
        if let Some((fault, suggests_free_play)) = self.fault(lang) {
            widgets::fault(ui, &fault);
            if suggests_free_play && ui.button(tr!(lang, "use-free-play")).clicked() {
                self.mode = Mode::Free;
            }
        } else if self.seed().is_none() {
            widgets::fault(ui, &tr!(lang, "seed-invalid"));
        }
        let (free, players) = (self.mode == Mode::Free, self.participants.clone());
        cx.settings.new_table = Some(TableChoices { free, players, hand: self.hand, rounds: self.rounds });
        false
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let seed = self.seed().filter(|_| self.fault(cx.lang).is_none());
        let answer = confirm(ui, cx.lang, tr!(cx.lang, "start-table"), seed.is_some());
        if answer == Some(Answer::GoAhead)
            && let Some(document) = seed.and_then(|seed| self.document(seed))
        {
            cx.ask(match self.mode {
                Mode::Open => Request::Laid(self.packs[self.pack].clone(), self.setup.clone()),
                Mode::Game | Mode::Free => Request::Played(self.set().clone(), self.game_size()),
            });
            // Laying an open table can be some work before any move is made.
            cx.ask(Request::Begin { document: Box::new(document), is_own_work: self.mode == Mode::Open });
        }
        answer.is_some()
    }
}
