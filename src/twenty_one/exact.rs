//! Exact odds, from the real deck with cards removed as they are dealt.
//!
//! Any given sequence of cards is as likely as any other order of the same cards. So the chance
//! that a game ends with two given hands splits into three factors: the chance of those cards, and
//! for each player the *weight* of their hand, which sums over the orders in which it can come the
//! chance that their strategy draws just so far. Only hands that are not busts are listed: whatever
//! chance is left over is a bust.
//!
//! Under *ask again* the two weights do not part, and [`rounds`](super::rounds) does the sums.

use std::collections::HashMap;

use super::rounds::Opponent;
use super::shapes::{self, HandShape};
use super::{HouseRules, LIMIT, Strategy};
use crate::support::parallel::Progress;

/// Under *ask again*, the most that a roster's different strategies times the hand shapes may be.
/// The work grows as the square of this.
const MOST_WEIGHED_TOGETHER: usize = 40_000;

/// The sums for one set of house rules.
#[derive(Debug)]
pub struct Model {
    pub(super) rules: HouseRules,
    pub(super) shapes: Vec<HandShape>,
}

/// For each hand shape, the weight of standing on it when nobody is asked again.
#[derive(Clone, Debug)]
pub(super) struct Weights(pub Vec<f64>);

/// For each hand shape, what a weight of 1 on it adds to the chance of winning against some opponents.
#[derive(Clone, Debug)]
pub struct Prospects(pub(super) Vec<f64>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    pub win: f64,
    pub draw: f64,
    pub loss: f64,
    pub bust: f64,
}

impl Odds {
    /// `stands` is the chance of not going bust.
    fn of(stands: f64, draw: f64, loss: f64) -> Self {
        let [win, draw, loss, bust] = [stands - draw - loss, draw, loss, 1.0 - stands].map(chance);
        Self { win, draw, loss, bust }
    }
}

/// The chances of one player's final totals.
#[derive(Clone, Debug, PartialEq)]
pub struct Totals {
    /// By total. Two aces that count as 21 or better are under 21.
    pub standing: [f64; LIMIT as usize + 1],
    pub bust: f64,
}

/// How one player does against some opponents, each met as often.
#[derive(Clone, Debug, PartialEq)]
pub struct Outlook {
    pub win: f64,
    pub totals: Totals,
}

/// Exact win rates within a roster.
#[derive(Clone, Debug)]
pub struct Field {
    /// Players who play alike share a row and a column of `wins`.
    kind_of: Vec<usize>,
    wins: Vec<Vec<f64>>,
    pub rates: Vec<f64>,
}

impl Field {
    pub fn win_chance(&self, player: usize, opponent: usize) -> f64 {
        self.wins[self.kind_of[opponent]][self.kind_of[player]]
    }
}

impl Model {
    /// `None` under *deal through*, which has no exact figures.
    pub fn new(rules: &HouseRules) -> Option<Self> {
        (!rules.deals_through()).then(|| Self { rules: *rules, shapes: shapes::all(rules) })
    }

    pub fn odds(&self, player: &Strategy, opponent: &Strategy) -> Odds {
        let (standing, draw, loss) = self.duel(player, opponent);
        Odds::of(standing.iter().sum(), draw, loss)
    }

    /// For each of `strategies` as the opponent, the odds of each. `None` if it is cancelled.
    pub(super) fn duels(&self, strategies: &[Strategy], progress: &Progress) -> Option<Vec<Vec<Odds>>> {
        let weights: Vec<Weights> = strategies.iter().map(|player| self.weights(player)).collect();
        let against = |(opponent, other): (&Strategy, &Weights)| {
            if self.rules.asks_again() {
                let opponent = Opponent::new(&self.shapes, &self.draws(opponent));
                let odds = |(player, weights)| self.asked_again(player, weights, &opponent);
                return strategies.iter().zip(&weights).map(odds).collect();
            }
            let (equal, higher): (Vec<_>, Vec<_>) =
                self.shapes.iter().map(|shape| equal_and_higher(shape, other)).unzip();
            let odds = |weights| {
                Odds::of(
                    self.standing(weights).iter().sum(),
                    dot(&weights.0, &equal),
                    dot(&weights.0, &higher),
                )
            };
            weights.iter().map(odds).collect()
        };
        let opponents = strategies.iter().zip(&weights);
        opponents.map(|opponent| (!progress.is_cancelled()).then(|| against(opponent))).collect()
    }

