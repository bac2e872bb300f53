//! Which play helps a player most.
//!
//! Bots run this code millions of times a second on cards that come at random, where a wrongly
//! guessed branch costs more than the sums. Hence `select_unpredictable` in place of `if`.

use std::hint::select_unpredictable;

use crate::abilities::ids::CardId;
use crate::abilities::play::seat::Seat;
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
    highest: i32,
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
    fn rate(self, play: Play, before: i32, after: i32) -> Advice {
        let rest = select_unpredictable(before == self.highest, self.second, self.highest);
        // Alone at the table this can wrap, but then it is not the one chosen.
        let on_opponent = self.highest.wrapping_sub(rest.max(after));
        let (on_oneself, change) = (play.on == play.by, after - before);
        let gain = select_unpredictable(on_oneself, change, on_opponent);
        Advice { play, gain, margin: select_unpredictable(on_oneself, change, -change) }
    }
}

fn lead(totals: &[i32], seat: Seat) -> i32 {
    let others = totals.iter().enumerate().filter(|&(other, _)| other != seat.index());
    totals[seat.index()] - others.map(|(_, &total)| total).max().unwrap_or(0)
}

impl Table {
    pub(crate) fn lead(&self, seat: Seat) -> i32 {
        lead(&self.totals()[..self.mats.len()], seat)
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
    ) -> Option<Play> {
        let opponents = TopOpponents::of(self, by);
        if self.set().is_simple {
            return self.simply_most_helpful(by, cards, opponents);
        }
        let mut best: Option<Advice> = None;
        for card in cards.filter(|&card| self.allows(card, by)) {
            let steals = self.set().card(card).taking.is_some_and(|taking| taking.steals);
            for on in self.aims(card, by).filter(|&on| steals || on == by || on == opponents.leader) {
                if let Some(advice) = self.with_best_pick(Play::new(card, by, on), opponents)
                    && advice.rank() < best.as_ref().map_or(Rank::NO_GAIN, Advice::rank)
                {
                    best = Some(advice);
                }
            }
        }
        best.map(|advice| advice.play)
    }

    /// A card with nothing to remove gains 0, and so needs no check of its own.
    #[inline]
    fn simply_most_helpful(
        &self,
        by: Seat,
        cards: impl Iterator<Item = CardId>,
        opponents: TopOpponents,
    ) -> Option<Play> {
        let set = self.set();
        let rank = |card, on| {
            let after = self.mat(on).simple_change(card, set).total;
            opponents.rate(Play::new(card, by, on), self.total(on), after).rank()
        };
        let mut best = Rank::NO_GAIN;
        for card in cards {
            let target = set.card(card).target;
            let mut own = rank(card, select_unpredictable(target == Target::Oneself, by, opponents.leader));
            if target == Target::Any {
                own = own.min(rank(card, by));
            }
            best = select_unpredictable(self.mat(by).simply_allows(card, set), best.min(own), best);
        }
        (best < Rank::NO_GAIN).then(|| best.play(by))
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
    pub(super) fn aims(&self, card: CardId, by: Seat) -> impl Iterator<Item = Seat> + use<> {
        let card = self.set().card(card);
        let (players, skips_oneself) = (self.mats.len() as u8, card.target == Target::Opponent);
        let seats = match card.target {
            _ if card.is_text_only() => 0..0,
            Target::Oneself | Target::Opponents | Target::Everyone => by.0..by.0 + 1,
            Target::Opponent | Target::Any => 0..players,
        };
        seats.map(Seat).filter(move |&on| !(skips_oneself & (on == by)))
    }

    /// Of picks that gain the same, it names the one that the rules would take unasked.
    #[inline(always)]
    fn with_best_pick(&self, play: Play, opponents: TopOpponents) -> Option<Advice> {
        if self.set().is_simple {
            return self.rate(play, opponents);
        }
        let mut picks = self.picks(play.card, play.on).peekable();
        if picks.peek().is_none() {
            return self.rate(play, opponents);
        }
        let sign = if self.set().card(play.card).taking.is_some() { -1 } else { 1 };
        let rated = picks.filter_map(|pick| Some((self.rate(play.picking(pick), opponents)?, pick)));
        rated
            .min_by_key(|(advice, pick)| (advice.rank(), sign * self.set().card(*pick).worth))
            .map(|(advice, _)| advice)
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
        let (before, players) = (self.totals(), self.mats.len());
        let (mut after, mut margin) = (before, 0);
        let resolved = self.resolve(play, |seat, change| {
            after[seat.index()] = change.total;
            margin += (change.total - before[seat.index()]) * if seat == play.by { 1 } else { -1 };
        });
        resolved.ok()?;
        Some(Advice {
            play,
            gain: lead(&after[..players], play.by) - lead(&before[..players], play.by),
            margin,
        })
    }
}
