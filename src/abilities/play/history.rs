//! Every move of a session, and the table as it was at any point.

use std::sync::Arc;

use super::event::{Event, Outcome};
use super::game::{Game, Move, MoveError};
use super::table::Table;
use crate::abilities::ids::{CardCopy, CardId};

pub const MOST_MOVES: usize = 100_000;
/// A position is kept this often, so that reaching any other replays only so many moves.
const SEGMENT: usize = 256;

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
        Ok(Entry { made, copy, round, outcome, reshuffle: order })
    }

    /// Makes a move that was checked when it entered the history. The entry already has the outcome, which takes
    /// longer to gather than the move does to make.
    pub(in crate::abilities) fn replay(&mut self, entry: &Entry) {
        let mut is_arranged = true;
        let order = entry.reshuffle.as_deref().unwrap_or_default();
        let copy = self.advance(entry.made, |cards| is_arranged = arrange(cards, order), |_| {});
        debug_assert!(is_arranged && copy == Ok(entry.copy));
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

#[derive(Clone, Debug, PartialEq)]
struct Segment {
    start: Position,
    entries: Vec<Entry>,
}

/// Segments are shared between copies, so handing a long history to the autosave costs next to nothing.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::abilities) struct History {
    /// Never empty, and only the last is short.
    segments: Vec<Arc<Segment>>,
}

impl History {
    pub fn new(start: Position) -> Self {
        Self { segments: vec![Arc::new(Segment { start, entries: Vec::new() })] }
    }

    pub fn len(&self) -> usize {
        self.segments.last().map_or(0, |last| (self.segments.len() - 1) * SEGMENT + last.entries.len())
    }

    pub fn get(&self, index: usize) -> Option<&Entry> {
        self.segments.get(index / SEGMENT)?.entries.get(index % SEGMENT)
    }

    /// The table after that many moves, or after all of them if there are fewer.
    pub fn position(&self, moves: usize) -> Position {
        let moves = moves.min(self.len());
        let segment = &self.segments[moves / SEGMENT];
        let mut position = segment.start.clone();
        for entry in &segment.entries[..moves % SEGMENT] {
            position.replay(entry);
        }
        position
    }

    /// Makes `entry` the move at `index`, in place of any from there on. It led to `after`.
    pub fn write(&mut self, index: usize, entry: Entry, after: &Position) {
        self.segments.truncate(index / SEGMENT + 1);
        let entries = &mut Arc::make_mut(&mut self.segments[index / SEGMENT]).entries;
        entries.truncate(index % SEGMENT);
        entries.push(entry);
        if entries.len() == SEGMENT {
            self.segments.push(Arc::new(Segment { start: after.clone(), entries: Vec::new() }));
        }
    }
}
