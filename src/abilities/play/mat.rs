//! One player's active cards.

use crate::abilities::cards::packed::Pieces;
use crate::abilities::cards::set::CardSet;
use crate::abilities::cards::slots::Slots;
use crate::abilities::ids::{CardId, Categories, CategoryId};
use crate::abilities::rules::criterion::Traits;
use crate::abilities::rules::places::MOST_PLACES;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mat {
    /// Oldest first. Only the first `len` mean anything.
    pub(super) cards: [CardId; MOST_PLACES],
    pub(super) len: u8,
    pub(super) total: i32,
    /// What the cards' lasting requirements and bonuses look at.
    pub(super) watched: Traits,
    /// Beyond `active`, it is kept up only for a simple set.
    pub(super) slots: Slots,
    /// Kept up only for a packed set.
    pub(super) pieces: Pieces,
}

impl PartialEq for Mat {
    fn eq(&self, other: &Self) -> bool {
        self.cards() == other.cards()
    }
}

impl Mat {
    pub const EMPTY: Self = Self {
        cards: [CardId(0); _],
        len: 0,
        total: 0,
        watched: Traits::NONE,
        slots: Slots::EMPTY,
        pieces: 0,
    };

    /// Printed values plus bonuses.
    #[inline]
    pub fn total(&self) -> i32 {
        self.total
    }

    #[inline]
    pub fn active(&self) -> Categories {
        self.slots.active
    }

    /// Oldest first.
    #[inline]
    pub fn cards(&self) -> &[CardId] {
        &self.cards[..self.len.into()]
    }

    /// Oldest first.
    pub fn cards_in(&self, category: CategoryId, set: &CardSet) -> impl Iterator<Item = CardId> {
        self.cards().iter().copied().filter(move |&card| set.card(card).gives.contains(category))
    }

    /// The sum of the cards' values in a category, if it is active.
    pub fn value_in(&self, category: CategoryId, set: &CardSet) -> Option<i32> {
        self.cards()
            .iter()
            .filter_map(|&card| set.card(card).value_in(category))
            .reduce(|sum, value| sum + value)
    }
}
