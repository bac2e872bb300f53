use super::booking::Ending;
use super::rough::{Program, ROUGHNESS};
use super::tests::{Slip, booked, drawn, games_of, only_wins, records, rightly, student};
use super::verdict::readings;
use super::{BestFive, Leader, Mistake, Record, Showing, Unsound, Verdict, are_leaders};
use crate::support::parallel::{Progress, each};
use crate::support::random::Random;
use crate::twenty_one::exact::Model;
use crate::twenty_one::lineup::Lineup;
use crate::twenty_one::{Arena, HouseRules, Outcome, Player, Strategy};

/// The exercise's, with its advanced players tuned in one of the ways that students choose.
fn roster(seed: u64) -> Vec<Strategy> {
    let (lineup, mut random) = (Lineup::default(), Random::new(seed));
    let tune = |(_, tuned): (_, Strategy)| {
        let flat = Strategy::flat(tuned.daring());
        match seed % 5 {
            0 => tuned,
            1 => flat.tuned(14..=14, 70).tuned(19..=19, 20),
            2 => Strategy::flat(100).tuned(12 + random.below(8) as u8..=20, 0),
            3 => (12..=20).fold(flat, |so_far, total| so_far.tuned(total..=total, random.below(101) as u8)),
            _ => (11..=20).fold(flat, |so_far, total| so_far.tuned(total..=total, (21 - total) * 9)),
        }
    };
    let basic = lineup.draw_basic(seed).take(20).map(|(_, strategy)| strategy);
    basic.chain(lineup.draw_advanced(seed).take(5).map(tune)).collect()
}

/// How much a program prints of each of its best five.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Printed {
    AllCounts,
    WinsAndGames,
    WholePercent,
    Settings,
}

fn best_first(mut records: Vec<Record>) -> Vec<Record> {
    records.sort_by(|a, b| (b.wins * a.games).cmp(&(a.wins * b.games)));
    records
}

fn judged(records: &[Record], printed: Printed) -> BestFive {
    let leader = |record: &Record| {
        let (leader, wins, games) = (Leader::from(record.clone()), record.wins, record.games);
        let rate = (100.0 * wins as f64 / games as f64).round() / 100.0;
        let showing = match printed {
            Printed::AllCounts => leader.showing,
            Printed::WinsAndGames => Some(Showing::Counts { wins, games, others: [None; 3] }),
            Printed::WholePercent => Some(Showing::Rate { rate, step: 0.01 }),
            Printed::Settings => None,
        };
        Leader { showing, ..leader }
    };
    BestFive::on(records[..5].iter().map(leader).collect()).unwrap()
}

/// Under each reading in turn.
fn right_run(seed: u64) -> Vec<Record> {
    let players = roster(seed).into_iter().map(|strategy| Player::new("", strategy)).collect();
    let rules = readings()[seed as usize % readings().len()];
    best_first(records(&Arena::new(players, rules).unwrap().play(10_000, seed)))
}

fn wrong_run(slip: Slip, seed: u64) -> Vec<Record> {
    best_first(student(&roster(seed), Some(slip), seed))
}

fn on_seeds<T: Send>(runs: u64, work: impl Fn(u64) -> T + Sync) -> Vec<T> {
    each(&Vec::from_iter(0..runs), &Progress::default(), |&seed| work(seed)).unwrap()
}

fn count<T>(items: &[T], is_one: impl Fn(&T) -> bool) -> usize {
    items.iter().filter(|item| is_one(item)).count()
}

const USUAL: [(Slip, Mistake); 5] = [
    (Slip::HigherWinsEvenIfBust, Mistake::BustCanWin),
    (Slip::BothBustGoesToTheFirst, Mistake::BustCanWin),
    (Slip::OnlyOneMoreCard, Mistake::OneCardAtMost),
    (Slip::DrawGoesToTheFirst, Mistake::FirstWinsTies),
    (Slip::DaringReversed, Mistake::DaringReversed),
];

#[test]
fn the_rough_odds_of_a_right_game_are_near_the_exact_ones() {
    let roster = drawn(5, 5);
    for rules in readings().into_iter().step_by(3) {
        let exact = Model::new(&rules).unwrap().duels(&roster, &Progress::default()).unwrap();
        for (player, row) in (Program { rules, slip: None }).duels(&roster).iter().enumerate() {
            let gaps =
                row.iter().zip(&exact).map(|(rough, exact)| rough.only(Ending::Win) - exact[player].win);
            let gap = gaps.sum::<f64>() / roster.len() as f64;
            assert!(gap.abs() < 2.0 * ROUGHNESS, "{gap} for {:?} under {rules:?}", roster[player]);
        }
    }
}

#[test]
fn the_best_five_of_right_programs_pass_however_they_are_printed() {
    use Printed::*;
    for (printed, runs) in [(AllCounts, 36), (WinsAndGames, 36), (WholePercent, 18), (Settings, 6)] {
        let verdicts = on_seeds(runs, |seed| judged(&right_run(seed), printed));
        assert_eq!(verdicts.iter().find(|verdict| !verdict.passes()), None, "{printed:?}");
    }
}

