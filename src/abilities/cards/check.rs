//! The one checked conversion from cards as written to a card set.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use super::card::Card;
use super::deck::{Deck, MOST_DECKS};
use super::fault::{Fault, Part, SetError};
use super::look::Category;
use super::names::{NAME_LENGTH, name_key, nearest, tidy_name, tidy_text};
use super::probe::{Probe, Trait, Traits};
use super::set::CardSet;
use super::spec::{CardSpec, SetSpec};
use crate::abilities::ids::{CardId, Categories, CategoryId, MOST_CATEGORIES, MOST_TAGS_ASKED_FOR, TagId};
use crate::abilities::rules::action::{Action, Argument, Taking};
use crate::abilities::rules::condition::{Condition, MOST_TERMS};
use crate::abilities::rules::criterion::{Criterion, CriterionSpec, Subject};
use crate::abilities::rules::extra::{Extra, MOST_EXTRAS};
use crate::abilities::rules::places::{MOST_PLACES, Places};
use crate::abilities::rules::target::Target;

pub(crate) const MOST_CARDS: usize = 10_000;
pub(crate) const MOST_COPIES: u32 = 100_000;
pub(crate) const VALUES: RangeInclusive<i32> = -9_999..=9_999;
pub(crate) const TEXT_LENGTH: usize = 2_000;
/// These two are for one card.
pub(crate) const MOST_TAGS: usize = 32;
pub(crate) const MOST_KEEPS: usize = 16;

impl CardSet {
    /// Checks the cards, and reports the first fault if there is one.
    pub fn new(cards: Vec<CardSpec>) -> Result<Self, SetError> {
        Self::from_spec(&SetSpec { cards, ..SetSpec::default() })
    }

    pub(crate) fn from_spec(spec: &SetSpec) -> Result<Self, SetError> {
        let (set, faults) = Self::with_faults(spec);
        match faults.into_iter().next() {
            Some(error) => Err(SetError { fault: set.suggesting(&error.fault), ..error }),
            None => Ok(set),
        }
    }

    /// The set without its faulty cards, and without those whose rules name only such cards.
    pub(crate) fn of_sound_cards(spec: &SetSpec) -> Result<Self, SetError> {
        // Each round can leave further rules with nothing to name, and a long chain is not followed to its end.
        const ROUNDS: usize = 8;
        let mut spec = spec.clone();
        for _ in 0..ROUNDS {
            let faulty: HashSet<usize> =
                Self::with_faults(&spec).1.iter().filter_map(SetError::card).collect();
            if faulty.is_empty() || faulty.len() == spec.cards.len() {
                break;
            }
            let mut places = 0..;
            spec.cards.retain(|_| places.next().is_some_and(|place| !faulty.contains(&place)));
        }
        Self::from_spec(&spec)
    }

    /// Every fault, and a set that leaves out whatever is at fault. Each card keeps its place, so a
    /// half-made card can be drawn; such a set is not for playing.
    pub(crate) fn with_faults(spec: &SetSpec) -> (Self, Vec<SetError>) {
        Compiler::new(spec).run()
    }

    /// A fault of [`Self::with_faults`], with the name that was likely meant. That reads every name
    /// in the set, so it is for faults that are shown.
    pub(crate) fn suggesting(&self, fault: &Fault) -> Fault {
        let Fault::UnknownRequirement { name, .. } = fault else { return fault.clone() };
        let categories = self.categories.iter().map(|category| &category.name);
        let cards = self.cards.iter().map(|card| &card.name);
        let tags = self.cards.iter().flat_map(|card| &card.tags);
        let near = nearest(name, categories.chain(cards).chain(tags).map(String::as_str));
        Fault::UnknownRequirement { name: name.clone(), near: near.filter(|near| near != name) }
    }
}

/// A tag that some card has.
struct Tag {
    name: String,
    cards: Vec<CardId>,
    /// Given when a rule first asks for it.
    id: Option<TagId>,
}

struct Compiler<'a> {
    spec: &'a SetSpec,
    set: CardSet,
    category_ids: HashMap<String, CategoryId>,
    /// The number of places of each category, where a card has stated it.
    stated_sizes: [Option<u8>; MOST_CATEGORIES],
    tags: HashMap<String, Tag>,
    /// How many cards rules have named so far.
    named_cards: usize,
    /// The card and the part that are being checked.
    place: usize,
    part: Option<Part>,
    faults: Vec<SetError>,
}

