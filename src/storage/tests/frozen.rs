//! What each released format opens to. The files in `tests/frozen` are never edited: when a format
//! changes, its old files must still pass, and new ones join them.

use super::*;
use crate::abilities::bot::Bot;
use crate::abilities::look::{Colour, Symbol};
use crate::abilities::session::{Participant, Session};
use crate::abilities::{
    Action, CardSet, CardSpec, Condition, CriterionSpec, Extra, Given, Places, Target, Term,
};
use crate::abilities::{GameSize, SetSpec};
use crate::document::{ArenaWork, CardsWork, DeckWork, Kind, TableWork};
use crate::document::{Choices, Field, Role, Sheets};
use crate::document::{Document, LastRead};
use crate::document::{Link, Origin};
use crate::formats::reload::{self, Reload, SheetWins};
use crate::formats::saved;
use crate::formats::saved::settings::{Pace, Settings, TableChoices, ThemeChoice};
use crate::formats::sheet::{Book, Import};
use crate::messages::Country;
use crate::twenty_one::TwoAces;
use crate::twenty_one::setup::Setup;

fn assert_cards(set: &CardSet) {
    let boots = CardSpec::new("Csizma").giving("lábbeli", 2).played_on(Target::Oneself);
    let suit = CardSpec::new("Búvárruha").giving("sisak", 1).giving("lábbeli", 1).played_on(Target::Any);
    let spurs = CardSpec::new("Sarkantyú")
        .giving("dísz", 3)
        .requiring(CriterionSpec::AtLeast("lábbeli".into(), 2))
        .requiring(CriterionSpec::Category("lábbeli".into()))
        .requiring(CriterionSpec::Card("Csizma".into()));
    let cards = [
        CardSpec { count: 3, text: "Erős, \"jó\".".into(), ..boots },
        CardSpec { count: 2, ..suit },
        spurs.played_on(Target::Oneself),
        CardSpec::new("Rozsda").removing("sisak").played_on(Target::Opponent),
    ];
    assert_eq!(set.to_spec().cards, cards);
}

fn session(name: &str) -> Session {
    let (work, link) = read::work::<TableWork>(&frozen_path(name)).unwrap();
    assert_eq!(link, None);
    assert_cards(work.session.table().set());
    work.session
}

fn totals(session: &Session) -> Vec<i32> {
    session.table().seats().map(|seat| session.table().total(seat)).collect()
}

#[test]
fn card_set() {
    assert_cards(&read::card_set(&frozen_path("card-set.ron")).unwrap().0);
}

#[test]
fn free_play_with_an_undone_move() {
    let mut session = session("session-free.ron");
    assert_eq!(session.table().names(), ["Anna", "Béla"]);
    assert_eq!((session.deal(), session.moves(), totals(&session)), (None, 3, vec![5, 2]));
    assert!(session.go_to(4) && !session.go_to(5));
    assert_eq!(totals(&session), [5, 0]);
}

#[test]
fn game_with_reshuffles_and_undone_moves() {
    let session = session("session-game.ron");
    let (table, game) = (session.table(), session.now().game().unwrap());
    let hand = |seat| Vec::from_iter(game.view(seat).hand().iter().map(|copy| table.set().name(copy.card)));
    assert_eq!(
        Vec::from_iter(table.seats().map(hand)),
        [vec!["Rozsda", "Csizma", "Csizma"], vec!["Búvárruha"]]
    );
    assert_eq!(Vec::from_iter(table.seats().map(|seat| session.bot(seat))), [None, Some(Bot::Greedy)]);
    assert_eq!((game.turn(), game.round(), game.rounds()), (table.find("Anna"), 5, 6));
    assert_eq!((game.scores().to_vec(), totals(&session)), (vec![6, 14], vec![2, 5]));
    assert_eq!((session.moves(), session.entries().len(), session.deal().unwrap().seed), (8, 11, 7));
    assert_eq!(session.entries().filter(|entry| entry.reshuffle.is_some()).count(), 6);
}