#[test]
fn five_lines_name_a_gross_mistake_and_own_that_they_may_hide_a_small_one() {
    for (slip, mistake) in [USUAL[0], USUAL[4]] {
        let verdicts = on_seeds(10, |seed| judged(&wrong_run(slip, seed), Printed::WinsAndGames));
        assert!(count(&verdicts, |verdict| verdict.mistakes.contains(&mistake)) >= 8, "{slip:?}");
    }
    for (slip, mistake) in [USUAL[2], USUAL[3]] {
        let verdicts = on_seeds(10, |seed| judged(&wrong_run(slip, seed), Printed::WinsAndGames));
        let is_told = |verdict: &BestFive| !verdict.passes() || verdict.not_ruled_out.contains(&mistake);
        assert!(count(&verdicts, is_told) >= 9, "{slip:?}");
    }
    assert_eq!(judged(&right_run(0)[20..], Printed::WinsAndGames).mistakes, [Mistake::WorstFive]);
}

#[test]
fn the_other_counts_of_five_lines_show_what_their_wins_do_not() {
    let roster = roster(0);
    let one_card = games_of(&roster, Some(Slip::OnlyOneMoreCard), 1);
    let records = best_first(booked(&roster, &one_card, |own, other| vec![rightly(own, other)]));
    assert_eq!(judged(&records, Printed::AllCounts).mistakes, [Mistake::OneCardAtMost]);
    let as_loss = |own, other| vec![if own > 21 { Outcome::Loss } else { rightly(own, other) }];
    let records = best_first(booked(&roster, &games_of(&roster, None, 1), as_loss));
    assert_eq!(judged(&records, Printed::AllCounts).mistakes, [Mistake::BustAsLoss]);
}

#[test]
fn a_list_of_everyone_has_the_usual_mistakes_named_under_the_usual_values() {
    for (slip, mistake) in USUAL {
        let verdict = Verdict::on(wrong_run(slip, 5), &Progress::default()).unwrap().unwrap();
        assert_eq!((verdict.mistakes, verdict.shown.rules), (vec![mistake], HouseRules::default()));
    }
}

#[test]
fn the_top_of_a_list_is_told_from_a_small_arena() {
    let run = right_run(3);
    assert!(
        are_leaders(&run[..5]) && are_leaders(&run[20..]) && are_leaders(&run[..10]) && !are_leaders(&run)
    );
    let players = drawn(4, 1).into_iter().map(|strategy| Player::new("", strategy)).collect();
    assert!(!are_leaders(&records(&Arena::new(players, HouseRules::default()).unwrap().play(10_000, 1))));
}

#[test]
fn a_list_that_is_not_five_alike_is_not_judged() {
    let five: Vec<Leader> = right_run(0).into_iter().take(5).map(Leader::from).collect();
    assert_eq!(BestFive::on(five[..2].to_vec()), Err(Unsound::NotFive(vec![0, 1])));
    let hidden = five.iter().map(|leader| Leader { strategy: None, ..leader.clone() });
    assert_eq!(BestFive::on(hidden.collect()), Err(Unsound::NoSettings));
    let mut mixed = five;
    mixed[3].showing = None;
    assert_eq!(BestFive::on(mixed), Err(Unsound::Unrated { row: 3 }));
}

/// With `--ignored --nocapture`, prints the figures of the manual's reference.
#[test]
#[ignore = "takes minutes"]
fn how_often_the_check_is_right() {
    use Printed::*;
    for (printed, runs) in [(AllCounts, 1_800), (WinsAndGames, 3_600), (WholePercent, 900), (Settings, 450)] {
        let verdicts = on_seeds(runs, |seed| judged(&right_run(seed), printed));
        let failed = count(&verdicts, |verdict| !verdict.passes());
        let suspected = count(&verdicts, |verdict| verdict.suspected.is_some());
        println!("right, {printed:?}: {failed} failed and {suspected} suspected of {runs}");
        assert!(failed as u64 * 500 <= runs);
    }
    for (slip, mistake) in USUAL {
        for printed in [AllCounts, WinsAndGames, Settings] {
            let verdicts = on_seeds(100, |seed| judged(&wrong_run(slip, seed), printed));
            let failed = count(&verdicts, |verdict| !verdict.passes());
            let named = count(&verdicts, |verdict| verdict.mistakes.first() == Some(&mistake));
            let cleared = count(&verdicts, |it| it.passes() && !it.not_ruled_out.contains(&mistake));
            println!(
                "{slip:?}, {printed:?}: of 100, {failed} failed, {named} named, {cleared} cleared of it"
            );
        }
        let all = on_seeds(100, |seed| {
            Verdict::on(only_wins(wrong_run(slip, seed)), &Progress::default()).unwrap().unwrap()
        });
        let (failed, named) = (count(&all, |it| !it.passes()), count(&all, |it| it.mistakes == [mistake]));
        let suspected = count(&all, |it| it.suspected() == Some(mistake));
        println!("{slip:?}, everyone: of 100, {failed} failed, {named} named, {suspected} suspected of it");
    }
}
