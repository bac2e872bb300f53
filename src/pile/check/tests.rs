use std::collections::BTreeSet;
use std::convert::Infallible;
use std::time::Duration;

use super::*;
use crate::pile::{Rank, Suit, stuck_count};

fn printing(text: impl ToString) -> Run {
    Run { ending: Ending::Finished, has_read: true, printed: text.to_string(), errors: String::new() }
}

fn checked(mut solution: impl FnMut(&[Card]) -> Run) -> Report {
    check(cases::Dealing { seed: 1, two_decks: false }, &Progress::default(), |deck| {
        Ok::<_, Infallible>(solution(deck))
    })
    .unwrap()
}

/// A solution as a student writes it, with its own idea of what fits on what.
fn laying(deck: &[Card], fits: impl Fn(Card, Card) -> bool) -> usize {
    let lay = |(top, stuck), &card| if fits(card, top) { (card, stuck) } else { (top, stuck + 1) };
    deck[1..].iter().fold((deck[0], 0), lay).1
}

#[test]
fn a_right_solution_passes_however_it_spaces_its_number() {
    for (before, after, lacks_line_end) in [("", "\n", false), (" ", " \r\n\n", false), ("", "", true)] {
        let report = checked(|deck| printing(format!("{before}{}{after}", stuck_count(deck))));
        assert!(report.failure.is_none());
        assert_eq!((report.passed, report.lacks_line_end), (report.decks, lacks_line_end));
    }
}

#[test]
fn every_card_is_tried_on_every_card_in_decks_where_slips_cannot_cancel() {
    let mut tried = BTreeSet::new();
    for deck in cases::every_pair() {
        assert!(deck.len() <= Card::KINDS);
        if stuck_count(&deck) == 0 {
            tried.extend(deck.windows(2).map(|pair| (pair[0], pair[1])));
        } else {
            assert_eq!(stuck_count(&deck), deck.len() - 1);
            tried.extend(deck[1..].iter().map(|&card| (deck[0], card)));
        }
    }
    assert_eq!(tried.len(), Card::KINDS * Card::KINDS);
}

#[test]
fn a_slip_with_one_card_on_one_other_shrinks_to_those_two() {
    let pairs = Card::all().flat_map(|top| Card::all().map(move |card| [top, card]));
    for slip in pairs.step_by(29) {
        let fits = |card: Card, top| card.fits_on(top) != ([top, card] == slip);
        let failure = checked(|deck| printing(laying(deck, fits))).failure.unwrap();
        assert_eq!((failure.deck, failure.mistake), (slip.to_vec(), None));
    }
}

#[test]
fn each_known_mistake_is_told_from_every_other_and_shown_in_three_cards() {
    for mistake in Mistake::all() {
        let failure = checked(|deck| printing(mistake.answer(deck))).failure.unwrap();
        assert_eq!(failure.mistake, Some(mistake));
        assert!(failure.deck.len() <= 3, "{failure:?}");
    }
}

#[test]
fn a_mistake_is_named_only_if_all_the_answers_match() {
    let twin_fits = |card: Card, top: Card| card.suit() == top.suit() || card.rank() == top.rank();
    let named = |solution: &dyn Fn(&[Card]) -> usize| {
        checked(|deck| printing(solution(deck))).failure.unwrap().mistake
    };
    assert_eq!(named(&|deck| laying(deck, twin_fits)), Some(Mistake::TwinFits));
    assert_eq!(named(&|deck| deck.len() - stuck_count(deck)), Some(Mistake::CountsPlaced(true)));
    let slip = [Card::new(Suit::Spades, Rank::Ace), Card::new(Suit::Hearts, Rank::Two)];
    assert_eq!(named(&|deck| laying(deck, |card, top| twin_fits(card, top) || [top, card] == slip)), None);
}

#[test]
fn a_hang_is_shrunk_in_three_time_outs() {
    for odd in Card::all() {
        let mut waits = 0;
        let report = checked(|deck| {
            let hangs = deck[1..].contains(&odd);
            waits += usize::from(hangs);
            let ending = if hangs { Ending::TimedOut(Duration::ZERO) } else { Ending::Finished };
            Run { ending, ..printing(stuck_count(deck)) }
        });
        let failure = report.failure.unwrap();
        assert_eq!((failure.fault, failure.deck.len(), failure.deck[1]), (Fault::Hang, 2, odd));
        assert!(waits <= 3);
    }
}

#[test]
fn a_solution_with_too_little_room_fails_at_one_card_more() {
    let failure = checked(|deck| printing(if deck.len() > 32 { 999 } else { stuck_count(deck) })).failure;
    assert_eq!(failure.unwrap().deck.len(), 33);
}

#[test]
fn a_solution_with_room_for_one_deck_passes_unless_two_are_asked_for() {
    let solution =
        |deck: &[Card]| Ok::<_, Infallible>(printing(stuck_count(&deck[..deck.len().min(Card::KINDS)])));
    for (seed, two_decks) in (0..10).flat_map(|seed| [(seed, false), (seed, true)]) {
        let report = check(cases::Dealing { seed, two_decks }, &Progress::default(), solution).unwrap();
        assert_eq!(report.failure.is_some(), two_decks);
    }
}
