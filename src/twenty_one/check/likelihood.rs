//! How likely a program is to print some five as its best.
//!
//! That takes the five to do as they did, and the twenty others to do worse. The others are not
//! known, so it is summed over how daring the basic ones are on the whole, and how the advanced ones
//! are tuned. Every figure here is a logarithm, and leaves out what is the same for all programs.

use super::booking::Booking;
use super::chances::Chances;
use super::leader::{Leader, Showing, usual_games};
use super::record::COUNTS;
use super::rough::{Program, ROUGHNESS};
use crate::twenty_one::lineup::Lineup;
use crate::twenty_one::{Outcome, Strategy};

/// The odds of any basic player lie on the curve through those of these darings.
const ANCHORS: [u8; 4] = [15, 40, 65, 90];
/// An unlisted advanced player stands from about one of these totals, or plays much like a basic one.
const STANDS: [u8; 5] = [13, 15, 17, 18, 20];
const LIKE_BASIC_SHARE: f64 = 0.4;
/// How far the rates of advanced players who are tuned much alike lie apart.
const TUNING_SPREAD: f64 = 0.03;
/// Into how many steps the range of daring is cut, and the likely means of the unlisted darings.
const DARING_STEPS: usize = 18;
const MEAN_STEPS: usize = 12;
/// The mean lies in this part of the range.
const MEANS: [f64; 2] = [0.2, 0.85];
const RATE_STEPS: usize = 60;
/// The mean and the spread of a leader's rate, where nothing is known of the program.
const ANY_RATE: [f64; 2] = [0.55, 0.15];

/// Which five a program prints.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    Best,
    Worst,
}

/// Five leaders, and what follows from them under any program.
pub(super) struct Five<'a> {
    leaders: &'a [Leader],
    /// Of the basic players.
    range: [f64; 2],
    /// A player's mean.
    games: f64,
    /// How many basic and how many advanced players are not listed.
    unlisted: [usize; 2],
}

/// A program's duels among the anchors, the players who stand from a total, and the leaders, in that order.
pub(super) struct Duels(Vec<Vec<Chances>>);

const FIRST_LEADER: usize = ANCHORS.len() + STANDS.len();

/// What the unlisted players may be like.
#[derive(Clone, Copy)]
struct Others {
    mean_daring: f64,
    /// A place in [`STANDS`].
    stand: Option<usize>,
}

impl<'a> Five<'a> {
    pub fn new(leaders: &'a [Leader], range: [u8; 2]) -> Self {
        let given: Vec<u64> = leaders.iter().filter_map(|leader| leader.showing?.games()).collect();
        let mean = || given.iter().sum::<u64>() as f64 / given.len() as f64;
        let games = if given.is_empty() { usual_games() } else { mean() };
        let basic =
            leaders.iter().filter(|leader| leader.strategy.is_some_and(|it| !it.is_advanced())).count();
        let lineup = Lineup::default();
        let unlisted = [lineup.basic() - basic, lineup.advanced() - (leaders.len() - basic)];
        Self { leaders, range: range.map(f64::from), games, unlisted }
    }

    pub fn games(&self) -> f64 {
        self.games
    }

    /// Whether what is printed would differ under this booking.
    pub fn shows(&self, booking: Booking) -> bool {
        let has_others = |leader: &Leader| matches!(leader.showing, Some(Showing::Counts { others, .. }) if others != [None; 3]);
        self.leaders.iter().any(has_others) || booking.of(Outcome::Win) != Booking::fair()[0].of(Outcome::Win)
    }

    pub fn duels(&self, program: Program) -> Duels {
        let stands = STANDS.map(|total| Strategy::flat(100).tuned(total..=*Strategy::TOTALS.end(), 0));
        // A leader whose settings are not given is at least known to be good.
        let leaders = self.leaders.iter().map(|leader| leader.strategy.unwrap_or(stands[1]));
        let roster: Vec<_> = ANCHORS.map(Strategy::flat).into_iter().chain(stands).chain(leaders).collect();
        Duels(program.duels(&roster))
    }

    /// Each leader's win rate among others of middling daring.
    pub fn typical_rates(&self, duels: &Duels, booking: Booking) -> Vec<f64> {
        let others = Others { mean_daring: self.daring(0.5), stand: None };
        let chances = self.chances(duels, others);
        chances[FIRST_LEADER..].iter().map(|chances| chances.of(booking.of(Outcome::Win))).collect()
    }

