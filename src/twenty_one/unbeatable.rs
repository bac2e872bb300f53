//! The strategy that no other beats.
//!
//! A rival's *edge* is their chance to win less the chance of the strategy that they meet. The
//! search keeps a list of rivals. It moves the darings until none on the list has an edge, asks
//! [`best_strategy`] for the worst rival of all, and adds them, until that one is on the list
//! already. So the edge that it reports is proven for the very strategy that it gives.

use super::best_strategy::best_strategy;
use super::exact::{Model, Prospects, Weights, dot};
use super::{LIMIT, Strategy};
use crate::support::parallel::Progress;

/// An edge no greater than this beats nobody.
pub const NEGLIGIBLE: f64 = 1e-4;
/// Closer than this, two edges differ only by rounding.
const ROUNDING: f64 = 1e-12;
/// Bounds on the work, which the search ends well within.
const MOST_RIVALS: usize = 60;
const MOST_SWEEPS: usize = 200;
/// A sweep that moves no chance by this much has settled them, as they end in whole percents.
const SETTLED: f64 = 1e-4;

/// For each total, the chance of taking a card.
type Chances = [f64; LIMIT as usize];

#[derive(Clone, Copy, Debug)]
pub struct Unbeatable {
    pub strategy: Strategy,
    /// The greatest edge that any strategy by totals has over it. Under some card values this is
    /// above [`NEGLIGIBLE`]: a daring is in whole percents, and cannot go by the cards in hand.
    pub edge: f64,
}

/// A strategy, as others meet it.
struct Rival {
    strategy: Strategy,
    /// For each hand shape, what a weight of 1 on it adds to one's wins and takes from the rival's.
    gains: Vec<f64>,
    /// The rival's wins against someone who always busts.
    stands: f64,
}

struct Search<'a> {
    model: &'a Model,
    rivals: Vec<Rival>,
    progress: &'a Progress,
}

/// `None` if it is cancelled, or under *ask again*.
pub fn unbeatable(model: &Model, progress: &Progress) -> Option<Unbeatable> {
    if model.rules.asks_again() {
        return None;
    }
    let mut search = Search { model, rivals: Vec::new(), progress };
    let mut chances = [1.0; LIMIT as usize];
    let mut best = Unbeatable { strategy: Strategy::flat(100), edge: f64::INFINITY };
    let mut strategy = best.strategy;
    while search.rivals.len() < MOST_RIVALS && !progress.is_cancelled() {
        let (rival, edge) = worst_rival(model, strategy);
        if edge < best.edge {
            best = Unbeatable { strategy, edge };
        }
        if edge < ROUNDING || search.rivals.iter().any(|known| known.strategy == rival) {
            break;
        }
        search.rivals.push(Rival::new(model, rival));
        search.settle(&mut chances);
        strategy = search.polish(written(|total| (chances[usize::from(total)] * 100.0).round() as u8));
    }
    (!progress.is_cancelled()).then(|| Unbeatable { strategy: plainest(model, best.strategy), ..best })
}

/// Goes on standing at the totals that `strategy` never has, which is the simplest to tell.
fn plainest(model: &Model, strategy: Strategy) -> Strategy {
    Strategy::TOTALS.fold(strategy, |strategy, total| {
        let plainer = strategy.tuned(total..=total, 0);
        let is_the_same = || model.weights(&plainer).0 == model.weights(&strategy).0;
        if strategy.daring_at(total - 1) == 0 && is_the_same() { plainer } else { strategy }
    })
}

/// The strategy with the greatest edge over `strategy`, and that edge.
fn worst_rival(model: &Model, strategy: Strategy) -> (Strategy, f64) {
    let rival = Rival::new(model, strategy);
    // Halved, since gains add up to as much as 2 and the search is for chances.
    let best = best_strategy(model, &Prospects(rival.gains.iter().map(|gain| gain / 2.0).collect()));
    (best.strategy, (2.0 * best.win - rival.stands).max(0.0))
}

/// The strategy with these darings, as 100 with exceptions.
fn written(daring: impl Fn(u8) -> u8) -> Strategy {
    let exceptions = Strategy::TOTALS.filter(|&total| daring(total) < 100);
    exceptions.fold(Strategy::flat(100), |strategy, total| strategy.tuned(total..=total, daring(total)))
}

