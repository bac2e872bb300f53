//! The seeded generator and the shuffle.
//!
//! A seed must give the same shuffle in every release, and `rand` does not promise that of its own
//! range sampling or shuffle. So only its portable Xoshiro generator is used, and the rest is here.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// What a stream of numbers is for. One seed feeds many streams, so that using more of one never
/// shifts another. The numbers are part of what a seed means: never change them.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Purpose {
    BasicRoster = 1,
    AdvancedRoster = 2,
    ArenaBlock = 3,
    DrawPile = 4,
    BotChoice = 5,
    BalanceBlock = 6,
    LuckBlock = 7,
    Chances = 8,
    WorthBlock = 9,
    Tuning = 10,
    OpenTable = 11,
}

#[derive(Clone, Debug)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Stream `number` of those that `seed` gives for `purpose`.
    pub fn stream(seed: u64, purpose: Purpose, number: u64) -> Self {
        Self::new(Self::new(seed).bits() ^ ((purpose as u64) << 56) ^ number)
    }

    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `bound - 1`, each exactly as likely (Lemire's method).
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            let wide = u128::from(self.bits()) * u128::from(bound);
            let low = wide as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (wide >> 64) as usize;
            }
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.shuffle_end(items, items.len());
    }

    /// Makes the last `count` items what a full shuffle would make them, and stops there.
    pub fn shuffle_end<T>(&mut self, items: &mut [T], count: usize) {
        for last in (1..items.len()).rev().take(count) {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A seed for when the user gave none, short enough to read out and type again.
pub(crate) fn fresh_seed() -> u64 {
    rand::random_range(1..1_000_000_000)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_the_same_shuffle_in_every_release() {
        let shuffled = |mut random: Random| {
            let mut items = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
            random.shuffle(&mut items);
            items
        };
        assert_eq!(shuffled(Random::new(1)), [4, 7, 9, 3, 2, 1, 5, 0, 6, 8]);
        assert_eq!(shuffled(Random::stream(1, Purpose::DrawPile, 2)), [2, 9, 4, 7, 6, 5, 3, 1, 0, 8]);
    }

    #[test]
    fn every_order_is_as_likely() {
        let mut random = Random::new(7);
        let mut seen = std::collections::BTreeMap::new();
        for _ in 0..240_000 {
            let mut items = [0, 1, 2, 3];
            random.shuffle(&mut items);
            *seen.entry(items).or_insert(0_i32) += 1;
        }
        assert_eq!(seen.len(), 24);
        // Four standard errors of a count whose mean is 10,000.
        assert!(seen.values().all(|count| (count - 10_000).abs() < 392), "{seen:?}");
    }
}
