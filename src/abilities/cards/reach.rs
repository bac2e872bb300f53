//! Cards that can never be played, whatever the luck.

use super::set::{Card, CardSet};
use crate::abilities::ids::{CardId, MOST_CATEGORIES};
use crate::abilities::rules::requirement::Need;

/// What stands in a card's way for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// No card that can itself be played meets this requirement.
    Need(Need),
    /// No card that can be played gives what this one removes.
    NothingToRemove,
}

impl CardSet {
    /// Starts from an empty table, and adds whatever could be played given the cards found so far.
    /// In a game, cards without copies are out; in free play every card is at hand.
    pub(crate) fn unplayable(&self, in_a_game: bool) -> Vec<(CardId, Obstacle)> {
        let mut can_be_active = vec![false; self.cards.len()];
        let mut best_value = [None; MOST_CATEGORIES];
        let mut waiting: Vec<CardId> =
            self.ids().filter(|&id| !in_a_game || self.card(id).count > 0).collect();
        loop {
            let mut blocked = Vec::new();
            for &id in &waiting {
                let card = self.card(id);
                if let Some(obstacle) = obstacle(card, &can_be_active, &best_value) {
                    blocked.push((id, obstacle));
                    continue;
                }
                can_be_active[id.index()] = !card.only_removes();
                for &(category, value) in &card.values {
                    best_value[category.index()] = best_value[category.index()].max(Some(value));
                }
            }
            if blocked.len() == waiting.len() {
                blocked.sort_unstable_by_key(|&(id, _)| id);
                return blocked;
            }
            // Turning round settles a chain of requirements in two passes, whichever way it runs.
            waiting = blocked.into_iter().rev().map(|(id, _)| id).collect();
        }
    }
}

fn obstacle(card: &Card, can_be_active: &[bool], best_value: &[Option<i32>]) -> Option<Obstacle> {
    let unmet = card.needs.iter().find(|need| !need.could_hold(can_be_active, best_value));
    let idle = card.only_removes()
        && !card.removes.is_empty()
        && card.removes.iter().all(|category| best_value[category.index()].is_none());
    unmet.map(|&need| Obstacle::Need(need)).or(idle.then_some(Obstacle::NothingToRemove))
}
