//! `open-table`. Seats, decks, counters and faces are numbered from 0, each in the order of its list.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::card_set::SetFile;
use super::link::LinkFile;
use super::open_play::OpenPlayFile;
use crate::formats::list;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OpenTableFile {
    pub kind: String,
    pub version: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub autosave: Option<LinkFile>,
    pub players: Vec<String>,
    pub acting: u8,
    pub pack: PackFile,
    pub play: OpenPlayFile,
    /// By face, how often it was drawn and played in the earlier games.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub earlier: BTreeMap<usize, (u32, u32)>,
    pub start: StartFile,
    pub history: HistoryFile,
    /// The designer's own pictures in Base64, by digest.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub pictures: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
pub enum PackFile {
    French,
    Hungarian,
    Set(Box<SetFile>),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StartFile {
    pub seed: u64,
    pub decks: Vec<DeckStartFile>,
    pub own_deal: usize,
    pub counters: Vec<(String, i32)>,
    pub dice: usize,
    pub sides: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeckStartFile {
    pub name: String,
    /// A face, and its number of copies.
    #[serde(deserialize_with = "list::cards")]
    pub cards: Vec<(usize, u32)>,
    #[serde(deserialize_with = "list::cards")]
    pub own_cards: Vec<(usize, u32)>,
    pub in_stacks: bool,
    pub deal: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HistoryFile {
    /// How many of the moves stand. The rest are undone.
    pub position: usize,
    #[serde(deserialize_with = "list::moves")]
    pub moves: Vec<EntryFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EntryFile {
    pub by: u8,
    pub made: MoveFile,
    /// What decided a move of chance.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lot: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub enum MoveFile {
    Put(CardsFile, SpotFile),
    PutFaceDown(CardsFile, SpotFile),
    Draw(PileFile, usize),
    Deal(PileFile, usize),
    Shuffle(PileFile),
    ShuffleBack(PileFile),
    ShuffleUnder(PileFile),
    Gather(PileFile),
    Look(PileFile, usize),
    Search(PileFile),
    StopLooking,
    Turn(u32),
    Straighten(PlaceFile),
    Flip(CardsFile),
    Mark(u32, i32),
    TakeRandom(u8),
    Show(u32, AudienceFile),
    Count(u8, usize, i32),
    AddCounter(String, i32),
    Roll(usize, u8),
    GiveTurn(u8),
}

#[derive(Serialize, Deserialize)]
pub enum CardsFile {
    One(u32),
    Stack(u32),
    All(PlaceFile),
}

#[derive(Serialize, Deserialize)]
pub enum SpotFile {
    End(PlaceFile),
    NewStack(PlaceFile),
    Bottom(PileFile),
    Before(u32),
    Onto(u32),
    Discards,
}

#[derive(Serialize, Deserialize)]
pub enum PlaceFile {
    Draw(PileFile),
    Discards(PileFile),
    Hand(u8),
    Row(u8),
    Middle,
}

#[derive(Serialize, Deserialize)]
pub enum PileFile {
    Deck(usize),
    Own(u8),
}

#[derive(Serialize, Deserialize)]
pub enum AudienceFile {
    Nobody,
    One(u8),
    All,
}
