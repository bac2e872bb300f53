//! The one checked conversion from cards as written to a card set.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::look::Category;
use super::mat::Gate;
use super::spec::{tidy_name, tidy_text};
use super::{
    Card, CardId, CardSet, CardSpec, CategoryId, MOST_CATEGORIES, Need, Requirement, SetSpec, name_key,
};

pub(crate) const MOST_CARDS: usize = 10_000;
pub(crate) const MOST_COPIES: u32 = 100_000;
pub(crate) const VALUES: RangeInclusive<i32> = -9_999..=9_999;
pub(crate) const NAME_LENGTH: usize = 200;
pub(crate) const TEXT_LENGTH: usize = 2_000;
/// Looking for a near match reads every name, so it is done only for the first few faults.
const FAULTS_WITH_SUGGESTIONS: usize = 30;

/// What is wrong with a card or a set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The set has no card.
    NoCards,
    /// The set has more than 10,000 different cards.
    TooManyCards,
    /// With this card the set has more than 100,000 copies.
    TooManyCopies,
    /// This category is one more than 64.
    TooManyCategories(String),
    /// The card has no name.
    NoName,
    /// The name of the card or of a category is over 200 characters long.
    NameTooLong,
    /// The card's text is over 2,000 characters long.
    TextTooLong,
    /// An earlier card has the same name.
    NameTwice,
    /// The card neither gives nor removes a category.
    DoesNothing,
    /// One of the card's categories has no name.
    NoCategoryName,
    /// The card is in this category twice.
    CategoryTwice(String),
    /// This value is not from -9,999 to 9,999.
    Value(i32),
    /// A requirement names something that the set does not have.
    #[non_exhaustive]
    UnknownRequirement {
        /// What it names.
        name: String,
        /// A name in the set that is close to it.
        near: Option<String>,
    },
}

/// A [`Fault`] and the card that has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetError {
    pub(crate) card: Option<(usize, String)>,
    pub(crate) fault: Fault,
}

impl SetError {
    /// The card's place in the list, from 0, or `None` for a fault of the whole set.
    pub fn card(&self) -> Option<usize> {
        self.card.as_ref().map(|(place, _)| *place)
    }

    /// What is wrong.
    pub fn fault(&self) -> &Fault {
        &self.fault
    }
}

/// The one of `names` that `name` is most likely a misspelling of.
pub(crate) fn nearest<'a>(name: &str, names: impl Iterator<Item = &'a str>) -> Option<String> {
    let key = name_key(name);
    let length = key.chars().count();
    let typos = (length / 4).clamp(1, 3);
    let alike = names.filter(|other| other.chars().count().abs_diff(length) <= typos);
    let distances = alike.map(|other| (strsim::osa_distance(&key, &name_key(other)), other));
    distances
        .filter(|&(distance, _)| distance <= typos)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, other)| other.to_owned())
}

struct Compiler<'a> {
    spec: &'a SetSpec,
    set: CardSet,
    category_ids: HashMap<String, CategoryId>,
    faults: Vec<SetError>,
}

pub(super) fn compile(spec: &SetSpec) -> (CardSet, Vec<SetError>) {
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
        compiler.set.cards[place].gate =
            needs.first().map_or(Gate::OPEN, |&need| Gate::of(need, &compiler.set));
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
        checks.into_iter().filter(|(fails, _)| *fails).for_each(|(_, fault)| self.report(place, fault));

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
            gate: Gate::OPEN,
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
