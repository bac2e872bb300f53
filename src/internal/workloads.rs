//! The work that the benchmarks time, set up here so that the types behind it can stay private.
//!
//! Everything panics on failure: a benchmark of work that did not happen is worse than none.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::abilities::balance::{DEFAULT_GAMES, DEFAULT_SEED, Survey, Trial};
use crate::abilities::bot::Bot;
use crate::abilities::chances::estimate;
use crate::abilities::game::{Game, Move, Settings};
use crate::abilities::plan::{DEFAULT_DEPTH, Search};
use crate::abilities::session::{Deal, Participant, Session};
use crate::abilities::standings::Standings;
use crate::abilities::{CardId, CardSet, CardSpec, CriterionSpec, MOST_CARDS, Play, Seat, SetSpec, Target};
use crate::document::{CardsWork, Document, TableWork};
use crate::export::{self, Print};
use crate::formats::deck::{self, Spelling};
use crate::formats::examples::adventure_cards;
use crate::formats::saved::{Link, card_set};
use crate::messages::{Language, Say};
use crate::pile::{Card, Pile, deal};
use crate::storage::autosave::{Autosave, Snapshot, Status};
use crate::storage::{Saves, read};
use crate::support::parallel::{self, Blocks, Progress, all_cores};
use crate::support::random::Random;
use crate::support::statistics::wilson;
use crate::twenty_one::best_strategy::best_strategy;
use crate::twenty_one::exact::Model;
use crate::twenty_one::setup::Setup;
use crate::twenty_one::unbeatable::unbeatable;
use crate::twenty_one::{HouseRules, Player, Strategy};

const SEED: u64 = 1;

/// The 20 basic and 5 advanced players.
pub fn default_roster() -> Vec<Player> {
    Setup::new(SEED).roster(&|label| format!("{label:?}"))
}

fn model(rules: &HouseRules) -> Model {
    Model::new(rules).expect("rules that have exact odds")
}

/// Builds the model, and finds the exact odds of everyone against everyone.
pub fn exact_odds(roster: &[Strategy], rules: &HouseRules) {
    black_box(model(rules).field(roster, &Progress::default()).expect("a roster within the limit"));
}

/// Builds the model, and finds the exact odds of one player against another.
pub fn exact_duel(player: &Strategy, opponent: &Strategy, rules: &HouseRules) {
    black_box(model(rules).odds(player, opponent));
}

/// Builds the model, and finds the exact win rate of each daring in a roster.
pub fn exact_curve(roster: &[Strategy], rules: &HouseRules) {
    black_box(model(rules).curve(roster, &Progress::default()).expect("a roster within the limit"));
}

/// Builds the model, and finds the unbeatable strategy.
pub fn unbeatable_strategy() {
    black_box(unbeatable(&model(&HouseRules::default()), &Progress::default()));
}

/// Builds the model, and finds the best strategy against a field.
pub fn best_strategy_against(field: &[Strategy]) {
    let model = model(&HouseRules::default());
    black_box(model.prospects(field).map(|field| best_strategy(&model, &field)));
}

/// The cards that a workload plays with.
#[derive(Clone, Copy)]
pub enum Cards {
    /// Thirty cards that only give and remove categories.
    Plain,
    /// Adventure, which uses every rule.
    BuiltIn,
}

impl Cards {
    fn set(self) -> Arc<CardSet> {
        Arc::new(match self {
            Self::Plain => {
                card_set::read(include_str!("../../tests/data/plain-cards.ron")).expect("a good set").0
            }
            Self::BuiltIn => adventure_cards(Language::English),
        })
    }
}

/// Games between four greedy bots, on one thread.
pub fn four_greedy_bots(cards: Cards, games: u64) -> impl Fn() {
    bot_games(cards, vec![Bot::Greedy; 4], games)
}

/// Games of the planner against a greedy bot, on one thread.
pub fn planner_against_greedy(cards: Cards, games: u64) -> impl Fn() {
    bot_games(cards, vec![Bot::Planner, Bot::Greedy], games)
}

