//! Each move's chance to win the game, from what the player to move may see.
//!
//! The unseen cards are dealt at random many times. Every move is tried in each of those guesses,
//! so that luck cancels out of the differences.

use super::playout::{play_on, work};
use crate::abilities::cards::set::CardSet;
use crate::abilities::play::game::{Game, Move};
use crate::abilities::play::seat::Seat;
use crate::abilities::play::view::View;
use crate::support::parallel::Progress;
use crate::support::random::{Purpose, Random};
use crate::support::statistics::Z_95;

/// The [`work`] of one estimate.
const BUDGET: usize = 6_000_000;
const MOST_GUESSES: usize = 2_000;
/// Where the budget would give fewer guesses than this, they stop short of the end of the game.
const ENOUGH_GUESSES: usize = 100;
const MOST_ROUNDS_AHEAD: usize = 12;
/// A total is taken to last this many rounds beyond the horizon.
const ROUNDS_A_TOTAL_LASTS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    pub made: Move,
    /// From 0 to 1, if everyone plays as the quick bot from then on. A shared win is split.
    pub chance: f64,
    /// Whether luck alone could explain how far it is behind the first. True of the first itself.
    pub is_close_to_best: bool,
}

/// A move, and how it has done so far.
struct Tried {
    made: Move,
    /// Its share of the win in each guess.
    shares: Vec<f64>,
    wins: f64,
    /// The sum of its leads in score, which tells moves apart in a game that is already decided.
    leads: i64,
}

/// Each play that advice lists, and each discard, of the player to move, whose view it is: best first.
/// `None` if cancelled.
pub fn estimate(view: View, seed: u64, progress: &Progress) -> Option<Vec<Chance>> {
    let untried = |made| Tried { made, shares: Vec::new(), wins: 0.0, leads: 0 };
    let mut moves: Vec<Tried> = moves(view).map(untried).collect();
    let players = view.table().seats().len();
    let affordable = BUDGET / (ENOUGH_GUESSES * moves.len().max(1) * players * work(view));
    let rounds = affordable.clamp(1, MOST_ROUNDS_AHEAD).min(view.rounds_left());

    let mut random = Random::stream(seed, Purpose::Chances, 0);
    let mut guesses = view.guesses(rounds * players);
    let mut trial = guesses.next(&mut random).clone();
    let (usual_value, mut spent) = (usual_value(view.table().set()), 0);
    progress.begin(BUDGET as u64);
    for _ in 0..MOST_GUESSES {
        let (guess, luck) = (guesses.next(&mut random), Random::new(random.bits()));
        for tried in &mut moves {
            if progress.is_cancelled() {
                return None;
            }
            trial.reset_to(guess);
            let done = work(view) + play_on(&mut trial, tried.made, rounds, luck.clone());
            let (share, lead) = standing(&trial, view.seat(), usual_value);
            tried.shares.push(share);
            (tried.wins, tried.leads, spent) = (tried.wins + share, tried.leads + lead, spent + done);
            progress.advance(done as u64);
        }
        if spent >= BUDGET {
            break;
        }
    }

    // The sort is stable, so full ties stay in the order of the advice.
    moves.sort_by(|one, other| other.wins.total_cmp(&one.wins).then(other.leads.cmp(&one.leads)));
    let best = moves.first()?;
    let chance = |tried: &Tried| Chance {
        made: tried.made,
        chance: tried.wins / tried.shares.len() as f64,
        is_close_to_best: is_within_noise(&best.shares, &tried.shares),
    };
    Some(moves.iter().map(chance).collect())
}

fn moves(view: View) -> impl Iterator<Item = Move> {
    let (hand, by) = (view.different_cards(), view.seat());
    let plays = view.table().advise(by, &hand).into_iter().map(|advice| Move::Play(advice.play));
    plays.chain(hand.into_iter().map(move |card| Move::Discard { card, by }))
}

/// The mean size of the printed values, and at least 1.
fn usual_value(set: &CardSet) -> f64 {
    let sizes = set.ids().map(|card| set.card(card).worth.abs()).filter(|&size| size > 0);
    (sizes.clone().map(f64::from).sum::<f64>() / sizes.count().max(1) as f64).max(1.0)
}

/// A player's share of the win, and their lead in score. Before the end both are forecasts.
fn standing(game: &Game, player: Seat, usual_value: f64) -> (f64, i64) {
    let (table, rounds_left) = (game.table(), game.rounds() - game.rounds_over());
    let lasting = ROUNDS_A_TOTAL_LASTS.min(rounds_left) as i64;
    let points = |seat: Seat| game.scores()[seat.index()] + lasting * i64::from(table.total(seat));
    let lead = points(player) - table.seats().filter(|&seat| seat != player).map(points).max().unwrap_or(0);
    if rounds_left == 0 {
        return (game.standings().share(player), lead);
    }
    // Scores drift apart with the size of the cards, and with the root of the time that is left.
    let doubt = usual_value * ((lasting as usize * rounds_left) as f64).sqrt();
    let odds = |seat: Seat| ((points(seat) - points(player)) as f64 / doubt).exp();
    (1.0 / table.seats().map(odds).sum::<f64>(), lead)
}

/// Whether the 95% interval of the mean difference between paired results reaches 0.
fn is_within_noise(best: &[f64], other: &[f64]) -> bool {
    let count = best.len() as f64;
    let differences = best.iter().zip(other).map(|(best, other)| best - other);
    let mean = differences.clone().sum::<f64>() / count;
    let squares: f64 = differences.map(|difference| (difference - mean).powi(2)).sum();
    best.len() < 2 || mean <= Z_95 * (squares / (count - 1.0) / count).sqrt()
}

#[cfg(test)]
mod tests {
    use super::is_within_noise;

    #[test]
    fn a_steady_difference_is_no_noise_however_much_the_results_vary() {
        let results = [0.9, 0.1, 0.5, 0.8];
        assert!(!is_within_noise(&results, &results.map(|share| share - 0.01)));
        assert!(is_within_noise(&results, &[0.1, 0.9, 0.4, 0.7]));
        assert!(is_within_noise(&results, &results));
    }
}
