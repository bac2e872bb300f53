//! `arena-setup`. Its autosave gains the tally of hands played one at a time.

use serde::{Deserialize, Serialize};

use super::link::LinkFile;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArenaFile {
    pub kind: String,
    pub version: u64,
    pub setup: SetupFile,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub autosave: Option<AutosaveFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AutosaveFile {
    pub link: LinkFile,
    pub selected: usize,
    pub past: Vec<SetupFile>,
    pub undone: Vec<SetupFile>,
    pub results: Option<ResultsFile>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hands: Option<HandsFile>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub playing: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HandsFile {
    pub rules: RulesFile,
    pub opponent: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stand_in: Option<usize>,
    /// Wins, busts, losses and draws.
    pub tally: [u64; 4],
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ResultsFile {
    pub setup: SetupFile,
    pub players: Vec<PlayerFile>,
    /// Each player's wins, busts, losses and draws.
    pub tallies: Vec<[u64; 4]>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SetupFile {
    pub games: u64,
    pub seed: u64,
    pub rules: RulesFile,
    pub lineup: LineupFile,
    /// Left out, the players are drawn from the lineup and the seed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub players: Option<Vec<PlayerFile>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RulesFile {
    pub values: (u64, u64, u64, u64, u64, u64, u64, u64),
    pub two_aces: TwoAcesFile,
    pub min_stand: u64,
    pub ask_again: bool,
    pub deal_through: bool,
}

#[derive(Serialize, Deserialize)]
pub enum TwoAcesFile {
    TwentyOne,
    Best,
    Bust,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LineupFile {
    pub basic: u64,
    pub advanced: u64,
    pub daring: [u64; 2],
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerFile {
    pub name: String,
    pub strategy: String,
}
