//! A seat at the card table, as sessions, reports and settings keep it.

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerFile {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<BotFile>,
}

#[derive(Serialize, Deserialize)]
pub enum BotFile {
    Random,
    Greedy,
    Planner,
}
