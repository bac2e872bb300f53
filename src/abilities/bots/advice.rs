//! Which play helps a player most.
//!
//! Bots run this code millions of times a second on cards that come at random, where a wrongly
//! guessed branch costs more than the sums. Hence `select_unpredictable` in place of `if`.

use std::hint::select_unpredictable;

use crate::abilities::ids::CardId;
use crate::abilities::play::table::{Play, Preview, Seat, Table};
use crate::abilities::rules::target::Target;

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
    pub(in crate::abilities) fn margin(&self) -> i32 {
        let change = self.preview.after - self.preview.before;
        select_unpredictable(self.play.on == self.play.by, change, -change)
    }

    #[inline]
    fn rank(&self) -> Rank {
        let merit = (i64::from(self.gain) << Rank::MARGIN_BITS) + i64::from(self.margin());
        let place = i64::from(self.play.card.0) << Rank::SEAT_BITS | i64::from(self.play.on.0);
        Rank(-merit << Rank::PLACE_BITS | place)
    }
}

/// Orders plays best first: by gain, by margin, by the set's order, by seat order. All four are
/// packed into one number, so that a bot finds its best play without a branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Rank(i64);

impl Rank {
    const SEAT_BITS: u32 = 3;
    const PLACE_BITS: u32 = u16::BITS + Self::SEAT_BITS;
    /// A play changes a total by at most 2 × 64 × 9,999, either way.
    const MARGIN_BITS: u32 = 22;

    /// After every play with a gain above 0, and before every other.
    const NO_GAIN: Self = Self(-1 << (Self::MARGIN_BITS - 1 + Self::PLACE_BITS));

    #[inline]
    fn play(self, by: Seat) -> Play {
        let card = CardId((self.0 >> Self::SEAT_BITS) as u16);
        Play { card, by, on: Seat(self.0 as u8 % (1 << Self::SEAT_BITS)) }
    }
}

/// The two highest totals among a player's opponents, which is all that a gain depends on.
#[derive(Clone, Copy)]
pub(in crate::abilities) struct TopOpponents {
    highest: i32,
    second: i32,
    /// An opponent whose total is the highest.
    leader: Seat,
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
    pub fn rate(self, play: Play, preview: Preview) -> Advice {
        let rest = select_unpredictable(preview.before == self.highest, self.second, self.highest);
        // Alone at the table this can wrap, but then it is not the one chosen.
        let on_opponent = self.highest.wrapping_sub(rest.max(preview.after));
        let gain = select_unpredictable(play.on == play.by, preview.after - preview.before, on_opponent);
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

    /// The first play of [`Self::advise`], if it gains anything. Bots spend most of their time here.
    ///
    /// Only a play on oneself or on the leading opponent can raise the lead, so no other is tried.
    /// A card with nothing to remove gains 0, and so needs no check of its own. `by` must have an
    /// opponent.
    #[inline]
    pub(in crate::abilities) fn most_helpful(
        &self,
        by: Seat,
        cards: impl Iterator<Item = CardId>,
    ) -> Option<Play> {
        let (set, opponents) = (self.set(), TopOpponents::of(self, by));
        let mut best = Rank::NO_GAIN;
        for card in cards {
            let target = set.card(card).target;
            let on = select_unpredictable(target == Target::Oneself, by, opponents.leader);
            let mut rank = self.rank(Play { card, by, on }, opponents);
            if target == Target::Any {
                rank = rank.min(self.rank(Play { card, by, on: by }, opponents));
            }
            best = select_unpredictable(self.mat(by).allows(card, set), best.min(rank), best);
        }
        (best < Rank::NO_GAIN).then(|| best.play(by))
    }

    #[inline(always)]
    fn rank(&self, play: Play, opponents: TopOpponents) -> Rank {
        let (emptied, after) = self.mat(play.on).effect_of(play.card, self.set());
        opponents.rate(play, Preview { emptied, before: self.total(play.on), after }).rank()
    }

    /// Visits every legal play of `cards`, card by card and seat by seat, without allocating.
    #[inline]
    pub(in crate::abilities) fn each_option(
        &self,
        by: Seat,
        cards: impl IntoIterator<Item = CardId>,
        mut visit: impl FnMut(Advice),
    ) {
        let opponents = TopOpponents::of(self, by);
        for card in cards {
            if self.mat(by).allows(card, self.set()) {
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
        // Most cards are for oneself, and need no look round the table.
        let seats = if self.set().card(card).target == Target::Oneself {
            by.0..by.0 + 1
        } else {
            0..self.mats.len() as u8
        };
        for on in seats.map(Seat) {
            let play = Play { card, by, on };
            if self.may_target(play)
                && let Ok(preview) = self.effect(card, on)
            {
                visit(opponents.rate(play, preview));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cmp::Reverse;

    use super::*;
    use crate::abilities::{CardSet, CardSpec, Requirement};
    use crate::random::Random;

    /// Twelve cards over five categories, with values that are multiples of `step`.
    fn random_set(step: i32, random: &mut Random) -> CardSet {
        let card = |number: usize| {
            let mut card = CardSpec::new(format!("card {number}"));
            let mut value = || step * (random.below(7) as i32 - 3);
            let values = [value(), value(), value()];
            card = match number {
                0..7 => card.giving(format!("slot {}", number % 5), values[0]),
                7..10 => card.giving(format!("slot {}", number % 5), values[0]).giving("slot 1", values[1]),
                _ => card.removing(format!("slot {}", number % 5)).removing("slot 3"),
            };
            for _ in 0..random.below(4).saturating_sub(1) {
                let category = format!("slot {}", random.below(5));
                card = card.requiring(match random.below(3) {
                    0 => Requirement::Category(category),
                    1 => Requirement::AtLeast(category, values[2]),
                    _ => Requirement::Card(format!("card {}", random.below(12))),
                });
            }
            card.played_on([Target::Oneself, Target::Opponent, Target::Any][random.below(3)])
        };
        CardSet::new((0..12).map(card).collect()).unwrap()
    }

    #[test]
    fn the_bots_shortcuts_agree_with_the_plain_rules() {
        let mut random = Random::new(1);
        for round in 0..400 {
            let set = random_set([1, 3_333][round % 2], &mut random);
            let mut table = Table::new(set, &["A", "B", "C", "D", "E", "F"][..2 + round % 5]).unwrap();
            let mut cards: Vec<CardId> = table.set().ids().collect();
            for by in table.seats().cycle().take(40) {
                random.shuffle(&mut cards);
                let hand = &cards[..5];
                for &card in hand {
                    assert_eq!(table.mat(by).allows(card, table.set()), table.unmet(card, by).count() == 0);
                }
                let options = table.advise(by, hand);
                let order = |a: &Advice| (Reverse(a.gain), Reverse(a.margin()), a.play.card, a.play.on);
                assert!(options.is_sorted_by_key(order));
                let advised = options.first().filter(|advice| advice.gain > 0).map(Advice::play);
                assert_eq!(table.most_helpful(by, hand.iter().copied()), advised);
                if let Some(advice) = options.get(random.below(options.len().max(1))) {
                    table.play(advice.play).unwrap();
                }
            }
        }
    }
}
