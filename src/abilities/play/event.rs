//! What a move made happen. The log, the preview and the animation all read this.

use super::seat::Seat;
use crate::abilities::ids::{CardCopy, CardId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Stolen {
        copy: CardCopy,
        from: Seat,
        to: Seat,
    },
    /// An active card went to the discards.
    Discarded {
        copy: CardCopy,
        from: Seat,
    },
    Scored {
        seat: Seat,
        points: i32,
    },
    /// The player drew this by an action. Only they may see which card it is.
    Drew(CardCopy),
    MovesAgain,
}

/// A mat that a play was aimed at or changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Touched {
    pub seat: Seat,
    /// The totals.
    pub before: i32,
    pub after: i32,
    /// The mat afterwards, oldest first.
    pub copies: Vec<CardCopy>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// In the order in which they are reported.
    pub events: Vec<Event>,
    /// In seat order.
    pub mats: Vec<Touched>,
}

impl Outcome {
    pub fn discards(&self) -> impl Iterator<Item = CardId> {
        self.events.iter().filter_map(|event| match event {
            Event::Discarded { copy, .. } => Some(copy.card),
            _ => None,
        })
    }

    pub fn discards_of(&self, seat: Seat) -> impl Iterator<Item = CardId> {
        self.events.iter().filter_map(move |event| match *event {
            Event::Discarded { copy, from } if from == seat => Some(copy.card),
            _ => None,
        })
    }
}
