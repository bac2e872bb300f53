//! The rule of the pile.

use super::Card;

/// What becomes of a card, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The first card starts the pile.
    Starts,
    /// Placed: it has the top card's suit.
    SameSuit,
    /// Placed: it has the top card's rank.
    SameRank,
    /// Stuck: it shares neither.
    NoMatch,
    /// Stuck: it shares both.
    Twin,
}

impl Verdict {
    #[inline]
    pub(crate) fn of(card: Card, top: Option<Card>) -> Self {
        let Some(top) = top else { return Self::Starts };
        match (card.suit() == top.suit(), card.rank() == top.rank()) {
            (true, false) => Self::SameSuit,
            (false, true) => Self::SameRank,
            (false, false) => Self::NoMatch,
            (true, true) => Self::Twin,
        }
    }

    /// Whether the card stays off the pile for good.
    #[inline]
    pub(crate) fn is_stuck(self) -> bool {
        matches!(self, Self::NoMatch | Self::Twin)
    }
}

impl Card {
    #[inline]
    pub(crate) fn fits_on(self, top: Card) -> bool {
        !Verdict::of(self, Some(top)).is_stuck()
    }
}

/// A game in progress. It keeps only the top card, so a deck of any length can stream through it.
#[derive(Clone, Debug, Default)]
pub struct Pile {
    top: Option<Card>,
    stuck: usize,
}

impl Pile {
    /// An empty table.
    pub fn new() -> Self {
        Self::default()
    }

    /// Tries the next card of the deck.
    #[inline]
    pub fn lay(&mut self, card: Card) -> Verdict {
        let verdict = Verdict::of(card, self.top);
        if verdict.is_stuck() {
            self.stuck += 1;
        } else {
            self.top = Some(card);
        }
        verdict
    }

    /// The card that the next one must match.
    pub(crate) fn top(&self) -> Option<Card> {
        self.top
    }

    /// How many cards are stuck so far.
    pub fn stuck(&self) -> usize {
        self.stuck
    }
}

/// The exercise's answer: how many of these cards are stuck when laid in this order.
pub fn stuck_count(cards: &[Card]) -> usize {
    verdicts(cards).filter(|verdict| verdict.is_stuck()).count()
}

pub(crate) fn verdicts(cards: &[Card]) -> impl Iterator<Item = Verdict> {
    let mut pile = Pile::new();
    cards.iter().map(move |&card| pile.lay(card))
}
