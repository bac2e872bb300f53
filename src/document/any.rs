//! A document of any kind, and the way between it and the kind that it is.

use super::kind::Kind;
use super::work::{ArenaWork, CardsWork, DeckWork, TableWork};

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "there is one for each panel, and it is boxed where it is kept")]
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
