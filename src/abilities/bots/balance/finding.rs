//! What the games allow one to say of a card.

use std::collections::HashMap;

use super::trial::{CardCounts, Counts, Trial};
use crate::abilities::cards::set::CardSet;
use crate::abilities::ids::CardId;
use crate::abilities::rules::criterion::{Criterion, Subject};

/// A card must be drawn in this many games before anything is said of it.
const ENOUGH_GAMES: u64 = 30;
/// A card that thinking bots play once in this many draws has a use, though no one move shows it.
const RARELY: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Decisive,
    /// It decides games together with one other card.
    DecisivePair,
    Unplayable,
    /// It could be played, but no holder ever met its requirements.
    NeverUnlocked,
    /// It never raised a lead by itself, and another card asks for it.
    UnlocksOthers,
    /// It never raised a lead, and does nothing for another card.
    Useless,
    TooFewGames,
    /// It is text-only, so bots cannot play it.
    NotJudged,
}

impl Finding {
    /// The gravest first.
    pub const ALL: [Self; 8] = {
        use Finding::*;
        [Decisive, DecisivePair, Unplayable, NeverUnlocked, UnlocksOthers, Useless, TooFewGames, NotJudged]
    };

    /// Whether it calls for a change, or for more games.
    pub fn is_a_flaw(self) -> bool {
        !matches!(self, Self::UnlocksOthers | Self::NotJudged)
    }
}

pub(super) fn meets(set: &CardSet, id: CardId, criterion: Criterion) -> bool {
    let card = set.card(id);
    let value = |least: i32| {
        card.values.iter().any(|&(category, value)| {
            criterion.subject() == Subject::Category(&category) && value >= least.min(1)
        })
    };
    !card.is_one_shot() && card.is_subject_of(criterion) && criterion.least_value().is_none_or(value)
}

impl Trial {
    /// For each card, but for whether it decides games.
    pub(super) fn findings(&self, counts: &Counts) -> Vec<Option<Finding>> {
        let set = self.set();
        let unplayable: Vec<CardId> = set.unplayable(true).into_iter().map(|(card, _)| card).collect();
        let is_unplayable = |card: CardId| unplayable.binary_search(&card).is_ok();
        // Each criterion once, with the card that has it unless several do.
        let mut wanted: HashMap<Criterion, Option<CardId>> = HashMap::new();
        for card in set.ids().filter(|&card| set.card(card).count > 0 && !is_unplayable(card)) {
            for criterion in set.card(card).wants().map(|want| want.criterion) {
                wanted
                    .entry(criterion)
                    .and_modify(|only| *only = only.filter(|&earlier| earlier == card))
                    .or_insert(Some(card));
            }
        }
        let finding = |id: CardId| {
            let (card, counts) = (set.card(id), &counts.cards[id.index()]);
            let unlocks =
                || wanted.iter().any(|(&criterion, &only)| only != Some(id) && meets(set, id, criterion));
            match counts {
                _ if is_unplayable(id) => Some(Finding::Unplayable),
                _ if card.is_text_only() => Some(Finding::NotJudged),
                _ if card.count == 0 => None,
                _ if counts.holders.min(self.games) < ENOUGH_GAMES => Some(Finding::TooFewGames),
                CardCounts { ever_helped: true, .. } => None,
                CardCounts { ever_unlocked: false, .. } => Some(Finding::NeverUnlocked),
                _ if unlocks() => Some(Finding::UnlocksOthers),
                _ => (counts.chosen * RARELY < counts.drawn).then_some(Finding::Useless),
            }
        };
        set.ids().map(finding).collect()
    }
}
