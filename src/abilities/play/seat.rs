//! A place at the table.

use crate::abilities::ids::{Bit, BitSet};

pub(crate) const MOST_PLAYERS: usize = 6;

/// A player's place at one [`Table`](super::table::Table).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Seat(pub(in crate::abilities) u8);

impl Seat {
    pub(crate) const FIRST: Self = Self(0);

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

impl Bit for Seat {
    fn from_bit(bit: u8) -> Self {
        Self(bit)
    }

    fn bit(self) -> u8 {
        self.0
    }
}

pub(crate) type Seats = BitSet<Seat>;
