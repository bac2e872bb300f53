//! One player's abilities.

use std::hint::select_unpredictable;

use crate::abilities::cards::set::{Card, CardSet};
use crate::abilities::ids::{CardId, Categories, CategoryId};
use crate::abilities::rules::requirement::Need;
use crate::abilities::rules::slots::Slots;

/// The cards that are active for one player: at most one in each category.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mat {
    slots: Slots,
    total: i32,
}

impl PartialEq for Mat {
    fn eq(&self, other: &Self) -> bool {
        self.abilities().eq(other.abilities())
    }
}

impl Mat {
    pub const EMPTY: Self = Self { slots: Slots::EMPTY, total: 0 };

    #[inline]
    pub fn total(&self) -> i32 {
        self.total
    }

    #[inline]
    pub fn active(&self) -> Categories {
        self.slots.active
    }

    #[inline]
    pub fn card_in(&self, category: CategoryId) -> Option<CardId> {
        self.slots.card_in(category)
    }

    pub fn abilities(&self) -> impl Iterator<Item = (CategoryId, CardId)> {
        self.slots.active.iter().map(|category| (category, self.slots.cards[category.index()]))
    }

    pub fn value_in(&self, category: CategoryId, set: &CardSet) -> Option<i32> {
        set.card(self.card_in(category)?).value_in(category)
    }

    #[inline]
    pub fn meets(&self, need: Need, set: &CardSet) -> bool {
        need.holds(&self.slots, |card| set.card(card).gives)
    }

    /// Whether every requirement of `card` holds here.
    #[inline(always)]
    pub(in crate::abilities) fn allows(&self, card: CardId, set: &CardSet) -> bool {
        let card = set.card(card);
        let passes = card.first_need.holds(&self.slots);
        if card.needs.len() <= 1 { passes } else { card.needs.iter().all(|&need| self.meets(need, set)) }
    }

    /// Each card that is active in any of `categories`, once, by the first of those that it holds.
    #[inline]
    pub fn cards_in(&self, categories: Categories, set: &CardSet) -> impl Iterator<Item = CardId> {
        let mut left = categories.and(self.slots.active);
        std::iter::from_fn(move || {
            let card = self.slots.cards[left.first()?.index()];
            left = left.without(set.card(card).gives);
            Some(card)
        })
    }

    /// What playing `card` here would empty, and the total after it. A discarded card leaves all
    /// its categories, so this can be more than the card itself clears.
    #[inline(always)]
    pub(in crate::abilities) fn effect_of(&self, card: CardId, set: &CardSet) -> (Categories, i32) {
        let card = set.card(card);
        // Whether a card discards one or none is a coin toss, so the first is found without a branch.
        let hit = card.clears.and(self.slots.active);
        let first = set.card(self.slots.cards[hit.first_or_any().index()]);
        let mut emptied = select_unpredictable(hit.is_empty(), hit, first.gives);
        let mut total = self.total + card.worth - select_unpredictable(hit.is_empty(), 0, first.worth);
        for other in self.cards_in(hit.without(emptied), set) {
            emptied = emptied.or(set.card(other).gives);
            total -= set.card(other).worth;
        }
        (emptied, total)
    }

    #[inline]
    pub(in crate::abilities) fn take(
        &mut self,
        card: CardId,
        (emptied, total): (Categories, i32),
        set: &CardSet,
    ) {
        let Card { gives, values, .. } = set.card(card);
        self.slots.replace(emptied, card, *gives, values);
        self.total = total;
    }
}
