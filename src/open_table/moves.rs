//! What a player can do, why it may be refused, and what everyone is told of it.

use super::place::{CopyId, FaceId, Pile, Place, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cards {
    One(CopyId),
    /// The whole stack that this one is in.
    Stack(CopyId),
    All(Place),
}

/// Where cards are put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// At the end of a row or a hand, or on top of a pile.
    End(Place),
    /// The same, as one stack.
    NewStack(Place),
    Bottom(Pile),
    Before(CopyId),
    Onto(CopyId),
    /// Each card goes to the discards of the pile that it came from.
    Discards,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Nobody,
    One(Seat),
    All,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Put(Cards, Spot),
    PutFaceDown(Cards, Spot),
    Draw(Pile, usize),
    /// So many to each player.
    Deal(Pile, usize),
    Shuffle(Pile),
    /// The discards join the draw pile, and all of it is shuffled.
    ShuffleBack(Pile),
    /// The discards are shuffled, and go under the draw pile.
    ShuffleUnder(Pile),
    /// Every card that came from a pile is shuffled back into it, as for the next deal.
    Gather(Pile),
    /// At so many from the top.
    Look(Pile, usize),
    Search(Pile),
    StopLooking,
    /// Sideways, or upright again.
    Turn(CopyId),
    Straighten(Place),
    Flip(Cards),
    /// Adds counters to a card, or takes some off.
    Mark(CopyId, i32),
    TakeRandom(Seat),
    Show(CopyId, Audience),
    /// Adds to the counter in this place of a player's list.
    Count(Seat, usize, i32),
    AddCounter(String, i32),
    /// So many dice, of so many sides.
    Roll(usize, u8),
    GiveTurn(Seat),
}

impl Move {
    pub(super) fn is_by_chance(&self) -> bool {
        use Move::*;
        matches!(self, Shuffle(_) | ShuffleBack(_) | ShuffleUnder(_) | Gather(_) | TakeRandom(_) | Roll(..))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// A seat, a card, a place or a counter is not at this table.
    Foreign,
    Empty(Place),
    TooFew {
        place: Place,
        has: usize,
        needed: usize,
    },
    InAnothersHand(Seat),
    /// The card is in a draw pile, and is neither on top nor being looked at.
    Buried,
    NotInARow,
    NotInOwnHand,
    OwnHand,
    /// The move would leave everything as it is.
    NoChange,
    OutOfRange,
    TooManyCounters,
    CounterName,
    HistoryFull,
}

/// What came of a move, as far as everyone may know. The log is made of this and the move's kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    /// The move says it all.
    Plain,
    /// A face is named only for one card, that everyone could see before or can now.
    Cards {
        count: usize,
        face: Option<FaceId>,
        from: Place,
        to: Place,
    },
    /// A card is now turned, face down or marked so.
    Card {
        face: Option<FaceId>,
        is_sideways: bool,
        is_face_down: bool,
        counters: i32,
    },
    Counted {
        now: i32,
    },
    Rolled(Vec<u8>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub by: Seat,
    pub made: Move,
    /// What decided a shuffle, a roll or a random card.
    pub lot: Option<u64>,
    pub deed: Deed,
}
