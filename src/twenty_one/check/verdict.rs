//! Which readings of the rules some results fit.

use super::blend::Blends;
use super::booking::{Booking, Ending, Mistake};
use super::fit::{Count, CountFit, Run, Theory};
use super::record::{Record, Unsound, games_among, is_a_round_run};
use super::slips;
use crate::support::parallel::{Blocks, Progress, all_cores};
use crate::twenty_one::exact::Model;
use crate::twenty_one::{HouseRules, Outcome, Preset, Strategy, TwoAces};

/// The total below which many tables make a player draw.
const CUSTOMARY_MIN_STAND: u64 = 15;
/// Dealing through the deck has no exact odds. In dealt duels it moves a rate by twice this at most.
const DEAL_THROUGH_BLUR: f64 = 0.0015;
/// Card values from other games, whose odds are near enough to some reading's to be looked out for.
const MISTAKEN_VALUES: [[u64; 8]; 2] = [[2, 3, 4, 7, 8, 9, 10, 1], [10, 10, 10, 7, 8, 9, 10, 11]];
/// How many players are named as furthest off.
const FURTHEST: usize = 5;

/// The ways in which the exercise can fairly be read, the most usual first.
pub(super) fn readings() -> Vec<HouseRules> {
    let usual = HouseRules::default();
    let tables = [Some(usual), usual.with_min_stand(CUSTOMARY_MIN_STAND).ok(), Some(Preset::Czech.rules())];
    let asked = tables.into_iter().flatten().flat_map(|rules| [rules, rules.with_ask_again(true)]);
    let aces = [TwoAces::TwentyOne, TwoAces::Bust, TwoAces::Best];
    asked.flat_map(|rules| aces.map(|aces| rules.with_two_aces(aces))).collect()
}

pub(super) fn mistaken_values() -> impl Iterator<Item = HouseRules> {
    MISTAKEN_VALUES.iter().filter_map(|values| HouseRules::default().with_values(values).ok())
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub rules: HouseRules,
    /// Whether a game in which both go bust is a draw, and not a bust for each.
    pub both_bust_is_a_draw: bool,
    /// Those that the results give, the wins first.
    pub counts: Vec<CountFit>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub records: Vec<Record>,
    pub games: u64,
    /// The rules of every reading that fits, the most usual first.
    pub fitting: Vec<HouseRules>,
    /// The first of those, or else the one that would fit but for the mistakes, or else the nearest.
    pub shown: Reading,
    /// What together would explain results that do not fit, if any known mistakes do.
    pub mistakes: Vec<Mistake>,
}

/// A theory, and the rules that it stands for.
type Guess<'a> = (HouseRules, Theory<'a>);

impl Verdict {
    /// `Ok(None)` if it is cancelled.
    pub fn on(records: Vec<Record>, progress: &Progress) -> Result<Option<Self>, Unsound> {
        let games = games_among(&records)?;
        let roster: Vec<Strategy> = records.iter().map(|record| record.strategy).collect();
        Ok(Fields::of(&roster, games, progress).and_then(|fields| Self::among(records, games, &fields)))
    }

    pub(super) fn among(records: Vec<Record>, games: u64, fields: &Fields) -> Option<Self> {
        let run = Run::new(&records, fields.rivals());
        let holding = |dealt_through| -> Vec<Guess> {
            guesses(&fields.readings, dealt_through).filter(|&(_, theory)| run.holds(theory)).collect()
        };
        let holding = Some(holding(false)).filter(|exact| !exact.is_empty()).unwrap_or_else(|| holding(true));
        let (mistakes, explained) = match holding.first() {
            Some(&guess) => (Vec::new(), Some(guess)),
            None => fields.explain(&records, &run),
        };
        let nearest = || {
            let distances = guesses(&fields.readings, false).map(|guess| (run.distance(guess.1), guess));
            distances.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, guess)| guess)
        };
        let (rules, theory) = explained.or_else(nearest)?;
        let both_bust_is_a_draw = theory.booking.of(Outcome::Draw).has(Ending::BothBust);
        let shown = Reading { rules, both_bust_is_a_draw, counts: run.fit(theory) };
        let mut fitting: Vec<HouseRules> = holding.iter().map(|&(rules, _)| rules).collect();
        fitting.dedup();
        Some(Self { records, games, fitting, shown, mistakes })
    }

    pub fn passes(&self) -> bool {
        !self.fitting.is_empty()
    }

    /// Of results that pass, a mistake that explains them as well. Where few games are drawn, ties that
    /// one player wins add no more wins than is allowed for dealing through the deck.
    pub fn suspected(&self) -> Option<Mistake> {
        let Count { got, expected, .. } = self.wins().everyone;
        let may_be_ties = self.passes() && self.shown.rules.deals_through() && got as f64 > expected;
        may_be_ties.then_some(Mistake::FirstWinsTies)
    }

    pub fn wins(&self) -> &CountFit {
        &self.shown.counts[0]
    }

    /// The count that is furthest off, or the wins if each is within luck.
    pub fn most_telling(&self) -> &CountFit {
        let failing = self.shown.counts.iter().filter(|count| !count.holds);
        failing.max_by(|a, b| a.distance.total_cmp(&b.distance)).unwrap_or(self.wins())
    }

    /// The players whose count is furthest from what the shown reading expects, the furthest first.
    pub fn furthest(&self, count: &CountFit) -> Vec<(&Record, Count)> {
        let mut players = count.players.clone();
        players.sort_by(|a, b| b.1.deviations.total_cmp(&a.1.deviations).then(a.0.cmp(&b.0)));
        players.into_iter().take(FURTHEST).map(|(player, count)| (&self.records[player], count)).collect()
    }

    /// The players whose counts cannot make up their games.
    pub fn miscounted(&self) -> impl Iterator<Item = &Record> {
        self.records.iter().filter(|record| !Booking::fair()[0].adds_up(record))
    }
}

