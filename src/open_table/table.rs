//! Everything that lies on an open table.

use std::collections::BTreeMap;
use std::ops::{AddAssign, Range, RangeInclusive};

use super::moves::Refusal;
use super::place::{CopyId, FaceId, Pile, Place, Seat};

pub const MOST_COUNTERS: usize = 6;
pub const COUNTER_NAME_LENGTH: usize = 30;
pub const COUNTER_VALUES: RangeInclusive<i32> = -999_999..=999_999;

/// How often cards came from a draw pile into a hand, and from a hand into a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub drawn: u32,
    pub played: u32,
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.drawn = self.drawn.saturating_add(other.drawn);
        self.played = self.played.saturating_add(other.played);
    }
}

/// Seats, a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Witnesses(u8);

impl Witnesses {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u8::MAX);

    pub fn with(self, seat: Seat) -> Self {
        Self(self.0 | 1 << seat.0)
    }

    pub fn without(self, seat: Seat) -> Self {
        Self(self.0 & !(1 << seat.0))
    }

    /// `None` is an onlooker.
    pub fn include(self, seat: Option<Seat>) -> bool {
        seat.map_or(Self::ALL, |seat| self.with(seat)) == self
    }
}

/// A card, and how it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Laid {
    pub copy: CopyId,
    pub face: FaceId,
    pub deck: usize,
    /// The pile that it was last in. One from a stack in the middle has none yet.
    pub home: Option<Pile>,
    pub is_sideways: bool,
    pub is_face_down: bool,
    /// It lies on the card before it.
    pub is_stacked: bool,
    pub counters: i32,
    /// Who sees its face, beside those that its place shows it to.
    pub witnesses: Witnesses,
    /// What it has done while hidden. Counting that at once would tell what is in a hand.
    pub untold: Tally,
}

impl Laid {
    /// The one rule of who sees what.
    pub fn is_seen(&self, place: Place, by: Option<Seat>) -> bool {
        let is_open = match place {
            Place::Draw(_) => false,
            Place::Discards(_) => true,
            Place::Hand(owner) => by == Some(owner),
            Place::Row(_) | Place::Middle => !self.is_face_down,
        };
        is_open || self.witnesses.include(by)
    }

    pub fn public_face(&self, place: Place) -> Option<FaceId> {
        self.is_seen(place, None).then_some(self.face)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counter {
    pub name: String,
    /// By seat.
    pub values: Vec<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice {
    pub sides: u8,
    /// Before the first roll, each shows its highest.
    pub shown: Vec<u8>,
}

impl Dice {
    pub const MOST: usize = 10;
    pub const SIDES: RangeInclusive<u8> = 2..=100;
}

/// Its cards are private to this module. Others get a [`View`](super::View).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(super) seats: u8,
    /// In a pile, the top card is the last.
    pub(super) places: BTreeMap<Place, Vec<Laid>>,
    pub(super) counters: Vec<Counter>,
    pub(super) dice: Dice,
    pub(super) turn: Seat,
    /// How many moves chance has decided.
    pub(super) lots_used: u64,
    pub(super) tallies: BTreeMap<FaceId, Tally>,
}

impl Table {
    pub fn seats(&self) -> impl ExactSizeIterator<Item = Seat> + Clone + use<> {
        (0..self.seats).map(Seat)
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.places.keys().copied()
    }

    pub fn has(&self, place: Place) -> bool {
        self.places.contains_key(&place)
    }

    /// Everyone can count the cards in any place.
    pub fn count(&self, place: Place) -> usize {
        self.cards(place).len()
    }

    pub fn counters(&self) -> &[Counter] {
        &self.counters
    }

    pub fn dice(&self) -> &Dice {
        &self.dice
    }

    /// Only a marker: it forbids nothing.
    pub fn turn(&self) -> Seat {
        self.turn
    }

    pub fn next_turn(&self) -> Seat {
        Seat((self.turn.0 + 1) % self.seats)
    }

    /// Of the cards that everyone has seen since.
    pub fn tallies(&self) -> &BTreeMap<FaceId, Tally> {
        &self.tallies
    }

    /// The same with the hidden cards, for when the game is over.
    pub fn final_tallies(&self) -> BTreeMap<FaceId, Tally> {
        let mut tallies = self.tallies.clone();
        for laid in self.places.values().flatten().filter(|laid| laid.untold != Tally::default()) {
            *tallies.entry(laid.face).or_default() += laid.untold;
        }
        tallies
    }

    /// Every face in a place, hidden or not, for a script that holds the whole save anyway.
    pub fn uncovered(&self, place: Place) -> impl DoubleEndedIterator<Item = FaceId> {
        self.cards(place).iter().map(|laid| laid.face)
    }

    pub(super) fn cards(&self, place: Place) -> &[Laid] {
        self.places.get(&place).map_or(&[], Vec::as_slice)
    }

    /// For a place that the caller has checked.
    pub(super) fn cards_mut(&mut self, place: Place) -> &mut Vec<Laid> {
        self.places.entry(place).or_default()
    }

    pub(super) fn known(&self, place: Place) -> Result<Place, Refusal> {
        self.has(place).then_some(place).ok_or(Refusal::Foreign)
    }

    pub(super) fn find(&self, copy: CopyId) -> Result<(Place, usize), Refusal> {
        // Rows and hands first, where most moves are made.
        let mut places = self.places.iter().rev();
        places
            .find_map(|(&place, cards)| Some((place, cards.iter().rposition(|laid| laid.copy == copy)?)))
            .ok_or(Refusal::Foreign)
    }

    /// The stack that the card at `index` is in.
    pub(super) fn stack(&self, place: Place, index: usize) -> Range<usize> {
        let cards = self.cards(place);
        let start = cards[..=index].iter().rposition(|laid| !laid.is_stacked).unwrap_or(0);
        start..index + 1 + cards[index + 1..].iter().take_while(|laid| laid.is_stacked).count()
    }

    /// Counts what these cards did, as far as they are now in everyone's view.
    pub(super) fn tell_tallies(&mut self, place: Place, range: Range<usize>) {
        let cards = self.places.get_mut(&place).into_iter().flat_map(|cards| &mut cards[range.clone()]);
        for laid in cards.filter(|laid| laid.is_seen(place, None) && laid.untold != Tally::default()) {
            *self.tallies.entry(laid.face).or_default() += std::mem::take(&mut laid.untold);
        }
    }
}
