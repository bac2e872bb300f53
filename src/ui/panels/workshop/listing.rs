//! Which cards the list and the gallery show, and in what order.

use std::cmp::Reverse;
use std::sync::Arc;

use super::checked::Checked;
use crate::abilities::{CardId, CardSet};
use crate::formats::text::folded;
use crate::messages::{Language, Say, tr};
use crate::ui::cards::search;
use crate::ui::kit::memo::{Memo, Same};

/// Numbers in names are padded to this many digits, so that 2 comes before 10.
const DIGITS: usize = 10;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Set,
    Name,
    Value,
    Copies,
    Category,
}

impl Order {
    pub const ALL: [Self; 5] = [Self::Set, Self::Name, Self::Value, Self::Copies, Self::Category];

    /// Equal cards keep the set's order, and those with no value or category come last.
    fn sort(self, cards: &mut [CardId], checked: &Checked) {
        let set = &checked.set;
        match self {
            Self::Set => {}
            Self::Name => cards.sort_by_cached_key(|&card| alphabetical(set.name(card))),
            Self::Value => cards.sort_by_cached_key(|&card| Reverse(checked.artist().number(card))),
            Self::Copies => cards.sort_by_key(|&card| Reverse(set.card(card).count)),
            Self::Category => cards.sort_by_key(|&card| {
                set.card(card).values.first().map_or(usize::MAX, |(category, _)| category.index())
            }),
        }
    }
}

impl Say for Order {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Set => tr!(lang, "order-set"),
            Self::Name => tr!(lang, "order-name"),
            Self::Value => tr!(lang, "order-value"),
            Self::Copies => tr!(lang, "order-copies"),
            Self::Category => tr!(lang, "order-category"),
        }
    }
}

fn alphabetical(name: &str) -> Vec<u8> {
    let mut key = Vec::new();
    for run in folded(name).as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.resize(key.len() + DIGITS.saturating_sub(run.len()), b'0');
        }
        key.extend(run);
    }
    key
}

/// By name, which unlike an index outlasts edits to the set.
#[derive(Clone, Default, PartialEq, Eq)]
pub enum Filter {
    #[default]
    All,
    Category(String),
    Tag(String),
}

impl Filter {
    /// Those that let some card through.
    pub fn all_in(checked: &Checked) -> Vec<Self> {
        let categories = checked.given.map(|id| Self::Category(checked.set.category(id).name.clone()));
        let tags = checked.tags().iter().cloned().map(Self::Tag);
        [Self::All].into_iter().chain(categories).chain(tags).collect()
    }

    fn admits(&self, set: &CardSet, card: CardId) -> bool {
        let card = set.card(card);
        match self {
            Self::All => true,
            Self::Category(name) => card.values.iter().any(|&(id, _)| set.category(id).name == *name),
            Self::Tag(name) => card.tags.contains(name),
        }
    }
}

impl Say for Filter {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::All => tr!(lang, "filter-all"),
            Self::Category(name) => name.clone(),
            Self::Tag(name) => tr!(lang, "filter-tag", tag = name),
        }
    }
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Query {
    pub search: String,
    pub filter: Filter,
    pub order: Order,
}

/// What a search found in one version of the set.
struct Found {
    set: Arc<CardSet>,
    search: String,
    matches: Vec<bool>,
}

impl Found {
    /// A search reads every word of a card, so it passes over those that an edit has left alone.
    fn new(set: &Arc<CardSet>, search: &str, before: Option<Self>) -> Self {
        fn categories(set: &CardSet) -> impl Iterator<Item = &String> {
            set.category_ids().map(|id| &set.category(id).name)
        }
        let before =
            before.filter(|found| found.search == search && categories(&found.set).eq(categories(set)));
        let known = |card: CardId| {
            let before = before.as_ref().filter(|_| !search.is_empty())?;
            before.matches.get(card.index()).copied().filter(|_| before.set.card(card) == set.card(card))
        };
        let matches = set.ids().map(|card| known(card).unwrap_or_else(|| search::matches(set, card, search)));
        Self { set: set.clone(), search: search.to_owned(), matches: matches.collect() }
    }
}

#[derive(Default)]
pub struct Listing {
    pub query: Query,
    found: Option<Found>,
    cards: Memo<(Same<CardSet>, Query), Vec<CardId>>,
}

/// The cards that a query lets through, in its order.
#[derive(Clone, Copy)]
pub struct Listed<'a> {
    pub query: &'a Query,
    pub cards: &'a [CardId],
}

impl Listed<'_> {
    /// Where the card that has this place in the set is listed.
    pub fn position(&self, place: usize) -> Option<usize> {
        self.cards.iter().position(|card| card.index() == place)
    }

    /// The place that the next listed card, or else the one before, will have once this one is deleted.
    pub fn heir(&self, place: usize) -> Option<usize> {
        let at = self.position(place)?;
        let heir = self.cards.get(at + 1).or_else(|| self.cards.get(at.checked_sub(1)?))?.index();
        Some(heir - usize::from(heir > place))
    }
}

impl Listing {
    pub fn of(&mut self, checked: &Checked) -> Listed<'_> {
        let (set, query) = (&checked.set, &mut self.query);
        // Its category or tag has gone, or has a new name.
        if !set.ids().any(|card| query.filter.admits(set, card)) {
            query.filter = Filter::All;
        }
        let cards = self.cards.get((Same(set.clone()), query.clone()), || {
            let found = Found::new(set, &query.search, self.found.take());
            let is_shown = |&card: &CardId| found.matches[card.index()] && query.filter.admits(set, card);
            let mut cards: Vec<_> = set.ids().filter(is_shown).collect();
            query.order.sort(&mut cards, checked);
            self.found = Some(found);
            cards
        });
        Listed { query, cards }
    }
}
