//! Taking cards from one place and putting them in another, which most moves come down to.

use std::ops::Range;

use super::moves::{Cards, Deed, Refusal, Spot};
use super::place::{Pile, Place, Seat};
use super::table::{Laid, Table, Witnesses};

impl Table {
    /// Where some cards lie, if `by` may take them.
    pub(super) fn select(&self, by: Seat, cards: Cards) -> Result<(Place, Range<usize>), Refusal> {
        let (place, range) = match cards {
            Cards::One(copy) => self.find(copy).map(|(place, index)| (place, index..index + 1))?,
            Cards::Stack(copy) => self.find(copy).map(|(place, index)| (place, self.stack(place, index)))?,
            Cards::All(place) => (self.known(place)?, 0..self.count(place)),
        };
        let are_seen = self.cards(place)[range.clone()].iter().all(|laid| laid.is_seen(place, Some(by)));
        match place {
            _ if range.is_empty() => Err(Refusal::Empty(place)),
            Place::Hand(owner) if !are_seen => Err(Refusal::InAnothersHand(owner)),
            Place::Draw(_) if !are_seen && range.start + 1 < self.count(place) => Err(Refusal::Buried),
            _ => Ok((place, range)),
        }
    }

    /// A card that never was in a pile goes to its holder's own discards, where players have those.
    fn discards_for(&self, laid: &Laid, from: Place, by: Seat) -> Place {
        let holder = if let Place::Hand(seat) | Place::Row(seat) = from { seat } else { by };
        let own = Some(Pile::Own(holder)).filter(|&own| self.has(Place::Discards(own)));
        Place::Discards(laid.home.or(own).unwrap_or(Pile::Deck(laid.deck)))
    }

    /// The place that a spot is in, if cards from this part of `from` can go there.
    fn destination(&self, by: Seat, from: Place, range: &Range<usize>, spot: Spot) -> Result<Place, Refusal> {
        let place = match spot {
            Spot::End(place) | Spot::NewStack(place) => self.known(place)?,
            Spot::Bottom(pile) => self.known(Place::Draw(pile))?,
            Spot::Discards => self.discards_for(&self.cards(from)[range.start], from, by),
            Spot::Before(copy) | Spot::Onto(copy) => match self.find(copy)? {
                (place, index) if place == from && range.contains(&index) => return Err(Refusal::NoChange),
                (Place::Hand(owner), _) if owner != by => return Err(Refusal::InAnothersHand(owner)),
                (Place::Draw(_) | Place::Discards(_), _) => return Err(Refusal::NotInARow),
                (place, _) => place,
            },
        };
        let stacks = matches!(spot, Spot::Onto(_) | Spot::NewStack(_));
        if stacks && !place.is_row() { Err(Refusal::NotInARow) } else { Ok(place) }
    }

    pub(super) fn put(
        &mut self,
        by: Seat,
        cards: Cards,
        spot: Spot,
        face_down: bool,
    ) -> Result<Deed, Refusal> {
        let (from, range) = self.select(by, cards)?;
        let to = self.destination(by, from, &range, spot)?;
        if face_down && !to.is_row() {
            return Err(Refusal::NotInARow);
        }
        let (first, count) = (self.cards(from)[range.start], range.len());
        let before = (from == to && count == 1).then(|| self.cards(from).to_vec());
        let taken = self.take(from, range);
        if spot == Spot::Discards {
            for laid in taken {
                let discards = self.discards_for(&laid, from, by);
                self.lay(vec![laid], from, discards, self.count(discards), None);
            }
        } else {
            self.lay_at(taken, from, to, spot, face_down.then_some(by))?;
        }
        if before.is_some_and(|before| before == self.cards(from)) {
            return Err(Refusal::NoChange);
        }
        let now = self.cards(to).iter().rfind(|laid| laid.copy == first.copy);
        let face = first.public_face(from).or(now.and_then(|laid| laid.public_face(to)));
        Ok(Deed::Cards { count, face: face.filter(|_| count == 1), from, to })
    }

    pub(super) fn take(&mut self, from: Place, range: Range<usize>) -> Vec<Laid> {
        let (cards, start) = (self.cards_mut(from), range.start);
        let mut taken: Vec<Laid> = cards.drain(range).collect();
        if let Some(first) = taken.first_mut() {
            // What lay on the lowest card of a stack is now the lowest.
            if let Some(next) = cards.get_mut(start) {
                next.is_stacked &= first.is_stacked;
            }
            first.is_stacked = false;
        }
        taken
    }

    fn lay_at(
        &mut self,
        mut cards: Vec<Laid>,
        from: Place,
        to: Place,
        spot: Spot,
        hider: Option<Seat>,
    ) -> Result<(), Refusal> {
        let index = match spot {
            Spot::Bottom(_) => 0,
            Spot::Before(copy) => self.stack(to, self.find(copy)?.1).start,
            Spot::Onto(copy) => self.stack(to, self.find(copy)?.1).end,
            Spot::End(_) | Spot::NewStack(_) | Spot::Discards => self.count(to),
        };
        let loose = match spot {
            Spot::Onto(_) => 0,
            Spot::NewStack(_) => 1,
            _ => cards.len(),
        };
        cards.iter_mut().skip(loose).for_each(|laid| laid.is_stacked = true);
        self.lay(cards, from, to, index, hider);
        Ok(())
    }

    /// `hider` lays them face down.
    pub(super) fn lay(
        &mut self,
        mut cards: Vec<Laid>,
        from: Place,
        to: Place,
        index: usize,
        hider: Option<Seat>,
    ) {
        for laid in &mut cards {
            if !to.is_row() {
                (laid.is_sideways, laid.is_face_down, laid.is_stacked, laid.counters) =
                    (false, false, false, 0);
            }
            if from != to && !laid.is_face_down {
                laid.witnesses = Witnesses::NONE;
            }
            if let Some(hider) = hider.filter(|_| !laid.is_face_down) {
                (laid.is_face_down, laid.witnesses) = (true, Witnesses::NONE.with(hider));
            }
            laid.home = to.pile().or(laid.home);
            laid.untold.drawn += u32::from(matches!((from, to), (Place::Draw(_), Place::Hand(_))));
            laid.untold.played += u32::from(matches!(from, Place::Hand(_)) && to.is_row());
        }
        let range = index..index + cards.len();
        self.cards_mut(to).splice(index..index, cards);
        self.tell_tallies(to, range);
    }

    /// For one card that the caller knows to be there.
    pub(super) fn hand_over(&mut self, from: Place, index: usize, to: Seat) {
        let (card, to) = (self.take(from, index..index + 1), Place::Hand(to));
        self.lay(card, from, to, self.count(to), None);
    }
}
