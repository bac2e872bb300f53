//! One player's abilities.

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

/// The cards that are active for one player: at most one in each category.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mat {
    active: Categories,
    /// Only the places of the `active` categories mean anything.
    slots: [CardId; MOST_CATEGORIES],
    total: i32,
}

impl PartialEq for Mat {
    fn eq(&self, other: &Self) -> bool {
        self.abilities().eq(other.abilities())
    }
}

impl Mat {
    pub const EMPTY: Self = Self { active: Categories(0), slots: [CardId(0); MOST_CATEGORIES], total: 0 };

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
    #[inline]
    pub(super) fn effect_of(&self, card: CardId, set: &CardSet) -> (Categories, i32) {
        let card = set.card(card);
        let discarded = self.cards_in(card.clears, set).map(|card| set.card(card));
        discarded.fold((Categories::default(), self.total + card.worth), |(emptied, total), card| {
            (emptied.or(card.gives), total - card.worth)
        })
    }

    #[inline]
    pub(super) fn take(&mut self, card: CardId, (emptied, total): (Categories, i32), set: &CardSet) {
        let gives = set.card(card).gives;
        gives.iter().for_each(|category| self.slots[category.index()] = card);
        self.active = self.active.without(emptied).or(gives);
        self.total = total;
    }
}
