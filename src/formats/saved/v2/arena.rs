//! `arena-setup`. Its autosave gains the tally of hands played one at a time.

use serde::{Deserialize, Serialize};

pub use crate::formats::saved::v1::arena::{
    LineupFile, PlayerFile, ResultsFile, RulesFile, SetupFile, TwoAcesFile,
};
use crate::formats::saved::v1::link::LinkFile;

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
