//! The pile game: its rule, the best order, and the `pile` and `deck` commands.

use std::collections::{BTreeSet, HashMap};

use pakli::pile::{Card, Rank, Suit, best_order, stuck_count};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use crate::exercises::DECK;
use crate::program::{Cli, assert_near, data, number};

fn fits(card: Card, top: Card) -> bool {
    (card.suit() == top.suit()) != (card.rank() == top.rank())
}

/// The most of the `unused` cards that can be laid on `deck[top]`, by trying every way.
fn most_laid(deck: &[Card], top: usize, unused: u32, known: &mut HashMap<(usize, u32), usize>) -> usize {
    if let Some(&most) = known.get(&(top, unused)) {
        return most;
    }
    let choices = (0..deck.len()).filter(|&next| unused >> next & 1 == 1 && fits(deck[next], deck[top]));
    let most = choices.map(|next| 1 + most_laid(deck, next, unused ^ 1 << next, known)).max().unwrap_or(0);
    known.insert((top, unused), most);
    most
}

fn fewest_stuck(deck: &[Card]) -> usize {
    deck.len() - 1 - most_laid(deck, 0, (1 << deck.len()) - 2, &mut HashMap::new())
}

fn sorted(cards: &[Card]) -> Vec<Card> {
    let mut cards = cards.to_vec();
    cards.sort();
    cards
}

fn pack(ranks: usize) -> Vec<Card> {
    Suit::ALL
        .iter()
        .flat_map(|&suit| Rank::ALL[..ranks].iter().map(move |&rank| Card::new(suit, rank)))
        .collect()
}

/// Few ranks make tangled decks, and many make sparse ones.
fn different(most: usize) -> impl Strategy<Value = Vec<Card>> {
    (2..=13_usize, 1..=most).prop_flat_map(|(ranks, size)| {
        Just(pack(ranks)).prop_shuffle().prop_map(move |cards| cards.into_iter().take(size).collect())
    })
}

fn repeating(most: usize) -> impl Strategy<Value = Vec<Card>> {
    (1..=13_usize).prop_flat_map(move |ranks| vec(proptest::sample::select(pack(ranks)), 1..=most))
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(seeded(4_000))]

    #[test]
    fn no_order_of_a_small_deck_beats_the_best_order(deck in different(14)) {
        let best = best_order(&deck);
        prop_assert_eq!((best.stuck(), best.is_proven()), (fewest_stuck(&deck), true));
        prop_assert_eq!((best.cards()[0], stuck_count(best.cards())), (deck[0], best.stuck()));
        prop_assert_eq!(sorted(best.cards()), sorted(&deck));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_best_order_keeps_every_card_and_is_never_worse(deck in prop_oneof![repeating(120), different(52)]) {
        let best = best_order(&deck);
        prop_assert_eq!((best.cards()[0], stuck_count(best.cards())), (deck[0], best.stuck()));
        prop_assert_eq!(sorted(best.cards()), sorted(&deck));
        prop_assert!(best.stuck() <= stuck_count(&deck));
    }

    #[test]
    fn with_repeats_an_order_is_called_proven_only_if_it_is_the_best(deck in repeating(10)) {
        let best = best_order(&deck);
        prop_assert!(!best.is_proven() || best.stuck() == fewest_stuck(&deck));
    }
}

/// The figures are those of OEIS A269565.
#[test]
fn as_many_orders_leave_nothing_stuck_as_are_published() {
    fn count(pile: &mut Vec<Card>, deck: &[Card]) -> usize {
        match pile.len() {
            _ if stuck_count(pile) > 0 => return 0,
            size if size == deck.len() => return 1,
            _ => {}
        }
        let mut orders = 0;
        for &card in deck {
            if !pile.contains(&card) {
                pile.push(card);
                orders += count(pile, deck);
                pile.pop();
            }
        }
        orders
    }
    assert_eq!([1, 2, 3].map(|ranks| count(&mut Vec::new(), &pack(ranks))), [24, 816, 83_520]);
}

#[test]
fn a_shuffled_full_deck_leaves_thirty_six_stuck_on_average() {
    let cli = Cli::new();
    cli.write("full.txt", cli.ok("deck random --seed 3"));
    let luck = cli.json("deck luck full.txt --seed 1");
    assert_near(number(&luck["mean"]), 36.0, 0.09, "mean");
    assert_eq!(luck["histogram"].as_object().unwrap().values().map(number).sum::<f64>(), 100_000.0);
    assert_eq!(format!("{}\n", luck["stuck"]), cli.ok("pile full.txt"));
    assert_eq!(luck, cli.json("deck luck full.txt --seed 1"));
    assert_eq!(cli.feed("pile", cli.ok("deck best-order full.txt")).out, "0\n");
}