fn bot_games(cards: Cards, bots: Vec<Bot>, games: u64) -> impl Fn() {
    let settings = Settings::usual(bots.len());
    let trial = Trial::new(cards.set(), bots, settings, games, SEED).expect("enough cards to deal");
    move || _ = black_box(trial.play_all(1, &Progress::default()))
}

/// The balance report at its default size, on every core.
pub fn balance_report() {
    black_box(usual_survey(Cards::BuiltIn.set()).run(all_cores(), &Progress::default()));
}

/// Suggests changes to the built-in set with three of its values raised by 30, and returns how many.
pub fn tuning() -> usize {
    let mut spec = Cards::BuiltIn.set().to_spec();
    for place in [0, 7, 18] {
        spec.cards[place].categories[0].value += 30;
    }
    let trial = usual_survey(Arc::new(CardSet::from_spec(&spec).expect("a good set")));
    trial.tune(all_cores(), &Progress::default()).map_or(0, |tuning| tuning.changes.len())
}

fn usual_survey(set: Arc<CardSet>) -> Survey {
    Survey::new(set, None, Default::default(), DEFAULT_GAMES, DEFAULT_SEED).expect("enough cards to deal")
}

/// The first one's share of the wins with its 95% interval, and how many moves it made.
pub fn duel(
    cards: Cards,
    both: [crate::abilities::rivals::Contender; 2],
    games: u64,
) -> (f64, [f64; 2], u64) {
    let (wins, moves) =
        crate::abilities::rivals::duel(cards.set(), both, games).expect("enough cards to deal");
    (wins / games as f64, wilson(wins, games), moves)
}

fn seats(count: usize, bot: Option<Bot>) -> Vec<Participant> {
    ["A", "B", "C", "D", "E", "F"][..count]
        .iter()
        .map(|&name| Participant { name: name.to_owned(), bot })
        .collect()
}

fn game_of(set: &Arc<CardSet>, players: usize, bot: Bot, settings: Settings, seed: u64) -> Session {
    let deal = Deal::shuffled(set, settings, seed);
    Session::new(set.clone(), &seats(players, Some(bot)), Some(deal)).expect("enough cards to deal")
}

/// How often, of two planners with the built-in set, the one who leads at half time wins, with its
/// 95% interval. Games that are level at half time are left out, and a shared win counts half.
pub fn half_time_leader_wins(games: u64) -> (f64, [f64; 2]) {
    let (set, settings) = (Cards::BuiltIn.set(), Settings::usual(2));
    let blocks = Blocks { total: games, size: 1, threads: all_cores() };
    let parts = blocks.run(&Progress::default(), Vec::new, |shares, seed, _| {
        let mut session = game_of(&set, 2, Bot::Planner, settings, seed);
        session.let_bots_move();
        let scores = session.scores_by_round();
        let mut ahead = Standings(&scores[settings.rounds / 2]).leaders();
        if let (Some(leader), None) = (ahead.next(), ahead.next()) {
            shares.push(Standings(&scores[settings.rounds]).share(leader));
        }
    });
    let shares = parts.expect("nothing cancels it").concat();
    let wins: f64 = shares.iter().sum();
    (wins / shares.len() as f64, wilson(wins, shares.len() as u64))
}

/// The chances of every move in the fifth round of a game with ten times the built-in cards.
pub fn chances_to_win(players: usize, hand: usize, rounds: usize) -> impl Fn() {
    let mut cards = Cards::BuiltIn.set().to_spec().cards;
    for card in &mut cards {
        card.count *= 10;
    }
    let set = Arc::new(CardSet::new(cards).expect("copies within the limit"));
    let mut session = game_of(&set, players, Bot::Greedy, Settings { hand, rounds }, SEED);
    while session.now().game().is_some_and(|game| game.round() < 5) {
        session.make(session.bots_choice().expect("a bot to move")).expect("a legal move");
    }
    move || {
        let view = session.now().game().and_then(Game::movers_view).expect("a player to move");
        black_box(estimate(view, SEED, &Progress::default()));
    }
}

/// Free play between six people, after that many moves.
fn free_play(moves: usize, random: &mut Random) -> Session {
    let mut session = Session::new(Cards::Plain.set(), &seats(6, None), None).expect("six different names");
    for _ in 0..moves {
        play_at_random(&mut session, random);
    }
    session
}

