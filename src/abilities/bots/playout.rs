//! Trying a move in a guessed game, in which everyone then plays greedily.

use super::greedy::greedily;
use crate::abilities::play::game::{CardCopy, Game, Move};
use crate::abilities::play::view::View;
use crate::support::random::Random;

/// Makes `first`, and plays on until so many more rounds are over. Returns the [`work`] done.
pub(super) fn play_on(game: &mut Game, first: Move, rounds: usize, mut luck: Random) -> usize {
    let horizon = game.rounds_over() + rounds;
    let mut reshuffle = |cards: &mut [CardCopy]| luck.shuffle(cards);
    let (mut next, mut done) = (Some(first), 1);
    while let Some(made) = next
        && game.make(made, &mut reshuffle, &mut |_| {}).is_ok()
        && game.rounds_over() < horizon
        && let Some(view) = View::to_move(game)
    {
        done += work(view);
        next = greedily(view);
    }
    done
}

/// About what a greedy move costs here, in looks at one simple card. Counting work and not time
/// gives a seed the same result on every machine.
#[inline]
pub(super) fn work(view: View) -> usize {
    let (table, cards) = (view.table(), view.hand().len() + 3);
    if table.set().is_simple {
        return cards;
    }
    // Bonuses make each card of a mat look at every other.
    let laid = table.mat(view.seat()).cards().len();
    cards * (4 + laid * laid / 8) * if table.set().packed.is_some() { 1 } else { 2 }
}
