//! The rule of what a card does once, when it is played.

use std::ops::RangeInclusive;

pub(crate) const DRAWS: RangeInclusive<u32> = 1..=5;
/// So no set can make a turn endless.
pub(crate) const MOST_EXTRA_MOVES: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action<N> {
    /// Moves a card of this category or tag, or with `None` any card, to one's own mat.
    Steal(Option<N>),
    /// Discards such a card.
    Destroy(Option<N>),
    /// Adds to the target's score.
    Points(i32),
    Draw(u32),
    /// Gives another move, without a draw.
    Again,
}

/// The part of an action that takes a card off the target's mat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Taking<N> {
    /// `None` for any card.
    pub kind: Option<N>,
    /// Whether the card goes to the player's own mat, and not to the discards.
    pub steals: bool,
}

/// What actions can do in a game, once the mats have settled.
pub(in crate::abilities) trait Turn {
    /// Adds to the score of each target.
    fn score(&mut self, points: i32);
    fn draw(&mut self, cards: u32);
    fn move_again(&mut self);
}

impl<N> Action<N> {
    /// Actions happen in this order, however they are listed. A card has at most one for each step.
    pub fn step(&self) -> u8 {
        match self {
            Self::Steal(_) | Self::Destroy(_) => 0,
            Self::Points(_) => 1,
            Self::Draw(_) => 2,
            Self::Again => 3,
        }
    }

    pub fn taking(&self) -> Option<Taking<&N>> {
        match self {
            Self::Steal(kind) => Some(Taking { kind: kind.as_ref(), steals: true }),
            Self::Destroy(kind) => Some(Taking { kind: kind.as_ref(), steals: false }),
            Self::Points(_) | Self::Draw(_) | Self::Again => None,
        }
    }

    /// Whether a card with it is, unless it says otherwise, meant for an opponent.
    pub fn is_hostile(&self) -> bool {
        match self {
            Self::Steal(_) | Self::Destroy(_) => true,
            Self::Points(points) => *points < 0,
            Self::Draw(_) | Self::Again => false,
        }
    }

    /// Whether its number, if it has one, is allowed. `values` is what a card may be worth.
    pub fn is_in_range(&self, values: &RangeInclusive<i32>) -> bool {
        match self {
            Self::Points(points) => *points != 0 && values.contains(points),
            Self::Draw(cards) => DRAWS.contains(cards),
            Self::Steal(_) | Self::Destroy(_) | Self::Again => true,
        }
    }

    pub fn criterion_mut(&mut self) -> Option<&mut N> {
        match self {
            Self::Steal(kind) | Self::Destroy(kind) => kind.as_mut(),
            Self::Points(_) | Self::Draw(_) | Self::Again => None,
        }
    }

    /// The same under another name, if it has one.
    pub fn map<M>(&self, rename: &mut impl FnMut(&N) -> Option<M>) -> Option<Action<M>> {
        let mut kind = |kind: &Option<N>| kind.as_ref().map_or(Some(None), |need| rename(need).map(Some));
        Some(match self {
            Self::Steal(own) => Action::Steal(kind(own)?),
            Self::Destroy(own) => Action::Destroy(kind(own)?),
            Self::Points(points) => Action::Points(*points),
            Self::Draw(cards) => Action::Draw(*cards),
            Self::Again => Action::Again,
        })
    }

    /// Does the part that needs a game. Free play leaves it out.
    #[inline]
    pub(in crate::abilities) fn perform(&self, turn: &mut impl Turn) {
        match self {
            Self::Steal(_) | Self::Destroy(_) => {}
            Self::Points(points) => turn.score(*points),
            Self::Draw(cards) => turn.draw(*cards),
            Self::Again => turn.move_again(),
        }
    }
}