#[test]
fn every_sample_deck_gives_its_cards_or_its_bad_line() {
    let expected: Value = serde_json::from_slice(&data("decks/expected.json")).unwrap();
    for (name, answer) in expected.as_object().unwrap() {
        let cli = Cli::with(name, data(&format!("decks/{name}")));
        if let Some(line) = answer.get("error_on_line") {
            cli.refuses(&format!("pile {name}"), &[name, &format!("line {line},")]);
        } else {
            assert_eq!(cli.json(&format!("pile {name}"))["cards"], answer["cards"], "{name}");
            assert_eq!(cli.feed("pile", cli.read(name)).out, format!("{}\n", answer["stuck"]), "{name}");
        }
    }
}

#[test]
fn the_smallest_decks_have_answers_and_notes_stay_off_standard_output() {
    for (deck, answer, note) in [
        ("", "0\n", ""),
        ("C 8", "0\n", ""),
        ("C 8\nC 8\n", "1\n", "C 8"),
        ("C 8\nH 8\nC 8\n", "0\n", "C 8"),
        ("Deck 1\nC 8\nD 9\n", "1\n", "Deck 1"),
    ] {
        let ran = Cli::new().feed("pile", deck);
        assert_eq!((ran.code, ran.out.as_str()), (Some(0), answer), "{deck}");
        assert!(ran.err.contains(note) && ran.err.is_empty() == note.is_empty(), "{ran:?}");
    }
}

#[test]
fn steps_and_json_tell_the_fate_of_each_card() {
    let cli = Cli::with("deck.txt", DECK);
    let (pile, stuck) = (["C 8", "H 8", "H 9", "S 9"], ["D T", "H A", "S K", "D Q"]);
    let cards: Vec<_> = DECK.lines().collect();
    assert_eq!(cli.json("pile deck.txt"), json!({"cards": cards, "pile": pile, "stuck": stuck}));
    let steps = cli.ok("pile deck.txt --steps");
    assert_eq!(steps.lines().count(), 8);
    for (line, card) in steps.lines().zip(cards) {
        let fate = if stuck.contains(&card) { "stuck" } else { "placed" };
        assert!(line.contains(&format!("{card}  {fate}")), "{line}");
    }
}

#[test]
fn strict_takes_only_the_spelling_of_the_exercise() {
    let cli = Cli::new();
    for second in ["c 9", "C9", "9 C", "C 10", "C  9", "C 9 ", "C 9 # note", "", "C 9, C 7", "♣ 9"] {
        cli.write("deck.txt", format!("C 8\n{second}\nC 2\n"));
        assert_eq!(cli.ok("pile deck.txt"), "0\n");
        cli.refuses("pile deck.txt --strict", &["deck.txt", "line 2"]);
    }
    assert_eq!(cli.feed("pile --strict", "C 8\nD 9").out, "1\n");
}

#[test]
fn a_seed_gives_the_same_deck_in_every_release() {
    let cli = Cli::new();
    assert_eq!(cli.ok("deck random --cards 5 --seed 1"), "S 2\nS 4\nD 8\nS 9\nC 2\n");
    assert_eq!(cli.ok("deck random --cards 5 --seed 1 --repeats"), "S 5\nH A\nC 7\nH A\nC J\n");
    assert_eq!(cli.ok("deck random --seed 2").lines().collect::<BTreeSet<_>>().len(), 52);
}

#[test]
fn a_seed_that_was_picked_is_shown_and_repeats_the_run() {
    let cli = Cli::new();
    let ran = cli.feed("deck random", "");
    let seed = ran.err.split(' ').find(|word| word.parse::<u64>().is_ok()).unwrap();
    assert_eq!(cli.ok(&format!("deck random --seed {seed}")), ran.out);
}

#[test]
fn test_cases_for_students_are_strict_and_right_and_begin_with_the_edges() {
    let cli = Cli::new();
    cli.ok("deck tests cases --count 12 --seed 2");
    cli.ok("deck tests cases --count 12 --seed 1");
    assert_eq!(cli.path("cases").read_dir().unwrap().count(), 25);
    let index = String::from_utf8(cli.read("cases/about-the-cases.txt")).unwrap();
    assert_eq!(index.lines().count(), 12);
    assert!(index.contains("02.in: A card on its twin"), "{index}");
    let case = |number: usize| {
        let answer = cli.ok(&format!("pile --strict cases/{number:02}.in"));
        assert_eq!(answer.as_bytes(), cli.read(&format!("cases/{number:02}.out")));
        (cli.read(&format!("cases/{number:02}.in")).len() / 4, answer.trim().parse::<usize>().unwrap())
    };
    let sizes_and_answers: Vec<_> = (1..=12).map(case).collect();
    assert_eq!(sizes_and_answers[..4], [(1, 0), (2, 1), (6, 5), (6, 0)]);
}
