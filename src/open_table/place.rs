//! Seats, cards, and the places that a card can be in.

pub const MOST_SEATS: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Seat(pub u8);

impl Seat {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// What is printed on a card, as its place in the list of cards that the table was laid with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FaceId(pub usize);

/// One physical card. They are numbered after the first shuffle, so a number does not tell the face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CopyId(pub u32);

/// Whose a draw pile and its discards are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Pile {
    Deck(usize),
    Own(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Place {
    Draw(Pile),
    Discards(Pile),
    Hand(Seat),
    Row(Seat),
    Middle,
}

impl Place {
    /// Only there can cards be turned, stacked or marked.
    pub fn is_row(self) -> bool {
        matches!(self, Self::Row(_) | Self::Middle)
    }

    pub fn pile(self) -> Option<Pile> {
        if let Self::Draw(pile) | Self::Discards(pile) = self { Some(pile) } else { None }
    }
}
