//! How well some results fit one set of exact odds.
//!
//! Each count is set against what is expected for everyone together, for the more and the less daring
//! half, for the halves of those, and so on down to each player. A small slip that touches many
//! shows in a large group, and one that touches a few in a small one. Rules that give nearly the
//! same odds are told apart by weighing each player by how much the two differ for them. Each test
//! has its share of the false alarms, so their sum holds however the tests depend on each other.

use std::ops::Range;

use super::blend::{Blends, Duels};
use super::booking::{Booking, Ending, Endings};
use super::record::{COUNTS, Record};
use crate::twenty_one::exact::dot;
use crate::twenty_one::{Outcome, Strategy};

/// Of the 1 in 1,000 that is promised, what these two leave is room for the approximations.
/// The counts that are given share them evenly.
const FALSE_ALARMS_OF_GROUPS: f64 = 0.0004;
const FALSE_ALARMS_OF_RIVALS: f64 = 0.0003;
/// Pairings settle within a few, unless one player is in nearly every game.
const PAIRING_SWEEPS: usize = 10_000;

/// One count of one player or of several.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Count {
    pub got: u64,
    pub expected: f64,
    /// How far off it is, in standard deviations.
    pub deviations: f64,
}

/// A count moves in whole steps, and a small one has a long tail, which the third of the gap
/// (Bernstein's) allows for.
fn deviations(gap: f64, variance: f64, step: f64) -> f64 {
    let gap = gap - step / 2.0;
    if gap > 0.0 { gap / (variance + step * gap / 3.0).sqrt() } else { 0.0 }
}

/// The logarithm of a bound on the chance that a normal figure is this far off, either way.
fn log_tail(deviations: f64) -> f64 {
    (-deviations * deviations / 2.0 - (deviations * std::f64::consts::FRAC_PI_2.sqrt()).ln()).min(0.0)
}

/// How the wins, the busts, the losses or the draws fit.
#[derive(Clone, Debug, PartialEq)]
pub struct CountFit {
    pub of: Outcome,
    /// Whether no group is further off than luck explains.
    pub holds: bool,
    /// The squared deviations, with each size of group counting alike. Less is nearer.
    pub distance: f64,
    pub everyone: Count,
    /// Of those who played and give this count, each with their place among the records.
    pub players: Vec<(usize, Count)>,
}

/// What results are held against.
#[derive(Clone, Copy)]
pub(super) struct Theory<'a> {
    pub odds: &'a Blends,
    pub booking: Booking,
    /// How far, as a standard deviation, the true rates may be from those of the odds.
    pub blur: f64,
}

/// Results, with what can be told of them under any rules.
pub(super) struct Run<'a> {
    records: &'a [Record],
    /// Two players are expected to have met the product of their shares times.
    shares: Vec<f64>,
    /// Those who played, the least daring first.
    order: Vec<usize>,
    /// Those that any of them gives.
    counts: Vec<Outcome>,
    /// Other odds that the results may have come from.
    rivals: Vec<&'a Blends>,
}

impl<'a> Run<'a> {
    pub fn new(records: &'a [Record], rivals: Vec<&'a Blends>) -> Self {
        let boldness = |strategy: Strategy| {
            Strategy::TOTALS.map(|total| u32::from(strategy.daring_at(total))).sum::<u32>()
        };
        let mut order: Vec<usize> = (0..records.len()).filter(|&player| records[player].games > 0).collect();
        // Equals go by their games: their place in the list may come from their luck.
        order.sort_by_key(|&player| {
            (boldness(records[player].strategy), records[player].games, mixed(player))
        });
        let is_given = |&count: &Outcome| order.iter().any(|&player| records[player].count(count).is_some());
        let counts = COUNTS.into_iter().filter(is_given).collect();
        Self { records, shares: shares(records), order, counts, rivals }
    }

    pub fn holds(&self, theory: Theory) -> bool {
        let expected = || self.counts.iter().map(|&count| Expected::new(self, theory, count));
        // Most theories fail by the sums or for everyone together, which is soon seen.
        self.records.iter().all(|record| theory.booking.adds_up(record))
            && expected().all(|count| count.holds_in(&count.levels[0]))
            && expected().all(|count| count.holds())
    }

