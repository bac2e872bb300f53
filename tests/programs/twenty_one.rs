//! 21: dealt games against exact odds, and the best strategy.

use std::collections::BTreeSet;

use pakli::twenty_one::{Card, Dealer, Deck, HouseRules, Player, Side, Strategy};
use serde_json::Value;

use crate::program::{Cli, assert_keys, assert_near, column, data, list, number};

const OUTCOMES: [(&str, &str); 4] =
    [("win", "wins"), ("draw", "draws"), ("loss", "losses"), ("bust", "busts")];
const EXACT_RULES: [&str; 8] = [
    "",
    "--two-aces best",
    "--two-aces bust",
    "--min-stand 15",
    "--min-stand 21",
    "--values 1,1,2,7,8,9,10,11",
    "--values 2,2,2,2,2,2,2,2",
    "--values 11,11,2,3,4,5,6,11 --two-aces best --min-stand 12",
];

#[test]
fn the_deck_gives_each_card_once_between_shuffles() {
    let mut deck = Deck::new(1);
    for _ in 0..3 {
        assert!(deck.has_cards());
        let cards: Vec<Card> = std::iter::from_fn(|| deck.next_card()).collect();
        assert_eq!((cards.len(), BTreeSet::from_iter(cards).len(), deck.has_cards()), (32, 32, false));
        deck.shuffle();
    }
}

#[test]
fn dealing_through_uses_up_the_deck_and_never_deals_a_card_that_is_in_hand() {
    let mut dealer = Dealer::new(Deck::new(1), HouseRules::default().with_deal_through(true));
    let mut cards_of_a_game = |strategy: &str| -> Vec<Card> {
        let [mut first, mut second] = ["A", "B"].map(|name| Player::new(name, strategy.parse().unwrap()));
        let game = dealer.play(&mut first, &mut second);
        [game.hand(Side::First).cards(), game.hand(Side::Second).cards()].concat()
    };
    assert_eq!((0..8).flat_map(|_| cards_of_a_game("1,2-20=0")).collect::<BTreeSet<_>>().len(), 32);
    for _ in 0..2_000 {
        let cards = cards_of_a_game("90");
        assert_eq!(cards.len(), BTreeSet::from_iter(&cards).len());
    }
}

#[test]
fn strategies_read_as_typed_and_bad_ones_are_refused() {
    for (typed, shown) in [
        ("60", "60"),
        ("50,19=20,14=70", "50,14=70,19=20"),
        ("100,15-20=0,16=40", "100,15=0,16=40,17-20=0"),
        (" 50%, 14 = 70% ", "50,14=70"),
    ] {
        let strategy: Strategy = typed.parse().unwrap();
        assert_eq!((strategy.to_string().as_str(), strategy.is_advanced()), (shown, shown.contains('=')));
    }
    for typed in ["", "0", "101", "x", "50,21=0", "50,1=0", "50,14", "50,14=101", "50,19-14=0", "50.5"] {
        assert!(typed.parse::<Strategy>().is_err(), "{typed}");
    }
}

/// The first player's line in an arena of two.
fn duel(a: &str, b: &str, rules: &str) -> Value {
    let arena = Cli::new().json(&format!("arena --player {a} --player {b} {rules} --games 200000 --seed 1"));
    list(&arena["players"]).iter().find(|player| player["name"] == "Player 1").unwrap().clone()
}

#[track_caller]
fn assert_dealt(player: &Value, tally: &str, chance: f64, case: &str) {
    let games = number(&player["games"]);
    let slack = 4.0 * (chance * (1.0 - chance) / games).abs().sqrt() + 1e-9;
    assert_near(number(&player[tally]) / games, chance, slack, &format!("{tally} of {case}"));
}

#[test]
fn exact_odds_and_dealt_games_agree_with_the_separate_model() {
    let duels = String::from_utf8(data("duels.tsv")).unwrap();
    assert_eq!(duels.lines().count(), 16);
    for line in duels.lines().skip(1) {
        let cells: Vec<&str> = line.split('\t').collect();
        let odds = Cli::new().json(&format!("odds {}", cells[..3].join(" ")));
        let dealt = duel(cells[0], cells[1], cells[2]);
        for ((outcome, tally), chance) in OUTCOMES.into_iter().zip(&cells[3..]) {
            assert_near(number(&odds[outcome]), chance.parse().unwrap(), 1e-9, line);
            assert_dealt(&dealt, tally, chance.parse().unwrap(), line);
        }
        assert_near(number(&dealt["exact"]), number(&odds["win"]), 1e-12, line);
    }
}

#[test]
fn dealt_games_agree_with_the_exact_odds_under_each_house_rule() {
    for rules in EXACT_RULES.into_iter().flat_map(|rules| [rules.to_owned(), format!("{rules} --ask-again")])
    {
        let rules = rules.as_str();
        let (a, b) = ("70,12-15=35,18-20=5", "45");
        let (odds, dealt) = (Cli::new().json(&format!("odds {a} {b} {rules}")), duel(a, b, rules));
        OUTCOMES
            .iter()
            .for_each(|(outcome, tally)| assert_dealt(&dealt, tally, number(&odds[outcome]), rules));
        assert_near(odds["totals"].as_object().unwrap().values().map(number).sum(), 1.0, 1e-9, rules);
    }
}

/// The figures are from the dealer table of Eric Farmer's blackjack analyser, run on this shoe.
#[test]
fn standing_on_seventeen_ends_as_a_blackjack_dealer_does() {
    let odds = Cli::new().json("odds 100,17-20=0 50 --values 2,3,4,7,8,9,10,10");
    let chances = [0.17076, 0.15308, 0.14810, 0.14154, 0.08352, 0.30299];
    for (total, chance) in ["17", "18", "19", "20", "21", "bust"].into_iter().zip(chances) {
        assert_near(number(&odds["totals"][total]), chance, 5.1e-6, total);
    }
}

