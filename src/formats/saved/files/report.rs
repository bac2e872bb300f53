//! A balance report, as a `card-set` and a `card-draft` keep it.

use serde::{Deserialize, Serialize};

use super::player::BotFile;
use crate::formats::list;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReportFile {
    pub hand: usize,
    pub rounds: usize,
    pub games: u64,
    pub deals: u64,
    pub seed: u64,
    pub rules: u64,
    pub tie_rate: f64,
    /// Each with its win rate.
    pub seats: Vec<(BotFile, f64)>,
    #[serde(deserialize_with = "list::cards")]
    pub cards: Vec<CardReportFile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pairs: Vec<PairFile>,
    /// Of the larger tables.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub further: Vec<ReportFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PairFile {
    pub names: [String; 2],
    pub worth: (f64, f64),
    pub seats: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardReportFile {
    pub name: String,
    /// With its standard error.
    pub worth: (f64, f64),
    pub drawn: u64,
    pub played: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mean_gain: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub win_rate: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub finding: Option<FindingFile>,
}

#[derive(Serialize, Deserialize)]
pub enum FindingFile {
    Decisive,
    DecisivePair,
    Unplayable,
    NeverUnlocked,
    UnlocksOthers,
    Useless,
    TooFewGames,
    NotJudged,
}
