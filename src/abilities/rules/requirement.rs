//! The rule of what must hold before a card is played: as written, as checked, and as bots test it.

use super::slots::Slots;
use crate::abilities::ids::{CardId, Categories, CategoryId};

/// Something that must hold for the player who plays a card, at that moment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Requirement {
    /// This category is active.
    Category(String),
    /// This category is active with at least this value.
    AtLeast(String, i32),
    /// This card is active.
    Card(String),
}

impl Requirement {
    /// The card that it names, for renaming.
    pub(in crate::abilities) fn card_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::Card(name) => Some(name),
            Self::Category(_) | Self::AtLeast(..) => None,
        }
    }

    /// The category that it names, for renaming.
    pub(in crate::abilities) fn category_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::Category(name) | Self::AtLeast(name, _) => Some(name),
            Self::Card(_) => None,
        }
    }
}

/// A [`Requirement`] with its name looked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    Category(CategoryId),
    AtLeast(CategoryId, i32),
    Card(CardId),
}

impl Need {
    /// The same by name.
    pub(in crate::abilities) fn written(
        self,
        category_name: impl Fn(CategoryId) -> String,
        card_name: impl Fn(CardId) -> String,
    ) -> Requirement {
        match self {
            Self::Category(id) => Requirement::Category(category_name(id)),
            Self::AtLeast(id, value) => Requirement::AtLeast(category_name(id), value),
            Self::Card(id) => Requirement::Card(card_name(id)),
        }
    }

    /// `gives` tells a card's categories.
    #[inline]
    pub(in crate::abilities) fn holds(self, slots: &Slots, gives: impl Fn(CardId) -> Categories) -> bool {
        match self {
            Self::Category(category) => slots.active.contains(category),
            Self::AtLeast(category, least) => slots.value_in(category).is_some_and(|value| value >= least),
            Self::Card(card) => gives(card).first().and_then(|first| slots.card_in(first)) == Some(card),
        }
    }

    /// Whether it could ever hold, given for each card whether it can be active, and for each
    /// category the best value that it can have.
    pub(in crate::abilities) fn could_hold(self, can_be_active: &[bool], best_value: &[Option<i32>]) -> bool {
        match self {
            Self::Category(category) => best_value[category.index()].is_some(),
            Self::AtLeast(category, least) => best_value[category.index()] >= Some(least),
            Self::Card(card) => can_be_active[card.index()],
        }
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
    pub fn of(needs: &[Need], gives: impl Fn(CardId) -> Categories) -> Self {
        let on = |category| Self { active: Categories::from_iter([category]), category, ..Self::NONE };
        match needs.first().copied() {
            None => Self::NONE,
            Some(Need::Category(category)) => on(category),
            Some(Need::AtLeast(category, least)) => Self { least, ..on(category) },
            Some(Need::Card(card)) => match gives(card).first() {
                Some(category) => Self { card: Some(card), ..on(category) },
                // A card that only removes is never active.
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
