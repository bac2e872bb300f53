//! The bot that takes the best gain of the moment.

use super::advice::TopOpponents;
use crate::abilities::ids::CardId;
use crate::abilities::play::game::Move;
use crate::abilities::play::view::View;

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
    let opponents = TopOpponents::of(table, by);
    view.hand().min_by_key(|&card| {
        let mut best = i32::MIN;
        table.each_target(card, by, opponents, |advice| best = best.max(advice.margin()));
        let margin = if best == i32::MIN { 0 } else { best };
        // One number compares faster than a pair.
        i64::from(margin) << 32 | i64::from(table.set().card(card).worth.abs())
    })
}
