//! What the panel works out from a deck's text, once for each text.

use std::sync::Arc;

use crate::formats::deck::Reading;
use crate::messages::{Language, pile, tr};
use crate::pile::luck::{DEFAULT_SHUFFLES, Luck};
use crate::pile::{BestOrder, Card, Verdict, best_order, verdicts};
use crate::support::parallel::Progress;

/// The cards that the luck chart may lay in all, so that it is ready in a moment for any deck.
const CARDS_FOR_LUCK: usize = 6_000_000;
/// Fewer shuffles than this make no picture.
const FEWEST_SHUFFLES: u64 = 30;

#[derive(Default)]
pub struct Analysis {
    text: Arc<str>,
    pub reading: Reading,
    pub verdicts: Vec<Verdict>,
    /// The places in the deck of the cards that go on the pile, and of those that do not.
    pub placed: Vec<u32>,
    pub stuck: Vec<u32>,
    /// Where each line begins in the text.
    line_starts: Vec<u32>,
}

/// Of `places`, those before `place`.
pub fn before(places: &[u32], place: usize) -> &[u32] {
    &places[..places.partition_point(|&other| (other as usize) < place)]
}

impl Analysis {
    pub fn of(text: Arc<str>) -> Self {
        let reading = Reading::of(&text);
        let verdicts: Vec<Verdict> = verdicts(&reading.cards).collect();
        let (stuck, placed) =
            (0..verdicts.len() as u32).partition(|&place| verdicts[place as usize].is_stuck());
        let line_starts =
            std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at as u32 + 1)).collect();
        Self { text, reading, verdicts, placed, stuck, line_starts }
    }

    pub fn cards(&self) -> &[Card] {
        &self.reading.cards
    }

    /// Whether there are cards, and nothing but cards.
    pub fn is_a_deck(&self) -> bool {
        self.reading.fault_count == 0 && !self.cards().is_empty()
    }

    pub fn line_count(&self) -> usize {
        self.line_starts.len()
    }

    /// Counted from 1.
    pub fn line(&self, line: usize) -> &str {
        let start = self.line_starts[line - 1] as usize;
        &self.text[start..self.line_starts.get(line).map_or(self.text.len(), |&next| next as usize - 1)]
    }

    /// The places in the deck of the cards on a line.
    pub fn cards_on(&self, line: usize) -> std::ops::Range<usize> {
        before(&self.reading.lines, line).len()..before(&self.reading.lines, line + 1).len()
    }

    pub fn reason(&self, place: usize, lang: Language) -> Option<String> {
        let top = before(&self.placed, place).last().map(|&top| self.cards()[top as usize]);
        Some(pile::reason(lang, *self.cards().get(place)?, top))
    }

    pub fn answer(&self, lang: Language) -> String {
        format!(
            "{} {}",
            lang.whole(self.stuck.len()),
            tr!(lang, "stuck-at-the-end", count = self.stuck.len())
        )
    }
}

/// What other orders of the same cards would give: the best one, and those of chance.
pub struct OtherOrders {
    pub best: BestOrder,
    pub luck: Option<Luck>,
}

impl OtherOrders {
    /// `None` if cancelled.
    pub fn of(cards: &[Card], progress: &Progress) -> Option<Self> {
        let shuffles = DEFAULT_SHUFFLES.min((CARDS_FOR_LUCK / cards.len().max(1)) as u64);
        // One fixed seed, so that the chart does not jitter while the deck is typed.
        let luck = if shuffles >= FEWEST_SHUFFLES {
            Some(Luck::measure(cards, shuffles, 0, progress)?)
        } else {
            None
        };
        Some(Self { best: best_order(cards), luck })
    }
}
