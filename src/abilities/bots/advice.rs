//! Which play helps a player most.
//!
//! Bots run this code millions of times a second on cards that come at random, where a wrongly
//! guessed branch costs more than the sums. Hence `select_unpredictable` in place of `if`.

use std::hint::select_unpredictable;

use crate::abilities::cards::packed::Packed;
use crate::abilities::ids::CardId;
use crate::abilities::play::forecast::Forecast;
use crate::abilities::play::seat::{MOST_PLAYERS, Seat};
use crate::abilities::play::table::{Play, Table};
use crate::abilities::rules::target::Target;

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

    #[inline]
    fn rank(&self) -> Rank {
        let merit = (i64::from(self.gain) << i32::BITS) + i64::from(self.margin);
        let place = u64::from(self.play.card.0) << u8::BITS | u64::from(self.play.on.0);
        Rank(i128::from(-merit) << u64::BITS | i128::from(place))
    }
}

/// Orders plays best first: by gain, by margin, by the set's order, by seat order. All four are
/// packed into one number, so that a bot finds its best play without a branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Rank(i128);

impl Rank {
    /// After every play with a gain above 0, and before every other.
    const NO_GAIN: Self = Self(-1 << (i32::BITS - 1 + u64::BITS));

    #[inline]
    fn play(self, by: Seat) -> Play {
        Play::new(CardId((self.0 >> u8::BITS) as u16), by, Seat(self.0 as u8))
    }
}

/// The two highest totals among a player's opponents, which is all that the gain of a play on one mat depends on.
#[derive(Clone, Copy)]
pub(in crate::abilities) struct TopOpponents {
    pub highest: i32,
    second: i32,
    /// An opponent whose total is the highest.
    pub leader: Seat,
}

impl TopOpponents {
    #[inline]
    pub fn of(table: &Table, by: Seat) -> Self {
        let mut opponents = Self { highest: i32::MIN, second: i32::MIN, leader: by };
        for seat in table.seats() {
            let total = select_unpredictable(seat == by, i32::MIN, table.total(seat));
            opponents.leader = select_unpredictable(total > opponents.highest, seat, opponents.leader);
            opponents.second = opponents.second.max(opponents.highest.min(total));
            opponents.highest = opponents.highest.max(total);
        }
        opponents
    }

    #[inline]
    pub fn rate(self, play: Play, before: i32, after: i32) -> Advice {
        let rest = select_unpredictable(before == self.highest, self.second, self.highest);
        // Alone at the table this can wrap, but then it is not the one chosen.
        let on_opponent = self.highest.wrapping_sub(rest.max(after));
        let (on_oneself, change) = (play.on == play.by, after - before);
        let gain = select_unpredictable(on_oneself, change, on_opponent);
        Advice { play, gain, margin: select_unpredictable(on_oneself, change, -change) }
    }
}

/// Some seats, a bit each.
#[derive(Clone, Copy)]
pub(super) struct Seats(u8);

impl Seats {
    #[inline]
    fn among(self, [one, other]: [Seat; 2]) -> Self {
        Self(self.0 & (1 << one.0 | 1 << other.0))
    }
}

impl Iterator for Seats {
    type Item = Seat;

