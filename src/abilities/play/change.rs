//! What one play does to one mat, worked out without touching the mat.

use std::cmp::Reverse;

use super::mat::Mat;
use crate::abilities::cards::card::Card;
use crate::abilities::cards::set::CardSet;
use crate::abilities::ids::{CardId, Categories, CategoryId};
use crate::abilities::rules::criterion::{Active, Criterion, Traits};

/// Some of a mat's cards: a bit for each, the oldest lowest. A *spot* is the number of one bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::abilities) struct Spots(u64);

impl Spots {
    #[inline]
    fn first(count: u8) -> Self {
        Self(u64::MAX.unbounded_shr(u64::BITS - u32::from(count)))
    }

    #[inline]
    pub fn contains(self, spot: usize) -> bool {
        self.0 >> spot & 1 == 1
    }

    #[inline]
    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    fn only(spot: usize) -> Self {
        Self(1 << spot)
    }

    #[inline]
    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub fn with_if(self, is_added: bool, spot: usize) -> Self {
        Self(self.0 | u64::from(is_added) << spot)
    }
}

impl Iterator for Spots {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let spot = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(spot)
    }
}

/// The difference between a mat before and after a play.
#[derive(Clone, Copy, Debug)]
pub(in crate::abilities) struct Change {
    kept: Spots,
    /// The spot of a card that went to another mat.
    pub stolen: Option<usize>,
    /// A new card that stays.
    pub laid: Option<CardId>,
    /// A new card that was discarded at once, for its lasting requirements.
    pub dropped: Option<CardId>,
    pub total: i32,
}

impl Change {
    #[inline]
    pub fn keeping(kept: Spots, laid: Option<CardId>, total: i32) -> Self {
        Self { kept, stolen: None, laid, dropped: None, total }
    }

    /// The cards that go to the discards: by the first category that each held, then oldest first.
    pub fn discards(self, mat: &Mat, set: &CardSet, mut visit: impl FnMut(CardId)) {
        let mut gone = Spots::first(mat.len)
            .without(self.kept)
            .without(self.stolen.map(Spots::only).unwrap_or_default());
        let first_category = |card: CardId| set.card(card).gives.first();
        let mut newest = self.dropped;
        while let Some(spot) = gone.min_by_key(|&spot| first_category(mat.cards[spot])) {
            if let Some(card) = newest.take_if(|card| first_category(*card) < first_category(mat.cards[spot]))
            {
                visit(card);
            }
            visit(mat.cards[spot]);
            gone = gone.without(Spots::only(spot));
        }
        if let Some(card) = newest {
            visit(card);
        }
    }

    pub fn apply(self, mat: &mut Mat, set: &CardSet) {
        let before = mat.cards;
        (mat.len, mat.total, mat.watched, mat.slots.active) = (0, self.total, Traits::NONE, Categories::NONE);
        mat.pieces = 0;
        for id in self.kept.map(|spot| before[spot]).chain(self.laid) {
            let card = set.card(id);
            mat.cards[usize::from(mat.len)] = id;
            mat.len += 1;
            mat.watched = mat.watched.or(card.watches);
            mat.slots.active = mat.slots.active.or(card.gives);
            mat.pieces |= set.packed.as_ref().map_or(0, |packed| packed.free_piece(id, mat.pieces));
        }
    }
}

/// A mat part-way through a play.
#[derive(Clone, Copy)]
pub(in crate::abilities) struct Draft<'a> {
    set: &'a CardSet,
    mat: &'a Mat,
    change: Change,
    /// Whether a lasting requirement or a bonus may have been affected. Until then the total
    /// just follows the printed values.
    needs_recount: bool,
}

impl<'a> Draft<'a> {
    #[inline]
    pub fn of(mat: &'a Mat, set: &'a CardSet) -> Self {
        Self {
            set,
            mat,
            change: Change::keeping(Spots::first(mat.len), None, mat.total),
            needs_recount: false,
        }
    }

    #[inline]
    pub fn id(&self, spot: usize) -> CardId {
        self.mat.cards[spot]
    }

