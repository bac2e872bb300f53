//! One checked card.

use std::sync::Arc;

use super::look::Picture;
use super::probe::{Probe, Trait, Traits};
use super::spec::Detail;
use crate::abilities::ids::{CardId, Categories, CategoryId};
use crate::abilities::rules::action::{Action, Taking};
use crate::abilities::rules::condition::Condition;
use crate::abilities::rules::criterion::{Criterion, Subject};
use crate::abilities::rules::extra::Extra;
use crate::abilities::rules::places::Places;
use crate::abilities::rules::target::Target;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Card {
    pub id: CardId,
    pub name: String,
    pub title: Option<String>,
    /// Its place among the set's decks.
    pub deck: usize,
    pub count: u32,
    /// As the designer listed them.
    pub values: Vec<(CategoryId, i32)>,
    /// What it takes of each of its categories, in the set's order.
    pub places: Vec<(CategoryId, Places)>,
    pub tags: Vec<String>,
    pub requires: Vec<Condition<Criterion>>,
    pub keeps: Vec<Condition<Criterion>>,
    pub extras: Vec<Extra<Criterion>>,
    pub removes: Vec<CategoryId>,
    /// In the order in which they happen.
    pub actions: Vec<Action<Criterion>>,
    pub target: Target,
    pub text: String,
    pub flavour: String,
    pub picture: Option<Picture>,
    pub back: Option<Picture>,
    pub details: Arc<Vec<Detail>>,

    // The rest follows from the above, and is kept because bots read it at every move.
    pub gives: Categories,
    /// What it gives or removes.
    pub clears: Categories,
    /// The printed value: the sum of `values`.
    pub worth: i32,
    pub taking: Option<Taking<Criterion>>,
    pub(in crate::abilities) removed: Categories,
    /// Whether it takes a card, or shares a category with others.
    pub(in crate::abilities) may_pick: bool,
    pub(in crate::abilities) traits: Traits,
    /// What its requirements and bonuses ask for.
    pub(in crate::abilities) wanted: Traits,
    /// What it would give to a card drawn at random, and get from it, in [`PARTS`](super::promise::PARTS) of a point.
    pub(in crate::abilities) promise: i64,
    /// The trait of being this very card, if a rule names it.
    pub(in crate::abilities) name_trait: Option<Trait>,
    pub(in crate::abilities) requirement_probes: Vec<Probe>,
    /// For `keeps` and `extras`.
    pub(in crate::abilities) lasting_probes: Vec<Probe>,
}

impl Card {
    /// What is printed for its name.
    pub fn title(&self) -> &str {
        self.title.as_ref().unwrap_or(&self.name)
    }

    pub fn value_in(&self, category: CategoryId) -> Option<i32> {
        self.values.iter().find(|(other, _)| *other == category).map(|&(_, value)| value)
    }

    #[inline]
    pub fn places_in(&self, category: CategoryId) -> Option<Places> {
        self.places.iter().find(|(other, _)| *other == category).map(|&(_, places)| places)
    }

    /// Whether it has no category, and so is discarded after use.
    #[inline]
    pub fn is_one_shot(&self) -> bool {
        self.gives.is_empty()
    }

    /// Whether it is for people to read and apply. Advice and bots pass it over.
    #[inline]
    pub fn is_text_only(&self) -> bool {
        self.clears.is_empty() && self.actions.is_empty()
    }

    /// Whether it has an action that happens only in a game.
    #[inline]
    pub fn acts_in_a_game(&self) -> bool {
        self.actions.len() > usize::from(self.taking.is_some())
    }

    #[inline]
    pub fn steals(&self) -> bool {
        self.taking.is_some_and(|taking| taking.steals)
    }

    pub fn moves_again(&self) -> bool {
        self.actions.contains(&Action::Again)
    }

    /// Whether it is of the category or tag, or is the card, that a criterion names.
    #[inline]
    pub(in crate::abilities) fn is_subject_of(&self, criterion: Criterion) -> bool {
        match criterion.subject() {
            Subject::Category(&category) => self.gives.contains(category),
            Subject::Card(&card) => card == self.id,
            Subject::Tag(&tag) => self.traits.contains(Trait::of_tag(tag)),
        }
    }
}
