//! The deck of 32.

use super::Card;
use crate::support::random::Random;

/// The 32 cards. Each is picked at random as it is drawn, which is the same as mixing them all
/// first but costs only the cards that are used.
#[derive(Clone, Debug)]
pub struct Deck {
    /// The first `left` of these are still in the deck.
    cards: [Card; Card::COUNT],
    left: usize,
    /// Cards to give before any random one, the next one last.
    #[cfg(test)]
    script: Vec<Card>,
    pub(super) random: Random,
}

impl Deck {
    /// A full deck, mixed by `seed`.
    pub fn new(seed: u64) -> Self {
        Self::mixed_by(Random::new(seed))
    }

    pub(super) fn mixed_by(random: Random) -> Self {
        Self {
            cards: Card::all(),
            left: Card::COUNT,
            #[cfg(test)]
            script: Vec::new(),
            random,
        }
    }

    #[cfg(test)]
    pub(super) fn giving_first(cards: &[Card]) -> Self {
        Self { script: cards.iter().rev().copied().collect(), ..Self::new(1) }
    }

    /// Puts all 32 cards back and mixes them.
    pub fn shuffle(&mut self) {
        self.left = Card::COUNT;
    }

    /// A random card, never the same one twice between shuffles, or `None` if none are left.
    pub fn next_card(&mut self) -> Option<Card> {
        if !self.has_cards() {
            return None;
        }
        #[cfg(test)]
        if let Some(place) = self.script.pop().and_then(|card| self.place_of(card)) {
            return Some(self.take(place));
        }
        let place = self.random.below(self.left);
        Some(self.take(place))
    }

    /// Whether any cards are left.
    pub fn has_cards(&self) -> bool {
        self.left > 0
    }

    pub(super) fn remaining(&self) -> &[Card] {
        &self.cards[..self.left]
    }

    pub(super) fn shuffle_without<'a>(&mut self, held: impl Iterator<Item = &'a Card>) {
        self.shuffle();
        for &card in held {
            if let Some(place) = self.place_of(card) {
                self.take(place);
            }
        }
    }

    fn place_of(&self, card: Card) -> Option<usize> {
        self.remaining().iter().position(|&other| other == card)
    }

    fn take(&mut self, place: usize) -> Card {
        self.left -= 1;
        self.cards.swap(place, self.left);
        self.cards[self.left]
    }
}
