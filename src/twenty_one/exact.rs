//! Exact odds, from the real deck with cards removed as they are dealt.
//!
//! Any given sequence of cards is as likely as any other order of the same cards. So the chance
//! that a game ends with two given hands splits into three factors: the chance of those cards, and
//! for each player the *weight* of their hand, which sums over the orders in which it can come the
//! chance that their strategy draws just so far. Only hands that are not busts are listed: whatever
//! chance is left over is a bust.

use std::collections::HashMap;

use super::{Card, HouseRules, LIMIT, Rank, Score, Strategy, Suit};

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
    chance: f64,
    /// The hand shapes that one more card makes of it, short of a bust.
    pub next: Vec<usize>,
}

/// The sums for one set of house rules.
#[derive(Debug)]
pub struct Model {
    pub(super) rules: HouseRules,
    /// By rising sum, so a hand comes before those that it can grow into, and equal scores adjoin.
    pub(super) shapes: Vec<HandShape>,
    /// For each hand shape, its chance together with each shape that scores as much or more.
    matchups: Vec<Matchups>,
}

/// One hand shape against those that it does not beat.
#[derive(Debug)]
struct Matchups {
    /// The first hand shape of an equal score.
    first: usize,
    equals: usize,
    chances: Vec<f64>,
}

/// For each hand shape, the weight of standing on it.
#[derive(Clone, Debug)]
pub struct Weights(Vec<f64>);

/// For each hand shape, what a weight of 1 on it adds to the chance of winning against some opponents.
#[derive(Clone, Debug)]
pub struct Prospects(pub(super) Vec<f64>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    pub win: f64,
    pub draw: f64,
    pub loss: f64,
    pub bust: f64,
}

/// The chances of one player's final totals.
#[derive(Clone, Debug, PartialEq)]
pub struct Totals {
    /// By total. Two aces that count as 21 or better are under 21.
    pub standing: [f64; LIMIT as usize + 1],
    pub bust: f64,
}

/// Exact win rates within a roster.
#[derive(Clone, Debug)]
pub struct Field {
    /// Players who play alike share a row and a column of `wins`.
    kind_of: Vec<usize>,
    wins: Vec<Vec<f64>>,
    pub rates: Vec<f64>,
}

impl Field {
    pub fn win_chance(&self, player: usize, opponent: usize) -> f64 {
        self.wins[self.kind_of[opponent]][self.kind_of[player]]
    }
}

impl Model {
    /// `None` under the rules that have no exact figures.
    pub fn new(rules: &HouseRules) -> Option<Self> {
        if !rules.hands_are_separate() {
            return None;
        }
        let pools = pools(rules);
        let chance = CardChance::new(&pools);
        let shapes = shapes(rules, &pools, &chance);
        let matchups = shapes.iter().map(|own| {
            let first = shapes.partition_point(|other| other.score < own.score);
            let together = |other: &HandShape| {
                chance.of(
                    &std::array::from_fn(|rank| own.counts[rank] + other.counts[rank]),
                    own.size + other.size,
                )
            };
            let equals = shapes[first..].partition_point(|other| other.score == own.score);
            Matchups { first, equals, chances: shapes[first..].iter().map(together).collect() }
        });
        Some(Self { rules: *rules, matchups: matchups.collect(), shapes })
    }

    pub fn weights(&self, strategy: &Strategy) -> Weights {
        let mut weights: Vec<f64> = self.shapes.iter().map(|shape| shape.openings).collect();
        for (index, shape) in self.shapes.iter().enumerate() {
            let draws = f64::from(strategy.chance_at(shape.sum, &self.rules)) / 100.0;
            let reached = weights[index];
            for &next in &shape.next {
                weights[next] += reached * draws;
            }
            weights[index] = reached * (1.0 - draws);
        }
        Weights(weights)
    }

