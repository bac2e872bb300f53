//! Cards, categories and tags as indices into one checked set, and sets of such indices.

use std::marker::PhantomData;

pub(crate) const MOST_CATEGORIES: usize = 64;
pub(crate) const MOST_TAGS_ASKED_FOR: usize = 64;

/// A card of one [`CardSet`](super::CardSet). Ids order as the set does, and mean nothing in another set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CardId(pub(super) u16);

impl CardId {
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// One physical card, which keeps its number from the deal to the end. In free play each play brings a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct CardCopy {
    pub number: u32,
    pub card: CardId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct CategoryId(pub(super) u8);

impl CategoryId {
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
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

/// Something that is numbered from 0 to 63.
pub(crate) trait Bit: Copy {
    fn from_bit(bit: u8) -> Self;
    fn bit(self) -> u8;
}

impl Bit for CategoryId {
    fn from_bit(bit: u8) -> Self {
        Self(bit)
    }

    fn bit(self) -> u8 {
        self.0
    }
}

/// A set in one word. It iterates from the lowest number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BitSet<T>(u64, PhantomData<T>);

pub(crate) type Categories = BitSet<CategoryId>;

impl<T: Bit> BitSet<T> {
    pub const NONE: Self = Self::of(0);

    const fn of(bits: u64) -> Self {
        Self(bits, PhantomData)
    }

    pub fn only(member: T) -> Self {
        Self::NONE.with_if(true, member)
    }

    /// Those numbered below `end`, which is under 64.
    pub fn below(end: usize) -> Self {
        Self::of((1 << end) - 1)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn size(self) -> u32 {
        self.0.count_ones()
    }

    pub fn contains(self, member: T) -> bool {
        self.overlaps(Self::only(member))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn first(self) -> Option<T> {
        (self.0 != 0).then(|| T::from_bit(self.0.trailing_zeros() as u8))
    }

    pub fn and(self, other: Self) -> Self {
        Self::of(self.0 & other.0)
    }

    pub fn or(self, other: Self) -> Self {
        Self::of(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self::of(self.0 & !other.0)
    }

    pub fn with_if(self, is_added: bool, member: T) -> Self {
        Self::of(self.0 | u64::from(is_added) << member.bit())
    }
}

impl<T: Bit> Iterator for BitSet<T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        let first = self.first()?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

impl<T: Bit> FromIterator<T> for BitSet<T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::NONE, |set, member| set.with_if(true, member))
    }
}
