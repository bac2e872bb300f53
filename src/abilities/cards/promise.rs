//! What each card could come to with the cards that are still to be drawn, from the set's rules and copies alone.

use super::card::Card;
use super::probe::{TRAITS, Trait, Traits};
use super::set::CardSet;
use crate::abilities::rules::condition::Condition;
use crate::abilities::rules::criterion::Criterion;
use crate::abilities::rules::extra::Extra;

/// A promise is counted in these parts of a point.
pub(in crate::abilities) const PARTS: i64 = 256;

/// Something that a card is better off for having beside it.
#[derive(Clone, Copy)]
pub(in crate::abilities) struct Want {
    pub criterion: Criterion,
    /// What it gives the card: a bonus, or its share of the value that it unlocks.
    pub benefit: i32,
    pub is_bonus: bool,
}

impl Card {
    pub(in crate::abilities) fn wants(&self) -> impl Iterator<Item = Want> {
        fn asked(condition: &Condition<Criterion>, benefit: i32, is_bonus: bool) -> Vec<Want> {
            let terms = condition.terms.iter().filter(|term| !term.not);
            terms.map(|term| Want { criterion: term.criterion, benefit, is_bonus }).collect()
        }
        let share = self.worth.abs().max(1) / (self.requires.len() + self.keeps.len()).max(1) as i32;
        let bonuses = self.extras.iter().filter(|extra| extra.value() > 0).flat_map(|extra| match *extra {
            Extra::If(benefit, ref condition) => asked(condition, benefit, true),
            Extra::Per(benefit, criterion) => vec![Want { criterion, benefit, is_bonus: true }],
        });
        self.requires
            .iter()
            .chain(&self.keeps)
            .flat_map(move |condition| asked(condition, share, false))
            .chain(bonuses)
    }
}

impl CardSet {
    /// Sets each card's `wanted` and `promise`.
    pub(super) fn weigh_promises(&mut self) {
        let (mut supply, mut demand) = ([0_i64; TRAITS], [0_i64; TRAITS]);
        let wants =
            |card: &Card| Vec::from_iter(card.wants().map(|want| (self.trait_of(want.criterion), want)));
        let all: Vec<Vec<(Trait, Want)>> = self.cards.iter().map(wants).collect();
        for (card, wants) in self.cards.iter().zip(&all) {
            card.traits
                .each(|had| supply[had.index()] += i64::from(card.count) * i64::from(!card.is_one_shot()));
            for (wanted, want) in wants {
                demand[wanted.index()] += i64::from(card.count) * i64::from(want.benefit);
            }
        }
        let copies = self.copy_count().max(1) as i64;
        for (card, wants) in self.cards.iter_mut().zip(all) {
            let (mut wanted, mut sum) = (Traits::default(), 0);
            // Cards that share the last trait have nothing else in common.
            card.traits.each(|had| sum += if had == Trait::SHARED { 0 } else { demand[had.index()] });
            for (asked, want) in wants {
                wanted.insert(asked);
                sum += if want.is_bonus && asked != Trait::SHARED {
                    i64::from(want.benefit) * supply[asked.index()]
                } else {
                    0
                };
            }
            (card.wanted, card.promise) = (wanted, if card.is_one_shot() { 0 } else { sum * PARTS / copies });
        }
    }
}
