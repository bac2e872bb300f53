//! Where each card lies on a mat, which has a column for every place of every category.

use std::ops::Range;

use crate::abilities::{CardCopy, CardSet, CategoryId};

/// Some of a mat's columns: a bit for each, the leftmost lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Columns(u64);

impl Columns {
    pub fn of(run: Range<usize>) -> Self {
        Self(run.fold(0, |bits, column| bits | 1 << column))
    }

    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn contains(self, column: usize) -> bool {
        self.0 >> column & 1 == 1
    }

    /// The stretches of neighbouring columns, from the left.
    pub fn runs(mut self) -> impl Iterator<Item = Range<usize>> {
        std::iter::from_fn(move || {
            let start = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
            let run = start..start + (self.0 >> start).trailing_ones() as usize;
            self.0 &= !Self::of(run.clone()).0;
            Some(run)
        })
    }
}

pub fn column_count(set: &CardSet) -> usize {
    set.category_ids().map(|category| usize::from(set.size(category))).sum()
}

pub fn columns_of(set: &CardSet, category: CategoryId) -> Range<usize> {
    let start = set.category_ids().take(category.index()).map(|earlier| usize::from(set.size(earlier))).sum();
    start..start + usize::from(set.size(category))
}

#[derive(Clone, Copy, Debug)]
pub struct Laid {
    pub copy: CardCopy,
    pub columns: Columns,
    /// Whether the last change brought it.
    pub is_new: bool,
}

impl Laid {
    /// Where its picture goes: the widest of its runs, and of equals the first.
    pub fn main_run(&self) -> Range<usize> {
        self.columns.runs().min_by_key(|run| std::cmp::Reverse(run.len())).unwrap_or_default()
    }
}

/// One mat's cards, oldest first. The rules know no left or right, so this is never saved.
#[derive(Clone, Debug, Default)]
pub struct Arrangement(Vec<Laid>);

impl Arrangement {
    pub fn cards(&self) -> &[Laid] {
        &self.0
    }

    pub fn taken(&self) -> Columns {
        self.0.iter().fold(Columns::default(), |all, laid| all.or(laid.columns))
    }

    /// The mat once it holds these copies. Those that stay keep their places if they can.
    pub fn after(&self, set: &CardSet, copies: impl IntoIterator<Item = CardCopy>) -> Self {
        let stay = |copy| match self.0.iter().find(|laid| laid.copy == copy) {
            Some(&laid) => Laid { is_new: false, ..laid },
            None => Laid { copy, columns: Columns::default(), is_new: true },
        };
        let mut mat = Self(copies.into_iter().map(stay).collect());
        if mat.fill_in(set).is_none() {
            // The free places are not side by side, so the cards close up.
            for laid in &mut mat.0 {
                laid.columns = Columns::default();
            }
            mat.fill_in(set);
        }
        mat
    }

    /// Gives each card that has no columns the first that are free.
    fn fill_in(&mut self, set: &CardSet) -> Option<()> {
        let mut taken = self.taken();
        for laid in self.0.iter_mut().filter(|laid| laid.columns == Columns::default()) {
            for &(category, places) in &set.card(laid.copy.card).places {
                let (all, width) = (columns_of(set, category), usize::from(places.takes));
                let mut runs = (all.start..=all.end - width).map(|start| Columns::of(start..start + width));
                laid.columns = laid.columns.or(runs.find(|run| run.0 & taken.0 == 0)?);
            }
            taken = taken.or(laid.columns);
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::abilities::{CardSpec, Places};

    fn in_bag(name: &str, takes: u8) -> CardSpec {
        let mut card = CardSpec::new(name).giving("bag", 1);
        card.categories[0].places = Some(Places { takes, of: 3 });
        card
    }

    fn copy_of(set: &CardSet, name: &str) -> CardCopy {
        CardCopy { number: 0, card: set.find(name).unwrap() }
    }

    fn runs(mat: &Arrangement) -> Vec<Vec<(usize, usize)>> {
        mat.cards().iter().map(|laid| laid.columns.runs().map(|run| (run.start, run.end)).collect()).collect()
    }

    #[test]
    fn cards_keep_their_places_and_close_up_only_for_a_wide_one() {
        let set = CardSet::new(vec![in_bag("a", 1), in_bag("b", 1), in_bag("wide", 2)]).unwrap();
        let [a, b, wide] = ["a", "b", "wide"].map(|name| copy_of(&set, name));
        let both = Arrangement::default().after(&set, [a, b]);
        assert_eq!(runs(&both.after(&set, [b, CardCopy { number: 1, ..a }])), [[(1, 2)], [(0, 1)]]);
        assert_eq!(runs(&both.after(&set, [b, wide])), [[(0, 1)], [(1, 3)]]);
    }

    #[test]
    fn a_card_in_neighbouring_categories_is_one_run_even_of_all_64() {
        let all = (0..64).fold(CardSpec::new("all"), |card, n| card.giving(format!("c{n}"), 1));
        let apart = CardSpec::new("apart").giving("c0", 1).giving("c62", 1).giving("c63", 1);
        let set = CardSet::new(vec![all, apart]).unwrap();
        let alone = |name| Arrangement::default().after(&set, [copy_of(&set, name)]);
        assert_eq!(runs(&alone("all")), [[(0, 64)]]);
        assert_eq!(runs(&alone("apart")), [[(0, 1), (62, 64)]]);
        assert_eq!(alone("apart").cards()[0].main_run(), 62..64);
    }
}
