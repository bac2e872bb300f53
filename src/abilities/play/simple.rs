//! The same rules as `change`, much faster, for a set of only simple cards.

use std::hint::select_unpredictable;

use super::change::Cards;
use super::mat::Mat;
use crate::abilities::cards::set::CardSet;
use crate::abilities::cards::slots::Slots;
use crate::abilities::ids::{CardId, Categories};

const USUAL_MOST_CARDS: usize = 6;

/// What a card does to the mat that it is played on.
#[derive(Clone, Copy)]
pub(in crate::abilities) struct SimpleChange {
    /// A discarded card leaves all its categories, so this can be more than the card itself clears.
    pub emptied: Categories,
    pub total: i32,
}

impl Slots {
    /// Each card that is active in any of `categories`, once, by the first of those that it holds.
    #[inline]
    fn cards_in(&self, categories: Categories, set: &CardSet) -> impl Iterator<Item = CardId> {
        let mut left = categories.and(self.active);
        std::iter::from_fn(move || {
            let card = self.cards[left.first()?.index()];
            left = left.without(set.card(card).gives);
            Some(card)
        })
    }
}

impl Mat {
    /// Whether every requirement of `card` holds here.
    #[inline(always)]
    pub(in crate::abilities) fn simply_allows(&self, card: CardId, set: &CardSet) -> bool {
        let card = set.card(card);
        let passes = card.first_need.holds(&self.slots);
        if card.requires.len() <= 1 {
            passes
        } else {
            card.requires.iter().all(|own| own.holds(Cards::on(self, set)))
        }
    }

    #[inline(always)]
    pub(in crate::abilities) fn simple_change(&self, card: CardId, set: &CardSet) -> SimpleChange {
        let card = set.card(card);
        // Whether a card discards one or none is a coin toss, so the first is found without a branch.
        let hit = card.clears.and(self.slots.active);
        let first = set.card(self.slots.cards[hit.first_or_any().index()]);
        let mut emptied = select_unpredictable(hit.is_empty(), hit, first.gives);
        let mut total = self.total + card.worth - select_unpredictable(hit.is_empty(), 0, first.worth);
        for other in self.slots.cards_in(hit.without(emptied), set) {
            emptied = emptied.or(set.card(other).gives);
            total -= set.card(other).worth;
        }
        SimpleChange { emptied, total }
    }

    #[inline(always)]
    pub(super) fn simply_take(
        &mut self,
        id: CardId,
        change: SimpleChange,
        set: &CardSet,
        mut discard: impl FnMut(CardId),
    ) {
        for gone in self.slots.cards_in(change.emptied, set) {
            discard(gone);
            // Most mats are shorter than this, and a loop of a steady length costs no wrong guess.
            let mut is_past = false;
            for spot in 1..usize::from(self.len).max(USUAL_MOST_CARDS) {
                is_past |= self.cards[spot - 1] == gone;
                self.cards[spot - 1] = self.cards[spot - 1 + usize::from(is_past)];
            }
            self.len -= 1;
        }
        let card = set.card(id);
        // A full mat always loses a card, as every category is taken.
        self.cards[usize::from(self.len)] = id;
        self.len += u8::from(!card.is_one_shot());
        self.slots.replace(change.emptied, id, card.gives, &card.values);
        self.total = change.total;
    }
}