    /// Of a program that picks any five, with any rates.
    pub fn under_anything(&self) -> f64 {
        let lineup = Lineup::default();
        let picks = ways(lineup.advanced(), self.unlisted[1]) + (self.leaders.len() as f64 + 1.0).ln();
        self.leaders.iter().filter_map(|leader| leader.showing).map(any_rate).sum::<f64>() - picks
    }

    /// With no `booking`, the wins are counted rightly and the other counts anyhow.
    pub fn under(&self, duels: &Duels, booking: Option<Booking>, end: End) -> f64 {
        let step = (MEANS[1] - MEANS[0]) / MEAN_STEPS as f64;
        let means = (0..MEAN_STEPS).map(|place| self.daring(MEANS[0] + step * (place as f64 + 0.5)));
        let stands = || (0..STANDS.len()).map(Some).filter(|_| self.unlisted[1] > 0).chain([None]);
        let each = means.flat_map(|mean_daring| stands().map(move |stand| Others { mean_daring, stand }));
        let share = |others: Others| match others.stand {
            _ if self.unlisted[1] == 0 => 1.0,
            None => LIKE_BASIC_SHARE,
            Some(_) => (1.0 - LIKE_BASIC_SHARE) / STANDS.len() as f64,
        };
        let sum = sum(each.map(|others| share(others).ln() + self.among(others, duels, booking, end)));
        sum + (step * (self.range[1] - self.range[0])).ln()
            + ways(Lineup::default().basic(), self.unlisted[0])
    }

    fn daring(&self, part: f64) -> f64 {
        self.range[0] + part * (self.range[1] - self.range[0])
    }

    /// How many of the unlisted play like basic players, and how many stand from a total.
    fn counts(&self, others: Others) -> [f64; 2] {
        let [basic, advanced] = self.unlisted.map(|count| count as f64);
        if others.stand.is_some() { [basic, advanced] } else { [basic + advanced, 0.0] }
    }

    /// The chances of each player of the duels against the whole field.
    fn chances(&self, duels: &Duels, others: Others) -> Vec<Chances> {
        let ([basic, advanced], mut field) = (self.counts(others), vec![0.0; duels.0.len()]);
        let spread = (self.range[1] - self.range[0]) / 4.0;
        for daring in [others.mean_daring - spread, others.mean_daring + spread] {
            field.iter_mut().zip(anchored(daring)).for_each(|(count, share)| *count += share * basic / 2.0);
        }
        field[ANCHORS.len() + others.stand.unwrap_or_default()] = advanced;
        field[FIRST_LEADER..].fill(1.0);
        let opponents = basic + advanced + self.leaders.len() as f64 - 1.0;
        let against_all = |(player, row): (usize, &Vec<Chances>)| {
            // Nobody meets themselves.
            let share = |(other, count): (usize, &f64)| (count - f64::from(other == player)) / opponents;
            Chances::blended(&field.iter().enumerate().map(share).collect::<Vec<_>>(), |other| row[other])
        };
        duels.0.iter().enumerate().map(against_all).collect()
    }

    fn among(&self, others: Others, duels: &Duels, booking: Option<Booking>, end: End) -> f64 {
        let wins = booking.unwrap_or(Booking::fair()[0]).of(Outcome::Win);
        let chances = self.chances(duels, others);
        // Seen from the end that is printed, the worst five are the best.
        let turned = |rate: f64| if end == End::Best { rate } else { 1.0 - rate };
        let rates: Vec<f64> = chances.iter().map(|chances| turned(chances.of(wins))).collect();
        let below = self.all_below(others, &rates);
        let known =
            || self.leaders.iter().zip(FIRST_LEADER..).filter(|(leader, _)| leader.strategy.is_some());
        let shown = self.leaders.iter().filter_map(|leader| Some(turned(leader.showing?.rate())));
        let Some(fifth) = shown.min_by(f64::total_cmp) else {
            let above = |cut: f64| -> f64 {
                known().map(|(_, place)| normal_below((rates[place] - cut) / luck(cut, self.games))).product()
            };
            let cut = |step: f64| (step + 1.0) / (RATE_STEPS + 2) as f64;
            return sum((0..RATE_STEPS).map(|step| step as f64).filter_map(|step| {
                let fifth_is_here = above(cut(step)) - above(cut(step + 1.0));
                (fifth_is_here > 1e-12).then(|| fifth_is_here.ln() + below(cut(step + 0.5)))
            }));
        };
        let each = self.leaders.iter().zip(&chances[FIRST_LEADER..]).filter_map(|(leader, chances)| {
            let showing = leader.showing?;
            Some(if leader.strategy.is_none() {
                any_rate(showing)
            } else {
                self.of_rate(showing, chances.of(wins))
                    + booking.map_or(0.0, |booking| of_other_counts(showing, chances, booking))
            })
        });
        each.sum::<f64>() + below(fifth)
    }

