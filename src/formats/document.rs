//! The four kinds of work that Pakli keeps, and telling from a file's content which it holds.

use std::sync::Arc;

use super::deck::Reading;
use super::saved::{self, FileKind, Link, SavedError};
use super::sheet::{self, Grid, Layout};
use super::{FormatError, Limit, text};
use crate::abilities::session::Session;
use crate::abilities::{CardSet, CardSpec, Seat, SetSpec};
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

/// The sheet that a set was imported from, for reloading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetSource {
    pub path: String,
    /// The user's own choice of columns. Without one the header is read afresh, so columns may move.
    pub chosen: Option<Layout>,
    pub count_once: bool,
}

impl DeckWork {
    /// A step past the last card of any deck.
    pub const END: usize = super::deck::MOST_CARDS + 1;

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

    /// As a named file. Work that would not read back, being half done, is refused.
    pub fn write(&self) -> Result<Vec<u8>, FormatError> {
        match self {
            Self::Deck(work) => {
                let text = work.text.now();
                Limit::Deck.check(text.len() as u64)?;
                check_deck(&text::decode(text.as_bytes())?).map(|()| text.as_bytes().to_vec())
            }
            Self::Arena(work) => saved::arena::write(work, None),
            Self::Table(work) => saved::session::write(work, None),
            Self::Cards(work) => {
                saved::card_set::write(&CardSet::from_spec(work.draft.now()).map_err(SavedError::Set)?)
            }
        }
    }

    pub fn write_autosave(&self, link: &Link) -> Result<Vec<u8>, FormatError> {
        match self {
            Self::Deck(work) => saved::deck::write(work, link),
            Self::Arena(work) => saved::arena::write(work, Some(link)),
            Self::Table(work) => saved::session::write(work, Some(link)),
            Self::Cards(work) => saved::card_set::write_draft(work, link),
        }
    }
}

/// What a file turned out to hold.
#[derive(Clone, Debug)]
pub enum Content {
    /// With its link, if it is an autosave.
    Document(Box<Document>, Option<Link>),
    Sheet(Grid),
}

/// What a file's start and name say it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Ron(Option<FileKind>),
    Sheet,
    Deck,
}

impl Form {
    /// How much of a file [`Self::of`] wants.
    pub const HEAD: usize = 1 << 16;

    /// The name counts only where the content says nothing, as in a file that was cut short.
    pub fn of(head: &[u8], extension: &str) -> Self {
        if sheet::is_workbook(head) {
            return Self::Sheet;
        }
        let start = text::Decoder::default()
            .decode(head, false)
            .unwrap_or_else(|_| String::from_utf8_lossy(head).into_owned());
        let has_cards = || Some(Reading::of(&start)).is_some_and(|read| read.cards.len() > read.fault_count);
        match extension.to_ascii_lowercase().as_str() {
            _ if saved::looks_like_ron(&start) => Self::Ron(saved::kind_of(&start).ok()),
            _ if Grid::has_header(&start) => Self::Sheet,
            "ron" if !has_cards() => Self::Ron(None),
            "csv" | "tsv" | "xlsx" | "ods" if !has_cards() => Self::Sheet,
            _ => Self::Deck,
        }
    }

    pub fn limit(self) -> Limit {
        match self {
            Self::Ron(Some(FileKind::CardSet)) | Self::Sheet => Limit::CardSet,
            Self::Ron(Some(FileKind::Deck)) => Limit::DeckAutosave,
            Self::Ron(_) => Limit::Session,
            Self::Deck => Limit::Deck,
        }
    }

    pub fn read(self, bytes: &[u8]) -> Result<Content, FormatError> {
        let (document, link) = match self {
            Self::Sheet => return Grid::read(bytes).map(Content::Sheet),
            Self::Ron(_) => read_ron(&text::decode(bytes)?)?,
            Self::Deck => {
                let mut decoder = text::Decoder::default();
                let text = decoder.decode(bytes, true)?;
                check_deck(&text)?;
                (Document::Deck(DeckWork { odd_bytes: !decoder.is_plain(), ..DeckWork::new(&text) }), None)
            }
        };
        Ok(Content::Document(Box::new(document), link))
    }
}

fn check_deck(text: &str) -> Result<(), FormatError> {
    super::deck::first_fault(text).map_or(Ok(()), |fault| Err(FormatError::Deck(fault)))
}

pub(super) fn read_ron(text: &str) -> Result<(Document, Option<Link>), SavedError> {
    match saved::kind_of(text)? {
        FileKind::Session => saved::session::read(text).map(|(work, link)| (Document::Table(work), link)),
        FileKind::Arena => saved::arena::read(text).map(|(work, link)| (Document::Arena(work), link)),
        FileKind::Deck => saved::deck::read(text).map(|(work, link)| (Document::Deck(work), Some(link))),
        FileKind::CardDraft => {
            saved::card_set::read_draft(text).map(|(work, link)| (Document::Cards(work), Some(link)))
        }
        FileKind::CardSet => {
            saved::card_set::read(text).map(|set| (Document::Cards(CardsWork::new(set.to_spec())), None))
        }
        FileKind::Settings => Err(SavedError::NoHeader),
    }
}