impl<'a> Compiler<'a> {
    fn new(spec: &'a SetSpec) -> Self {
        let (categories, sizes, tags, cards, by_name) = Default::default();
        let set = CardSet {
            title: tidy_name(&spec.name),
            decks: decks_in_use(spec),
            symbols: spec.symbols.clone(),
            game: spec.game,
            open: spec.open.clone(),
            categories,
            sizes,
            tags,
            cards,
            by_name,
        };
        let (category_ids, tags, named_cards, faults) = Default::default();
        Self {
            spec,
            set,
            category_ids,
            stated_sizes: [None; _],
            tags,
            named_cards,
            place: 0,
            part: None,
            faults,
        }
    }

    fn run(mut self) -> (CardSet, Vec<SetError>) {
        let spec = self.spec;
        let whole = |fault| SetError { card: None, part: None, fault };
        self.faults.extend(spec.cards.is_empty().then(|| whole(Fault::NoCards)));
        self.faults.extend((spec.cards.len() > MOST_CARDS).then(|| whole(Fault::TooManyCards)));
        let cards = &spec.cards[..spec.cards.len().min(MOST_CARDS)];
        let mut copies = 0;
        for (place, card) in cards.iter().enumerate() {
            (self.place, self.part) = (place, None);
            let (copies_before, places_before) = (copies, self.place_count());
            copies += u64::from(card.count);
            self.add_card(card);
            let most = u64::from(MOST_COPIES);
            self.report_if(copies_before <= most && copies > most, Fault::TooManyCopies);
            self.report_if(
                places_before <= MOST_PLACES && self.place_count() > MOST_PLACES,
                Fault::TooManyPlaces,
            );
        }
        // Rules come second, as they may name a later card.
        for (place, card) in cards.iter().enumerate() {
            self.place = place;
            self.add_rules(card);
        }
        for look in &spec.categories {
            if let Some(id) = self.category_ids.get(&name_key(&look.name)) {
                let category = &mut self.set.categories[id.index()];
                (category.colour, category.symbol) = (look.colour, look.symbol);
            }
        }
        self.faults.sort_by_key(SetError::card);
        self.set.weigh_promises();
        (self.set, self.faults)
    }

    fn report(&mut self, fault: Fault) {
        let name = tidy_name(&self.spec.cards[self.place].name).chars().take(NAME_LENGTH).collect();
        self.faults.push(SetError { card: Some((self.place, name)), part: self.part, fault });
    }

    fn report_if(&mut self, fails: bool, fault: Fault) {
        if fails {
            self.report(fault);
        }
    }

