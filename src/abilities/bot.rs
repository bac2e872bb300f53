//! The computer's players.

use super::advice::Rivals;
use super::game::Move;
use super::view::View;
use super::{CardId, planner};
use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Picks among its legal plays, and discards only when it has none.
    Random,
    /// Follows the advice, and otherwise discards its least useful card.
    Greedy,
    /// Looks ahead to later rounds.
    Planner,
}

impl Bot {
    pub const ALL: [Self; 3] = [Self::Random, Self::Greedy, Self::Planner];

    /// `None` only with an empty hand, which the player to move never has.
    #[inline]
    pub(super) fn choose(self, view: View, random: &mut Random) -> Option<Move> {
        match self {
            Self::Random => at_random(view, random),
            Self::Greedy => greedily(view),
            Self::Planner => planner::choose(view, random),
        }
    }
}

fn at_random(view: View, random: &mut Random) -> Option<Move> {
    let hand: Vec<CardId> = view.hand().collect();
    let options = view.table().advise(view.seat(), &hand);
    if options.is_empty() {
        let &card = hand.get(random.below(hand.len().max(1)))?;
        return Some(Move::Discard { card, by: view.seat() });
    }
    Some(Move::Play(options[random.below(options.len())].play))
}

#[inline]
pub(super) fn greedily(view: View) -> Option<Move> {
    let (table, by) = (view.table(), view.seat());
    match table.most_helpful(by, view.hand()) {
        Some(play) => Some(Move::Play(play)),
        None => least_useful(view).map(|card| Move::Discard { card, by }),
    }
}

/// The card that would do least even if its requirements held. One that has nothing to remove yet
/// counts as 0, and so is kept before one that would do harm.
fn least_useful(view: View) -> Option<CardId> {
    let (table, by) = (view.table(), view.seat());
    let rivals = Rivals::of(table, by);
    view.hand().min_by_key(|&card| {
        let mut best = i32::MIN;
        table.each_target(card, by, rivals, |advice| best = best.max(advice.margin()));
        let margin = if best == i32::MIN { 0 } else { best };
        // One number compares faster than a pair.
        i64::from(margin) << 32 | i64::from(table.set().card(card).worth.abs())
    })
}