fn play_at_random(session: &mut Session, random: &mut Random) {
    let cards: Vec<CardId> = session.table().set().ids().collect();
    let seats: Vec<Seat> = session.table().seats().collect();
    let plays = std::iter::repeat_with(|| {
        let card = cards[random.below(cards.len())];
        Play::new(card, seats[random.below(seats.len())], seats[random.below(seats.len())])
    });
    let made = plays.take(10_000).any(|play| session.make(Move::Play(play)).is_ok());
    assert!(made, "no play is legal");
}

/// A plan at a busy table of six, for the eight cards that have the most targets.
pub fn plan_for_eight_cards() -> impl Fn() {
    let table = free_play(100, &mut Random::new(SEED)).table().clone();
    let mut hand: Vec<CardId> = table.set().ids().collect();
    hand.sort_by_key(|&card| table.set().card(card).target == Target::Oneself);
    hand.truncate(8);
    move || {
        let search = Search::new(&table, Seat::FIRST, &hand, DEFAULT_DEPTH).expect("a small search");
        black_box(search.run(&Progress::default()));
    }
}

/// That many decks of each size from 2 to 52 different cards.
pub fn decks_of_every_size(each: usize) -> Vec<Vec<Card>> {
    let mut random = Random::new(SEED);
    let sizes = (2..=Card::KINDS).flat_map(|size| std::iter::repeat_n(size, each));
    sizes.map(|size| deal::different(size, &mut random)).collect()
}

/// The text of a deck file of that many random cards.
pub fn deck_text(cards: usize) -> String {
    deck::write(&deal::with_repeats(cards, &mut Random::new(SEED)))
}

/// Streams a deck file onto a pile, as `pakli-cli pile` does.
pub fn count_stuck(file: &Path) -> usize {
    let mut pile = Pile::new();
    read::deck_file(file, Spelling::Any, |card| _ = pile.lay(card)).expect("a good deck file");
    pile.stuck()
}

/// Reads and checks a sheet of cards.
pub fn import(file: &Path) -> CardSet {
    read::card_set(file).expect("a good sheet").0
}

/// Reads a sheet that has faults, and puts them in words.
pub fn refused_import(file: &Path) -> String {
    read::card_set(file).expect_err("a sheet with faults").say(Language::English)
}

/// The workshop's autosave of 10,000 cards. The first 30 require a card that has been deleted.
pub fn draft_with_a_deleted_card() -> Vec<u8> {
    draft(|place| (place < 30).then_some(MOST_CARDS))
}

/// The workshop's autosave of 10,000 cards, each but the last of which requires the next.
pub fn draft_with_a_chain() -> Vec<u8> {
    draft(|place| Some(place + 1).filter(|&next| next < MOST_CARDS))
}

/// `required` gives the number of the card that the one in a place requires.
fn draft(required: impl Fn(usize) -> Option<usize>) -> Vec<u8> {
    let name = |place: usize| format!("Card {place}");
    let card = |place| {
        let card = CardSpec::new(name(place)).giving(format!("Slot {}", place % 20), 1);
        required(place)
            .map(|other| CriterionSpec::Card(name(other)))
            .into_iter()
            .fold(card, CardSpec::requiring)
    };
    let spec = SetSpec { cards: (0..MOST_CARDS).map(card).collect(), ..SetSpec::default() };
    Document::Cards(CardsWork::new(spec)).write_autosave(&Link::default()).expect("a draft within the limits")
}

/// A long session of free play, with a named file and an autosave.
pub struct LongSession {
    work: TableWork,
    file: PathBuf,
    autosave: Autosave,
    random: Random,
}

impl LongSession {
    /// Makes that many moves, and saves them in `folder`.
    pub fn new(moves: usize, folder: &Path) -> Self {
        let mut random = Random::new(SEED);
        let work = TableWork::new(free_play(moves, &mut random));
        let (saves, file) = (Saves::at(folder), folder.join(format!("{moves}.ron")));
        let bytes = Document::Table(work.clone()).write().expect("a session within the limits");
        saves.disk.write(&file, &bytes).expect("a folder that can be written");
        Self { work, file, autosave: Autosave::start(&saves, None, || {}), random }
    }

