//! The quick bot. It looks at its own hand and mat, and plays no trial games.
//!
//! A play's merit is its gain in every round that is left, what it prepares for the rounds after this one, and its
//! actions. Merits are in [`PARTS`] of a point of score, and their weights were found by playing.

use std::hint::select_unpredictable;

use super::advice::{Advice, Adviser};
use crate::abilities::cards::card::Card;
use crate::abilities::cards::promise::PARTS;
use crate::abilities::play::game::Move;
use crate::abilities::play::seat::{Seat, Seats};
use crate::abilities::play::table::Play;
use crate::abilities::play::view::View;
use crate::abilities::rules::action::Turn;

/// A card's promise counts for this many cards that are still to be drawn and played.
const CARDS_TO_COME: i64 = 2;
/// What a play adds to another card in the hand counts this much, as that too takes a move.
const FOR_THE_HAND: i64 = PARTS / 3;
/// A large hand has only so many of its cards tried after each play.
const MOST_PARTNERS: usize = 6;
/// These two are for each round after this one. A card that acts once is kept back for a better target than that.
const FOR_A_DRAWN_CARD: i64 = PARTS / 3;
const FOR_KEEPING_BACK: i64 = PARTS;
/// Points can be taken at any time, so with this many rounds to come they count half.
const PATIENCE: i64 = 10;
/// A card with nothing to remove yet is kept as if it gained this much.
const WITHOUT_A_TARGET: i32 = 4;
/// A helpful play that costs no move comes before any other.
const COSTS_NO_MOVE: i64 = i64::MAX / 2;

#[derive(Default)]
struct Actions {
    points: i64,
    cards: i64,
    has_another_move: bool,
}

impl Turn for Actions {
    fn score(&mut self, points: i32) {
        self.points += i64::from(points);
    }

    fn draw(&mut self, cards: u32) {
        self.cards += i64::from(cards);
    }

    fn move_again(&mut self) {
        self.has_another_move = true;
    }
}

/// The other card in the hand that a play helps most, and by how much a round.
pub(super) fn prepares(view: View<'_>, play: Play) -> Option<(&Card, i32)> {
    let card = view.table().set().card(play.card);
    let is_laid = !card.is_one_shot() && play.on == play.by;
    let place = view.hand().iter().position(|copy| copy.card == play.card).filter(|_| is_laid)?;
    let mut best = None;
    each_partner(view, play, place, |partner, more| {
        best = best.filter(|&(_, most)| most >= more).or(Some((partner, more)))
    });
    best
}

/// Tells how much more each other card in the hand would add after `play`, which lays the card in this place.
#[inline]
fn each_partner<'a>(view: View<'a>, play: Play, place: usize, mut tell: impl FnMut(&'a Card, i32)) {
    let (table, card) = (view.table(), view.table().set().card(play.card));
    let is_partner = |&(other, partner): &(usize, &Card)| {
        (other != place)
            & !partner.is_one_shot()
            & (card.traits.overlap(&partner.wanted) | card.wanted.overlap(&partner.traits))
    };
    let mut after = None;
    for (_, partner) in view.cards().enumerate().filter(is_partner).take(MOST_PARTNERS) {
        let Some(then) = after.get_or_insert_with(|| table.mat_after(play)).rise(partner, table.set()) else {
            continue;
        };
        let more = then - table.mat(play.by).rise(partner, table.set()).unwrap_or(0).max(0);
        if more > 0 {
            tell(partner, more);
        }
    }
}

/// For each round after this one.
#[inline(never)]
fn preparation(view: View, play: Play, place: usize, card: &Card) -> i64 {
    let lost: i64 = view.table().pushed_out(play).map(|gone| gone.promise).sum();
    let mut merit = (card.promise - lost) * CARDS_TO_COME;
    if card.promise > 0 {
        each_partner(view, play, place, |_, more| merit += i64::from(more) * FOR_THE_HAND);
    }
    merit
}

#[inline(never)]
fn with_actions(view: View, adviser: &Adviser, play: Play, card: &Card, merit: i64) -> i64 {
    let (mut actions, later) = (Actions::default(), view.rounds_left() as i64 - 1);
    card.actions.iter().for_each(|action| action.perform(&mut actions));
    let is_target = |seat: Seat| i64::from(view.table().targets(play).contains(seat));
    let points = actions.points * (is_target(play.by) - is_target(adviser.leader)) * PARTS * PATIENCE
        / (PATIENCE + later);
    let merit = merit + points + actions.cards * later * FOR_A_DRAWN_CARD;
    merit
        + if actions.has_another_move && view.extra_moves_left() > 0 && merit > 0 { COSTS_NO_MOVE } else { 0 }
}

/// Bots spend most of their time here, on cards that come at random. Hence `select_unpredictable` in place of `if`.
pub(super) fn choose(view: View) -> Option<Move> {
    let (table, by, later) = (view.table(), view.seat(), view.rounds_left() as i64 - 1);
    let (adviser, mut best, mut best_merit) = (Adviser::new(table, by), None, 0);
    for (place, card) in view.cards().enumerate().filter(|(_, card)| table.allows(card, by)) {
        // But for a steal, only a play on oneself or on the leading opponent can raise the lead.
        let (aims, promising) = (adviser.aims(card), Seats::only(by).with_if(true, adviser.leader));
        for on in select_unpredictable(card.steals(), aims, aims.and(promising)) {
            let Some(Advice { play, gain, margin }) = adviser.with_best_pick(card, on) else { continue };
            // The margin only breaks ties.
            let mut merit = (i64::from(gain) * PARTS + i64::from(margin.clamp(-50, 50))) * (later + 1);
            if !card.is_one_shot() && on == by {
                merit += preparation(view, play, place, card) * later;
            }
            if card.acts_in_a_game() {
                merit = with_actions(view, &adviser, play, card, merit);
            } else {
                merit -= i64::from(card.is_one_shot()) * FOR_KEEPING_BACK * later;
            }
            best = select_unpredictable(merit > best_merit, Some(play), best);
            best_merit = best_merit.max(merit);
        }
    }
    best.map(Move::Play).or_else(|| Some(Move::Discard { card: least_useful(view, &adviser)?.id, by }))
}

/// By the best margin that each card would have even if its requirements held, and by its promise.
#[inline(never)]
fn least_useful<'a>(view: View<'a>, adviser: &Adviser) -> Option<&'a Card> {
    view.cards().min_by_key(|card| {
        let margin = adviser.options(card).map(|advice| advice.margin).max().unwrap_or(WITHOUT_A_TARGET);
        (!card.is_text_only(), i64::from(margin) * PARTS + card.promise)
    })
}
