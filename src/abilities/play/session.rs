//! A sitting at the table: who plays, what was dealt, and the history with its undo and redo.

use std::sync::Arc;

use super::bot::Bot;
use super::game::{DealError, Game, Move, MoveError, Settings};
use super::history::{Entry, Position, arrange};
use super::seat::Seat;
use super::standings::Standings;
use super::table::{SeatingError, Table};
use crate::abilities::cards::set::CardSet;
use crate::abilities::ids::{CardCopy, CardId};
use crate::support::history::{History, Replay};
use crate::support::random::{Purpose, Random};

/// A person, or a bot with a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Participant {
    pub name: String,
    pub bot: Option<Bot>,
}

/// How a game began.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub settings: Settings,
    /// Later reshuffles and the bots' choices come from it.
    pub seed: u64,
    /// The draw pile before dealing, top card first.
    pub order: Arc<[CardId]>,
}

impl Deal {
    pub fn shuffled(set: &CardSet, settings: Settings, seed: u64) -> Self {
        let mut order: Vec<CardId> = set.copies().collect();
        Random::stream(seed, Purpose::DrawPile, 0).shuffle(&mut order);
        Self { settings, seed, order: order.into() }
    }

    fn check_against(&self, set: &CardSet) -> Result<(), StartError> {
        let mut copies = vec![0; set.ids().len()];
        for card in self.order.iter() {
            copies[card.index()] += 1;
        }
        for (card, in_pile) in set.ids().zip(copies) {
            let in_set = set.card(card).count as usize;
            if in_set != in_pile {
                return Err(StartError::WrongCopies { card: set.name(card).to_owned(), in_pile, in_set });
            }
        }
        Ok(())
    }

    /// Where the discards go in a reshuffle. Every copy in the game gets a lot, so that after an
    /// undo a different move leaves the other cards in the order that they had.
    fn reshuffle(&self, moves: usize, cards: &mut [CardCopy]) {
        let base = Random::stream(self.seed, Purpose::DrawPile, moves as u64 + 1).bits();
        cards.sort_by_cached_key(|copy| Random::new(base ^ u64::from(copy.number)).bits());
        // A saved order names only cards, so copies go where loading it will put them.
        let order: Vec<CardId> = cards.iter().rev().map(|copy| copy.card).collect();
        arrange(cards, &order);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StartError {
    Seating(SeatingError),
    Deal(DealError),
    BotInFreePlay,
    /// The given draw pile has too many or too few copies of this card.
    WrongCopies {
        card: String,
        in_pile: usize,
        in_set: usize,
    },
}

impl StartError {
    /// Whether the players and cards that cannot have a game could still play freely.
    pub fn suggests_free_play(&self) -> bool {
        matches!(self, Self::Deal(DealError::Alone | DealError::TooFewCards { .. }))
    }
}

impl From<SeatingError> for StartError {
    fn from(error: SeatingError) -> Self {
        Self::Seating(error)
    }
}

impl From<DealError> for StartError {
    fn from(error: DealError) -> Self {
        Self::Deal(error)
    }
}

/// Why a saved move cannot be made again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayError {
    Refused(MoveError),
    /// The saved reshuffle is missing, uncalled for, or not the discards.
    Reshuffle,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    bots: Vec<Option<Bot>>,
    deal: Option<Deal>,
    history: History<Position>,
    /// The final scores of the earlier games of this match.
    pub earlier: Vec<Vec<i64>>,
}

impl Session {
    /// A game, or free play if there is no deal.
    pub fn new(
        set: Arc<CardSet>,
        participants: &[Participant],
        deal: Option<Deal>,
    ) -> Result<Self, StartError> {
        let names: Vec<&str> = participants.iter().map(|participant| participant.name.as_str()).collect();
        let bots: Vec<Option<Bot>> = participants.iter().map(|participant| participant.bot).collect();
        let table = Table::sharing(set, &names)?;
        let now = match &deal {
            None if bots.iter().any(Option::is_some) => return Err(StartError::BotInFreePlay),
            None => Position::Free(table),
            Some(deal) => {
                deal.settings.check(&table)?;
                deal.check_against(table.set())?;
                Position::Game(Game::deal(table, deal.settings, &deal.order))
            }
        };
        Ok(Self { bots, deal, history: History::new(now), earlier: Vec::new() })
    }

    /// The next game of the match: the same seats and settings, dealt afresh.
    pub fn again(&self, seed: u64) -> Result<Self, StartError> {
        let set = self.table().shared_set();
        let deal = self.deal.as_ref().map(|deal| Deal::shuffled(set, deal.settings, seed));
        Ok(Self { earlier: self.finished_games(), ..Self::new(set.clone(), &self.participants(), deal)? })
    }

    /// The final scores of every finished game of the match, this one included.
    pub fn finished_games(&self) -> Vec<Vec<i64>> {
        let this = self.now().game().filter(|game| game.turn().is_none()).map(|game| game.scores().to_vec());
        self.earlier.iter().cloned().chain(this).collect()
    }

    /// How many of the finished games a player has won or shared.
    pub fn games_won(&self, seat: Seat) -> usize {
        self.finished_games().iter().filter(|scores| Standings(scores).leaders().contains(seat)).count()
    }

