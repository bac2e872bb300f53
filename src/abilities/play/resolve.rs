//! The one checked way to play a card: its steps in order, over all the mats that it reaches.

use super::change::{Cards, Change, Draft, Spots};
use super::event::{Event, Outcome, Touched};
use super::seat::{MOST_PLAYERS, Seat};
use super::table::{Play, Refusal, Table};
use crate::abilities::cards::card::Card;
use crate::abilities::ids::CardId;
use crate::abilities::rules::condition::Condition;
use crate::abilities::rules::criterion::Criterion;

impl Table {
    /// Plays a card and returns those that it discards. A refused play changes nothing.
    pub fn play(&mut self, play: Play) -> Result<Vec<CardId>, Refusal> {
        Ok(self.play_in_full(play)?.discards().collect())
    }

    /// What a play would do to the mats.
    pub(crate) fn preview(&self, play: Play) -> Result<Outcome, Refusal> {
        self.clone().play_in_full(play)
    }

    pub(super) fn play_in_full(&mut self, play: Play) -> Result<Outcome, Refusal> {
        let (before, mut events) = (self.totals(), Vec::new());
        self.apply(play, |event| events.push(event))?;
        Ok(Outcome { events, mats: self.touched(play, before) })
    }

    /// The mats that a play, just made, has reached.
    pub(super) fn touched(&self, play: Play, before: [i32; MOST_PLAYERS]) -> Vec<Touched> {
        let card = self.set().card(play.card);
        let reaches_mats = !card.clears.is_empty() || card.taking.is_some();
        let is_touched = |&seat: &Seat| {
            reaches_mats && self.targets(play).any(|on| on == seat) || card.steals() && seat == play.by
        };
        let touched = |seat: Seat| Touched {
            seat,
            before: before[seat.index()],
            after: self.total(seat),
            cards: self.mat(seat).cards().to_vec(),
        };
        self.seats().filter(is_touched).map(touched).collect()
    }

    /// Whether a play is allowed. It allocates nothing.
    pub(crate) fn check(&self, play: Play) -> Result<(), Refusal> {
        self.check_player(play)?;
        self.resolve(play, |_, _| {})
    }

    /// The players that a play is aimed at.
    #[inline]
    pub(crate) fn targets(&self, play: Play) -> impl Iterator<Item = Seat> + use<> {
        let target = self.set().card(play.card).target;
        let seats = if target.is_several() { 0..self.mats.len() as u8 } else { play.on.0..play.on.0 + 1 };
        seats.map(Seat).filter(move |&seat| target.reaches(seat == play.by))
    }

    /// The requirements of `card` that do not hold for `by`.
    #[inline]
    pub(crate) fn unmet(&self, card: CardId, by: Seat) -> impl Iterator<Item = &Condition<Criterion>> {
        let active = Cards::on(self.mat(by), self.set());
        self.set().card(card).requires.iter().filter(move |condition| !condition.holds(active))
    }

    #[inline(always)]
    pub(in crate::abilities) fn allows(&self, card: CardId, by: Seat) -> bool {
        if self.set().is_simple {
            self.mat(by).simply_allows(card, self.set())
        } else if let Some(packed) = &self.set().packed {
            packed.card(card).requires.holds(self.mat(by).pieces)
        } else {
            self.unmet(card, by).next().is_none()
        }
    }

    /// Whether a card may be played though it changes no mat.
    #[inline]
    pub(super) fn needs_no_change(&self, card: &Card) -> bool {
        card.is_text_only() || self.is_in_a_game && card.acts_in_a_game()
    }

    /// What each of a player's cards adds to the total, bonuses included, oldest first.
    pub(crate) fn worths(&self, seat: Seat) -> impl Iterator<Item = i32> {
        let (all, cards) = (Cards::on(self.mat(seat), self.set()), self.mat(seat).cards().iter());
        cards
            .enumerate()
            .map(move |(spot, &card)| all.but(spot).worth_of(self.set().card(card)).unwrap_or_default())
    }

    /// The cards of `on` among which a player of `card` may pick, without copies, oldest first.
    /// There are none if a pick would be ignored.
    pub(crate) fn picks(&self, card: CardId, on: Seat) -> impl Iterator<Item = CardId> {
        let (card, mut draft) = (self.set().card(card), Draft::of(self.mat(on), self.set()));
        draft.clear(card.removed);
        let spots = match card.taking {
            Some(taking) => draft.of_kind(taking.kind),
            None => {
                Some(crowded(&draft, card)).filter(|&spots| has_different(&draft, spots)).unwrap_or_default()
            }
        };
        let is_first_copy = move |&spot: &usize| draft.find(draft.id(spot)) == Some(spot);
        spots.filter(is_first_copy).map(move |spot| draft.id(spot))
    }

