//! The best few plays in a row, which finds the weak card that unlocks a strong one.

use std::cmp::Reverse;

use super::advice::{Advice, TopOpponents};
use crate::abilities::ids::CardId;
use crate::abilities::play::mat::Mat;
use crate::abilities::play::seat::Seat;
use crate::abilities::play::session::Session;
use crate::abilities::play::table::{Play, Table};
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
    /// A play uses up one of these, unless it gives another move.
    turns: usize,
    /// Each different card with its unused copies, in the set's order.
    stock: Vec<(CardId, usize)>,
    sequences: f64,
    path: Vec<Play>,
    /// The mats that the plays of the path changed, as they were before.
    saved: Vec<(Seat, Mat)>,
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
        let targets =
            |card: CardId| table.set().card(card).target.choices(players) * most_picks(table, card, depth);
        // Two upper bounds: any card at every step, or any copy that is not used yet.
        let cards: usize = stock.iter().map(|&(card, _)| targets(card)).sum();
        let all_copies: usize = stock.iter().map(|&(card, count)| targets(card) * count).sum();
        let sequences =
            (0..depth).map(|used| cards.min(all_copies.saturating_sub(used)).max(1) as f64).product();
        if sequences > MOST_SEQUENCES {
            return Err(TooLarge);
        }
        let (path, saved, best) = Default::default();
        Ok(Self {
            table: table.clone(),
            by,
            depth,
            turns: depth,
            stock,
            sequences,
            path,
            saved,
            best,
            best_margin: 0,
        })
    }

    /// As [`Self::new`], but in a game the plan stops at the turns that the player has left.
    pub fn in_session(
        session: &Session,
        by: Seat,
        copies: &[CardId],
        depth: usize,
    ) -> Result<Self, TooLarge> {
        let turns = session.now().game().map_or(depth, |game| game.turns_left(by));
        let extra_moves =
            copies.iter().filter(|&&card| session.table().set().card(card).moves_again()).count();
        Ok(Self { turns, ..Self::new(session.table(), by, copies, depth.min(turns + extra_moves))? })
    }

    /// The most sequences that the search can have to try.
    pub fn sequences(&self) -> f64 {
        self.sequences
    }

    /// `None` if cancelled.
    pub fn run(mut self, progress: &Progress) -> Option<Plan> {
        progress.begin(self.stock.len() as u64);
        if self.depth > 0 && self.turns > 0 {
            self.extend(0, 0, progress);
        }
        (!progress.is_cancelled()).then_some(self.best)
    }

    fn extend(&mut self, gain: i32, margin: i32, progress: &Progress) {
        let opponents = TopOpponents::of(&self.table, self.by);
        for index in 0..self.stock.len() {
            let (card, left) = self.stock[index];
            if left == 0 || progress.is_cancelled() {
                continue;
            }
            if self.table.allows(card, self.by) {
                self.stock[index].1 -= 1;
                for on in self.table.aims(card, self.by) {
                    let play = Play::new(card, self.by, on);
                    if self.table.set().is_simple {
                        self.try_play(play, opponents, (gain, margin), progress);
                    } else {
                        self.try_each_pick(play, opponents, (gain, margin), progress);
                    }
                }
                self.stock[index].1 += 1;
            }
            if self.path.is_empty() {
                progress.advance(1);
            }
        }
    }

    fn try_each_pick(
        &mut self,
        play: Play,
        opponents: TopOpponents,
        so_far: (i32, i32),
        progress: &Progress,
    ) {
        let picks: Vec<CardId> = self.table.picks(play.card, play.on).collect();
        for choice in 0..picks.len().max(1) {
            self.try_play(Play { pick: picks.get(choice).copied(), ..play }, opponents, so_far, progress);
        }
    }

    #[inline(always)]
    fn try_play(
        &mut self,
        play: Play,
        opponents: TopOpponents,
        (gain, margin): (i32, i32),
        progress: &Progress,
    ) {
        let Some(advice) = self.table.rate(play, opponents) else { return };
        let gain = gain + advice.gain;
        // Nearly all plays are the last of a sequence that is not the best.
        if gain >= self.best.gain || self.path.len() + 1 < self.depth {
            self.follow(&advice, gain, margin + advice.margin, progress);
        }
    }

    fn follow(&mut self, advice: &Advice, gain: i32, margin: i32, progress: &Progress) {
        let play = advice.play;
        self.path.push(play);
        let best = (self.best.gain, Reverse(self.best.plays.len()), self.best_margin);
        if (gain, Reverse(self.path.len()), margin) > best {
            (self.best, self.best_margin) = (Plan { plays: self.path.clone(), gain }, margin);
        }
        if self.path.len() < self.depth {
            let turns = self.turns;
            self.turns -=
                usize::from(!(self.table.is_in_a_game && self.table.set().card(play.card).moves_again()));
            if self.turns > 0 {
                self.go_on_after(play, gain, margin, progress);
            }
            self.turns = turns;
        }
        self.path.pop();
    }

    fn go_on_after(&mut self, play: Play, gain: i32, margin: i32, progress: &Progress) {
        let mark = self.saved.len();
        let thief = self.table.set().card(play.card).taking.map(|_| play.by).filter(|&by| by != play.on);
        self.saved.extend(self.table.targets(play).chain(thief).map(|seat| (seat, *self.table.mat(seat))));
        if self.table.apply(play, |_| {}).is_ok() {
            self.extend(gain, margin, progress);
        }
        for (seat, mat) in self.saved.drain(mark..) {
            self.table.mats[seat.index()] = mat;
        }
    }
}

/// An upper bound on the picks that a card can have on one mat, within so many plays.
fn most_picks(table: &Table, card: CardId, depth: usize) -> usize {
    let card = table.set().card(card);
    let shared = card.places.iter().filter(|(_, places)| places.takes < places.of);
    let fullest = || table.seats().map(|seat| table.mat(seat).cards().len()).max().unwrap_or(0);
    let picks = match card.taking {
        Some(_) => fullest() + depth.saturating_sub(1),
        None => shared.map(|(_, places)| usize::from(places.of)).sum(),
    };
    picks.max(1)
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
