//! What a rule can ask for: a category, a value in one, a card or a tag.
//!
//! A criterion is about one [`Subject`], and is met only where some card of that subject lies. The check, the
//! engine, the fingerprint and the workshop's form know no more of it than the methods here tell them.

use crate::abilities::ids::{CardId, CategoryId, TagId};

/// What a rule asks for, with its subject looked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Criterion<C = CategoryId, K = CardId, T = TagId> {
    Category(C),
    /// The category is active, and its cards' values in it sum to this or more.
    AtLeast(C, i32),
    Card(K),
    Tag(T),
}

/// What a rule asks for, by name.
pub(crate) type CriterionSpec = Criterion<String, String, String>;
/// A sort of criterion, before it names anything.
pub(crate) type CriterionKind = Criterion<(), (), ()>;

/// What a criterion names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject<C = CategoryId, K = CardId, T = TagId> {
    Category(C),
    Card(K),
    Tag(T),
}

impl<C, K, T> Subject<C, K, T> {
    fn as_kind(&self) -> Subject<(), (), ()> {
        match self {
            Self::Category(_) => Subject::Category(()),
            Self::Card(_) => Subject::Card(()),
            Self::Tag(_) => Subject::Tag(()),
        }
    }
}

impl<C, K, T> Criterion<C, K, T> {
    pub fn subject(&self) -> Subject<&C, &K, &T> {
        match self {
            Self::Category(category) | Self::AtLeast(category, _) => Subject::Category(category),
            Self::Card(card) => Subject::Card(card),
            Self::Tag(tag) => Subject::Tag(tag),
        }
    }

    /// The same question about another subject of the same sort.
    pub fn about<D, L, U>(&self, subject: Subject<D, L, U>) -> Criterion<D, L, U> {
        match (self, subject) {
            (Self::AtLeast(_, least), Subject::Category(category)) => Criterion::AtLeast(category, *least),
            (_, Subject::Category(category)) => Criterion::Category(category),
            (_, Subject::Card(card)) => Criterion::Card(card),
            (_, Subject::Tag(tag)) => Criterion::Tag(tag),
        }
    }

    /// One with no number asks only for a card of its subject, so the cards that meet it can be counted.
    pub fn number_mut(&mut self) -> Option<&mut i32> {
        match self {
            Self::AtLeast(_, least) => Some(least),
            Self::Category(_) | Self::Card(_) | Self::Tag(_) => None,
        }
    }

    pub fn number(&self) -> Option<i32> {
        self.about(self.subject()).number_mut().copied()
    }

    /// The least that the values in its category must sum to.
    pub fn least_value(&self) -> Option<i32> {
        if let Self::AtLeast(_, least) = self { Some(*least) } else { None }
    }

    /// Whether it can say what to steal or destroy.
    pub fn can_be_taken(&self) -> bool {
        matches!(self, Self::Category(_) | Self::Tag(_))
    }

    /// Saved reports depend on these words, so they never change.
    pub fn fingerprint_word(&self) -> &'static str {
        match self {
            Self::Category(_) => "Category",
            Self::AtLeast(..) => "AtLeast",
            Self::Card(_) => "Card",
            Self::Tag(_) => "Tag",
        }
    }

    pub fn kind(&self) -> CriterionKind {
        let mut kind = self.about(self.subject().as_kind());
        if let Some(number) = kind.number_mut() {
            *number = FIRST_NUMBER;
        }
        kind
    }
}

/// What a new criterion's number is until the designer changes it.
const FIRST_NUMBER: i32 = 1;

impl CriterionKind {
    pub const ALL: [Self; 4] =
        [Self::Category(()), Self::AtLeast((), FIRST_NUMBER), Self::Card(()), Self::Tag(())];

    pub fn naming(self, name: String) -> CriterionSpec {
        self.about(match self.subject() {
            Subject::Category(()) => Subject::Category(name),
            Subject::Card(()) => Subject::Card(name),
            Subject::Tag(()) => Subject::Tag(name),
        })
    }
}

impl CriterionSpec {
    pub fn name(&self) -> &str {
        let (Subject::Category(name) | Subject::Card(name) | Subject::Tag(name)) = self.subject();
        name
    }

    pub fn name_mut(&mut self) -> &mut String {
        let (Self::Category(name) | Self::AtLeast(name, _) | Self::Card(name) | Self::Tag(name)) = self;
        name
    }
}

impl Criterion {
    /// How many of the cards of its subject meet it. One with a number is met once, by all together, or not at
    /// all. Each card is given as its value in every category that it has.
    #[inline]
    pub(in crate::abilities) fn count<'a>(self, cards: impl Iterator<Item = &'a [(CategoryId, i32)]>) -> i32 {
        match self {
            Self::AtLeast(category, least) => {
                let values = cards.flatten().filter(|(other, _)| *other == category).map(|&(_, value)| value);
                values.reduce(|sum, value| sum + value).is_some_and(|sum| sum >= least).into()
            }
            Self::Category(_) | Self::Card(_) | Self::Tag(_) => cards.count() as i32,
        }
    }
}
