//! Cards as a designer writes them: by name, and not yet checked.

use super::look::Category;
use crate::abilities::rules::requirement::Requirement;
use crate::abilities::rules::target::Target;

/// One card of a set. [`CardSet::new`](crate::abilities::CardSet::new) checks it.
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
        self.target.unwrap_or(Target::unstated(only_removes))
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
