//! Laying a table: the one checked way from what is asked for to cards in their places.

use std::collections::BTreeMap;

use super::moves::Refusal;
use super::place::{CopyId, FaceId, MOST_SEATS, Pile, Place, Seat};
use super::table::{Dice, Laid, Table, Tally, Witnesses};
use crate::support::random::{Purpose, Random};

pub const MOST_CARDS: usize = 5_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckStart {
    pub name: String,
    /// Each face with its number of copies. A deck with none has no piles.
    pub cards: Vec<(FaceId, u32)>,
    /// The same for each player's own draw pile.
    pub own_cards: Vec<(FaceId, u32)>,
    /// `cards` lie face up in the middle, a stack for each face, and there is no draw pile.
    pub is_in_stacks: bool,
    pub deal: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub seats: usize,
    pub decks: Vec<DeckStart>,
    pub own_deal: usize,
    pub counters: Vec<(String, i32)>,
    pub dice: usize,
    pub sides: u8,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartError {
    Seats(usize),
    NoCards,
    TooManyCards(u64),
    TooFewToDeal { has: usize, needed: usize },
    Refused(Refusal),
}

impl From<Refusal> for StartError {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::TooFew { has, needed, .. } => Self::TooFewToDeal { has, needed },
            other => Self::Refused(other),
        }
    }
}

fn copies(deck: usize, cards: &[(FaceId, u32)], home: Option<Pile>) -> impl Iterator<Item = Laid> {
    let card = move |face, copy| Laid {
        copy: CopyId(0),
        face,
        deck,
        home,
        is_sideways: false,
        is_face_down: false,
        is_stacked: home.is_none() && copy > 0,
        counters: 0,
        witnesses: Witnesses::NONE,
        untold: Tally::default(),
    };
    cards.iter().flat_map(move |&(face, count)| (0..count).map(move |copy| card(face, copy)))
}

impl Start {
    fn check(&self) -> Result<(), StartError> {
        let count = |cards: &[(FaceId, u32)]| cards.iter().map(|&(_, count)| u64::from(count)).sum::<u64>();
        let of_deck = |deck: &DeckStart| count(&deck.cards) + self.seats as u64 * count(&deck.own_cards);
        if !(1..=MOST_SEATS).contains(&self.seats) {
            return Err(StartError::Seats(self.seats));
        } else if self.dice > Dice::MOST || !Dice::SIDES.contains(&self.sides) {
            return Err(Refusal::OutOfRange.into());
        }
        match self.decks.iter().map(of_deck).sum() {
            0 => Err(StartError::NoCards),
            all if all > MOST_CARDS as u64 => Err(StartError::TooManyCards(all)),
            _ => Ok(()),
        }
    }

    fn places(&self) -> BTreeMap<Place, Vec<Laid>> {
        let (mut places, mut middle) = (BTreeMap::new(), Vec::new());
        let decks = || self.decks.iter().enumerate();
        for (number, deck) in decks().filter(|(_, deck)| !deck.cards.is_empty()) {
            let pile = Pile::Deck(number);
            places.insert(Place::Discards(pile), Vec::new());
            if deck.is_in_stacks {
                middle.extend(copies(number, &deck.cards, None));
            } else {
                places.insert(Place::Draw(pile), copies(number, &deck.cards, Some(pile)).collect());
            }
        }
        for seat in (0..self.seats as u8).map(Seat) {
            places.extend([(Place::Hand(seat), Vec::new()), (Place::Row(seat), Vec::new())]);
            let pile = Pile::Own(seat);
            let own = Vec::from_iter(
                decks().flat_map(|(number, deck)| copies(number, &deck.own_cards, Some(pile))),
            );
            if !own.is_empty() {
                places.extend([(Place::Draw(pile), own), (Place::Discards(pile), Vec::new())]);
            }
        }
        places.insert(Place::Middle, middle);
        places
    }

    pub fn table(&self) -> Result<Table, StartError> {
        self.check()?;
        let (mut places, mut random) = (self.places(), Random::stream(self.seed, Purpose::OpenTable, 0));
        for (_, cards) in places.iter_mut().filter(|(place, _)| matches!(place, Place::Draw(_))) {
            random.shuffle(cards);
        }
        places.values_mut().flatten().zip(0..).for_each(|(laid, number)| laid.copy = CopyId(number));
        let mut table = Table {
            seats: self.seats as u8,
            places,
            counters: Vec::new(),
            dice: Dice { sides: self.sides, shown: vec![self.sides; self.dice] },
            turn: Seat(0),
            lots_used: 0,
            tallies: BTreeMap::new(),
        };
        for (name, start) in &self.counters {
            table.add_counter(name, *start)?;
        }
        let seats: Vec<Seat> = table.seats().collect();
        let own = seats.chunks(1).map(|seat| (Pile::Own(seat[0]), self.own_deal, seat));
        let shared =
            self.decks.iter().enumerate().map(|(number, deck)| (Pile::Deck(number), deck.deal, &seats[..]));
        for (pile, each, seats) in own.chain(shared) {
            if each > 0 && table.has(Place::Draw(pile)) {
                table.deal(pile, each, seats)?;
            }
        }
        Ok(table)
    }
}
