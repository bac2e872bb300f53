//! The exact sums under *ask again*, where a player who declines is asked again if the other draws.
//!
//! The chance of the cards is the same factor as ever, but the two hands must be weighed together,
//! round by round. So each hand of the opponent's has a row of weights, one for each hand of the
//! player's. All that the player feels of an opponent is how likely they were to draw at each step,
//! so hands that came about alike in this respect share a row: a basic opponent needs about a dozen.

use std::collections::{BTreeMap, HashMap};

use super::shapes::HandShape;

/// One strategy, made ready to be met by many.
pub(super) struct Opponent<'a> {
    shapes: &'a [HandShape],
    /// Each comes after its sources.
    stages: Vec<Stage>,
}

/// The opponent's hands that share a row.
struct Stage {
    draws: f64,
    /// The stages from which a card leads here, each with its share. Opening hands have none.
    sources: Vec<(usize, f64)>,
    /// For each of the player's hand shapes.
    cards: Vec<Together>,
}

/// The chance of the player's cards together with a stage's hands, in all the orders that these come in.
#[derive(Clone, Copy, Default)]
struct Together {
    any: f64,
    equal: f64,
    higher: f64,
}

/// How a player fares against an [`Opponent`].
pub(super) struct Meeting {
    /// For each hand shape, what being asked again adds to the chance of standing on it.
    pub shifts: Vec<f64>,
    pub draw: f64,
    pub loss: f64,
}

impl<'a> Opponent<'a> {
    /// `draws` is the chance of taking a card on each hand shape.
    pub fn new(shapes: &'a [HandShape], draws: &[f64]) -> Self {
        let (mut stages, mut places) = (Vec::new(), HashMap::new());
        // For each hand shape, in how many orders it comes from each stage.
        let mut arrivals = vec![BTreeMap::<usize, f64>::new(); shapes.len()];
        for (index, (shape, &draws)) in shapes.iter().zip(draws).enumerate() {
            let orders = shape.openings + arrivals[index].values().sum::<f64>();
            if orders == 0.0 {
                continue;
            }
            // The counts are whole numbers, so equal shares are equal to the bit.
            let sources: Vec<_> =
                arrivals[index].iter().map(|(&stage, count)| (stage, count / orders)).collect();
            let shares: Vec<_> = sources.iter().map(|&(stage, share)| (stage, share.to_bits())).collect();
            let place = *places.entry((draws.to_bits(), shares)).or_insert_with(|| {
                stages.push(Stage { draws, sources, cards: vec![Together::default(); shapes.len()] });
                stages.len() - 1
            });
            stages[place].take_in(shapes, index, orders);
            for &next in shape.next.iter().filter(|_| draws > 0.0) {
                *arrivals[next].entry(place).or_default() += orders;
            }
        }
        Self { shapes, stages }
    }

    /// `draws` is the player's chance of taking a card on each hand shape.
    pub fn meet(&self, draws: &[f64]) -> Meeting {
        let mut meeting = Meeting { shifts: vec![0.0; self.shapes.len()], draw: 0.0, loss: 0.0 };
        let mut rows: Vec<Vec<f64>> = Vec::with_capacity(self.stages.len());
        for stage in &self.stages {
            let mut row = vec![0.0; self.shapes.len()];
            if stage.sources.is_empty() {
                row = self.shapes.iter().map(|shape| shape.openings).collect();
            }
            for &(source, share) in &stage.sources {
                for (weight, passed) in row.iter_mut().zip(&rows[source]) {
                    *weight += share * passed;
                }
            }
            stage.play(self.shapes, draws, &mut row, &mut meeting);
            rows.push(row);
        }
        meeting
    }
}

impl Stage {
    /// Adds the opponent's hand shape at `index`, which comes in that many `orders`.
    fn take_in(&mut self, shapes: &[HandShape], index: usize, orders: f64) {
        let held = &shapes[index];
        let (beaten, rest) = self.cards.split_at_mut(held.equals.start);
        for (cards, player) in beaten.iter_mut().zip(shapes) {
            let chance = orders * player.together[index - player.equals.start];
            cards.any += chance;
            cards.higher += chance;
        }
        for (place, (cards, chance)) in rest.iter_mut().zip(&held.together).enumerate() {
            cards.any += orders * chance;
            if place < held.equals.len() {
                cards.equal += orders * chance;
            }
        }
    }

    /// Plays the rounds that the opponent begins at this stage. `row` has the weights with which
    /// the player's hands enter it, and is left with those that the opponent's next card takes on.
    ///
    /// A bust of the opponent's needs no row. Suppose that the player were never asked again, and
    /// then correct that for each round in which the opponent draws, whatever the card: a player
    /// who declined in it starts afresh from that hand.
    fn play(&self, shapes: &[HandShape], draws: &[f64], row: &mut [f64], meeting: &mut Meeting) {
        let stays = 1.0 - self.draws;
        // What a card brings to each hand shape: in these rounds, and in play that started afresh.
        let mut brought = vec![[0.0; 2]; shapes.len()];
        let (mut draw, mut loss) = (0.0, 0.0);
        for (index, shape) in shapes.iter().enumerate() {
            let ([by_a_card, by_a_fresh_card], draws) = (brought[index], draws[index]);
            let asked = row[index] + stays * by_a_card;
            let declined = asked * (1.0 - draws);
            let afresh = declined + by_a_fresh_card;
            for &next in &shape.next {
                let brought = &mut brought[next];
                *brought = [brought[0] + asked * draws, brought[1] + afresh * draws];
            }
            row[index] = self.draws * (declined + by_a_card);
            let cards = self.cards[index];
            meeting.shifts[index] += cards.any * self.draws * (afresh - asked) * (1.0 - draws);
            draw += cards.equal * declined;
            loss += cards.higher * declined;
        }
        meeting.draw += stays * draw;
        meeting.loss += stays * loss;
    }
}
