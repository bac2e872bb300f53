//! The one checked conversion from cards as written to a card set.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::fault::{Fault, SetError};
use super::look::Category;
use super::names::{NAME_LENGTH, name_key, nearest, tidy_name, tidy_text};
use super::set::{Card, CardSet};
use super::spec::{CardSpec, SetSpec};
use crate::abilities::ids::{CardId, CategoryId, MOST_CATEGORIES};
use crate::abilities::rules::requirement::{FirstNeed, Need, Requirement};

pub(crate) const MOST_CARDS: usize = 10_000;
pub(crate) const MOST_COPIES: u32 = 100_000;
pub(crate) const VALUES: RangeInclusive<i32> = -9_999..=9_999;
pub(crate) const TEXT_LENGTH: usize = 2_000;
/// Looking for a near match reads every name, so it is done only for the first few faults.
const FAULTS_WITH_SUGGESTIONS: usize = 30;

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
        compile(spec)
    }
}

struct Compiler<'a> {
    spec: &'a SetSpec,
    set: CardSet,
    category_ids: HashMap<String, CategoryId>,
    faults: Vec<SetError>,
}

fn compile(spec: &SetSpec) -> (CardSet, Vec<SetError>) {
    let (categories, cards, by_name) = Default::default();
    let set = CardSet { title: tidy_name(&spec.name), categories, cards, by_name };
    let mut compiler = Compiler { spec, set, category_ids: HashMap::new(), faults: Vec::new() };
    match spec.cards.len() {
        0 => compiler.faults.push(SetError { card: None, fault: Fault::NoCards }),
        count if count > MOST_CARDS => {
            compiler.faults.push(SetError { card: None, fault: Fault::TooManyCards })
        }
        _ => {}
    }
    let cards = &spec.cards[..spec.cards.len().min(MOST_CARDS)];
    let mut copies = 0;
    for (place, card) in cards.iter().enumerate() {
        compiler.add_card(place, card);
        let was_within = copies <= u64::from(MOST_COPIES);
        copies += u64::from(card.count);
        if was_within && copies > u64::from(MOST_COPIES) {
            compiler.report(place, Fault::TooManyCopies);
        }
    }
    // Requirements come second, as they may name a later card.
    for (place, card) in cards.iter().enumerate() {
        let needs: Vec<Need> = card.requires.iter().filter_map(|wish| compiler.need(place, wish)).collect();
        compiler.set.cards[place].first_need = FirstNeed::of(&needs, |card| compiler.set.card(card).gives);
        compiler.set.cards[place].needs = needs;
    }
    for look in &spec.categories {
        if let Some(id) = compiler.category_ids.get(&name_key(&look.name)) {
            let category = &mut compiler.set.categories[id.index()];
            (category.colour, category.symbol) = (look.colour, look.symbol);
        }
    }
    compiler.faults.sort_by_key(SetError::card);
    (compiler.set, compiler.faults)
}

impl Compiler<'_> {
    fn report(&mut self, place: usize, fault: Fault) {
        let name = tidy_name(&self.spec.cards[place].name).chars().take(NAME_LENGTH).collect();
        self.faults.push(SetError { card: Some((place, name)), fault });
    }

    fn add_card(&mut self, place: usize, spec: &CardSpec) {
        let (name, text, id) = (tidy_name(&spec.name), tidy_text(&spec.text), CardId(place as u16));
        let checks = [
            (name.is_empty(), Fault::NoName),
            (name.chars().count() > NAME_LENGTH, Fault::NameTooLong),
            (
                !name.is_empty() && *self.set.by_name.entry(name_key(&name)).or_insert(id) != id,
                Fault::NameTwice,
            ),
            (text.chars().count() > TEXT_LENGTH, Fault::TextTooLong),
            (spec.named_categories().next().is_none(), Fault::DoesNothing),
        ];
        for (fails, fault) in checks {
            if fails {
                self.report(place, fault);
            }
        }

        let mut values: Vec<(CategoryId, i32)> = Vec::new();
        for (name, value) in &spec.categories {
            let value = self.value(place, *value);
            match self.category(place, name) {
                Some(id) if values.iter().any(|(own, _)| *own == id) => {
                    self.report(place, Fault::CategoryTwice(name.trim().to_owned()));
                }
                Some(id) => values.push((id, value)),
                None => {}
            }
        }
        let mut removes = Vec::new();
        for name in &spec.removes {
            removes.extend(self.category(place, name).filter(|id| !removes.contains(id)));
        }
        self.set.cards.push(Card {
            name,
            count: spec.count,
            gives: values.iter().map(|&(id, _)| id).collect(),
            clears: values.iter().map(|&(id, _)| id).chain(removes.iter().copied()).collect(),
            worth: values.iter().map(|&(_, value)| value).sum(),
            values,
            needs: Vec::new(),
            first_need: FirstNeed::NONE,
            removes,
            target: spec.target(),
            text,
        });
    }

    fn value(&mut self, place: usize, value: i32) -> i32 {
        if !VALUES.contains(&value) {
            self.report(place, Fault::Value(value));
        }
        value.clamp(*VALUES.start(), *VALUES.end())
    }

    /// Finds a category, or makes it if this is its first mention.
    fn category(&mut self, place: usize, name: &str) -> Option<CategoryId> {
        let (name, key) = (tidy_name(name), name_key(name));
        let fault = match self.category_ids.get(&key) {
            Some(&id) => return Some(id),
            None if name.is_empty() => Fault::NoCategoryName,
            None if name.chars().count() > NAME_LENGTH => Fault::NameTooLong,
            None if self.category_ids.len() == MOST_CATEGORIES => Fault::TooManyCategories(name),
            None => {
                let id = CategoryId(self.category_ids.len() as u8);
                self.category_ids.insert(key, id);
                self.set.categories.push(Category { name, colour: None, symbol: None });
                return Some(id);
            }
        };
        self.report(place, fault);
        None
    }

    fn need(&mut self, place: usize, requirement: &Requirement) -> Option<Need> {
        let category = |compiler: &Self, name: &str| compiler.category_ids.get(&name_key(name)).copied();
        let (name, need) = match requirement {
            Requirement::Category(name) => (name, category(self, name).map(Need::Category)),
            Requirement::AtLeast(name, value) => {
                let value = self.value(place, *value);
                (name, category(self, name).map(|id| Need::AtLeast(id, value)))
            }
            Requirement::Card(name) => (name, self.set.find(name).map(Need::Card)),
        };
        if need.is_none() {
            let name: String = name.trim().chars().take(NAME_LENGTH).collect();
            let categories = self.set.categories.iter().map(|category| category.name.as_str());
            let names = categories.chain(self.set.cards.iter().map(|card| card.name.as_str()));
            let near = (self.faults.len() < FAULTS_WITH_SUGGESTIONS).then(|| nearest(&name, names)).flatten();
            self.report(place, Fault::UnknownRequirement { near: near.filter(|near| *near != name), name });
        }
        need
    }
}