    pub fn participants(&self) -> Vec<Participant> {
        self.table()
            .names()
            .iter()
            .zip(&self.bots)
            .map(|(name, &bot)| Participant { name: name.clone(), bot })
            .collect()
    }

    pub fn bot(&self, seat: Seat) -> Option<Bot> {
        self.bots[seat.index()]
    }

    pub fn people(&self) -> impl Iterator<Item = Seat> + Clone {
        self.table().seats().filter(|&seat| self.bot(seat).is_none())
    }

    /// The one hand that may be shown: that of the only person, or else of the person to move.
    pub fn open_hand(&self) -> Option<Seat> {
        let (game, mut people) = (self.now().game()?, self.people());
        if self.people().count() == 1 {
            people.next()
        } else {
            people.find(|&seat| game.turn() == Some(seat))
        }
    }

    /// Its cards, remembering the hand and the rounds of this game.
    pub fn set_as_played(&self) -> CardSet {
        let (set, players) = (self.table().set(), self.table().seats().len());
        set.played_at(self.deal().map_or(set.game, |deal| deal.settings.size(players)))
    }

    pub fn deal(&self) -> Option<&Deal> {
        self.deal.as_ref()
    }

    pub fn now(&self) -> &Position {
        self.history.now()
    }

    pub fn table(&self) -> &Table {
        self.now().table()
    }

    pub fn moves(&self) -> usize {
        self.history.moves()
    }

    /// Every move, the undone ones too.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = &Entry> + DoubleEndedIterator {
        self.history.entries()
    }

    /// # Panics
    /// If there are not so many moves.
    pub fn entry(&self, index: usize) -> &Entry {
        self.history.entry(index)
    }

    /// The table as it was after that many moves.
    pub fn position(&self, moves: usize) -> Position {
        self.history.position(moves)
    }

    /// Everyone's score at the start, and after each round that is over.
    pub fn scores_by_round(&self) -> Vec<Vec<i64>> {
        let mut position = self.position(0);
        let mut rounds = vec![vec![0; self.bots.len()]];
        for entry in self.entries().take(self.moves()) {
            position.replay(entry);
            // Nobody moves between the rounds that end within one move, so each adds the same totals.
            while let Some(game) = position.game()
                && let Some(later) = game.rounds_over().checked_sub(rounds.len())
            {
                let added = |seat| later as i64 * i64::from(game.table().total(seat));
                rounds.push(
                    game.table().seats().map(|seat| game.scores()[seat.index()] - added(seat)).collect(),
                );
            }
        }
        rounds
    }

    /// Makes a move, in place of any undone ones.
    pub fn make(&mut self, made: Move) -> Result<&Entry, MoveError> {
        let (deal, moves) = (self.deal.clone(), self.moves());
        self.record(made, |cards| {
            if let Some(deal) = &deal {
                deal.reshuffle(moves, cards);
            }
        })
    }

    /// Makes a saved move again, with its saved reshuffle. After an error, drop the session.
    pub fn restore(&mut self, made: Move, reshuffle: Option<&[CardId]>) -> Result<(), ReplayError> {
        let mut as_saved = reshuffle.is_none();
        let arrange =
            |cards: &mut [CardCopy]| as_saved = reshuffle.is_some_and(|order| arrange(cards, order));
        self.record(made, arrange).map_err(ReplayError::Refused)?;
        if as_saved { Ok(()) } else { Err(ReplayError::Reshuffle) }
    }

    fn record(&mut self, made: Move, reshuffle: impl FnMut(&mut [CardCopy])) -> Result<&Entry, MoveError> {
        self.history.record(MoveError::HistoryFull, |now| now.make(made, reshuffle))
    }

    pub fn bot_to_move(&self) -> Option<Bot> {
        self.bot(self.now().game()?.turn()?)
    }

    /// Goes to the point after that many moves, if there are so many.
    pub fn go_to(&mut self, moves: usize) -> bool {
        self.history.go_to(moves)
    }

    fn is_by_a_person(&self, index: usize) -> bool {
        self.bot(self.entry(index).made.by()).is_none()
    }

    /// Where undo leads: to just before the last move of a person.
    pub fn undo_point(&self) -> Option<usize> {
        self.people().next()?;
        (0..self.moves()).rev().find(|&index| self.is_by_a_person(index))
    }

    /// Where redo leads: over one move, and the bots' moves that followed it.
    pub fn redo_point(&self) -> Option<usize> {
        let end = self.entries().len();
        (self.moves() < end)
            .then(|| (self.moves() + 1..end).find(|&index| self.is_by_a_person(index)).unwrap_or(end))
    }

    /// The cards to advise from when none are named: the hand, or in free play every copy in the set.
    pub fn cards_at_hand(&self, seat: Seat) -> Vec<CardId> {
        let set = self.table().set();
        match self.now().game() {
            Some(game) => game.hand(seat).iter().map(|copy| copy.card).collect(),
            None => {
                set.ids().flat_map(|id| std::iter::repeat_n(id, set.card(id).count.max(1) as usize)).collect()
            }
        }
    }
}
