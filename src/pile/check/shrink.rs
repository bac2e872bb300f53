//! From a deck that a solution fails to a small one that it fails in the same way.
//!
//! Small decks are tried before large ones. A deck that passes costs little, while one that hangs
//! costs a whole time-out, and this way the first to hang is already small.

use super::run::Fault;
use crate::pile::Card;

const MOST_TRIES: usize = 400;
const MOST_WAITS: usize = 2;
/// In a deck up to this size, every three cards are tried.
const FEW_CARDS: usize = 8;

struct Search<F> {
    smallest: Vec<Card>,
    fault: Fault,
    fault_of: F,
    tries: usize,
    waits: usize,
}

impl<E, F: FnMut(&[Card]) -> Result<Option<Fault>, E>> Search<F> {
    /// Takes the first of the decks made from the smallest so far that has the fault, if one does.
    fn take_first(&mut self, decks: impl FnOnce(&[Card]) -> Vec<Vec<Card>>) -> Result<bool, E> {
        let size = self.smallest.len();
        for deck in decks(&self.smallest).into_iter().filter(|deck| (1..size).contains(&deck.len())) {
            if self.tries == MOST_TRIES || self.waits == MOST_WAITS {
                break;
            }
            let fault = (self.fault_of)(&deck)?;
            self.tries += 1;
            self.waits += usize::from(fault.is_some_and(Fault::is_slow));
            if fault == Some(self.fault) {
                self.smallest = deck;
                return Ok(true);
            }
        }
        Ok(false)
    }
}

pub fn smallest<E>(
    deck: &[Card],
    fault: Fault,
    fault_of: impl FnMut(&[Card]) -> Result<Option<Fault>, E>,
) -> Result<Vec<Card>, E> {
    let mut search = Search { smallest: deck.to_vec(), fault, fault_of, tries: 0, waits: 0 };
    search.take_first(starts)?;
    search.take_first(ends)?;
    while search.take_first(less_one)? {}
    search.take_first(threes)?;
    Ok(search.smallest)
}

fn starts(deck: &[Card]) -> Vec<Vec<Card>> {
    (1..deck.len()).map(|length| deck[..length].to_vec()).collect()
}

/// The last card alone, then on each earlier one, then with more and more of those before it.
fn ends(deck: &[Card]) -> Vec<Vec<Card>> {
    let Some((&last, earlier)) = deck.split_last() else { return Vec::new() };
    let pairs = earlier.iter().rev().map(|&top| vec![top, last]);
    let longer = (0..earlier.len()).rev().map(|start| deck[start..].to_vec());
    std::iter::once(vec![last]).chain(pairs).chain(longer).collect()
}

fn less_one(deck: &[Card]) -> Vec<Vec<Card>> {
    (0..deck.len()).map(|place| [&deck[..place], &deck[place + 1..]].concat()).collect()
}

/// Every choice of up to three cards, the fewest first.
fn threes(deck: &[Card]) -> Vec<Vec<Card>> {
    if deck.len() > FEW_CARDS {
        return Vec::new();
    }
    let chosen = |mask: u32| (0..deck.len()).filter(move |place| mask >> place & 1 == 1);
    let masks =
        (1..=3).flat_map(|size| (0..1_u32 << deck.len()).filter(move |mask| mask.count_ones() == size));
    masks.map(|mask| chosen(mask).map(|place| deck[place]).collect()).collect()
}
