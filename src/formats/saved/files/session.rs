//! `table-session`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::card_set::SetFile;
use super::link::LinkFile;
pub use super::player::{BotFile, PlayerFile};
use crate::formats::list::{self, Pile};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SessionFile {
    pub kind: String,
    pub version: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub autosave: Option<LinkFile>,
    pub players: Vec<PlayerFile>,
    /// In free play, whose play it is in the window.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub acting: Option<String>,
    /// Whether advice is shown, once the user has said.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub advice: Option<bool>,
    pub set: SetFile,
    /// Free play has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<GameFile>,
    pub history: HistoryFile,
    /// The designer's own pictures in Base64, by digest.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub pictures: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HistoryFile {
    /// How many of the moves stand. The rest are undone.
    pub position: usize,
    #[serde(deserialize_with = "list::moves")]
    pub moves: Vec<MoveFile>,
}

/// `reshuffle` is the new draw pile, top card first, where it ran out after this move.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum MoveFile {
    Play {
        by: String,
        card: String,
        on: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pick: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        reshuffle: Option<Pile>,
    },
    Discard {
        by: String,
        card: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        reshuffle: Option<Pile>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameFile {
    pub hand: usize,
    pub rounds: usize,
    pub seed: u64,
    /// The final scores of the earlier games of the match.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier_games: Vec<Vec<i64>>,
    /// Before dealing, top card first.
    pub draw_pile: Pile,
}
