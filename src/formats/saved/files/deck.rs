//! `deck-draft`, with a puzzle's number and what of it has been counted.

use serde::{Deserialize, Serialize};

use super::link::LinkFile;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeckFile {
    pub kind: String,
    pub version: u64,
    pub autosave: LinkFile,
    pub step: usize,
    pub odd_bytes: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<PuzzleFile>,
    pub text: String,
    pub past: Vec<String>,
    pub undone: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleFile {
    pub shown: bool,
    pub cards: String,
    /// Places in `cards`, counted from 0.
    pub moves: Vec<usize>,
    pub position: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
    #[serde(default)]
    pub begun: bool,
    #[serde(default)]
    pub hinted: bool,
    #[serde(default)]
    pub solved: bool,
}
