//! A player and their tallies.

use std::cmp::Ordering;
use std::ops::AddAssign;

use super::{Outcome, Strategy};
use crate::support::statistics;

/// How a player's games have ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally([u64; 4]);

impl Tally {
    /// How many games ended this way.
    pub fn count(&self, outcome: Outcome) -> u64 {
        self.0[outcome as usize]
    }

    /// Wins, busts, losses and draws together.
    pub fn games(&self) -> u64 {
        self.0.iter().sum()
    }

    /// Wins divided by games, or `None` before the first game.
    pub fn win_rate(&self) -> Option<f64> {
        statistics::rate(self.count(Outcome::Win) as f64, self.games())
    }

    /// The 95% Wilson interval of the win rate.
    pub(crate) fn interval(&self) -> [f64; 2] {
        statistics::wilson(self.count(Outcome::Win) as f64, self.games())
    }

    /// Wins, busts, losses and draws.
    pub(crate) fn counts(self) -> [u64; 4] {
        self.0
    }

    pub(crate) fn from_counts(counts: [u64; 4]) -> Self {
        Self(counts)
    }

    #[inline]
    pub(crate) fn record(&mut self, outcome: Outcome) {
        self.0[outcome as usize] += 1;
    }

    /// The better first: by win rate, compared without rounding, then by more games. That also
    /// puts a player with no games last.
    pub(crate) fn rank(&self, other: &Self) -> Ordering {
        let cross = |a: &Self, b: &Self| u128::from(a.count(Outcome::Win)) * u128::from(b.games());
        cross(other, self).cmp(&cross(self, other)).then(other.games().cmp(&self.games()))
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        for (count, more) in self.0.iter_mut().zip(other.0) {
            *count += more;
        }
    }
}

/// A basic or an advanced player, according to the [`Strategy`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub(crate) name: String,
    pub(crate) strategy: Strategy,
    pub(crate) tally: Tally,
}

impl Player {
    /// A player who has not played yet.
    pub fn new(name: impl Into<String>, strategy: Strategy) -> Self {
        Self { name: name.into(), strategy, tally: Tally::default() }
    }

    /// The player's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The player's daring settings.
    pub fn strategy(&self) -> &Strategy {
        &self.strategy
    }

    /// The player's results so far.
    pub fn tally(&self) -> Tally {
        self.tally
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn players_rank_by_rate_then_by_games_and_the_idle_come_last() {
        let (idle, winless) = (Tally([0, 0, 0, 0]), Tally([0, 3, 0, 0]));
        let (half_of_two, half_of_four, best) =
            (Tally([1, 1, 0, 0]), Tally([2, 0, 1, 1]), Tally([1, 0, 0, 0]));
        let mut tallies = [idle, half_of_two, winless, best, half_of_four];
        tallies.sort_by(Tally::rank);
        assert_eq!(tallies, [best, half_of_four, half_of_two, winless, idle]);
    }
}
