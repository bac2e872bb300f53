//! The rule of room: a category has one to four places, and a card takes some of them.

use std::ops::RangeInclusive;

pub(crate) const SIZES: RangeInclusive<u8> = 1..=4;
/// Of all categories together, and so the most cards that a mat can hold.
pub(crate) const MOST_PLACES: usize = 64;

/// "2 of 2": what a card takes of a category, and how many places the category has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Places {
    pub takes: u8,
    pub of: u8,
}

impl Places {
    pub const ONE: Self = Self { takes: 1, of: 1 };

    /// What a card has to say of them: nothing, if the category has one place.
    pub fn stated(self) -> Option<Self> {
        (self != Self::ONE).then_some(self)
    }

    pub fn is_possible(self) -> bool {
        SIZES.contains(&self.of) && (1..=self.of).contains(&self.takes)
    }

    /// Whether the card fits beside cards that take so many places.
    #[inline]
    pub fn fits_beside(self, taken: u8) -> bool {
        taken + self.takes <= self.of
    }
}
