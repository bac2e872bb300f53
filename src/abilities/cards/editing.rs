//! Changes to a set that touch more than one card.

use std::collections::HashMap;

use super::deck::{Deck, Source};
use super::look::Category;
use super::names::name_key;
use super::spec::{CardSpec, SetSpec};
use crate::abilities::rules::criterion::{CriterionSpec, Subject};
use crate::abilities::rules::places::Places;

fn follow<'a>(names: impl Iterator<Item = &'a mut String>, old: &str, new: &str) {
    let old = name_key(old);
    for name in names.filter(|name| name_key(name) == old) {
        new.clone_into(name);
    }
}

impl CardSpec {
    /// Whether renaming the card whose name has this key could change this one.
    pub(crate) fn names_card(&self, key: &str) -> bool {
        let conditions = self.requires.iter().chain(&self.keeps).flat_map(|condition| condition.criteria());
        let criteria = conditions.chain(self.extras.iter().flat_map(|bonus| bonus.criteria()));
        criteria.map(CriterionSpec::name).chain([&*self.name]).any(|name| name_key(name) == key)
    }
}

impl SetSpec {
    pub fn place_of(&self, name: &str) -> Option<usize> {
        let key = name_key(name);
        self.cards.iter().position(|card| name_key(&card.name) == key)
    }

    /// Rules that name the card follow it. If it shared its name, they stay with the other.
    pub fn rename_card(&mut self, place: usize, new: &str) {
        let old = std::mem::replace(&mut self.cards[place].name, new.to_owned());
        self.cards[place].title.take_if(|title| !title.is_empty() && old.starts_with(&**title));
        if self.place_of(&old).is_none_or(|other| other == place) {
            std::sync::Arc::make_mut(&mut self.open).rename_card(&old, new);
            let criteria = self.cards.iter_mut().flat_map(CardSpec::criteria_mut);
            follow(
                criteria
                    .filter(|criterion| matches!(criterion.subject(), Subject::Card(_)))
                    .map(CriterionSpec::name_mut),
                &old,
                new,
            );
        }
    }

    /// Rules that name a card which is no more follow it to its new name, given by the old one's key.
    pub fn follow_renames(&mut self, mut new_names: HashMap<String, String>) {
        for card in &self.cards {
            new_names.remove(&name_key(&card.name));
        }
        for old in self.open.named_cards() {
            if let Some(new) = new_names.get(&name_key(&old)) {
                std::sync::Arc::make_mut(&mut self.open).rename_card(&old, new);
            }
        }
        for criterion in self.cards.iter_mut().flat_map(CardSpec::criteria_mut) {
            if let CriterionSpec::Card(name) = criterion
                && let Some(new) = new_names.get(&name_key(name))
            {
                name.clone_from(new);
            }
        }
    }

    pub fn rename_category(&mut self, old: &str, new: &str) {
        // A look left behind by a category that once had the new name must not take over.
        self.categories
            .retain(|look| name_key(&look.name) != name_key(new) || name_key(old) == name_key(new));
        follow(self.categories.iter_mut().map(|look| &mut look.name), old, new);
        let is_category =
            |criterion: &&mut CriterionSpec| matches!(criterion.subject(), Subject::Category(_));
        for card in &mut self.cards {
            follow(card.categories.iter_mut().map(|given| &mut given.category), old, new);
            follow(card.removes.iter_mut(), old, new);
            follow(card.criteria_mut().filter(is_category).map(CriterionSpec::name_mut), old, new);
        }
    }

    /// Gives a category so many places. Every card in it says so, so the size outlasts any one of them.
    pub fn resize_category(&mut self, name: &str, size: u8) {
        let key = name_key(name);
        let all = self.cards.iter_mut().flat_map(|card| &mut card.categories);
        for given in all.filter(|given| name_key(&given.category) == key) {
            let takes = given.places.map_or(1, |places| places.takes).min(size);
            given.places = Places { takes, of: size }.stated();
        }
    }

