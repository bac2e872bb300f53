//! Cards as a designer writes them: by name, and not yet checked.

use unicode_normalization::UnicodeNormalization;

use super::look::Category;

/// Whom a card may be played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// Only the player who plays it.
    Oneself,
    /// Anyone else.
    Opponent,
    /// Anyone.
    Any,
}

/// Something that must hold for the player who plays a card, at that moment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Requirement {
    /// This category is active.
    Category(String),
    /// This category is active with at least this value.
    AtLeast(String, i32),
    /// This card is active.
    Card(String),
}

/// One card of a set. [`CardSet::new`](super::CardSet::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardSpec {
    pub(crate) name: String,
    pub(crate) count: u32,
    pub(crate) categories: Vec<(String, i32)>,
    pub(crate) requires: Vec<Requirement>,
    pub(crate) removes: Vec<String>,
    pub(crate) target: Option<Target>,
    pub(crate) text: String,
}

impl CardSpec {
    /// One copy of a card that does nothing yet.
    pub fn new(name: impl Into<String>) -> Self {
        let (categories, requires, removes, text) = Default::default();
        Self { name: name.into(), count: 1, categories, requires, removes, target: None, text }
    }

    /// Puts the card in a category, with a value.
    #[must_use]
    pub fn giving(mut self, category: impl Into<String>, value: i32) -> Self {
        self.categories.push((category.into(), value));
        self
    }

    /// Adds a requirement.
    #[must_use]
    pub fn requiring(mut self, requirement: Requirement) -> Self {
        self.requires.push(requirement);
        self
    }

    /// Makes the card clear a category.
    #[must_use]
    pub fn removing(mut self, category: impl Into<String>) -> Self {
        self.removes.push(category.into());
        self
    }

    /// Sets the target. Unset, it is an opponent for a card that only removes, and else oneself.
    #[must_use]
    pub fn played_on(self, target: Target) -> Self {
        Self { target: Some(target), ..self }
    }

    pub(crate) fn target(&self) -> Target {
        let only_removes = self.categories.is_empty() && !self.removes.is_empty();
        self.target.unwrap_or(if only_removes { Target::Opponent } else { Target::Oneself })
    }

    /// The categories that the card gives, then those that it removes.
    pub(crate) fn named_categories(&self) -> impl Iterator<Item = &str> {
        self.categories.iter().map(|(name, _)| name).chain(&self.removes).map(String::as_str)
    }
}

/// A whole set, not yet checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SetSpec {
    pub name: String,
    /// Colours and symbols. The cards alone decide which categories exist, and in what order.
    pub categories: Vec<Category>,
    pub cards: Vec<CardSpec>,
}

/// What two names have in common when they are the same name: they match whatever their case,
/// outer spaces, kind of space or Unicode composition.
pub(crate) fn name_key(name: &str) -> String {
    // Nearly every name is plain, and a large set has each looked up at every key typed.
    if name.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return name.trim().to_ascii_lowercase();
    }
    tidy_name(name).to_lowercase().replace(char::is_whitespace, " ").nfc().collect()
}

/// A name is one line, though a spreadsheet's cell may have wrapped it.
pub(crate) fn tidy_name(name: &str) -> String {
    let parts = name.split(|c: char| c.is_control() || LINE_BREAKS.contains(&c)).map(str::trim);
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A text keeps its lines and tabs. Other control characters could not be written to a sheet.
pub(super) fn tidy_text(text: &str) -> String {
    let lines = text.replace("\r\n", "\n").replace(LINE_BREAKS, "\n");
    lines.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "").trim().to_owned()
}

/// What ends a line, beside the line feed.
pub(crate) const LINE_BREAKS: [char; 4] = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];
