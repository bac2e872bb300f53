//! A whole game: a draw pile, hands, turns and scores.

use std::ops::RangeInclusive;

use super::event::Event;
use super::mat::Mat;
use super::seat::{MOST_PLAYERS, Seat};
use super::standings::Standings;
use super::table::{Play, Refusal, Table};
use crate::abilities::cards::set::CardSet;
use crate::abilities::cards::spec::GameSize;
use crate::abilities::ids::{CardCopy, CardId};
use crate::abilities::rules::action::{MOST_EXTRA_MOVES, Turn};

/// A move as it is asked for and saved. It names a card, and takes the copy that has been longest in the hand.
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

    /// What a set is played with.
    pub fn of(set: &CardSet, players: usize) -> Self {
        Self::usual(players).but(set.game.hand, set.game.rounds)
    }

    /// What a set remembers of a game with these settings.
    pub fn size(self, players: usize) -> GameSize {
        let usual = Self::usual(players);
        GameSize {
            hand: Some(self.hand).filter(|&hand| hand != usual.hand),
            rounds: Some(self.rounds).filter(|&rounds| rounds != usual.rounds),
        }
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
    clock: Clock,
}

/// The part of a game that is plain numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Clock {
    rounds: usize,
    rounds_over: usize,
    starter: Seat,
    turn: Seat,
    /// How many this turn has had.
    extra_moves: u8,
    drawn: Option<CardCopy>,
    scores: Scores,
}

impl Clock {
    fn at_start(rounds: usize) -> Self {
        let (starter, turn) = (Seat::FIRST, Seat::FIRST);
        Self { rounds, rounds_over: 0, starter, turn, extra_moves: 0, drawn: None, scores: [0; MOST_PLAYERS] }
    }
}

impl Game {
    /// Deals from `order`, top card first. The caller has checked the settings and the cards.
    pub(in crate::abilities) fn deal(mut table: Table, settings: Settings, order: &[CardId]) -> Self {
        table.is_in_a_game = true;
        let players = table.seats().len();
        let mut game = Self {
            table,
            hands: vec![Vec::new(); players],
            draw_pile: Vec::new(),
            discards: Vec::new(),
            clock: Clock::at_start(settings.rounds),
        };
        game.deal_again(settings, order);
        game
    }

    /// As [`Self::deal`] at this game's table, emptied, without allocating anew.
    pub(in crate::abilities) fn deal_again(&mut self, settings: Settings, order: &[CardId]) {
        self.table.mats.fill(Mat::EMPTY);
        for cards in self.hands.iter_mut().chain([&mut self.draw_pile, &mut self.discards]) {
            cards.clear();
        }
        let copies = order.iter().enumerate().map(|(number, &card)| CardCopy { number: number as u32, card });
        self.draw_pile.extend(copies.rev());
        for _ in 0..settings.hand {
            for hand in &mut self.hands {
                hand.extend(self.draw_pile.pop());
            }
        }
        self.clock = Clock::at_start(settings.rounds);
        self.clock.drawn = self.draw(&mut |_| {});
    }

