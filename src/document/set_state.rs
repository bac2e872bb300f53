//! One version of a card set in its undo history. Versions share every card that an edit left alone.

use std::sync::Arc;

use super::source::SheetSource;
use crate::abilities::{CardSpec, SetSpec};
use crate::support::timeline::State;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetState {
    pub cards: Arc<[Arc<CardSpec>]>,
    /// All of the set but its cards.
    pub header: Arc<SetSpec>,
    /// It is here so that undoing a reload takes back what was read, too.
    pub sheet: Option<Arc<SheetSource>>,
    weight: usize,
}

fn weight(card: &CardSpec) -> usize {
    let rules = card.categories.len()
        + card.removes.len()
        + card.requires.len()
        + card.keeps.len()
        + card.extras.len()
        + card.actions.len()
        + card.tags.len();
    let details: usize = card.details.iter().map(|(heading, text)| 8 + heading.len() + text.len()).sum();
    150 + card.name.len() + card.text.len() + card.flavour.len() + details + 50 * rules
}

impl SetState {
    pub fn new(mut spec: SetSpec, sheet: Option<Arc<SheetSource>>) -> Self {
        let (weight, cards) = (spec.cards.iter().map(weight).sum(), std::mem::take(&mut spec.cards));
        Self { cards: cards.into_iter().map(Arc::new).collect(), header: Arc::new(spec), sheet, weight }
    }

    pub fn to_spec(&self) -> SetSpec {
        SetSpec {
            cards: self.cards.iter().map(|card| CardSpec::clone(card)).collect(),
            ..SetSpec::clone(&self.header)
        }
    }

    /// After any change. It takes as long as the set is large.
    pub fn edited(&self, change: impl FnOnce(&mut SetSpec)) -> Self {
        let mut spec = self.to_spec();
        change(&mut spec);
        let next = Self::new(spec, self.sheet.clone());
        // A card that was added or deleted shifts the rest, so they are looked for from both ends.
        let same_as = |place: usize, card: &Arc<CardSpec>| {
            let places = [Some(place), (place + self.cards.len()).checked_sub(next.cards.len())];
            places
                .into_iter()
                .filter_map(|place| self.cards.get(place?))
                .find(|&old| old == card)
                .unwrap_or(card)
                .clone()
        };
        Self {
            cards: next.cards.iter().enumerate().map(|(place, card)| same_as(place, card)).collect(),
            ..next
        }
    }

    /// After a change to a set of only the cards in `places`, in that order. It must keep their number.
    pub fn edited_at(&self, places: &[usize], change: impl FnOnce(&mut SetSpec)) -> Self {
        let few = places.iter().map(|&place| CardSpec::clone(&self.cards[place])).collect();
        let mut spec = SetSpec { cards: few, ..SetSpec::clone(&self.header) };
        change(&mut spec);
        let (mut cards, mut total) = (self.cards.to_vec(), self.weight);
        for (&place, card) in places.iter().zip(spec.cards.drain(..)) {
            total = total + weight(&card) - weight(&cards[place]);
            cards[place] = Arc::new(card);
        }
        Self { cards: cards.into(), header: Arc::new(spec), sheet: self.sheet.clone(), weight: total }
    }
}

impl State for SetState {
    fn weight(&self) -> usize {
        self.weight
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_keeps_only_the_cards_that_it_changed() {
        let cards = ["A", "B", "C"].map(|name| CardSpec::new(name).giving("head", 1)).into();
        let first = SetState::new(SetSpec { cards, ..SetSpec::default() }, None);
        let shared = |next: &SetState| {
            next.cards.iter().filter(|card| first.cards.iter().any(|old| Arc::ptr_eq(old, card))).count()
        };
        let (typed, whole) = (
            first.edited_at(&[1], |few| few.cards[0].text = "Hi".into()),
            first.edited(|all| all.cards[1].text = "Hi".into()),
        );
        assert_eq!((&typed, shared(&typed), shared(&whole)), (&whole, 2, 2));
        assert_eq!(shared(&first.edited(|all| all.cards.insert(1, CardSpec::new("D")))), 3);
    }
}
