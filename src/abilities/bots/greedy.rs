//! The bot that takes the best gain of the moment.

use super::advice::{Advice, TopOpponents};
use crate::abilities::ids::CardId;
use crate::abilities::play::game::Move;
use crate::abilities::play::table::{Play, Table};
use crate::abilities::play::view::View;
use crate::abilities::rules::action::Turn;

#[inline]
pub(super) fn greedily(view: View) -> Option<Move> {
    let (table, by) = (view.table(), view.seat());
    let helpful = table.most_helpful(by, view.hand());
    let play = if table.set().is_simple { helpful } else { better_by_actions(view, helpful).or(helpful) };
    play.map(Move::Play).or_else(|| least_useful(view).map(|card| Move::Discard { card, by }))
}

/// What a play comes to, in points of score.
struct Appraisal<'a> {
    table: &'a Table,
    play: Play,
    points: i64,
    has_another_move: bool,
}

impl Turn for Appraisal<'_> {
    fn score(&mut self, points: i32) {
        let (table, by) = (self.table, self.play.by);
        let leader = TopOpponents::of(table, by).leader;
        let on = |seat| i64::from(points) * i64::from(table.targets(self.play).any(|on| on == seat));
        self.points += on(by) - on(leader);
    }

    fn draw(&mut self, cards: u32) {
        self.points += i64::from(cards);
    }

    fn move_again(&mut self) {
        self.has_another_move = true;
    }
}

/// A play whose actions make it better than `helpful`: one that costs no move and does no harm, or
/// one that brings more points than `helpful` would in the rounds that are left.
fn better_by_actions(view: View, helpful: Option<Play>) -> Option<Play> {
    let (table, by) = (view.table(), view.seat());
    let mut acting = view.hand().filter(|&card| table.set().card(card).acts_in_a_game()).peekable();
    acting.peek()?;
    let merit = |Advice { play, gain, .. }| {
        let points = i64::from(gain) * view.rounds_left() as i64;
        let mut appraisal = Appraisal { table, play, points, has_another_move: false };
        for action in &table.set().card(play.card).actions {
            action.perform(&mut appraisal);
        }
        (appraisal.has_another_move && view.extra_moves_left() > 0 && appraisal.points >= 0, appraisal.points)
    };
    let to_beat =
        helpful.and_then(|play| table.rate(play, TopOpponents::of(table, by))).map_or((false, 0), merit);
    let mut best = (to_beat, None);
    table.each_option(by, acting, |advice| {
        if merit(advice) > best.0 {
            best = (merit(advice), Some(advice.play));
        }
    });
    best.1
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
