//! What the exercise asks a program to print: its best five.

use super::record::{Record, is_a_round_run};
use crate::twenty_one::Strategy;
use crate::twenty_one::lineup::Lineup;
use crate::twenty_one::setup::Setup;
use crate::twenty_one::standings::BEST;

/// How far luck takes the mean of five players' games from what is due, as a share of that.
const GAMES_LEEWAY: f64 = 0.15;

/// One of the best players.
#[derive(Clone, Debug, PartialEq)]
pub struct Leader {
    pub row: usize,
    pub name: Option<String>,
    /// `None` for an advanced player whose settings are not all given.
    pub strategy: Option<Strategy>,
    pub showing: Option<Showing>,
}

/// How a leader did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Showing {
    /// Rounded to a multiple of `step`.
    Rate { rate: f64, step: f64 },
    /// `games` is above 0, and no less than `wins`. `others` are the busts, the losses and the draws.
    Counts { wins: u64, games: u64, others: [Option<u64>; 3] },
}

impl Showing {
    pub fn rate(self) -> f64 {
        match self {
            Self::Rate { rate, .. } => rate,
            Self::Counts { wins, games, .. } => wins as f64 / games as f64,
        }
    }

    pub fn games(self) -> Option<u64> {
        match self {
            Self::Rate { .. } => None,
            Self::Counts { games, .. } => Some(games),
        }
    }
}

impl From<Record> for Leader {
    fn from(Record { row, name, strategy, wins, busts, losses, draws, games }: Record) -> Self {
        let showing = (games > 0).then_some(Showing::Counts { wins, games, others: [busts, losses, draws] });
        Self { row, name, strategy: Some(strategy), showing }
    }
}

/// The games of one player of the exercise's arena.
pub fn usual_games() -> f64 {
    let lineup = Lineup::default();
    2.0 * Setup::DEFAULT_GAMES as f64 / (lineup.basic() + lineup.advanced()) as f64
}

pub(super) fn is_near(games: f64, due: f64) -> bool {
    (games / due - 1.0).abs() <= GAMES_LEEWAY
}

/// Whether these are the top of a longer list, and not everyone who played.
pub fn are_leaders(records: &[Record]) -> bool {
    let seats: u64 = records.iter().map(|record| record.games).sum();
    let wins: u64 = records.iter().map(|record| record.wins).sum();
    let each = seats as f64 / records.len() as f64;
    // A student may try the exercise with ten or a hundred times the games.
    let is_the_exercise = (-1..=3).any(|power| is_near(each, usual_games() * 10_f64.powi(power)));
    match records.len() {
        _ if records.iter().any(|record| record.games == 0) => false,
        BEST => is_the_exercise || 2 * wins > seats || !seats.is_multiple_of(2),
        listed => (BEST..=2 * BEST).contains(&listed) && is_the_exercise && !is_a_round_run(records),
    }
}
