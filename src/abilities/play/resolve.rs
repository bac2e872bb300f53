//! The rules of a play. [`Table::resolve`] works out what it would change, and [`Table::apply`] changes that.

use std::cmp::Reverse;

use super::draft::{Arrival, Draft, MatChange};
use super::event::{Event, Outcome, Touched};
use super::mat::{Mat, Spot, Spots};
use super::seat::{MOST_PLAYERS, Seat, Seats};
use super::table::{Play, Refusal, Table};
use crate::abilities::cards::card::Card;
use crate::abilities::cards::probe::Probe;
use crate::abilities::cards::set::CardSet;
use crate::abilities::ids::{CardCopy, CardId};
use crate::abilities::rules::condition::Condition;
use crate::abilities::rules::criterion::Criterion;

/// What a play does to the mats of the table that it was resolved at.
pub(in crate::abilities) struct Change {
    play: Play,
    /// The mats that it reaches. Only those have a change.
    reached: Seats,
    mats: [Option<MatChange>; MOST_PLAYERS],
}

impl Table {
    /// Plays a card and returns those that it discards. A refused play changes nothing.
    pub fn play(&mut self, play: Play) -> Result<Vec<CardId>, Refusal> {
        let mut outcome = Outcome::default();
        self.play_freely(play, |event| outcome.events.push(event))?;
        Ok(outcome.discards().collect())
    }

    /// Plays a new copy of the card, and returns it.
    pub(in crate::abilities) fn play_freely(
        &mut self,
        play: Play,
        tell: impl FnMut(Event),
    ) -> Result<CardCopy, Refusal> {
        let (change, copy) = (self.resolve(play)?, CardCopy { number: self.copies_made, card: play.card });
        self.copies_made = self.copies_made.wrapping_add(1);
        self.apply(&change, copy, tell);
        Ok(copy)
    }

    /// What a play would do to the mats.
    pub(crate) fn preview(&self, play: Play) -> Result<Outcome, Refusal> {
        let (mut after, mut events) = (self.clone(), Vec::new());
        after.play_freely(play, |event| events.push(event))?;
        Ok(Outcome { events, mats: after.touched(play, self.totals()) })
    }

    /// Whether a play is allowed. It allocates nothing.
    pub(crate) fn check(&self, play: Play) -> Result<(), Refusal> {
        self.resolve(play).map(drop)
    }

    /// Every play is checked and worked out here.
    #[inline]
    pub(in crate::abilities) fn resolve(&self, play: Play) -> Result<Change, Refusal> {
        if !self.has(play.card, play.by) || !self.has(play.card, play.on) {
            return Err(Refusal::Foreign);
        }
        let card = self.set.card(play.card);
        if !self.may_target(play) {
            return Err(Refusal::Target);
        } else if !self.allows(card, play.by) {
            return Err(Refusal::Unmet);
        }
        let mut change = Change { play, reached: Seats::NONE, mats: [None; _] };
        let pick = play.pick.map_or(Ok(None), |pick| self.find_pick(card, play.on, pick))?;
        self.follow_steps(card, play.by, play.on, pick, |seat, mat| {
            change.reached = change.reached.with_if(true, seat);
            change.mats[seat.index()] = Some(mat);
        })?;
        Ok(change)
    }

    /// The part of [`Self::resolve`] that follows the target, the requirements and the pick, where bots join it.
    /// It tells each mat's change, which means nothing if the play is then refused.
    #[inline(always)]
    pub(in crate::abilities) fn follow_steps(
        &self,
        card: &Card,
        by: Seat,
        on: Seat,
        pick: Option<Spot>,
        mut tell: impl FnMut(Seat, MatChange),
    ) -> Result<(), Refusal> {
        if !card.is_one_shot() {
            let change = self.draft(on).clear(card.removed).lay(card, pick).settle();
            tell(on, change);
            return if change.arrival == Arrival::Stays { Ok(()) } else { Err(Refusal::NotKept) };
        }
        let mut has_effect = card.is_text_only() || self.is_in_a_game && card.acts_in_a_game();
        for seat in self.targets_of(card, by, on) {
            let (mut draft, mut stolen) = (self.draft(seat).clear(card.removed), None);
            let best = |kind| draft.of_kind(kind).min_by_key(|&spot| Reverse(draft.card(spot).worth));
            if let Some(taking) = card.taking
                && let Some(taken) = pick.or_else(|| best(taking.kind))
            {
                if taking.steals {
                    tell(by, self.draft(by).lay(draft.card(taken), None).settle());
                    stolen = Some(taken);
                }
                draft = draft.without(Spots::only(taken));
            }
            let Mat { present, printed, total, .. } = *self.mat(seat);
            if draft.kept == present {
                tell(seat, MatChange { kept: present, stolen, arrival: Arrival::None, printed, total });
            } else {
                has_effect = true;
                tell(seat, MatChange { stolen, ..draft.settle() });
            }
        }
        if has_effect { Ok(()) } else { Err(Refusal::NothingToRemove) }
    }

