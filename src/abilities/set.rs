//! A checked card set, in which cards and categories are indices.

use std::collections::HashMap;

use super::look::Category;
use super::mat::Gate;
use super::{CardSpec, Categories, Requirement, SetError, SetSpec, Target, check, name_key};

pub(crate) const MOST_CATEGORIES: usize = 64;

/// A card of one [`CardSet`]. Ids order as the set does, and mean nothing in another set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CardId(pub(super) u16);

impl CardId {
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct CategoryId(pub(super) u8);

impl CategoryId {
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % MOST_CATEGORIES
    }
}

/// A [`Requirement`] with its name looked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    Category(CategoryId),
    AtLeast(CategoryId, i32),
    Card(CardId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Card {
    pub name: String,
    pub count: u32,
    pub values: Vec<(CategoryId, i32)>,
    pub needs: Vec<Need>,
    pub removes: Vec<CategoryId>,
    pub target: Target,
    pub text: String,
    /// These four follow from the above, and are kept because every preview reads them.
    pub gate: Gate,
    pub gives: Categories,
    pub clears: Categories,
    pub worth: i32,
}

impl Card {
    pub fn value_in(&self, category: CategoryId) -> Option<i32> {
        self.values.iter().find(|(own, _)| *own == category).map(|&(_, value)| value)
    }

    pub fn only_removes(&self) -> bool {
        self.gives.is_empty()
    }
}

/// Cards that have been checked and can be played with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardSet {
    pub(super) title: String,
    pub(super) categories: Vec<Category>,
    pub(super) cards: Vec<Card>,
    pub(super) by_name: HashMap<String, CardId>,
}

impl CardSet {
    /// Checks the cards, and reports the first fault if there is one.
    pub fn new(cards: Vec<CardSpec>) -> Result<Self, SetError> {
        Self::from_spec(&SetSpec { cards, ..SetSpec::default() })
    }

    pub(crate) fn from_spec(spec: &SetSpec) -> Result<Self, SetError> {
        let (set, faults) = Self::with_faults(spec);
        faults.into_iter().next().map_or(Ok(set), Err)
    }

    /// Every fault, and a set that leaves out whatever is at fault. Each card keeps its place, so a
    /// half-made card can be drawn; such a set is not for playing.
    pub(crate) fn with_faults(spec: &SetSpec) -> (Self, Vec<SetError>) {
        check::compile(spec)
    }

    /// The card of that name, whatever its case or outer spaces.
    pub fn find(&self, name: &str) -> Option<CardId> {
        self.by_name.get(&name_key(name)).copied()
    }

    /// Every card, in the set's order.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = CardId> + Clone + use<> {
        (0..self.cards.len() as u16).map(CardId)
    }

    /// The name of a card, as it was written.
    ///
    /// # Panics
    /// If the id is from another, larger set.
    pub fn name(&self, card: CardId) -> &str {
        &self.card(card).name
    }

    #[inline]
    pub(crate) fn card(&self, card: CardId) -> &Card {
        &self.cards[card.index()]
    }

    pub(crate) fn title(&self) -> &str {
        &self.title
    }

    pub(crate) fn category_ids(&self) -> impl ExactSizeIterator<Item = CategoryId> + use<> {
        (0..self.categories.len() as u8).map(CategoryId)
    }

    pub(crate) fn category(&self, category: CategoryId) -> &Category {
        &self.categories[category.index()]
    }

    /// Each card as many times as it has copies.
    pub(crate) fn copies(&self) -> impl Iterator<Item = CardId> {
        self.ids().flat_map(|id| std::iter::repeat_n(id, self.card(id).count as usize))
    }

    pub(crate) fn copy_count(&self) -> usize {
        self.cards.iter().map(|card| card.count as usize).sum()
    }

    pub(crate) fn to_spec(&self) -> SetSpec {
        let category = |id: CategoryId| self.category(id).name.clone();
        let requirement = |need: &Need| match *need {
            Need::Category(id) => Requirement::Category(category(id)),
            Need::AtLeast(id, value) => Requirement::AtLeast(category(id), value),
            Need::Card(id) => Requirement::Card(self.name(id).to_owned()),
        };
        let card = |card: &Card| CardSpec {
            name: card.name.clone(),
            count: card.count,
            categories: card.values.iter().map(|&(id, value)| (category(id), value)).collect(),
            requires: card.needs.iter().map(requirement).collect(),
            removes: card.removes.iter().map(|&id| category(id)).collect(),
            target: Some(card.target),
            text: card.text.clone(),
        };
        let cards = self.cards.iter().map(card).collect();
        SetSpec { name: self.title.clone(), categories: self.categories.clone(), cards }
    }
}
