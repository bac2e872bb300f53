//! Test cases for students' programs, each with what it is for.

use super::{Card, Rank, Suit, deal};
use crate::support::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    OneCard,
    Twin,
    AllStuck,
    NoneStuck,
    FitsOnlyAStuckCard,
    FitsOnlyTheFirstCard,
    WholeDeck,
    Random,
    RandomWithRepeats,
}

#[derive(Clone, Debug)]
pub struct Case {
    pub aim: Aim,
    pub cards: Vec<Card>,
}

/// How the random cases are dealt.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dealing {
    pub seed: u64,
    /// The exercise has one deck, so a right program may have room for only 52 cards.
    pub two_decks: bool,
}

/// First the decks that a wrong solution fails on, then random ones without end.
pub fn written(Dealing { seed, two_decks }: Dealing) -> impl Iterator<Item = Case> {
    let mut random = Random::new(seed);
    let (mut suits, mut ranks) = (Suit::ALL, Rank::ALL);
    random.shuffle(&mut suits);
    random.shuffle(&mut ranks);
    let case = |aim, places: &[(usize, usize)]| Case {
        aim,
        cards: places.iter().map(|&(suit, rank)| Card::new(suits[suit], ranks[rank])).collect(),
    };
    let edges = [
        case(Aim::OneCard, &[(0, 0)]),
        case(Aim::Twin, &[(0, 0), (0, 0)]),
        case(Aim::AllStuck, &[(0, 0), (1, 1), (2, 2), (3, 3), (1, 4), (2, 5)]),
        case(Aim::NoneStuck, &[(0, 0), (0, 1), (1, 1), (1, 2), (2, 2), (3, 2)]),
        case(Aim::FitsOnlyAStuckCard, &[(0, 0), (1, 1), (1, 2), (2, 2)]),
        case(Aim::FitsOnlyTheFirstCard, &[(0, 0), (1, 0), (0, 1), (0, 2)]),
        Case { aim: Aim::WholeDeck, cards: deal::different(Card::KINDS, &mut random) },
    ];
    edges.into_iter().chain((0..).map(move |number: u64| {
        let count = 2 + random.below(Card::KINDS - 1);
        if number % 3 == 2 {
            // Cut after it is dealt, so that the other cases of a seed are the same either way.
            let mut cards = deal::with_repeats(2 * count, &mut random);
            cards.truncate(if two_decks { 2 * Card::KINDS } else { Card::KINDS });
            Case { aim: Aim::RandomWithRepeats, cards }
        } else {
            Case { aim: Aim::Random, cards: deal::different(count, &mut random) }
        }
    }))
}

/// Whether it could come from one pack, as the exercise's decks do: no card is in it twice.
pub fn is_real(deck: &[Card]) -> bool {
    deck.iter().enumerate().all(|(place, card)| !deck[..place].contains(card))
}

/// Decks that try each of the 52 cards on each of the 52. All are real, but the last two.
///
/// In each, the pairs that it tries are all stuck or all fit. So a card that is misjudged can
/// move the answer only one way, and no second slip can cancel it.
pub fn every_pair() -> impl Iterator<Item = Vec<Card>> {
    let all_stuck = Card::all().map(|top| {
        std::iter::once(top).chain(Card::all().filter(|&card| card != top && !card.fits_on(top))).collect()
    });
    all_stuck.chain(none_stuck()).chain(twins())
}

/// Piles that lay each card on each that it fits on.
fn none_stuck() -> impl Iterator<Item = Vec<Card>> {
    let mut untried: Vec<Vec<Card>> =
        Card::all().map(|top| Card::all().filter(|card| card.fits_on(top)).collect()).collect();
    std::iter::from_fn(move || {
        let mut top = Card::all().find(|top| !untried[top.index()].is_empty())?;
        let mut pile = vec![top];
        // A pile goes on through pairs that were tried, since each further deck is a further run.
        loop {
            let free = Card::all().filter(|card| card.fits_on(top) && !pile.contains(card));
            let promise = |card: &Card| (untried[top.index()].contains(card), untried[card.index()].len());
            let Some(card) = free.max_by_key(promise) else { return Some(pile) };
            untried[top.index()].retain(|&other| other != card);
            pile.push(card);
            top = card;
        }
    })
}

/// Each card twice running, up one suit and down the next, so that only the second of each is stuck.
fn twins() -> impl Iterator<Item = Vec<Card>> {
    let [clubs, diamonds, hearts, spades] = Suit::ALL.map(|suit| Rank::ALL.map(|rank| Card::new(suit, rank)));
    [(clubs, diamonds), (hearts, spades)]
        .into_iter()
        .map(|(up, down)| up.into_iter().chain(down.into_iter().rev()).flat_map(|card| [card; 2]).collect())
}
