//! What a student's arena reports, and whether that can be judged at all.

use crate::twenty_one::{Arena, Outcome, Strategy};

/// With fewer games even a program that is far wrong would often pass.
pub const LEAST_GAMES: u64 = 100;
/// What a program can count, in the exercise's order.
pub const COUNTS: [Outcome; 4] = [Outcome::Win, Outcome::Bust, Outcome::Loss, Outcome::Draw];

/// One player's line of the results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Where it stands in the results, by which a player with no name is known.
    pub row: usize,
    pub name: Option<String>,
    pub strategy: Strategy,
    /// No more than `games`.
    pub wins: u64,
    pub busts: Option<u64>,
    pub losses: Option<u64>,
    pub draws: Option<u64>,
    pub games: u64,
}

impl Record {
    /// `None` if the results do not give it.
    pub fn count(&self, count: Outcome) -> Option<u64> {
        match count {
            Outcome::Win => Some(self.wins),
            Outcome::Bust => self.busts,
            Outcome::Loss => self.losses,
            Outcome::Draw => self.draws,
        }
    }

    /// Those that are given.
    pub fn counts(&self) -> impl Iterator<Item = (Outcome, u64)> {
        COUNTS.into_iter().filter_map(|count| Some((count, self.count(count)?)))
    }

    pub fn sum(&self) -> u64 {
        self.counts().map(|(_, got)| got).sum()
    }
}

/// Why a list of results cannot be judged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unsound {
    Players(usize),
    /// The rows of a list that is neither the best five nor everyone's counts.
    NotFive(Vec<usize>),
    /// This leader has no win rate, though others have.
    Unrated {
        row: usize,
    },
    /// No leader's settings are given in full.
    NoSettings,
    /// Every game has two players, so their games cannot add up to this.
    OddGames(u64),
    /// This player has more games than all the others together.
    Unopposed {
        row: usize,
        games: u64,
        others: u64,
    },
    TooFewGames(u64),
}

/// How many games the players played among themselves.
pub(super) fn games_among(records: &[Record]) -> Result<u64, Unsound> {
    if !Arena::PLAYERS.contains(&records.len()) {
        return Err(Unsound::Players(records.len()));
    }
    let seats: u64 = records.iter().map(|record| record.games).sum();
    if let Some(&Record { row, games, .. }) = records.iter().find(|record| 2 * record.games > seats) {
        Err(Unsound::Unopposed { row, games, others: seats - games })
    } else if !seats.is_multiple_of(2) {
        Err(Unsound::OddGames(seats))
    } else if seats / 2 < LEAST_GAMES {
        Err(Unsound::TooFewGames(seats / 2))
    } else {
        Ok(seats / 2)
    }
}

/// Whether the players' games make a round number, as those of a whole arena do.
pub(super) fn is_a_round_run(records: &[Record]) -> bool {
    records.iter().map(|record| record.games).sum::<u64>().is_multiple_of(100)
}
