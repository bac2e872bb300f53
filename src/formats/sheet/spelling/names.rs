//! One term of a rule: `helmet`, `helmet>=2`, `Boots`, `card:Boots` or `tag:Dragon`.

use std::collections::HashSet;

use super::words::is_one_of;
use crate::abilities::{CardSpec, CriterionSpec, Subject, name_key, nearest};
use crate::formats::error::sheet::Problem;
use crate::formats::sheet::cell::{self, escape, split_at_mark, unescape};

const CARD: [&str; 2] = ["card", "kartya"];
const TAG: [&str; 2] = ["tag", "cimke"];

/// The kinds of thing that a bare name is looked up among, in order.
pub type Order = [fn(String) -> CriterionSpec; 3];
pub const IN_A_CONDITION: Order = [CriterionSpec::Category, CriterionSpec::Card, CriterionSpec::Tag];
/// A card cannot be taken by name. It is looked up only so that the fault can say so.
pub const TO_TAKE: Order = [CriterionSpec::Category, CriterionSpec::Tag, CriterionSpec::Card];

/// The keys of all that a set names. Only these can tell "Do or Die" from a choice of two.
#[derive(Default)]
pub struct Names {
    categories: HashSet<String>,
    cards: HashSet<String>,
    tags: HashSet<String>,
}

impl Names {
    pub fn of(cards: &[CardSpec]) -> Self {
        let mut names = Self::default();
        for card in cards {
            names.add(card);
        }
        names
    }

    pub fn add(&mut self, card: &CardSpec) {
        self.cards.insert(name_key(&card.name));
        self.categories.extend(card.named_categories().map(name_key));
        self.tags.extend(card.tags.iter().map(|tag| name_key(tag)));
    }

    pub fn card_count(&self) -> usize {
        self.cards.len()
    }

    pub fn has(&self, named: &CriterionSpec) -> bool {
        let keys = match named.subject() {
            Subject::Category(_) => &self.categories,
            Subject::Card(_) => &self.cards,
            Subject::Tag(_) => &self.tags,
        };
        keys.contains(&name_key(named.name()))
    }

    /// Whether the set has this name, or one that it could be a misspelling of.
    pub fn has_nearly(&self, name: &str) -> bool {
        let all = self.categories.iter().chain(&self.cards).chain(&self.tags);
        self.find(name, IN_A_CONDITION).is_some() || nearest(name, all.map(String::as_str)).is_some()
    }

    fn find(&self, name: &str, order: Order) -> Option<CriterionSpec> {
        order.into_iter().map(|kind| kind(name.to_owned())).find(|named| self.has(named))
    }

    /// The term that all of `text` is, if the set has what it names.
    pub fn known(&self, text: &str, order: Order) -> Option<CriterionSpec> {
        let is_known = |named: &CriterionSpec| self.has(named);
        let card = prefixed(text, &CARD).map(CriterionSpec::Card).filter(is_known);
        card.or_else(|| at_least(text)?.ok().filter(is_known))
            .or_else(|| self.find(&unescape(text), order))
            .or_else(|| prefixed(text, &TAG).map(CriterionSpec::Tag).filter(is_known))
    }

    /// A term, known or not. Checking the set reports one that is not.
    pub fn read(&self, text: &str, order: Order) -> Result<CriterionSpec, Problem> {
        let named = self.known(text, order).or_else(|| prefixed(text, &CARD).map(CriterionSpec::Card));
        let named = named.or_else(|| prefixed(text, &TAG).map(CriterionSpec::Tag)).map(Ok);
        named.or_else(|| at_least(text)).unwrap_or_else(|| Ok(CriterionSpec::Card(unescape(text))))
    }

    /// With a prefix only where the bare name would be taken for something else.
    pub fn write(&self, named: &CriterionSpec, order: Order) -> String {
        let name = escape(named.name());
        match named {
            CriterionSpec::AtLeast(_, least) => format!("{name}>={least}"),
            CriterionSpec::Category(_) => name,
            _ if self.find(named.name(), order).as_ref() == Some(named) => name,
            CriterionSpec::Card(_) => format!("{}:{name}", CARD[0]),
            CriterionSpec::Tag(_) => unmistakable(
                |gap| format!("{}:{}{name}", TAG[0], &gap[1..]),
                |text| self.known(text, order).as_ref() == Some(named),
            ),
        }
    }
}

/// Spells a rule with single spaces, or else with gaps so wide that it is no name in the set: beside
/// a card called "A or B", a choice of A or B has two spaces round its "or".
pub(super) fn unmistakable(spell: impl Fn(&str) -> String, reads_back: impl Fn(&str) -> bool) -> String {
    let mut spellings = (1..=crate::abilities::NAME_LENGTH).map(|width| spell(&" ".repeat(width)));
    spellings.find(|text| reads_back(text)).unwrap_or_else(|| spell(" "))
}

fn prefixed(text: &str, prefixes: &[&str]) -> Option<String> {
    split_at_mark(text, ":").filter(|(prefix, _)| is_one_of(prefix, prefixes)).map(|(_, name)| unescape(name))
}

fn at_least(text: &str) -> Option<Result<CriterionSpec, Problem>> {
    let (name, number) = split_at_mark(text, ">=").or_else(|| split_at_mark(text, "≥"))?;
    Some(cell::value(number).map(|least| CriterionSpec::AtLeast(unescape(name), least)))
}
