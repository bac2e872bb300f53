use super::fit::Run;
use super::record::games_among;
use super::verdict::{Fields, readings};
use super::{Record, Unsound, Verdict};
use crate::parallel::Progress;
use crate::random::Random;
use crate::twenty_one::exact::{Field, Model};
use crate::twenty_one::lineup::Lineup;
use crate::twenty_one::{Arena, Dealer, Deck, HouseRules, Outcome, Player, Preset, Strategy, TwoAces};

fn drawn(basic: usize, advanced: usize) -> Vec<Strategy> {
    let lineup = Lineup::default();
    let players = lineup.draw_basic(1).take(basic).chain(lineup.draw_advanced(1).take(advanced));
    players.map(|(_, strategy)| strategy).collect()
}

fn written(strategies: &str) -> Vec<Strategy> {
    strategies.split(' ').map(|text| text.parse().unwrap()).collect()
}

fn players(roster: &[Strategy]) -> Vec<Player> {
    roster.iter().map(|&strategy| Player::new("", strategy)).collect()
}

fn record(row: usize, strategy: Strategy, [wins, games]: [u64; 2]) -> Record {
    Record { row, name: None, strategy, wins, games }
}

fn records(players: &[Player]) -> Vec<Record> {
    let counts = |player: &Player| [player.tally.count(Outcome::Win), player.tally.games()];
    players.iter().enumerate().map(|(row, player)| record(row, player.strategy, counts(player))).collect()
}

fn dealt(roster: &[Strategy], rules: HouseRules, games: u64, seed: u64) -> Vec<Record> {
    records(&Arena::new(players(roster), rules).unwrap().run(games, seed, 1, &Progress::default()).unwrap())
}

fn field_of(roster: &[Strategy], rules: HouseRules) -> Field {
    Model::new(&rules).unwrap().field(roster, &Progress::default()).unwrap()
}

fn verdict(records: Vec<Record>, fields: &Fields) -> Verdict {
    let games = games_among(&records).unwrap();
    Verdict::among(records, games, fields).unwrap()
}

#[test]
fn right_programs_are_failed_less_than_once_in_a_thousand_runs() {
    let (usual, literal) = (HouseRules::default(), Preset::WordForWord.rules());
    let cases = [
        (written("50 50"), usual, 100, 3_000),
        (written("100 100,17-20=0"), usual, 100, 3_000),
        (written("1 100 100,15-20=0"), usual, 100, 3_000),
        (written("20 55 90 100,17-20=0"), literal, 200, 1_000),
        (drawn(20, 5), usual, 100, 2_000),
        (drawn(20, 5), usual, 10_000, 100),
        (drawn(180, 20), usual, 300, 100),
        (drawn(3, 1), usual, 100_000, 10),
    ];
    for (roster, rules, games, runs) in cases {
        let field = field_of(&roster, rules);
        let rivals = [[2, 3, 4, 7, 8, 9, 10, 1], [10, 10, 10, 7, 8, 9, 10, 11], [1, 1, 2, 7, 8, 9, 10, 11]]
            .map(|values| field_of(&roster, usual.with_values(&values).unwrap()));
        let fails = |&seed: &u64| {
            !Run::new(&dealt(&roster, rules, games, seed)).fit(&field, &rivals.each_ref(), 0.0).holds
        };
        let failed = (0..runs).filter(fails).count() as u64;
        assert!(failed <= runs / 1_000, "{failed} of {runs} runs of {games} games among {}", roster.len());
    }
}

/// Were the variance too large the test above would pass, and the check would be blind.
#[test]
fn the_spread_of_everyones_wins_is_as_reckoned() {
    for roster in [written("50 50"), drawn(20, 5)] {
        let field = field_of(&roster, HouseRules::default());
        let off = |seed| {
            Run::new(&dealt(&roster, HouseRules::default(), 2_000, seed)).fit(&field, &[], 0.0).everyone
        };
        let mean_square = (0..300).map(|seed| off(seed).deviations().powi(2)).sum::<f64>() / 300.0;
        assert!((0.65..1.1).contains(&mean_square), "{mean_square}");
    }
}

