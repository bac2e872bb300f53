//! What a column can hold, and the headers that say so.

use crate::formats::text::folded;
use crate::messages::{Language, Say, tr};

/// Puts a header such as "Card #" below every plain one.
const DOUBTFUL: usize = 100;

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
}

/// The column of each field, in the order of [`Field::ALL`].
pub type Columns = [Option<usize>; Field::ALL.len()];

impl Field {
    /// Drafts keep their columns in this order, so a new field goes last.
    pub const ALL: [Self; 13] = {
        use Field::*;
        [
            Name, Count, Categories, Value, Requires, Removes, Target, Text, Tags, Keeps, Extra, Actions,
            Picture,
        ]
    };
    /// In the order of an exported sheet.
    pub(super) const WRITTEN: [Self; Self::ALL.len()] = {
        use Field::*;
        [
            Name, Count, Categories, Value, Tags, Requires, Keeps, Extra, Removes, Actions, Target, Text,
            Picture,
        ]
    };
    /// The further fields that change how a card plays.
    pub(super) const RULES: [Self; 3] = [Self::Keeps, Self::Extra, Self::Actions];

    /// Whether a plain set does without it, so that a sheet may use its header for something else.
    pub(super) fn is_further(self) -> bool {
        self == Self::Tags || Self::RULES.contains(&self)
    }

    /// The headers that mean this field, folded and without spaces, the surest first.
    fn headers(self) -> impl Iterator<Item = &'static str> {
        let words = match self {
            Self::Name => {
                "name nev cardname kartyanev kartyaneve lapnev lapneve megnevezes names neve card kartya lap title cardtitle cim item targy"
            }
            Self::Count => {
                "count darab darabszam copies qty quantity db peldany peldanyszam mennyiseg cardcount numberofcopies amount pcs"
            }
            Self::Categories => {
                "categories slot slots category kategoria kategoriak gives hely type tipus ability abilities kepesseg kepessegek"
            }
            Self::Value => {
                "value ertek values ertekek bonus bonusz points pont pontok pontertek power strength ero mertek modifier"
            }
            Self::Requires => {
                "requires feltetel feltetelek requirement requirements require required needs prerequisite prerequisites condition conditions elofeltetel kovetelmeny kell"
            }
            Self::Removes => {
                "removes megszuntet remove removal removals megszuntetes megszunteti eltavolit eltavolitas elvesz elveszi torol clears destroys"
            }
            Self::Target => "target cel celpont targets playon playedon kire",
            Self::Text => {
                "text szoveg description leiras cardtext rulestext desc flavour flavor flavourtext flavortext"
            }
            Self::Tags => "tags cimkek tag cimke",
            Self::Keeps => "keeps tartosfeltetel tartosfeltetelek keep megtart",
            Self::Extra => "extra extras extrak",
            Self::Actions => "actions akciok action akcio",
            Self::Picture => "picture kep image",
        };
        words.split(' ')
    }

    pub(super) fn header(self) -> &'static str {
        self.headers().next().unwrap_or_default()
    }

    /// The field that a header cell names, and how far down that field's list the name stands.
    pub(super) fn named_by(cell: &str) -> Option<(Self, usize)> {
        // "Value (points)" is a value, but "Value (gold)" gives way to a plain "Bonus".
        let words = cell.split(['(', '[']).next().filter(|words| words.len() < 64)?;
        let doubt = if words.len() < cell.len() || words.ends_with('#') { DOUBTFUL } else { 0 };
        let key: String = folded(words).chars().filter(|c| c.is_alphanumeric()).collect();
        let place_in = |field: Self| field.headers().position(|header| header == key);
        Self::ALL.into_iter().find_map(|field| Some((field, doubt + place_in(field)?)))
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
        }
    }
}
