//! Sets with a known flaw, or none.

use std::sync::Arc;

use super::*;
use crate::abilities::bot::Bot;
use crate::abilities::game::Settings;
use crate::abilities::{Action, CardSet, CardSpec, Condition, CriterionSpec, Extra, GameSize};
use crate::support::parallel::Progress;

fn card(name: &str, count: u32, category: &str, value: i32) -> CardSpec {
    CardSpec { count, ..CardSpec::new(name).giving(category, value) }
}

/// Four copies each of values 1 to 3 in three categories, and these.
fn trial(more: Vec<CardSpec>, games: u64, seed: u64) -> Survey {
    let plain = (0..9).map(|number| {
        card(&format!("Plain {number}"), 4, ["a", "b", "c"][number % 3], 1 + number as i32 / 3)
    });
    let set = CardSet::new(more.into_iter().chain(plain).collect()).unwrap();
    Survey::new(
        Arc::new(set),
        Some(vec![Bot::Greedy; 2]),
        GameSize { hand: Some(3), rounds: Some(6) },
        games,
        seed,
    )
    .unwrap()
}

fn report(more: Vec<CardSpec>, games: u64, seed: u64) -> Report {
    trial(more, games, seed).run(2, &Progress::default()).unwrap()
}

fn tuned(more: Vec<CardSpec>) -> Tuning {
    trial(more, 500, 1).tune(2, &Progress::default()).unwrap()
}

#[test]
fn worth_is_the_change_in_the_chance_to_win() {
    // In one round of one card each, whoever is dealt or draws the only gem wins, and else it is a tie.
    let set = CardSet::new(vec![card("Gem", 1, "a", 1), card("Pebble", 9, "a", 0)]).unwrap();
    let trial = Survey::new(
        Arc::new(set),
        Some(vec![Bot::Greedy; 2]),
        GameSize { hand: Some(1), rounds: Some(1) },
        200_000,
        1,
    )
    .unwrap();
    let cards = trial.run(2, &Progress::default()).unwrap().cards;
    // With a gem the seat wins, but ties in the 2 of 10 deals in which the other has one: 0.9 for 0.5.
    // With a pebble it loses its gem in 1 deal of 10, and so half a win.
    for (card, exact) in cards.iter().zip([0.4, -0.05]) {
        assert!(
            (card.worth.mean - exact).abs() < 4.0 * card.worth.error && card.worth.error < 0.003,
            "{card:?}"
        );
    }
}

#[test]
fn equal_cards_measure_equal_about_as_often_as_the_intervals_promise() {
    const RUNS: u64 = 200;
    let twins = || vec![card("Left", 2, "d", 2), card("Right", 2, "e", 2)];
    let runs: Vec<Report> = (0..RUNS).map(|seed| report(twins(), 60, seed)).collect();
    let truth = runs.iter().flat_map(|run| &run.cards[..2]).map(|card| card.worth.mean).sum::<f64>()
        / (2 * RUNS) as f64;
    for twin in 0..2 {
        let covers = |run: &&Report| matches!(run.cards[twin].worth.interval(), [low, high] if low <= truth && truth <= high);
        let covered = runs.iter().filter(covers).count();
        assert!((180..200).contains(&covered), "{covered} of {RUNS}");
    }
    let alarms = runs.chunks(2).filter(|pair| !pair[1].moved_since(&pair[0]).unwrap().is_empty()).count();
    assert!(alarms <= 10, "{alarms} of 100");
}

#[test]
fn a_card_that_was_changed_has_moved_unless_the_games_differ() {
    let [before, after] =
        [(12, 1), (1, 2)].map(|(value, seed)| report(vec![card("Crown", 1, "d", value)], 500, seed));
    assert_eq!(after.moved_since(&before).unwrap().first(), Some(&(0, before.cards[0].worth)));
    assert_ne!(before.rules, after.rules);
    assert_eq!(Report { settings: Settings::usual(2), ..after }.moved_since(&before), None);
}

