//! A long pile from a deck with repeated cards, where no quick proof of the best is known.

use super::card::{Card, Counts};
use crate::support::random::Random;

/// The search is bounded in cards laid, not in time, so that every machine gives the same answer.
const CARDS_TO_LAY: usize = 60_000;

/// The longest of many attempts to lay `rest`, one of which builds on the pile `known`.
pub(super) fn long_pile(known: Vec<Card>, rest: &Counts) -> Vec<Card> {
    let size = 1 + rest.iter().sum::<usize>();
    let mut builder = Builder {
        fitting: Card::all().map(|top| Card::all().filter(|card| card.fits_on(top)).collect()).collect(),
        random: Random::new(0),
    };
    let mut best = builder.grow(known, *rest);
    for _ in 0..(CARDS_TO_LAY / size).clamp(1, 2_000) {
        if best.len() == size {
            break;
        }
        let kept = 1 + builder.random.below(best.len()) * builder.random.below(2);
        let attempt = builder.grow(best[..kept].to_vec(), *rest);
        // Taking an equal one too lets the search wander off a plateau.
        if attempt.len() >= best.len() {
            best = attempt;
        }
    }
    best
}

struct Builder {
    /// For each card, the cards that fit on it.
    fitting: Vec<Vec<Card>>,
    random: Random,
}

impl Builder {
    fn grow(&mut self, mut pile: Vec<Card>, mut left: Counts) -> Vec<Card> {
        for card in &pile[1..] {
            left[card.index()] -= 1;
        }
        while let Some(card) = pile.last().and_then(|&top| self.pick(top, &left)) {
            left[card.index()] -= 1;
            pile.push(card);
        }
        self.slip_in(&pile, &mut left)
    }

    /// Favours the card with the most copies left, since each copy needs other cards around it.
    fn pick(&mut self, top: Card, left: &Counts) -> Option<Card> {
        let choices = self.fitting[top.index()].iter().filter(|card| left[card.index()] > 0);
        let mut noise = self.random.bits();
        choices.copied().max_by_key(|card| {
            noise = noise.rotate_left(4);
            left[card.index()] * 4 + (noise & 15) as usize
        })
    }

    /// Puts leftover cards between neighbours that they fit both of.
    fn slip_in(&self, pile: &[Card], left: &mut Counts) -> Vec<Card> {
        let mut longer: Vec<Card> = Vec::with_capacity(pile.len());
        for &next in pile {
            while let Some(&card) = longer.last().and_then(|top| {
                self.fitting[top.index()].iter().find(|card| left[card.index()] > 0 && next.fits_on(**card))
            }) {
                left[card.index()] -= 1;
                longer.push(card);
            }
            longer.push(next);
        }
        longer
    }
}
