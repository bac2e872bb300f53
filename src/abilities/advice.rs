//! Which play helps a player most.

use std::cmp::Reverse;

use super::table::Preview;
use super::{CardId, Play, Seat, Table, Target};

/// A legal play and what it gains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub(crate) play: Play,
    pub(crate) preview: Preview,
    pub(crate) gain: i32,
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

    /// What the play adds to one's own total minus the sum of the others'.
    #[inline]
    pub(super) fn margin(&self) -> i32 {
        let change = self.preview.after - self.preview.before;
        if self.play.on == self.play.by { change } else { -change }
    }

    /// Lowest first: by gain, by margin, by the set's order, by seat order.
    #[inline]
    pub(super) fn rank(&self) -> impl Ord + Copy + use<> {
        (Reverse(self.gain), Reverse(self.margin()), self.play.card, self.play.on)
    }
}

/// The two highest totals among a player's opponents, which is all that a gain depends on.
#[derive(Clone, Copy)]
pub(super) struct Rivals {
    highest: i32,
    second: i32,
}

impl Rivals {
    #[inline]
    pub fn of(table: &Table, by: Seat) -> Self {
        let totals = table.seats().map(|seat| if seat == by { i32::MIN } else { table.total(seat) });
        totals.fold(Self { highest: i32::MIN, second: i32::MIN }, |Self { highest, second }, total| Self {
            highest: highest.max(total),
            second: second.max(highest.min(total)),
        })
    }

    #[inline]
    pub fn rate(self, play: Play, preview: Preview) -> Advice {
        let gain = if play.on == play.by {
            preview.after - preview.before
        } else {
            let rest = if preview.before == self.highest { self.second } else { self.highest };
            self.highest - rest.max(preview.after)
        };
        Advice { play, preview, gain }
    }
}

impl Table {
    pub(crate) fn lead(&self, seat: Seat) -> i32 {
        let others = self.seats().filter(|&other| other != seat).map(|other| self.total(other));
        self.total(seat) - others.max().unwrap_or(0)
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

    /// Visits every legal play of `cards`, card by card and seat by seat, without allocating.
    #[inline]
    pub(super) fn each_option(
        &self,
        by: Seat,
        cards: impl IntoIterator<Item = CardId>,
        mut visit: impl FnMut(Advice),
    ) {
        let rivals = Rivals::of(self, by);
        for card in cards {
            if self.unmet(card, by).next().is_none() {
                self.each_target(card, by, rivals, &mut visit);
            }
        }
    }

    /// As [`Self::each_option`] for one card, whether or not its requirements hold.
    #[inline]
    pub(super) fn each_target(&self, card: CardId, by: Seat, rivals: Rivals, mut visit: impl FnMut(Advice)) {
        let mut try_on = |on| {
            if let Ok(preview) = self.effect(card, on) {
                visit(rivals.rate(Play { card, by, on }, preview));
            }
        };
        // Most cards are for oneself, and need no look round the table.
        if self.set().card(card).target == Target::Oneself {
            try_on(by);
        } else {
            self.seats().filter(|&on| self.may_target(Play { card, by, on })).for_each(try_on);
        }
    }
}