    /// For each count that is given, the wins first.
    pub fn fit(&self, theory: Theory) -> Vec<CountFit> {
        let fit = |&of: &Outcome| {
            let expected = Expected::new(self, theory, of);
            let players = expected.order.iter().map(|&player| (player, expected.count(&[player]))).collect();
            let (holds, everyone) = (expected.holds(), expected.count(&expected.order));
            CountFit { of, holds, distance: expected.distance(), everyone, players }
        };
        self.counts.iter().map(fit).collect()
    }

    pub fn distance(&self, theory: Theory) -> f64 {
        self.counts.iter().map(|&count| Expected::new(self, theory, count).distance()).sum()
    }

    /// Each player's chance of one of `endings`, against the opponents whom they are likely to have met.
    fn rates(&self, odds: &Blends, endings: Endings) -> Vec<f64> {
        let everyone = odds.sum(self.shares.iter().copied().enumerate());
        let (members, all) = (odds.for_one(endings).against(&everyone), self.shares.iter().sum::<f64>());
        let rate = |(player, share): (usize, &f64)| {
            let [mirror, _] = odds.in_the_mirror(player, endings);
            ((dot(&odds.players[player], &members) - share * mirror) / (all - share)).clamp(0.0, 1.0)
        };
        self.shares.iter().enumerate().map(rate).collect()
    }
}

/// What one theory makes of one count of a run.
struct Expected<'a> {
    run: &'a Run<'a>,
    odds: &'a Blends,
    of: Outcome,
    endings: Endings,
    /// The run's, less any who do not give this count.
    order: Vec<usize>,
    /// The groups of each size, as parts of that order.
    levels: Vec<Vec<Range<usize>>>,
    rates: Vec<f64>,
    for_one: Duels,
    for_both: Duels,
    blur: f64,
}

impl<'a> Expected<'a> {
    fn new(run: &'a Run, Theory { odds, booking, blur }: Theory<'a>, of: Outcome) -> Self {
        let (endings, mut order) = (booking.of(of), run.order.clone());
        order.retain(|&player| run.records[player].count(of).is_some());
        let (for_one, for_both) = (odds.for_one(endings), odds.for_both(endings));
        let (levels, rates, blur) = (halvings(order.len()), run.rates(odds, endings), blur.hypot(odds.blur));
        Self { run, odds, of, endings, order, levels, rates, for_one, for_both, blur }
    }

    fn games(&self, player: usize) -> f64 {
        self.run.records[player].games as f64
    }

    fn got(&self, player: usize) -> u64 {
        self.run.records[player].count(self.of).unwrap_or_default()
    }

    /// The most that one game adds to the count of several players.
    fn step(&self) -> f64 {
        if self.endings.has(Ending::Draw) || self.endings.has(Ending::BothBust) { 2.0 } else { 1.0 }
    }

    fn count(&self, group: &[usize]) -> Count {
        let got: u64 = group.iter().map(|&player| self.got(player)).sum();
        let expected: f64 = group.iter().map(|&player| self.games(player) * self.rates[player]).sum();
        let step = if group.len() > 1 { self.step() } else { 1.0 };
        let deviations = deviations((got as f64 - expected).abs(), self.variance(group, |_| 1.0), step);
        Count { got, expected, deviations }
    }

    fn deviations_in(&self, groups: &[Range<usize>]) -> impl Iterator<Item = f64> {
        groups.iter().map(|group| self.count(&self.order[group.clone()]).deviations)
    }

    fn distance(&self) -> f64 {
        let mean_square = |groups: &Vec<Range<usize>>| {
            self.deviations_in(groups).map(|deviation| deviation * deviation).sum::<f64>()
                / groups.len() as f64
        };
        self.levels.iter().map(mean_square).sum()
    }

    fn holds(&self) -> bool {
        self.levels.iter().all(|groups| self.holds_in(groups)) && self.leans_to_no_rival()
    }

    fn holds_in(&self, groups: &[Range<usize>]) -> bool {
        let tests = self.run.counts.len() * self.levels.len() * groups.len();
        let allowed = (FALSE_ALARMS_OF_GROUPS / tests as f64).ln();
        self.deviations_in(groups).all(|deviations| log_tail(deviations) >= allowed)
    }

