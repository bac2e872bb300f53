//! Cards, categories and tags as indices into one checked set.

pub(crate) const MOST_CATEGORIES: usize = 64;
pub(crate) const MOST_TAGS_ASKED_FOR: usize = 64;

/// A card of one [`CardSet`](super::CardSet). Ids order as the set does, and mean nothing in another set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CardId(pub(super) u16);

impl CardId {
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct CategoryId(pub(super) u8);

impl CategoryId {
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % MOST_CATEGORIES
    }
}

/// A set of categories, a bit each. It iterates in the set's order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Categories(u64);

impl Categories {
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn only(category: CategoryId) -> Self {
        Self(1 << category.index())
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub fn contains(self, category: CategoryId) -> bool {
        self.0 >> category.index() & 1 == 1
    }

    #[inline]
    pub fn first(self) -> Option<CategoryId> {
        (self.0 != 0).then(|| CategoryId(self.0.trailing_zeros() as u8))
    }

    /// As [`Self::first`] without a branch: of an empty set it is the category numbered 0.
    #[inline]
    pub fn first_or_any(self) -> CategoryId {
        CategoryId((self.0.trailing_zeros() as usize % MOST_CATEGORIES) as u8)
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
        std::iter::from_fn(move || {
            let first = self.first()?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}

impl FromIterator<CategoryId> for Categories {
    fn from_iter<I: IntoIterator<Item = CategoryId>>(categories: I) -> Self {
        Self(categories.into_iter().fold(0, |bits, category| bits | 1 << category.index()))
    }
}

/// A tag that some rule of the set asks for. Other tags are only words on their cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TagId(pub(super) u8);

impl TagId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A set of tags, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tags(u64);

impl Tags {
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn only(tag: TagId) -> Self {
        Self(1 << tag.0)
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
