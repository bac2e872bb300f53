//! Everything that a run of the arena depends on.

use std::sync::Arc;

use super::lineup::{Lineup, PlayerLabel};
use super::{HouseRules, Player, Strategy};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub games: u64,
    pub seed: u64,
    pub rules: HouseRules,
    pub lineup: Lineup,
    /// The roster once it has been edited. Until then it is drawn from the lineup and the seed.
    pub players: Option<Arc<[Player]>>,
}

/// Gives a drawn player a name.
pub type Naming<'a> = &'a dyn Fn(PlayerLabel) -> String;

impl Setup {
    pub const DEFAULT_GAMES: u64 = 10_000;

    pub fn new(seed: u64) -> Self {
        let (rules, lineup) = Default::default();
        Self { games: Self::DEFAULT_GAMES, seed, rules, lineup, players: None }
    }

    pub fn roster(&self, name: Naming) -> Vec<Player> {
        match &self.players {
            Some(players) => players.to_vec(),
            None => self.filled(Vec::new(), name),
        }
    }

    /// How many basic and how many advanced players there are.
    pub fn counts(&self) -> [usize; 2] {
        let Some(players) = &self.players else { return [self.lineup.basic(), self.lineup.advanced()] };
        let advanced = players.iter().filter(|player| player.strategy.is_advanced()).count();
        [players.len() - advanced, advanced]
    }

    /// An edited roster keeps its players: only the surplus goes, and only the missing are drawn.
    pub fn set_lineup(&mut self, lineup: Lineup, name: Naming) {
        self.lineup = lineup;
        if let Some(players) = self.players.take() {
            self.players = Some(self.filled(players.to_vec(), name).into());
        }
    }

    fn filled(&self, players: Vec<Player>, name: Naming) -> Vec<Player> {
        let names: std::collections::HashSet<String> =
            players.iter().map(|player| player.name.clone()).collect();
        let fill = |kept: Vec<Player>, drawn: &mut dyn Iterator<Item = (PlayerLabel, Strategy)>, count| {
            let drawn = drawn.map(|(label, strategy)| Player::new(name(label), strategy));
            let newcomers = drawn.filter(|player| !names.contains(&player.name));
            kept.into_iter().chain(newcomers).take(count).collect::<Vec<_>>()
        };
        let (advanced, basic) = players.into_iter().partition(|player| player.strategy.is_advanced());
        let mut roster = fill(basic, &mut self.lineup.draw_basic(self.seed), self.lineup.basic());
        roster.extend(fill(advanced, &mut self.lineup.draw_advanced(self.seed), self.lineup.advanced()));
        roster
    }
}
