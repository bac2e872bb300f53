//! What a column of a sheet can hold.

use crate::messages::{Language, Say, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name,
    Count,
    Categories,
    Value,
    Requires,
    Removes,
    Target,
    Text,
    Tags,
    Keeps,
    Extra,
    Actions,
    Picture,
    Flavour,
    Deck,
}

/// What a column is read as. With no field it is a detail.
pub type Role = Option<Field>;

impl Field {
    /// Drafts keep their columns in this order, so a new field goes last.
    pub const ALL: [Self; 15] = {
        use Field::*;
        [
            Name, Count, Categories, Value, Requires, Removes, Target, Text, Tags, Keeps, Extra, Actions,
            Picture, Flavour, Deck,
        ]
    };
    /// In the order of an exported sheet.
    pub const WRITTEN: [Self; Self::ALL.len()] = {
        use Field::*;
        [
            Name, Count, Categories, Value, Tags, Requires, Keeps, Extra, Removes, Actions, Target, Text,
            Flavour, Picture, Deck,
        ]
    };
    /// The further fields that change how a card plays.
    pub const RULES: [Self; 3] = [Self::Keeps, Self::Extra, Self::Actions];

    /// Whether a plain set does without it, so that a sheet may use its header for something else.
    pub fn is_further(self) -> bool {
        self == Self::Tags || Self::RULES.contains(&self)
    }

    /// Its header in the plain sheet.
    pub fn word(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Count => "count",
            Self::Categories => "categories",
            Self::Value => "value",
            Self::Requires => "requires",
            Self::Removes => "removes",
            Self::Target => "target",
            Self::Text => "text",
            Self::Tags => "tags",
            Self::Keeps => "keeps",
            Self::Extra => "extra",
            Self::Actions => "actions",
            Self::Picture => "picture",
            Self::Flavour => "flavour",
            Self::Deck => "deck",
        }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|field| field.word().eq_ignore_ascii_case(word))
    }
}

impl Say for Field {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Name => tr!(lang, "field-name"),
            Self::Count => tr!(lang, "field-count"),
            Self::Categories => tr!(lang, "field-categories"),
            Self::Value => tr!(lang, "field-value"),
            Self::Requires => tr!(lang, "field-requires"),
            Self::Removes => tr!(lang, "field-removes"),
            Self::Target => tr!(lang, "field-target"),
            Self::Text => tr!(lang, "field-text"),
            Self::Tags => tr!(lang, "field-tags"),
            Self::Keeps => tr!(lang, "field-keeps"),
            Self::Extra => tr!(lang, "field-extra"),
            Self::Actions => tr!(lang, "field-actions"),
            Self::Picture => tr!(lang, "field-picture"),
            Self::Flavour => tr!(lang, "field-flavour"),
            Self::Deck => tr!(lang, "field-deck"),
        }
    }
}