    #[inline(always)]
    fn check_player(&self, play: Play) -> Result<(), Refusal> {
        if !self.has(play.card, play.by) || !self.has(play.card, play.on) {
            Err(Refusal::Foreign)
        } else if !self.may_target(play) {
            Err(Refusal::Target)
        } else if !self.allows(play.card, play.by) {
            Err(Refusal::Unmet)
        } else {
            Ok(())
        }
    }

    /// The part of a play that follows the target and the requirements. It tells each mat's change,
    /// which means nothing if the play is then refused.
    #[inline]
    pub(in crate::abilities) fn resolve(
        &self,
        play: Play,
        mut tell: impl FnMut(Seat, Change),
    ) -> Result<(), Refusal> {
        let (set, card) = (self.set(), self.set().card(play.card));
        let mut changes_something = self.needs_no_change(card);
        for seat in self.targets(play) {
            let mut draft = Draft::of(self.mat(seat), set);
            draft.clear(card.removed);
            let pick = play.pick.and_then(|pick| draft.find(pick));
            if let Some(taking) = card.taking {
                let of_kind = draft.of_kind(taking.kind);
                let taken = match play.pick {
                    Some(_) => Some(pick.filter(|&spot| of_kind.contains(spot)).ok_or(Refusal::Pick)?),
                    None => draft.best(of_kind),
                };
                match taken {
                    Some(spot) if taking.steals => {
                        let mut thief = Draft::of(self.mat(play.by), set);
                        thief.lay(draft.id(spot), None);
                        tell(play.by, thief.settle());
                        draft.give_away(spot);
                    }
                    Some(spot) => draft.discard(spot),
                    None => {}
                }
            } else if !card.is_one_shot() {
                let is_missing = |pick| !self.mat(seat).cards().contains(&pick);
                if play.pick.is_some_and(is_missing) && self.picks(play.card, seat).next().is_some() {
                    return Err(Refusal::Pick);
                }
                draft.lay(play.card, pick);
            }
            changes_something |= draft.is_changed();
            let change = draft.settle();
            if change.dropped.is_some() {
                return Err(Refusal::NotKept);
            }
            tell(seat, change);
        }
        if changes_something { Ok(()) } else { Err(Refusal::NothingToRemove) }
    }

    /// Checks a play and changes the mats.
    #[inline]
    pub(in crate::abilities) fn apply(
        &mut self,
        play: Play,
        mut tell: impl FnMut(Event),
    ) -> Result<(), Refusal> {
        self.check_player(play)?;
        if !self.set.is_simple {
            return self.apply_changes(play, tell);
        }
        let (set, mat) = (&*self.set, &mut self.mats[play.on.index()]);
        let change = mat.simple_change(play.card, set);
        if change.emptied.is_empty() & set.card(play.card).is_one_shot() {
            return Err(Refusal::NothingToRemove);
        }
        mat.simply_take(play.card, change, set, |card| tell(Event::Discarded { card, from: play.on }));
        Ok(())
    }

    #[inline(never)]
    fn apply_changes(&mut self, play: Play, mut tell: impl FnMut(Event)) -> Result<(), Refusal> {
        if let Some(change) = self.forecast_change(play) {
            self.change_mat(play.on, change, &mut tell);
            return Ok(());
        }
        let mut changes = [None; MOST_PLAYERS];
        self.resolve(play, |seat, change| changes[seat.index()] = Some(change))?;
        if let Some(spot) = changes[play.on.index()].and_then(|change| change.stolen) {
            tell(Event::Stolen { card: self.mat(play.on).cards()[spot], from: play.on, to: play.by });
        }
        for (from, change) in self.seats().zip(changes) {
            if let Some(change) = change {
                self.change_mat(from, change, &mut tell);
            }
        }
        Ok(())
    }

    #[inline]
    fn change_mat(&mut self, from: Seat, change: Change, tell: &mut impl FnMut(Event)) {
        let mat = &mut self.mats[from.index()];
        change.discards(mat, &self.set, |card| tell(Event::Discarded { card, from }));
        change.apply(mat, &self.set);
    }
}

/// The cards in the categories where `card` needs room, but not all of it.
fn crowded(draft: &Draft, card: &Card) -> Spots {
    let shared = card.places.iter().filter(|(_, places)| places.takes < places.of);
    shared.filter_map(|&(category, _)| draft.crowd(category, card)).fold(Spots::default(), Spots::or)
}

fn has_different(draft: &Draft, mut spots: Spots) -> bool {
    spots.next().is_some_and(|first| spots.any(|spot| draft.id(spot) != draft.id(first)))
}
