//! One player's abilities.

use std::hint::select_unpredictable;

use super::{CardId, CardSet, CategoryId, MOST_CATEGORIES, Need};

/// A set of categories, a bit each. It iterates in the set's order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Categories(u64);

impl Categories {
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn contains(self, category: CategoryId) -> bool {
        self.0 >> category.index() & 1 == 1
    }

    #[inline]
    pub fn first(self) -> Option<CategoryId> {
        (self.0 != 0).then(|| CategoryId(self.0.trailing_zeros() as u8))
    }

    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline]
    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn iter(mut self) -> impl Iterator<Item = CategoryId> {
        std::iter::from_fn(move || self.first().inspect(|_| self.0 &= self.0 - 1))
    }
}

impl FromIterator<CategoryId> for Categories {
    fn from_iter<I: IntoIterator<Item = CategoryId>>(categories: I) -> Self {
        Self(categories.into_iter().fold(0, |bits, category| bits | 1 << category.index()))
    }
}

/// A card's first requirement, or the lack of one, in one shape for every kind. Few cards have a
/// second, so a bot can test a hand without a branch that depends on the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gate {
    /// Just `category`, or nothing if there is no requirement.
    active: Categories,
    category: CategoryId,
    least: i32,
    holder: Option<CardId>,
}

impl Gate {
    pub const OPEN: Self =
        Self { active: Categories(0), category: CategoryId(0), least: i32::MIN, holder: None };

    pub fn of(need: Need, set: &CardSet) -> Self {
        let on = |category| Self { active: Categories::from_iter([category]), category, ..Self::OPEN };
        match need {
            Need::Category(category) => on(category),
            Need::AtLeast(category, least) => Self { least, ..on(category) },
            Need::Card(card) => match set.card(card).gives.first() {
                Some(category) => Self { holder: Some(card), ..on(category) },
                // A card that only removes is never active.
                None => Self { least: i32::MAX, ..Self::OPEN },
            },
        }
    }
}

/// The cards that are active for one player: at most one in each category.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mat {
    active: Categories,
    /// In these two, only the places of the `active` categories mean anything.
    slots: [CardId; MOST_CATEGORIES],
    values: [i16; MOST_CATEGORIES],
    total: i32,
}

impl PartialEq for Mat {
    fn eq(&self, other: &Self) -> bool {
        self.abilities().eq(other.abilities())
    }
}

impl Mat {
    pub const EMPTY: Self = Self {
        active: Categories(0),
        slots: [CardId(0); MOST_CATEGORIES],
        values: [0; MOST_CATEGORIES],
        total: 0,
    };

    #[inline]
    pub fn total(&self) -> i32 {
        self.total
    }

    #[inline]
    pub fn active(&self) -> Categories {
        self.active
    }

    #[inline]
    pub fn card_in(&self, category: CategoryId) -> Option<CardId> {
        self.active.contains(category).then(|| self.slots[category.index()])
    }

    pub fn abilities(&self) -> impl Iterator<Item = (CategoryId, CardId)> {
        self.active.iter().map(|category| (category, self.slots[category.index()]))
    }

    pub fn value_in(&self, category: CategoryId, set: &CardSet) -> Option<i32> {
        set.card(self.card_in(category)?).value_in(category)
    }

    #[inline]
    pub fn meets(&self, need: Need, set: &CardSet) -> bool {
        match need {
            Need::Category(category) => self.active.contains(category),
            Need::AtLeast(category, least) => {
                self.value_in(category, set).is_some_and(|value| value >= least)
            }
            Need::Card(card) => {
                set.card(card).gives.first().and_then(|first| self.card_in(first)) == Some(card)
            }
        }
    }

    /// Whether every requirement of `card` holds here.
    #[inline(always)]
    pub(super) fn allows(&self, card: CardId, set: &CardSet) -> bool {
        let card = set.card(card);
        let Gate { active, category, least, holder } = card.gate;
        let passes = active.without(self.active).is_empty()
            & (i32::from(self.values[category.index()]) >= least)
            & (holder.is_none() | (holder == Some(self.slots[category.index()])));
        if card.needs.len() <= 1 { passes } else { card.needs.iter().all(|&need| self.meets(need, set)) }
    }

    /// Each card that is active in any of `categories`, once, by the first of those that it holds.
    #[inline]
    pub fn cards_in(&self, categories: Categories, set: &CardSet) -> impl Iterator<Item = CardId> {
        let mut left = categories.and(self.active);
        std::iter::from_fn(move || {
            let card = self.slots[left.first()?.index()];
            left = left.without(set.card(card).gives);
            Some(card)
        })
    }

    /// What playing `card` here would empty, and the total after it. A discarded card leaves all
    /// its categories, so this can be more than the card itself clears.
    #[inline(always)]
    pub(super) fn effect_of(&self, card: CardId, set: &CardSet) -> (Categories, i32) {
        let card = set.card(card);
        // Whether a card discards one or none is a coin toss, so the first is found without a branch.
        let hit = card.clears.and(self.active);
        let first = set.card(self.slots[hit.0.trailing_zeros() as usize % MOST_CATEGORIES]);
        let mut emptied = select_unpredictable(hit.is_empty(), hit, first.gives);
        let mut total = self.total + card.worth - select_unpredictable(hit.is_empty(), 0, first.worth);
        for other in self.cards_in(hit.without(emptied), set) {
            emptied = emptied.or(set.card(other).gives);
            total -= set.card(other).worth;
        }
        (emptied, total)
    }

    #[inline]
    pub(super) fn take(&mut self, card: CardId, (emptied, total): (Categories, i32), set: &CardSet) {
        let gives = set.card(card).gives;
        for &(category, value) in &set.card(card).values {
            self.slots[category.index()] = card;
            self.values[category.index()] = value as i16;
        }
        self.active = self.active.without(emptied).or(gives);
        self.total = total;
    }
}
