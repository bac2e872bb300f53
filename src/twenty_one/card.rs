//! The cards of the Hungarian deck.

/// A Hungarian suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Suit {
    /// Piros.
    Hearts,
    /// Tök.
    Bells,
    /// Zöld.
    Leaves,
    /// Makk.
    Acorns,
}

impl Suit {
    /// The four suits.
    pub(crate) const ALL: [Self; 4] = [Self::Hearts, Self::Bells, Self::Leaves, Self::Acorns];
}

/// A Hungarian rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Rank {
    /// Alsó.
    Under,
    /// Felső.
    Over,
    /// Király.
    King,
    /// VII.
    Seven,
    /// VIII.
    Eight,
    /// IX.
    Nine,
    /// X.
    Ten,
    /// Ász.
    Ace,
}

impl Rank {
    /// The eight ranks, in the order in which their values are listed.
    pub(crate) const ALL: [Self; 8] =
        [Self::Under, Self::Over, Self::King, Self::Seven, Self::Eight, Self::Nine, Self::Ten, Self::Ace];
}

/// A Hungarian card. What it is worth is a matter of the [house rules](super::HouseRules).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Card {
    suit: Suit,
    rank: Rank,
}

impl Card {
    pub(crate) const COUNT: usize = 32;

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

    pub(crate) fn all() -> [Self; Self::COUNT] {
        std::array::from_fn(|index| Self::new(Suit::ALL[index / 8], Rank::ALL[index % 8]))
    }
}
