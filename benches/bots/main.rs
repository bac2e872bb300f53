//! How strong the bots are, and how right the balance report is: `cargo bench --no-default-features --bench bots`.
//! After `--`, the word `quick`, `planner` or `planted` runs only that part.

#![allow(clippy::unwrap_used)]

mod planted;
mod released;

use std::time::Instant;

use pakli::internal::Contender::{self, Easy, Outside, Peeking, Planner, Quick};
use pakli::internal::workloads::{self, Cards};

const RELEASED: Contender = Outside(released::greedy);

fn duel(title: &str, cards: Cards, both: [Contender; 2], games: u64) {
    let start = Instant::now();
    let (rate, [low, high], moves) = workloads::duel(cards, both, games);
    let a_move = start.elapsed() * std::thread::available_parallelism().unwrap().get() as u32 / moves as u32;
    let [rate, low, high] = [rate, low, high].map(|share| 100.0 * share);
    println!("{title:<46} {rate:.1}% of {games} ({low:.1} to {high:.1}), {a_move:.1?} a move");
}

fn main() {
    let parts: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|word| word == part);
    if is_wanted("quick") {
        duel("quick against the release's, Adventure", Cards::BuiltIn, [Quick, RELEASED], 10_000);
        duel("quick against the release's, plain cards", Cards::Plain, [Quick, RELEASED], 10_000);
        duel("quick against random, Adventure", Cards::BuiltIn, [Quick, Easy], 10_000);
    }
    if is_wanted("planner") {
        duel("a planner that sees all, against the release's", Cards::BuiltIn, [Peeking, RELEASED], 2_000);
        duel("planner against the release's", Cards::BuiltIn, [Planner, RELEASED], 2_000);
        duel("planner against quick", Cards::BuiltIn, [Planner, Quick], 2_000);
    }
    if is_wanted("planted") {
        planted::measure(30);
    }
}
