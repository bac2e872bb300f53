//! Decks made from a seed: random ones, and test cases for students' programs.

use super::{Card, Rank, Suit};
use crate::random::Random;

/// `count` different cards, or all 52 if more are asked for.
pub fn different(count: usize, random: &mut Random) -> Vec<Card> {
    let mut cards: Vec<Card> = Card::all().collect();
    random.shuffle(&mut cards);
    cards.truncate(count);
    cards
}

pub fn with_repeats(count: usize, random: &mut Random) -> Vec<Card> {
    let all: Vec<Card> = Card::all().collect();
    (0..count).map(|_| all[random.below(all.len())]).collect()
}

/// First the decks that a wrong solution fails on, then random ones without end.
pub fn test_cases(seed: u64) -> impl Iterator<Item = Vec<Card>> {
    let mut random = Random::new(seed);
    let (mut suits, mut ranks) = (Suit::ALL, Rank::ALL);
    random.shuffle(&mut suits);
    random.shuffle(&mut ranks);
    let deck = |places: &[(usize, usize)]| -> Vec<Card> {
        places.iter().map(|&(suit, rank)| Card::new(suits[suit], ranks[rank])).collect()
    };
    let one_card = deck(&[(0, 0)]);
    let on_its_twin = deck(&[(0, 0), (0, 0)]);
    let all_stuck = deck(&[(0, 0), (1, 1), (2, 2), (3, 3), (1, 4), (2, 5)]);
    let none_stuck = deck(&[(0, 0), (0, 1), (1, 1), (1, 2), (2, 2), (3, 2)]);
    // These catch matching against the card read last, and against the first card, not the top.
    let fits_only_a_stuck_card = deck(&[(0, 0), (1, 1), (1, 2), (2, 2)]);
    let fits_only_the_first_card = deck(&[(0, 0), (1, 0), (0, 1), (0, 2)]);
    let whole_deck = different(Card::KINDS, &mut random);
    let edges = [
        one_card,
        on_its_twin,
        all_stuck,
        none_stuck,
        fits_only_a_stuck_card,
        fits_only_the_first_card,
        whole_deck,
    ];
    edges.into_iter().chain((0..).map(move |number: u64| {
        let count = 2 + random.below(Card::KINDS - 1);
        if number % 3 == 2 { with_repeats(2 * count, &mut random) } else { different(count, &mut random) }
    }))
}