impl Rival {
    fn new(model: &Model, strategy: Strategy) -> Self {
        let Weights(weights) = model.weights(&strategy);
        let mut gains: Vec<f64> = model.shapes.iter().map(|shape| shape.chance).collect();
        let stands = dot(&gains, &weights);
        for (index, shape) in model.shapes.iter().enumerate() {
            let (above, together) = (shape.equals.end, &shape.together[shape.equals.len()..]);
            gains[index] -= dot(together, &weights[above..]);
            for (gain, chance) in gains[above..].iter_mut().zip(together) {
                *gain += chance * weights[index];
            }
        }
        Self { strategy, gains, stands }
    }
}

impl Search<'_> {
    /// Each rival's edge over someone with these weights.
    fn edges(&self, weights: &Weights) -> Vec<f64> {
        self.rivals.iter().map(|rival| rival.stands - dot(&rival.gains, &weights.0)).collect()
    }

    /// Total by total, moves to the chance at which the squares of the rivals' edges sum to the
    /// least. That sum has no ridges on which such steps could get stuck, as the greatest edge has.
    fn settle(&self, chances: &mut Chances) {
        for _ in 0..MOST_SWEEPS {
            let mut moved = 0.0_f64;
            for total in self.free_totals().rev().map(usize::from) {
                let before = chances[total];
                let [standing, drawing] = [0.0, 1.0].map(|chance| {
                    chances[total] = chance;
                    let draws = |sum: u8| chances.get(usize::from(sum)).copied().unwrap_or(0.0);
                    self.edges(&self.model.weights_by(draws))
                });
                chances[total] = least_squares(&standing, &drawing, before);
                moved = moved.max((chances[total] - before).abs());
            }
            if moved < SETTLED || self.progress.is_cancelled() {
                return;
            }
        }
    }

    /// Moves one or two darings by a percent, for as long as that lessens the greatest edge.
    fn polish(&self, mut strategy: Strategy) -> Strategy {
        let greatest =
            |candidate: &Strategy| self.edges(&self.model.weights(candidate)).into_iter().fold(0.0, f64::max);
        let mut edge = greatest(&strategy);
        while !self.progress.is_cancelled() {
            // A plain "always" or "never" is given up only where it must be.
            let may_move = |&total: &u8| edge > NEGLIGIBLE || (1..100).contains(&strategy.daring_at(total));
            let near = neighbours(strategy, self.free_totals().filter(may_move));
            match near.into_iter().map(|near| (near, greatest(&near))).min_by(|a, b| a.1.total_cmp(&b.1)) {
                Some(better) if better.1 < edge - ROUNDING => (strategy, edge) = better,
                _ => break,
            }
        }
        strategy
    }

    /// Where the house leaves a choice and some rival stands. Elsewhere it is always best to draw.
    fn free_totals(&self) -> impl DoubleEndedIterator<Item = u8> {
        Strategy::TOTALS.filter(|&total| self.rivals.iter().any(|rival| rival.strategy.daring_at(total) == 0))
    }
}

/// `strategy` with its daring at one or two of `totals` moved by a percent.
fn neighbours(strategy: Strategy, totals: impl Iterator<Item = u8>) -> Vec<Strategy> {
    let steps = totals.flat_map(|total| [(total, -1), (total, 1)]);
    let moves =
        steps.map(|(total, step)| (total, strategy.daring_at(total).saturating_add_signed(step).min(100)));
    let moves: Vec<(u8, u8)> = moves.filter(|&(total, daring)| daring != strategy.daring_at(total)).collect();
    let moved = |pair: [(u8, u8); 2]| {
        written(|total| {
            pair.iter().find(|change| change.0 == total).map_or(strategy.daring_at(total), |change| change.1)
        })
    };
    let pairs = moves.iter().enumerate().flat_map(|(place, &a)| moves[place..].iter().map(move |&b| [a, b]));
    pairs.map(moved).collect()
}