#[test]
fn the_two_readings_of_the_exercise_win_44_and_38_percent() {
    for (rules, rate) in [("", 0.44), ("--ask-again --two-aces bust", 0.38), ("--deal-through", 0.44)] {
        let player = duel("50", "50", rules);
        assert_near(number(&player["win_rate"]), rate, 0.01, rules);
        assert_eq!(player["exact"].is_null(), rules == "--deal-through");
    }
}

#[test]
fn no_rival_wins_more_often_than_the_best_strategy() {
    let cli = Cli::new();
    for (rules, opponent) in
        EXACT_RULES.into_iter().zip(["50", "100,17-20=0", "20", "90"].into_iter().cycle())
    {
        let best = cli.json(&format!("best-strategy {opponent} {rules}"));
        let text = best["strategy"].as_str().unwrap();
        let wins = |rival: &str| number(&cli.json(&format!("odds {rival} {opponent} {rules}"))["win"]);
        assert_near(wins(text), number(&best["win"]), 1e-12, rules);
        let strategy: Strategy = text.parse().unwrap();
        let flipped = (4..=20).map(|total| format!("{text},{total}={}", 100 - strategy.daring_at(total)));
        let thresholds = (11..=20).map(|total| format!("100,{total}-20=0"));
        for rival in flipped.chain(thresholds).chain(["30", "100", "60,14=70,19=20"].map(str::to_owned)) {
            assert!(wins(&rival) <= number(&best["win"]) + 1e-12, "{rival} beats {text} under {rules}");
        }
    }
    let best = cli.json("best-strategy 20 90");
    let wins = |b| number(&cli.json(&format!("odds {} {b}", best["strategy"].as_str().unwrap()))["win"]);
    assert_near(number(&best["win"]), (wins(20) + wins(90)) / 2.0, 1e-12, "a field of two");
}

#[test]
fn the_unbeatable_strategy_is_printed_with_the_greatest_edge_over_it() {
    let cli = Cli::new();
    assert!(cli.ok("unbeatable").starts_with("100,15=57,16=59,17-20=0\n"));
    for rules in ["", "--two-aces bust --min-stand 16"] {
        let found = cli.json(&format!("unbeatable {rules}"));
        assert_keys(&found, "strategy edge rules");
        let text = found["strategy"].as_str().unwrap();
        let wins = |a: &str, b: &str| number(&cli.json(&format!("odds {a} {b} {rules}"))["win"]);
        assert!(number(&found["edge"]) <= 1e-4);
        for rival in (14..=18).map(|total| format!("100,{total}-20=0")) {
            assert!(wins(&rival, text) - wins(text, &rival) <= number(&found["edge"]) + 1e-12, "{rival}");
        }
    }
}

#[test]
fn threads_never_change_the_result() {
    let cli = Cli::new();
    for rules in ["", "--ask-again", "--deal-through"] {
        let run = |threads| cli.json(&format!("arena --seed 5 --games 200001 --threads {threads} {rules}"));
        let alone = run(1);
        assert_eq!(list(&column(&alone["players"], "games")).iter().map(number).sum::<f64>(), 400_002.0);
        [2, 7].into_iter().for_each(|threads| assert_eq!(run(threads), alone, "{rules}"));
    }
}

#[test]
fn a_seed_gives_the_same_roster_in_every_release() {
    let arena = Cli::new().json("arena --seed 1 --games 1");
    let darings = |kind: &str| {
        let players = list(&arena["players"]).iter().filter(|player| player["kind"] == kind);
        let mut named: Vec<_> =
            players.map(|player| ["name", "strategy"].map(|key| player[key].as_str().unwrap())).collect();
        named.sort_by_key(|[name, _]| (name.len(), *name));
        named.iter().map(|[_, strategy]| *strategy).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(darings("basic"), "66 21 64 66 82 37 27 32 70 50 77 73 50 41 73 43 25 45 69 73");
    assert_eq!(
        darings("advanced"),
        "48,2-13=100,14=70,19=20,20=0 57,2-15=100,17-20=0 \
         35,2-11=100,12=83,13=67,14=51,16=27,17=18,18=9,19-20=0 20,2-11=100,13-20=0 78,2-12=100,15-20=0"
    );
}

#[test]
fn arena_results_come_as_json_csv_or_a_full_list() {
    let cli = Cli::new();
    let arena = cli.json("arena --seed 1");
    assert_keys(&arena, "seed games rules players");
    for player in list(&arena["players"]) {
        assert_keys(player, "name kind strategy wins busts losses draws games win_rate interval exact");
        assert!(
            [&player["interval"][0], &player["win_rate"], &player["interval"][1]].map(number).is_sorted()
        );
        assert_dealt(player, "wins", number(&player["exact"]), "the default roster");
    }
    let (text, all) = (cli.ok("arena --seed 1 --csv"), cli.ok("arena --seed 1 --all"));
    let rows: Vec<_> = csv::Reader::from_reader(text.as_bytes()).records().map(Result::unwrap).collect();
    assert_eq!(rows.iter().map(|row| &row[3]).collect::<Value>(), column(&arena["players"], "strategy"));
    assert!(rows.iter().all(|row| all.contains(&row[1])), "{all}");
}

#[test]
fn a_saved_setup_is_played_and_flags_change_it() {
    let cli = Cli::with("setup.ron", include_str!("../../saves/examples/arena-en.ron"));
    assert_eq!(cli.json("arena setup.ron"), cli.json("arena setup.ron"));
    let changed = cli.json("arena setup.ron --games 70 --seed 9");
    assert_eq!([&changed["games"], &changed["seed"]], [70, 9]);
}
