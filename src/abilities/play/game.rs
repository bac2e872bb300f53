//! A whole game: a draw pile, hands, turns and scores.

use std::ops::RangeInclusive;

use super::table::{MOST_PLAYERS, Play, Preview, Refusal, Seat, Table};
use crate::abilities::ids::CardId;

/// One physical card. Its number tells it from the other copies of the same card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CardCopy {
    pub number: u32,
    pub card: CardId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Play(Play),
    Discard { card: CardId, by: Seat },
}

impl Move {
    #[inline]
    pub fn by(self) -> Seat {
        match self {
            Self::Play(Play { by, .. }) | Self::Discard { by, .. } => by,
        }
    }

    #[inline]
    pub fn card(self) -> CardId {
        match self {
            Self::Play(Play { card, .. }) | Self::Discard { card, .. } => card,
        }
    }
}

/// Why a move is not allowed in a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    /// The card's own rules forbid it.
    Card(Refusal),
    NotYourTurn,
    NotInHand,
    GameOver,
    /// Free play has no hands to discard from.
    NoHands,
    /// The session has as many moves as can be saved.
    HistoryFull,
}

impl From<Refusal> for MoveError {
    fn from(refusal: Refusal) -> Self {
        Self::Card(refusal)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub hand: usize,
    pub rounds: usize,
}

impl Settings {
    pub const HANDS: RangeInclusive<usize> = 1..=50;
    pub const ROUNDS: RangeInclusive<usize> = 1..=10_000;

    /// As many rounds as lets everyone start equally often.
    pub fn usual(players: usize) -> Self {
        Self { hand: 4, rounds: if players == 5 { 10 } else { 12 } }
    }

    /// These settings, but for those that are given.
    pub fn but(self, hand: Option<usize>, rounds: Option<usize>) -> Self {
        Self { hand: hand.unwrap_or(self.hand), rounds: rounds.unwrap_or(self.rounds) }
    }

    pub fn check(self, table: &Table) -> Result<(), DealError> {
        let (players, copies) = (table.seats().len(), table.set().copy_count());
        if players < 2 {
            Err(DealError::Alone)
        } else if !Self::HANDS.contains(&self.hand) {
            Err(DealError::Hand(self.hand))
        } else if !Self::ROUNDS.contains(&self.rounds) {
            Err(DealError::Rounds(self.rounds))
        } else if copies < players * self.hand {
            Err(DealError::TooFewCards { copies, needed: players * self.hand })
        } else {
            Ok(())
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealError {
    Alone,
    Hand(usize),
    Rounds(usize),
    TooFewCards { copies: usize, needed: usize },
}

pub type Scores = [i64; MOST_PLAYERS];

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(in crate::abilities) table: Table,
    pub(in crate::abilities) hands: Vec<Vec<CardCopy>>,
    /// In both piles the top card is the last.
    pub(in crate::abilities) draw_pile: Vec<CardCopy>,
    pub(in crate::abilities) discards: Vec<CardCopy>,
    /// The copies behind each player's active cards.
    pub(in crate::abilities) laid: Vec<Vec<CardCopy>>,
    clock: Clock,
}

/// The part of a game that is plain numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Clock {
    rounds: usize,
    rounds_over: usize,
    starter: Seat,
    turn: Seat,
    drawn: Option<CardCopy>,
    scores: Scores,
}

impl Game {
    /// Deals from `order`, top card first. The caller has checked the settings and the cards.
    pub(in crate::abilities) fn deal(table: Table, settings: Settings, order: &[CardId]) -> Self {
        let players = table.seats().len();
        let copies = order.iter().enumerate().map(|(number, &card)| CardCopy { number: number as u32, card });
        let room = |size| (0..players).map(|_| Vec::with_capacity(size)).collect();
        let (rounds, first) = (settings.rounds, Seat::FIRST);
        let mut game = Self {
            table,
            hands: room(settings.hand + 1),
            draw_pile: copies.rev().collect(),
            discards: Vec::with_capacity(order.len().min(64)),
            laid: room(8),
            clock: Clock {
                rounds,
                rounds_over: 0,
                starter: first,
                turn: first,
                drawn: None,
                scores: [0; MOST_PLAYERS],
            },
        };
        for _ in 0..settings.hand {
            for hand in &mut game.hands {
                hand.extend(game.draw_pile.pop());
            }
        }
        game.draw(&mut |_| {});
        game
    }

    /// Becomes `other`, a game at the same table, without allocating.
    pub(in crate::abilities) fn reset_to(&mut self, other: &Self) {
        self.table.mats.copy_from_slice(&other.table.mats);
        self.hands.clone_from(&other.hands);
        self.draw_pile.clone_from(&other.draw_pile);
        self.discards.clone_from(&other.discards);
        self.laid.clone_from(&other.laid);
        self.clock = other.clock;
    }

