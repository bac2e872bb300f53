//! The longest pile that different cards can make, by dynamic programming.
//!
//! Take suits and ranks as the points of a graph, and each card as the edge between its suit and
//! its rank. A pile lingers at one point, laying cards that share it, then crosses a card to the
//! next point. So it is a trail, and it can hold every card that touches that trail.
//!
//! A set of edges is a trail from a given start when it is connected and, counting one more edge at
//! the start, exactly one point has an odd number of them. Ranks meet only through the four suits,
//! so they can be settled one at a time, remembering only which suits are joined and which are odd.

use std::collections::BTreeMap;

use super::{Card, Rank, Suit};

/// A set of suits, a bit each.
type Suits = u8;
/// For each rank, the suits that it has a card in.
type Edges = [Suits; 13];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Point {
    Suit(Suit),
    Rank(Rank),
}

impl Point {
    fn touches(self, card: Card) -> bool {
        self == Self::Suit(card.suit()) || self == Self::Rank(card.rank())
    }

    fn across(self, card: Card) -> Self {
        match self {
            Self::Suit(_) => Self::Rank(card.rank()),
            Self::Rank(_) => Self::Suit(card.suit()),
        }
    }
}

/// All that the later ranks need to know of the earlier ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Summary {
    /// For each suit, the suits that it is joined to, itself included.
    joined: [Suits; 4],
    odd_suits: Suits,
    ends_at_a_rank: bool,
}

#[derive(Clone, Copy)]
struct Trail {
    start: Point,
    edges: Edges,
    touched: u32,
}

fn bit(suit: Suit) -> Suits {
    1 << suit as u8
}

fn cards_of(edges: Edges) -> Vec<Card> {
    Card::all().filter(|card| edges[card.rank() as usize] & bit(card.suit()) != 0).collect()
}

/// The longest pile on `first` that uses each different card of `rest` at most once.
pub(super) fn longest_pile(first: Card, rest: &[Card]) -> Vec<Card> {
    let mut edges: Edges = [0; 13];
    for card in rest {
        edges[card.rank() as usize] |= bit(card.suit());
    }
    edges[first.rank() as usize] &= !bit(first.suit());

    // The one trail that visits no suit stays at the first card's rank.
    let touched = edges[first.rank() as usize].count_ones();
    let mut best = Trail { start: Point::Rank(first.rank()), edges: [0; 13], touched };
    for start in [Point::Suit(first.suit()), Point::Rank(first.rank())] {
        for suits in 1..16 {
            match best_trail(&edges, start, suits) {
                Some(trail) if trail.touched > best.touched => best = trail,
                _ => {}
            }
        }
    }
    lay_along(first, &best, &edges)
}

/// The trail from `start` that touches the most cards, of those that visit exactly `suits`.
fn best_trail(edges: &Edges, start: Point, suits: Suits) -> Option<Trail> {
    let odd_suits = match start {
        Point::Suit(suit) if suits & bit(suit) == 0 => return None,
        Point::Suit(suit) => bit(suit),
        Point::Rank(_) => 0,
    };
    let empty = Summary { joined: Suit::ALL.map(bit), odd_suits, ends_at_a_rank: false };
    let mut trails = BTreeMap::from([(empty, Trail { start, edges: [0; 13], touched: 0 })]);
    for rank in Rank::ALL {
        let held = edges[rank as usize];
        let starts_here = start == Point::Rank(rank);
        let mut longer = BTreeMap::new();
        for used in (0..16).filter(|used| used & !(held & suits) == 0 && (*used != 0 || !starts_here)) {
            let odd = (used.count_ones() % 2 == 1) != starts_here;
            let touched = if used == 0 { held & suits } else { held }.count_ones();
            for (summary, trail) in trails.iter().filter(|(summary, _)| !(odd && summary.ends_at_a_rank)) {
                let mut trail = Trail { touched: trail.touched + touched, ..*trail };
                trail.edges[rank as usize] = used;
                let kept = longer.entry(summary.with(used, odd)).or_insert(trail);
                if trail.touched > kept.touched {
                    *kept = trail;
                }
            }
        }
        trails = longer;
    }
    let is_trail = |summary: &Summary| {
        summary.joined.contains(&suits)
            && summary.odd_suits.count_ones() + u32::from(summary.ends_at_a_rank) == 1
    };
    trails.into_iter().filter(|(summary, _)| is_trail(summary)).map(|(_, t)| t).max_by_key(|t| t.touched)
}

impl Summary {
    fn with(&self, used: Suits, odd_rank: bool) -> Self {
        let merged = self.joined.iter().filter(|group| *group & used != 0).fold(0, |all, group| all | group);
        Self {
            joined: self.joined.map(|group| if group & used == 0 { group } else { merged }),
            odd_suits: self.odd_suits ^ used,
            ends_at_a_rank: self.ends_at_a_rank || odd_rank,
        }
    }
}

/// Walks the trail, laying at each point the cards that touch it and are not needed to walk on.
fn lay_along(first: Card, trail: &Trail, all: &Edges) -> Vec<Card> {
    let mut beside = cards_of(std::array::from_fn(|rank| all[rank] & !trail.edges[rank]));
    let mut backwards = Vec::new();
    walk(trail.start, &mut cards_of(trail.edges), &mut backwards);

    let mut pile = vec![first];
    let mut at = trail.start;
    loop {
        pile.extend(beside.extract_if(.., |card| at.touches(*card)));
        let Some(card) = backwards.pop() else { return pile };
        pile.push(card);
        at = at.across(card);
    }
}

/// Hierholzer's way of putting a trail's edges in order; it finds the last one first.
fn walk(at: Point, unused: &mut Vec<Card>, backwards: &mut Vec<Card>) {
    while let Some(index) = unused.iter().position(|&card| at.touches(card)) {
        let card = unused.remove(index);
        walk(at.across(card), unused, backwards);
        backwards.push(card);
    }
}