#[test]
fn pairings_that_are_far_from_even_are_allowed_for() {
    let mut players = players(&written("5 100 100,15-20=0"));
    let field = field_of(&written("5 100 100,15-20=0"), HouseRules::default());
    let mut dealer = Dealer::new(Deck::new(1), HouseRules::default());
    for (pair, games) in [([0, 1], 20_000), ([0, 2], 1_000), ([1, 2], 5_000)] {
        let [first, second] = players.get_disjoint_mut(pair).unwrap();
        for _ in 0..games {
            dealer.play(first, second);
        }
    }
    assert!(Run::new(&records(&players)).fit(&field, &[], 0.0).holds);
}

#[test]
fn each_reading_fits_its_own_run_and_a_long_run_rules_others_out() {
    let roster = written("25 60 90 100,17-20=0");
    let fields = Fields::of(&roster, &Progress::default()).unwrap();
    for (seed, rules) in (0..).zip(readings()) {
        let fitting = verdict(dealt(&roster, rules, 50_000, seed), &fields).fitting;
        assert!(fitting.contains(&rules), "{rules:?}");
        let is_alike = |other: &HouseRules| other.with_two_aces(rules.two_aces()) == rules;
        assert!(fitting.iter().all(is_alike), "{rules:?}: {fitting:?}");
    }
    let bust = HouseRules::default().with_two_aces(TwoAces::Bust);
    assert_eq!(verdict(dealt(&roster, bust, 1_000_000, 1), &fields).fitting, [bust]);
}

