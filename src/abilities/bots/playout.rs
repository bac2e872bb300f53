//! Trying a move in a guessed game, in which everyone then plays as a quick bot.

use super::quick;
use crate::abilities::ids::CardCopy;
use crate::abilities::play::game::{Game, Move};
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
        && let Some(view) = game.movers_view()
    {
        done += work(view);
        next = quick::choose(view);
    }
    done
}

/// About what a quick bot's move costs here, in looks at one card. Counting work and not time
/// gives a seed the same result on every machine.
#[inline]
pub(super) fn work(view: View) -> usize {
    // Bonuses make each card of a mat look at every other.
    let laid = view.table().mat(view.seat()).size();
    (view.hand().len() + 3) * (4 + laid * laid / 8)
}
