//! The words for decks, layouts and slots.

use super::{Language, Say, excerpt, tr};
use crate::abilities::deck::{CardSize, Corner, Deck, Layout, Slot};

pub fn deck_name(deck: &Deck, lang: Language) -> String {
    if deck.name.is_empty() { tr!(lang, "deck-unnamed") } else { excerpt(&deck.name) }
}

pub fn size_name(size: CardSize, lang: Language) -> String {
    let [width, height] =
        size.millimetres().map(|side| lang.decimal(side.into(), usize::from(side.fract() != 0.0)));
    let named = CardSize::NAMED.into_iter().find(|&(_, named)| named == size || named.turned() == Some(size));
    tr!(
        lang,
        "size-named",
        name = named.map_or("other", |(name, _)| name),
        size = format!("{width} × {height}")
    )
}

impl Say for Layout {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Classic => tr!(lang, "layout-classic"),
            Self::Numbers => tr!(lang, "layout-numbers"),
            Self::FullPicture => tr!(lang, "layout-full-picture"),
            Self::Words => tr!(lang, "layout-words"),
        }
    }
}

impl Say for Slot {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Title => tr!(lang, "slot-title"),
            Self::Corner(Corner::TopLeft) => tr!(lang, "slot-top-left"),
            Self::Corner(Corner::TopRight) => tr!(lang, "slot-top-right"),
            Self::Corner(Corner::BottomLeft) => tr!(lang, "slot-bottom-left"),
            Self::Corner(Corner::BottomRight) => tr!(lang, "slot-bottom-right"),
            Self::Picture => tr!(lang, "field-picture"),
            Self::TypeLine => tr!(lang, "slot-type-line"),
            Self::TextBox => tr!(lang, "slot-text-box"),
            Self::List => tr!(lang, "slot-list"),
            Self::Choice => tr!(lang, "slot-choice"),
            Self::Flavour => tr!(lang, "field-flavour"),
            Self::Footer => tr!(lang, "slot-footer"),
            Self::Back => tr!(lang, "slot-back"),
            Self::Colour => tr!(lang, "slot-colour"),
            Self::NotPrinted => tr!(lang, "slot-not-printed"),
        }
    }
}
