//! The best few plays in a row, which finds the weak card that unlocks a strong one.

mod ceiling;

use std::cmp::{Ordering, Reverse};

use ceiling::{Ceilings, Group, Outlook, Stock};

use super::advice::{Advice, Adviser};
use crate::abilities::ids::CardId;
use crate::abilities::play::mat::Mat;
use crate::abilities::play::seat::Seat;
use crate::abilities::play::session::Session;
use crate::abilities::play::table::{Play, Table};
use crate::abilities::rules::action::MOST_EXTRA_MOVES;
use crate::support::parallel::Progress;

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

/// The moves that a player has left.
#[derive(Clone, Copy)]
struct Moves {
    /// With the one that is under way.
    turns: usize,
    /// Those that cards can still add to that turn.
    extra: u8,
}

impl Moves {
    fn after(self, moves_again: bool) -> Self {
        if moves_again && self.extra > 0 {
            Self { extra: self.extra - 1, ..self }
        } else {
            Self { turns: self.turns - 1, extra: MOST_EXTRA_MOVES }
        }
    }
}

/// Plays in a row, and what they come to.
#[derive(Clone, Default)]
struct Sequence {
    plays: Vec<Play>,
    /// Each play's card, seat and the place of its pick. Of equal sequences, the first by these is the plan.
    order: Vec<(CardId, u8, usize)>,
    gain: i32,
    margin: i32,
}

