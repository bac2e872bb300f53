//! The tables that a set is tried at. The window and the command line get their defaults here.

use std::sync::Arc;

use super::trial::Trial;
use crate::abilities::cards::set::CardSet;
use crate::abilities::cards::spec::GameSize;
use crate::abilities::play::bot::Bot;
use crate::abilities::play::game::Settings;
use crate::abilities::play::seat::MOST_PLAYERS;
use crate::abilities::play::session::StartError;
use crate::support::parallel::Progress;

/// So that a set gets the same report wherever it is asked for.
pub const DEFAULT_SEED: u64 = 1;
/// Larger tables take longer, and only add to what the first says, so they get this share of its games.
const FURTHER_SHARE: u64 = 5;

#[derive(Clone, Debug)]
pub struct Survey {
    /// Never empty.
    pub tables: Vec<Trial>,
}

impl Survey {
    /// Without `bots`, quick ones sit at each table from two seats to six that the set can deal.
    pub fn new(
        set: Arc<CardSet>,
        bots: Option<Vec<Bot>>,
        size: GameSize,
        games: u64,
        seed: u64,
    ) -> Result<Self, StartError> {
        let table = |bots: Vec<Bot>, games| {
            let settings = Settings::of(&set, bots.len()).but(size.hand, size.rounds);
            Trial::new(set.clone(), bots, settings, games, seed)
        };
        let larger = (3..=MOST_PLAYERS).filter(|_| bots.is_none());
        let further: Vec<_> = larger
            .filter_map(|seats| table(vec![Bot::Greedy; seats], games.div_ceil(FURTHER_SHARE)).ok())
            .collect();
        let first = table(bots.unwrap_or(vec![Bot::Greedy; 2]), games)?;
        Ok(Self { tables: [first].into_iter().chain(further).collect() })
    }

    pub fn set(&self) -> &Arc<CardSet> {
        self.tables[0].table.shared_set()
    }

    /// Does `work` at each table, which is told its part of the progress from `from` to `to`.
    pub(super) fn at_each<T>(
        &self,
        [from, to]: [f64; 2],
        progress: &Progress,
        work: impl Fn(&Trial, [f64; 2]) -> Option<T>,
    ) -> Option<Vec<T>> {
        let cost = |table: &Trial| table.games as f64 * table.bots.len() as f64;
        let (whole, mut done) = (self.tables.iter().map(cost).sum::<f64>(), 0.0);
        let at = |table| {
            let part = [done, done + cost(table)].map(|cost| from + (to - from) * cost / whole);
            done += cost(table);
            progress.stage(part[0], part[1]);
            work(table, part)
        };
        self.tables.iter().map(at).collect()
    }
}
