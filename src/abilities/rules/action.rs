//! The rule of what a card does once, when it is played.
//!
//! The check, the fingerprint and the workshop's form know no more of an action than the methods here tell them.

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

/// What a designer fills in for an action.
pub(crate) enum Argument<'a, N> {
    None,
    /// Which cards it takes, or `None` for any.
    Kind(&'a mut Option<N>),
    /// As much as a card may be worth, either way, but not 0.
    Amount(&'a mut i32),
    Count(&'a mut u32, RangeInclusive<u32>),
}

/// What actions can do in a game, once the mats have settled.
pub(in crate::abilities) trait Turn {
    /// Adds to the score of each target.
    fn score(&mut self, points: i32);
    fn draw(&mut self, cards: u32);
    fn move_again(&mut self);
}

impl<N> Action<N> {
    /// Each action as it is when it has just been added, in the order in which they happen.
    pub const ALL: [Self; 5] =
        [Self::Steal(None), Self::Destroy(None), Self::Points(1), Self::Draw(1), Self::Again];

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

    pub fn argument(&mut self) -> Argument<'_, N> {
        match self {
            Self::Steal(kind) | Self::Destroy(kind) => Argument::Kind(kind),
            Self::Points(points) => Argument::Amount(points),
            Self::Draw(cards) => Argument::Count(cards, DRAWS),
            Self::Again => Argument::None,
        }
    }

    pub fn criterion_mut(&mut self) -> Option<&mut N> {
        if let Argument::Kind(kind) = self.argument() { kind.as_mut() } else { None }
    }

    /// Saved reports depend on these words, so they never change.
    pub fn fingerprint_word(&self) -> &'static str {
        match self {
            Self::Steal(_) => "Steal",
            Self::Destroy(_) => "Destroy",
            Self::Points(_) => "Points",
            Self::Draw(_) => "Draw",
            Self::Again => "Again",
        }
    }

    /// The same under another name, if it has one.
    pub fn map<M>(&self, rename: &mut impl FnMut(&N) -> Option<M>) -> Option<Action<M>> {
        let mut renamed = |kind: &Option<N>| kind.as_ref().map_or(Some(None), |kind| rename(kind).map(Some));
        Some(match self {
            Self::Steal(kind) => Action::Steal(renamed(kind)?),
            Self::Destroy(kind) => Action::Destroy(renamed(kind)?),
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
