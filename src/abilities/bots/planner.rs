//! The bot that looks ahead.
//!
//! It deals the cards that it cannot see at random, tries each of its moves in that same guess, and
//! lets everyone play on as quick bots. Half of the moves drop out after each stage, so most trials go to
//! the close calls.

use super::advice::{Advice, Adviser};
use super::playout::play_on;
use super::quick;
use crate::abilities::play::game::{Game, Move};
use crate::abilities::play::seat::Seat;
use crate::abilities::play::view::{Guesses, View};
use crate::support::random::Random;

/// The turns that one decision may play through, for each round that it still bears on. Counting
/// work and not time keeps a seed's game the same on every machine.
const TURNS_FOR_A_ROUND: usize = 900;
const MOST_ROUNDS_COUNTED: usize = 12;
/// Further ahead than this, luck drowns what a move is worth.
const ROUNDS_AHEAD: usize = 8;
/// The lead at the horizon is taken to last this many more rounds.
const ROUNDS_A_LEAD_LASTS: usize = 3;
const MOST_PLAYS: usize = 12;
/// A lead of this many points is halfway to a sure win, at the end and for each round still to play.
const DOUBT: i64 = 8;
const DOUBT_FOR_A_ROUND: i64 = 3;
/// Large enough that a point still counts when a lead runs into the thousands.
const SURE_WIN: i128 = 1 << 40;

struct Candidate {
    made: Move,
    gain: i32,
    /// The sum of its trials' [`prospects`].
    merit: i64,
}

pub(super) fn choose(view: View, random: &mut Random) -> Option<Move> {
    choose_among(view, |turns| view.guesses(turns), random)
}

/// `guesses` is told how many turns a trial has.
pub(super) fn choose_among(
    view: View,
    guesses: impl FnOnce(usize) -> Guesses,
    random: &mut Random,
) -> Option<Move> {
    let mut moves = candidates(view);
    let budget = TURNS_FOR_A_ROUND * view.rounds_left().min(MOST_ROUNDS_COUNTED);
    let turns = ROUNDS_AHEAD.min(view.rounds_left()) * view.table().seats().len();
    let mut guesses = guesses(turns);
    let mut trial = guesses.next(random).clone();
    let stages = moves.len().next_power_of_two().ilog2() as usize;
    while moves.len() > 1 {
        for _ in 0..(budget / (stages * moves.len() * turns)).max(2) {
            let guess = guesses.next(random);
            let luck = Random::new(random.bits());
            for candidate in &mut moves {
                trial.reset_to(guess);
                play_on(&mut trial, candidate.made, ROUNDS_AHEAD, luck.clone());
                candidate.merit += prospects(&trial, view.seat(), candidate.gain);
            }
        }
        moves.sort_by_key(|candidate| std::cmp::Reverse(candidate.merit));
        moves.truncate(moves.len().div_ceil(2));
    }
    moves.first().map(|candidate| candidate.made)
}

/// The moves worth trying. Their order breaks ties.
///
/// Where there are too many, each card's best play comes before any card's second, so that one which
/// only prepares for another is still tried.
fn candidates(view: View) -> Vec<Candidate> {
    let (table, by) = (view.table(), view.seat());
    let (mut hand, adviser) = (view.different_cards(), Adviser::new(table, by));
    let advice = table.advise(by, &hand);
    let is_best_of_card =
        |option: &&Advice| advice.iter().find(|best| best.play.card == option.play.card) == Some(option);
    let (best, others): (Vec<&Advice>, Vec<_>) = advice.iter().partition(is_best_of_card);
    let other_picks = advice.iter().flat_map(|&Advice { play, .. }| {
        adviser.each_pick(table.set().card(play.card), play.on).filter(move |other| other.play != play)
    });
    let plays = best.into_iter().chain(others).copied().chain(other_picks).take(MOST_PLAYS);
    // A move is too dear to spend on a discard while some card helps.
    if advice.first().is_some_and(|best| best.gain > 0) {
        hand.clear();
    }
    let discards = hand.into_iter().map(|card| (Move::Discard { card, by }, 0));
    let mut moves: Vec<_> =
        plays.map(|advice| (Move::Play(advice.play), advice.gain)).chain(discards).collect();
    // An action may be best though it gains nothing, and so be too far down the advice.
    if let Some(made) = quick::choose(view)
        && moves.iter().all(|&(listed, _)| listed != made)
    {
        moves.push((made, 0));
    }
    moves.into_iter().map(|(made, gain)| Candidate { made, gain, merit: 0 }).collect()
}

/// How likely a win looks, from `-SURE_WIN` to `SURE_WIN`: a point matters most in a close game.
///
/// Half of the first move's own `gain` is added to the lead, so that where the trials differ only
/// by luck the sure gain is taken.
fn prospects(game: &Game, mover: Seat, gain: i32) -> i64 {
    let rounds_left = game.rounds() - game.rounds_over();
    let lasting = ROUNDS_A_LEAD_LASTS.min(rounds_left) as i64;
    let points = |seat: Seat| game.scores()[seat.index()] + lasting * i64::from(game.table().total(seat));
    let others = game.table().seats().filter(|&seat| seat != mover).map(points);
    // Both are in half points.
    let lead = 2 * (points(mover) - others.max().unwrap_or(0)) + i64::from(gain);
    let doubt = 2 * (DOUBT + DOUBT_FOR_A_ROUND * rounds_left as i64);
    (SURE_WIN * i128::from(lead) / i128::from(lead.abs() + doubt)) as i64
}
