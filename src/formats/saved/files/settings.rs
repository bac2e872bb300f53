//! `window-settings`, with the bots' pace and the puzzles' record.

use serde::{Deserialize, Serialize};

use super::player::PlayerFile;

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SettingsFile {
    pub kind: String,
    pub version: u64,
    pub language: Option<String>,
    pub theme: ThemeFile,
    pub zoom: f32,
    pub window: [f32; 2],
    pub maximised: bool,
    pub panel: PanelFile,
    pub slide_cards: bool,
    pub cover_hands: bool,
    pub bot_pace: PaceFile,
    pub puzzles: PuzzlesFile,
    pub recent: Vec<String>,
    pub new_table: Option<TableChoicesFile>,
}

/// What a setting is when the file leaves it out, or there is no file.
impl Default for SettingsFile {
    fn default() -> Self {
        Self {
            kind: String::new(),
            version: 0,
            language: None,
            theme: ThemeFile::System,
            zoom: 1.0,
            window: [1280.0, 800.0],
            maximised: false,
            panel: PanelFile::Deck,
            slide_cards: true,
            cover_hands: true,
            bot_pace: PaceFile::Normal,
            puzzles: PuzzlesFile::default(),
            recent: Vec::new(),
            new_table: None,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub enum PaceFile {
    Slow,
    Normal,
    Fast,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PuzzlesFile {
    pub begun: u32,
    pub solved: u32,
    pub without_hints: u32,
}

#[derive(Serialize, Deserialize)]
pub enum ThemeFile {
    System,
    Dark,
    Light,
}

#[derive(Serialize, Deserialize)]
pub enum PanelFile {
    Deck,
    Arena,
    Table,
    Cards,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TableChoicesFile {
    pub free: bool,
    pub players: Vec<PlayerFile>,
    pub hand: usize,
    pub rounds: Option<usize>,
}