    fn asked_again(&self, player: &Strategy, weights: &Weights, opponent: &Opponent) -> Odds {
        let meeting = opponent.meet(&self.draws(player));
        Odds::of(self.standing(weights).iter().chain(&meeting.shifts).sum(), meeting.draw, meeting.loss)
    }

    /// The opponent matters only under *ask again*.
    pub fn totals(&self, player: &Strategy, opponent: &Strategy) -> Totals {
        self.by_total(&self.duel(player, opponent).0)
    }

    /// `None` if it is cancelled, or the opponents are too many for *ask again*.
    pub fn outlook(&self, player: &Strategy, opponents: &[Strategy], progress: &Progress) -> Option<Outlook> {
        let kinds = self.kinds(opponents)?;
        let (mut standing, mut win) = (vec![0.0; self.shapes.len()], 0.0);
        for (opponent, count) in kinds.strategies.iter().zip(kinds.counts) {
            if progress.is_cancelled() {
                return None;
            }
            let (stands, draw, loss) = self.duel(player, opponent);
            let share = count / opponents.len() as f64;
            win += share * (stands.iter().sum::<f64>() - draw - loss);
            for (sum, stands) in standing.iter_mut().zip(stands) {
                *sum += share * stands;
            }
        }
        Some(Outlook { win: chance(win), totals: self.by_total(&standing) })
    }