/// A search that is known to be small enough to finish.
///
/// It looks for the best single play, then for a better two, and so on, the strongest cards first.
/// A sequence is given up as soon as its [`ceiling`] shows that it cannot become the best.
pub struct Search {
    table: Table,
    by: Seat,
    depth: usize,
    /// How long the sequences are that are being tried.
    length: usize,
    moves: Moves,
    ceilings: Ceilings,
    groups: Vec<Group>,
    sequences: f64,
    path: Sequence,
    /// The mats that the plays of the path changed, as they were before.
    saved: Vec<(Seat, Mat)>,
    best: Sequence,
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
        let (ceilings, groups) = Ceilings::new(table, by, &stock, depth);
        let (path, saved, best) = Default::default();
        let (table, moves) = (table.clone(), Moves { turns: depth, extra: 0 });
        Ok(Self { table, by, depth, length: 0, moves, ceilings, groups, sequences, path, saved, best })
    }

    /// As [`Self::new`], but in a game the plan stops at the turns and extra moves that the player has left.
    pub fn in_session(
        session: &Session,
        by: Seat,
        copies: &[CardId],
        depth: usize,
    ) -> Result<Self, TooLarge> {
        let table = session.table();
        let Some(game) = session.now().game() else { return Self::new(table, by, copies, depth) };
        let extra = if game.turn() == Some(by) { game.extra_moves_left() } else { MOST_EXTRA_MOVES };
        let moves = Moves { turns: game.turns_left(by), extra };
        let again = copies.iter().filter(|&&card| table.set().card(card).moves_again()).count();
        let most_plays = moves.turns + again.min(moves.turns * usize::from(MOST_EXTRA_MOVES));
        Ok(Self { moves, ..Self::new(table, by, copies, depth.min(most_plays))? })
    }

    /// The most sequences that the search can have to try.
    pub fn sequences(&self) -> f64 {
        self.sequences
    }

    /// `None` if cancelled.
    pub fn run(mut self, progress: &Progress) -> Option<Plan> {
        progress.begin(self.groups.iter().map(|group| group.cards.len() as u64).sum());
        for length in 1..=self.depth {
            self.length = length;
            self.extend(progress);
        }
        (!progress.is_cancelled()).then_some(Plan { plays: self.best.plays, gain: self.best.gain })
    }

    /// Tries each play after the path that could lead to a better plan.
    fn extend(&mut self, progress: &Progress) {
        let outlook = self.ceilings.outlook(&self.table);
        let slack = outlook.slack + self.ceiling_of_later_plays(&outlook);
        // The longest sequences are nearly all of the work.
        let counts_as_progress = self.path.plays.is_empty() && self.length == self.depth;
        for group in 0..self.groups.len() {
            let next = &self.groups[group];
            if next.is_harmless() && self.standing(slack + next.cards[0].stake).is_lt() {
                return;
            }
            let ceiling = self.ceilings.of(next, &self.table, &outlook);
            for place in 0..next.cards.len() {
                let Stock { card, copies, stake } = self.groups[group].cards[place];
                let standing = self.standing(slack + ceiling(stake));
                if standing.is_lt() || progress.is_cancelled() {
                    break;
                }
                if copies > 0
                    && (standing.is_gt() || self.could_come_first(card))
                    && self.table.allows(self.table.set().card(card), self.by)
                {
                    self.groups[group].cards[place].copies -= 1;
                    self.try_card(card, progress);
                    self.groups[group].cards[place].copies += 1;
                }
                if counts_as_progress {
                    progress.advance(1);
                }
            }
        }
    }

    /// Of all the plays after the next one, together.
    fn ceiling_of_later_plays(&self, outlook: &Outlook) -> i32 {
        let later = (self.length - self.path.plays.len() - 1) as i32;
        let highest = |group: &Group| {
            let strongest = group.cards.iter().find(|entry| entry.copies > 0)?;
            Some(self.ceilings.of(group, &self.table, outlook)(strongest.stake))
        };
        if later == 0 { 0 } else { later * self.groups.iter().filter_map(highest).max().unwrap_or(0) }
    }

    /// How the path would compare with the best plan, if the rest of it added `rise`.
    fn standing(&self, rise: i32) -> Ordering {
        let (gain, margin, best) = (self.path.gain + rise, self.path.margin + rise, &self.best);
        (gain, Reverse(self.length), margin).cmp(&(best.gain, Reverse(best.plays.len()), best.margin))
    }

    /// Whether the path and then `card` could come before the best plan in the order of equals.
    fn could_come_first(&self, card: CardId) -> bool {
        self.path.order.iter().chain([&(card, 0, 0)]).lt(&self.best.order)
    }

    fn try_card(&mut self, card: CardId, progress: &Progress) {
        let (adviser, card) = (Adviser::new(&self.table, self.by), self.table.set().card(card));
        let plays = adviser.aims(card).flat_map(|on| adviser.each_pick(card, on).enumerate());
        for (choice, advice) in plays.collect::<Vec<_>>() {
            self.follow(advice, choice, progress);
        }
    }

    fn follow(&mut self, Advice { play, gain, margin }: Advice, choice: usize, progress: &Progress) {
        let before = (self.path.gain, self.path.margin, self.moves);
        self.path.plays.push(play);
        self.path.order.push((play.card, play.on.0, choice));
        (self.path.gain, self.path.margin) = (before.0 + gain, before.1 + margin);
        if self.path.plays.len() < self.length {
            self.moves = self.moves.after(self.table.set().card(play.card).moves_again());
            if self.moves.turns > 0 {
                self.go_on_after(play, progress);
            }
        } else if self.standing(0).then_with(|| self.best.order.cmp(&self.path.order)).is_gt() {
            self.best = self.path.clone();
        }
        self.path.plays.pop();
        self.path.order.pop();
        (self.path.gain, self.path.margin, self.moves) = before;
    }

    fn go_on_after(&mut self, play: Play, progress: &Progress) {
        let mark = self.saved.len();
        let reached = self.table.targets(play).with_if(self.table.set().card(play.card).steals(), play.by);
        self.saved.extend(reached.map(|seat| (seat, *self.table.mat(seat))));
        if self.table.play_freely(play, |_| {}).is_ok() {
            self.extend(progress);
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
    let fullest = || table.seats().map(|seat| table.mat(seat).size()).max().unwrap_or(0);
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
