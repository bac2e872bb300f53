use super::blend::Blends;
use super::booking::Booking;
use super::fit::{Run, Theory};
use super::record::games_among;
use super::verdict::{Fields, readings};
use super::{COUNTS, Mistake, Record, Unsound, Verdict};
use crate::support::parallel::Progress;
use crate::support::random::Random;
use crate::twenty_one::exact::Model;
use crate::twenty_one::lineup::Lineup;
use crate::twenty_one::{Arena, Dealer, Deck, HouseRules, Outcome, Player, Preset, Strategy, TwoAces};

pub fn drawn(basic: usize, advanced: usize) -> Vec<Strategy> {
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

/// Each with a daring of their own at every total, which is the hardest roster to blend.
fn wild(players: usize) -> Vec<Strategy> {
    let mut random = Random::new(5);
    let mut tune = |strategy: Strategy, total| strategy.tuned(total..=total, random.below(101) as u8);
    (0..players).map(|_| Strategy::TOTALS.fold(Strategy::flat(50), &mut tune)).collect()
}

fn record(row: usize, strategy: Strategy, [wins, games]: [u64; 2]) -> Record {
    Record { row, name: None, strategy, wins, busts: None, losses: None, draws: None, games }
}

fn full_record(row: usize, strategy: Strategy, [wins, busts, losses, draws]: [u64; 4], games: u64) -> Record {
    let (busts, losses, draws) = (Some(busts), Some(losses), Some(draws));
    Record { busts, losses, draws, ..record(row, strategy, [wins, games]) }
}

pub fn only_wins(records: Vec<Record>) -> Vec<Record> {
    records
        .into_iter()
        .map(|result| record(result.row, result.strategy, [result.wins, result.games]))
        .collect()
}

pub fn records(players: &[Player]) -> Vec<Record> {
    let record = |(row, player): (usize, &Player)| {
        full_record(row, player.strategy, player.tally.counts(), player.tally.games())
    };
    players.iter().enumerate().map(record).collect()
}

fn dealt(roster: &[Strategy], rules: HouseRules, games: u64, seed: u64) -> Vec<Record> {
    records(&Arena::new(players(roster), rules).unwrap().run(games, seed, 1, &Progress::default()).unwrap())
}

fn field_of(roster: &[Strategy], rules: HouseRules) -> Blends {
    Blends::of(&Model::new(&rules).unwrap(), roster, 10_000, &Progress::default()).unwrap()
}

fn fair(odds: &Blends) -> Theory<'_> {
    Theory { odds, booking: Booking::fair()[0], blur: 0.0 }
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
        let fails =
            |records: &[Record]| u64::from(!Run::new(records, rivals.iter().collect()).holds(fair(&field)));
        let failed = (0..runs)
            .map(|seed| dealt(&roster, rules, games, seed))
            .fold([0, 0], |sum, records| [sum[0] + fails(&records), sum[1] + fails(&only_wins(records))]);
        assert!(
            failed.iter().all(|&failed| failed <= runs / 1_000),
            "{failed:?} of {runs} runs of {games} games among {}",
            roster.len()
        );
    }
}

/// Were the variance too large the test above would pass, and the check would be blind.
#[test]
fn the_spread_of_each_of_everyones_counts_is_as_reckoned() {
    for roster in [written("50 50"), drawn(20, 5)] {
        let (field, mut mean_squares) = (field_of(&roster, HouseRules::default()), [0.0; 4]);
        for seed in 0..300 {
            let fit =
                Run::new(&dealt(&roster, HouseRules::default(), 4_000, seed), Vec::new()).fit(fair(&field));
            for (mean, count) in mean_squares.iter_mut().zip(fit) {
                *mean += count.everyone.deviations.powi(2) / 300.0;
            }
        }
        assert!(mean_squares.iter().all(|mean| (0.65..1.2).contains(mean)), "{mean_squares:?}");
    }
}

#[test]
fn blended_odds_are_the_exact_ones_or_within_the_blur_that_they_own_to() {
    let again = HouseRules::default().with_ask_again(true);
    for (roster, most_blur) in [(drawn(20, 5), 5e-5), (drawn(40, 20), 5e-5), (wild(45), 5e-3)] {
        for rules in [HouseRules::default(), again] {
            let (blends, model) = (field_of(&roster, rules), Model::new(&rules).unwrap());
            let exact = model.duels(&roster, &Progress::default()).unwrap();
            let record = |(row, &strategy)| full_record(row, strategy, [0; 4], 1);
            let records: Vec<_> = roster.iter().enumerate().map(record).collect();
            assert!(blends.blur <= most_blur, "{}", blends.blur);
            for (count, of) in Run::new(&records, Vec::new()).fit(fair(&blends)).iter().zip(COUNTS) {
                for &(player, blended) in &count.players {
                    let others = (0..roster.len()).filter(|&other| other != player);
                    let odds = others.map(|other| exact[other][player]);
                    let sum: f64 =
                        odds.map(|duel| [duel.win, duel.bust, duel.loss, duel.draw][of as usize]).sum();
                    let gap = (blended.expected - sum / (roster.len() - 1) as f64).abs();
                    assert!(gap <= 2.0 * blends.blur + 1e-7, "{gap} with a blur of {}", blends.blur);
                }
            }
        }
    }
}

