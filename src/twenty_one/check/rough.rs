//! Rough odds of programs that get the game itself wrong.
//!
//! The exact odds know only right games. These go by totals alone, as if each card after the first
//! two were put back, which is near enough to tell one mistake from another and leaves room for any.

use super::booking::{Ending, Mistake};
use super::chances::Chances;
use crate::twenty_one::{HouseRules, LIMIT, Score, Strategy, Suit};

/// How far a rough chance may be from the true one, as a standard deviation.
pub(super) const ROUGHNESS: f64 = 0.005;
/// Totals from 0 up to an ace on top of 20.
const TOTALS: usize = LIMIT as usize + 11;

type ByTotal = [f64; TOTALS];

/// A way of getting the game wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slip {
    HigherWins,
    NearerWins,
    LowerBustWins,
    /// As when the first hand is looked at first, and its bust ends the game.
    OneOfTwoBustsWins,
    OneCard,
    TiesToFirst,
    /// Two busts are a tie too.
    AllTiesToFirst,
    DaringReversed,
}

impl Slip {
    pub const ALL: [Self; 8] = [
        Self::HigherWins,
        Self::NearerWins,
        Self::LowerBustWins,
        Self::OneOfTwoBustsWins,
        Self::OneCard,
        Self::TiesToFirst,
        Self::AllTiesToFirst,
        Self::DaringReversed,
    ];

    pub fn mistake(self) -> Mistake {
        match self {
            Self::HigherWins | Self::NearerWins | Self::LowerBustWins | Self::OneOfTwoBustsWins => {
                Mistake::BustCanWin
            }
            Self::OneCard => Mistake::OneCardAtMost,
            Self::TiesToFirst | Self::AllTiesToFirst => Mistake::FirstWinsTies,
            Self::DaringReversed => Mistake::DaringReversed,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Program {
    pub rules: HouseRules,
    pub slip: Option<Slip>,
}

impl Program {
    /// For each player, their chances against each, from either seat as often.
    pub fn duels(&self, roster: &[Strategy]) -> Vec<Vec<Chances>> {
        let opening = self.opening();
        let draws: Vec<ByTotal> = roster.iter().map(|strategy| self.draws(strategy)).collect();
        let alone: Vec<ByTotal> = draws.iter().map(|draws| self.alone(opening, draws)).collect();
        let endings: [[_; TOTALS]; TOTALS] =
            std::array::from_fn(|own| std::array::from_fn(|other| self.ending(own as u8, other as u8)));
        let mut duels = vec![vec![Chances::default(); roster.len()]; roster.len()];
        for (a, b) in (0..roster.len()).flat_map(|a| (0..=a).map(move |b| (a, b))) {
            let finals = if self.rules.asks_again() && self.slip != Some(Slip::OneCard) {
                self.together(&opening, [&draws[a], &draws[b]])
            } else {
                alone[a].map(|own| alone[b].map(|other| own * other))
            };
            let [mut first, mut second] = [Chances::default(); 2];
            for (own, row) in finals.iter().enumerate() {
                for (other, &chance) in row.iter().enumerate().filter(|&(_, &chance)| chance > 0.0) {
                    first.add(endings[own][other], chance);
                    second.add(endings[other][own], chance);
                }
            }
            (duels[a][b], duels[b][a]) = (first, second);
        }
        duels
    }

    fn opening(&self) -> ByTotal {
        let (values, suits) = (self.rules.values(), Suit::ALL.len());
        let (cards, mut totals) = (values.len() * suits, [0.0; TOTALS]);
        for (rank, first) in values.into_iter().enumerate() {
            for (other, second) in values.into_iter().enumerate() {
                // Only two aces can pass the limit.
                let is_saved = Score::of(first + second, true, &self.rules) != Score::Bust;
                let total = if is_saved { LIMIT.min(first + second) } else { first + second };
                let ways = suits * (suits - usize::from(rank == other));
                totals[usize::from(total)] += ways as f64 / (cards * (cards - 1)) as f64;
            }
        }
        totals
    }

    fn draws(&self, strategy: &Strategy) -> ByTotal {
        std::array::from_fn(|total| {
            let chance = f64::from(strategy.chance_at(total as u8, &self.rules)) / 100.0;
            let is_reversed = self.slip == Some(Slip::DaringReversed) && total < LIMIT.into();
            if is_reversed { 1.0 - chance } else { chance }
        })
    }

    /// Calls `add` with each total that a card makes of `total`, and its share of `chance`.
    fn deal(&self, total: usize, chance: f64, mut add: impl FnMut(usize, f64)) {
        let values = self.rules.values();
        if chance > 0.0 {
            for value in values {
                add(total + usize::from(value), chance / values.len() as f64);
            }
        }
    }

    /// The final totals of a player who is not asked again.
    fn alone(&self, mut asked: ByTotal, draws: &ByTotal) -> ByTotal {
        let mut finals = [0.0; TOTALS];
        for total in 0..TOTALS {
            let takes = asked[total] * draws[total];
            finals[total] += asked[total] - takes;
            let next = if self.slip == Some(Slip::OneCard) { &mut finals } else { &mut asked };
            self.deal(total, takes, |total, chance| next[total] += chance);
        }
        finals
    }

    /// The final totals of two who are asked until neither takes a card.
    fn together(&self, opening: &ByTotal, [first, second]: [&ByTotal; 2]) -> [ByTotal; TOTALS] {
        let mut rounds = opening.map(|own| opening.map(|other| own * other));
        // Rounds in which the first has taken a card, and the second is still to answer.
        let mut halfway = [[0.0; TOTALS]; TOTALS];
        for (a, b) in (0..TOTALS).flat_map(|a| (0..TOTALS).map(move |b| (a, b))) {
            let begun = rounds[a][b] + halfway[a][b] * (1.0 - second[b]);
            let declined = begun * (1.0 - first[a]);
            self.deal(a, begun * first[a], |a, chance| halfway[a][b] += chance);
            self.deal(b, (declined + halfway[a][b]) * second[b], |b, chance| rounds[a][b] += chance);
            rounds[a][b] = declined * (1.0 - second[b]);
        }
        rounds
    }

    /// How a game with these totals ends in the first seat, and in the second.
    fn ending(&self, own: u8, other: u8) -> [Ending; 2] {
        let worth = |total: u8| match self.slip {
            Some(Slip::HigherWins) => total,
            Some(Slip::NearerWins) => LIMIT - total.abs_diff(LIMIT),
            Some(Slip::LowerBustWins) if total <= LIMIT => LIMIT + total,
            Some(Slip::LowerBustWins) => 2 * LIMIT - total,
            _ if total > LIMIT => 0,
            _ => total,
        };
        let lost = match (own > LIMIT, other > LIMIT) {
            (true, true) => Ending::BothBust,
            (true, false) => Ending::LoneBust,
            (false, _) => Ending::Loss,
        };
        match (self.slip, lost) {
            _ if worth(own) > worth(other) => [Ending::Win; 2],
            _ if worth(own) < worth(other) => [lost; 2],
            (Some(Slip::AllTiesToFirst), _)
            | (Some(Slip::TiesToFirst), Ending::Loss)
            | (Some(Slip::OneOfTwoBustsWins), Ending::BothBust) => [Ending::Win, lost],
            (_, Ending::BothBust) => [lost; 2],
            _ => [Ending::Draw; 2],
        }
    }
}
