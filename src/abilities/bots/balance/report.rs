//! What a trial found. It names its cards, so that it outlasts changes to the set.

use std::collections::HashMap;

use super::finding::Finding;
use super::survey::Survey;
use super::suspects::{Suspect, guilty};
use super::trial::{Trial, wins};
use super::worth::Worth;
use crate::abilities::cards::names::name_key;
use crate::abilities::ids::CardId;
use crate::abilities::play::bot::Bot;
use crate::abilities::play::game::Settings;
use crate::support::parallel::Progress;
use crate::support::statistics::{errors_for, rate, wilson};

/// The chance that any card is said to have moved, between two reports of one set.
const FALSE_ALARMS: f64 = 0.05;

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub settings: Settings,
    pub games: u64,
    /// How many paired deals each worth comes from.
    pub deals: u64,
    pub seed: u64,
    pub tie_rate: f64,
    pub seats: Vec<SeatReport>,
    /// In the set's order.
    pub cards: Vec<CardReport>,
    /// Stands for the rules of the cards that were tried.
    pub rules: u64,
    pub pairs: Vec<Pair>,
    /// The same for the larger tables. All have the same findings.
    pub further: Vec<Report>,
}

/// Two cards that decide games together, at the table where they do so most.
#[derive(Clone, Debug, PartialEq)]
pub struct Pair {
    pub names: [String; 2],
    pub worth: Worth,
    pub seats: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeatReport {
    pub bot: Bot,
    /// A shared win is split.
    pub win_rate: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CardReport {
    pub name: String,
    pub worth: Worth,
    pub drawn: u64,
    pub played: u64,
    pub mean_gain: Option<f64>,
    /// Of those who drew it.
    pub win_rate: Option<f64>,
    pub finding: Option<Finding>,
}

impl CardReport {
    pub fn play_rate(&self) -> Option<f64> {
        rate(self.played as f64, self.drawn)
    }
}

impl Survey {
    /// `None` if cancelled.
    pub fn run(&self, threads: usize, progress: &Progress) -> Option<Report> {
        self.judge([0.0, 1.0], threads, progress).map(|(report, _)| report)
    }

    /// With the cards and pairs that decide games. It takes the progress from one fraction to another.
    pub(super) fn judge(
        &self,
        part: [f64; 2],
        threads: usize,
        progress: &Progress,
    ) -> Option<(Report, Vec<Suspect>)> {
        let tables = self.at_each(part, progress, |table, part| table.report(part, threads, progress))?;
        let (set, guilty) =
            (self.set(), guilty(self.set(), tables.iter().flat_map(|(_, suspects)| suspects)));
        let mut reports: Vec<Report> = tables.into_iter().map(|(report, _)| report).collect();
        for card in set.ids() {
            let found = Vec::from_iter(reports.iter().map(|report| report.cards[card.index()].finding));
            // A card that has a use at one table has a use, and the first table has the most games.
            let finding = match guilty.iter().find(|suspect| suspect.cards.contains(&card)) {
                _ if found[0] == Some(Finding::TooFewGames) => found[0],
                Some(suspect) if suspect.cards.len() == 1 => Some(Finding::Decisive),
                Some(_) => Some(Finding::DecisivePair),
                None => found[0].filter(|_| !found.contains(&None)),
            };
            reports.iter_mut().for_each(|report| report.cards[card.index()].finding = finding);
        }
        let mut first = reports.remove(0);
        let is_judged = |card: &CardId| first.cards[card.index()].finding != Some(Finding::TooFewGames);
        let guilty: Vec<Suspect> =
            guilty.into_iter().filter(|suspect| suspect.cards.iter().all(is_judged)).collect();
        let pair = |&Suspect { ref cards, worth, seats }| {
            Some(Pair {
                names: <[CardId; 2]>::try_from(&cards[..]).ok()?.map(|card| set.name(card).to_owned()),
                worth,
                seats,
            })
        };
        (first.pairs, first.further) = (guilty.iter().filter_map(pair).collect(), reports);
        Some((first, guilty))
    }
}

impl Trial {
    fn report(
        &self,
        [from, to]: [f64; 2],
        threads: usize,
        progress: &Progress,
    ) -> Option<(Report, Vec<Suspect>)> {
        let (set, deals) = (self.set(), self.deals());
        let middle =
            from + (to - from) * self.games as f64 / (self.games + deals * set.ids().len() as u64) as f64;
        progress.stage(from, middle);
        let counts = self.count(threads, progress)?;
        progress.stage(middle, to);
        let suspects = self.suspects(threads, progress)?;
        let worths = suspects.iter().map(|suspect| suspect.worth);
        let cards = set.ids().zip(&counts.cards).zip(worths).zip(self.findings(&counts));
        let cards = cards.map(|(((card, counts), worth), finding)| CardReport {
            name: set.name(card).to_owned(),
            worth,
            drawn: counts.drawn,
            played: counts.played,
            mean_gain: rate(counts.gain as f64, counts.played),
            win_rate: counts.win_rate(),
            finding,
        });
        let of_games = |count| rate(count, self.games).unwrap_or_default();
        let seats = self.bots.iter().zip(&counts.seat_wins);
        let report = Report {
            settings: self.settings,
            games: self.games,
            deals,
            seed: self.seed,
            tie_rate: of_games(counts.ties as f64),
            seats: seats
                .map(|(&bot, &shares)| SeatReport { bot, win_rate: of_games(wins(shares)) })
                .collect(),
            cards: cards.collect(),
            rules: set.rules_fingerprint(),
            pairs: Vec::new(),
            further: Vec::new(),
        };
        Some((report, suspects))
    }
}

impl Report {
    /// 95%.
    pub fn interval(&self, seat: SeatReport) -> [f64; 2] {
        wilson(seat.win_rate * self.games as f64, self.games)
    }

    /// This one, and the larger ones.
    pub fn tables(&self) -> impl Iterator<Item = &Self> + Clone {
        std::iter::once(self).chain(&self.further)
    }

    pub fn fair_share(&self) -> f64 {
        1.0 / self.seats.len() as f64
    }

    pub fn bots(&self) -> Vec<Bot> {
        self.seats.iter().map(|seat| seat.bot).collect()
    }

    pub fn with(&self, finding: Finding) -> impl Iterator<Item = &CardReport> {
        self.cards.iter().filter(move |card| card.finding == Some(finding))
    }

    /// The places of the cards whose worth has moved by more than chance, each with its earlier worth, the
    /// largest move first. `None` if the two reports are of different games.
    pub fn moved_since(&self, earlier: &Self) -> Option<Vec<(usize, Worth)>> {
        if (self.settings, self.bots()) != (earlier.settings, earlier.bots()) {
            return None;
        }
        let before: HashMap<String, Worth> =
            earlier.cards.iter().map(|card| (name_key(&card.name), card.worth)).collect();
        // Among dozens of cards some would pass a 95% test by luck, so the test allows for their number.
        let errors = errors_for(FALSE_ALARMS / self.cards.len().max(1) as f64);
        let step = |&(place, old): &(usize, Worth)| (self.cards[place].worth.mean - old.mean).abs();
        let both = self
            .cards
            .iter()
            .enumerate()
            .filter_map(|(place, card)| Some((place, *before.get(&name_key(&card.name))?)));
        let mut moved: Vec<_> = both
            .filter(|now| step(now) > errors * self.cards[now.0].worth.error.hypot(now.1.error))
            .collect();
        moved.sort_by(|a, b| step(b).total_cmp(&step(a)));
        Some(moved)
    }
}