    /// Against one of `opponents`, picked at random.
    pub fn prospects<'a>(&self, opponents: impl IntoIterator<Item = &'a Strategy>) -> Prospects {
        let mut sum = vec![0.0; self.shapes.len()];
        let mut count = 0_u32;
        for opponent in opponents {
            for (sum, weight) in sum.iter_mut().zip(self.weights(opponent).0) {
                *sum += weight;
            }
            count += 1;
        }
        for sum in &mut sum {
            *sum /= f64::from(count.max(1));
        }
        self.prospects_against(&Weights(sum))
    }

    fn prospects_against(&self, opponent: &Weights) -> Prospects {
        let unbeaten = |(own, matchups): (&HandShape, &Matchups)| {
            own.chance - dot(&matchups.chances, &opponent.0[matchups.first..])
        };
        Prospects(self.shapes.iter().zip(&self.matchups).map(unbeaten).collect())
    }

    pub fn win_rate(&self, strategy: &Strategy, prospects: &Prospects) -> f64 {
        chance(dot(&self.weights(strategy).0, &prospects.0))
    }

    pub fn odds(&self, player: &Strategy, opponent: &Strategy) -> Odds {
        let (own, other) = (self.weights(player), self.weights(opponent));
        let (mut draw, mut loss) = (0.0, 0.0);
        for (weight, matchups) in own.0.iter().zip(&self.matchups) {
            let (equal, higher) = matchups.chances.split_at(matchups.equals);
            draw += weight * dot(equal, &other.0[matchups.first..]);
            loss += weight * dot(higher, &other.0[matchups.first + matchups.equals..]);
        }
        let bust = self.totals(player).bust;
        Odds { win: chance(1.0 - bust - draw - loss), draw: chance(draw), loss: chance(loss), bust }
    }

    pub fn totals(&self, strategy: &Strategy) -> Totals {
        let mut standing = [0.0; LIMIT as usize + 1];
        for (shape, weight) in self.shapes.iter().zip(self.weights(strategy).0) {
            standing[usize::from(shape.sum.min(LIMIT))] += weight * shape.chance;
        }
        Totals { bust: chance(1.0 - standing.iter().sum::<f64>()), standing: standing.map(chance) }
    }

    /// The win rate that a basic player of each daring from 1 to 100 would have in `roster`, in the
    /// place of one who plays alike. So it runs through the exact rate of every basic player there.
    pub fn curve(&self, roster: &[Strategy]) -> Vec<f64> {
        let (everyone, count) = (self.prospects(roster), roster.len() as f64);
        let rate = |own: Strategy| {
            let mirror = self.win_rate(&own, &self.prospects([&own]));
            chance((self.win_rate(&own, &everyone) * count - mirror) / (count - 1.0))
        };
        (1..=100).map(Strategy::flat).map(rate).collect()
    }

    pub fn field(&self, roster: &[Strategy]) -> Field {
        let mut kinds = HashMap::new();
        let mut weights = Vec::new();
        let mut kind = |strategy: &Strategy| {
            *kinds.entry(*strategy).or_insert_with(|| {
                weights.push(self.weights(strategy));
                weights.len() - 1
            })
        };
        let kind_of: Vec<usize> = roster.iter().map(&mut kind).collect();
        let against = |opponent| {
            let prospects = self.prospects_against(opponent);
            weights.iter().map(|own| chance(dot(&own.0, &prospects.0))).collect()
        };
        let wins: Vec<Vec<f64>> = weights.iter().map(against).collect();
        // Summed over everyone and then less the mirror match, so that equals get the very same figure.
        let mut sums = vec![0.0; wins.len()];
        for &opponent in &kind_of {
            for (sum, win) in sums.iter_mut().zip(&wins[opponent]) {
                *sum += win;
            }
        }
        let others = roster.len().saturating_sub(1).max(1) as f64;
        let rates = kind_of.iter().map(|&own| chance((sums[own] - wins[own][own]) / others)).collect();
        Field { kind_of, wins, rates }
    }
}

/// Rounding leaves dust where the true figure is 0 or 1.
fn chance(sum: f64) -> f64 {
    if sum < 1e-14 { 0.0 } else { sum.min(1.0) }
}

/// Over the length of `a`. Eight running sums let the compiler use vector instructions.
fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a_chunks, a_rest), (b_chunks, b_rest)) = (a.as_chunks::<8>(), b[..a.len()].as_chunks::<8>());
    let mut sums = [0.0; 8];
    for (a, b) in a_chunks.iter().zip(b_chunks) {
        sums = std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    sums.iter().sum::<f64>() + a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum::<f64>()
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