#[test]
fn card_draft_that_is_no_valid_set() {
    let (work, link) = read::work::<CardsWork>(&frozen_path("card-draft.ron")).unwrap();
    let origin = Origin { path: "/saves/páncél.ron".into(), fingerprint: u64::MAX, older: true };
    assert_eq!(link, Some(Link { touched: true, file: Some(origin), progress: false }));
    let spec = work.to_spec();
    let nameless = CardSpec::new("").requiring(CriterionSpec::Card("Nincs".into()));
    let cap = CardSpec::new("Kupak").giving("sisak", 1);
    assert_eq!(spec.cards, [CardSpec { count: 2, ..cap }, CardSpec { text: "Két\nsor".into(), ..nameless }]);
    let look = (spec.categories[0].colour, spec.categories[0].symbol);
    assert_eq!(look, (Some(Colour([0x3a, 0x70, 0xad])), Some(Symbol::Helmet)));
    assert_eq!((&*spec.name, work.selected), ("Páncél", 1));
    let [[past], [undone]] = work.draft.to_save() else { panic!("one state each way") };
    assert_eq!((&past.to_spec().cards[..], undone.cards.len()), (&[CardSpec::new("Kupak")][..], 0));
    let sheet = work.sheet().unwrap().clone();
    assert_eq!((&*sheet.path, sheet.choices.count_once), ("/saves/páncél.csv", true));
    assert_eq!(
        roles(&sheet.choices)[..4],
        [Some(Field::Text), Some(Field::Name), Some(Field::Categories), None]
    );
}

/// What the remembered choices make of a sheet whose headers say something else.
fn roles(choices: &Choices) -> Vec<Role> {
    let book = Book::read(b"name,count,x,qty,y,z\na,b,c,1,e,f\n", None, Country::HUNGARY).unwrap();
    Import::new(&book, choices).columns.iter().map(|column| column.role).collect()
}

/// The cards of the files of version 2, which use every rule.
fn assert_every_rule(cards: &[CardSpec]) {
    let (folk, hands, iron) = (
        CriterionSpec::Category("nép".into()),
        CriterionSpec::Category("kéz".into()),
        CriterionSpec::Tag("Vas".into()),
    );
    let on_self = |name: &str| CardSpec::new(name).played_on(Target::Oneself);
    let held = |name, value, takes| CardSpec {
        categories: vec![Given { places: Some(Places { takes, of: 2 }), ..Given::new("kéz", value) }],
        ..on_self(name)
    };
    let acting = |name, action, target| CardSpec { actions: vec![action], ..on_self(name).played_on(target) };
    let not = |criterion| Term { not: true, criterion };
    let elf = Term { not: false, criterion: CriterionSpec::Card("Tünde".into()) };
    let bonuses =
        vec![Extra::If(1, Condition { terms: vec![not(folk.clone())] }), Extra::Per(2, iron.clone())];
    let expected = [
        CardSpec { count: 2, ..on_self("Tünde").giving("nép", 1) },
        CardSpec { tags: vec!["Vas".into()], ..held("Serpenyő", 2, 1).played_on(Target::Any) },
        CardSpec { extras: bonuses, ..held("Bagett", 1, 1) },
        CardSpec {
            requires: vec![Condition { terms: vec![elf, not(CriterionSpec::AtLeast("kéz".into(), 3))] }],
            keeps: vec![Condition::plain(folk)],
            ..held("Íj", 6, 2)
        },
        acting("Tolvaj", Action::Steal(None), Target::Opponent),
        CardSpec {
            requires: vec![Condition::plain(iron.clone())],
            ..acting("Mágnes", Action::Steal(Some(hands)), Target::Opponent)
        },
        acting("Rozsda", Action::Destroy(Some(iron)), Target::Opponent),
        acting("Villám", Action::Destroy(None), Target::Any),
        on_self("Vihar").removing("nép").played_on(Target::Opponents),
        acting("Lakoma", Action::Points(3), Target::Everyone),
        CardSpec { actions: vec![Action::Draw(2), Action::Again], ..on_self("Zsákmány") },
        CardSpec { text: "Mindenki feláll.".into(), ..on_self("Tánc") },
    ];
    assert_eq!(cards, expected);
}