#[test]
fn ten_times_the_players_need_few_more_duels() {
    let rules = HouseRules::default().with_ask_again(true);
    let [few, many] = [drawn(8, 2), drawn(80, 20)].map(|roster| field_of(&roster, rules).players[0].len());
    assert!(many * many <= 10 * few * few, "panels of {few} and {many}");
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
    assert!(Run::new(&records(&players), Vec::new()).holds(fair(&field)));
}

#[test]
fn each_reading_fits_its_own_run_and_a_long_run_rules_others_out() {
    let roster = written("25 60 90 100,17-20=0");
    let fields = Fields::of(&roster, 10_000, &Progress::default()).unwrap();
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
    let fields = Fields::of(&roster, 10_000, &Progress::default()).unwrap();
    let longer = |short: Record| {
        let counts = COUNTS.map(|count| short.count(count).unwrap() * 1_000);
        full_record(short.row, short.strategy, counts, short.games * 1_000)
    };
    let records = dealt(&roster, rules, 2_000_000, 1).into_iter().map(longer).collect();
    assert!(verdict(records, &fields).fitting.contains(&rules));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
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

/// The players and the totals of each game of a student's program, written apart from the dealer.
pub fn games_of(roster: &[Strategy], slip: Option<Slip>, seed: u64) -> Vec<([usize; 2], [u8; 2])> {
    let mut random = Random::new(seed);
    let values = match slip {
        Some(Slip::AceIsOne) => [2, 3, 4, 7, 8, 9, 10, 1],
        Some(Slip::CourtsAreTen) => [10, 10, 10, 7, 8, 9, 10, 11],
        _ => HouseRules::HUNGARIAN_VALUES,
    };
    let game = |_| {
        let first = random.below(roster.len());
        let pair = [first, (first + 1 + random.below(roster.len() - 1)) % roster.len()];
        let mut deck = values.repeat(4);
        (pair, pair.map(|player| hand(&roster[player], slip, &mut deck, &mut random)))
    };
    (0..10_000).map(game).collect()
}

/// `book` gives the counts that go up, from a player's total and the other's.
pub fn booked(
    roster: &[Strategy],
    games: &[([usize; 2], [u8; 2])],
    book: fn(u8, u8) -> Vec<Outcome>,
) -> Vec<Record> {
    let mut counts = vec![([0; 4], 0); roster.len()];
    for &(pair, totals) in games {
        for side in 0..2 {
            let (counts, games) = &mut counts[pair[side]];
            *games += 1;
            book(totals[side], totals[1 - side]).into_iter().for_each(|count| counts[count as usize] += 1);
        }
    }
    counts
        .into_iter()
        .enumerate()
        .map(|(row, (counts, games))| full_record(row, roster[row], counts, games))
        .collect()
}

/// One that books by the totals whatever it does not take for a win.
pub fn student(roster: &[Strategy], slip: Option<Slip>, seed: u64) -> Vec<Record> {
    let mut counts = vec![[0; 4]; roster.len()];
    for (pair, totals) in games_of(roster, slip, seed) {
        let won = winners(totals, slip);
        for side in 0..2 {
            let outcome = match totals[side] {
                _ if won[side] => Outcome::Win,
                22.. => Outcome::Bust,
                _ if won[1 - side] => Outcome::Loss,
                _ => Outcome::Draw,
            };
            counts[pair[side]][outcome as usize] += 1;
        }
    }
    let record =
        |(row, counts): (usize, [u64; 4])| full_record(row, roster[row], counts, counts.iter().sum());
    counts.into_iter().enumerate().map(record).collect()
}

pub fn rightly(total: u8, other: u8) -> Outcome {
    match total {
        22.. => Outcome::Bust,
        _ if total > other || other > 21 => Outcome::Win,
        _ if total == other => Outcome::Draw,
        _ => Outcome::Loss,
    }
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
    let fields = Fields::of(&roster, 10_000, &Progress::default()).unwrap();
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
    let passes = |slip, seed| verdict(only_wins(student(&roster, slip, seed)), &fields).passes();
    assert!((0..5).all(|seed| passes(None, seed)));
    let caught = slips.map(|slip| (slip, (0..20).filter(|&seed| !passes(Some(slip), seed)).count()));
    assert!(caught.iter().all(|&(_, runs)| runs >= 18), "of 20 runs: {caught:?}");
    let ace_is_one = verdict(only_wins(student(&roster, Some(AceIsOne), 1)), &fields);
    assert_eq!(ace_is_one.mistakes, [Mistake::CardValues([2, 3, 4, 7, 8, 9, 10, 1])]);

    let mut records = only_wins(dealt(&roster, HouseRules::default(), 10_000, 1));
    records[7].wins -= 120;
    let verdict = verdict(records, &fields);
    assert!(!verdict.passes());
    assert_eq!(verdict.furthest(verdict.wins())[0].0.row, 7);
}

#[test]
fn each_mistake_in_booking_is_caught_and_named_and_a_double_bust_may_be_a_draw() {
    use Mistake::*;
    use Outcome::{Bust, Draw, Loss, Win};
    fn but(total: u8, other: u8, from: Outcome, to: &[Outcome]) -> Vec<Outcome> {
        if rightly(total, other) == from { to.to_vec() } else { vec![rightly(total, other)] }
    }
    fn both_bust(total: u8, other: u8, to: &[Outcome]) -> Vec<Outcome> {
        if total.min(other) > 21 { to.to_vec() } else { vec![rightly(total, other)] }
    }
    type Book = fn(u8, u8) -> Vec<Outcome>;
    let cases: [(Book, &[Mistake]); 12] = [
        (|a, b| vec![rightly(a, b)], &[]),
        (|a, b| both_bust(a, b, &[Draw]), &[]),
        (|a, b| but(a, b, Bust, &[Loss]), &[BustAsLoss]),
        (|a, b| but(a, b, Bust, &[Bust, Loss]), &[BustAlsoAsLoss]),
        (|a, b| but(a, b, Loss, &[Bust]), &[LossAsBust]),
        (|a, b| if a > 21 { vec![Loss] } else { but(a, b, Loss, &[Bust]) }, &[BustsAndLossesSwapped]),
        (|a, b| both_bust(a, b, &[Win]), &[BothBustAsWin]),
        (|a, b| both_bust(a, b, &[Loss]), &[BothBustAsLoss]),
        (|a, b| both_bust(a, b, &[]), &[BothBustUncounted]),
        (|a, b| but(a, b, Draw, &[Win]), &[DrawAsWin]),
        (|a, b| but(a, b, Draw, &[Loss]), &[DrawAsLoss]),
        (|a, b| vec![if rightly(a, b) == Win { Win } else { Loss }], &[BustAsLoss, DrawAsLoss]),
    ];
    let roster = drawn(20, 5);
    let fields = Fields::of(&roster, 10_000, &Progress::default()).unwrap();
    for games in (0..3).map(|seed| games_of(&roster, None, seed)) {
        for (book, mistakes) in cases {
            let all = booked(&roster, &games, book);
            // The exercise asks for no count of draws.
            let asked = all.iter().map(|record| Record { draws: None, ..record.clone() }).collect();
            let unseen: &[Mistake] = if mistakes == [BothBustUncounted] { &[] } else { mistakes };
            for (records, mistakes) in [(all, mistakes), (asked, unseen)] {
                let verdict = verdict(records, &fields);
                assert_eq!((verdict.passes(), &verdict.mistakes[..]), (mistakes.is_empty(), mistakes));
            }
        }
    }
}

#[test]
fn counts_that_do_not_make_up_the_games_fail_however_near_they_are() {
    let roster = drawn(3, 1);
    let fields = Fields::of(&roster, 10_000, &Progress::default()).unwrap();
    let mut records = dealt(&roster, HouseRules::default(), 10_000, 1);
    records[2].losses = records[2].losses.map(|losses| losses - 1);
    let short = verdict(records.clone(), &fields);
    assert!(!short.passes() && short.miscounted().map(|record| record.row).eq([2]));

    for record in &mut records {
        record.draws = None;
        record.games = record.sum();
    }
    assert_eq!(Verdict::among(records, 10_000, &fields).unwrap().mistakes, [Mistake::NoDraws]);
}

#[test]
fn a_list_that_cannot_be_everyone_or_is_too_short_is_not_judged() {
    let games = |counts: &[[u64; 2]]| {
        let records = counts.iter().zip(1..).map(|(&counts, row)| record(row, Strategy::flat(50), counts));
        games_among(&records.collect::<Vec<_>>())
    };
    assert_eq!(games(&[[40, 100]]), Err(Unsound::Players(1)));
    assert_eq!(games(&[[40, 100], [40, 100], [40, 101]]), Err(Unsound::OddGames(301)));
    assert_eq!(games(&[[40, 100], [40, 102]]), Err(Unsound::Unopposed { row: 2, games: 102, others: 100 }));
    assert_eq!(games(&[[40, 99], [40, 99]]), Err(Unsound::TooFewGames(99)));
    assert_eq!(games(&[[40, 100], [0, 0], [40, 100]]), Ok(100));
}

#[test]
fn hundreds_of_different_strategies_are_judged_under_every_reading() {
    let tuned = |number: u8| Strategy::flat(1 + number % 100).tuned(20..=20, number / 100);
    let roster: Vec<Strategy> = (0..=255).map(tuned).collect();
    let fields = Fields::of(&roster, 10_000, &Progress::default()).unwrap();
    let on = |rules| verdict(dealt(&roster, rules, 50_000, 1), &fields);
    for rules in [HouseRules::default(), Preset::WordForWord.rules()] {
        assert!(on(rules).fitting.contains(&rules));
    }
    assert!(!on(HouseRules::default().with_values(&[2, 3, 4, 7, 8, 9, 10, 1]).unwrap()).passes());
}
