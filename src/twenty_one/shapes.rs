//! Every hand that is no bust, with the chance of its cards alone and together with each other hand.

use std::collections::HashMap;
use std::ops::Range;

use super::{Card, HouseRules, LIMIT, Rank, Score, Suit};

/// How many cards of each rank a hand has.
type Counts = [u8; 8];

/// A hand by how many cards it has of each rank, whatever their suits and order.
#[derive(Debug)]
pub(super) struct HandShape {
    counts: Counts,
    size: u8,
    pub sum: u8,
    score: Score,
    /// In how many orders it can be the opening hand: 0 unless it is two cards.
    pub openings: f64,
    /// The chance that the deck begins with these ranks, in one given order.
    pub chance: f64,
    /// The hand shapes that one more card makes of it, short of a bust.
    pub next: Vec<usize>,
    /// The hand shapes that score the same. Those after them score more.
    pub equals: Range<usize>,
    /// Its chance together with each hand shape, from the first of its equals on.
    pub together: Vec<f64>,
}

/// By rising sum, so a hand comes before those that it can grow into, and equal scores adjoin.
pub(super) fn all(rules: &HouseRules) -> Vec<HandShape> {
    let pools = pools(rules);
    let chance = CardChance::new(&pools);
    let mut shapes = shapes(rules, &pools, &chance);
    for place in 0..shapes.len() {
        let shape = &shapes[place];
        let first = shapes.partition_point(|other| other.score < shape.score);
        let equals = first..shapes.partition_point(|other| other.score <= shape.score);
        let with = |other: &HandShape| {
            let counts = std::array::from_fn(|rank| shape.counts[rank] + other.counts[rank]);
            chance.of(&counts, shape.size + other.size)
        };
        shapes[place].together = shapes[first..].iter().map(with).collect();
        shapes[place].equals = equals;
    }
    shapes
}

/// The chance that a shuffled deck begins with given ranks in a given order.
struct CardChance {
    /// For each rank and count, the ways to pick that many of it. Ranks of one value are pooled.
    ways: [[f64; 2 * LIMIT as usize + 1]; 8],
    one_in: [f64; 2 * LIMIT as usize + 1],
}

impl CardChance {
    fn new(pools: &Counts) -> Self {
        let ordered_picks =
            |from: usize, count: usize| (0..count).map(|gone| from.saturating_sub(gone) as f64).product();
        Self {
            ways: pools.map(|pool| std::array::from_fn(|count| ordered_picks(pool.into(), count))),
            one_in: std::array::from_fn(|count| ordered_picks(Card::COUNT, count.min(Card::COUNT))),
        }
    }

    fn of(&self, counts: &Counts, size: u8) -> f64 {
        let ways: f64 = self.ways.iter().zip(counts).map(|(ways, &count)| ways[usize::from(count)]).product();
        ways / self.one_in[usize::from(size)]
    }
}

/// How many cards each rank stands for. Ranks of one value play alike, and counting them all under
/// the first keeps the list of hand shapes short. The ace stays apart, for the sake of two aces.
fn pools(rules: &HouseRules) -> Counts {
    let mut pools = [0; 8];
    for rank in Rank::ALL {
        let alike =
            Rank::ALL.into_iter().find(|&other| rank != Rank::Ace && rules.value(other) == rules.value(rank));
        pools[alike.unwrap_or(rank) as usize] += Suit::ALL.len() as u8;
    }
    pools
}

fn shapes(rules: &HouseRules, pools: &Counts, chance: &CardChance) -> Vec<HandShape> {
    let mut hands: Vec<(Counts, u8)> = vec![([0; 8], 0)];
    for rank in Rank::ALL {
        let with_rank = |(counts, sum): (Counts, u8)| {
            (0..=pools[rank as usize]).map_while(move |count| {
                let mut counts = counts;
                counts[rank as usize] = count;
                let sum = sum + count * rules.value(rank);
                (sum <= LIMIT + 1).then_some((counts, sum))
            })
        };
        hands = hands.into_iter().flat_map(with_rank).collect();
    }
    let shape = |(counts, sum): (Counts, u8)| {
        let size = counts.iter().sum();
        let score = Score::of(sum, size == 2 && counts[Rank::Ace as usize] == 2, rules);
        let openings = if size != 2 {
            0.0
        } else if counts.contains(&2) {
            1.0
        } else {
            2.0
        };
        let chance = chance.of(&counts, size);
        (size >= 2 && score != Score::Bust).then_some(HandShape {
            counts,
            size,
            sum,
            score,
            openings,
            chance,
            next: Vec::new(),
            equals: 0..0,
            together: Vec::new(),
        })
    };
    let mut shapes: Vec<HandShape> = hands.into_iter().filter_map(shape).collect();
    shapes.sort_by_key(|shape| shape.sum);
    let places: HashMap<Counts, usize> =
        shapes.iter().enumerate().map(|(place, h)| (h.counts, place)).collect();
    for shape in &mut shapes {
        for rank in 0..Rank::ALL.len() {
            let mut counts = shape.counts;
            counts[rank] += 1;
            shape.next.extend(places.get(&counts));
        }
    }
    shapes
}