#[test]
fn card_set_of_version_2() {
    assert_every_rule(&read::card_set(&frozen_path("../v2/card-set.ron")).unwrap().0.to_spec().cards);
}

#[test]
fn card_draft_of_version_2() {
    let (work, _) = read::work::<CardsWork>(&frozen_path("../v2/card-draft.ron")).unwrap();
    assert_every_rule(&work.to_spec().cards);
    let [[past], []] = work.draft.to_save() else { panic!("one state to undo") };
    let (keeps, actions) = (vec![Condition { terms: Vec::new() }], vec![Action::Draw(9)]);
    assert_eq!(past.to_spec().cards, [CardSpec { keeps, actions, ..CardSpec::new("Íj") }]);
    use Field::{Actions, Categories, Extra, Keeps, Name, Tags};
    assert_eq!(
        roles(&work.sheet().unwrap().clone().choices),
        [Name, Categories, Actions, Extra, Keeps, Tags].map(Some)
    );
    assert_eq!(work.selected, 3);
}

#[test]
fn card_set_of_version_2_with_details_and_its_sheet() {
    let path = frozen_path("../v2/card-set-sheet.ron");
    let (work, _) = read::work::<CardsWork>(&path).unwrap();
    let (spec, sheet) = (work.to_spec(), work.sheet().unwrap().clone());
    assert_eq!(
        (&*spec.cards[0].flavour, &spec.cards[0].details[..]),
        ("Kong.", &[("Ár".into(), "30".into())][..])
    );
    assert_eq!(
        (spec.decks[0].detail("Ár").map(|placed| placed.slot), spec.cards[1].by_hand),
        (Some(crate::abilities::deck::Slot::Footer), true)
    );
    assert_eq!(std::path::Path::new(&sheet.path), path.with_file_name("konyha.xlsx"));
    let choices = Choices {
        sheets: Sheets::Named(vec!["Edények".into()]),
        header_row: Some(2),
        columns: vec![(Some(Field::Value), "Ütés".into()), (None, "Típus".into())],
        positions: None,
        encoding: Some("windows-1252".into()),
        count_once: true,
        hands_as_places: true,
        keeps_bare_rows: true,
    };
    assert_eq!(
        (sheet.choices, sheet.fingerprint, &sheet.last_read.whole_cards),
        (choices, Some(7), &[0x1f, 0xa0b1_c2d3].into())
    );
}

#[test]
fn game_of_version_2_with_actions_and_a_pick() {
    let mut session = read::work::<TableWork>(&frozen_path("../v2/session-game.ron")).unwrap().0.session;
    let (table, game) = (session.table(), session.now().game().unwrap());
    assert_every_rule(&table.set().to_spec().cards);
    let hand = |seat| Vec::from_iter(game.view(seat).hand().iter().map(|copy| table.set().name(copy.card)));
    let mat = |seat| Vec::from_iter(table.mat(seat).cards().map(|card| table.set().name(card)));
    assert_eq!(
        Vec::from_iter(table.seats().map(hand)),
        [["Íj", "Rozsda", "Mágnes"], ["Vihar", "Villám", "Tünde"]]
    );
    assert_eq!(Vec::from_iter(table.seats().map(mat)), [vec!["Serpenyő", "Tünde"], vec!["Bagett"]]);
    assert_eq!((game.turn(), game.round()), (table.find("Béla"), 4));
    assert_eq!((game.scores().to_vec(), totals(&session)), (vec![14, 5], vec![3, 2]));
    assert!(session.go_to(8) && !session.go_to(9));
    assert_eq!(totals(&session), [2, 2]);
}

fn assert_setup(setup: &Setup) {
    let Setup { games, seed, rules, lineup, players } = setup;
    assert_eq!((*games, *seed, lineup.basic(), lineup.advanced(), lineup.daring()), (10, 21, 1, 1, [20, 80]));
    assert_eq!((rules.values(), rules.two_aces()), ([1, 2, 4, 7, 8, 9, 10, 11], TwoAces::Bust));
    assert_eq!((rules.min_stand(), rules.asks_again(), rules.deals_through()), (12, true, false));
    let players =
        players.as_ref().unwrap().iter().map(|player| format!("{} {}", player.name, player.strategy));
    assert_eq!(Vec::from_iter(players), ["Anna 60", "Béla 50,14=70,17-20=0"]);
}

