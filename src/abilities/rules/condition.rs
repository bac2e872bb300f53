//! The rule of what must hold: terms joined by "or", each of which may be negated.

pub(crate) const MOST_TERMS: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Term<N> {
    pub not: bool,
    pub criterion: N,
}

/// It holds if any one term does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Condition<N> {
    pub terms: Vec<Term<N>>,
}

impl<N> Condition<N> {
    /// The condition that asks for just this.
    pub fn plain(criterion: N) -> Self {
        Self { terms: vec![Term { not: false, criterion }] }
    }

    /// What it asks for, if it has no "not" and no "or".
    pub fn as_plain(&self) -> Option<&N> {
        match self.terms.as_slice() {
            [Term { not: false, criterion }] => Some(criterion),
            _ => None,
        }
    }

    pub fn criteria(&self) -> impl Iterator<Item = &N> {
        self.terms.iter().map(|term| &term.criterion)
    }

    pub fn criteria_mut(&mut self) -> impl Iterator<Item = &mut N> {
        self.terms.iter_mut().map(|term| &mut term.criterion)
    }

    /// The same under other names, if all have one. Every term is tried, so each can report a fault.
    pub fn map<M>(&self, rename: &mut impl FnMut(&N) -> Option<M>) -> Option<Condition<M>> {
        let renamed = |term: &Term<N>| Some(Term { not: term.not, criterion: rename(&term.criterion)? });
        let terms: Vec<_> = self.terms.iter().filter_map(renamed).collect();
        (terms.len() == self.terms.len()).then_some(Condition { terms })
    }
}
