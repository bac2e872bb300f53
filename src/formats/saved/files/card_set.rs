//! `card-set` and `card-draft`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::layout::{BackFile, DeckFile, PictureFile};
use super::link::LinkFile;
use super::open_play::OpenPlayFile;
use super::report::ReportFile;
use super::rules::{ActionFile, ConditionFile, ExtraFile};
use crate::formats::list;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardSetFile {
    pub kind: String,
    pub version: u64,
    pub set: SetFile,
    /// Its path is only the file's name, so that a set which is handed on tells nothing of the designer's disk.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sheet: Option<SheetFile>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub report: Option<ReportFile>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub earlier_report: Option<ReportFile>,
    /// The designer's own pictures in Base64, by digest.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub pictures: BTreeMap<String, String>,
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub report: Option<ReportFile>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub earlier_report: Option<ReportFile>,
    pub past: Vec<SetFile>,
    pub undone: Vec<SetFile>,
    /// Where a reload lies between two states: the place of the one further from now, and its sheet.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub past_sheets: Vec<(usize, Option<SheetFile>)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub undone_sheets: Vec<(usize, Option<SheetFile>)>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SheetFile {
    pub path: String,
    #[serde(skip_serializing_if = "is_default")]
    pub sheets: SheetsFile,
    #[serde(skip_serializing_if = "is_default")]
    pub header_row: Option<usize>,
    /// A column of the plain sheet or `detail`, and a heading.
    #[serde(skip_serializing_if = "is_default")]
    pub roles: Vec<(String, String)>,
    /// The header's place and each field's column, as version 1 kept them.
    #[serde(skip_serializing_if = "is_default")]
    pub columns: Option<(Option<usize>, Vec<Option<usize>>)>,
    #[serde(skip_serializing_if = "is_default")]
    pub encoding: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub count_once: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub hands_as_places: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub keeps_bare_rows: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub fingerprint: Option<u64>,
    /// One for each whole card, as version 2 kept them: in hexadecimal, with spaces between.
    #[serde(skip_serializing_if = "is_default")]
    pub digests: String,
    /// By card, a digest of each cell that its row had, written in the same way.
    #[serde(skip_serializing_if = "is_default")]
    pub cells: BTreeMap<String, String>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub enum SheetsFile {
    #[default]
    FirstWithCards,
    AllWithCards,
    Named(Vec<String>),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SetFile {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub categories: Vec<CategoryFile>,
    /// Up to version 2 a set had no decks, and only these two said how its cards looked.
    #[serde(default, skip_serializing)]
    pub printed: Vec<String>,
    #[serde(default, skip_serializing)]
    pub back: Option<BackFile>,
    #[serde(default)]
    pub decks: Option<Vec<DeckFile>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub symbols: Vec<PictureFile>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hand: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rounds: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub open_table: Option<OpenPlayFile>,
    #[serde(deserialize_with = "list::cards")]
    pub cards: Vec<CardFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardFile {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub deck: String,
    #[serde(default = "one")]
    pub count: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub categories: Vec<GivenFile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub requires: Vec<ConditionFile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub keeps: Vec<ConditionFile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub extra: Vec<ExtraFile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub removes: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub actions: Vec<ActionFile>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<TargetFile>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub flavour: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<PictureFile>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub back: Option<PictureFile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub details: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub by_hand: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<(String, String)>,
}

fn one() -> u32 {
    1
}

/// `("feet", 2)`, or `("hands", 6, (takes: 2, of: 2))`.
#[derive(Serialize, Deserialize)]
pub struct GivenFile(
    pub String,
    pub i32,
    #[serde(default, skip_serializing_if = "Option::is_none")] pub Option<PlacesFile>,
);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlacesFile {
    pub takes: u8,
    pub of: u8,
}

#[derive(Serialize, Deserialize)]
pub enum TargetFile {
    Oneself,
    Opponent,
    Any,
    Opponents,
    Everyone,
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
