//! The cards of the French deck.

use std::fmt;

/// A French suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    /// The four suits, in the order of their letters.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    pub(crate) const fn letter(self) -> char {
        b"CDHS"[self as usize] as char
    }
}

/// A French rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Rank {
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
    Ace,
}

impl Rank {
    /// The thirteen ranks, from two to ace.
    pub const ALL: [Self; 13] = {
        use Rank::*;
        [Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace]
    };

    pub(crate) const fn letter(self) -> char {
        b"23456789TJQKA"[self as usize] as char
    }
}

/// A French card. It displays in the exercise's spelling: `C 8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Card {
    suit: Suit,
    rank: Rank,
}

impl Card {
    pub(crate) const KINDS: usize = 52;

    /// The card of this suit and rank.
    pub const fn new(suit: Suit, rank: Rank) -> Self {
        Self { suit, rank }
    }

    /// The card's suit.
    pub const fn suit(self) -> Suit {
        self.suit
    }

    /// The card's rank.
    pub const fn rank(self) -> Rank {
        self.rank
    }

    /// The 52 cards, suit by suit.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        Suit::ALL.into_iter().flat_map(|suit| Rank::ALL.map(|rank| Self::new(suit, rank)))
    }

    /// Where the card is in [`Self::all`], for tables that have a place for each card.
    pub(crate) const fn index(self) -> usize {
        self.suit as usize * Rank::ALL.len() + self.rank as usize
    }
}

/// How many copies of each card there are, by [`Card::index`].
pub(super) type Counts = [usize; Card::KINDS];

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.suit.letter(), self.rank.letter())
    }
}