#[test]
fn dealing_through_the_deck_passes_however_long_the_run() {
    let (roster, rules) = (written("100 100,16-20=0"), HouseRules::default().with_deal_through(true));
    let fields = Fields::of(&roster, &Progress::default()).unwrap();
    let mut records = dealt(&roster, rules, 2_000_000, 1);
    for record in &mut records {
        (record.wins, record.games) = (record.wins * 1_000, record.games * 1_000);
    }
    assert!(verdict(records, &fields).fitting.contains(&rules));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slip {
    DrawIsAWin,
    DrawGoesToTheFirst,
    BothBustIsAWin,
    BothBustGoesToTheFirst,
    HigherWinsEvenIfBust,
    DaringReversed,
    DaringIgnored,
    AceIsOne,
    CourtsAreTen,
    TwentyOneIsABust,
    OnlyOneMoreCard,
    ExceptionsIgnored,
}

/// A student's program, written apart from the dealer.
fn student(roster: &[Strategy], slip: Option<Slip>, seed: u64) -> Vec<Record> {
    let (mut random, mut counts) = (Random::new(seed), vec![[0; 2]; roster.len()]);
    let values = match slip {
        Some(Slip::AceIsOne) => [2, 3, 4, 7, 8, 9, 10, 1],
        Some(Slip::CourtsAreTen) => [10, 10, 10, 7, 8, 9, 10, 11],
        _ => HouseRules::HUNGARIAN_VALUES,
    };
    for _ in 0..10_000 {
        let first = random.below(roster.len());
        let pair = [first, (first + 1 + random.below(roster.len() - 1)) % roster.len()];
        let mut deck = values.repeat(4);
        let totals = pair.map(|player| hand(&roster[player], slip, &mut deck, &mut random));
        for (player, wins) in pair.into_iter().zip(winners(totals, slip)) {
            counts[player] = [counts[player][0] + u64::from(wins), counts[player][1] + 1];
        }
    }
    roster
        .iter()
        .zip(counts)
        .enumerate()
        .map(|(row, (&strategy, counts))| record(row, strategy, counts))
        .collect()
}

fn hand(strategy: &Strategy, slip: Option<Slip>, deck: &mut Vec<u8>, random: &mut Random) -> u8 {
    let (mut total, mut cards) = (0, 0);
    loop {
        let daring = match slip {
            _ if cards < 2 => 100,
            Some(Slip::DaringReversed) => 100 - strategy.daring_at(total),
            Some(Slip::DaringIgnored) => 50,
            Some(Slip::ExceptionsIgnored) => strategy.daring(),
            Some(Slip::OnlyOneMoreCard) if cards == 3 => 0,
            _ => strategy.daring_at(total),
        };
        if total >= 21 || random.below(100) >= usize::from(daring) {
            return total;
        }
        total += deck.swap_remove(random.below(deck.len()));
        cards += 1;
    }
}

fn winners(totals: [u8; 2], slip: Option<Slip>) -> [bool; 2] {
    let most = if slip == Some(Slip::TwentyOneIsABust) { 20 } else { 21 };
    match (slip, totals.map(|total| if total > most { 0 } else { total })) {
        (Some(Slip::HigherWinsEvenIfBust), _) => [totals[0] > totals[1], totals[1] > totals[0]],
        (Some(Slip::BothBustIsAWin), [0, 0]) => [true, true],
        (Some(Slip::BothBustGoesToTheFirst), [0, 0]) => [true, false],
        (Some(Slip::DrawIsAWin), [a, b]) if a == b && a > 0 => [true, true],
        (Some(Slip::DrawGoesToTheFirst), [a, b]) if a == b && a > 0 => [true, false],
        (_, [a, b]) => [a > b, b > a],
    }
}

#[test]
fn the_exercises_own_run_passes_a_right_program_and_catches_the_usual_slips() {
    use Slip::*;
    let roster = drawn(20, 5);
    let fields = Fields::of(&roster, &Progress::default()).unwrap();
    let slips = [
        DrawIsAWin,
        DrawGoesToTheFirst,
        BothBustIsAWin,
        BothBustGoesToTheFirst,
        HigherWinsEvenIfBust,
        DaringReversed,
        DaringIgnored,
        AceIsOne,
        CourtsAreTen,
        TwentyOneIsABust,
        OnlyOneMoreCard,
        ExceptionsIgnored,
    ];
    let passes = |slip, seed| verdict(student(&roster, slip, seed), &fields).passes();
    assert!((0..5).all(|seed| passes(None, seed)));
    let caught = slips.map(|slip| (slip, (0..20).filter(|&seed| !passes(Some(slip), seed)).count()));
    assert!(caught.iter().all(|&(_, runs)| runs >= 18), "of 20 runs: {caught:?}");
    let ace_is_one = verdict(student(&roster, Some(AceIsOne), 1), &fields);
    assert_eq!(ace_is_one.mistaken_values, Some([2, 3, 4, 7, 8, 9, 10, 1]));

    let mut records = dealt(&roster, HouseRules::default(), 10_000, 1);
    records[7].wins -= 120;
    let verdict = verdict(records, &fields);
    assert!(!verdict.passes());
    assert_eq!(verdict.furthest()[0].0.row, 7);
}

#[test]
fn a_list_that_cannot_be_everyone_or_is_too_short_is_not_judged() {
    let games = |counts: &[[u64; 2]]| {
        let records = counts.iter().zip(1..).map(|(&counts, row)| record(row, Strategy::flat(50), counts));
        games_among(&records.collect::<Vec<_>>())
    };
    assert_eq!(games(&[[40, 100]]), Err(Unsound::Players(1)));
    assert_eq!(games(&[[450, 800]; 5]), Err(Unsound::BestFive));
    assert_eq!(games(&[[40, 100], [40, 100], [40, 101]]), Err(Unsound::OddGames(301)));
    assert_eq!(games(&[[40, 100], [40, 102]]), Err(Unsound::Unopposed { row: 2, games: 102, others: 100 }));
    assert_eq!(games(&[[40, 99], [40, 99]]), Err(Unsound::TooFewGames(99)));
    assert_eq!(games(&[[40, 100], [0, 0], [40, 100]]), Ok(100));
}

#[test]
fn a_roster_too_varied_for_ask_again_is_not_failed_for_it() {
    let tuned = |number: u8| Strategy::flat(1 + number % 100).tuned(20..=20, number / 100);
    let roster: Vec<Strategy> = (0..=255).map(tuned).collect();
    let on = |rules| Verdict::on(dealt(&roster, rules, 50_000, 1), &Progress::default());
    assert!(on(HouseRules::default()).unwrap().is_some_and(|verdict| verdict.passes() && verdict.is_partial));
    assert_eq!(on(Preset::WordForWord.rules()), Err(Unsound::TooVaried));
}