    fn of_rate(&self, showing: Showing, due: f64) -> f64 {
        let spread = match showing {
            Showing::Rate { step, .. } => luck(due, self.games).hypot(step / 2.0),
            Showing::Counts { games, .. } => luck(due, games as f64),
        };
        normal_at(showing.rate() - due, spread)
    }

    /// That the unlisted all stay below a rate, and that their mean daring is that of `others`.
    fn all_below(&self, others: Others, rates: &[f64]) -> impl Fn(f64) -> f64 {
        let rate_of =
            |daring| anchored(daring).iter().zip(rates).map(|(share, rate)| share * rate).sum::<f64>();
        let basic: [(f64, f64); DARING_STEPS] = std::array::from_fn(|step| {
            let daring = self.daring((step as f64 + 0.5) / DARING_STEPS as f64);
            (daring, rate_of(daring))
        });
        let [count, advanced] = self.counts(others);
        let tuned = rates[ANCHORS.len() + others.stand.unwrap_or_default()];
        move |cut| {
            let luck = luck(cut, self.games);
            let chances = basic.map(|(daring, rate)| (daring, normal_below((cut - rate) / luck)));
            let moment =
                |power| chances.iter().map(|(daring, chance)| chance * daring.powi(power)).sum::<f64>();
            let (mass, mean) = (moment(0), moment(1) / moment(0));
            // No finer than the steps in which the mean is tried.
            let least = (self.range[1] - self.range[0]) / (2 * MEAN_STEPS) as f64;
            let spread = ((moment(2) / mass - mean * mean) / count).max(least * least).sqrt();
            count * (mass / DARING_STEPS as f64).ln()
                + normal_at(others.mean_daring - mean, spread)
                + advanced * normal_below((cut - tuned) / luck.hypot(TUNING_SPREAD)).ln()
        }
    }
}

/// Of the busts, losses and draws that are given, as shares of the games that were not won.
fn of_other_counts(showing: Showing, chances: &Chances, booking: Booking) -> f64 {
    let Showing::Counts { wins, games, others } = showing else { return 0.0 };
    let (rest, rest_due) = ((games - wins).max(1) as f64, 1.0 - chances.of(booking.of(Outcome::Win)));
    let each = COUNTS[1..].iter().zip(others).filter_map(|(&count, got)| {
        let due = chances.of(booking.of(count)) / rest_due.max(ROUGHNESS);
        // Twice the variance, since the busts and the losses tell nearly the same.
        Some(normal_at(got? as f64 / rest - due, luck(due, rest / 2.0).hypot(2.0 * ROUGHNESS)))
    });
    each.sum()
}

fn any_rate(showing: Showing) -> f64 {
    normal_at(showing.rate() - ANY_RATE[0], ANY_RATE[1])
}

/// The standard deviation of a rate.
fn luck(rate: f64, games: f64) -> f64 {
    ((rate * (1.0 - rate)).max(0.0) / games + ROUGHNESS * ROUGHNESS).sqrt()
}

/// A daring as a share of each anchor (Lagrange's).
fn anchored(daring: f64) -> [f64; ANCHORS.len()] {
    ANCHORS.map(|own| {
        let others = ANCHORS.into_iter().filter(|&other| other != own).map(f64::from);
        others.map(|other| (daring - other) / (f64::from(own) - other)).product()
    })
}

fn normal_at(gap: f64, spread: f64) -> f64 {
    -(gap / spread).powi(2) / 2.0 - (spread * std::f64::consts::TAU.sqrt()).ln()
}

/// The chance itself, to three decimals (Page's), and never quite 0.
fn normal_below(deviations: f64) -> f64 {
    (1.0 / (1.0 + (-deviations * (1.5976 + 0.070_566 * deviations * deviations)).exp())).max(1e-200)
}

/// To pick `some` of `all`.
fn ways(all: usize, some: usize) -> f64 {
    (0..some).map(|picked| ((all - picked) as f64 / (picked + 1) as f64).ln()).sum()
}

/// Of the chances whose logarithms these are.
pub(super) fn sum(terms: impl Iterator<Item = f64>) -> f64 {
    let terms: Vec<f64> = terms.collect();
    let greatest = terms.iter().copied().fold(f64::MIN, f64::max);
    greatest + terms.iter().map(|term| (term - greatest).exp()).sum::<f64>().max(1.0).ln()
}
