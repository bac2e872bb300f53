//! What follows from one version of the set: its playable cards, their looks and their problems.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::abilities::reach::Obstacle;
use crate::abilities::{CardId, CardSet, Categories, Fault, Part, SetSpec};
use crate::face::card::{Artist, Looks};
use crate::messages::card::obstacle;
use crate::messages::{Language, Say};

/// Its words are in one language.
pub struct Checked {
    pub spec: SetSpec,
    pub lang: Language,
    /// With whatever is at fault left out, so that every card can be drawn.
    pub set: Arc<CardSet>,
    pub looks: Looks,
    pub is_sound: bool,
    /// The categories that some card is in. The others are only removed.
    pub given: Categories,
    tags: Vec<String>,
    /// By card, or `None` for the whole set. Those that only warn are here too.
    problems: BTreeMap<Option<usize>, Vec<Problem>>,
}

enum Cause {
    Fault(Fault, Option<Part>),
    Obstacle(CardId, Obstacle),
}

impl Cause {
    fn part(&self) -> Option<Part> {
        match self {
            Self::Fault(_, part) => *part,
            Self::Obstacle(_, Obstacle::Requires(_)) => Some(Part::Requires),
            Self::Obstacle(_, Obstacle::Keeps(_)) => Some(Part::Keeps),
            Self::Obstacle(_, Obstacle::NothingToRemove) => None,
        }
    }
}

/// Its words are made when it is first shown, as "did you mean" reads every name in the set.
struct Problem {
    cause: Cause,
    words: OnceCell<String>,
}

impl Checked {
    pub fn new(spec: SetSpec, lang: Language) -> Self {
        let (set, faults) = CardSet::with_faults(&spec);
        let is_sound = faults.is_empty();
        let faults = faults.into_iter().map(|error| (error.card(), Cause::Fault(error.fault, error.part)));
        let stuck = set
            .unplayable(false)
            .into_iter()
            .map(|(card, why)| (Some(card.index()), Cause::Obstacle(card, why)));
        let mut problems: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (place, cause) in faults.chain(stuck) {
            problems.entry(place).or_default().push(Problem { cause, words: OnceCell::new() });
        }
        let given = set.ids().fold(Categories::NONE, |all, card| all.or(set.card(card).gives));
        let tags: BTreeSet<_> = set.ids().flat_map(|card| &set.card(card).tags).collect();
        let (looks, tags) = (Looks::of(&set), tags.into_iter().cloned().collect());
        Self { spec, lang, looks, is_sound, given, tags, problems, set: Arc::new(set) }
    }

    pub fn artist(&self) -> Artist<'_> {
        Artist { set: &self.set, looks: &self.looks, lang: self.lang }
    }

    /// What a card's face says, for a screen reader or a tooltip.
    pub fn in_words(&self, card: CardId) -> String {
        self.artist().in_words(card)
    }

    /// Every tag that some card has, in order.
    pub fn tags(&self) -> &[String] {
        &self.tags
    }

    /// Those of the card in this place, or with `None` those of the whole set, that lie in `part`.
    pub fn problems(&self, card: Option<usize>, part: Option<Part>) -> impl Iterator<Item = &String> {
        let all = self.problems.get(&card).into_iter().flatten();
        all.filter(move |problem| problem.cause.part() == part).map(|problem| {
            problem.words.get_or_init(|| match &problem.cause {
                Cause::Fault(fault, _) => self.set.suggesting(fault).say(self.lang),
                Cause::Obstacle(card, why) => obstacle(self.lang, &self.set, *card, *why),
            })
        })
    }

    /// Whether it has a fault, as against something that only warns.
    pub fn needs_mending(&self, card: CardId) -> bool {
        self.problems
            .get(&Some(card.index()))
            .is_some_and(|all| all.iter().any(|problem| matches!(problem.cause, Cause::Fault(..))))
    }

    pub fn has_problems(&self, card: usize) -> bool {
        self.problems.contains_key(&Some(card))
    }

    pub fn places_with_problems(&self) -> impl Iterator<Item = usize> {
        self.problems.keys().flatten().copied()
    }
}
