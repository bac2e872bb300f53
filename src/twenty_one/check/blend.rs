//! The odds among any number of players, from the exact duels of a few of them.
//!
//! A duel's odds are linear in how each player's hands come about, and strategies differ in that
//! in only so many ways. So each player is written as a *blend* of a few who are far apart, the
//! *panel*, and the odds of any two players are the same blends of the panel's duels. The work grows
//! with the players, and not with their pairs. The panel grows until it is full, or the blends are
//! far finer than a run of that length can show. The worst blends are then held against their real duels,
//! and the check allows for the gap.

use super::booking::{Ending, Endings};
use super::chances::Chances;
use crate::support::parallel::Progress;
use crate::twenty_one::exact::{Model, dot};
use crate::twenty_one::{LIMIT, Strategy};

const LARGEST_PANEL: usize = 28;
/// How many of the worst blends are held against their real duels.
const WITNESSES: usize = 4;
/// A blend that is no further than this from its player is exact, for any run that can be checked.
const EXACT: f64 = 1e-9;
/// Divided by the root of the games, this is near enough: luck moves a rate over a hundred times as far.
const NEAR_ENOUGH: f64 = 0.002;
/// Under *ask again*, how much it matters what a player does when asked once, twice and so on at a total.
const ASKINGS: [f64; 6] = [1.0, 0.3, 0.1, 0.03, 0.01, 0.003];

/// A roster's odds under one set of rules.
pub(super) struct Blends {
    /// For each player, their share of each member of the panel.
    pub players: Vec<Vec<f64>>,
    /// For each member, their chances against each.
    duels: Vec<Vec<Chances>>,
    /// For each player, their chances against one who plays alike.
    mirrors: Vec<Chances>,
    /// How far a blended chance may be from the true one, as a standard deviation.
    pub blur: f64,
}

impl Blends {
    /// `None` if it is cancelled.
    pub fn of(model: &Model, roster: &[Strategy], games: u64, progress: &Progress) -> Option<Self> {
        let Panel { members, witnesses, blends } =
            Panel::of(model, roster, NEAR_ENOUGH / (games as f64).sqrt());
        let met: Vec<Strategy> = members.iter().chain(&witnesses).map(|&player| roster[player]).collect();
        let odds = model.duels(&met, progress)?;
        let duel = |player: usize, other: usize| Chances::new(odds[other][player], odds[player][other]);
        let mut squares = 0.0;
        for (&player, witness) in witnesses.iter().zip(members.len()..) {
            for other in 0..members.len() {
                let blended = Chances::blended(&blends[player], |member| duel(member, other));
                for ending in Ending::ALL {
                    squares += (blended.only(ending) - duel(witness, other).only(ending)).powi(2);
                }
            }
        }
        let blur = (squares / (witnesses.len() * members.len()).max(1) as f64).sqrt();
        let row = |player| (0..members.len()).map(|other| duel(player, other)).collect();
        let duels: Vec<Vec<Chances>> = (0..members.len()).map(row).collect();
        let mirror = |blend: &Vec<f64>| {
            Chances::blended(blend, |player| Chances::blended(blend, |other| duels[player][other]))
        };
        Some(Self { mirrors: blends.iter().map(mirror).collect(), players: blends, duels, blur })
    }

    /// The sum of some players' blends, each with a weight.
    pub fn sum(&self, weighed: impl Iterator<Item = (usize, f64)>) -> Vec<f64> {
        let mut sum = vec![0.0; self.duels.len()];
        for (player, weight) in weighed {
            for (sum, share) in sum.iter_mut().zip(&self.players[player]) {
                *sum += weight * share;
            }
        }
        sum
    }

    /// For each member against each, the chance that the game is counted for the first.
    pub fn for_one(&self, endings: Endings) -> Duels {
        Duels(self.duels.iter().map(|row| row.iter().map(|duel| duel.of(endings)).collect()).collect())
    }

    /// The same, that it is counted for both.
    pub fn for_both(&self, endings: Endings) -> Duels {
        let both = |player: usize, other: usize| {
            self.duels[player][other].for_both(&self.duels[other][player], endings)
        };
        let members = || 0..self.duels.len();
        Duels(members().map(|player| members().map(|other| both(player, other)).collect()).collect())
    }

    /// Those two chances, for a player against one who plays alike.
    pub fn in_the_mirror(&self, player: usize, endings: Endings) -> [f64; 2] {
        let mirror = &self.mirrors[player];
        [mirror.of(endings), mirror.for_both(mirror, endings)]
    }
}

/// One chance for each member of the panel against each.
pub(super) struct Duels(Vec<Vec<f64>>);

impl Duels {
    /// Each member's chance against a blend.
    pub fn against(&self, blend: &[f64]) -> Vec<f64> {
        self.0.iter().map(|row| dot(row, blend)).collect()
    }
}

/// Players by their places in the roster.
struct Panel {
    members: Vec<usize>,
    witnesses: Vec<usize>,
    blends: Vec<Vec<f64>>,
}

impl Panel {
    /// Takes in, one by one, the player whom the members so far blend worst (Gram–Schmidt, with pivots).
    fn of(model: &Model, roster: &[Strategy], near_enough: f64) -> Self {
        let mut gaps: Vec<Vec<f64>> = roster.iter().map(|strategy| profile(model, strategy)).collect();
        let (mut members, mut blends) = (Vec::new(), vec![Vec::new(); roster.len()]);
        loop {
            let mut inexact: Vec<(usize, f64)> = gaps.iter().map(|gap| dot(gap, gap)).enumerate().collect();
            inexact.retain(|&(_, square)| square > EXACT * EXACT);
            inexact.sort_by(|a, b| b.1.total_cmp(&a.1));
            let joins =
                |(_, square): &&(usize, f64)| members.len() < LARGEST_PANEL && square.sqrt() > near_enough;
            let Some(&(worst, square)) = inexact.first().filter(joins) else {
                let witnesses = inexact.iter().take(WITNESSES).map(|&(player, _)| player).collect();
                return Self { members, witnesses, blends };
            };
            let (new_gap, new_blend) = (gaps[worst].clone(), blends[worst].clone());
            for (gap, blend) in gaps.iter_mut().zip(&mut blends) {
                let share = dot(gap, &new_gap) / square;
                for (value, new) in gap.iter_mut().zip(&new_gap).chain(blend.iter_mut().zip(&new_blend)) {
                    *value -= share * new;
                }
                blend.push(share);
            }
            members.push(worst);
        }
    }
}

/// All of a strategy that a duel depends on: its chance of standing on each hand, and then its
/// chance of reaching no more than each total, which matters most.
fn profile(model: &Model, strategy: &Strategy) -> Vec<f64> {
    // This makes the shares of a blend sum to 1.
    let mut profile = vec![10.0];
    let askings = if model.rules.asks_again() { &ASKINGS[..] } else { &ASKINGS[..1] };
    for (times, importance) in (1..).zip(askings) {
        let declines = |total| (1.0 - model.draws_at(strategy, total)).powi(times);
        let standing = model.standing(&model.weights_by(|total| 1.0 - declines(total)));
        let mut up_to = [0.0; LIMIT as usize + 2];
        for (shape, chance) in model.shapes.iter().zip(&standing) {
            up_to[usize::from(shape.sum)] += importance * chance;
        }
        for total in 1..up_to.len() {
            up_to[total] += up_to[total - 1];
        }
        profile.extend(standing.into_iter().filter(|_| times == 1).chain(up_to));
    }
    profile
}
