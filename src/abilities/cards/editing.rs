//! Changes to a set that touch more than one card.

use super::look::Category;
use super::names::name_key;
use super::spec::{CardSpec, SetSpec};
use crate::abilities::rules::requirement::Requirement;

fn follow<'a>(names: impl Iterator<Item = &'a mut String>, old: &str, new: &str) {
    let old = name_key(old);
    for name in names.filter(|name| name_key(name) == old) {
        new.clone_into(name);
    }
}

impl SetSpec {
    pub fn place_of(&self, name: &str) -> Option<usize> {
        let key = name_key(name);
        self.cards.iter().position(|card| name_key(&card.name) == key)
    }

    /// Requirements that name the card follow it. If it shared its name, they stay with the other.
    pub fn rename_card(&mut self, place: usize, new: &str) {
        let old = std::mem::replace(&mut self.cards[place].name, new.to_owned());
        if self.place_of(&old).is_none_or(|other| other == place) {
            let requirements = self.cards.iter_mut().flat_map(|card| &mut card.requires);
            follow(requirements.filter_map(Requirement::card_mut), &old, new);
        }
    }

    pub fn rename_category(&mut self, old: &str, new: &str) {
        // A look left behind by a category that once had the new name must not take over.
        self.categories
            .retain(|look| name_key(&look.name) != name_key(new) || name_key(old) == name_key(new));
        follow(self.categories.iter_mut().map(|look| &mut look.name), old, new);
        for CardSpec { categories, requires, removes, .. } in &mut self.cards {
            let required = requires.iter_mut().filter_map(Requirement::category_mut);
            follow(categories.iter_mut().map(|(name, _)| name).chain(removes).chain(required), old, new);
        }
    }

    pub fn set_look(&mut self, look: Category) {
        self.categories.retain(|own| name_key(&own.name) != name_key(&look.name));
        self.categories.push(look);
    }

    /// Adds cards, each in place of any that has its name.
    pub fn merge(&mut self, cards: &[CardSpec]) {
        let places: std::collections::HashMap<String, usize> =
            self.cards.iter().map(|card| name_key(&card.name)).zip(0..).collect();
        for card in cards.iter().cloned() {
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

    fn cards(boots: &str, feet: &str) -> Vec<CardSpec> {
        let spurs = CardSpec::new("Spurs").removing(feet).requiring(Requirement::Card(boots.to_owned()));
        vec![CardSpec::new(boots).giving(feet, 2), spurs.requiring(Requirement::AtLeast(feet.to_owned(), 2))]
    }

    #[test]
    fn everything_that_names_a_card_or_a_category_follows_its_new_name() {
        let mut spec = SetSpec { cards: cards("Boots", "feet"), ..SetSpec::default() };
        spec.rename_card(0, "Clogs");
        spec.rename_category(" FEET", "Footwear");
        assert_eq!(spec.cards, cards("Clogs", "Footwear"));
    }
}
