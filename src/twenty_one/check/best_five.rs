//! Whether a right program could have printed some five as its best.
//!
//! Five lines hold little, so they are failed only where some mistake, or a program that prints just
//! anything, makes them far more likely than every reading of the rules does.

use super::booking::{Booking, Mistake};
use super::leader::{Leader, is_near, usual_games};
use super::likelihood::{End, Five, sum};
use super::record::Unsound;
use super::rough::{Program, Slip};
use super::verdict::{mistaken_values, readings};
use crate::twenty_one::lineup::Lineup;
use crate::twenty_one::standings::BEST;
use crate::twenty_one::{HouseRules, TwoAces};

/// How many times as likely a wrong program must make the list, for it to fail.
const DECISIVE: f64 = 300.0;
/// What makes the list this many times less likely than something else does is set aside.
const TELLING: f64 = 20.0;
/// The same among mistakes, where one of them is sure.
const RIVALLING: f64 = 10.0;
/// A usual mistake is ruled out only if it makes the list this many times less likely.
const RULING_OUT: f64 = 100.0;
/// A usual mistake is named before another, unless that makes the list this many times as likely.
const USUALNESS: f64 = 5.0;

#[derive(Clone, Debug, PartialEq)]
pub struct BestFive {
    pub leaders: Vec<Leader>,
    /// The readings that fit, the most usual first.
    pub fitting: Vec<HouseRules>,
    /// The first of those, or else the usual rules.
    pub shown: HouseRules,
    /// Each leader's usual win rate under those, where their settings are given.
    pub typical: Vec<Option<f64>>,
    /// Of a list that fails, each mistake that alone would explain it, the likeliest first.
    pub mistakes: Vec<Mistake>,
    /// Of a list that passes, the mistake that explains it clearly better, if one does.
    pub suspected: Option<Mistake>,
    /// Of a list that passes, the usual mistakes that it could hide.
    pub not_ruled_out: Vec<Mistake>,
    /// A player's games on the whole, if they are given and far from the exercise's.
    pub unusual_games: Option<u64>,
    /// The row of a basic player whose daring is outside the exercise's range.
    pub unusual_daring: Option<usize>,
}

impl BestFive {
    /// Of more than five, the best are judged.
    pub fn on(leaders: Vec<Leader>) -> Result<Self, Unsound> {
        let leaders = best_of(leaders)?;
        let usual = Lineup::default().daring();
        let is_unusual = |leader: &&Leader| {
            leader
                .strategy
                .is_some_and(|it| !it.is_advanced() && !(usual[0]..=usual[1]).contains(&it.daring()))
        };
        let unusual_daring = leaders.iter().find(is_unusual).map(|leader| leader.row);
        let five = Five::new(&leaders, if unusual_daring.is_some() { [1, 100] } else { usual });

        let (right, wrong, anything) = (under_readings(&five), under_mistakes(&five), five.under_anything());
        let best_right = right.iter().map(|&(_, likelihood)| likelihood).fold(f64::MIN, f64::max);
        let best_wrong = wrong.iter().map(|&(_, likelihood)| likelihood).fold(anything, f64::max);
        let passes = best_wrong - best_right < DECISIVE.ln();
        let fitting = above(&right, best_right - TELLING.ln()).filter(|_| passes).collect::<Vec<_>>();
        let mistakes = above(&wrong, anything.max(best_wrong - RIVALLING.ln())).filter(|_| !passes).collect();
        let suspected = above(&wrong, best_right + TELLING.ln()).next().filter(|_| passes);
        let possible: Vec<Mistake> = above(&wrong, best_right - RULING_OUT.ln()).filter(|_| passes).collect();
        let not_ruled_out = Mistake::USUAL.into_iter().filter(|usual| possible.contains(usual)).collect();

        let shown = fitting.first().copied().unwrap_or_default();
        let rates = five.typical_rates(&five.duels(Program { rules: shown, slip: None }), Booking::fair()[0]);
        let typical =
            leaders.iter().zip(rates).map(|(leader, rate)| leader.strategy.and(Some(rate))).collect();
        let unusual_games = (!is_near(five.games(), usual_games())).then(|| five.games().round() as u64);
        Ok(Self {
            leaders,
            fitting,
            shown,
            typical,
            mistakes,
            suspected,
            not_ruled_out,
            unusual_games,
            unusual_daring,
        })
    }