    /// Against one of `opponents`, picked at random. `None` under *ask again*, where what a hand
    /// is worth depends on how it came about.
    pub fn prospects<'a>(&self, opponents: impl IntoIterator<Item = &'a Strategy>) -> Option<Prospects> {
        if self.rules.asks_again() {
            return None;
        }
        let mut sum = vec![0.0; self.shapes.len()];
        let mut count = 0_u32;
        for opponent in opponents {
            for (sum, weight) in sum.iter_mut().zip(self.weights(opponent).0) {
                *sum += weight;
            }
            count += 1;
        }
        for sum in &mut sum {
            *sum /= f64::from(count.max(1));
        }
        Some(self.prospects_against(&Weights(sum)))
    }

    /// As [`Self::outlook`], but quick enough for every frame.
    pub fn outlook_with(&self, player: &Strategy, prospects: &Prospects) -> Outlook {
        let weights = self.weights(player);
        Outlook {
            win: chance(dot(&weights.0, &prospects.0)),
            totals: self.by_total(&self.standing(&weights)),
        }
    }

    /// The win rate that a basic player of each daring from 1 to 100 would have in `roster`, in the
    /// place of one who plays alike. So it runs through the exact rate of every basic player there.
    /// `None` if it is cancelled, or the roster is too varied for *ask again*.
    pub fn curve(&self, roster: &[Strategy], progress: &Progress) -> Option<Vec<f64>> {
        let basic: Vec<Strategy> = (1..=100).map(Strategy::flat).collect();
        let count = roster.len() as f64;
        let sums = match self.prospects(roster) {
            Some(everyone) => {
                basic.iter().map(|strategy| self.outlook_with(strategy, &everyone).win * count).collect()
            }
            None => {
                let kinds = self.kinds(roster)?;
                weighed(&self.wins(&basic, &kinds.strategies, progress)?, &kinds.counts)
            }
        };
        let rate = |(strategy, sum): (&Strategy, f64)| {
            (!progress.is_cancelled())
                .then(|| chance((sum - self.odds(strategy, strategy).win) / (count - 1.0)))
        };
        basic.iter().zip(sums).map(rate).collect()
    }

    /// `None` if it is cancelled, or the roster is too varied for *ask again*.
    pub fn field(&self, roster: &[Strategy], progress: &Progress) -> Option<Field> {
        let Kinds { strategies, counts, kind_of } = self.kinds(roster)?;
        let wins = self.wins(&strategies, &strategies, progress)?;
        // Summed over everyone and then less the mirror match, so that equals get the very same figure.
        let sums = weighed(&wins, &counts);
        let others = roster.len().saturating_sub(1).max(1) as f64;
        let rates = kind_of.iter().map(|&kind| chance((sums[kind] - wins[kind][kind]) / others)).collect();
        Some(Field { kind_of, wins, rates })
    }

    fn kinds(&self, roster: &[Strategy]) -> Option<Kinds> {
        let kinds = Kinds::of(roster);
        let is_too_much =
            self.rules.asks_again() && kinds.strategies.len() * self.shapes.len() > MOST_WEIGHED_TOGETHER;
        (!is_too_much).then_some(kinds)
    }

    /// For each of `opponents`, the chance of each of `players` to win against them.
    fn wins(
        &self,
        players: &[Strategy],
        opponents: &[Strategy],
        progress: &Progress,
    ) -> Option<Vec<Vec<f64>>> {
        let weights: Vec<Weights> = players.iter().map(|player| self.weights(player)).collect();
        if self.rules.asks_again() {
            progress.begin((players.len() * opponents.len()) as u64);
        }
        let against = |opponent: &Strategy| -> Option<Vec<f64>> {
            if let Some(prospects) = self.prospects([opponent]) {
                return Some(weights.iter().map(|player| chance(dot(&player.0, &prospects.0))).collect());
            }
            let opponent = Opponent::new(&self.shapes, &self.draws(opponent));
            let win = |(player, weights)| {
                (!progress.is_cancelled()).then(|| {
                    progress.advance(1);
                    self.asked_again(player, weights, &opponent).win
                })
            };
            players.iter().zip(&weights).map(win).collect()
        };
        opponents.iter().map(against).collect()
    }

    /// The player's chances to stand on each hand shape, to draw the game, and to lose it.
    fn duel(&self, player: &Strategy, opponent: &Strategy) -> (Vec<f64>, f64, f64) {
        let weights = self.weights(player);
        let mut standing = self.standing(&weights);
        if self.rules.asks_again() {
            let meeting = Opponent::new(&self.shapes, &self.draws(opponent)).meet(&self.draws(player));
            for (chance, shift) in standing.iter_mut().zip(meeting.shifts) {
                *chance += shift;
            }
            return (standing, meeting.draw, meeting.loss);
        }
        let (other, mut draw, mut loss) = (self.weights(opponent), 0.0, 0.0);
        for (weight, shape) in weights.0.iter().zip(&self.shapes) {
            let (equal, higher) = equal_and_higher(shape, &other);
            draw += weight * equal;
            loss += weight * higher;
        }
        (standing, draw, loss)
    }

    pub(super) fn draws_at(&self, strategy: &Strategy, total: u8) -> f64 {
        f64::from(strategy.chance_at(total, &self.rules)) / 100.0
    }

    /// For each hand shape, the chance of taking a card.
    fn draws(&self, strategy: &Strategy) -> Vec<f64> {
        self.shapes.iter().map(|shape| self.draws_at(strategy, shape.sum)).collect()
    }

    pub(super) fn weights(&self, strategy: &Strategy) -> Weights {
        self.weights_by(|total| self.draws_at(strategy, total))
    }

    /// `draws` gives the chance of taking a card at a total.
    pub(super) fn weights_by(&self, draws: impl Fn(u8) -> f64) -> Weights {
        let mut weights: Vec<f64> = self.shapes.iter().map(|shape| shape.openings).collect();
        for (index, shape) in self.shapes.iter().enumerate() {
            let (reached, draws) = (weights[index], draws(shape.sum));
            for &next in &shape.next {
                weights[next] += reached * draws;
            }
            weights[index] = reached * (1.0 - draws);
        }
        Weights(weights)
    }

    fn prospects_against(&self, opponent: &Weights) -> Prospects {
        let unbeaten =
            |shape: &HandShape| shape.chance - dot(&shape.together, &opponent.0[shape.equals.start..]);
        Prospects(self.shapes.iter().map(unbeaten).collect())
    }

    /// For each hand shape, the chance of standing on it when nobody is asked again.
    pub(super) fn standing(&self, weights: &Weights) -> Vec<f64> {
        self.shapes.iter().zip(&weights.0).map(|(shape, weight)| weight * shape.chance).collect()
    }

    fn by_total(&self, by_shape: &[f64]) -> Totals {
        let mut standing = [0.0; LIMIT as usize + 1];
        for (shape, chance) in self.shapes.iter().zip(by_shape) {
            standing[usize::from(shape.sum.min(LIMIT))] += chance;
        }
        Totals { bust: chance(1.0 - standing.iter().sum::<f64>()), standing: standing.map(chance) }
    }
}

/// The chance of a hand's cards with an opponent who ends on the same score, and on a higher one.
fn equal_and_higher(shape: &HandShape, opponent: &Weights) -> (f64, f64) {
    let (equal, higher) = shape.together.split_at(shape.equals.len());
    (dot(equal, &opponent.0[shape.equals.start..]), dot(higher, &opponent.0[shape.equals.end..]))
}