/// Each edge runs straight from `standing` at a chance of 0 to `drawing` at 1. Finds the chance
/// nearest to `from` at which the squares of those above 0 sum to the least.
fn least_squares(standing: &[f64], drawing: &[f64], from: f64) -> f64 {
    let slope = |chance: f64| -> f64 {
        standing.iter().zip(drawing).map(|(a, b)| (a + (b - a) * chance).max(0.0) * (b - a)).sum()
    };
    let uphill = slope(from);
    if uphill.abs() < ROUNDING * ROUNDING {
        return from;
    }
    let (mut near, mut far) = (from, if uphill > 0.0 { 0.0 } else { 1.0 });
    while (far - near).abs() > SETTLED * SETTLED {
        let middle = f64::midpoint(near, far);
        *(if slope(middle) * uphill > 0.0 { &mut near } else { &mut far }) = middle;
    }
    far
}

#[cfg(test)]
mod tests {
    use super::super::{HouseRules, Preset, TwoAces};
    use super::*;

    fn edge(model: &Model, rival: &Strategy, over: &Strategy) -> f64 {
        model.odds(rival, over).win - model.odds(over, rival).win
    }

    fn stands_on(total: u8) -> Strategy {
        Strategy::flat(100).tuned(total..=20, 0)
    }

    /// An edge is linear in each daring, so the greatest belongs to a strategy of 0s and 100s. Up to 10
    /// no card can bust a hand, so this tries every one that matters, by the odds and not by the search.
    fn greatest_edge(model: &Model, over: &Strategy) -> f64 {
        let weights = model.weights(over).0;
        let wins = model.prospects([over]).unwrap();
        // What standing on each hand shape takes from the other's wins.
        let mut saved = vec![0.0; weights.len()];
        for (shape, weight) in model.shapes.iter().zip(&weights) {
            for (saved, chance) in saved[shape.equals.start..].iter_mut().zip(&shape.together) {
                *saved += weight * chance;
            }
        }
        let stands = 1.0 - model.totals(over, over).bust;
        let rivals = (0..1 << 10).map(|bits: u32| {
            written(|total| if total > 10 && bits >> (total - 11) & 1 == 1 { 0 } else { 100 })
        });
        let lead = |rival: &Strategy| {
            let weights = model.weights(rival).0;
            dot(&weights, &wins.0) + dot(&weights, &saved)
        };
        let (worst, most) =
            rivals.map(|rival| (rival, lead(&rival))).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
        assert!((most - stands - edge(model, &worst, over)).abs() < 1e-12);
        most - stands
    }

    #[test]
    fn no_strategy_by_totals_beats_it() {
        let usual = HouseRules::default();
        for rules in [
            usual,
            Preset::Czech.rules(),
            usual.with_two_aces(TwoAces::Best),
            usual.with_two_aces(TwoAces::Bust),
            usual.with_min_stand(16).unwrap(),
            usual.with_min_stand(21).unwrap(),
            usual.with_values(&[2, 3, 4, 7, 8, 9, 10, 10]).unwrap(),
            usual.with_values(&[4, 8, 8, 7, 8, 8, 4, 2]).unwrap(),
            usual.with_values(&[2; 8]).unwrap(),
        ] {
            let model = Model::new(&rules).unwrap();
            let found = unbeatable(&model, &Progress::default()).unwrap();
            let greatest = greatest_edge(&model, &found.strategy);
            assert!(greatest <= NEGLIGIBLE && (greatest - found.edge).abs() < 1e-10, "{rules:?}: {found:?}");
        }
    }

    #[test]
    fn where_a_rival_keeps_an_edge_that_edge_is_told() {
        let model =
            Model::new(&HouseRules::default().with_values(&[11, 11, 2, 3, 4, 5, 6, 11]).unwrap()).unwrap();
        let found = unbeatable(&model, &Progress::default()).unwrap();
        assert!((NEGLIGIBLE..2.0 * NEGLIGIBLE).contains(&found.edge), "{found:?}");
        assert!((greatest_edge(&model, &found.strategy) - found.edge).abs() < 1e-10);
    }

    #[test]
    fn every_fixed_stand_total_can_be_beaten() {
        let model = Model::new(&HouseRules::default()).unwrap();
        for strategy in (4..=21).map(stands_on) {
            let (rival, greatest) = worst_rival(&model, strategy);
            assert!(greatest > NEGLIGIBLE && (edge(&model, &rival, &strategy) - greatest).abs() < 1e-12);
        }
    }

    #[test]
    fn a_cancelled_search_has_no_result() {
        let progress = Progress::default();
        progress.cancel();
        assert!(unbeatable(&Model::new(&HouseRules::default()).unwrap(), &progress).is_none());
    }
}