    /// The entries of a list that are within its limit.
    fn at_most<'b, T>(&mut self, most: usize, entries: &'b [T]) -> &'b [T] {
        self.report_if(entries.len() > most, Fault::TooManyEntries(most));
        &entries[..entries.len().min(most)]
    }

    fn place_count(&self) -> usize {
        self.set.sizes.iter().map(|&size| usize::from(size)).sum()
    }

    fn add_card(&mut self, spec: &CardSpec) {
        let (name, text, id) = (tidy_name(&spec.name), tidy_text(&spec.text), CardId(self.place as u16));
        self.report_if(name.is_empty(), Fault::NoName);
        self.report_if(name.chars().count() > NAME_LENGTH, Fault::NameTooLong);
        let is_taken = !name.is_empty() && *self.set.by_name.entry(name_key(&name)).or_insert(id) != id;
        self.report_if(is_taken, Fault::NameTwice);
        let flavour = tidy_text(&spec.flavour);
        self.report_if(
            [&text, &flavour].iter().any(|words| words.chars().count() > TEXT_LENGTH),
            Fault::TextTooLong,
        );
        let deck = self.set.decks.iter().position(|deck| deck.name == spec.deck);
        self.report_if(deck.is_none(), Fault::TooManyDecks);
        self.report_if(!spec.unread.is_empty(), Fault::Unread);
        self.report_if(!spec.has_effect() && text.is_empty() && !spec.by_hand, Fault::DoesNothing);

        let (mut values, mut places) = (Vec::new(), Vec::new());
        for given in &spec.categories {
            let value = self.value(given.value);
            match self.category(&given.category) {
                Some(id) if values.iter().any(|&(earlier, _)| earlier == id) => {
                    self.report(Fault::CategoryTwice(given.category.trim().to_owned()));
                }
                Some(id) => {
                    values.push((id, value));
                    places.push((id, given.places.map_or(Places::ONE, |stated| self.places(id, stated))));
                }
                None => {}
            }
        }
        places.sort_unstable_by_key(|&(id, _)| id);
        let mut removes = Vec::new();
        for name in &spec.removes {
            removes.extend(self.category(name).filter(|id| !removes.contains(id)));
        }
        let gives: Categories = values.iter().map(|&(id, _)| id).collect();
        let removed: Categories = removes.iter().copied().collect();
        let mut traits = Traits::default();
        gives.for_each(|category| traits.insert(Trait::of_category(category)));
        let card = Card {
            id,
            name,
            title: spec.title.as_deref().map(tidy_name),
            deck: deck.unwrap_or(0),
            back: spec.back.clone(),
            count: spec.count,
            worth: values.iter().map(|&(_, value)| value).sum(),
            values,
            places,
            target: self.target(spec),
            tags: self.tags(id, &spec.tags),
            requires: Vec::new(),
            keeps: Vec::new(),
            extras: Vec::new(),
            removes,
            actions: Vec::new(),
            text,
            picture: spec.picture.clone(),
            details: spec.details.clone(),
            flavour,
            gives,
            clears: gives.or(removed),
            taking: None,
            removed,
            may_pick: false,
            traits,
            wanted: Default::default(),
            promise: 0,
            name_trait: None,
            requirement_probes: Vec::new(),
            lasting_probes: Vec::new(),
        };
        self.set.cards.push(card);
    }

    fn value(&mut self, value: i32) -> i32 {
        self.report_if(!VALUES.contains(&value), Fault::Value(value));
        value.clamp(*VALUES.start(), *VALUES.end())
    }

    /// Finds a category, or makes it if this is its first mention.
    fn category(&mut self, name: &str) -> Option<CategoryId> {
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
                self.set.sizes.push(1);
                return Some(id);
            }
        };
        self.report(fault);
        None
    }

    /// The first card to state a category's size decides it.
    fn places(&mut self, category: CategoryId, stated: Places) -> Places {
        let fault = if !stated.is_possible() {
            Fault::Places
        } else if *self.stated_sizes[category.index()].get_or_insert(stated.of) != stated.of {
            Fault::TwoSizes
        } else {
            self.set.sizes[category.index()] = stated.of;
            return stated;
        };
        self.report(fault(self.set.category(category).name.clone()));
        Places::ONE
    }

    fn target(&mut self, spec: &CardSpec) -> Target {
        let (target, taking) = (spec.target(), spec.actions.iter().find_map(Action::taking));
        let steals = taking.is_some_and(|taking| taking.steals);
        // A steal on anyone can only mean on an opponent.
        let target = if steals && target == Target::Any { Target::Opponent } else { target };
        self.report_if(!spec.can_aim_at(target), Fault::Target);
        if steals { Target::Opponent } else { target }
    }

    fn tags(&mut self, card: CardId, written: &[String]) -> Vec<String> {
        self.part = Some(Part::Tags);
        let mut names = Vec::new();
        for name in self.at_most(MOST_TAGS, written).iter().map(|name| tidy_name(name)) {
            if name.is_empty() || name.chars().count() > NAME_LENGTH {
                self.report(if name.is_empty() { Fault::NoTagName } else { Fault::NameTooLong });
                continue;
            }
            let tag = self.tags.entry(name_key(&name)).or_insert(Tag { name, cards: Vec::new(), id: None });
            if tag.cards.last() != Some(&card) {
                tag.cards.push(card);
                names.push(tag.name.clone());
            }
        }
        self.part = None;
        names
    }

    fn add_rules(&mut self, spec: &CardSpec) {
        let never_active = spec.categories.is_empty();
        self.part = Some(Part::Requires);
        let requires: Vec<_> = spec.requires.iter().filter_map(|written| self.condition(written)).collect();

        self.part = Some(Part::Keeps);
        self.report_if(never_active && !spec.keeps.is_empty(), Fault::NeverActive);
        let keeps: Vec<_> = self
            .at_most(MOST_KEEPS, &spec.keeps)
            .iter()
            .filter_map(|written| self.condition(written))
            .collect();

        self.part = Some(Part::Extras);
        self.report_if(never_active && !spec.extras.is_empty(), Fault::NeverActive);
        let extras: Vec<_> = self
            .at_most(MOST_EXTRAS, &spec.extras)
            .iter()
            .filter_map(|written| self.extra(written))
            .collect();

        self.part = Some(Part::Actions);
        let actions = self.actions(spec);

        let trait_of = |criterion| self.set.trait_of(criterion);
        let probes = (Probe::list(&requires, &[], trait_of), Probe::list(&keeps, &extras, trait_of));
        let taking = actions.iter().find_map(Action::taking);

        let card = &mut self.set.cards[self.place];
        card.taking = taking.map(|Taking { kind, steals }| Taking { kind: kind.copied(), steals });
        (card.requires, card.keeps, card.extras, card.actions) = (requires, keeps, extras, actions);
        (card.requirement_probes, card.lasting_probes) = probes;
        for (category, places) in &mut card.places {
            places.of = self.set.sizes[category.index()];
        }
        card.may_pick =
            card.taking.is_some() || card.places.iter().any(|(_, places)| places.takes < places.of);
    }

    fn condition(&mut self, condition: &Condition<CriterionSpec>) -> Option<Condition<Criterion>> {
        match condition.terms.len() {
            0 => self.report(Fault::EmptyCondition),
            1..=MOST_TERMS => return condition.map(&mut |named| self.criterion(named)),
            _ => self.report(Fault::TooManyEntries(MOST_TERMS)),
        }
        None
    }

    fn extra(&mut self, extra: &Extra<CriterionSpec>) -> Option<Extra<Criterion>> {
        let value = self.value(extra.value());
        match extra {
            Extra::If(_, condition) => Some(Extra::If(value, self.condition(condition)?)),
            Extra::Per(_, named) if named.number().is_some() => self.not_a_kind(named),
            Extra::Per(_, named) => Some(Extra::Per(value, self.criterion(named)?)),
        }
    }

    fn actions(&mut self, spec: &CardSpec) -> Vec<Action<Criterion>> {
        let mut actions: Vec<Action<Criterion>> = Vec::new();
        for action in &spec.actions {
            if actions.iter().any(|earlier| earlier.step() == action.step()) {
                self.report(Fault::ActionTwice);
            } else if !is_in_range(action.clone().argument()) {
                self.report(Fault::ActionNumber);
            } else if action.taking().is_some() && !spec.categories.is_empty() {
                self.report(Fault::TakesWithCategory);
            } else {
                actions.extend(action.map(&mut |named| {
                    if named.can_be_taken() { self.criterion(named) } else { self.not_a_kind(named) }
                }));
            }
        }
        actions.sort_by_key(Action::step);
        actions
    }

    fn not_a_kind<T>(&mut self, named: &CriterionSpec) -> Option<T> {
        self.report(Fault::NotAKind(shortened(named)));
        None
    }

    fn criterion(&mut self, named: &CriterionSpec) -> Option<Criterion> {
        let (key, number) = (name_key(named.name()), named.number().map(|number| self.value(number)));
        let subject = match named.subject() {
            Subject::Category(_) => self.category_ids.get(&key).copied().map(Subject::Category),
            Subject::Card(_) => self.named_card(&key).map(Subject::Card),
            Subject::Tag(_) if self.tags.contains_key(&key) => Some(Subject::Tag(self.tag_id(&key)?)),
            Subject::Tag(_) => None,
        };
        if subject.is_none() {
            self.report(Fault::UnknownRequirement { name: shortened(named), near: None });
        }
        let mut criterion = named.about(subject?);
        if let Some((written, checked)) = criterion.number_mut().zip(number) {
            *written = checked;
        }
        Some(criterion)
    }

    /// Finds a card, and gives it a trait when a rule first names it.
    fn named_card(&mut self, key: &str) -> Option<CardId> {
        let card = &mut self.set.cards[self.set.by_name.get(key)?.index()];
        if card.name_trait.is_none() {
            card.traits.insert(*card.name_trait.insert(Trait::of_named_card(self.named_cards)));
            self.named_cards += 1;
        }
        Some(card.id)
    }

    fn tag_id(&mut self, key: &str) -> Option<TagId> {
        let tag = self.tags.get_mut(key)?;
        if tag.id.is_none() {
            if self.set.tags.len() == MOST_TAGS_ASKED_FOR {
                let fault = Fault::TooManyTags(tag.name.clone());
                self.report(fault);
                return None;
            }
            let id = *tag.id.insert(TagId(self.set.tags.len() as u8));
            self.set.tags.push(tag.name.clone());
            for card in &tag.cards {
                self.set.cards[card.index()].traits.insert(Trait::of_tag(id));
            }
        }
        tag.id
    }
}

/// In the order of their first cards.
fn decks_in_use(spec: &SetSpec) -> Vec<Deck> {
    let mut seen = HashSet::new();
    let names = spec.cards.chunk_by(|one, next| one.deck == next.deck).map(|cards| cards[0].deck.as_str());
    let names = names.chain(spec.cards.is_empty().then_some("")).filter(|name| seen.insert(*name));
    names.take(MOST_DECKS).map(|name| spec.deck(name).cloned().unwrap_or_else(|| Deck::new(name))).collect()
}

fn is_in_range(argument: Argument<CriterionSpec>) -> bool {
    match argument {
        Argument::Amount(amount) => *amount != 0 && VALUES.contains(amount),
        Argument::Count(count, range) => range.contains(count),
        Argument::None | Argument::Kind(_) => true,
    }
}

fn shortened(named: &CriterionSpec) -> String {
    named.name().trim().chars().take(NAME_LENGTH).collect()
}
