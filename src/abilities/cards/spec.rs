//! Cards as a designer writes them: by name, and not yet checked.

use std::sync::Arc;

use super::deck::Deck;
use super::look::{Category, OwnPicture, Picture};
use super::open_play::OpenPlay;
use crate::abilities::rules::action::Action;
use crate::abilities::rules::condition::Condition;
use crate::abilities::rules::criterion::CriterionSpec;
use crate::abilities::rules::extra::Extra;
use crate::abilities::rules::places::Places;
use crate::abilities::rules::target::Target;

/// A category that a card is in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Given {
    pub category: String,
    pub value: i32,
    /// Unstated, the card takes one of as many places as the other cards say there are.
    pub places: Option<Places>,
}

impl Given {
    pub fn new(category: impl Into<String>, value: i32) -> Self {
        Self { category: category.into(), value, places: None }
    }
}

/// A heading, and the text under it.
pub(crate) type Detail = (String, String);

/// One card of a set. [`CardSet::new`](crate::abilities::CardSet::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardSpec {
    pub(crate) name: String,
    /// What is printed for its name, if that is something else. Two cards may print the same, and a phrase none.
    pub(crate) title: Option<String>,
    pub(crate) deck: String,
    pub(crate) count: u32,
    pub(crate) categories: Vec<Given>,
    pub(crate) tags: Vec<String>,
    /// What must hold for the player who plays it, at that moment.
    pub(crate) requires: Vec<Condition<CriterionSpec>>,
    /// What must hold of the holder's other cards, for as long as it is active.
    pub(crate) keeps: Vec<Condition<CriterionSpec>>,
    pub(crate) extras: Vec<Extra<CriterionSpec>>,
    pub(crate) removes: Vec<String>,
    pub(crate) actions: Vec<Action<CriterionSpec>>,
    pub(crate) target: Option<Target>,
    pub(crate) text: String,
    pub(crate) flavour: String,
    /// Unset, the card takes one that fits its name.
    pub(crate) picture: Option<Picture>,
    /// Unset, it has its deck's back.
    pub(crate) back: Option<Picture>,
    /// What is no rule, such as rarity and cost. Shared, since a set is copied at every key typed.
    pub(crate) details: Arc<Vec<Detail>>,
    /// It is meant to have no rule and no text, as in a list of names.
    pub(crate) by_hand: bool,
    /// The cells of its row that could not be read. Each is a fault until the designer has seen to it.
    pub(crate) unread: Vec<Detail>,
}

impl CardSpec {
    /// One copy of a card that does nothing yet.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            title: None,
            deck: String::new(),
            count: 1,
            back: None,
            categories: Vec::new(),
            tags: Vec::new(),
            requires: Vec::new(),
            keeps: Vec::new(),
            extras: Vec::new(),
            removes: Vec::new(),
            actions: Vec::new(),
            target: None,
            text: String::new(),
            picture: None,
            details: Arc::default(),
            flavour: String::new(),
            by_hand: false,
            unread: Vec::new(),
        }
    }

    /// Puts the card in a category, with a value.
    #[must_use]
    pub fn giving(mut self, category: impl Into<String>, value: i32) -> Self {
        self.categories.push(Given::new(category, value));
        self
    }

    #[must_use]
    pub(crate) fn requiring(mut self, requirement: CriterionSpec) -> Self {
        self.requires.push(Condition::plain(requirement));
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
        self.target.unwrap_or_else(|| self.usual_target())
    }

    /// What a blank target means.
    pub(crate) fn usual_target(&self) -> Target {
        let is_hostile = !self.removes.is_empty() || self.actions.iter().any(Action::is_hostile);
        if self.categories.is_empty() && is_hostile { Target::Opponent } else { Target::Oneself }
    }

    /// Whether the rest of the card lets it have this target.
    pub(crate) fn can_aim_at(&self, target: Target) -> bool {
        match self.actions.iter().find_map(Action::taking) {
            Some(taking) if taking.steals => target == Target::Opponent,
            Some(_) => !target.is_several(),
            None => !target.is_several() || self.categories.is_empty(),
        }
    }

    /// The categories that the card gives, then those that it removes.
    pub(crate) fn named_categories(&self) -> impl Iterator<Item = &str> {
        self.categories.iter().map(|given| &given.category).chain(&self.removes).map(String::as_str)
    }

    /// Whether playing it can change anything by itself, with no person to apply its text.
    pub(crate) fn has_effect(&self) -> bool {
        self.named_categories().next().is_some() || !self.actions.is_empty()
    }

    pub(crate) fn pictures(&self) -> impl Iterator<Item = &Picture> {
        self.picture.iter().chain(&self.back)
    }

    pub(crate) fn detail(&self, heading: &str) -> Option<&str> {
        self.details.iter().find(|(other, _)| other == heading).map(|(_, text)| text.as_str())
    }

    /// Everything that its rules ask for.
    pub(crate) fn criteria_mut(&mut self) -> impl Iterator<Item = &mut CriterionSpec> {
        let conditions = self.requires.iter_mut().chain(&mut self.keeps).flat_map(Condition::criteria_mut);
        conditions
            .chain(self.extras.iter_mut().flat_map(Extra::criteria_mut))
            .chain(self.actions.iter_mut().filter_map(Action::criterion_mut))
    }
}

/// A whole set, not yet checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SetSpec {
    pub name: String,
    /// Colours and symbols. The cards alone decide which categories exist, and in what order.
    pub categories: Vec<Category>,
    pub cards: Vec<CardSpec>,
    /// How they look. The cards alone decide which decks exist.
    pub decks: Vec<Deck>,
    /// The designer's pictures that texts name, as in `{coin}`.
    pub symbols: Arc<[Arc<OwnPicture>]>,
    pub game: GameSize,
    pub open: Arc<OpenPlay>,
}

impl SetSpec {
    /// Those that it holds beside its cards'.
    pub fn shared_pictures(&self) -> impl Iterator<Item = &Arc<OwnPicture>> {
        self.decks.iter().filter_map(|deck| deck.back.picture.as_ref()?.own()).chain(&*self.symbols)
    }
}

/// The hand and the rounds that a set is played with, where they are not the usual ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameSize {
    pub hand: Option<usize>,
    pub rounds: Option<usize>,
}
