//! One player's active cards, held so that a rule's question is one mask.

use crate::abilities::cards::probe::{TRAITS, Trait};
use crate::abilities::cards::set::CardSet;
use crate::abilities::ids::{Bit, BitSet, CardCopy, CardId, CategoryId};
use crate::abilities::rules::places::MOST_PLACES;

/// Where a card lies on its mat. Each new card takes the next one, so a lower spot is an older card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::abilities) struct Spot(u8);

impl Bit for Spot {
    fn from_bit(bit: u8) -> Self {
        Self(bit)
    }

    fn bit(self) -> u8 {
        self.0
    }
}

/// Some of a mat's cards. A set has at most 64 places, so they fit one word whatever its size.
pub(in crate::abilities) type Spots = BitSet<Spot>;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mat {
    /// The spots whose cards are still here. What the rest says of other spots means nothing.
    pub(super) present: Spots,
    /// The cards with a lasting requirement or a bonus.
    pub(super) with_lasting_rules: Spots,
    /// The sum of the printed values, and the same with the bonuses.
    pub(super) printed: i32,
    pub(super) total: i32,
    spots_used: u8,
    copies: [CardCopy; MOST_PLACES],
    by_trait: [Spots; TRAITS],
}

impl PartialEq for Mat {
    fn eq(&self, other: &Self) -> bool {
        self.copies().eq(other.copies())
    }
}

impl Mat {
    pub const EMPTY: Self = Self {
        present: Spots::NONE,
        with_lasting_rules: Spots::NONE,
        printed: 0,
        total: 0,
        spots_used: 0,
        copies: [CardCopy { number: 0, card: CardId(0) }; _],
        by_trait: [Spots::NONE; _],
    };

    /// Oldest first.
    pub fn copies(&self) -> impl Iterator<Item = CardCopy> + Clone {
        self.present.map(|spot| self.copy(spot))
    }

    /// Oldest first.
    pub fn cards(&self) -> impl Iterator<Item = CardId> + Clone {
        self.copies().map(|copy| copy.card)
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.present.size() as usize
    }

    /// The sum of the cards' values in a category, if it is active.
    pub fn value_in(&self, category: CategoryId, set: &CardSet) -> Option<i32> {
        self.cards().filter_map(|card| set.card(card).value_in(category)).reduce(|sum, value| sum + value)
    }

    #[inline]
    pub(in crate::abilities) fn copy(&self, spot: Spot) -> CardCopy {
        self.copies[usize::from(spot.0) % MOST_PLACES]
    }

    /// It may include cards that have gone.
    #[inline]
    pub(super) fn having(&self, wanted: Trait) -> Spots {
        self.by_trait[wanted.index()]
    }

    /// Puts a card in the next spot. The caller has made room, and sees to the sums.
    #[inline]
    pub(super) fn push(&mut self, copy: CardCopy, set: &CardSet) {
        if usize::from(self.spots_used) == MOST_PLACES {
            self.close_up(set);
        }
        let (spot, card) = (Spot(self.spots_used), set.card(copy.card));
        self.copies[usize::from(spot.0)] = copy;
        self.spots_used += 1;
        self.present = self.present.with_if(true, spot);
        self.with_lasting_rules = self.with_lasting_rules.with_if(!card.lasting_probes.is_empty(), spot);
        card.traits.each(|had| self.by_trait[had.index()] = self.having(had).with_if(true, spot));
    }

    /// Frees the spots of the cards that have gone.
    #[cold]
    fn close_up(&mut self, set: &CardSet) {
        let before =
            std::mem::replace(self, Self { printed: self.printed, total: self.total, ..Self::EMPTY });
        for copy in before.copies() {
            self.push(copy, set);
        }
    }
}
