//! The rule of bonuses: what a card adds to its holder's total because of the other cards.

use super::condition::Condition;

/// With this many, no total or sum of totals can overflow.
pub(crate) const MOST_EXTRAS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Extra<N> {
    /// This much, once, while the condition holds.
    If(i32, Condition<N>),
    /// This much for each card that matches.
    Per(i32, N),
}

impl<N> Extra<N> {
    pub fn value(&self) -> i32 {
        let (Self::If(value, _) | Self::Per(value, _)) = self;
        *value
    }

    pub fn criteria(&self) -> Vec<&N> {
        match self {
            Self::If(_, condition) => condition.criteria().collect(),
            Self::Per(_, counted) => vec![counted],
        }
    }

    pub fn criteria_mut(&mut self) -> Vec<&mut N> {
        match self {
            Self::If(_, condition) => condition.criteria_mut().collect(),
            Self::Per(_, counted) => vec![counted],
        }
    }

    /// The same under other names, if all have one.
    pub fn map<M>(&self, rename: &mut impl FnMut(&N) -> Option<M>) -> Option<Extra<M>> {
        Some(match self {
            Self::If(value, condition) => Extra::If(*value, condition.map(rename)?),
            Self::Per(value, counted) => Extra::Per(*value, rename(counted)?),
        })
    }
}