    #[inline]
    pub fn card(&self, spot: usize) -> &'a Card {
        self.set.card(self.id(spot))
    }

    pub fn is_changed(&self) -> bool {
        self.change.kept != Spots::first(self.mat.len) || self.change.laid.is_some()
    }

    /// The old cards that are still there and pass a test.
    #[inline]
    fn spots(&self, test: impl Fn(CardId, &Card) -> bool) -> Spots {
        let passes = |spot| u64::from(test(self.id(spot), self.card(spot))) << spot;
        Spots(self.change.kept.fold(0, |bits, spot| bits | passes(spot)))
    }

    /// With `None`, every card.
    #[inline]
    pub fn of_kind(&self, kind: Option<Criterion>) -> Spots {
        kind.map_or(self.change.kept, |kind| self.spots(|id, card| kind.matches(id, card.traits())))
    }

    /// Of two copies, the older.
    #[inline]
    pub fn find(&self, card: CardId) -> Option<usize> {
        self.spots(|id, _| id == card).next()
    }

    /// The highest printed value, and of equals the oldest.
    pub fn best(&self, among: Spots) -> Option<usize> {
        among.min_by_key(|&spot| Reverse(self.card(spot).worth))
    }

    #[inline]
    pub fn discard(&mut self, spot: usize) {
        let card = self.card(spot);
        self.change.kept = self.change.kept.without(Spots::only(spot));
        self.change.total -= card.worth;
        self.needs_recount |= !card.extras.is_empty() | card.traits().overlaps(self.mat.watched);
    }

    pub fn give_away(&mut self, spot: usize) {
        self.discard(spot);
        self.change.stolen = Some(spot);
    }

    /// Discards every card that is in any of these categories.
    #[inline]
    pub fn clear(&mut self, categories: Categories) {
        if categories.overlaps(self.mat.active()) {
            for spot in self.spots(|_, card| card.gives.overlaps(categories)) {
                self.discard(spot);
            }
        }
    }

    /// The cards in a category, if there is too little room among them for `card`.
    #[inline]
    pub fn crowd(&self, category: CategoryId, card: &Card) -> Option<Spots> {
        let there = self.spots(|_, other| other.gives.contains(category));
        let taken = there.filter_map(|spot| self.card(spot).places_in(category)).map(|own| own.takes).sum();
        (!card.places_in(category)?.fits_beside(taken)).then_some(there)
    }

    /// Makes room for a card and lays it. `pick` goes first, and then the lowest printed values.
    #[inline]
    pub fn lay(&mut self, id: CardId, pick: Option<usize>) {
        let card = self.set.card(id);
        for &(category, places) in &card.places {
            if places.takes == places.of {
                self.clear(Categories::only(category));
                continue;
            }
            while let Some(there) = self.crowd(category, card) {
                let lowest = || there.min_by_key(|&spot| self.card(spot).worth);
                let Some(spot) = pick.filter(|&pick| there.contains(pick)).or_else(lowest) else { break };
                self.discard(spot);
            }
        }
        self.change.laid = Some(id);
        self.change.total += card.worth;
        self.needs_recount |=
            !card.keeps.is_empty() | !card.extras.is_empty() | card.traits().overlaps(self.mat.watched);
    }

    #[inline]
    fn cards(&self) -> Cards<'a> {
        Cards { set: self.set, old: &self.mat.cards, kept: self.change.kept, laid: self.change.laid }
    }

    /// Discards together all cards whose lasting requirements fail, until none does, and counts the total.
    #[inline]
    pub fn settle(mut self) -> Change {
        if !self.needs_recount {
            return self.change;
        }
        loop {
            let all = self.cards();
            let (mut total, mut failing) = (0, Spots::default());
            for spot in all.kept {
                let others = Cards { kept: all.kept.without(Spots::only(spot)), ..all };
                match others.worth_of(self.card(spot)) {
                    Some(worth) => total += worth,
                    None => failing = failing.or(Spots::only(spot)),
                }
            }
            let newest =
                all.laid.map_or(Some(0), |id| Cards { laid: None, ..all }.worth_of(self.set.card(id)));
            match newest {
                Some(worth) if failing == Spots::default() => {
                    return Change { total: total + worth, ..self.change };
                }
                Some(_) => {}
                None => self.change.dropped = self.change.laid.take(),
            }
            self.change.kept = all.kept.without(failing);
        }
    }
}

/// The cards that a rule looks at.
#[derive(Clone, Copy)]
pub(in crate::abilities) struct Cards<'a> {
    set: &'a CardSet,
    old: &'a [CardId],
    kept: Spots,
    laid: Option<CardId>,
}

impl<'a> Cards<'a> {
    #[inline]
    pub fn on(mat: &'a Mat, set: &'a CardSet) -> Self {
        Draft::of(mat, set).cards()
    }

    /// All but the one in this spot.
    pub fn but(self, spot: usize) -> Self {
        Self { kept: self.kept.without(Spots::only(spot)), ..self }
    }

    #[inline]
    fn ids(self) -> impl Iterator<Item = CardId> {
        self.kept.map(move |spot| self.old[spot]).chain(self.laid)
    }

    /// What a card adds to the total beside these, or `None` if it cannot stay beside them.
    #[inline]
    pub fn worth_of(self, card: &Card) -> Option<i32> {
        let stays = card.keeps.iter().all(|condition| condition.holds(self));
        stays.then(|| card.worth + card.extras.iter().map(|extra| extra.adds(self)).sum::<i32>())
    }
}

impl Active for Cards<'_> {
    #[inline]
    fn has(self, need: Criterion) -> bool {
        match need {
            Criterion::AtLeast(category, least) => {
                let values = self.ids().filter_map(|id| self.set.card(id).value_in(category));
                values.reduce(|sum, value| sum + value).is_some_and(|sum| sum >= least)
            }
            Criterion::Category(_) | Criterion::Card(_) | Criterion::Tag(_) => self.count(need) > 0,
        }
    }

    #[inline]
    fn count(self, need: Criterion) -> i32 {
        self.ids().map(|id| i32::from(need.matches(id, self.set.card(id).traits()))).sum()
    }
}