    #[inline]
    fn next(&mut self) -> Option<Seat> {
        let seat = (self.0 != 0).then(|| Seat(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(seat)
    }
}

fn lead(totals: &[i32], seat: Seat) -> i32 {
    let others = totals.iter().enumerate().filter(|&(other, _)| other != seat.index());
    totals[seat.index()] - others.map(|(_, &total)| total).max().unwrap_or(0)
}

impl Table {
    #[inline]
    pub(crate) fn lead(&self, seat: Seat) -> i32 {
        self.total(seat) - if self.mats.len() > 1 { TopOpponents::of(self, seat).highest } else { 0 }
    }

    /// What a player's total has beyond the printed values, card by card.
    pub(crate) fn bonuses(&self, seat: Seat) -> impl Iterator<Item = (CardId, i32)> {
        let cards = self.mat(seat).cards().iter().zip(self.worths(seat));
        cards
            .map(|(&card, worth)| (card, worth - self.set().card(card).worth))
            .filter(|&(_, bonus)| bonus != 0)
    }

    /// Every legal play of these cards by one player, best first. Copies are listed once. If the
    /// first has no gain above 0, no card helps.
    pub fn advise(&self, by: Seat, cards: &[CardId]) -> Vec<Advice> {
        let mut cards: Vec<CardId> = cards.iter().copied().filter(|&card| self.has(card, by)).collect();
        cards.sort_unstable();
        cards.dedup();
        let mut options = Vec::new();
        self.each_option(by, cards, |advice| options.push(advice));
        options.sort_unstable_by_key(Advice::rank);
        options
    }

    /// The first play of [`Self::advise`], if it gains anything. Bots spend most of their time here.
    ///
    /// But for a steal, only a play on oneself or on the leading opponent can raise the lead, so no
    /// other is tried. `by` must have an opponent.
    #[inline]
    pub(in crate::abilities) fn most_helpful(
        &self,
        by: Seat,
        cards: impl Iterator<Item = CardId>,
        opponents: TopOpponents,
    ) -> Option<Advice> {
        let (mut best, mut to_beat) = (None, Rank::NO_GAIN);
        for card in cards {
            let mut seats = select_unpredictable(self.allows(card, by), self.aims(card, by), Seats(0));
            if !self.set().card(card).steals() {
                seats = seats.among([by, opponents.leader]);
            }
            for on in seats {
                if let Some(advice) = self.with_best_pick(Play::new(card, by, on), opponents) {
                    best = select_unpredictable(advice.rank() < to_beat, Some(advice), best);
                    to_beat = to_beat.min(advice.rank());
                }
            }
        }
        best
    }

    /// As [`Self::most_helpful`], for a simple set. A card with nothing to remove gains 0, and so
    /// needs no check of its own.
    #[inline]
    pub(in crate::abilities) fn simply_most_helpful(
        &self,
        by: Seat,
        cards: impl Iterator<Item = CardId>,
        opponents: TopOpponents,
    ) -> Option<Play> {
        let set = self.set();
        let mut best = Rank::NO_GAIN;
        for card in cards {
            let target = set.card(card).target;
            let on = select_unpredictable(target == Target::Oneself, by, opponents.leader);
            let mut own = self.simple_rank(Play::new(card, by, on), opponents);
            if target == Target::Any {
                own = own.min(self.simple_rank(Play::new(card, by, by), opponents));
            }
            best = select_unpredictable(self.mat(by).simply_allows(card, set), best.min(own), best);
        }
        (best < Rank::NO_GAIN).then(|| best.play(by))
    }

    #[inline(always)]
    fn simple_rank(&self, play: Play, opponents: TopOpponents) -> Rank {
        let after = self.mat(play.on).simple_change(play.card, self.set()).total;
        opponents.rate(play, self.total(play.on), after).rank()
    }

    /// Visits every legal pair of card and target with its best pick, card by card and seat by
    /// seat, without allocating.
    #[inline]
    pub(in crate::abilities) fn each_option(
        &self,
        by: Seat,
        cards: impl IntoIterator<Item = CardId>,
        mut visit: impl FnMut(Advice),
    ) {
        let opponents = TopOpponents::of(self, by);
        for card in cards {
            if self.allows(card, by) {
                self.each_target(card, by, opponents, &mut visit);
            }
        }
    }

    /// As [`Self::each_option`] for one card, whether or not its requirements hold.
    #[inline(always)]
    pub(in crate::abilities) fn each_target(
        &self,
        card: CardId,
        by: Seat,
        opponents: TopOpponents,
        mut visit: impl FnMut(Advice),
    ) {
        for on in self.aims(card, by) {
            if let Some(advice) = self.with_best_pick(Play::new(card, by, on), opponents) {
                visit(advice);
            }
        }
    }

    /// The seats that advice tries a card on. A card for several players is listed once, on oneself.
    #[inline(always)]
    pub(super) fn aims(&self, card: CardId, by: Seat) -> Seats {
        let card = self.set().card(card);
        let (all, oneself) = ((1 << self.mats.len()) - 1, 1 << by.0);
        let choices = |is_oneself, seats| select_unpredictable(card.target.reaches(is_oneself), seats, 0);
        let seats = choices(true, oneself) | choices(false, all ^ oneself);
        let seats = select_unpredictable(card.target.is_several(), oneself, seats);
        Seats(select_unpredictable(card.is_text_only(), 0, seats))
    }

    /// Of picks that gain the same, it names the one that the rules would take unasked.
    #[inline(always)]
    fn with_best_pick(&self, play: Play, opponents: TopOpponents) -> Option<Advice> {
        if self.set().is_simple {
            return self.rate(play, opponents);
        }
        match &self.set().packed {
            Some(packed) if self.set().card(play.card).target.is_several() => self.rate_removal(packed, play),
            Some(packed) => self.forecast_best_pick(packed, play, opponents),
            None => self.try_each_pick(play),
        }
    }

    fn try_each_pick(&self, play: Play) -> Option<Advice> {
        let mut picks = self.picks(play.card, play.on).peekable();
        if picks.peek().is_none() {
            return self.rate_any(play);
        }
        picks
            .filter_map(|pick| self.rate_any(play.picking(pick)))
            .reduce(|one, other| self.better_pick(one, other))
    }

    #[inline(always)]
    fn forecast_best_pick(&self, packed: &Packed, play: Play, opponents: TopOpponents) -> Option<Advice> {
        let mut best = None;
        self.forecast(
            packed,
            play,
            #[inline(always)]
            |Forecast { pick, target, stolen, .. }| {
                let Advice { play, gain, margin } =
                    opponents.rate(Play { pick, ..play }, self.total(play.on), target);
                let advice = Advice { play, gain: gain + stolen, margin: margin + stolen };
                best = Some(if let Some(best) = best { self.better_pick(best, advice) } else { advice });
            },
        );
        best
    }

    #[inline]
    fn better_pick(&self, one: Advice, other: Advice) -> Advice {
        let unasked = |Advice { play, .. }| {
            let sign = if self.set().card(play.card).taking.is_some() { -1 } else { 1 };
            let age = self.mat(play.on).cards().iter().position(|&card| Some(card) == play.pick);
            (play.pick.map(|pick| sign * self.set().card(pick).worth), age)
        };
        let order = one.rank().cmp(&other.rank()).then_with(|| unasked(one).cmp(&unasked(other)));
        select_unpredictable(order.is_le(), one, other)
    }

    /// What a card for several players gains.
    fn rate_removal(&self, packed: &Packed, play: Play) -> Option<Advice> {
        let mut after = self.totals();
        for on in self.targets(play) {
            after[on.index()] = self.after_removal(packed, Play { on, ..play }).1;
        }
        (!self.is_idle(packed, play)).then(|| self.rate_totals(play, after))
    }

    /// What a play gains, unless it is refused for more than its target and requirements.
    #[inline(always)]
    pub(in crate::abilities) fn rate(&self, play: Play, opponents: TopOpponents) -> Option<Advice> {
        if !self.set().is_simple {
            return self.rate_any(play);
        }
        let change = self.mat(play.on).simple_change(play.card, self.set());
        let is_idle = change.emptied.is_empty() & self.set().card(play.card).is_one_shot();
        (!is_idle).then(|| opponents.rate(play, self.total(play.on), change.total))
    }

    fn rate_any(&self, play: Play) -> Option<Advice> {
        let mut after = self.totals();
        self.resolve(play, |seat, change| after[seat.index()] = change.total).ok()?;
        Some(self.rate_totals(play, after))
    }

    #[inline]
    fn rate_totals(&self, play: Play, after: [i32; MOST_PLAYERS]) -> Advice {
        let change = |seat: Seat| after[seat.index()] - self.total(seat);
        Advice {
            play,
            gain: lead(&after[..self.mats.len()], play.by) - self.lead(play.by),
            margin: self.seats().map(|seat| if seat == play.by { change(seat) } else { -change(seat) }).sum(),
        }
    }
}
