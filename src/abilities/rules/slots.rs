//! The rule that a player has at most one card in each category.

use crate::abilities::ids::{CardId, Categories, CategoryId, MOST_CATEGORIES};

/// What one player has in each category. It is all that a requirement may look at.
#[derive(Clone, Copy, Debug)]
pub(in crate::abilities) struct Slots {
    pub active: Categories,
    /// In these two, only the places of the `active` categories mean anything.
    pub cards: [CardId; MOST_CATEGORIES],
    pub values: [i16; MOST_CATEGORIES],
}

impl Slots {
    pub const EMPTY: Self =
        Self { active: Categories::NONE, cards: [CardId(0); MOST_CATEGORIES], values: [0; MOST_CATEGORIES] };

    #[inline]
    pub fn card_in(&self, category: CategoryId) -> Option<CardId> {
        self.active.contains(category).then(|| self.cards[category.index()])
    }

    #[inline]
    pub fn value_in(&self, category: CategoryId) -> Option<i32> {
        self.active.contains(category).then(|| self.values[category.index()].into())
    }

    /// Empties some categories, and then puts a card into its own.
    #[inline]
    pub fn replace(
        &mut self,
        emptied: Categories,
        card: CardId,
        gives: Categories,
        values: &[(CategoryId, i32)],
    ) {
        for &(category, value) in values {
            self.cards[category.index()] = card;
            self.values[category.index()] = value as i16;
        }
        self.active = self.active.without(emptied).or(gives);
    }
}