#[test]
fn arena_setup() {
    let (work, link) = read::work::<ArenaWork>(&frozen_path("arena-setup.ron")).unwrap();
    assert_setup(work.setup.now());
    assert!(link.is_none() && work.results.is_none());
}

#[test]
fn arena_autosave_with_results() {
    let (work, link) = read::work::<ArenaWork>(&frozen_path("arena-autosave.ron")).unwrap();
    assert_setup(work.setup.now());
    assert_eq!((link.unwrap().touched, work.selected), (true, 1));
    assert_eq!(work.setup.to_save().map(|states| (states.len(), states[0].games)), [(1, 5), (1, 20)]);
    let results = work.results.unwrap();
    assert_setup(&results.setup);
    let tallies = Vec::from_iter(results.players.iter().map(|player| player.tally.counts()));
    assert_eq!(tallies, [[6, 1, 2, 1], [3, 4, 2, 1]]);
    assert_eq!((work.hands, work.playing), (None, false));
}

#[test]
fn arena_autosave_of_version_2_with_a_tally_of_hands() {
    let (work, _) = read::work::<ArenaWork>(&frozen_path("../v2/arena-autosave.ron")).unwrap();
    assert_setup(work.setup.now());
    let hands = work.hands.unwrap();
    assert_eq!((hands.rules, hands.opponent, hands.stand_in), (work.setup.now().rules, 1, Some(0)));
    assert_eq!((hands.tally.counts(), work.playing, work.results.is_some()), ([5, 3, 2, 1], true, true));
}

#[test]
fn deck_draft_with_a_puzzle() {
    let (work, link) = read::work::<DeckWork>(&frozen_path("deck-draft.ron")).unwrap();
    assert_eq!(link, Some(Link { progress: true, ..Link::UNNAMED }));
    assert_eq!(&**work.text.now(), "C 8\nkőr ász\nhalf a li");
    assert_eq!(work.text.to_save().map(|texts| texts.join("|")), ["C 8\n", "D T\n"]);
    assert_eq!((work.step, work.odd_bytes, work.puzzling), (2, true, true));
    let puzzle = work.puzzle.unwrap();
    assert_eq!(crate::formats::deck::write(puzzle.cards()), "C 8\nH 8\nH A\nS K\n");
    assert_eq!(puzzle.history(), (&[1, 2][..], 1));
}

#[test]
fn puzzles_gain_a_number_and_a_record_in_version_2() {
    use crate::pile::puzzle::{Counted, Record};
    let (work, _) =
        crate::formats::saved::deck::read(include_str!("../../../tests/frozen/v2/deck-draft.ron")).unwrap();
    let puzzle = work.puzzle.unwrap();
    assert_eq!(puzzle.number(), Some(1));
    assert_eq!(puzzle.counted, Counted { begun: true, hinted: true, solved: false });
    let settings = Settings::read(include_str!("../../../tests/frozen/v2/settings-puzzles.ron")).unwrap();
    assert_eq!(settings.puzzles, Record { begun: 7, solved: 5, without_hints: 2 });
}

#[test]
fn settings() {
    let settings = Settings::read(&text(&frozen_path("settings.ron"))).unwrap();
    assert_eq!(
        (settings.language.as_deref(), settings.theme, settings.panel),
        (Some("hu"), ThemeChoice::Dark, Kind::Table)
    );
    assert_eq!((settings.zoom, settings.window, settings.maximised), (1.25, [1000.0, 700.0], true));
    assert_eq!(
        (settings.slide_cards, settings.cover_hands, settings.recent),
        (false, false, vec!["/saves/péntek.ron".into()])
    );
    let participants = [("Anna", None), ("Béla", Some(Bot::Planner))];
    let players = participants.map(|(name, bot)| Participant { name: name.into(), bot }).into();
    assert_eq!(settings.new_table, Some(TableChoices { free: false, players, hand: 5, rounds: Some(8) }));
}

