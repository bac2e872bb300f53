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
    /// All the others at once, whichever seat the play names. Only for a card with no category.
    Opponents,
    /// All players at once, whichever seat the play names. Only for a card with no category.
    Everyone,
}

impl Target {
    pub(crate) const ALL: [Self; 5] =
        [Self::Oneself, Self::Opponent, Self::Any, Self::Opponents, Self::Everyone];

    /// Whether it is for several players at once, so that there is nobody to choose.
    #[inline]
    pub(crate) fn is_several(self) -> bool {
        matches!(self, Self::Opponents | Self::Everyone)
    }

    /// Whether it can reach oneself, or else another player.
    #[inline]
    pub(in crate::abilities) fn reaches(self, oneself: bool) -> bool {
        // A `match` would be a jump that bots can never guess.
        let bits = |targets: &[Self]| targets.iter().fold(0, |bits, &target| bits | 1 << target as u8);
        let only_others: u8 = bits(&[Self::Opponent, Self::Opponents]);
        let left_out = select_unpredictable(oneself, only_others, bits(&[Self::Oneself]));
        left_out >> self as u8 & 1 == 0
    }

    /// In how many ways it can be aimed among that many players.
    pub(in crate::abilities) fn choices(self, players: usize) -> usize {
        match self {
            Self::Oneself | Self::Opponents | Self::Everyone => 1,
            Self::Opponent => players - 1,
            Self::Any => players,
        }
    }
}
