//! The computer's players.

use super::advice::Rivals;
use super::game::Move;
use super::view::View;
use super::{Advice, CardId, planner};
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
    let mut best: Option<Advice> = None;
    view.table().each_option(view.seat(), view.hand(), |advice| {
        if advice.gain > 0 && best.is_none_or(|best| advice.rank() < best.rank()) {
            best = Some(advice);
        }
    });
    match best {
        Some(advice) => Some(Move::Play(advice.play)),
        None => least_useful(view).map(|card| Move::Discard { card, by: view.seat() }),
    }
}

/// The card that would do least even if its requirements held. One that has nothing to remove yet
/// counts as 0, and so is kept before one that would do harm.
fn least_useful(view: View) -> Option<CardId> {
    let (table, by) = (view.table(), view.seat());
    let rivals = Rivals::of(table, by);
    view.hand().min_by_key(|&card| {
        let mut best = None;
        table.each_target(card, by, rivals, |advice| best = best.max(Some(advice.margin())));
        (best.unwrap_or(0), table.set().card(card).worth.abs())
    })
}
