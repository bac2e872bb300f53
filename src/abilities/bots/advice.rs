//! Which play helps a player most.
//!
//! Bots run this code millions of times a second on cards that come at random, where a wrongly
//! guessed branch costs more than the sums. Hence `select_unpredictable` in place of `if`.

use std::hint::select_unpredictable;

use crate::abilities::cards::card::Card;
use crate::abilities::ids::CardId;
use crate::abilities::play::mat::Spot;
use crate::abilities::play::seat::{Seat, Seats};
use crate::abilities::play::table::{Play, Table};

/// A legal play and what it gains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub(crate) play: Play,
    pub(crate) gain: i32,
    /// What the play adds to one's own total minus the sum of the others'.
    pub(in crate::abilities) margin: i32,
}

impl Advice {
    /// The play.
    pub fn play(&self) -> Play {
        self.play
    }

    /// The player's lead after the play, minus the lead before it. The lead is one's own total
    /// minus the highest of the others.
    pub fn gain(&self) -> i32 {
        self.gain
    }

    /// Orders plays best first: by gain, by margin, by the set's order, by seat order. All four are
    /// packed into one number, so that a bot finds its best play without a branch.
    #[inline]
    pub(super) fn rank(&self) -> i128 {
        let merit = (i64::from(self.gain) << i32::BITS) + i64::from(self.margin);
        let place = u64::from(self.play.card.0) << u8::BITS | u64::from(self.play.on.0);
        i128::from(-merit) << u64::BITS | i128::from(place)
    }
}

/// Weighs the plays of one player at one table.
#[derive(Clone, Copy)]
pub(in crate::abilities) struct Adviser<'a> {
    table: &'a Table,
    by: Seat,
    /// An opponent whose total is the highest, or the player if there is none.
    pub leader: Seat,
    /// The two highest totals of opponents. With too few opponents they are `floor`.
    highest: i32,
    second: i32,
    /// Below any opponent's total, or 0 for a player who is alone.
    floor: i32,
}

impl<'a> Adviser<'a> {
    #[inline]
    pub fn new(table: &'a Table, by: Seat) -> Self {
        let floor = if table.seats().len() > 1 { i32::MIN } else { 0 };
        let mut adviser = Self { table, by, leader: by, highest: floor, second: floor, floor };
        for seat in table.seats() {
            let total = select_unpredictable(seat == by, floor, table.total(seat));
            adviser.leader = select_unpredictable(total > adviser.highest, seat, adviser.leader);
            adviser.second = adviser.second.max(adviser.highest.min(total));
            adviser.highest = adviser.highest.max(total);
        }
        adviser
    }

    /// The seats that advice tries a card on. A card for several players is listed once, on oneself.
    #[inline(always)]
    pub fn aims(&self, card: &Card) -> Seats {
        let seats = self.table.reached_by(card.target, self.by);
        let seats = select_unpredictable(card.target.is_several(), Seats::only(self.by), seats);
        select_unpredictable(card.is_text_only(), Seats::NONE, seats)
    }

    /// Each play of a card with its best pick, whether or not its requirements hold.
    pub fn options(&self, card: &Card) -> impl Iterator<Item = Advice> {
        self.aims(card).filter_map(move |on| self.with_best_pick(card, on))
    }

    /// Of picks that gain the same, it names the one that the rules would take unasked.
    #[inline(always)]
    pub fn with_best_pick(&self, card: &Card, on: Seat) -> Option<Advice> {
        if card.may_pick { self.try_each_pick(card, on) } else { self.rate(card, on, None) }
    }

    #[inline(never)]
    fn try_each_pick(&self, card: &Card, on: Seat) -> Option<Advice> {
        let sign = if card.taking.is_some() { -1 } else { 1 };
        let order = |advice: &Advice| {
            (advice.rank(), advice.play.pick.map(|pick| sign * self.table.set().card(pick).worth))
        };
        self.each_pick(card, on).min_by_key(order)
    }

    /// The play with each pick that it can have, oldest first, or as it is if it has none.
    #[inline]
    pub fn each_pick(&self, card: &Card, on: Seat) -> impl Iterator<Item = Advice> {
        let mut picks = self.table.pickable(card, on);
        let picks = std::iter::successors(Some(picks.next()), move |_| picks.next().map(Some));
        picks.filter_map(move |pick| self.rate(card, on, pick))
    }

    /// What a play gains, unless it is refused for more than its target and requirements.
    #[inline(always)]
    fn rate(&self, card: &Card, on: Seat, pick: Option<Spot>) -> Option<Advice> {
        let (table, by) = (self.table, self.by);
        // It starts as the highest total among the opponents whom the play does not reach.
        let highest = select_unpredictable(on == self.leader, self.second, self.highest);
        let mut highest = select_unpredictable(card.target.is_several(), self.floor, highest);
        let (mut rise, mut margin) = (0, 0);
        let steps = table.follow_steps(
            card,
            by,
            on,
            pick,
            #[inline(always)]
            |seat, change| {
                let difference = change.total - table.total(seat);
                rise += select_unpredictable(seat == by, difference, 0);
                margin += select_unpredictable(seat == by, difference, -difference);
                highest = select_unpredictable(seat == by, highest, highest.max(change.total));
            },
        );
        let play = Play { card: card.id, by, on, pick: pick.map(|spot| table.mat(on).copy(spot).card) };
        steps.ok().map(|()| Advice { play, gain: rise + self.highest - highest, margin })
    }
}

impl Table {
    /// A player's total minus the highest of the others.
    #[inline]
    pub(crate) fn lead(&self, seat: Seat) -> i32 {
        self.total(seat) - Adviser::new(self, seat).highest
    }

    /// What a player's total has beyond the printed values, card by card.
    pub(crate) fn bonuses(&self, seat: Seat) -> impl Iterator<Item = (CardId, i32)> {
        let cards = self.mat(seat).cards().zip(self.worths(seat));
        cards
            .map(|(card, worth)| (card, worth - self.set().card(card).worth))
            .filter(|&(_, bonus)| bonus != 0)
    }

    /// Every legal play of these cards by one player, best first. Copies are listed once. If the
    /// first has no gain above 0, no card helps.
    pub fn advise(&self, by: Seat, cards: &[CardId]) -> Vec<Advice> {
        let mut cards: Vec<CardId> = cards.iter().copied().filter(|&card| self.has(card, by)).collect();
        cards.sort_unstable();
        cards.dedup();
        let adviser = Adviser::new(self, by);
        let allowed = cards.iter().map(|&card| self.set().card(card)).filter(|card| self.allows(card, by));
        let mut options: Vec<Advice> = allowed.flat_map(|card| adviser.options(card)).collect();
        options.sort_unstable_by_key(Advice::rank);
        options
    }
}