    #[inline]
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Whose turn it is, or `None` after the end.
    #[inline]
    pub fn turn(&self) -> Option<Seat> {
        (self.clock.rounds_over < self.clock.rounds).then_some(self.clock.turn)
    }

    /// Counted from 1. After the end it stays the last.
    pub fn round(&self) -> usize {
        (self.clock.rounds_over + 1).min(self.clock.rounds)
    }

    pub fn rounds(&self) -> usize {
        self.clock.rounds
    }

    pub fn rounds_over(&self) -> usize {
        self.clock.rounds_over
    }

    pub fn starter(&self) -> Seat {
        self.clock.starter
    }

    #[inline]
    pub fn hand(&self, seat: Seat) -> &[CardCopy] {
        &self.hands[seat.index()]
    }

    /// The card with which this turn began.
    pub fn drawn(&self) -> Option<CardCopy> {
        self.clock.drawn
    }

    pub fn draw_pile_size(&self) -> usize {
        self.draw_pile.len()
    }

    /// Oldest first.
    pub fn discards(&self) -> &[CardCopy] {
        &self.discards
    }

    pub fn scores(&self) -> &[i64] {
        &self.clock.scores[..self.hands.len()]
    }

    /// Everyone with the highest score.
    pub fn leaders(&self) -> impl Iterator<Item = Seat> + Clone {
        let best = self.scores().iter().max();
        self.table.seats().filter(move |seat| self.scores().get(seat.index()) == best)
    }

    /// Checks a move, and for a play says what it would do.
    #[inline]
    pub fn preview(&self, made: Move) -> Result<Option<Preview>, MoveError> {
        self.place_in_hand(made)?;
        self.effect(made)
    }

    #[inline]
    fn place_in_hand(&self, made: Move) -> Result<usize, MoveError> {
        if self.turn().ok_or(MoveError::GameOver)? != made.by() {
            return Err(MoveError::NotYourTurn);
        }
        self.hand(made.by()).iter().position(|copy| copy.card == made.card()).ok_or(MoveError::NotInHand)
    }

    #[inline(always)]
    fn effect(&self, made: Move) -> Result<Option<Preview>, MoveError> {
        match made {
            Move::Play(play) => Ok(Some(self.table.preview(play)?)),
            Move::Discard { .. } => Ok(None),
        }
    }

    /// Makes a move and begins the next turn. If the draw pile runs out, `reshuffle` is given the
    /// discards to put in order, top card last; that happens at most once in a move.
    pub(in crate::abilities) fn make(
        &mut self,
        made: Move,
        reshuffle: &mut impl FnMut(&mut [CardCopy]),
    ) -> Result<(), MoveError> {
        let place = self.place_in_hand(made)?;
        let preview = self.effect(made)?;
        let copy = self.hands[made.by().index()].remove(place);
        match (made, preview) {
            (Move::Play(play), Some(preview)) => self.lay(play, copy, preview),
            _ => self.discards.push(copy),
        }
        loop {
            self.pass_turn();
            if self.turn().is_none() {
                self.clock.drawn = None;
                return Ok(());
            }
            self.draw(reshuffle);
            if !self.hand(self.clock.turn).is_empty() {
                return Ok(());
            }
        }
    }

    #[inline]
    fn lay(&mut self, play: Play, copy: CardCopy, preview: Preview) {
        let laid = &mut self.laid[play.on.index()];
        for card in self.table.discards(play.on, preview) {
            let place = laid.iter().position(|copy| copy.card == card);
            self.discards.extend(place.map(|place| laid.swap_remove(place)));
        }
        self.table.apply(play, preview);
        if self.table.set().card(play.card).only_removes() {
            self.discards.push(copy)
        } else {
            laid.push(copy)
        }
    }

    #[inline]
    fn pass_turn(&mut self) {
        let players = self.hands.len() as u8;
        let after = |Seat(seat)| Seat(if seat + 1 == players { 0 } else { seat + 1 });
        let clock = &mut self.clock;
        clock.turn = after(clock.turn);
        if clock.turn == clock.starter {
            for seat in self.table.seats() {
                clock.scores[seat.index()] += i64::from(self.table.total(seat));
            }
            clock.rounds_over += 1;
            clock.starter = after(clock.starter);
            clock.turn = clock.starter;
        }
    }

    fn draw(&mut self, reshuffle: &mut impl FnMut(&mut [CardCopy])) {
        if self.draw_pile.is_empty() && !self.discards.is_empty() {
            std::mem::swap(&mut self.draw_pile, &mut self.discards);
            reshuffle(&mut self.draw_pile);
        }
        self.clock.drawn = self.draw_pile.pop();
        self.hands[self.clock.turn.index()].extend(self.clock.drawn);
    }
}
