//! A card's worth: how much a seat's chance to win changes when the card replaces one of its opening hand.
//!
//! Each deal is played as it is, and then again for each card. All else stays the same, so the luck of the
//! deal falls out of the difference.

use super::trial::{DEFAULT_GAMES, Trial, WHOLE_WIN, shares};
use crate::abilities::ids::{CardCopy, CardId};
use crate::abilities::play::game::Game;
use crate::support::parallel::{Blocks, Progress};
use crate::support::random::{Purpose, Random};
use crate::support::statistics::Z_95;

/// More deals than this narrow an interval by less than anyone could act on.
const MOST_DEALS: u64 = 20_000;
/// How many games the paired deals may take for each game that was asked for, with simple bots and with a planner.
const GAMES_FOR_EACH: [u64; 2] = [100, 3];
/// Beyond the usual number of games, since a deal costs a game for every card.
const GAMES_FOR_A_FURTHER_DEAL: u64 = 10;
const DEALS_IN_A_BLOCK: u64 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Worth {
    pub mean: f64,
    /// The standard error of the mean.
    pub error: f64,
}

impl Worth {
    /// Of winning with it at a table of so many. A sample's mean can overshoot, and a chance cannot.
    pub fn chance(self, seats: usize) -> f64 {
        (self.mean + (seats as f64).recip()).clamp(0.0, 1.0)
    }

    /// 95%.
    pub fn interval(self) -> [f64; 2] {
        [-Z_95, Z_95].map(|side| (self.mean + side * self.error).clamp(-1.0, 1.0))
    }
}

/// Of the differences in a win's shares.
#[derive(Clone, Copy, Default)]
struct Sums {
    plain: i64,
    squares: i64,
}

impl Sums {
    fn worth(self, deals: u64) -> Worth {
        let (whole, deals) = (WHOLE_WIN as f64, deals as f64);
        let (sum, squares) = (self.plain as f64 / whole, self.squares as f64 / whole / whole);
        // Agresti and Min's half win and half loss, without which a few equal deals would look certain.
        let variance = (squares + 1.0) / (deals + 2.0) - (sum / (deals + 2.0)).powi(2);
        Worth { mean: sum / deals, error: (variance / deals).sqrt() }
    }
}

impl Trial {
    /// How many deals each card's worth is measured on.
    pub(super) fn deals(&self) -> u64 {
        let affordable =
            self.games * GAMES_FOR_EACH[usize::from(self.is_slow())] / self.set().ids().len() as u64;
        let wanted = self.games.min(DEFAULT_GAMES).max(self.games / GAMES_FOR_A_FURTHER_DEAL);
        affordable.min(wanted).clamp(1, MOST_DEALS)
    }

    /// Of each of some single cards or pairs, over these deals. `None` if cancelled.
    pub(super) fn worths(
        &self,
        held: &[&[CardId]],
        deals: u64,
        threads: usize,
        progress: &Progress,
    ) -> Option<Vec<Worth>> {
        let (size, seats) = (if self.is_slow() { 1 } else { DEALS_IN_A_BLOCK }, self.bots.len());
        let empty = || vec![Sums::default(); held.len()];
        let parts = Blocks { total: deals, size, threads }.run(progress, empty, |sums, number, length| {
            let mut random = Random::stream(self.seed, Purpose::WorthBlock, number);
            let mut order: Vec<CardId> = self.set().copies().collect();
            let mut game = Game::deal(self.table.clone(), self.settings, &order);
            for deal in number * size..number * size + length {
                random.shuffle(&mut order);
                // The seats take turns. Cards are dealt round the table, so a seat's lie that far apart in the order.
                let (seat, luck) = ((deal % seats as u64) as usize, random.bits());
                let mut share_with = |cards: &[CardId]| {
                    let places = || (seat..order.len()).step_by(seats).take(cards.len());
                    let changes: Vec<_> = places().map(|place| (place, order[place])).zip(cards).collect();
                    changes.iter().for_each(|&((place, _), &card)| order[place] = card);
                    game.deal_again(self.settings, &order);
                    changes.iter().for_each(|&((place, dealt), _)| order[place] = dealt);
                    self.play_out(&mut game, luck, progress);
                    shares(&game)[seat] as i64
                };
                let usual = share_with(&[]);
                for (cards, sums) in held.iter().zip(&mut *sums).take_while(|_| !progress.is_cancelled()) {
                    let difference = share_with(cards) - usual;
                    sums.plain += difference;
                    sums.squares += difference * difference;
                }
            }
        })?;
        let total = |place: usize| {
            let each = parts.iter().map(|part| part[place]);
            each.fold(Sums::default(), |all, part| Sums {
                plain: all.plain + part.plain,
                squares: all.squares + part.squares,
            })
        };
        Some((0..held.len()).map(|place| total(place).worth(deals)).collect())
    }

    fn play_out(&self, game: &mut Game, luck: u64, progress: &Progress) {
        let mut random = Random::new(luck);
        while let Some(view) = game.movers_view()
            && let Some(made) = self.bots[view.seat().index()].choose(view, &mut random)
            && !progress.is_cancelled()
            && game.make(made, &mut |cards: &mut [CardCopy]| random.shuffle(cards), &mut |_| {}).is_ok()
        {
        }
    }
}
