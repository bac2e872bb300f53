//! A small set's rules as bit masks, so that bots can weigh a play without searching a mat.
//!
//! Each card that can be active is a *piece*, with a bit of its own; one that can lie beside its
//! copies is several. A mat, a category and a tag are then each one number.

use super::card::Card;
use crate::abilities::ids::{CardId, Categories};
use crate::abilities::rules::condition::Condition;
use crate::abilities::rules::criterion::Criterion;
use crate::abilities::rules::extra::Extra;

const MOST_PIECES: usize = u64::BITS as usize;

/// Some pieces, a bit each.
pub(in crate::abilities) type Pieces = u64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::abilities) struct Packed {
    cards: Vec<PackedCard>,
    pieces: Box<[Piece; MOST_PIECES]>,
}

/// What a card does when it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::abilities) struct PackedCard {
    /// The pieces that stand for it.
    pub own: Pieces,
    pub requires: Test,
    pub removes: Pieces,
    /// What cannot lie beside it.
    pub displaces: Pieces,
    /// What shares its category, and how many of those fill it.
    pub peers: Pieces,
    pub room: u32,
    /// What it may steal or destroy.
    pub takes: Pieces,
}

/// What a card does while it is active.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::abilities) struct Piece {
    pub card: CardId,
    pub worth: i32,
    pub keeps: Test,
    bonus_if: (i32, Test),
    bonus_per: (i32, Pieces),
}

impl Piece {
    const PLAIN: Self = Self {
        card: CardId(0),
        worth: 0,
        keeps: Test::ALWAYS,
        bonus_if: (0, Test::ALWAYS),
        bonus_per: (0, 0),
    };

    #[inline(always)]
    pub fn worth_beside(&self, others: Pieces) -> i32 {
        let ((once, condition), (each, counted)) = (self.bonus_if, self.bonus_per);
        self.worth + once * i32::from(condition.holds(others)) + each * (others & counted).count_ones() as i32
    }
}

/// A condition with at most one "not".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::abilities) struct Test {
    any_of: Pieces,
    has_not: bool,
    none_of: Pieces,
}

impl Test {
    const ALWAYS: Self = Self { any_of: 0, has_not: true, none_of: 0 };

    #[inline(always)]
    pub fn holds(self, mat: Pieces) -> bool {
        (mat & self.any_of != 0) | (self.has_not & (mat & self.none_of == 0))
    }
}

impl Packed {
    /// `None` if there are too many pieces, or some rule has no such short form.
    pub fn of(cards: &[Card]) -> Option<Self> {
        let ids = (0..cards.len() as u16).map(CardId);
        let mut owners = Vec::new();
        for (id, card) in ids.clone().zip(cards) {
            owners.extend(std::iter::repeat_n((id, card), most_on_a_mat(card)?));
            if owners.len() > MOST_PIECES {
                return None;
            }
        }
        let packer = Packer { owners };
        let mut pieces = Box::new([Piece::PLAIN; _]);
        for (piece, &(id, card)) in pieces.iter_mut().zip(&packer.owners) {
            *piece = packer.piece(id, card)?;
        }
        let cards = ids.zip(cards).map(|(id, card)| packer.card(id, card)).collect::<Option<_>>()?;
        Some(Self { cards, pieces })
    }

    #[inline(always)]
    pub fn card(&self, card: CardId) -> &PackedCard {
        &self.cards[card.index()]
    }

    /// The first of some pieces.
    #[inline(always)]
    pub fn piece(&self, pieces: Pieces) -> &Piece {
        &self.pieces[pieces.trailing_zeros() as usize % MOST_PIECES]
    }

    /// A piece for a card that is not on the mat yet.
    #[inline(always)]
    pub fn free_piece(&self, card: CardId, mat: Pieces) -> Pieces {
        first(self.card(card).own & !mat)
    }
}

#[inline(always)]
pub(in crate::abilities) fn first(pieces: Pieces) -> Pieces {
    pieces & pieces.wrapping_neg()
}

