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
    /// The card has no category, removes none, and has no action and no text.
    DoesNothing,
    /// One of the card's categories has no name.
    NoCategoryName,
    /// The card is in this category twice.
    CategoryTwice(String),
    /// This value is not from -9,999 to 9,999.
    Value(i32),
    /// A rule names something that the set does not have.
    #[non_exhaustive]
    UnknownRequirement {
        /// What it names.
        name: String,
        /// A name in the set that is close to it.
        near: Option<String>,
    },
    /// The places of this category are not 1 to 4, or the card takes none or more than there are.
    Places(String),
    /// An earlier card gives this category another number of places.
    TwoSizes(String),
    /// With this card the categories have more than 64 places in all.
    TooManyPlaces,
    /// One of the card's tags has no name.
    NoTagName,
    /// This tag is one more than the 64 that the rules of a set may ask for.
    TooManyTags(String),
    /// One of the card's lists has more entries than this.
    TooManyEntries(usize),
    /// A condition asks for nothing.
    EmptyCondition,
    /// A bonus or a lasting requirement is on a card that has no category, and so is never active.
    NeverActive,
    /// The card steals or destroys, and has a category.
    TakesWithCategory,
    /// The card has an action twice, or both steals and destroys.
    ActionTwice,
    /// An action gives 0 points or more than 9,999 either way, or does not draw 1 to 5 cards.
    ActionNumber,
    /// This cannot be counted, stolen or destroyed as a kind of card.
    NotAKind(String),
    /// The card is for several players though it has a category, steals or destroys; or steals from oneself.
    Target,
    /// A cell of the card's row in a sheet could not be read.
    Unread,
    /// The card's deck is one more than 100.
    TooManyDecks,
}

/// The part of a card that a fault is in, where the fault itself does not tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Tags,
    Requires,
    Keeps,
    Extras,
    Actions,
}

/// A [`Fault`] and the card that has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetError {
    pub(crate) card: Option<(usize, String)>,
    pub(crate) part: Option<Part>,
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
