//! What one play does to one mat, worked out without touching the mat.

use super::mat::{Mat, Spot, Spots};
use crate::abilities::cards::card::Card;
use crate::abilities::cards::probe::{Probe, Trait, Verdict};
use crate::abilities::cards::set::CardSet;
use crate::abilities::ids::{CardCopy, CardId, Categories, CategoryId};
use crate::abilities::rules::criterion::Criterion;
use crate::abilities::rules::places::Places;

/// The difference between a mat before and after a play.
#[derive(Clone, Copy, Debug)]
pub(in crate::abilities) struct MatChange {
    pub kept: Spots,
    /// The card that went to another mat.
    pub stolen: Option<Spot>,
    pub arrival: Arrival,
    pub printed: i32,
    pub total: i32,
}

impl MatChange {
    /// `new` is the copy that arrives, if one does.
    #[inline]
    pub(super) fn make(&self, mat: &mut Mat, new: CardCopy, set: &CardSet) {
        (mat.present, mat.printed, mat.total) = (self.kept, self.printed, self.total);
        if self.arrival == Arrival::Stays {
            mat.push(new, set);
        }
    }
}

/// What became of a new card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::abilities) enum Arrival {
    None,
    Stays,
    /// It was discarded at once, for its lasting requirements.
    Falls,
}

/// A mat part-way through a play: some of its cards, and perhaps a new one.
#[derive(Clone, Copy)]
pub(super) struct Draft<'a> {
    set: &'a CardSet,
    mat: &'a Mat,
    pub kept: Spots,
    laid: Option<&'a Card>,
}

impl<'a> Draft<'a> {
    #[inline]
    pub fn of(mat: &'a Mat, set: &'a CardSet) -> Self {
        Self { set, mat, kept: mat.present, laid: None }
    }

    #[inline]
    pub fn card(&self, spot: Spot) -> &'a Card {
        self.set.card(self.mat.copy(spot).card)
    }

    #[inline]
    pub fn without(self, gone: Spots) -> Self {
        Self { kept: self.kept.without(gone), ..self }
    }

    #[inline]
    fn in_category(&self, category: CategoryId) -> Spots {
        self.mat.having(Trait::of_category(category)).and(self.kept)
    }

    /// With `None`, every card.
    #[inline]
    pub fn of_kind(&self, kind: Option<Criterion>) -> Spots {
        kind.map_or(self.kept, |kind| self.mat.having(self.set.trait_of(kind)).and(self.kept))
    }

    /// Of two copies, the older.
    #[inline]
    pub fn find(&self, card: CardId) -> Option<Spot> {
        self.in_category(self.set.card(card).gives.first()?).find(|&spot| self.mat.copy(spot).card == card)
    }

    /// Without any card that is in one of these categories.
    #[inline]
    pub fn clear(self, categories: Categories) -> Self {
        categories.fold(self, |draft, category| draft.without(draft.in_category(category)))
    }

    /// The cards in a category, if a new one that takes these places does not fit beside them.
    #[inline]
    pub fn crowd(&self, category: CategoryId, places: Places) -> Spots {
        let there = self.in_category(category);
        let taken = there.filter_map(|spot| self.card(spot).places_in(category)).map(|held| held.takes).sum();
        if places.fits_beside(taken) { Spots::NONE } else { there }
    }

    /// Makes room for a card and lays it. `pick` goes first, and then the lowest printed values.
    #[inline(always)]
    pub fn lay(mut self, card: &'a Card, pick: Option<Spot>) -> Self {
        for &(category, places) in &card.places {
            if places.takes == places.of {
                self = self.without(self.in_category(category));
                continue;
            }
            while let crowd = self.crowd(category, places)
                && let Some(lowest) = crowd.min_by_key(|&spot| self.card(spot).worth)
            {
                self = self.without(Spots::only(pick.filter(|&pick| crowd.contains(pick)).unwrap_or(lowest)));
            }
        }
        Self { laid: Some(card), ..self }
    }

    /// What some rules come to beside these cards.
    #[inline(always)]
    pub fn verdict(self, probes: &[Probe]) -> Verdict {
        Probe::verdict(
            probes,
            #[inline(always)]
            |probe| {
                let old = self.mat.having(probe.asks_for).and(self.kept);
                let new = self.laid.filter(|card| card.traits.contains(probe.asks_for));
                if probe.reads_cards {
                    return read_cards(self.set, self.mat, old, new, probe.criterion);
                }
                old.size() as i32 + i32::from(new.is_some())
            },
        )
    }

    /// What the lasting rules of one of the old cards come to beside the others.
    #[inline(always)]
    pub fn verdict_on(self, spot: Spot) -> Verdict {
        self.without(Spots::only(spot)).verdict(&self.card(spot).lasting_probes)
    }

    /// Discards together all cards whose lasting requirements fail, until none does, and counts the total.
    #[inline(always)]
    pub fn settle(mut self) -> MatChange {
        let mut arrival = if self.laid.is_some() { Arrival::Stays } else { Arrival::None };
        loop {
            let (mut bonus, mut failing) = (0, Spots::NONE);
            for spot in self.kept.and(self.mat.with_lasting_rules) {
                let verdict = self.verdict_on(spot);
                (bonus, failing) = (bonus + verdict.bonus, failing.with_if(!verdict.holds, spot));
            }
            let (new_probes, new_worth) =
                self.laid.map_or((&[][..], 0), |card| (&card.lasting_probes, card.worth));
            let newest = Self { laid: None, ..self }.verdict(new_probes);
            if failing.is_empty() & newest.holds {
                let lost: i32 = self.mat.present.without(self.kept).map(|spot| self.card(spot).worth).sum();
                let printed = self.mat.printed - lost + new_worth;
                let total = printed + bonus + newest.bonus;
                return MatChange { kept: self.kept, stolen: None, arrival, printed, total };
            }
            if !newest.holds {
                (self.laid, arrival) = (None, Arrival::Falls);
            }
            self = self.without(failing);
        }
    }
}

/// How many of some old cards and a new one meet a criterion.
#[inline(never)]
fn read_cards(set: &CardSet, mat: &Mat, old: Spots, new: Option<&Card>, criterion: Criterion) -> i32 {
    let cards = old.map(|spot| set.card(mat.copy(spot).card)).chain(new);
    criterion.count(cards.filter(|card| card.is_subject_of(criterion)).map(|card| card.values.as_slice()))
}
