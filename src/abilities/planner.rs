//! The bot that looks ahead.
//!
//! It deals the cards that it cannot see at random, tries each of its moves in that same guess, and
//! lets everyone play on greedily. Half of the moves drop out after each stage, so most trials go to
//! the close calls.

use super::bot::greedily;
use super::game::{CardCopy, Game, Move};
use super::view::View;
use super::{CardId, Seat};
use crate::random::Random;

/// The turns that one decision may play through. Counting work and not time keeps a seed's game
/// the same on every machine.
const TURNS_TO_SPEND: usize = 9_000;
/// Further ahead than this, luck drowns what a move is worth.
const ROUNDS_AHEAD: usize = 6;
/// The lead at the horizon is taken to last this many more rounds.
const ROUNDS_A_LEAD_LASTS: usize = 2;
const MOST_PLAYS: usize = 12;

pub(super) fn choose(view: View, random: &mut Random) -> Option<Move> {
    let mut moves: Vec<(Move, i64)> = candidates(view).into_iter().map(|made| (made, 0)).collect();
    let turns = ROUNDS_AHEAD * view.table().seats().len();
    let mut guesses = view.guesses(turns);
    let mut trial = guesses.next(random).clone();
    let stages = moves.len().next_power_of_two().ilog2() as usize;
    while moves.len() > 1 {
        for _ in 0..(TURNS_TO_SPEND / (stages * moves.len() * turns)).max(2) {
            let guess = guesses.next(random);
            let luck = Random::new(random.bits());
            for (made, sum) in &mut moves {
                trial.reset_to(guess);
                *sum += play_on(&mut trial, *made, luck.clone());
            }
        }
        moves.sort_by_key(|&(_, sum)| std::cmp::Reverse(sum));
        moves.truncate(moves.len().div_ceil(2));
    }
    moves.first().map(|&(made, _)| made)
}

/// The plays in the order of the advice, which so breaks ties, and then the discards.
fn candidates(view: View) -> Vec<Move> {
    let mut hand: Vec<CardId> = view.hand().collect();
    hand.sort_unstable();
    hand.dedup();
    let plays = view.table().advise(view.seat(), &hand).into_iter().take(MOST_PLAYS);
    let mut moves: Vec<Move> = plays.clone().map(|advice| Move::Play(advice.play)).collect();
    // A card that helps now is never worth throwing away.
    hand.retain(|&card| !plays.clone().any(|advice| advice.play.card == card && advice.gain > 0));
    moves.extend(hand.into_iter().map(|card| Move::Discard { card, by: view.seat() }));
    moves
}

/// How far ahead on points the mover ends up.
fn play_on(game: &mut Game, first: Move, mut luck: Random) -> i64 {
    let horizon = game.rounds_over() + ROUNDS_AHEAD;
    let mut reshuffle = |cards: &mut [CardCopy]| luck.shuffle(cards);
    let mut next = Some(first);
    while let Some(made) = next
        && game.make(made, &mut reshuffle).is_ok()
        && game.rounds_over() < horizon
    {
        next = View::to_move(game).and_then(greedily);
    }
    let lasting = ROUNDS_A_LEAD_LASTS.min(game.rounds() - game.rounds_over()) as i64;
    let points = |seat: Seat| game.scores()[seat.index()] + lasting * i64::from(game.table().total(seat));
    let others = game.table().seats().filter(|&seat| seat != first.by()).map(points);
    points(first.by()) - others.max().unwrap_or(0)
}
