//! Many games between players picked at random.

use std::ops::RangeInclusive;

use super::lockstep::Lockstep;
use super::{Dealer, Deck, HouseRules, Player, SettingError, Tally};
use crate::support::parallel::{Blocks, Progress, all_cores};
use crate::support::random::{Purpose, Random};

/// Each block of games is seeded from its number, so threads cannot change a result.
const GAMES_IN_A_BLOCK: u64 = 1 << 16;

/// A roster of players and the rules that they play by.
#[derive(Clone, Debug)]
pub struct Arena {
    players: Vec<Player>,
    rules: HouseRules,
}

impl Arena {
    pub(crate) const PLAYERS: RangeInclusive<usize> = 2..=1_000;
    pub(crate) const GAMES: RangeInclusive<u64> = 1..=1_000_000_000_000;

    /// An arena of 2 to 1,000 players.
    pub fn new(players: Vec<Player>, rules: HouseRules) -> Result<Self, SettingError> {
        if !Self::PLAYERS.contains(&players.len()) {
            return Err(SettingError::Players(players.len() as u64));
        }
        Ok(Self { players, rules })
    }

    /// Plays that many games on all cores, and returns the players with their tallies of this run,
    /// best first. The same seed gives the same result on every machine.
    pub fn play(&self, games: u64, seed: u64) -> Vec<Player> {
        let mut players = self.run(games, seed, all_cores(), &Progress::default()).unwrap_or_default();
        players.sort_by(|a, b| a.tally.rank(&b.tally));
        players
    }

    /// The players in roster order with their tallies of this run, or `None` if it is cancelled.
    #[doc(hidden)]
    pub fn run(&self, games: u64, seed: u64, threads: usize, progress: &Progress) -> Option<Vec<Player>> {
        let fresh = || -> Vec<Player> {
            self.players.iter().map(|player| Player { tally: Tally::default(), ..player.clone() }).collect()
        };
        let lockstep = Lockstep::new(&self.players, &self.rules);
        let blocks = Blocks { total: games, size: GAMES_IN_A_BLOCK, threads };
        let parts = blocks.run(progress, fresh, |players, number, length| {
            let random = Random::stream(seed, Purpose::ArenaBlock, number);
            match &lockstep {
                Some(lockstep) => lockstep.play(players, length, random),
                None => deal_one_by_one(players, self.rules, length, random),
            }
        })?;
        let mut players = fresh();
        for part in parts {
            for (player, share) in players.iter_mut().zip(part) {
                player.tally += share.tally;
            }
        }
        Some(players)
    }
}

pub(super) fn deal_one_by_one(players: &mut [Player], rules: HouseRules, games: u64, random: Random) {
    let mut dealer = Dealer::new(Deck::mixed_by(random), rules);
    for _ in 0..games {
        if let Ok([first, second]) = players.get_disjoint_mut(dealer.pick_pair(players.len())) {
            dealer.play(first, second);
        }
    }
}
