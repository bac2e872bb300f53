//! The bot that takes the best gain of the moment.

use std::hint::select_unpredictable;

use super::advice::{Advice, Adviser};
use crate::abilities::cards::card::Card;
use crate::abilities::play::game::Move;
use crate::abilities::play::seat::{Seat, Seats};
use crate::abilities::play::view::View;
use crate::abilities::rules::action::Turn;

/// Bots spend most of their time here, so one pass over the hand finds both what to play and what to discard.
pub(super) fn greedily(view: View) -> Option<Move> {
    let (table, by) = (view.table(), view.seat());
    let adviser = Adviser::new(table, by);
    let (mut best, mut best_rank, mut has_actions, mut least_use) = (None, i128::MAX, false, i128::MAX);
    for (place, card) in view.cards().enumerate() {
        // But for a steal, only a play on oneself or on the leading opponent can raise the lead.
        let (aims, promising) = (adviser.aims(card), Seats::only(by).with_if(true, adviser.leader));
        let tried = select_unpredictable(card.steals(), aims, aims.and(promising));
        let (is_allowed, mut margin) = (table.allows(card, by), None);
        for on in tried {
            if let Some(advice) = adviser.with_best_pick(card, on) {
                let is_better = is_allowed & (advice.gain > 0) & (advice.rank() < best_rank);
                best = select_unpredictable(is_better, Some(advice), best);
                best_rank = select_unpredictable(is_better, advice.rank(), best_rank);
                margin = margin.max(Some(advice.margin));
            }
        }
        has_actions |= is_allowed & card.acts_in_a_game();
        least_use =
            least_use.min(select_unpredictable(tried == aims, usefulness(card, margin, place), i128::MAX));
    }
    if has_actions {
        best = best_with_actions(view, &adviser, best);
    }
    match best {
        Some(advice) => Some(Move::Play(advice.play)),
        None => {
            Some(Move::Discard { card: view.hand().get(least_useful(view, &adviser, least_use))?.card, by })
        }
    }
}

/// Orders a hand by the best margin that each card would have even if its requirements held, then by the size of
/// its value, then by its place, which is the low word. One that has nothing to remove yet counts as 0, and so is
/// kept before one that would do harm. A bot has no use for a text-only card.
#[inline]
fn usefulness(card: &Card, margin: Option<i32>, place: usize) -> i128 {
    let margin = margin.unwrap_or(if card.is_text_only() { i32::MIN } else { 0 });
    i128::from(i64::from(margin) << i32::BITS | i64::from(card.worth.abs())) << u64::BITS | place as i128
}

/// The place in the hand of the card to discard. `least` leaves out the cards that have a choice of opponents.
#[inline(never)]
fn least_useful(view: View, adviser: &Adviser, mut least: i128) -> usize {
    for (place, card) in view.cards().enumerate().filter(|(_, card)| card.target.reaches(false)) {
        let mut margin = None;
        // More targets can only make a card more useful.
        let is_kept = adviser.options(card).any(|advice| {
            margin = margin.max(Some(advice.margin));
            usefulness(card, margin, place) >= least
        });
        if !is_kept {
            least = least.min(usefulness(card, margin, place));
        }
    }
    least as usize
}

/// What a play comes to, in points of score.
struct Appraisal {
    /// What a point for each target does to the lead.
    worth_of_a_point: i64,
    points: i64,
    has_another_move: bool,
}

impl Turn for Appraisal {
    fn score(&mut self, points: i32) {
        self.points += i64::from(points) * self.worth_of_a_point;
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
fn best_with_actions(view: View, adviser: &Adviser, mut best: Option<Advice>) -> Option<Advice> {
    let (table, by) = (view.table(), view.seat());
    let merit = |Advice { play, gain, .. }| {
        let is_target = |seat: Seat| i64::from(table.targets(play).contains(seat));
        let mut appraisal = Appraisal {
            worth_of_a_point: is_target(by) - is_target(adviser.leader),
            points: i64::from(gain) * view.rounds_left() as i64,
            has_another_move: false,
        };
        for action in &table.set().card(play.card).actions {
            action.perform(&mut appraisal);
        }
        (appraisal.has_another_move && view.extra_moves_left() > 0 && appraisal.points > 0, appraisal.points)
    };
    let mut to_beat = best.map_or((false, 0), merit);
    for card in view.cards().filter(|card| card.acts_in_a_game() && table.allows(card, by)) {
        for advice in adviser.options(card) {
            if merit(advice) > to_beat {
                (best, to_beat) = (Some(advice), merit(advice));
            }
        }
    }
    best
}
