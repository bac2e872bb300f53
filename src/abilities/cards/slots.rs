//! For simple sets, where a category holds at most one card: a mat and a requirement in a shape
//! that bots can test without searching.

use crate::abilities::ids::{CardId, Categories, CategoryId, MOST_CATEGORIES};
use crate::abilities::rules::criterion::Criterion;

/// What one player has in each category.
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

/// A card's first requirement, or the lack of one, in one shape for every kind. Few cards have a
/// second, so a bot can test a hand without a branch that depends on the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::abilities) struct FirstNeed {
    /// Just `category`, or nothing if there is no requirement.
    active: Categories,
    category: CategoryId,
    least: i32,
    card: Option<CardId>,
}

impl FirstNeed {
    pub const NONE: Self =
        Self { active: Categories::NONE, category: CategoryId(0), least: i32::MIN, card: None };

    /// `gives` tells a card's categories.
    pub fn of(need: Option<Criterion>, gives: impl Fn(CardId) -> Categories) -> Self {
        let on = |category| Self { active: Categories::only(category), category, ..Self::NONE };
        match need {
            // A set that asks for a tag is not simple, so this is never tested there.
            None | Some(Criterion::Tag(_)) => Self::NONE,
            Some(Criterion::Category(category)) => on(category),
            Some(Criterion::AtLeast(category, least)) => Self { least, ..on(category) },
            Some(Criterion::Card(card)) => match gives(card).first() {
                Some(category) => Self { card: Some(card), ..on(category) },
                // A card with no category is never active.
                None => Self { least: i32::MAX, ..Self::NONE },
            },
        }
    }

    #[inline(always)]
    pub fn holds(self, slots: &Slots) -> bool {
        let Self { active, category, least, card } = self;
        active.without(slots.active).is_empty()
            & (i32::from(slots.values[category.index()]) >= least)
            & (card.is_none() | (card == Some(slots.cards[category.index()])))
    }
}
