//! The bot that takes the best gain of the moment.

use super::advice::{Advice, TopOpponents};
use crate::abilities::ids::CardId;
use crate::abilities::play::game::Move;
use crate::abilities::play::seat::Seat;
use crate::abilities::play::table::{Play, Table};
use crate::abilities::play::view::View;
use crate::abilities::rules::action::Turn;

#[inline]
pub(super) fn greedily(view: View) -> Option<Move> {
    let (table, by) = (view.table(), view.seat());
    let opponents = TopOpponents::of(table, by);
    let play = if table.set().is_simple {
        table.simply_most_helpful(by, view.hand(), opponents)
    } else {
        best_with_actions(view, opponents)
    };
    play.map(Move::Play).or_else(|| least_useful(view).map(|card| Move::Discard { card, by }))
}

/// What a play comes to, in points of score.
struct Appraisal<'a> {
    table: &'a Table,
    play: Play,
    leader: Seat,
    points: i64,
    has_another_move: bool,
}

impl Turn for Appraisal<'_> {
    fn score(&mut self, points: i32) {
        for seat in self.table.targets(self.play) {
            self.points +=
                i64::from(points) * (i64::from(seat == self.play.by) - i64::from(seat == self.leader));
        }
    }

    fn draw(&mut self, cards: u32) {
        self.points += i64::from(cards);
    }

    fn move_again(&mut self) {
        self.has_another_move = true;
    }
}

/// The most helpful play, unless the actions of another make it better: it helps and costs no move,
/// or it brings more points than the other would in the rounds that are left.
#[inline(never)]
fn best_with_actions(view: View, opponents: TopOpponents) -> Option<Play> {
    let (table, by) = (view.table(), view.seat());
    let merit = |Advice { play, gain, .. }| {
        let points = i64::from(gain) * view.rounds_left() as i64;
        let mut appraisal =
            Appraisal { table, play, leader: opponents.leader, points, has_another_move: false };
        for action in &table.set().card(play.card).actions {
            action.perform(&mut appraisal);
        }
        (appraisal.has_another_move && view.extra_moves_left() > 0 && appraisal.points > 0, appraisal.points)
    };
    let mut best = table.most_helpful(by, view.hand(), opponents);
    let mut to_beat = None;
    for card in view.hand() {
        if !(table.set().card(card).acts_in_a_game() & table.allows(card, by)) {
            continue;
        }
        let to_beat = to_beat.get_or_insert_with(|| best.map_or((false, 0), merit));
        table.each_target(card, by, opponents, |advice| {
            let own = merit(advice);
            if own > *to_beat {
                (best, *to_beat) = (Some(advice), own);
            }
        });
    }
    best.map(|advice| advice.play)
}

/// The card that would do least even if its requirements held. One that has nothing to remove yet
/// counts as 0, and so is kept before one that would do harm. A bot has no use for a text-only card.
fn least_useful(view: View) -> Option<CardId> {
    let (table, by) = (view.table(), view.seat());
    let opponents = TopOpponents::of(table, by);
    view.hand().min_by_key(|&card| {
        let mut best = i32::MIN;
        table.each_target(card, by, opponents, |advice| best = best.max(advice.margin));
        let margin = if best == i32::MIN && !table.set().card(card).is_text_only() { 0 } else { best };
        // One number compares faster than a pair.
        i64::from(margin) << 32 | i64::from(table.set().card(card).worth.abs())
    })
}