#[test]
fn findings_tell_unlocking_cards_from_useless_ones() {
    let more = || {
        vec![
            card("Axe", 3, "d", 4).requiring(CriterionSpec::Card("Dwarf".into())),
            CardSpec {
                keeps: vec![Condition::plain(CriterionSpec::Card("Mud".into()))],
                ..card("Beard", 3, "e", 1)
            },
            card("Dwarf", 3, "folk", 0),
            card("Mud", 3, "dirt", -9),
            card("Dust", 3, "dirt", 0),
        ]
    };
    let findings = |report: Report| Vec::from_iter(report.cards[..5].iter().map(|card| card.finding));
    use Finding::{NeverUnlocked, TooFewGames, UnlocksOthers, Useless};
    let found = findings(report(more(), 200, 1));
    assert_eq!(found[..3], [None, Some(NeverUnlocked), Some(UnlocksOthers)]);
    assert_eq!((found[4], findings(report(more(), 1, 1))), (Some(Useless), vec![Some(TooFewGames); 5]));
}

#[test]
fn a_planted_card_is_found_and_brought_near_the_others() {
    let crown = |value| vec![card("Crown", 1, "a", value)];
    assert_eq!(
        Vec::from_iter(report(crown(40), 500, 1).with(Finding::Decisive).map(|card| &*card.name)),
        ["Crown"]
    );
    let tuning = tuned(crown(40));
    let [Change { from: 40, to: to @ 2..=3, number: Number::Value(0), ref reason, .. }] = tuning.changes[..]
    else {
        panic!("{:?}", tuning.changes)
    };
    assert!(
        tuning.unmended.is_empty() && reason.chances[0] > 0.9 && reason.chances[1] <= reason.near.unwrap().1,
        "{reason:?}"
    );
    assert_eq!(tuned(crown(to)).changes, []);
}

#[test]
fn a_pair_is_named_as_a_pair_and_a_useless_card_is_raised() {
    let bonus = Extra::If(30, Condition::plain(CriterionSpec::Card("Moon".into())));
    let more = || {
        vec![
            CardSpec { extras: vec![bonus.clone()], ..card("Sun", 2, "d", 0) },
            card("Moon", 2, "e", 0),
            card("Mud", 2, "f", -1),
        ]
    };
    let found = report(more(), 500, 1);
    assert_eq!((&found.pairs[0].names, found.pairs.len()), (&["Sun", "Moon"].map(String::from), 1));
    assert_eq!(found.with(Finding::Decisive).count(), 0);
    let changes = tuned(more()).changes;
    let [Change { number: Number::Bonus(0), to: 1..=6, .. }, Change { from: -1, to: 1..=2, .. }] =
        changes[..]
    else {
        panic!("{changes:?}")
    };
}

#[test]
fn points_and_several_cards_are_mended() {
    let chest = CardSpec { actions: vec![Action::Points(90)], ..CardSpec::new("Chest") };
    let tuning = tuned(vec![chest, card("Curse", 1, "d", -30).played_on(crate::abilities::Target::Opponent)]);
    let mut changes = Vec::from_iter(
        tuning.changes.iter().map(|change| (change.card.index(), change.number, change.to.signum())),
    );
    changes.sort_by_key(|change| change.0);
    assert_eq!((changes, tuning.unmended), (vec![(0, Number::Points, 1), (1, Number::Value(0), -1)], vec![]));
}

#[test]
fn a_card_that_no_value_can_mend_is_named_and_left_alone() {
    let tuning = tuned(vec![CardSpec {
        actions: vec![Action::Again],
        ..["a", "b", "c"].into_iter().fold(CardSpec::new("Flood"), CardSpec::removing)
    }]);
    assert_eq!((tuning.changes, tuning.unmended.len()), (vec![], 1));
}

#[test]
fn a_cancelled_search_has_no_result() {
    let progress = Progress::default();
    progress.cancel();
    assert!(trial(vec![card("Crown", 1, "a", 40)], 500, 1).tune(2, &progress).is_none());
}
