//! The best few plays in a row, which finds the weak card that unlocks a strong one.

use std::cmp::Reverse;

use super::advice::Advice;
use crate::abilities::ids::CardId;
use crate::abilities::play::table::{MOST_PLAYERS, Play, Seat, Table};
use crate::parallel::Progress;

pub const DEFAULT_DEPTH: usize = 3;
pub const MOST_DEPTH: usize = 100;
/// A search that may have to try more sequences than this is refused: it could take minutes.
pub const MOST_SEQUENCES: f64 = 2e9;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub plays: Vec<Play>,
    pub gain: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

/// A search that is known to be small enough to finish.
pub struct Search {
    table: Table,
    by: Seat,
    depth: usize,
    /// Each different card with its unused copies, in the set's order.
    stock: Vec<(CardId, usize)>,
    sequences: f64,
    path: Vec<Play>,
    best: Plan,
    best_margin: i32,
}

impl Search {
    /// `copies` lists a card once for each time that it may be played.
    pub fn new(table: &Table, by: Seat, copies: &[CardId], depth: usize) -> Result<Self, TooLarge> {
        let mut sorted = copies.to_vec();
        sorted.sort_unstable();
        let stock: Vec<_> = sorted.chunk_by(CardId::eq).map(|same| (same[0], same.len())).collect();
        let depth = depth.min(copies.len()).min(MOST_DEPTH);

        let players = table.seats().len();
        let targets = |card: CardId| table.set().card(card).target.choices(players);
        // Two upper bounds: any card at every step, or any copy that is not used yet.
        let cards: usize = stock.iter().map(|&(card, _)| targets(card)).sum();
        let all_copies: usize = stock.iter().map(|&(card, count)| targets(card) * count).sum();
        let sequences =
            (0..depth).map(|used| cards.min(all_copies.saturating_sub(used)).max(1) as f64).product();
        if sequences > MOST_SEQUENCES {
            return Err(TooLarge);
        }
        let (path, best) = Default::default();
        Ok(Self { table: table.clone(), by, depth, stock, sequences, path, best, best_margin: 0 })
    }

    /// The most sequences that the search can have to try.
    pub fn sequences(&self) -> f64 {
        self.sequences
    }

    /// `None` if cancelled.
    pub fn run(mut self, progress: &Progress) -> Option<Plan> {
        progress.begin(self.stock.len() as u64);
        if self.depth > 0 {
            self.extend(0, 0, progress);
        }
        (!progress.is_cancelled()).then_some(self.best)
    }

    fn extend(&mut self, gain: i32, margin: i32, progress: &Progress) {
        for index in 0..self.stock.len() {
            let (card, left) = self.stock[index];
            if left == 0 || progress.is_cancelled() {
                continue;
            }
            let mut options = [None; MOST_PLAYERS];
            self.table.each_option(self.by, [card], |advice| options[advice.play.on.index()] = Some(advice));
            self.stock[index].1 -= 1;
            for advice in options.iter().flatten() {
                self.follow(advice, gain + advice.gain, margin + advice.margin(), progress);
            }
            self.stock[index].1 += 1;
            if self.path.is_empty() {
                progress.advance(1);
            }
        }
    }

    fn follow(&mut self, advice: &Advice, gain: i32, margin: i32, progress: &Progress) {
        self.path.push(advice.play);
        let best = (self.best.gain, Reverse(self.best.plays.len()), self.best_margin);
        if (gain, Reverse(self.path.len()), margin) > best {
            (self.best, self.best_margin) = (Plan { plays: self.path.clone(), gain }, margin);
        }
        if self.path.len() < self.depth {
            let before = *self.table.mat(advice.play.on);
            self.table.apply(advice.play, advice.preview);
            self.extend(gain, margin, progress);
            self.table.mats[advice.play.on.index()] = before;
        }
        self.path.pop();
    }
}

impl Plan {
    /// The first card of the plan that another one makes playable, as (the key, the unlocked card).
    pub fn unlocking(&self, table: &Table) -> Option<(CardId, CardId)> {
        let is_locked = |table: &Table, play: &Play| table.unmet(play.card, play.by).next().is_some();
        let locked = self.plays.iter().find(|play| is_locked(table, play))?;
        let mut table = table.clone();
        let key = self.plays.iter().find(|&&play| table.play(play).is_ok() && !is_locked(&table, locked))?;
        Some((key.card, locked.card))
    }
}
