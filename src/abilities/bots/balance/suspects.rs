//! The one test of whether a card, or a pair of cards, decides games. The report and the suggestions both go by it.

use std::collections::HashMap;

use super::finding::meets;
use super::trial::Trial;
use super::worth::Worth;
use crate::abilities::cards::card::Card;
use crate::abilities::cards::set::CardSet;
use crate::abilities::ids::CardId;
use crate::abilities::play::mat::Mat;
use crate::support::parallel::Progress;
use crate::support::random::{Purpose, Random};
use crate::support::statistics::Z_95;

/// A card decides games if having it in the opening hand multiplies the odds of winning by more than this.
/// Odds mean the same at any number of seats, as percentage points do not. A pair gets this for each of its cards.
pub const DECISIVE_ODDS: f64 = 2.5;
/// A partner that more different cards could stand in for makes no pair.
const MOST_STAND_INS: usize = 2;
const MOST_PAIRS: usize = 8;
/// One that is near the line is tried again on so many times the deals. Only the likeliest few are.
const CLOSER_LOOK: u64 = 4;
const MOST_LOOKED_AT: usize = 8;

/// A card or a pair, and what it is worth at a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Suspect {
    pub cards: Vec<CardId>,
    pub worth: Worth,
    pub seats: usize,
}

impl Suspect {
    fn strength_of(&self, worth: f64) -> f64 {
        let (fair, log_odds) = ((self.seats as f64).recip(), |chance: f64| (chance / (1.0 - chance)).ln());
        (log_odds((fair + worth).clamp(1e-4, 1.0 - 1e-4)) - log_odds(fair))
            / self.cards.len() as f64
            / DECISIVE_ODDS.ln()
    }

    /// 1 is the line.
    pub fn strength(&self) -> f64 {
        self.strength_of(self.worth.mean)
    }

    pub fn decides(&self) -> bool {
        self.strength_of(self.worth.mean - Z_95 * self.worth.error) > 1.0
    }

    fn is_in_doubt(&self) -> bool {
        !self.decides() && self.strength_of(self.worth.mean + self.worth.error) > 1.0
    }
}

/// The pairs that gain most by each other, where one is about the only card that does that for the other.
pub(super) fn pairs(set: &CardSet) -> Vec<[CardId; 2]> {
    let in_play = || set.cards.iter().filter(|card| card.count > 0 && !card.is_one_shot());
    let mut having: HashMap<usize, Vec<&Card>> = HashMap::new();
    in_play().for_each(|card| card.traits.each(|had| having.entry(had.index()).or_default().push(card)));
    let mut found = Vec::new();
    for (card, want) in in_play().flat_map(|card| card.wants().map(move |want| (card, want))) {
        let all = having.get(&set.trait_of(want.criterion).index()).into_iter().flatten();
        let partners = all.filter(|other| other.id != card.id && meets(set, other.id, want.criterion));
        let partners: Vec<_> = partners.take(MOST_STAND_INS + 1).collect();
        for partner in partners.iter().filter(|_| partners.len() <= MOST_STAND_INS) {
            let alone: i32 = [card, partner].iter().map(|card| Mat::EMPTY.rise(card, set).unwrap_or(0)).sum();
            // Two cards that are strong apart are no pair.
            if want.benefit >= alone {
                found.push((-want.benefit, [card.id.min(partner.id), card.id.max(partner.id)]));
            }
        }
    }
    found.sort_unstable();
    let mut pairs = Vec::new();
    for (_, pair) in found {
        if pairs.len() < MOST_PAIRS && !pairs.contains(&pair) {
            pairs.push(pair);
        }
    }
    pairs
}

impl Trial {
    pub(super) fn with_other_deals(&self, number: u64) -> Self {
        Self { seed: Random::stream(self.seed, Purpose::Tuning, number).bits(), ..self.clone() }
    }

    pub(super) fn measure(
        &self,
        held: &[&[CardId]],
        deals: u64,
        threads: usize,
        progress: &Progress,
    ) -> Option<Vec<Suspect>> {
        let suspect = |(cards, worth): (&&[CardId], _)| Suspect {
            cards: cards.to_vec(),
            worth,
            seats: self.bots.len(),
        };
        Some(held.iter().zip(self.worths(held, deals, threads, progress)?).map(suspect).collect())
    }

    /// Every card in the set's order, and then the pairs. `None` if cancelled.
    pub(super) fn suspects(&self, threads: usize, progress: &Progress) -> Option<Vec<Suspect>> {
        let (singles, pairs) = (Vec::from_iter(self.set().ids()), pairs(self.set()));
        let held: Vec<&[CardId]> = singles.chunks(1).chain(pairs.iter().map(|pair| &pair[..])).collect();
        let mut suspects = self.measure(&held, self.deals(), threads, progress)?;
        let mut close: Vec<usize> =
            (0..held.len()).filter(|&place| suspects[place].is_in_doubt() && !self.is_slow()).collect();
        close.sort_by(|&a, &b| suspects[b].strength().total_cmp(&suspects[a].strength()));
        close.truncate(MOST_LOOKED_AT);
        if !close.is_empty() {
            let again = Vec::from_iter(close.iter().map(|&place| held[place]));
            let closer = self.with_other_deals(0).measure(
                &again,
                CLOSER_LOOK * self.deals(),
                threads,
                &Progress::default(),
            )?;
            close.into_iter().zip(closer).for_each(|(place, suspect)| suspects[place] = suspect);
        }
        Some(suspects)
    }
}

/// Those of all the tables that decide games, each once and at its worst, the worst first.
pub(super) fn guilty<'a>(set: &CardSet, suspects: impl Iterator<Item = &'a Suspect>) -> Vec<Suspect> {
    let can_be_drawn = |card: &CardId| set.card(*card).count > 0 && !set.card(*card).is_text_only();
    let mut all: Vec<&Suspect> =
        suspects.filter(|suspect| suspect.decides() && suspect.cards.iter().all(can_be_drawn)).collect();
    all.sort_by(|a, b| b.strength().total_cmp(&a.strength()));
    let mut found: Vec<Suspect> = Vec::new();
    for suspect in &all {
        // Half of a strong pair is worth much only for the chance of the other half.
        let is_half = |pair: &&Suspect| {
            pair.cards.len() > suspect.cards.len() && pair.cards.contains(&suspect.cards[0])
        };
        if !all.iter().any(is_half) && found.iter().all(|known| known.cards != suspect.cards) {
            found.push(Suspect::clone(suspect));
        }
    }
    found
}
