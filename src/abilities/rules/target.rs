//! The rule of whom a card may be played on.

use std::hint::select_unpredictable;

/// Whom a card may be played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// Only the player who plays it.
    Oneself,
    /// Anyone else.
    Opponent,
    /// Anyone.
    Any,
}

impl Target {
    /// The target of a card that names none.
    pub(in crate::abilities) fn unstated(only_removes: bool) -> Self {
        if only_removes { Self::Opponent } else { Self::Oneself }
    }

    #[inline]
    pub(in crate::abilities) fn allows(self, on_oneself: bool) -> bool {
        self != select_unpredictable(on_oneself, Self::Opponent, Self::Oneself)
    }

    /// How many of that many players it allows.
    pub(in crate::abilities) fn choices(self, players: usize) -> usize {
        match self {
            Self::Oneself => 1,
            Self::Opponent => players - 1,
            Self::Any => players,
        }
    }
}
