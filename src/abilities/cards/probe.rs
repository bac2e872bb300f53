//! Conditions and bonuses in the form that the engine reads: a flat list of questions to a mat.

use crate::abilities::ids::{CategoryId, MOST_CATEGORIES, MOST_TAGS_ASKED_FOR, TagId};
use crate::abilities::rules::condition::Condition;
use crate::abilities::rules::criterion::Criterion;
use crate::abilities::rules::extra::Extra;

pub(in crate::abilities) const TRAITS: usize = 256;

/// Something that a card can have and a rule can ask for: a category, a tag, or being one certain card. A mat
/// knows which of its cards have each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::abilities) struct Trait(u8);

impl Trait {
    /// Where rules name more cards than there are traits for, the rest have this one between them.
    pub const SHARED: Self = Self(u8::MAX);

    #[inline]
    pub fn of_category(category: CategoryId) -> Self {
        Self(category.0)
    }

    pub fn of_tag(tag: TagId) -> Self {
        Self(MOST_CATEGORIES as u8 + tag.0)
    }

    /// For a card that rules name, after so many others.
    pub fn of_named_card(earlier: usize) -> Self {
        u8::try_from(MOST_CATEGORIES + MOST_TAGS_ASKED_FOR + earlier).map_or(Self::SHARED, Self)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The traits of one card, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::abilities) struct Traits([u64; TRAITS / 64]);

impl Traits {
    pub fn insert(&mut self, new: Trait) {
        self.0[new.index() / 64] |= 1 << (new.index() % 64);
    }

    #[inline]
    pub fn contains(&self, wanted: Trait) -> bool {
        self.0[wanted.index() / 64] >> (wanted.index() % 64) & 1 == 1
    }

    #[inline]
    pub fn overlap(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).fold(0, |shared, (own, other)| shared | own & other) != 0
    }

    #[inline]
    pub fn each(&self, mut visit: impl FnMut(Trait)) {
        for (word, mut bits) in self.0.into_iter().enumerate() {
            while bits != 0 {
                visit(Trait(64 * word as u8 + bits.trailing_zeros() as u8));
                bits &= bits - 1;
            }
        }
    }
}

/// One term of a rule. Every kind of rule has this one shape, so that weighing a card takes few branches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::abilities) struct Probe {
    pub criterion: Criterion,
    /// What every card that can meet the criterion has.
    pub asks_for: Trait,
    /// Whether having that is not enough, and the cards themselves must be read.
    pub reads_cards: bool,
    not: bool,
    /// Whether an "or" follows. Only a condition's last term is required, or has a bonus.
    goes_on: bool,
    is_required: bool,
    bonus_once: i32,
    bonus_each: i32,
}

/// What some rules come to on a mat.
#[derive(Clone, Copy)]
pub(in crate::abilities) struct Verdict {
    /// Whether every required condition holds.
    pub holds: bool,
    pub bonus: i32,
}

impl Probe {
    /// For conditions that must all hold, and for bonuses.
    pub fn list(
        required: &[Condition<Criterion>],
        bonuses: &[Extra<Criterion>],
        trait_of: impl Fn(Criterion) -> Trait,
    ) -> Vec<Self> {
        let probe = |criterion: Criterion, not| {
            let asks_for = trait_of(criterion);
            let reads_cards = criterion.number().is_some() || asks_for == Trait::SHARED;
            let (goes_on, is_required, bonus_once, bonus_each) = (false, false, 0, 0);
            Self { criterion, asks_for, reads_cards, not, goes_on, is_required, bonus_once, bonus_each }
        };
        let add = |probes: &mut Vec<Self>, condition: &Condition<Criterion>, is_required, bonus_once| {
            let Some((last, earlier)) = condition.terms.split_last() else { return };
            probes
                .extend(earlier.iter().map(|term| Self { goes_on: true, ..probe(term.criterion, term.not) }));
            probes.push(Self { is_required, bonus_once, ..probe(last.criterion, last.not) });
        };
        let mut probes = Vec::new();
        for condition in required {
            add(&mut probes, condition, true, 0);
        }
        for bonus in bonuses {
            match bonus {
                Extra::If(value, condition) => add(&mut probes, condition, false, *value),
                Extra::Per(value, counted) => {
                    probes.push(Self { bonus_each: *value, ..probe(*counted, false) })
                }
            }
        }
        probes
    }

    /// The probes of each condition in turn.
    pub fn by_condition(probes: &[Self]) -> impl Iterator<Item = &[Self]> {
        probes.split_inclusive(|probe| !probe.goes_on)
    }

    /// `count` tells how many cards meet a probe's criterion.
    #[inline(always)]
    pub fn verdict(probes: &[Self], count: impl Fn(&Self) -> i32) -> Verdict {
        let (mut verdict, mut is_met) = (Verdict { holds: true, bonus: 0 }, false);
        for probe in probes {
            let count = count(probe);
            is_met |= (count != 0) != probe.not;
            verdict.holds &= is_met | !probe.is_required;
            verdict.bonus += probe.bonus_each * count + probe.bonus_once * i32::from(is_met);
            is_met &= probe.goes_on;
        }
        verdict
    }
}
