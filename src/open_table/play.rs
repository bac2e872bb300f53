//! Making a move. Each is checked before anything is touched, so a refused one changes nothing.

use std::ops::{Range, RangeInclusive};

use super::moves::{Audience, Cards, Deed, Entry, Move, Refusal};
use super::place::{CopyId, Pile, Place, Seat};
use super::table::{
    COUNTER_NAME_LENGTH, COUNTER_VALUES, Counter, Dice, Laid, MOST_COUNTERS, Table, Witnesses,
};
use crate::support::history::Replay;
use crate::support::random::Random;

const CARD_COUNTERS: RangeInclusive<i32> = -999..=999;

fn added(value: i32, change: i32, range: RangeInclusive<i32>) -> Result<i32, Refusal> {
    let sum = value.checked_add(change).filter(|sum| range.contains(sum));
    if change == 0 { Err(Refusal::NoChange) } else { sum.ok_or(Refusal::OutOfRange) }
}

impl Table {
    /// `lot` decides the move, if it is one of chance.
    pub(super) fn make(&mut self, by: Seat, made: Move, lot: u64) -> Result<Entry, Refusal> {
        self.known(Place::Hand(by))?;
        let deed = self.carry_out(by, &made, &mut Random::new(lot))?;
        let lot = made.is_by_chance().then_some(lot);
        self.lots_used += u64::from(lot.is_some());
        Ok(Entry { by, made, lot, deed })
    }

    /// Why a move would be refused.
    pub fn check(&self, by: Seat, made: &Move) -> Result<(), Refusal> {
        self.clone().make(by, made.clone(), 0).map(drop)
    }

    fn carry_out(&mut self, by: Seat, made: &Move, random: &mut Random) -> Result<Deed, Refusal> {
        match *made {
            Move::Put(cards, spot) => return self.put(by, cards, spot, false),
            Move::PutFaceDown(cards, spot) => return self.put(by, cards, spot, true),
            Move::Turn(copy) => return self.change(by, Cards::One(copy), |laid| laid.is_sideways ^= true),
            Move::Flip(cards) => return self.flip(by, cards),
            Move::Mark(copy, change) => {
                let (place, index) = self.find(copy)?;
                let counters = added(self.cards(place)[index].counters, change, CARD_COUNTERS)?;
                return self.change(by, Cards::One(copy), |laid| laid.counters = counters);
            }
            Move::Show(copy, audience) => return self.show(by, copy, audience),
            Move::Count(seat, counter, change) => {
                let value =
                    self.counters.get_mut(counter).and_then(|counter| counter.values.get_mut(seat.index()));
                let value = value.ok_or(Refusal::Foreign)?;
                *value = added(*value, change, COUNTER_VALUES)?;
                return Ok(Deed::Counted { now: *value });
            }
            Move::Roll(count, sides) => {
                if !(1..=Dice::MOST).contains(&count) || !Dice::SIDES.contains(&sides) {
                    return Err(Refusal::OutOfRange);
                }
                let shown = (0..count).map(|_| random.below(sides.into()) as u8 + 1).collect();
                self.dice = Dice { sides, shown };
                return Ok(Deed::Rolled(self.dice.shown.clone()));
            }
            Move::Draw(pile, count) => self.deal(pile, count, &[by])?,
            Move::Deal(pile, count) => self.deal(pile, count, &Vec::from_iter(self.seats()))?,
            Move::Shuffle(pile) => {
                let all = self.top(Place::Draw(pile), 1)?.end;
                self.shuffle(pile, 0..all, random);
            }
            Move::ShuffleBack(pile) | Move::ShuffleUnder(pile) => {
                let (draw, discards) = (self.known(Place::Draw(pile))?, Place::Discards(pile));
                let count = self.top(discards, 1)?.end;
                let cards = self.take(discards, 0..count);
                self.lay(cards, discards, draw, 0, None);
                let end = if matches!(made, Move::ShuffleUnder(_)) { count } else { self.count(draw) };
                self.shuffle(pile, 0..end, random);
            }
            Move::Gather(pile) => self.gather(pile, random)?,
            Move::Look(pile, count) => self.look(by, pile, count)?,
            Move::Search(pile) => self.look(by, pile, self.count(Place::Draw(pile)).max(1))?,
            Move::StopLooking => self.stop_looking(by)?,
            Move::Straighten(place) => {
                if !self.cards(self.known(place)?).iter().any(|laid| laid.is_sideways) {
                    return Err(Refusal::NoChange);
                }
                self.cards_mut(place).iter_mut().for_each(|laid| laid.is_sideways = false);
            }
            Move::TakeRandom(seat) if seat == by => return Err(Refusal::OwnHand),
            Move::TakeRandom(seat) => {
                let count = self.top(Place::Hand(seat), 1)?.end;
                self.hand_over(Place::Hand(seat), random.below(count), by);
            }
            Move::AddCounter(ref name, start) => self.add_counter(name, start)?,
            Move::GiveTurn(seat) => {
                self.known(Place::Hand(seat))?;
                self.turn = seat;
            }
        }
        Ok(Deed::Plain)
    }

    /// Where the last `needed` cards of a place are, if it has so many.
    fn top(&self, place: Place, needed: usize) -> Result<Range<usize>, Refusal> {
        match self.count(self.known(place)?) {
            _ if needed == 0 => Err(Refusal::NoChange),
            0 => Err(Refusal::Empty(place)),
            has if has < needed => Err(Refusal::TooFew { place, has, needed }),
            has => Ok(has - needed..has),
        }
    }