/// The different strategies of a roster.
#[derive(Default)]
struct Kinds {
    strategies: Vec<Strategy>,
    /// How many play each.
    counts: Vec<f64>,
    /// For each player, a place in the other two.
    kind_of: Vec<usize>,
}

impl Kinds {
    fn of(roster: &[Strategy]) -> Self {
        let (mut kinds, mut places) = (Self::default(), HashMap::new());
        for strategy in roster {
            let place = *places.entry(strategy).or_insert_with(|| {
                kinds.strategies.push(*strategy);
                kinds.counts.push(0.0);
                kinds.counts.len() - 1
            });
            kinds.counts[place] += 1.0;
            kinds.kind_of.push(place);
        }
        kinds
    }
}

/// The sum of `rows`, each taken as often as `counts` says.
fn weighed(rows: &[Vec<f64>], counts: &[f64]) -> Vec<f64> {
    let mut sums = vec![0.0; rows.first().map_or(0, Vec::len)];
    for (row, count) in rows.iter().zip(counts) {
        for (sum, entry) in sums.iter_mut().zip(row) {
            *sum += count * entry;
        }
    }
    sums
}

/// Rounding leaves dust where the true figure is 0 or 1.
fn chance(sum: f64) -> f64 {
    if sum < 1e-14 { 0.0 } else { sum.min(1.0) }
}

/// Over the length of `a`. Eight running sums let the compiler use vector instructions.
pub(super) fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a_chunks, a_rest), (b_chunks, b_rest)) = (a.as_chunks::<8>(), b[..a.len()].as_chunks::<8>());
    let mut sums = [0.0; 8];
    for (a, b) in a_chunks.iter().zip(b_chunks) {
        sums = std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    sums.iter().sum::<f64>() + a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum::<f64>()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn roster(texts: &[&str]) -> Vec<Strategy> {
        texts.iter().map(|text| text.parse().unwrap()).collect()
    }

    #[test]
    fn the_field_the_curve_and_an_outlook_all_agree_with_the_duels() {
        let roster = roster(&["30", "80", "100,14=60,16=35,17-20=0", "30"]);
        let few_hands = HouseRules::default().with_values(&[3, 4, 7, 7, 8, 9, 10, 11]).unwrap();
        for rules in [few_hands, few_hands.with_ask_again(true)] {
            let (model, progress) = (Model::new(&rules).unwrap(), Progress::default());
            let field = model.field(&roster, &progress).unwrap();
            let curve = model.curve(&roster, &progress).unwrap();
            for (place, player) in roster.iter().enumerate() {
                let others = [&roster[..place], &roster[place + 1..]].concat();
                let mean = |of: fn(Odds) -> f64| {
                    others.iter().map(|other| of(model.odds(player, other))).sum::<f64>() / 3.0
                };
                let outlook = model.outlook(player, &others, &progress).unwrap();
                let mut rates = vec![field.rates[place], outlook.win];
                rates.extend((!player.is_advanced()).then(|| curve[usize::from(player.daring()) - 1]));
                assert!(rates.iter().all(|rate| (rate - mean(|odds| odds.win)).abs() < 1e-12), "{rates:?}");
                assert!((outlook.totals.bust - mean(|odds| odds.bust)).abs() < 1e-12);
                assert!((field.win_chance(place, 1) - model.odds(player, &roster[1]).win).abs() < 1e-12);
            }
        }
    }

    #[test]
    fn under_ask_again_the_work_has_a_limit_and_can_be_cancelled() {
        let model = Model::new(&HouseRules::default().with_ask_again(true)).unwrap();
        let crowd: Vec<_> = (0..1_000_u16)
            .map(|n| Strategy::flat(1 + (n % 100) as u8).tuned(14..=14, (n / 100) as u8))
            .collect();
        let progress = Progress::default();
        assert!(model.field(&crowd, &progress).is_none() && model.curve(&crowd, &progress).is_none());
        assert!(model.field(&[crowd[0]; 1_000], &progress).is_some());
        progress.cancel();
        assert!(
            model.field(&crowd[..2], &progress).is_none() && model.curve(&crowd[..2], &progress).is_none()
        );
        assert!(model.outlook(&crowd[0], &crowd[..2], &progress).is_none());
    }
}
