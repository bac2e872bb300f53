//! What can be wrong with a card set.

/// What is wrong with a card or a set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The set has no card.
    NoCards,
    /// The set has more than 10,000 different cards.
    TooManyCards,
    /// With this card the set has more than 100,000 copies.
    TooManyCopies,
    /// This category is one more than 64.
    TooManyCategories(String),
    /// The card has no name.
    NoName,
    /// The name of the card or of a category is over 200 characters long.
    NameTooLong,
    /// The card's text is over 2,000 characters long.
    TextTooLong,
    /// An earlier card has the same name.
    NameTwice,
    /// The card neither gives nor removes a category.
    DoesNothing,
    /// One of the card's categories has no name.
    NoCategoryName,
    /// The card is in this category twice.
    CategoryTwice(String),
    /// This value is not from -9,999 to 9,999.
    Value(i32),
    /// A requirement names something that the set does not have.
    #[non_exhaustive]
    UnknownRequirement {
        /// What it names.
        name: String,
        /// A name in the set that is close to it.
        near: Option<String>,
    },
}

/// A [`Fault`] and the card that has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetError {
    pub(crate) card: Option<(usize, String)>,
    pub(crate) fault: Fault,
}

impl SetError {
    /// The card's place in the list, from 0, or `None` for a fault of the whole set.
    pub fn card(&self) -> Option<usize> {
        self.card.as_ref().map(|(place, _)| *place)
    }

    /// What is wrong.
    pub fn fault(&self) -> &Fault {
        &self.fault
    }
}
