//! The order of a deck that leaves the fewest cards stuck.

use super::card::{Card, Counts};
use super::game::stuck_count;
use super::{repeats, trail};

/// The answer of [`best_order`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestOrder {
    cards: Vec<Card>,
    stuck: usize,
    proven: bool,
}

impl BestOrder {
    /// All the cards of the deck, in the new order.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// How many are stuck in that order.
    pub fn stuck(&self) -> usize {
        self.stuck
    }

    /// Whether no order can do better. That is always so for a deck of different cards.
    pub fn is_proven(&self) -> bool {
        self.proven
    }
}

/// Reorders `deck`, keeping its first card first, to leave the fewest cards stuck.
///
/// With repeated cards this is the best that a search of bounded length finds. A deck that cannot
/// be bettered is returned as it is.
pub fn best_order(deck: &[Card]) -> BestOrder {
    let mut best = BestOrder { cards: deck.to_vec(), stuck: stuck_count(deck), proven: true };
    let Some((&first, rest)) = deck.split_first() else { return best };
    if best.stuck == 0 {
        return best;
    }
    let mut left: Counts = [0; Card::KINDS];
    for card in rest {
        left[card.index()] += 1;
    }
    let all_different = left[first.index()] == 0 && left.iter().all(|&count| count <= 1);

    let mut order = trail::longest_pile(first, rest);
    if !all_different {
        order = repeats::long_pile(order, &left);
    }
    for card in &order[1..] {
        left[card.index()] -= 1;
    }
    order.extend(Card::all().flat_map(|card| std::iter::repeat_n(card, left[card.index()])));

    let stuck = stuck_count(&order);
    if stuck < best.stuck {
        (best.cards, best.stuck) = (order, stuck);
    }
    best.proven = all_different || best.stuck == 0;
    best
}
