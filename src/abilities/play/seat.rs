//! A place at the table.

pub(crate) const MOST_PLAYERS: usize = 6;

/// A player's place at one [`Table`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Seat(pub(in crate::abilities) u8);

impl Seat {
    pub(crate) const FIRST: Self = Self(0);

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}
