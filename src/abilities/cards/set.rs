//! A checked card set, in which cards and categories are indices.

use std::collections::HashMap;

use super::look::Category;
use super::names::name_key;
use super::spec::{CardSpec, SetSpec};
use crate::abilities::ids::{CardId, Categories, CategoryId};
use crate::abilities::rules::requirement::{FirstNeed, Need};
use crate::abilities::rules::target::Target;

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
    pub(in crate::abilities) first_need: FirstNeed,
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
    pub(in crate::abilities) cards: Vec<Card>,
    pub(super) by_name: HashMap<String, CardId>,
}

impl CardSet {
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
        let requirement = |need: &Need| need.written(category, |card| self.name(card).to_owned());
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