    /// Makes a change that was just resolved here. `played` is the copy that goes on a mat, if the card does.
    #[inline]
    pub(in crate::abilities) fn apply(
        &mut self,
        change: &Change,
        played: CardCopy,
        mut tell: impl FnMut(Event),
    ) {
        let (Play { by, on, .. }, mut new) = (change.play, played);
        if let Some(MatChange { stolen: Some(spot), .. }) = change.mats[on.index()] {
            new = self.mat(on).copy(spot);
            tell(Event::Stolen { copy: new, from: on, to: by });
        }
        for from in change.reached {
            let (mat, Some(change)) = (&mut self.mats[from.index()], &change.mats[from.index()]) else {
                continue;
            };
            each_discard(mat, change, new, &self.set, |copy| tell(Event::Discarded { copy, from }));
            change.make(mat, new, &self.set);
        }
    }

    #[inline]
    fn draft(&self, seat: Seat) -> Draft<'_> {
        Draft::of(self.mat(seat), &self.set)
    }

    /// Whether the requirements of `card` hold for `by`.
    #[inline(always)]
    pub(in crate::abilities) fn allows(&self, card: &Card, by: Seat) -> bool {
        self.draft(by).verdict(&card.requirement_probes).holds
    }

    /// The requirements of `card` that do not hold for `by`.
    pub(crate) fn unmet(&self, card: CardId, by: Seat) -> impl Iterator<Item = &Condition<Criterion>> {
        let card = self.set.card(card);
        let conditions = card.requires.iter().zip(Probe::by_condition(&card.requirement_probes));
        conditions
            .filter(move |(_, probes)| !self.draft(by).verdict(probes).holds)
            .map(|(condition, _)| condition)
    }

    /// The players that a play is aimed at.
    #[inline]
    pub(crate) fn targets(&self, play: Play) -> Seats {
        self.targets_of(self.set.card(play.card), play.by, play.on)
    }

    #[inline]
    fn targets_of(&self, card: &Card, by: Seat, on: Seat) -> Seats {
        if card.target.is_several() { self.reached_by(card.target, by) } else { Seats::only(on) }
    }

    /// What each of a player's cards adds to the total, bonuses included, oldest first.
    pub(crate) fn worths(&self, seat: Seat) -> impl Iterator<Item = i32> {
        let draft = self.draft(seat);
        draft.kept.map(move |spot| draft.card(spot).worth + draft.verdict_on(spot).bonus)
    }

    /// The cards of `on` among which a player of `card` may pick, without copies, oldest first.
    /// There are none if a pick would be ignored.
    pub(crate) fn picks(&self, card: CardId, on: Seat) -> impl Iterator<Item = CardId> {
        self.pickable(self.set.card(card), on).map(move |spot| self.mat(on).copy(spot).card)
    }

    #[inline]
    pub(in crate::abilities) fn pickable(&self, card: &Card, on: Seat) -> Spots {
        let draft = self.draft(on).clear(card.removed);
        let oldest_copies = |spots: Spots| -> Spots {
            spots.filter(|&spot| draft.find(draft.card(spot).id) == Some(spot)).collect()
        };
        if let Some(taking) = card.taking {
            return oldest_copies(draft.of_kind(taking.kind));
        }
        // A category that the card takes whole leaves no choice.
        let shared = card.places.iter().filter(|(_, places)| places.takes < places.of);
        let crowds = shared.map(|&(category, places)| draft.crowd(category, places));
        Some(oldest_copies(crowds.fold(Spots::NONE, Spots::or)))
            .filter(|spots| spots.size() > 1)
            .unwrap_or(Spots::NONE)
    }

    /// Where the card that a play names lies. A pick that is not needed is ignored.
    fn find_pick(&self, card: &Card, on: Seat, pick: CardId) -> Result<Option<Spot>, Refusal> {
        let spot = if self.has(pick, on) { self.draft(on).find(pick) } else { None };
        let is_wrong = match (card.taking, spot) {
            (Some(taking), Some(spot)) => {
                !self.draft(on).clear(card.removed).of_kind(taking.kind).contains(spot)
            }
            (Some(_), None) => true,
            (None, _) => spot.is_none() && !self.pickable(card, on).is_empty(),
        };
        if is_wrong { Err(Refusal::Pick) } else { Ok(spot) }
    }

    /// The mats that a play, just made, has reached.
    pub(super) fn touched(&self, play: Play, before: [i32; MOST_PLAYERS]) -> Vec<Touched> {
        let card = self.set.card(play.card);
        let reaches_mats = !card.clears.is_empty() || card.taking.is_some();
        let touched = |seat: Seat| Touched {
            seat,
            before: before[seat.index()],
            after: self.total(seat),
            copies: self.mat(seat).copies().collect(),
        };
        self.targets(play).with_if(card.steals(), play.by).filter(|_| reaches_mats).map(touched).collect()
    }
}

/// The cards that a change sends to the discards: by the first category that each held, then oldest first.
#[inline]
fn each_discard(
    mat: &Mat,
    change: &MatChange,
    new: CardCopy,
    set: &CardSet,
    mut visit: impl FnMut(CardCopy),
) {
    let mut gone = mat.present.without(change.kept).without(change.stolen.map_or(Spots::NONE, Spots::only));
    let mut fallen = (change.arrival == Arrival::Falls).then_some(new);
    let first_category = |copy: CardCopy| set.card(copy.card).gives.first();
    while let Some(spot) = gone.min_by_key(|&spot| first_category(mat.copy(spot))) {
        if let Some(copy) = fallen.take_if(|copy| first_category(*copy) < first_category(mat.copy(spot))) {
            visit(copy);
        }
        visit(mat.copy(spot));
        gone = gone.without(Spots::only(spot));
    }
    if let Some(copy) = fallen {
        visit(copy);
    }
}
