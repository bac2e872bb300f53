//! Random decks.

use super::Card;
use crate::support::random::Random;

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
