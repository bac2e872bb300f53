//! The result of a run: who ranks where, and how sure that is.

use std::ops::RangeInclusive;

use super::exact::{Field, Model};
use super::setup::Setup;
use super::{Arena, Player, SettingError, Strategy};
use crate::support::parallel::Progress;
use crate::support::statistics::Z_95;

/// How many places the exercise asks for.
pub const BEST: usize = 5;
/// With this many more standard errors, a real gap shows in four runs out of five.
const Z_POWER: f64 = 0.841_621;

#[derive(Clone, Debug)]
pub struct Standings {
    pub setup: Setup,
    /// In roster order, with their tallies.
    pub players: Vec<Player>,
    /// Places in the roster, best first.
    pub ranking: Vec<usize>,
    pub exact: Option<Field>,
}

/// Which of the best places a run leaves open.
#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    /// Runs of neighbouring places, counted from 1, whose gaps could be luck.
    pub places: Vec<RangeInclusive<usize>>,
    pub remedy: Remedy,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remedy {
    /// About this many games would tell all of them apart, except any who are exactly as good.
    Games(f64),
    /// The players in doubt are exactly as good as each other.
    Equals,
    /// Without exact figures, the true gaps are not known.
    Unknown,
}

impl Standings {
    /// `Ok(None)` if the run is cancelled.
    pub fn play(
        setup: &Setup,
        roster: Vec<Player>,
        threads: usize,
        progress: &Progress,
    ) -> Result<Option<Self>, SettingError> {
        if !Arena::GAMES.contains(&setup.games) {
            return Err(SettingError::Games(setup.games));
        }
        let arena = Arena::new(roster, setup.rules)?;
        let players = arena.run(setup.games, setup.seed, threads, progress);
        Ok(players.and_then(|players| Self::ranked(setup.clone(), players).with_exact(progress)))
    }

    /// Ranks players who have their tallies from a run of `setup`. Under *ask again* the exact
    /// figures can take seconds, so they are left to [`Self::with_exact`].
    pub fn restored(setup: Setup, players: Vec<Player>) -> Self {
        let mut standings = Self::ranked(setup, players);
        if !standings.setup.rules.asks_again() {
            standings.exact = standings.field(&Progress::default());
        }
        standings
    }

    /// Whether [`Self::with_exact`] may have something to add.
    pub fn lacks_exact(&self) -> bool {
        self.exact.is_none() && !self.setup.rules.deals_through()
    }

    /// With the exact figures, where there are any. `None` if it is cancelled.
    pub fn with_exact(self, progress: &Progress) -> Option<Self> {
        let exact = self.field(progress);
        (!progress.is_cancelled()).then_some(Self { exact, ..self })
    }

    fn ranked(setup: Setup, players: Vec<Player>) -> Self {
        let mut ranking: Vec<usize> = (0..players.len()).collect();
        ranking.sort_by(|&a, &b| players[a].tally.rank(&players[b].tally));
        Self { setup, players, ranking, exact: None }
    }

    fn field(&self, progress: &Progress) -> Option<Field> {
        let strategies: Vec<Strategy> = self.players.iter().map(|player| player.strategy).collect();
        Model::new(&self.setup.rules)?.field(&strategies, progress)
    }

    pub fn exact_rate(&self, player: usize) -> Option<f64> {
        self.exact.as_ref().map(|field| field.rates[player])
    }

    /// Looks at the best five and the one after them, who might belong among them.
    pub fn doubt(&self) -> Option<Doubt> {
        let leaders = &self.ranking[..self.ranking.len().min(BEST + 1)];
        let mut places: Vec<RangeInclusive<usize>> = Vec::new();
        for (index, pair) in leaders.windows(2).enumerate() {
            if !self.told_apart(pair[0], pair[1]) {
                let first =
                    places.pop_if(|run| *run.end() == index + 1).map_or(index + 1, |run| *run.start());
                places.push(first..=index + 2);
            }
        }
        let remedy = self.exact.as_ref().map_or(Remedy::Unknown, |field| {
            let games = places.iter().flat_map(|run| {
                let mut rates: Vec<f64> = run.clone().map(|place| field.rates[leaders[place - 1]]).collect();
                rates.sort_by(f64::total_cmp);
                rates.windows(2).filter_map(|pair| self.games_to_tell(pair[0], pair[1])).collect::<Vec<_>>()
            });
            games.max_by(f64::total_cmp).map_or(Remedy::Equals, Remedy::Games)
        });
        (!places.is_empty()).then_some(Doubt { places, remedy })
    }

    /// Whether the 95% interval of the gap between two players (Newcombe's) lies above 0.
    fn told_apart(&self, better: usize, worse: usize) -> bool {
        let (a, b) = (self.players[better].tally, self.players[worse].tally);
        let (Some(high), Some(low)) = (a.win_rate(), b.win_rate()) else { return false };
        high - low > (high - a.interval()[0]).hypot(b.interval()[1] - low) * self.rivalry(high, low).sqrt()
    }

    fn games_to_tell(&self, low: f64, high: f64) -> Option<f64> {
        let spread = (low * (1.0 - low) + high * (1.0 - high)) * self.rivalry(high, low);
        let each = spread * ((Z_95 + Z_POWER) / (high - low)).powi(2);
        let games = (each * self.players.len() as f64 / 2.0).max(self.setup.games as f64 * 1.5);
        // Two figures are all that such an estimate is good for.
        let unit = 10_f64.powf((games.log10().floor() - 1.0).max(0.0));
        (high - low > 1e-12).then(|| (games / unit).ceil() * unit)
    }

    /// By how much the variance of a gap grows because, in the games between those two players,
    /// a win for one is none for the other. It matters only in a small roster.
    fn rivalry(&self, a: f64, b: f64) -> f64 {
        let spread = (a * (1.0 - a) + b * (1.0 - b)).max(f64::MIN_POSITIVE);
        1.0 + (2.0 * a * b / spread).min(1.0) / (self.players.len() - 1) as f64
    }
}
