//! The strategy that wins most often against a field.
//!
//! A total is met at most once in a hand, so the win rate is linear in the daring at each total, and
//! the best has only 0s and 100s. All such strategies are searched, total by total. A branch is cut
//! only when even a player who went by the very cards in hand could not do better in it.

use super::exact::{Model, Prospects};
use super::{LIMIT, Strategy};

/// Closer than this, two win rates differ only by rounding.
const ROUNDING: f64 = 1e-13;

#[derive(Clone, Copy, Debug)]
pub struct Best {
    pub strategy: Strategy,
    pub win: f64,
}

struct Search<'a> {
    model: &'a Model,
    standing: &'a [f64],
    /// For each hand shape, the most that any way of playing on from it can add.
    ceiling: Vec<f64>,
    best: Best,
}

pub fn best_strategy(model: &Model, field: &Prospects) -> Best {
    let mut ceiling = field.0.clone();
    for (index, shape) in model.shapes.iter().enumerate().rev() {
        let drawing: f64 = shape.next.iter().map(|&next| ceiling[next]).sum();
        ceiling[index] = if model.rules.must_draw(shape.sum) { drawing } else { drawing.max(ceiling[index]) };
    }
    let always = Strategy::flat(100);
    let best = Best { strategy: always, win: f64::NEG_INFINITY };
    let mut search = Search { model, standing: &field.0, ceiling, best };
    let reached: Vec<f64> = model.shapes.iter().map(|shape| shape.openings).collect();
    search.decide(*Strategy::TOTALS.start(), always, &reached, 0.0);
    Best { win: model.outlook_with(&search.best.strategy, field).win, ..search.best }
}

impl Search<'_> {
    /// `strategy` is settled below `total`, where it has gathered `won` and passed on `reached`.
    fn decide(&mut self, total: u8, strategy: Strategy, reached: &[f64], won: f64) {
        let shapes = &self.model.shapes;
        let first = shapes.partition_point(|shape| shape.sum < total);
        let at_most =
            won + (first..shapes.len()).map(|index| reached[index] * self.ceiling[index]).sum::<f64>();
        if at_most <= self.best.win + ROUNDING {
            return;
        }
        if total == LIMIT {
            self.best = Best { strategy, win: at_most };
            return;
        }
        let here = first..shapes.partition_point(|shape| shape.sum <= total);
        // Of equal strategies the first found is kept, and going on as before is the simplest to tell.
        let drew = strategy.daring_at(total - 1) > 0;
        for draws in [drew, !drew] {
            if draws {
                let mut onward = reached.to_vec();
                for index in here.clone() {
                    for &next in &shapes[index].next {
                        onward[next] += reached[index];
                    }
                }
                self.decide(total + 1, strategy, &onward, won);
            } else if !self.model.rules.must_draw(total) {
                let gain: f64 = here.clone().map(|index| reached[index] * self.standing[index]).sum();
                self.decide(total + 1, strategy.tuned(total..=total, 0), reached, won + gain);
            }
        }
    }
}
