//! The rule of what must hold: terms joined by "or", each of which may be negated.

use super::criterion::{Active, Criterion};

pub(crate) const MOST_TERMS: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Term<N> {
    pub not: bool,
    pub need: N,
}

/// It holds if any one term does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Condition<N> {
    pub terms: Vec<Term<N>>,
}

impl<N> Condition<N> {
    /// The condition that asks for just this.
    pub fn plain(need: N) -> Self {
        Self { terms: vec![Term { not: false, need }] }
    }

    /// What it asks for, if it has no "not" and no "or".
    pub fn as_plain(&self) -> Option<&N> {
        match self.terms.as_slice() {
            [Term { not: false, need }] => Some(need),
            _ => None,
        }
    }

    pub fn needs(&self) -> impl Iterator<Item = &N> {
        self.terms.iter().map(|term| &term.need)
    }

    pub fn criteria_mut(&mut self) -> impl Iterator<Item = &mut N> {
        self.terms.iter_mut().map(|term| &mut term.need)
    }

    /// The same under other names, if all have one. Every term is tried, so each can report a fault.
    pub fn map<M>(&self, rename: &mut impl FnMut(&N) -> Option<M>) -> Option<Condition<M>> {
        let renamed = |term: &Term<N>| Some(Term { not: term.not, need: rename(&term.need)? });
        let terms: Vec<_> = self.terms.iter().filter_map(renamed).collect();
        (terms.len() == self.terms.len()).then_some(Condition { terms })
    }
}

impl Condition<Criterion> {
    #[inline]
    pub(in crate::abilities) fn holds(&self, cards: impl Active) -> bool {
        self.terms.iter().any(|term| cards.has(term.need) != term.not)
    }
}
