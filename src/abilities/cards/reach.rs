//! Cards that can never be played, whatever the luck.
//!
//! It starts from an empty table and adds whatever could be played given the cards found so far.
//! It errs on the hopeful side, so a card that it names is surely stuck.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::card::Card;
use super::set::CardSet;
use crate::abilities::ids::{CardId, MOST_CATEGORIES, TagId};
use crate::abilities::rules::condition::Condition;
use crate::abilities::rules::criterion::{Criterion, Subject};

/// What stands in a card's way for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// No card that can itself be played meets the card's requirement of this number, from 0.
    Requires(usize),
    /// No card that can lie beside it meets its lasting requirement of this number.
    Keeps(usize),
    /// No card that can be played gives what this one removes, steals or destroys.
    NothingToRemove,
}

/// An obstacle that any one of some criteria would lift.
struct Hurdle {
    card: CardId,
    obstacle: Obstacle,
    is_cleared: bool,
}

/// The hurdles, and by their numbers which of them wait for what. Each is woken once for each of its
/// criteria, so the time grows only with the size of the set.
struct Search {
    hurdles: Vec<Hurdle>,
    hurdles_left: Vec<usize>,
    for_card: Vec<Vec<usize>>,
    for_tag: Vec<Vec<usize>>,
    /// With the value that each waits for, lowest first.
    for_category: [BinaryHeap<Reverse<(i32, usize)>>; MOST_CATEGORIES],
}

impl CardSet {
    /// In a game, cards without copies are out; in free play every card is at hand.
    pub(crate) fn unplayable(&self, in_a_game: bool) -> Vec<(CardId, Obstacle)> {
        let mut search = Search {
            hurdles: Vec::new(),
            hurdles_left: vec![0; self.cards.len()],
            for_card: vec![Vec::new(); self.cards.len()],
            for_tag: vec![Vec::new(); self.tags.len()],
            for_category: [const { BinaryHeap::new() }; _],
        };
        let present = self.ids().filter(|&id| !in_a_game || self.card(id).count > 0);
        for id in present.clone() {
            search.add_hurdles(self, id);
        }
        let mut playable: Vec<CardId> = present.filter(|id| search.hurdles_left[id.index()] == 0).collect();
        while let Some(id) = playable.pop() {
            for number in search.woken_by(id, self.card(id)) {
                let hurdle = &mut search.hurdles[number];
                if !std::mem::replace(&mut hurdle.is_cleared, true) {
                    let left = &mut search.hurdles_left[hurdle.card.index()];
                    *left -= 1;
                    playable.extend((*left == 0).then_some(hurdle.card));
                }
            }
        }
        let standing = search.hurdles.iter().filter(|hurdle| !hurdle.is_cleared);
        let mut blocked: Vec<_> = standing.map(|hurdle| (hurdle.card, hurdle.obstacle)).collect();
        blocked.dedup_by_key(|&mut (card, _)| card);
        blocked
    }

    /// Whether playing `card` always discards whatever meets `criterion`.
    fn pushes_out(&self, card: &Card, criterion: Criterion) -> bool {
        let has_no_room = |category, takes| {
            card.removed.contains(category)
                || card.places_in(category).is_some_and(|places| !places.fits_beside(takes))
        };
        match criterion.subject() {
            Subject::Category(&category) => has_no_room(category, 1),
            Subject::Card(&other) => {
                self.card(other).places.iter().any(|&(category, places)| has_no_room(category, places.takes))
            }
            Subject::Tag(_) => false,
        }
    }
}

impl Search {
    fn add_hurdles(&mut self, set: &CardSet, id: CardId) {
        let card = set.card(id);
        // A "not" holds on an empty mat.
        let needs_a_card =
            |(_, condition): &(usize, &Condition<Criterion>)| condition.terms.iter().all(|term| !term.not);
        for (number, condition) in card.requires.iter().enumerate().filter(needs_a_card) {
            self.add(id, Obstacle::Requires(number), condition.criteria().copied());
        }
        for (number, condition) in card.keeps.iter().enumerate().filter(needs_a_card) {
            let criteria =
                condition.criteria().copied().filter(|&criterion| !set.pushes_out(card, criterion));
            self.add(id, Obstacle::Keeps(number), criteria);
        }
        if card.is_one_shot() && !card.is_text_only() && !card.acts_in_a_game() {
            let mut victims: Vec<Criterion> = card.removes.iter().copied().map(Criterion::Category).collect();
            match card.taking.map(|taking| taking.kind) {
                Some(Some(kind)) => victims.push(kind),
                Some(None) => victims.extend(set.category_ids().map(Criterion::Category)),
                None => {}
            }
            self.add(id, Obstacle::NothingToRemove, victims.into_iter());
        }
    }

    fn add(&mut self, card: CardId, obstacle: Obstacle, criteria: impl Iterator<Item = Criterion>) {
        let number = self.hurdles.len();
        self.hurdles.push(Hurdle { card, obstacle, is_cleared: false });
        self.hurdles_left[card.index()] += 1;
        for criterion in criteria {
            let least = criterion.least_value().unwrap_or(i32::MIN);
            match criterion.subject() {
                Subject::Category(id) => self.for_category[id.index()].push(Reverse((least, number))),
                Subject::Card(id) => self.for_card[id.index()].push(number),
                Subject::Tag(id) => self.for_tag[id.index()].push(number),
            }
        }
    }

    /// The hurdles that fall now that this card is known to be playable.
    fn woken_by(&mut self, id: CardId, card: &Card) -> Vec<usize> {
        if card.is_one_shot() {
            return Vec::new();
        }
        let mut woken = std::mem::take(&mut self.for_card[id.index()]);
        for (tag, waiting) in (0..).map(TagId).zip(&mut self.for_tag) {
            if card.is_subject_of(Criterion::Tag(tag)) {
                woken.append(waiting);
            }
        }
        for &(category, places) in &card.places {
            // No category can hold more than if each place were worth what this card's are.
            let value = card.value_in(category).unwrap_or_default();
            let most = value.max(value * i32::from(places.of) / i32::from(places.takes));
            let waiting = &mut self.for_category[category.index()];
            while let Some(&Reverse((_, number))) =
                waiting.peek().filter(|Reverse((least, _))| *least <= most)
            {
                woken.push(number);
                waiting.pop();
            }
        }
        woken
    }
}
