//! A hand, what it is worth, and how two of them compare.

use std::cmp::Ordering;

use super::{Card, HouseRules, LIMIT, Rank, Suit, TwoAces};

/// What a hand tells at the end, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Score {
    Bust,
    Total(u8),
    /// Only under [`TwoAces::Best`].
    TwoAces,
}

impl Score {
    pub fn of(sum: u8, two_aces: bool, rules: &HouseRules) -> Self {
        match rules.two_aces() {
            _ if sum <= LIMIT => Self::Total(sum),
            TwoAces::TwentyOne if two_aces => Self::Total(LIMIT),
            TwoAces::Best if two_aces => Self::TwoAces,
            _ => Self::Bust,
        }
    }

    pub fn against(self, other: Self) -> Outcome {
        match self.cmp(&other) {
            _ if self == Self::Bust => Outcome::Bust,
            Ordering::Greater => Outcome::Win,
            Ordering::Equal => Outcome::Draw,
            Ordering::Less => Outcome::Loss,
        }
    }
}

/// How a game ended for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// 21 or less, and the other is over 21 or lower.
    Win,
    /// Over 21, whatever the other has.
    Bust,
    /// 21 or less, and the other is higher without being over.
    Loss,
    /// 21 or less, and the same as the other.
    Draw,
}

/// The cards that one player holds.
#[derive(Clone, Debug)]
pub struct Hand {
    /// Every card is worth at least 1 and nobody draws at 21, so this many always do.
    cards: [Card; LIMIT as usize],
    count: usize,
    sum: u8,
    score: Score,
}

impl Hand {
    pub(super) fn empty() -> Self {
        let unused = Card::new(Suit::Hearts, Rank::Under);
        Self { cards: [unused; LIMIT as usize], count: 0, sum: 0, score: Score::Total(0) }
    }

    pub(super) fn add(&mut self, card: Card, rules: &HouseRules) {
        self.cards[self.count] = card;
        self.count += 1;
        self.sum += rules.value(card.rank());
        let two_aces = self.count == 2 && self.cards().iter().all(|card| card.rank() == Rank::Ace);
        self.score = Score::of(self.sum, two_aces, rules);
    }

    /// The cards, in the order in which they came.
    pub fn cards(&self) -> &[Card] {
        &self.cards[..self.count]
    }

    /// The total that the player tells. Two aces that the house rules save from a bust tell 21.
    pub fn total(&self) -> u8 {
        if self.score == Score::Bust { self.sum } else { self.sum.min(LIMIT) }
    }

    pub(crate) fn score(&self) -> Score {
        self.score
    }
}
