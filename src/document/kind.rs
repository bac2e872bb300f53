//! The kinds of document, one for each panel.

use crate::messages::{Language, Say, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
