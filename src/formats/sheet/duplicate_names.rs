//! Rows that share a name: copies of one card, different cards, or a slip.

use std::collections::{BTreeSet, HashMap};

use super::spelling::names::Names;
use crate::abilities::look::Picture;
use crate::abilities::{CardSpec, Condition, CriterionSpec, NAME_LENGTH, name_key};

/// What became of a row. A number is the place of an earlier card.
pub enum RowOutcome {
    New,
    CopyOf(usize),
    /// It is another card, and has been given a name of its own.
    Numbered,
    /// Only its rules differ, so nothing says that two cards were meant. It keeps its name, which is a fault.
    Contradicts(usize),
}

#[derive(Default)]
pub struct DuplicateNames {
    pub cards: Vec<CardSpec>,
    by_name: HashMap<String, SameName>,
}

struct SameName {
    first: usize,
    sheet: usize,
    /// By their rules and their words. Filled only once a second row has the name.
    kinds: HashMap<(String, String), usize>,
    last_number: usize,
}

impl DuplicateNames {
    /// Details whose heading is among `serials` only number the rows. Only a sheet that `has_rules` can contradict itself.
    pub fn add(
        &mut self,
        mut card: CardSpec,
        sheet: usize,
        serials: &[&str],
        names: &Names,
        has_rules: bool,
    ) -> RowOutcome {
        let (key, place) = (name_key(&card.name), self.cards.len());
        let Some(family) = self.by_name.get_mut(&key).filter(|_| !key.is_empty()) else {
            self.by_name.insert(key, SameName { first: place, sheet, kinds: HashMap::new(), last_number: 1 });
            self.cards.push(card);
            return RowOutcome::New;
        };
        let first = &self.cards[family.first];
        if family.kinds.is_empty() {
            family.kinds.insert((rules(first), words(first, serials)), family.first);
        }
        let kind = (rules(&card), words(&card, serials));
        if let Some(&earlier) = family.kinds.get(&kind) {
            self.cards[earlier].count = self.cards[earlier].count.saturating_add(card.count);
            return RowOutcome::CopyOf(earlier);
        }
        let has_details = card.details.iter().any(|(heading, _)| !serials.contains(&heading.as_str()));
        let arrival = if has_rules && sheet == family.sheet && !has_details && kind.1 == words(first, serials)
        {
            RowOutcome::Contradicts(family.first)
        } else {
            card.title.get_or_insert_with(|| card.name.clone());
            card.name = family.next_name(&card.name, names);
            RowOutcome::Numbered
        };
        family.kinds.insert(kind, place);
        self.cards.push(card);
        arrival
    }
}

impl SameName {
    fn next_name(&mut self, name: &str, names: &Names) -> String {
        loop {
            self.last_number += 1;
            let number = format!(" ({})", self.last_number);
            let numbered =
                name.chars().take(NAME_LENGTH - number.len()).chain(number.chars()).collect::<String>();
            if !names.has(&CriterionSpec::Card(numbered.clone())) {
                return numbered;
            }
        }
    }
}

/// All that a card says and that is no rule.
fn words(card: &CardSpec, serials: &[&str]) -> String {
    let details: Vec<_> =
        card.details.iter().filter(|(heading, _)| !serials.contains(&heading.as_str())).collect();
    format!(
        "{:?}",
        (
            &card.deck,
            &card.text,
            &card.flavour,
            card.picture.as_ref().map(Picture::name),
            details,
            &card.unread
        )
    )
}

/// A card's rules, whatever the order of its lists.
fn rules(card: &CardSpec) -> String {
    fn sorted<T: std::fmt::Debug>(items: impl IntoIterator<Item = T>) -> Vec<String> {
        let mut texts: Vec<String> = items.into_iter().map(|item| format!("{item:?}")).collect();
        texts.sort_unstable();
        texts
    }
    let mut card = card.clone();
    for name in card.criteria_mut().map(CriterionSpec::name_mut) {
        *name = name_key(name);
    }
    let conditions = |all: &[Condition<CriterionSpec>]| {
        BTreeSet::from_iter(all.iter().map(|condition| sorted(&condition.terms)))
    };
    let keys = |names: &[String]| BTreeSet::from_iter(names.iter().map(|name| name_key(name)));
    let given = card.categories.iter().map(|given| (name_key(&given.category), given.value, given.places));
    let all = (
        sorted(given),
        [conditions(&card.requires), conditions(&card.keeps)],
        [keys(&card.tags), keys(&card.removes)],
        [sorted(&card.extras), sorted(&card.actions)],
        card.target(),
    );
    format!("{all:?}")
}
