//! How well some results fit one set of exact odds.
//!
//! Wins are set against what is expected for everyone together, for the more and the less daring
//! half, for the halves of those, and so on down to each player. A small slip that touches many
//! shows in a large group, and one that touches a few in a small one. Rules that give nearly the
//! same odds are told apart by weighing each player by how much the two differ for them. Each test
//! has its share of the false alarms, so their sum holds however the tests depend on each other.

use std::ops::Range;

use super::record::Record;
use crate::twenty_one::Strategy;
use crate::twenty_one::exact::Field;

/// Of the 1 in 1,000 that is promised, what these two leave is room for the approximations.
const FALSE_ALARMS_OF_GROUPS: f64 = 0.0004;
const FALSE_ALARMS_OF_RIVALS: f64 = 0.0003;
/// Pairings settle within a few, unless one player is in nearly every game.
const PAIRING_SWEEPS: usize = 10_000;

/// The wins of one player or of several.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wins {
    pub got: u64,
    pub expected: f64,
    variance: f64,
}

impl Wins {
    /// How far off they are, in standard deviations.
    pub fn deviations(&self) -> f64 {
        deviations((self.got as f64 - self.expected).abs(), self.variance)
    }
}

/// A count moves in whole steps, and a small one has a long tail, which the third of the gap
/// (Bernstein's) allows for.
fn deviations(gap: f64, variance: f64) -> f64 {
    let gap = gap - 0.5;
    if gap > 0.0 { gap / (variance + gap / 3.0).sqrt() } else { 0.0 }
}

/// The logarithm of a bound on the chance that a normal figure is this far off, either way.
fn log_tail(deviations: f64) -> f64 {
    (-deviations * deviations / 2.0 - (deviations * std::f64::consts::FRAC_PI_2.sqrt()).ln()).min(0.0)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fit {
    /// Whether no group is further off than luck explains.
    pub holds: bool,
    /// The squared deviations, with each size of group counting alike. Less is nearer.
    pub distance: f64,
    pub everyone: Wins,
    /// In the order of the records.
    pub players: Vec<Wins>,
}

/// Results, with what can be told of them under any rules.
pub(super) struct Run<'a> {
    records: &'a [Record],
    /// Two players are expected to have met the product of their shares times.
    shares: Vec<f64>,
    /// Those who played, the least daring first.
    order: Vec<usize>,
}

impl<'a> Run<'a> {
    pub fn new(records: &'a [Record]) -> Self {
        let boldness = |strategy: Strategy| {
            Strategy::TOTALS.map(|total| u32::from(strategy.daring_at(total))).sum::<u32>()
        };
        let mut order: Vec<usize> = (0..records.len()).filter(|&player| records[player].games > 0).collect();
        // Equals go by their games: their place in the list may come from their luck.
        order.sort_by_key(|&player| {
            (boldness(records[player].strategy), records[player].games, mixed(player))
        });
        Self { records, shares: shares(records), order }
    }

    /// `rivals` are other odds that the results may have come from. `blur` is how far, as a standard
    /// deviation, the true win rates may be from the field's.
    pub fn fit(&self, field: &Field, rivals: &[&Field], blur: f64) -> Fit {
        let expected = Expected { run: self, field, rates: self.rates(field), blur };
        let levels = halvings(self.order.len());
        let (mut holds, mut distance) = (true, 0.0);
        for groups in &levels {
            let allowed = (FALSE_ALARMS_OF_GROUPS / (levels.len() * groups.len()) as f64).ln();
            for group in groups {
                let deviations = expected.wins(&self.order[group.clone()]).deviations();
                holds &= log_tail(deviations) >= allowed;
                distance += deviations * deviations / groups.len() as f64;
            }
        }
        let players: Vec<Wins> = (0..self.records.len()).map(|player| expected.wins(&[player])).collect();
        let everyone = expected.wins(&self.order);
        // All the wins together vary less than their parts do, so a shift of them all tells more.
        let steadiness = players.iter().map(|wins| wins.variance).sum::<f64>() / everyone.variance.max(1.0);
        // There are two tests for each rival, and each looks only one way.
        let allowed = (FALSE_ALARMS_OF_RIVALS / rivals.len().max(1) as f64).ln();
        holds = holds
            && rivals.iter().all(|rival| {
                let rates = self.rates(rival);
                [0.0, steadiness]
                    .into_iter()
                    .all(|shift| log_tail(expected.leaning_to(&rates, shift)) >= allowed)
            });
        Fit { holds, distance, everyone, players }
    }

    /// Each player's chance of a win against the opponents whom they are likely to have met.
    fn rates(&self, field: &Field) -> Vec<f64> {
        let rate = |player: usize| {
            let others = || self.order.iter().copied().filter(move |&other| other != player);
            let wins: f64 = others().map(|other| self.shares[other] * field.win_chance(player, other)).sum();
            wins / others().map(|other| self.shares[other]).sum::<f64>()
        };
        (0..self.records.len()).map(rate).collect()
    }
}

/// What one set of odds makes of a run.
struct Expected<'a> {
    run: &'a Run<'a>,
    field: &'a Field,
    rates: Vec<f64>,
    blur: f64,
}

impl Expected<'_> {
    fn games(&self, player: usize) -> f64 {
        self.run.records[player].games as f64
    }

    fn wins(&self, group: &[usize]) -> Wins {
        Wins {
            got: group.iter().map(|&player| self.run.records[player].wins).sum(),
            expected: group.iter().map(|&player| self.games(player) * self.rates[player]).sum(),
            variance: self.variance(group, |_| 1.0),
        }
    }

    /// By how many standard deviations the wins lean towards other `rates`. What all the players'
    /// rates differ by alike is weighed by `shift`.
    fn leaning_to(&self, rates: &[f64], shift: f64) -> f64 {
        let everyone = &self.run.order;
        let sum = |term: &dyn Fn(usize) -> f64| everyone.iter().map(|&player| term(player)).sum::<f64>();
        let change = |player: usize| rates[player] - self.rates[player];
        let common = sum(&|player| self.games(player) * change(player)) / sum(&|player| self.games(player));
        let weight = |player: usize| change(player) + (shift - 1.0) * common;
        let largest = everyone.iter().map(|&player| weight(player).abs()).fold(1e-12, f64::max);
        let surplus =
            |player: usize| self.run.records[player].wins as f64 - self.games(player) * self.rates[player];
        let gap = sum(&|player| weight(player) / largest * surplus(player));
        deviations(gap, self.variance(everyone, |player| weight(player) / largest))
    }

    /// Of a weighted sum of wins. It takes each game's opponent as drawn afresh, which covers uneven
    /// pairings, and has a term for each two players, who cannot both win when they meet.
    fn variance(&self, group: &[usize], weight: impl Fn(usize) -> f64) -> f64 {
        let (rates, shares) = (&self.rates, &self.run.shares);
        let (mut variance, mut blur) = (0.0, 0.0);
        for (place, &a) in group.iter().enumerate() {
            blur += weight(a).abs() * self.games(a) * self.blur;
            variance += weight(a).powi(2) * self.games(a) * rates[a] * (1.0 - rates[a]);
            for &b in &group[..place] {
                let (a_wins, b_wins) = (self.field.win_chance(a, b), self.field.win_chance(b, a));
                let covariance = rates[a] * rates[b] - rates[b] * a_wins - rates[a] * b_wins;
                variance += 2.0 * weight(a) * weight(b) * shares[a] * shares[b] * covariance;
            }
        }
        variance.max(0.0) + blur * blur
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
