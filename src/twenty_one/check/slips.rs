//! Which mistake in the game itself explains everyone's wins.

use super::booking::{Ending, Mistake};
use super::record::Record;
use super::rough::{Program, ROUGHNESS, Slip};
use crate::twenty_one::{HouseRules, Strategy};

/// The work grows as the square of the players.
const MOST_PLAYERS: usize = 100;
/// By how many squared deviations a slip must be nearer than the right game.
const CLEAR_LEAD: f64 = 10.0;
/// In standard deviations of the misfit.
const MOST_LUCK: f64 = 4.0;

/// The mistake, and the rules that are kept but for it.
pub(super) fn explain(records: &[Record]) -> Option<(Mistake, HouseRules)> {
    let played: Vec<&Record> = records.iter().filter(|record| record.games > 0).collect();
    if played.len() > MOST_PLAYERS {
        return None;
    }
    let players = played.len() as f64;
    let within_luck = players + MOST_LUCK * ((2.0 * players).sqrt() + 1.0);
    let under = |rules| {
        let misfits = Slip::ALL.map(|slip| (misfit(&played, Program { rules, slip: Some(slip) }), slip));
        let (least, slip) = misfits.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))?;
        let explains =
            least < within_luck && least + CLEAR_LEAD < misfit(&played, Program { rules, slip: None });
        explains.then_some((slip.mistake(), rules))
    };
    [false, true].into_iter().find_map(|again| under(HouseRules::default().with_ask_again(again)))
}

/// The squared deviations of the wins: of everyone's together, and of each player's from that.
fn misfit(records: &[&Record], program: Program) -> f64 {
    let roster: Vec<Strategy> = records.iter().map(|record| record.strategy).collect();
    let seats: f64 = records.iter().map(|record| record.games as f64).sum();
    let (mut gaps, mut undecided) = (Vec::new(), 1.0);
    for (player, duels) in program.duels(&roster).iter().enumerate() {
        let (games, wins) = (records[player].games as f64, records[player].wins as f64);
        let against = |other: usize| records[other].games as f64 * duels[other].only(Ending::Win);
        let others = (0..records.len()).filter(|&other| other != player);
        let rate = others.map(against).sum::<f64>() / (seats - games);
        undecided -= 2.0 * rate * games / seats;
        gaps.push((wins / games - rate, games, rate * (1.0 - rate) / games + ROUGHNESS.powi(2)));
    }
    let common = gaps.iter().map(|(gap, games, _)| gap * games).sum::<f64>() / seats;
    // All the wins together vary only by the games that nobody wins.
    let spread = (undecided * (1.0 - undecided)).max(0.0) / (2.0 * seats) + (ROUGHNESS / 2.0).powi(2);
    common * common / spread
        + gaps.iter().map(|(gap, _, spread)| (gap - common).powi(2) / spread).sum::<f64>()
}
