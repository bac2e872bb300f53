//! A checked card set, in which cards and categories are indices.

use std::collections::HashMap;
use std::sync::Arc;

use super::card::Card;
use super::deck::Deck;
use super::look::{Category, OwnPicture, Picture};
use super::names::name_key;
use super::open_play::OpenPlay;
use super::probe::Trait;
use super::spec::{CardSpec, GameSize, Given, SetSpec};
use crate::abilities::ids::{CardId, CategoryId};
use crate::abilities::rules::criterion::{Criterion, CriterionSpec, Subject};
use crate::abilities::rules::places::Places;

/// Cards that have been checked and can be played with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardSet {
    pub(super) title: String,
    /// Those that have cards, and at least one.
    pub(super) decks: Vec<Deck>,
    pub(crate) symbols: Arc<[Arc<OwnPicture>]>,
    pub(crate) game: GameSize,
    pub(crate) open: Arc<OpenPlay>,
    pub(super) categories: Vec<Category>,
    /// How many places each category has.
    pub(super) sizes: Vec<u8>,
    /// The tags that rules ask for.
    pub(super) tags: Vec<String>,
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

    /// The same cards, remembering another hand and other rounds.
    pub(crate) fn played_at(&self, game: GameSize) -> Self {
        Self { game, ..self.clone() }
    }

    /// Whether any card has a value or a rule that Pakli's own game could play.
    pub(crate) fn has_rules(&self) -> bool {
        self.cards.iter().any(|card| {
            card.worth != 0 || !card.removes.is_empty() || !card.actions.is_empty() || !card.extras.is_empty()
        })
    }

    pub(crate) fn title(&self) -> &str {
        &self.title
    }

    pub(crate) fn decks(&self) -> &[Deck] {
        &self.decks
    }

    pub(crate) fn deck_of(&self, card: CardId) -> &Deck {
        &self.decks[self.card(card).deck]
    }

    /// The same cards, with copies only of those in some decks.
    pub(crate) fn with_decks(&self, is_in: impl Fn(usize) -> bool) -> Self {
        let mut set = self.clone();
        set.cards.iter_mut().filter(|card| !is_in(card.deck)).for_each(|card| card.count = 0);
        set
    }

    pub(crate) fn category_ids(&self) -> impl ExactSizeIterator<Item = CategoryId> + use<> {
        (0..self.categories.len() as u8).map(CategoryId)
    }

    pub(crate) fn category(&self, category: CategoryId) -> &Category {
        &self.categories[category.index()]
    }

    /// How many places a category has.
    pub(crate) fn size(&self, category: CategoryId) -> u8 {
        self.sizes[category.index()]
    }

    /// The same by name. A category that is new to the set has one.
    pub(crate) fn size_of(&self, category: &str) -> u8 {
        let key = name_key(category);
        self.category_ids().find(|&id| name_key(&self.category(id).name) == key).map_or(1, |id| self.size(id))
    }

    /// One place of a category, for a card that joins it.
    pub(crate) fn given(&self, category: String, value: i32) -> Given {
        Given { places: Places { takes: 1, of: self.size_of(&category) }.stated(), category, value }
    }

    /// What a rule asks for, by name.
    pub(crate) fn named(&self, criterion: Criterion) -> CriterionSpec {
        criterion.about(match criterion.subject() {
            Subject::Category(&id) => Subject::Category(self.category(id).name.clone()),
            Subject::Card(&id) => Subject::Card(self.name(id).to_owned()),
            Subject::Tag(&id) => Subject::Tag(self.tags[id.index()].clone()),
        })
    }

    /// What every card that can meet a criterion has.
    #[inline]
    pub(in crate::abilities) fn trait_of(&self, criterion: Criterion) -> Trait {
        match criterion.subject() {
            Subject::Category(&id) => Trait::of_category(id),
            Subject::Card(&id) => self.card(id).name_trait.unwrap_or(Trait::SHARED),
            Subject::Tag(&id) => Trait::of_tag(id),
        }
    }

    pub(crate) fn own_pictures(&self) -> impl Iterator<Item = &Arc<OwnPicture>> {
        let backs = self.decks.iter().map(|deck| &deck.back.picture);
        let pictures = self.cards.iter().flat_map(|card| [&card.picture, &card.back]).chain(backs);
        pictures.flatten().filter_map(Picture::own).chain(&*self.symbols)
    }

    /// Each card as many times as it has copies.
    pub(crate) fn copies(&self) -> impl Iterator<Item = CardId> {
        self.ids().flat_map(|id| std::iter::repeat_n(id, self.card(id).count as usize))
    }

    pub(crate) fn copy_count(&self) -> usize {
        self.cards.iter().map(|card| card.count as usize).sum()
    }

    pub(crate) fn card_spec(&self, card: CardId) -> CardSpec {
        let card = self.card(card);
        let category = |id: CategoryId| self.category(id).name.clone();
        let given = |&(id, value): &(CategoryId, i32)| Given {
            category: category(id),
            value,
            places: card.places_in(id).filter(|&places| places != Places::ONE),
        };
        let mut named = |&criterion: &Criterion| Some(self.named(criterion));
        CardSpec {
            name: card.name.clone(),
            title: card.title.clone(),
            deck: self.decks[card.deck].name.clone(),
            back: card.back.clone(),
            count: card.count,
            categories: card.values.iter().map(given).collect(),
            tags: card.tags.clone(),
            requires: card.requires.iter().filter_map(|rule| rule.map(&mut named)).collect(),
            keeps: card.keeps.iter().filter_map(|rule| rule.map(&mut named)).collect(),
            extras: card.extras.iter().filter_map(|rule| rule.map(&mut named)).collect(),
            removes: card.removes.iter().map(|&id| category(id)).collect(),
            actions: card.actions.iter().filter_map(|rule| rule.map(&mut named)).collect(),
            target: Some(card.target),
            text: card.text.clone(),
            picture: card.picture.clone(),
            details: card.details.clone(),
            flavour: card.flavour.clone(),
            by_hand: card.is_text_only() && card.text.is_empty(),
            unread: Vec::new(),
        }
    }

    pub(crate) fn to_spec(&self) -> SetSpec {
        let cards = self.ids().map(|card| self.card_spec(card)).collect();
        SetSpec {
            name: self.title.clone(),
            categories: self.categories.clone(),
            cards,
            decks: self.decks.clone(),
            symbols: self.symbols.clone(),
            game: self.game,
            open: self.open.clone(),
        }
    }
}
