//! What a set, or an open table, remembers of open play.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct OpenPlayFile {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setup: Option<SetupFile>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub notes: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SetupFile {
    pub decks: Vec<DeckSetupFile>,
    pub own_cards: Vec<(String, u32)>,
    pub own_deal: usize,
    pub counters: Vec<(String, i32)>,
    pub dice: usize,
    pub sides: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeckSetupFile {
    pub name: String,
    pub laid: DeckUseFile,
    pub times: u32,
    pub deal: usize,
}

#[derive(Serialize, Deserialize)]
pub enum DeckUseFile {
    DrawPile,
    EachPlayer,
    Stacks,
    LeftOut,
}
