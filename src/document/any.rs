//! A document of any kind, and the way between it and the kind that it is.

use super::kind::Kind;
use super::open_work::OpenWork;
use super::work::{ArenaWork, CardsWork, DeckWork, TableWork};

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "there is one for each panel, and it is boxed where it is kept")]
pub enum Document {
    Deck(DeckWork),
    Arena(ArenaWork),
    Table(TableWork),
    OpenTable(OpenWork),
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
            Self::Table(_) | Self::OpenTable(_) => Kind::Table,
            Self::Cards(_) => Kind::Cards,
        }
    }
}

/// What the table's panel can have open.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "there are only ever a few")]
pub enum AnyTable {
    Ruled(TableWork),
    Open(OpenWork),
}

impl Work for AnyTable {
    const KIND: Kind = Kind::Table;

    fn into_document(self) -> Document {
        match self {
            Self::Ruled(work) => Document::Table(work),
            Self::Open(work) => Document::OpenTable(work),
        }
    }

    fn from_document(document: Document) -> Option<Self> {
        match document {
            Document::Table(work) => Some(Self::Ruled(work)),
            Document::OpenTable(work) => Some(Self::Open(work)),
            _ => None,
        }
    }
}
