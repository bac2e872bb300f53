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
        assert!(report.worst().is_none());
        assert_eq!((report.passed, report.lacks_line_end), (report.decks, lacks_line_end));
    }
}

#[test]
fn every_card_is_tried_on_every_card_in_decks_where_slips_cannot_cancel() {
    let mut tried = BTreeSet::new();
    for deck in cases::every_pair() {
        assert!(deck.len() <= Card::KINDS);
        if !cases::is_real(&deck) {
            assert_eq!(stuck_count(&deck), deck.len() / 2);
            tried.extend(deck.chunks(2).map(|pair| (pair[0], pair[1])));
        } else if stuck_count(&deck) == 0 {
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
        let report = checked(|deck| printing(laying(deck, fits)));
        assert_eq!(report.failure.is_none(), slip[0] == slip[1]);
        let failure = report.worst().unwrap().clone();
        assert_eq!((failure.deck, failure.mistake), (slip.to_vec(), None));
    }
}

#[test]
fn each_known_mistake_is_told_from_every_other_and_shown_in_three_cards() {
    for mistake in Mistake::all() {
        let failure = checked(|deck| printing(mistake.answer(deck))).worst().unwrap().clone();
        assert_eq!(failure.mistake, Some(mistake));
        assert!(failure.deck.len() <= 3, "{failure:?}");
    }
}

#[test]
fn a_mistake_is_named_only_if_all_the_answers_match() {
    let twin_fits = |card: Card, top: Card| card.suit() == top.suit() || card.rank() == top.rank();
    let named = |solution: &dyn Fn(&[Card]) -> usize| {
        checked(|deck| printing(solution(deck))).worst().unwrap().mistake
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
            Run { ending, ..printing(if hangs { String::new() } else { stuck_count(deck).to_string() }) }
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
        assert_eq!(report.worst().is_some(), two_decks);
    }
}

fn flaws(report: &Report) -> Vec<Flaw> {
    report.flaws.iter().map(|&(flaw, _)| flaw).collect()
}

#[test]
fn the_answer_is_found_among_prompts_labels_and_other_numbers() {
    let ways: [fn(&[Card], usize) -> String; 5] = [
        |_, stuck| format!("Maradt: {stuck}\n"),
        |_, stuck| format!("Add meg a lapokat (legfeljebb 52, 0 = vége):\n{stuck}\n"),
        |deck, stuck| format!("{stuck} lap maradt a {}-ból\n", deck.len()),
        |deck, stuck| format!("Read {deck:?}\nstuck-{stuck}, placed-{}\n", deck.len() - stuck),
        |_, stuck| format!("{stuck}.0\n"),
    ];
    for way in ways {
        let right = checked(|deck| printing(way(deck, stuck_count(deck))));
        assert_eq!((right.passed, flaws(&right)), (right.decks, vec![Flaw::ExtraText]));
        let wrong = checked(|deck| printing(way(deck, Mistake::ComparesWithPrevious.answer(deck) as usize)));
        assert_eq!(wrong.failure.unwrap().mistake, Some(Mistake::ComparesWithPrevious));
    }
    let every_number = checked(|_| printing(format!("{:?}", Vec::from_iter(0..52))));
    assert_eq!(every_number.failure.unwrap().fault, Fault::WrongAnswer);
}

#[test]
fn a_slip_with_a_repeated_card_is_a_flaw_and_hides_no_wrong_rule() {
    let twin_fits = |card: Card, top: Card| card.suit() == top.suit() || card.rank() == top.rank();
    let report = checked(|deck| printing(laying(deck, twin_fits)));
    assert_eq!((flaws(&report), report.failure.is_none()), (vec![Flaw::RepeatedCard], true));
    let both = checked(|deck| printing(deck.windows(2).filter(|pair| !twin_fits(pair[0], pair[1])).count()));
    assert_eq!(both.failure.unwrap().mistake, Some(Mistake::ComparesWithPrevious));
}

#[cfg(unix)]
#[test]
fn an_exit_status_or_a_wait_for_a_key_is_a_flaw_and_a_signal_is_a_crash() {
    use std::os::unix::process::ExitStatusExt;
    let ending = |raw, errors: &str, answer: fn(&[Card]) -> usize| {
        let ending = Ending::Crashed(ExitStatusExt::from_raw(raw));
        checked(|deck| Run { ending, errors: errors.into(), ..printing(answer(deck)) })
    };
    let void_main = ending(2 << 8, "", stuck_count);
    assert_eq!((void_main.passed, flaws(&void_main)), (void_main.decks, vec![Flaw::ExitStatus]));
    let wrong = ending(2 << 8, "", |deck| stuck_count(deck) + 1);
    assert_eq!(wrong.failure.unwrap().mistake, Some(Mistake::OneTooMany));
    assert_eq!(flaws(&ending(1 << 8, "EOFError: EOF when reading a line", stuck_count)), [Flaw::WaitsForKey]);
    assert_eq!(ending(11, "", stuck_count).failure.unwrap().fault, Fault::Crash);
}
