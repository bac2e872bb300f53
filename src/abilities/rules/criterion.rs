//! What a rule can ask for: a category, a value in one, a card or a tag.

use crate::abilities::ids::{CardId, Categories, CategoryId, TagId, Tags};

/// What a rule asks for, by name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CriterionSpec {
    Category(String),
    /// The category is active, and its cards' values in it sum to this or more.
    AtLeast(String, i32),
    Card(String),
    Tag(String),
}

impl CriterionSpec {
    pub fn name(&self) -> &str {
        let (Self::Category(name) | Self::AtLeast(name, _) | Self::Card(name) | Self::Tag(name)) = self;
        name
    }

    pub fn name_mut(&mut self) -> &mut String {
        let (Self::Category(name) | Self::AtLeast(name, _) | Self::Card(name) | Self::Tag(name)) = self;
        name
    }
}

/// A [`CriterionSpec`] that has been looked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Criterion {
    Category(CategoryId),
    AtLeast(CategoryId, i32),
    Card(CardId),
    Tag(TagId),
}

impl Criterion {
    /// Whether a card is of the kind asked for. Its value is not looked at.
    #[inline]
    pub(in crate::abilities) fn matches(self, card: CardId, traits: Traits) -> bool {
        match self {
            Self::Category(category) | Self::AtLeast(category, _) => traits.categories.contains(category),
            Self::Card(wanted) => card == wanted,
            Self::Tag(tag) => traits.tags.overlaps(Tags::only(tag)),
        }
    }
}

/// Categories and tags: those that a card has, or those that a rule looks at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::abilities) struct Traits {
    pub categories: Categories,
    pub tags: Tags,
}

impl Traits {
    pub const NONE: Self = Self { categories: Categories::NONE, tags: Tags::NONE };

    #[inline]
    pub fn or(self, other: Self) -> Self {
        Self { categories: self.categories.or(other.categories), tags: self.tags.or(other.tags) }
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.categories.overlaps(other.categories) | self.tags.overlaps(other.tags)
    }
}

/// Some active cards, as a rule sees them.
pub(in crate::abilities) trait Active: Copy {
    fn has(self, need: Criterion) -> bool;

    /// How many of the cards match.
    fn count(self, need: Criterion) -> i32;
}
