//! Who is ahead, and who has won.

use super::seat::{Seat, Seats};

/// The players ranked by their scores. After the last round, the leaders are the winners.
#[derive(Clone, Copy)]
pub struct Standings<'a>(pub &'a [i64]);

impl Standings<'_> {
    /// From 1. Equal scores share a place.
    #[inline]
    pub fn place(self, seat: Seat) -> usize {
        1 + self.0.iter().filter(|&&score| score > self.0[seat.index()]).count()
    }

    /// Everyone in first place.
    #[inline]
    pub fn leaders(self) -> Seats {
        Seats::below(self.0.len()).filter(|&seat| self.place(seat) == 1).collect()
    }

    pub fn best_score(self) -> i64 {
        self.leaders().first().map_or(0, |seat| self.0[seat.index()])
    }

    /// A player's share of the win: a tie splits it.
    pub fn share(self, seat: Seat) -> f64 {
        f64::from(self.leaders().contains(seat)) / f64::from(self.leaders().size())
    }
}