    fn leans_to_no_rival(&self) -> bool {
        // All the wins together vary less than their parts do, so a shift of them all tells more.
        let apart: f64 = self.order.iter().map(|&player| self.variance(&[player], |_| 1.0)).sum();
        let steadiness = apart / self.variance(&self.order, |_| 1.0).max(1.0);
        // There are two tests for each rival, and each looks only one way.
        let allowed = (FALSE_ALARMS_OF_RIVALS / (self.run.counts.len() * self.run.rivals.len()) as f64).ln();
        self.run.rivals.iter().all(|rival| {
            let rates = self.run.rates(rival, self.endings);
            [0.0, steadiness].into_iter().all(|shift| log_tail(self.leaning_to(&rates, shift)) >= allowed)
        })
    }

    /// By how many standard deviations the count leans towards other `rates`. What all the players'
    /// rates differ by alike is weighed by `shift`.
    fn leaning_to(&self, rates: &[f64], shift: f64) -> f64 {
        let everyone = &self.order;
        let sum = |term: &dyn Fn(usize) -> f64| everyone.iter().map(|&player| term(player)).sum::<f64>();
        let change = |player: usize| rates[player] - self.rates[player];
        let common = sum(&|player| self.games(player) * change(player)) / sum(&|player| self.games(player));
        let weight = |player: usize| change(player) + (shift - 1.0) * common;
        let largest = everyone.iter().map(|&player| weight(player).abs()).fold(1e-12, f64::max);
        let surplus = |player: usize| self.got(player) as f64 - self.games(player) * self.rates[player];
        let gap = sum(&|player| weight(player) / largest * surplus(player));
        deviations(gap, self.variance(everyone, |player| weight(player) / largest), self.step())
    }

    /// Of a weighted sum of counts. It takes each game's opponent as drawn afresh, which covers uneven
    /// pairings.
    fn variance(&self, group: &[usize], weight: impl Fn(usize) -> f64) -> f64 {
        let (mut variance, mut blur) = (0.0, 0.0);
        for &player in group {
            let (weight, games, rate) = (weight(player), self.games(player), self.rates[player]);
            blur += weight.abs() * games * self.blur;
            variance += weight * weight * games * rate * (1.0 - rate);
        }
        if group.len() > 1 {
            variance += self.covariance(group, |player| weight(player) * self.run.shares[player]);
        }
        variance.max(0.0) + blur * blur
    }

    /// What the games within a group add: two who meet cannot both win, and draw only together.
    /// It is summed over all pairs at once, and then less each player paired with themselves.
    fn covariance(&self, group: &[usize], weight: impl Fn(usize) -> f64) -> f64 {
        let rated = |player: usize| weight(player) * self.rates[player];
        let all = self.odds.sum(group.iter().map(|&player| (player, weight(player))));
        let all_rated = self.odds.sum(group.iter().map(|&player| (player, rated(player))));
        let pairs = dot(&all, &self.for_both.against(&all))
            - 2.0 * dot(&all, &self.for_one.against(&all_rated))
            + group.iter().map(|&player| rated(player)).sum::<f64>().powi(2);
        let alone = |&player: &usize| {
            let ([one, both], rate) = (self.odds.in_the_mirror(player, self.endings), self.rates[player]);
            weight(player).powi(2) * (both - 2.0 * rate * one + rate * rate)
        };
        pairs - group.iter().map(alone).sum::<f64>()
    }
}

/// A place in an order that has nothing to do with the list's own.
fn mixed(place: usize) -> usize {
    place.reverse_bits()
}

/// Shares whose products add up to each player's games, by fitting one after another.
fn shares(records: &[Record]) -> Vec<f64> {
    let mut shares: Vec<f64> = records.iter().map(|record| (record.games as f64).sqrt()).collect();
    for _ in 0..PAIRING_SWEEPS {
        let (mut sum, mut is_settled) = (shares.iter().sum::<f64>(), true);
        for (share, record) in shares.iter_mut().zip(records) {
            let others = sum - *share;
            let fitted = record.games as f64 / others;
            is_settled &= (fitted - *share).abs() <= 1e-12 * fitted;
            (*share, sum) = (fitted, others + fitted);
        }
        if is_settled {
            break;
        }
    }
    shares
}

/// All of `count` places, then their halves, and so on until each stands alone.
fn halvings(count: usize) -> Vec<Vec<Range<usize>>> {
    let parts = (0..=count.next_power_of_two().ilog2()).map(|level| count.min(1 << level));
    parts
        .map(|parts| (0..parts).map(|part| part * count / parts..(part + 1) * count / parts).collect())
        .collect()
}