    /// One at a time, round the table.
    pub(super) fn deal(&mut self, pile: Pile, each: usize, seats: &[Seat]) -> Result<(), Refusal> {
        let top = self.top(Place::Draw(pile), each.saturating_mul(seats.len()))?;
        for (index, &seat) in top.rev().zip(seats.iter().cycle()) {
            self.hand_over(Place::Draw(pile), index, seat);
        }
        Ok(())
    }

    fn shuffle(&mut self, pile: Pile, range: Range<usize>, random: &mut Random) {
        let cards = &mut self.cards_mut(Place::Draw(pile))[range];
        random.shuffle(cards);
        cards.iter_mut().for_each(|laid| laid.witnesses = Witnesses::NONE);
    }

    fn gather(&mut self, pile: Pile, random: &mut Random) -> Result<(), Refusal> {
        let draw = self.known(Place::Draw(pile))?;
        let others: Vec<Place> = self.places().filter(|&place| place != draw).collect();
        let belongs = |laid: &Laid| laid.home == Some(pile);
        if !others.iter().any(|&place| self.cards(place).iter().any(belongs)) {
            return Err(Refusal::NoChange);
        }
        for place in others {
            while let Some(index) = self.cards(place).iter().rposition(belongs) {
                let card = self.take(place, index..index + 1);
                self.lay(card, place, draw, self.count(draw), None);
            }
        }
        self.shuffle(pile, 0..self.count(draw), random);
        Ok(())
    }

    fn look(&mut self, by: Seat, pile: Pile, count: usize) -> Result<(), Refusal> {
        let top = self.top(Place::Draw(pile), count)?;
        let cards = &mut self.cards_mut(Place::Draw(pile))[top];
        cards.iter_mut().for_each(|laid| laid.witnesses = laid.witnesses.with(by));
        Ok(())
    }

    fn stop_looking(&mut self, by: Seat) -> Result<(), Refusal> {
        let piles = self.places.iter_mut().filter(|(place, _)| matches!(place, Place::Draw(_)));
        let seen = piles.flat_map(|(_, cards)| cards).filter(|laid| laid.witnesses.include(Some(by)));
        let count = seen.map(|laid| laid.witnesses = laid.witnesses.without(by)).count();
        if count == 0 { Err(Refusal::NoChange) } else { Ok(()) }
    }

    /// Changes cards where they lie in a row, and tells of the top one.
    fn change(&mut self, by: Seat, cards: Cards, change: impl FnMut(&mut Laid)) -> Result<Deed, Refusal> {
        let (place, range) = self.select(by, cards)?;
        if !place.is_row() {
            return Err(Refusal::NotInARow);
        }
        let before = self.cards(place)[range.end - 1];
        self.cards_mut(place)[range.clone()].iter_mut().for_each(change);
        let now @ Laid { is_sideways, is_face_down, counters, .. } = self.cards(place)[range.end - 1];
        self.tell_tallies(place, range);
        let face = before.public_face(place).or(now.public_face(place));
        Ok(Deed::Card { face, is_sideways, is_face_down, counters })
    }

    /// Several cards all go the way that the top one does.
    fn flip(&mut self, by: Seat, cards: Cards) -> Result<Deed, Refusal> {
        let (place, range) = self.select(by, cards)?;
        let goes_down = !self.cards(place)[range.end - 1].is_face_down;
        self.change(by, cards, |laid| {
            if laid.is_face_down != goes_down {
                laid.is_face_down = goes_down;
                laid.witnesses = if goes_down { Witnesses::NONE.with(by) } else { Witnesses::NONE };
            }
        })
    }

    fn show(&mut self, by: Seat, copy: CopyId, audience: Audience) -> Result<Deed, Refusal> {
        let (place, index) = self.find(copy)?;
        if place != Place::Hand(by) {
            return Err(Refusal::NotInOwnHand);
        }
        let before = self.cards(place)[index].witnesses;
        let witnesses = match audience {
            Audience::Nobody => Witnesses::NONE,
            Audience::One(seat) if seat == by => before,
            Audience::One(seat) => self.known(Place::Hand(seat)).map(|_| before.with(seat))?,
            Audience::All => Witnesses::ALL,
        };
        if witnesses == before {
            return Err(Refusal::NoChange);
        }
        self.cards_mut(place)[index].witnesses = witnesses;
        self.tell_tallies(place, index..index + 1);
        Ok(Deed::Cards {
            count: 1,
            face: self.cards(place)[index].public_face(place),
            from: place,
            to: place,
        })
    }

    pub(super) fn add_counter(&mut self, name: &str, start: i32) -> Result<(), Refusal> {
        let name = name.trim();
        let is_taken = self.counters.iter().any(|counter| counter.name.to_lowercase() == name.to_lowercase());
        if self.counters.len() == MOST_COUNTERS {
            return Err(Refusal::TooManyCounters);
        } else if is_taken || !(1..=COUNTER_NAME_LENGTH).contains(&name.chars().count()) {
            return Err(Refusal::CounterName);
        } else if !COUNTER_VALUES.contains(&start) {
            return Err(Refusal::OutOfRange);
        }
        self.counters.push(Counter { name: name.to_owned(), values: vec![start; self.seats.into()] });
        Ok(())
    }
}

impl Replay for Table {
    type Entry = Entry;

    fn replay(&mut self, entry: &Entry) {
        let again = self.make(entry.by, entry.made.clone(), entry.lot.unwrap_or_default());
        debug_assert_eq!(again.as_ref(), Ok(entry));
    }
}