    pub fn set_look(&mut self, look: Category) {
        self.categories.retain(|other| name_key(&other.name) != name_key(&look.name));
        self.categories.push(look);
    }

    pub fn deck(&self, name: &str) -> Option<&Deck> {
        self.decks.iter().find(|deck| deck.name == name)
    }

    pub fn deck_mut(&mut self, name: &str) -> &mut Deck {
        let place = self.decks.iter().position(|deck| deck.name == name).unwrap_or_else(|| {
            self.decks.push(Deck::new(name));
            self.decks.len() - 1
        });
        &mut self.decks[place]
    }

    /// The decks for `newer`'s cards: as they are here, with the columns that are new.
    pub fn decks_with(&self, newer: &Self) -> Vec<Deck> {
        let mut known = self.decks.clone();
        let unlisted = self.cards.first().filter(|card| self.deck(&card.deck).is_none());
        known.extend(unlisted.map(|card| Deck::new(&card.deck)));
        // A lone deck has no name until a second joins it.
        if let ([only], Some(first)) = (&known[..], newer.decks.first())
            && only.name.is_empty() != first.name.is_empty()
        {
            known.push(Deck { name: first.name.clone(), ..only.clone() });
        }
        for mut new in newer.decks.iter().cloned() {
            let Some(deck) = known.iter_mut().find(|deck| deck.name == new.name) else {
                known.push(new);
                continue;
            };
            // A detail that the set had and did not print stays off.
            let had = |heading: &str| {
                self.cards.iter().any(|card| card.deck == deck.name && card.detail(heading).is_some())
            };
            new.placements.retain(|placed| {
                placed.source != Source::Detail
                    || deck.detail(&placed.heading).is_some()
                    || !had(&placed.heading)
            });
            deck.learn_from(&new);
        }
        known
    }

    /// Adds cards, each in place of any that has its name. Those of no deck join the first.
    pub fn merge(&mut self, other: &Self) {
        let mut other = other.clone();
        if let Some(first) =
            self.cards.first().filter(|_| other.cards.iter().all(|card| card.deck.is_empty()))
        {
            other.cards.iter_mut().for_each(|card| card.deck.clone_from(&first.deck));
            other.decks.iter_mut().for_each(|deck| deck.name.clone_from(&first.deck));
        }
        self.decks = self.decks_with(&other);
        let places: HashMap<String, usize> =
            self.cards.iter().map(|card| name_key(&card.name)).zip(0..).collect();
        for card in other.cards {
            match places.get(&name_key(&card.name)) {
                Some(&place) => self.cards[place] = card,
                None => self.cards.push(card),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::abilities::rules::action::Action;
    use crate::abilities::rules::condition::Condition;
    use crate::abilities::rules::extra::Extra;

    fn cards(boots: &str, feet: &str) -> Vec<CardSpec> {
        let spurs = CardSpec::new("Spurs").removing(feet).requiring(CriterionSpec::Card(boots.to_owned()));
        let spurs = CardSpec {
            keeps: vec![Condition::plain(CriterionSpec::Card(boots.to_owned()))],
            extras: vec![
                Extra::Per(1, CriterionSpec::Category(feet.to_owned())),
                Extra::Per(1, CriterionSpec::Tag("feet".into())),
            ],
            actions: vec![Action::Steal(Some(CriterionSpec::Category(feet.to_owned())))],
            ..spurs
        };
        vec![
            CardSpec::new(boots).giving(feet, 2),
            spurs.requiring(CriterionSpec::AtLeast(feet.to_owned(), 2)),
        ]
    }

    #[test]
    fn everything_that_names_a_card_or_a_category_follows_its_new_name() {
        let mut spec = SetSpec { cards: cards("Boots", "feet"), ..SetSpec::default() };
        spec.rename_card(0, "Clogs");
        spec.rename_category(" FEET", "Footwear");
        assert_eq!(spec.cards, cards("Clogs", "Footwear"));
    }
}