    /// Free play with the cards of a file, one move in.
    pub fn with_cards(cards: &Path, folder: &Path) -> Self {
        let players = ["A", "B"].map(|name| Participant { name: name.to_owned(), bot: None });
        let session = Session::new(Arc::new(import(cards)), &players, None).expect("two named players");
        let mut long = Self { work: TableWork::new(session), file: cards.to_owned(), ..Self::new(0, folder) };
        long.play();
        long
    }

    /// Reads, checks and replays the named file.
    pub fn open(&self) {
        black_box(read::work::<TableWork>(&self.file).expect("a good save"));
    }

    /// Takes back the last move.
    pub fn undo(&mut self) {
        let session = &mut self.work.session;
        session.go_to(session.undo_point().expect("a move to undo"));
    }

    /// Makes a move.
    pub fn play(&mut self) {
        play_at_random(&mut self.work.session, &mut self.random);
    }

    /// The UI thread's share of an autosave: it clones the work and hands it over.
    pub fn submit(&self) {
        self.autosave.submit(Snapshot::Work(Box::new(Document::Table(self.work.clone())), Link::default()));
    }

    /// Waits until what was submitted is on disk.
    pub fn flush(&self) {
        assert_eq!(self.autosave.flush(), Status::Saved);
    }
}

/// A sheet of so many cards in `folder`, with or without a different photograph for each, and the same as a saved set.
pub fn cards_with_pictures(folder: &Path, cards: u32, with_photographs: bool) -> [PathBuf; 2] {
    let mut sheet = String::from("name,count,categories,value,text,picture\n");
    let picture = |number: u32| if with_photographs { format!("{number}.jpg") } else { String::new() };
    let photograph = |&number: &u32| {
        // Grain over a gradient, which compresses about as a photograph does.
        let mut random = Random::new(number.into());
        let shade = |x: u32, y: u32| {
            image::Rgb([x / 8, y / 6, number].map(|level| (level + random.below(48) as u32) as u8))
        };
        image::RgbImage::from_fn(1_200, 900, shade)
            .save(folder.join(picture(number)))
            .expect("a folder that can be written");
    };
    parallel::each(
        &Vec::from_iter((0..cards).filter(|_| with_photographs)),
        &Progress::default(),
        photograph,
    );
    for number in 0..cards {
        sheet += &format!(
            "Card {number},1,Slot {},{},A line of text for card {number}.,{}\n",
            number % 8,
            number % 9,
            picture(number)
        );
    }
    let files = ["csv", "ron"].map(|ending| folder.join(format!("{cards}-{with_photographs}.{ending}")));
    std::fs::write(&files[0], sheet).expect("a folder that can be written");
    let bytes = card_set::write(&import(&files[0]), &Default::default()).expect("a set within the limits");
    std::fs::write(&files[1], bytes).expect("a folder that can be written");
    files
}

/// A PDF of all the cards of a file. Returns its size.
pub fn print(file: &Path) -> usize {
    let set = import(file);
    let cards = export::Cards::new(&set, &Vec::from_iter(set.ids()), Language::English);
    black_box(Print::warnings(&cards));
    Print::default().pdf(&cards, &Progress::default()).expect("cards that can be printed").len()
}

/// Eight players with 25 cards each in their rows, as a file.
pub fn crowded_open_table() -> Vec<u8> {
    use crate::open_table::{Cards, Move, Place, Spot};
    let pack = crate::document::Pack::of(crate::formats::examples::adventure_cards(Language::English).into());
    let mut setup = pack.setup(25, Language::English);
    setup.decks[0].times = 3;
    let players = ["A", "B", "C", "D", "E", "F", "G", "H"];
    let mut work = crate::document::OpenWork::new(pack, setup, &players, 1).expect("enough cards");
    for seat in work.session.table().seats() {
        let lay_out = Move::Put(Cards::All(Place::Hand(seat)), Spot::End(Place::Row(seat)));
        work.session.make(seat, lay_out).expect("a hand to lay out");
    }
    Document::OpenTable(work).write().expect("a table within the limits")
}
