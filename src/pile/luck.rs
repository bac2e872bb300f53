//! How many cards get stuck over many shuffles of one deck.

use std::collections::BTreeMap;

use super::{Card, stuck_count};
use crate::support::parallel::{Blocks, Progress, all_cores};
use crate::support::random::{Purpose, Random};

pub const DEFAULT_SHUFFLES: u64 = 100_000;
const CARDS_IN_A_BLOCK: usize = 1 << 17;

#[derive(Clone, Debug, Default)]
pub struct Luck {
    /// For each number of stuck cards, how many shuffles left that many.
    pub histogram: BTreeMap<usize, u64>,
}

impl Luck {
    /// `None` if cancelled.
    pub fn measure(deck: &[Card], shuffles: u64, seed: u64, progress: &Progress) -> Option<Self> {
        // Sorted, so that the picture belongs to the cards and stays put when they are reordered.
        let mut sorted = deck.to_vec();
        sorted.sort_unstable_by_key(|card| card.index());
        let size = (CARDS_IN_A_BLOCK / deck.len().max(1)).max(1) as u64;
        let blocks = Blocks { total: shuffles, size, threads: all_cores() };
        let parts = blocks.run(progress, Self::default, |luck, number, length| {
            let mut random = Random::stream(seed, Purpose::LuckBlock, number);
            let mut cards = sorted.clone();
            for _ in 0..length {
                random.shuffle(&mut cards);
                *luck.histogram.entry(stuck_count(&cards)).or_default() += 1;
            }
        })?;
        let mut luck = Self::default();
        for (stuck, count) in parts.into_iter().flat_map(|part| part.histogram) {
            *luck.histogram.entry(stuck).or_default() += count;
        }
        Some(luck)
    }

    pub fn shuffles(&self) -> u64 {
        self.histogram.values().sum()
    }

    pub fn mean(&self) -> f64 {
        let stuck: f64 = self.histogram.iter().map(|(&stuck, &count)| stuck as f64 * count as f64).sum();
        stuck / self.shuffles().max(1) as f64
    }

    /// The share of the shuffles that left more than `stuck` cards stuck.
    pub fn share_worse_than(&self, stuck: usize) -> f64 {
        let worse: u64 = self.histogram.range(stuck + 1..).map(|(_, count)| count).sum();
        worse as f64 / self.shuffles().max(1) as f64
    }
}
