//! What the importer guessed, merged or left out, and what is doubtful in a sheet.

use crate::document::Field;
use crate::face::picture::PictureError;
use crate::messages::{Language, Say, sentence, signed, some, tr};

/// A number is a row's, and a text a heading or a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetNote {
    /// Of one among several sheets that were read.
    InSheet(String, Box<SheetNote>),
    Encoding(&'static str),
    Sheets(Vec<String>),
    OtherSheets(Vec<String>),
    NoHeader,
    HeaderGuessed(usize),
    /// No header says which column has this field.
    Guessed(Field, String),
    NamesFromText(String),
    /// Two headers could mean this field.
    Rivals {
        field: Field,
        taken: String,
        left: String,
    },
    /// A column has this field's header, and cells of another kind.
    NotOfKind {
        field: Field,
        left: String,
    },
    Details(Vec<String>),
    /// The columns that are on no card.
    LeftOff(Vec<String>),
    HiddenRows(Vec<usize>),
    /// Files that no cell names, and that are named after a card.
    PicturesByName(Vec<String>),
    SkippedRows(Vec<usize>),
    BareRows(Vec<usize>),
    /// Rows that were named by their text or their category.
    Nameless(Vec<usize>),
    Merged(Vec<(usize, String)>),
    Numbered(Vec<String>),
    /// Cards with a value and no rule.
    ShownValues(Vec<usize>),
    /// The first card whose one value covers several categories.
    SharedValue {
        card: String,
        value: i32,
        categories: usize,
    },
    Hands(Vec<String>),
    /// A category that some card removes, and that is perhaps misspelt.
    NeverGiven {
        name: String,
        near: Option<String>,
    },
    OnlyText,
    /// With the details that hold numbers.
    WorthNothing(Vec<String>),
    Picture {
        name: String,
        why: PictureError,
    },
    /// How many more pictures failed than have a note.
    MorePictures(usize),
}

/// What the user can choose, where a note's guess is wrong. The window and the command line each say how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    Encoding,
    Sheets,
    HeaderRow,
    Column(Field),
    CountOnce,
    Hands,
    BareRows,
}

impl SheetNote {
    fn inner(&self) -> &Self {
        if let Self::InSheet(_, note) = self { note } else { self }
    }

    pub fn remedy(&self) -> Option<Remedy> {
        Some(match self.inner() {
            Self::Encoding(_) => Remedy::Encoding,
            Self::OtherSheets(_) => Remedy::Sheets,
            Self::NoHeader | Self::HeaderGuessed(_) => Remedy::HeaderRow,
            Self::Guessed(field, _) | Self::Rivals { field, .. } | Self::NotOfKind { field, .. } => {
                Remedy::Column(*field)
            }
            Self::NamesFromText(_) => Remedy::Column(Field::Name),
            Self::OnlyText => Remedy::Column(Field::Categories),
            Self::WorthNothing(_) => Remedy::Column(Field::Value),
            Self::SharedValue { .. } => Remedy::CountOnce,
            Self::Hands(_) => Remedy::Hands,
            Self::BareRows(_) => Remedy::BareRows,
            _ => return None,
        })
    }

    /// Whether it matters only to a game with Pakli's rules, and not to how the cards look.
    pub fn is_about_play(&self) -> bool {
        matches!(
            self.inner(),
            Self::Details(_)
                | Self::NamesFromText(_)
                | Self::Rivals { .. }
                | Self::ShownValues(_)
                | Self::OnlyText
                | Self::WorthNothing(_)
                | Self::Numbered(_)
        ) || matches!(self.inner(), Self::NotOfKind { field, .. } if !matches!(field, Field::Count | Field::Name | Field::Deck))
    }

    /// Whether the cards may not be all that the file holds, or not what it means.
    pub fn is_a_guess_or_a_loss(&self) -> bool {
        matches!(
            self.inner(),
            Self::Encoding(_)
                | Self::OtherSheets(_)
                | Self::NoHeader
                | Self::HeaderGuessed(_)
                | Self::Guessed(..)
                | Self::NamesFromText(_)
                | Self::SkippedRows(_)
                | Self::BareRows(_)
        )
    }
}

impl Say for SheetNote {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::InSheet(name, note) => lang.at(name, note.say(lang)),
            Self::Encoding(name) => tr!(lang, "sheet-note-encoding", name = *name),
            Self::Sheets(names) => tr!(lang, "sheet-note-sheets", names = some(names), count = names.len()),
            Self::OtherSheets(names) => tr!(lang, "sheet-note-others", names = some(names)),
            Self::NoHeader => tr!(lang, "sheet-note-no-header"),
            Self::HeaderGuessed(row) => tr!(lang, "sheet-note-header", row = row.to_string()),
            Self::Guessed(field, taken) => {
                tr!(lang, "sheet-note-guessed", field = field.say(lang), taken = taken)
            }
            Self::NamesFromText(taken) => tr!(lang, "sheet-note-names-from-text", taken = taken),
            Self::Rivals { field, taken, left } => {
                tr!(lang, "sheet-note-rivals", field = field.say(lang), taken = taken, left = left)
            }
            Self::NotOfKind { field, left } => {
                tr!(lang, "sheet-note-not-of-kind", field = field.say(lang), left = left)
            }
            Self::Details(names) => tr!(lang, "sheet-note-details", columns = some(names)),
            Self::LeftOff(names) => tr!(lang, "sheet-note-left-off", columns = names.join(", ")),
            Self::HiddenRows(rows) => tr!(lang, "sheet-note-hidden-rows", rows = some(rows)),
            Self::PicturesByName(files) => tr!(lang, "sheet-note-pictures-by-name", files = some(files)),
            Self::SkippedRows(rows) => tr!(lang, "sheet-note-rows", rows = some(rows)),
            Self::BareRows(rows) => tr!(lang, "sheet-note-bare-rows", rows = some(rows)),
            Self::Nameless(rows) => tr!(lang, "sheet-note-nameless", rows = some(rows)),
            Self::Merged(rows) => tr!(
                lang,
                "sheet-note-merged",
                rows = some(rows.iter().map(|(row, card)| format!("{row} ({card})")))
            ),
            Self::Numbered(names) => tr!(lang, "sheet-note-numbered", names = some(names)),
            Self::ShownValues(rows) => tr!(lang, "sheet-note-shown-values", rows = some(rows)),
            Self::SharedValue { card, value, categories } => {
                let sum = signed(value.saturating_mul(*categories as i32));
                tr!(
                    lang,
                    "shared-value",
                    card = card,
                    value = signed(*value),
                    categories = *categories,
                    sum = sum
                )
            }
            Self::Hands(names) => tr!(lang, "sheet-note-hands", names = some(names)),
            Self::NeverGiven { name, near } => {
                sentence(&lang.suggesting(tr!(lang, "sheet-note-never-given", name = name), near.as_deref()))
            }
            Self::OnlyText => tr!(lang, "sheet-note-only-text"),
            Self::WorthNothing(names) if names.is_empty() => tr!(lang, "sheet-note-worth-nothing"),
            Self::WorthNothing(names) => tr!(lang, "sheet-note-worth-nothing-but", columns = some(names)),
            Self::Picture { name, why } => tr!(lang, "sheet-note-picture", name = name, why = why.say(lang)),
            Self::MorePictures(count) => tr!(lang, "sheet-note-more-pictures", count = *count),
        }
    }
}