/// Each of these rules with each fair booking.
fn guesses(fields: &[(HouseRules, Blends)], dealt_through: bool) -> impl Iterator<Item = Guess<'_>> {
    let blur = if dealt_through { DEAL_THROUGH_BLUR } else { 0.0 };
    fields.iter().flat_map(move |(rules, odds)| {
        Booking::fair()
            .map(|booking| (rules.with_deal_through(dealt_through), Theory { odds, booking, blur }))
    })
}

/// A roster's odds under each of the rules that are tried.
pub(super) struct Fields {
    readings: Vec<(HouseRules, Blends)>,
    mistakes: Vec<(HouseRules, Blends)>,
}

impl Fields {
    /// `None` if it is cancelled.
    pub fn of(roster: &[Strategy], games: u64, progress: &Progress) -> Option<Self> {
        let readings = readings();
        let all: Vec<HouseRules> = readings.iter().copied().chain(mistaken_values()).collect();
        let blocks = Blocks { total: all.len() as u64, size: 1, threads: all_cores() };
        let parts = blocks.run(progress, Vec::new, |fields, number, _| {
            let rules = all[number as usize];
            let odds = Model::new(&rules).and_then(|model| Blends::of(&model, roster, games, progress));
            fields.extend(odds.map(|odds| (rules, odds)));
        })?;
        let mut fields: Vec<_> = parts.into_iter().flatten().collect();
        fields.sort_by_key(|(rules, _)| all.iter().position(|reading| reading == rules));
        let (readings, mistakes) = fields.into_iter().partition(|(rules, _)| readings.contains(rules));
        Some(Self { readings, mistakes })
    }

    /// What results are most likely to have come from, where they only seem to fit a reading.
    fn rivals(&self) -> Vec<&Blends> {
        self.readings.iter().take(1).chain(&self.mistakes).map(|(_, odds)| odds).collect()
    }

    /// The known mistakes with which the results would fit best, and the reading that they would fit.
    fn explain(&self, records: &[Record], run: &Run) -> (Vec<Mistake>, Option<Guess<'_>>) {
        let distance = |theory| run.holds(theory).then(|| run.distance(theory));
        let of_values = guesses(&self.mistakes, false).filter_map(|(rules, theory)| {
            Some((distance(theory)?, vec![Mistake::CardValues(rules.values())], None))
        });
        let of_booking = |mistakes: Vec<Mistake>| {
            let (distance, guess) = guesses(&self.readings, false).find_map(|guess @ (_, theory)| {
                let mut bookings = theory.booking.spoilt_by(&mistakes).into_iter();
                Some((bookings.find_map(|booking| distance(Theory { booking, ..theory }))?, guess))
            })?;
            Some((distance, mistakes, Some(guess)))
        };
        let has_no_draws = records.iter().all(|record| {
            record
                .busts
                .zip(record.losses)
                .is_some_and(|(busts, losses)| record.wins + busts + losses == record.games)
        });
        let mut found: Vec<_> = of_values.chain(Mistake::singles().filter_map(of_booking)).collect();
        // By the wins alone, a slip can pass for a mistake in booking under rarer rules.
        let is_far_fetched = |guess: &Option<Guess>| {
            records.iter().all(|record| record.counts().count() == 1)
                && guess.is_some_and(|(rules, _)| {
                    rules.values() != HouseRules::HUNGARIAN_VALUES || rules.min_stand() > 0
                })
        };
        // Draws that are left out give the same rates as draws that one player wins, but fewer games.
        let lacks_games = has_no_draws && !is_a_round_run(records);
        if found.iter().all(|(.., guess)| is_far_fetched(guess))
            && !lacks_games
            && let Some((mistake, rules)) = slips::explain(records)
        {
            return (vec![mistake], guesses(&self.readings, false).find(|guess| guess.0 == rules));
        }
        if found.is_empty() {
            found.extend(Mistake::pairs().filter_map(of_booking));
        }
        if let Some((_, mistakes, guess)) = found.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)) {
            return (mistakes, guess);
        }
        (Vec::from_iter(has_no_draws.then_some(Mistake::NoDraws)), None)
    }
}
