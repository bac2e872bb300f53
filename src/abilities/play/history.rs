//! What a session's history is made of: the table at one point, and a move with what came of it.

use super::event::{Event, Outcome};
use super::game::{Game, Move, MoveError};
use super::table::Table;
use crate::abilities::ids::{CardCopy, CardId};

use crate::support::history::Replay;

/// The table at one point, in either mode.
#[derive(Clone, Debug, PartialEq)]
pub enum Position {
    Free(Table),
    Game(Game),
}

/// A move and what came of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub made: Move,
    /// The one that was played or discarded.
    pub copy: CardCopy,
    /// In a game, the round that it was made in.
    pub round: Option<usize>,
    /// Empty for a discard.
    pub outcome: Outcome,
    /// The new draw pile, top card first, if this move was followed by a reshuffle.
    pub reshuffle: Option<Vec<CardId>>,
    /// If it ended a round: each seat's total, and its score with that.
    pub scores: Vec<(i32, i64)>,
}

impl Position {
    pub fn table(&self) -> &Table {
        match self {
            Self::Free(table) => table,
            Self::Game(game) => game.table(),
        }
    }

    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Free(_) => None,
            Self::Game(game) => Some(game),
        }
    }

    /// What a move would do. Which cards it draws is no more than a guess, and is not to be shown.
    pub fn preview(&self, made: Move) -> Result<Outcome, MoveError> {
        Ok(self.clone().make(made, |_| {})?.outcome)
    }

    pub(in crate::abilities) fn make(
        &mut self,
        made: Move,
        mut reshuffle: impl FnMut(&mut [CardCopy]),
    ) -> Result<Entry, MoveError> {
        let (round, before) = (self.game().map(Game::round), self.table().totals());
        let (mut outcome, mut order) = (Outcome::default(), None);
        let reshuffle = |cards: &mut [CardCopy]| {
            reshuffle(cards);
            order = Some(cards.iter().rev().map(|copy| copy.card).collect());
        };
        let copy = self.advance(made, reshuffle, |event| outcome.events.push(event))?;
        if let Move::Play(play) = made {
            outcome.mats = self.table().touched(play, before);
        }
        let ended = self.game().filter(|game| Some(game.rounds_over()) >= round);
        let scores = ended.iter().flat_map(|game| {
            game.table().seats().map(|seat| (game.table().total(seat), game.scores()[seat.index()]))
        });
        Ok(Entry { made, copy, round, outcome, reshuffle: order, scores: scores.collect() })
    }

    fn advance(
        &mut self,
        made: Move,
        mut reshuffle: impl FnMut(&mut [CardCopy]),
        mut tell: impl FnMut(Event),
    ) -> Result<CardCopy, MoveError> {
        match (self, made) {
            (Self::Game(game), _) => game.make(made, &mut reshuffle, &mut tell),
            (Self::Free(table), Move::Play(play)) => Ok(table.play_freely(play, tell)?),
            (Self::Free(_), Move::Discard { .. }) => Err(MoveError::NoHands),
        }
    }
}

impl Replay for Position {
    type Entry = Entry;

    /// The entry already has the outcome, which takes longer to gather than the move does to make.
    fn replay(&mut self, entry: &Entry) {
        let mut is_arranged = true;
        let order = entry.reshuffle.as_deref().unwrap_or_default();
        let copy = self.advance(entry.made, |cards| is_arranged = arrange(cards, order), |_| {});
        debug_assert!(is_arranged && copy == Ok(entry.copy));
    }
}

/// Puts `cards` in the given order, top card first. It does nothing if they are not those cards.
pub(in crate::abilities) fn arrange(cards: &mut [CardCopy], order: &[CardId]) -> bool {
    let mut places: Vec<usize> = (0..order.len()).collect();
    places.sort_by_key(|&place| order[place]);
    let mut sorted = cards.to_vec();
    sorted.sort_unstable_by_key(|copy| (copy.card, copy.number));
    let same = sorted.iter().map(|copy| copy.card).eq(places.iter().map(|&place| order[place]));
    if same {
        for (place, copy) in places.into_iter().zip(sorted) {
            cards[order.len() - 1 - place] = copy;
        }
    }
    same
}
