//! `card-set` and `card-draft`.

use serde::{Deserialize, Serialize};

use super::link::LinkFile;
use crate::formats::list;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardSetFile {
    pub kind: String,
    pub version: u64,
    pub set: SetFile,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DraftFile {
    pub kind: String,
    pub version: u64,
    pub autosave: LinkFile,
    pub set: SetFile,
    pub selected: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sheet: Option<SheetFile>,
    pub past: Vec<SetFile>,
    pub undone: Vec<SetFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SheetFile {
    pub path: String,
    /// What the user chose, where the header did not tell.
    pub columns: Option<(Option<usize>, Vec<Option<usize>>)>,
    pub count_once: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SetFile {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub categories: Vec<CategoryFile>,
    #[serde(deserialize_with = "list::cards")]
    pub cards: Vec<CardFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CategoryFile {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub colour: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub symbol: Option<SymbolFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardFile {
    pub name: String,
    #[serde(default = "one")]
    pub count: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub categories: Vec<(String, i32)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub requires: Vec<RequirementFile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub removes: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<TargetFile>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
}

fn one() -> u32 {
    1
}

#[derive(Serialize, Deserialize)]
pub enum TargetFile {
    Oneself,
    Opponent,
    Any,
}

#[derive(Serialize, Deserialize)]
pub enum RequirementFile {
    Category(String),
    AtLeast(String, i32),
    Card(String),
}

#[derive(Serialize, Deserialize)]
pub enum SymbolFile {
    Helmet,
    Shield,
    Sword,
    Boot,
    Gem,
    Star,
    Heart,
    Crown,
    Drop,
    Key,
    Flag,
    Potion,
    Bolt,
}