    pub fn passes(&self) -> bool {
        !self.fitting.is_empty()
    }

    /// Whether the list says how the five did, and not only who they are.
    pub fn has_rates(&self) -> bool {
        self.leaders.iter().any(|leader| leader.showing.is_some())
    }
}

fn best_of(mut leaders: Vec<Leader>) -> Result<Vec<Leader>, Unsound> {
    let rate = |leader: &Leader| leader.showing.map(|showing| showing.rate());
    let unrated = leaders.iter().find(|leader| leader.showing.is_none());
    if let Some(leader) = unrated.filter(|_| leaders.iter().any(|leader| leader.showing.is_some())) {
        return Err(Unsound::Unrated { row: leader.row });
    } else if leaders.len() < BEST || leaders.len() > BEST && unrated.is_some() {
        return Err(Unsound::NotFive(leaders.iter().map(|leader| leader.row).collect()));
    }
    leaders.sort_by(|a, b| rate(b).unwrap_or_default().total_cmp(&rate(a).unwrap_or_default()));
    leaders.truncate(BEST);
    leaders.sort_by_key(|leader| leader.row);
    if leaders.iter().all(|leader| leader.strategy.is_none()) {
        Err(Unsound::NoSettings)
    } else {
        Ok(leaders)
    }
}

fn above<T: Copy>(likelihoods: &[(T, f64)], least: f64) -> impl Iterator<Item = T> {
    likelihoods.iter().filter(move |&&(_, likelihood)| likelihood >= least).map(|&(what, _)| what)
}

fn under_readings(five: &Five) -> Vec<(HouseRules, f64)> {
    let under = |rules| {
        let duels = five.duels(Program { rules, slip: None });
        let [bust, draw] = Booking::fair().map(|booking| five.under(&duels, Some(booking), End::Best));
        (rules, bust.max(draw))
    };
    // By totals alone, two aces that beat every hand are as good as 21.
    readings().into_iter().filter(|rules| rules.two_aces() != TwoAces::Best).map(under).collect()
}

/// The likeliest first. Each is the mean of the ways in which it can be made.
fn under_mistakes(five: &Five) -> Vec<(Mistake, f64)> {
    let (mut ways, fair) = (Vec::new(), Booking::fair()[0]);
    for again in [false, true] {
        let rules = HouseRules::default().with_ask_again(again);
        let slips = Slip::ALL.map(|slip| (slip.mistake(), Program { rules, slip: Some(slip) }));
        let values = mistaken_values().map(|rules| {
            (Mistake::CardValues(rules.values()), Program { rules: rules.with_ask_again(again), slip: None })
        });
        for (mistake, program) in slips.into_iter().chain(values) {
            let duels = five.duels(program);
            ways.extend([Some(fair), None].map(|booking| (mistake, five.under(&duels, booking, End::Best))));
        }
        let duels = five.duels(Program { rules, slip: None });
        ways.push((Mistake::WorstFive, five.under(&duels, Some(fair), End::Worst)));
        for mistake in Mistake::singles().flatten() {
            let bookings = fair.spoilt_by(&[mistake]).into_iter().filter(|&booking| five.shows(booking));
            ways.extend(bookings.map(|booking| (mistake, five.under(&duels, Some(booking), End::Best))));
        }
    }
    let mut means: Vec<(Mistake, f64)> = Vec::new();
    for &(mistake, _) in &ways {
        if means.iter().all(|&(known, _)| known != mistake) {
            let own =
                || ways.iter().filter(|&&(other, _)| other == mistake).map(|&(_, likelihood)| likelihood);
            means.push((mistake, sum(own()) - (own().count() as f64).ln()));
        }
    }
    let merit = |(mistake, likelihood): &(Mistake, f64)| {
        likelihood + if Mistake::USUAL.contains(mistake) { USUALNESS.ln() } else { 0.0 }
    };
    means.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
    means
}
