//! The four kinds of work that Pakli keeps: what each panel has open.

mod reload;

use std::sync::Arc;

pub use reload::{ChosenColumns, SheetSource, reloaded};

use crate::abilities::session::Session;
use crate::abilities::{CardSpec, Seat, SetSpec};
use crate::messages::{Language, Say, tr};
use crate::pile::puzzle::Puzzle;
use crate::timeline::{State, Timeline};
use crate::twenty_one::setup::Setup;
use crate::twenty_one::standings::Standings;

/// The variants' names are in the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Kind {
    Deck,
    Arena,
    Table,
    Cards,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Deck, Self::Arena, Self::Table, Self::Cards];

    /// Of a named file.
    pub fn extension(self) -> &'static str {
        if self == Self::Deck { "txt" } else { "ron" }
    }
}

impl Say for Kind {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Deck => tr!(lang, "kind-deck"),
            Self::Arena => tr!(lang, "kind-arena"),
            Self::Table => tr!(lang, "kind-table"),
            Self::Cards => tr!(lang, "kind-cards"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct DeckWork {
    pub text: Timeline<Arc<str>>,
    /// The number of the card being looked at, counted from 1. Past the last card, the game is over.
    pub step: usize,
    pub puzzle: Option<Puzzle>,
    /// Whether the puzzle is in view, and not the deck.
    pub puzzling: bool,
    /// The file had a mark or an encoding that the text does not show, and a student's program would trip on.
    pub odd_bytes: bool,
}

#[derive(Clone, Debug)]
pub struct ArenaWork {
    pub setup: Timeline<Setup>,
    /// The place in the roster of the player being edited.
    pub selected: usize,
    pub results: Option<Arc<Standings>>,
}

#[derive(Clone, Debug)]
pub struct TableWork {
    pub session: Session,
    /// Whose play it is, in free play.
    pub acting: Seat,
    /// Whether advice is shown, once the user has said.
    pub advice: Option<bool>,
}

#[derive(Clone, Debug)]
pub struct CardsWork {
    pub draft: Timeline<Arc<SetSpec>>,
    pub selected: usize,
    pub sheet: Option<SheetSource>,
}

impl DeckWork {
    /// A step past the last card of any deck.
    pub const END: usize = crate::formats::deck::MOST_CARDS + 1;

    pub fn new(text: &str) -> Self {
        Self {
            text: Timeline::new(text.into()),
            step: Self::END,
            puzzle: None,
            puzzling: false,
            odd_bytes: false,
        }
    }
}

impl ArenaWork {
    pub fn new(setup: Setup) -> Self {
        // The first advanced player, whose bars have most to show.
        Self { selected: setup.counts()[0], setup: Timeline::new(setup), results: None }
    }
}

impl TableWork {
    pub fn new(session: Session) -> Self {
        Self { session, acting: Seat::FIRST, advice: None }
    }
}

impl CardsWork {
    pub fn new(spec: SetSpec) -> Self {
        Self { draft: Timeline::new(Arc::new(spec)), selected: 0, sheet: None }
    }
}

impl State for Arc<str> {
    fn weight(&self) -> usize {
        self.len()
    }
}

impl State for Setup {
    fn weight(&self) -> usize {
        200 + self
            .players
            .iter()
            .flat_map(|players| players.iter())
            .map(|player| 80 + player.name.len())
            .sum::<usize>()
    }
}

impl State for Arc<SetSpec> {
    fn weight(&self) -> usize {
        let card = |card: &CardSpec| {
            let names: usize = card.named_categories().map(|name| 30 + name.len()).sum();
            150 + card.name.len() + card.text.len() + names + 50 * card.requires.len()
        };
        self.cards.iter().map(card).sum()
    }
}

#[derive(Clone, Debug)]
pub enum Document {
    Deck(DeckWork),
    Arena(ArenaWork),
    Table(TableWork),
    Cards(CardsWork),
}

/// One kind of document.
pub trait Work: Clone + Sized {
    const KIND: Kind;

    fn into_document(self) -> Document;

    /// `None` if the document is of another kind.
    fn from_document(document: Document) -> Option<Self>;
}

macro_rules! work {
    ($($work:ident is $kind:ident),*) => {$(
        impl Work for $work {
            const KIND: Kind = Kind::$kind;

            fn into_document(self) -> Document {
                Document::$kind(self)
            }

            fn from_document(document: Document) -> Option<Self> {
                if let Document::$kind(work) = document { Some(work) } else { None }
            }
        }
    )*};
}
work!(DeckWork is Deck, ArenaWork is Arena, TableWork is Table, CardsWork is Cards);

impl Document {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Deck(_) => Kind::Deck,
            Self::Arena(_) => Kind::Arena,
            Self::Table(_) => Kind::Table,
            Self::Cards(_) => Kind::Cards,
        }
    }
}