    /// Becomes `other`, a game at the same table, without allocating.
    pub(in crate::abilities) fn reset_to(&mut self, other: &Self) {
        self.table.mats.copy_from_slice(&other.table.mats);
        self.hands.clone_from(&other.hands);
        self.draw_pile.clone_from(&other.draw_pile);
        self.discards.clone_from(&other.discards);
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

    /// Others see a hand only through [`Self::view`].
    #[inline]
    pub(in crate::abilities) fn hand(&self, seat: Seat) -> &[CardCopy] {
        &self.hands[seat.index()]
    }

    /// How many more moves an action could still add to this turn.
    pub fn extra_moves_left(&self) -> u8 {
        MOST_EXTRA_MOVES - self.clock.extra_moves
    }

    /// The turns that a player still has, with any that is under way.
    pub fn turns_left(&self, seat: Seat) -> usize {
        let players = self.hands.len();
        let place_in_round = |seat: Seat| (seat.index() + players - self.clock.starter.index()) % players;
        let has_moved = place_in_round(seat) < place_in_round(self.clock.turn);
        (self.clock.rounds - self.clock.rounds_over).saturating_sub(has_moved.into())
    }

    /// The card with which this turn began. An extra move has none.
    pub(in crate::abilities) fn drawn(&self) -> Option<CardCopy> {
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

    pub fn standings(&self) -> Standings<'_> {
        Standings(self.scores())
    }

    #[inline]
    fn place_in_hand(&self, made: Move) -> Result<usize, MoveError> {
        if self.turn().ok_or(MoveError::GameOver)? != made.by() {
            return Err(MoveError::NotYourTurn);
        }
        self.hand(made.by()).iter().position(|copy| copy.card == made.card()).ok_or(MoveError::NotInHand)
    }

    /// Makes a move, begins the next, and returns the copy that left the hand. If the draw pile runs out, `reshuffle` is given the
    /// discards to put in order, top card last; that happens at most once in a move.
    pub(in crate::abilities) fn make(
        &mut self,
        made: Move,
        reshuffle: &mut impl FnMut(&mut [CardCopy]),
        tell: &mut impl FnMut(Event),
    ) -> Result<CardCopy, MoveError> {
        let place = self.place_in_hand(made)?;
        let copy = self.hand(made.by())[place];
        // A second reshuffle can hold only the card that was played, which needs no order.
        let mut is_first = true;
        let mut reshuffle = |cards: &mut [CardCopy]| {
            if std::mem::take(&mut is_first) {
                reshuffle(cards);
            }
        };
        match made {
            Move::Play(play) => {
                if self.play(play, place, &mut reshuffle, tell)? {
                    (self.clock.extra_moves, self.clock.drawn) = (self.clock.extra_moves + 1, None);
                    tell(Event::MovesAgain);
                    return Ok(copy);
                }
            }
            Move::Discard { by, .. } => self.discards.push(self.hands[by.index()].remove(place)),
        }
        loop {
            self.pass_turn();
            if self.turn().is_none() {
                self.clock.drawn = None;
                return Ok(copy);
            }
            self.clock.drawn = self.draw(&mut reshuffle);
            if !self.hand(self.clock.turn).is_empty() {
                return Ok(copy);
            }
        }
    }

    /// Plays the card at `place` in the hand, and says whether its player moves again.
    #[inline]
    fn play(
        &mut self,
        play: Play,
        place: usize,
        reshuffle: &mut impl FnMut(&mut [CardCopy]),
        tell: &mut impl FnMut(Event),
    ) -> Result<bool, Refusal> {
        let change = self.table.resolve(play)?;
        let copy = self.hands[play.by.index()].remove(place);
        self.table.apply(&change, copy, |event| {
            if let Event::Discarded { copy, .. } = event {
                self.discards.push(copy);
            }
            tell(event);
        });
        let mut again = false;
        if self.table.set().card(play.card).acts_in_a_game() {
            let set = self.table.shared_set().clone();
            let mut acting = Acting { game: self, play, reshuffle, tell, again: &mut again };
            for action in &set.card(play.card).actions {
                action.perform(&mut acting);
            }
        }
        if self.table.set().card(play.card).is_one_shot() {
            self.discards.push(copy);
        }
        Ok(again)
    }

    #[inline]
    fn pass_turn(&mut self) {
        let players = self.hands.len() as u8;
        let after = |Seat(seat)| Seat(if seat + 1 == players { 0 } else { seat + 1 });
        let clock = &mut self.clock;
        (clock.turn, clock.extra_moves) = (after(clock.turn), 0);
        if clock.turn == clock.starter {
            for seat in self.table.seats() {
                clock.scores[seat.index()] += i64::from(self.table.total(seat));
            }
            clock.rounds_over += 1;
            clock.starter = after(clock.starter);
            clock.turn = clock.starter;
        }
    }

    /// Gives the player to move the top card, if there is one.
    fn draw(&mut self, reshuffle: &mut impl FnMut(&mut [CardCopy])) -> Option<CardCopy> {
        if self.draw_pile.is_empty() && !self.discards.is_empty() {
            std::mem::swap(&mut self.draw_pile, &mut self.discards);
            reshuffle(&mut self.draw_pile);
        }
        let copy = self.draw_pile.pop()?;
        self.hands[self.clock.turn.index()].push(copy);
        Some(copy)
    }
}

/// A game while a card's actions happen.
struct Acting<'a, R, T> {
    game: &'a mut Game,
    play: Play,
    reshuffle: &'a mut R,
    tell: &'a mut T,
    again: &'a mut bool,
}

impl<R: FnMut(&mut [CardCopy]), T: FnMut(Event)> Turn for Acting<'_, R, T> {
    fn score(&mut self, points: i32) {
        for seat in self.game.table.targets(self.play) {
            self.game.clock.scores[seat.index()] += i64::from(points);
            (self.tell)(Event::Scored { seat, points });
        }
    }

    fn draw(&mut self, cards: u32) {
        for _ in 0..cards {
            if let Some(copy) = self.game.draw(self.reshuffle) {
                (self.tell)(Event::Drew(copy));
            }
        }
    }

    fn move_again(&mut self) {
        *self.again = self.game.extra_moves_left() > 0 && !self.game.hand(self.play.by).is_empty();
    }
}