/// Each of some pieces on its own.
#[inline(always)]
pub(in crate::abilities) fn each(mut pieces: Pieces) -> impl Iterator<Item = Pieces> {
    std::iter::from_fn(move || {
        let piece = (pieces != 0).then(|| first(pieces))?;
        pieces &= pieces - 1;
        Some(piece)
    })
}

/// A card must fill its categories, or take one place of its only one.
fn most_on_a_mat(card: &Card) -> Option<usize> {
    match card.places.as_slice() {
        [] => Some(0),
        [(_, places)] if places.takes == 1 => Some(places.of.into()),
        all => all.iter().all(|(_, places)| places.takes == places.of).then_some(1),
    }
}

fn shares(card: &Card) -> bool {
    card.places.iter().any(|(_, places)| places.takes < places.of)
}

struct Packer<'a> {
    /// The card of each piece.
    owners: Vec<(CardId, &'a Card)>,
}

impl Packer<'_> {
    fn pieces(&self, test: impl Fn(CardId, &Card) -> bool) -> Pieces {
        self.owners.iter().enumerate().map(|(bit, &(id, card))| Pieces::from(test(id, card)) << bit).sum()
    }

    fn in_any(&self, categories: Categories) -> Pieces {
        self.pieces(|_, card| card.gives.overlaps(categories))
    }

    /// The pieces of which any one meets a need. A sum over several cards has none.
    fn meeting(&self, need: Criterion) -> Option<Pieces> {
        match need {
            Criterion::AtLeast(category, least) => {
                let is_summed = self.pieces(|_, card| shares(card) && card.gives.contains(category)) != 0;
                (!is_summed).then(|| self.pieces(|_, card| card.value_in(category) >= Some(least)))
            }
            Criterion::Category(_) | Criterion::Card(_) | Criterion::Tag(_) => {
                Some(self.pieces(|id, card| need.matches(id, card.traits())))
            }
        }
    }

    fn test(&self, conditions: &[Condition<Criterion>]) -> Option<Test> {
        let [condition] = conditions else { return conditions.is_empty().then_some(Test::ALWAYS) };
        let mut test = Test { any_of: 0, has_not: false, none_of: 0 };
        for term in &condition.terms {
            match (term.not, self.meeting(term.need)?) {
                (false, pieces) => test.any_of |= pieces,
                (true, pieces) if !test.has_not => (test.has_not, test.none_of) = (true, pieces),
                (true, _) => return None,
            }
        }
        Some(test)
    }

    fn piece(&self, id: CardId, card: &Card) -> Option<Piece> {
        let mut piece = Piece { card: id, worth: card.worth, keeps: self.test(&card.keeps)?, ..Piece::PLAIN };
        for extra in &card.extras {
            match extra {
                Extra::If(value, condition) if piece.bonus_if.0 == 0 => {
                    piece.bonus_if = (*value, self.test(std::slice::from_ref(condition))?);
                }
                Extra::Per(value, need) if piece.bonus_per.0 == 0 => {
                    piece.bonus_per = (*value, self.meeting(*need)?);
                }
                Extra::If(..) | Extra::Per(..) => return None,
            }
        }
        Some(piece)
    }

    fn card(&self, id: CardId, card: &Card) -> Option<PackedCard> {
        let peers = self.pieces(|_, other| shares(card) && shares(other) && other.gives == card.gives);
        let may_take = |other, traits| {
            card.taking.is_some_and(|taking| taking.kind.is_none_or(|kind| kind.matches(other, traits)))
        };
        let own = self.pieces(|other, _| other == id);
        Some(PackedCard {
            own,
            requires: self.test(&card.requires)?,
            removes: self.in_any(card.removed),
            displaces: self.in_any(card.gives) & !peers,
            peers,
            room: own.count_ones(),
            takes: self.pieces(|other, card| may_take(other, card.traits())),
        })
    }
}
