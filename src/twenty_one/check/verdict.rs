//! Which readings of the rules some results fit.

use super::fit::{Fit, Run, Wins};
use super::record::{Record, Unsound, games_among};
use crate::parallel::{Blocks, Progress, all_cores};
use crate::twenty_one::exact::{Field, Model};
use crate::twenty_one::{HouseRules, Preset, Strategy, TwoAces};

/// The total below which many tables make a player draw.
const CUSTOMARY_MIN_STAND: u64 = 15;
/// Dealing through the deck has no exact odds. In dealt duels it moves a win rate by twice this at most.
const DEAL_THROUGH_BLUR: f64 = 0.001;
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

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub rules: HouseRules,
    pub fit: Fit,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub records: Vec<Record>,
    pub games: u64,
    /// The rules of every reading that fits, the most usual first.
    pub fitting: Vec<HouseRules>,
    /// The first of those, or else the nearest.
    pub shown: Reading,
    /// Card values that are no reading, but that the results would fit.
    pub mistaken_values: Option<[u8; 8]>,
    /// Whether the roster is too varied for some readings with *ask again* to be tried.
    pub is_partial: bool,
}

impl Verdict {
    /// `Ok(None)` if it is cancelled.
    pub fn on(records: Vec<Record>, progress: &Progress) -> Result<Option<Self>, Unsound> {
        let games = games_among(&records)?;
        let roster: Vec<Strategy> = records.iter().map(|record| record.strategy).collect();
        match Fields::of(&roster, progress).and_then(|fields| Self::among(records, games, &fields)) {
            Some(verdict) if verdict.is_partial && !verdict.passes() => Err(Unsound::TooVaried),
            verdict => Ok(verdict),
        }
    }

    pub(super) fn among(records: Vec<Record>, games: u64, fields: &Fields) -> Option<Self> {
        let (run, rivals) = (Run::new(&records), fields.rivals());
        let read = |dealt_through: bool| -> Vec<Reading> {
            let blur = if dealt_through { DEAL_THROUGH_BLUR } else { 0.0 };
            let reading = |(rules, field): &(HouseRules, Field)| Reading {
                rules: rules.with_deal_through(dealt_through),
                fit: run.fit(field, &rivals, blur),
            };
            fields.readings.iter().map(reading).collect()
        };
        let holds = |reading: &Reading| reading.fit.holds;
        let exact = read(false);
        let nearest = exact.iter().min_by(|a, b| a.fit.distance.total_cmp(&b.fit.distance)).cloned();
        let mut fitting = if exact.iter().any(holds) { exact } else { read(true) };
        fitting.retain(holds);
        let shown = fitting.first().cloned().or(nearest)?;
        let is_partial = fields.readings.len() < readings().len();
        let mistake = fields
            .mistakes
            .iter()
            .find(|(_, field)| fitting.is_empty() && run.fit(field, &rivals, 0.0).holds);
        let mistaken_values = mistake.map(|(rules, _)| rules.values());
        Some(Self {
            mistaken_values,
            is_partial,
            games,
            fitting: fitting.iter().map(|reading| reading.rules).collect(),
            shown,
            records,
        })
    }

    pub fn passes(&self) -> bool {
        !self.fitting.is_empty()
    }

    /// The players whose wins are furthest from what the shown reading expects, the furthest first.
    pub fn furthest(&self) -> Vec<(&Record, Wins)> {
        let mut players: Vec<_> = self.records.iter().zip(self.shown.fit.players.iter().copied()).collect();
        players.retain(|(record, _)| record.games > 0);
        players.sort_by(|(_, a), (_, b)| b.deviations().total_cmp(&a.deviations()));
        players.truncate(FURTHEST);
        players
    }
}

/// A roster's exact odds under each of the rules that have them.
pub(super) struct Fields {
    readings: Vec<(HouseRules, Field)>,
    mistakes: Vec<(HouseRules, Field)>,
}

impl Fields {
    /// `None` if it is cancelled.
    pub fn of(roster: &[Strategy], progress: &Progress) -> Option<Self> {
        let mistakes =
            MISTAKEN_VALUES.iter().filter_map(|values| HouseRules::default().with_values(values).ok());
        let readings = readings();
        let all: Vec<HouseRules> = readings.iter().copied().chain(mistakes).collect();
        let blocks = Blocks { total: all.len() as u64, size: 1, threads: all_cores() };
        let parts = blocks.run(progress, Vec::new, |fields, number, _| {
            let rules = all[number as usize];
            let field = Model::new(&rules).and_then(|model| model.field(roster, progress));
            fields.extend(field.map(|field| (rules, field)));
        })?;
        let mut fields: Vec<_> = parts.into_iter().flatten().collect();
        fields.sort_by_key(|(rules, _)| all.iter().position(|own| own == rules));
        let (readings, mistakes) = fields.into_iter().partition(|(rules, _)| readings.contains(rules));
        Some(Self { readings, mistakes })
    }

    /// What results are most likely to have come from, where they only seem to fit a reading.
    pub fn rivals(&self) -> Vec<&Field> {
        self.readings.iter().take(1).chain(&self.mistakes).map(|(_, field)| field).collect()
    }
}