#[test]
fn settings_gain_the_pace_of_the_bots_in_version_2() {
    let first = Settings::read(&text(&frozen_path("settings.ron"))).unwrap();
    let second = Settings::read(include_str!("../../../tests/frozen/v2/settings.ron")).unwrap();
    assert_eq!((first.bot_pace, second.bot_pace), (Pace::Normal, Pace::Fast));
    assert_eq!(second, Settings { bot_pace: Pace::Fast, ..first });
}

/// Autosaves hold fingerprints, so these too are part of the format.
#[test]
fn fingerprints() {
    assert_eq!(crate::support::fingerprint::of(b"foobar"), 0x8594_4171_f739_67e8);
}

#[test]
fn a_set_of_version_2_still_knows_its_report_and_its_rows() {
    let rules = read::card_set(&frozen_path("../v2/card-set.ron")).unwrap().0.rules_fingerprint();
    // As the release of that version worked it out.
    assert_eq!(rules, 759_773_723_022_200_326);
    let sheet = Import::new(
        &Book::read(b"name,categories,value\nBoots,feet,2\n", None, Country::HUNGARY).unwrap(),
        &Choices::default(),
    )
    .spec;
    let last = LastRead { whole_cards: [0x729b_cbc9].into(), ..LastRead::default() };
    let edited = SetSpec { cards: vec![CardSpec::new("Boots").giving("feet", 5)], ..SetSpec::default() };
    let reload = Reload::new(&edited, &last, &sheet, &SheetWins::AllConflicts);
    assert_eq!((reload.spec.cards, reload.conflicts), (edited.cards, vec![]));
}

#[test]
fn version_3_has_an_open_table_whose_shuffles_stay_as_they_were() {
    use crate::open_table::{Pile, Place, Seat};
    let (crate::document::AnyTable::Open(work), _) =
        read::work(&frozen_path("../v3/open-table.ron")).unwrap()
    else {
        panic!()
    };
    let table = work.session.table();
    let faces = |place| Vec::from_iter(table.uncovered(place).map(|face| face.0));
    let places =
        [Place::Hand(Seat(0)), Place::Draw(Pile::Own(Seat(1))), Place::Draw(Pile::Deck(1)), Place::Middle];
    assert_eq!(
        format!("{:?} {:?}", places.map(faces), table.dice().shown),
        "[[], [1, 0, 0, 1, 1, 1], [2, 2, 3, 3], [0, 0, 0, 1, 1, 1, 1, 1]] [1, 1]"
    );
    assert_eq!((work.play.notes["Wolf"].as_str(), work.pack.set().unwrap().decks().len()), ("Too strong", 2));
    assert_eq!((work.session.history.moves(), work.session.redo_point()), (8, Some(9)));
}

#[test]
fn version_3_has_the_size_of_the_game_and_each_cell_of_the_sheet() {
    let size = GameSize { hand: Some(1), rounds: Some(4) };
    let (set, _) = read::work::<CardsWork>(&frozen_path("../v3/card-set.ron")).unwrap();
    assert_eq!(set.to_spec().game, size);
    assert_eq!(*set.sheet().unwrap().last_read, reload::first_read(&set.to_spec()));
    let (draft, _) = read::work::<CardsWork>(&frozen_path("../v3/card-draft.ron")).unwrap();
    let [past, undone] = draft.draft.to_save();
    let states = past.iter().chain([draft.draft.now()]).chain(undone);
    let fingerprints: Vec<_> =
        states.map(|state| state.sheet.as_ref().and_then(|sheet| sheet.fingerprint)).collect();
    assert_eq!(fingerprints, [None, Some(1), Some(1), Some(2), Some(3)]);
    let again = Document::Cards(draft.clone()).write_autosave(&Link::UNNAMED).unwrap();
    assert_eq!(
        saved::card_set::read_draft(std::str::from_utf8(&again).unwrap(), &|_| None).unwrap().0.draft,
        draft.draft
    );
    let (table, _) = read::work::<TableWork>(&frozen_path("../v3/session-game.ron")).unwrap();
    assert_eq!((table.session.table().set().game, table.session.moves()), (size, 1));
}
