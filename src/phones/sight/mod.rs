//! What one seat is sent. It is made from that seat's view, and names things only by their place in it.

mod game;
mod open;

use std::collections::HashMap;

use serde::Serialize;
use serde_json::{Value, json};

use super::images::Shown;
use crate::abilities::CardId;
use crate::document::AnyTable;
use crate::messages::{Language, tr};
use crate::{abilities, open_table};

/// So many of the latest moves are listed.
const LOG_LENGTH: usize = 40;

/// The players' names, each with whether it is a person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating(pub Vec<(String, bool)>);

impl Seating {
    /// `None` if nobody there holds a hand.
    pub fn of(table: &AnyTable) -> Option<Self> {
        let seats: Vec<_> = match table {
            AnyTable::Open(work) => work.players.iter().map(|name| (name.clone(), true)).collect(),
            AnyTable::Ruled(work) => {
                work.session.deal()?;
                work.session
                    .participants()
                    .into_iter()
                    .map(|player| (player.name, player.bot.is_none()))
                    .collect()
            }
        };
        seats.iter().any(|(_, is_person)| *is_person).then_some(Self(seats))
    }
}

#[derive(Clone, Debug)]
pub enum PhoneMove {
    Game(abilities::game::Move),
    Open(open_table::Seat, open_table::Move),
}

/// What a tap is about.
#[derive(Clone)]
pub enum About {
    Card(CardId),
    Open(open_table::Subject),
    Moves(Vec<open_table::Move>),
}

/// A button: a move, further choices, or neither and the reason.
#[derive(Default, Serialize)]
pub struct Choice {
    pub label: String,
    pub detail: String,
    pub more: Vec<Choice>,
    #[serde(rename = "allowed", serialize_with = "is_some")]
    pub made: Option<PhoneMove>,
}

fn is_some<S: serde::Serializer>(made: &Option<PhoneMove>, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_bool(made.is_some())
}

impl About {
    pub fn choices(&self, table: &AnyTable, seat: usize, lang: Language) -> Vec<Choice> {
        match (table, self) {
            (AnyTable::Ruled(work), &Self::Card(card)) => game::choices(&work.session, seat, card, lang),
            (AnyTable::Open(work), _) => open::choices(work, seat, self, lang),
            _ => Vec::new(),
        }
    }
}

#[derive(Default, Serialize)]
struct Card {
    label: String,
    image: String,
    about: Option<usize>,
    /// A word or a number on top of it.
    badge: String,
    sideways: bool,
    dim: bool,
}

#[derive(Serialize)]
struct Button {
    label: String,
    /// For a screen reader, where the label is only a sign.
    name: String,
    about: usize,
    /// A tap makes its one move, and does not list it.
    direct: bool,
}

#[derive(Default, Serialize)]
struct Zone {
    title: String,
    note: String,
    /// In lines.
    buttons: Vec<Vec<Button>>,
    cards: Vec<Card>,
    marked: bool,
    folded: bool,
}

#[derive(Default, Serialize)]
struct View {
    player: String,
    status: String,
    is_turn: bool,
    hand: Vec<Card>,
    /// Beside the hand.
    buttons: Vec<Button>,
    /// Cards that are shown to this seat just now, and go in front of all else.
    look: Option<Zone>,
    zones: Vec<Zone>,
    /// The latest last.
    log: Vec<String>,
}

#[derive(Default)]
pub struct Sight {
    pub json: String,
    /// What the numbers and the images' names in it stand for.
    pub abouts: Vec<About>,
    pub images: HashMap<String, Shown>,
}

impl Sight {
    pub fn of(table: &AnyTable, state: u64, seat: usize, lang: Language) -> Self {
        let mut sight = Self::default();
        let view = match table {
            AnyTable::Ruled(work) => game::view(&mut sight, &work.session, seat, lang),
            AnyTable::Open(work) => open::view(&mut sight, work, seat, lang),
        };
        Self { json: json!({"state": state, "words": page_words(lang), "view": view}).to_string(), ..sight }
    }

    fn about(&mut self, about: About) -> usize {
        self.abouts.push(about);
        self.abouts.len() - 1
    }

    fn image(&mut self, shown: Shown, lang: Language) -> String {
        let name = shown.name(lang);
        self.images.insert(name.clone(), shown);
        name
    }
}

/// The page's own few words.
pub fn page_words(lang: Language) -> Value {
    json!({
        "lang": lang.code(),
        "choose": tr!(lang, "phone-choose-seat"),
        "taken": tr!(lang, "phone-taken"),
        "hand": tr!(lang, "phone-tab-hand"),
        "table": tr!(lang, "phone-tab-table"),
        "log": tr!(lang, "history"),
        "empty": tr!(lang, "phone-hand-empty"),
        "back": tr!(lang, "phone-back"),
        "more": tr!(lang, "phone-more"),
        "close": tr!(lang, "close"),
        "leave": tr!(lang, "phone-leave"),
        "offline": tr!(lang, "phone-offline"),
    })
}
