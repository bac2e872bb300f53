//! A player's own mat as one more card would leave it, for looking a move further ahead.

use super::draft::{Arrival, Draft};
use super::mat::Mat;
use super::table::{Play, Table};
use crate::abilities::cards::card::Card;
use crate::abilities::cards::set::CardSet;
use crate::abilities::ids::CardCopy;

impl Table {
    /// The cards that go when `play`, which is allowed and lays a card, is made.
    #[inline]
    pub(in crate::abilities) fn pushed_out(&self, play: Play) -> impl Iterator<Item = &Card> {
        let (draft, card) = (Draft::of(self.mat(play.on), &self.set), self.set.card(play.card));
        let kept = draft.clear(card.removed).lay(card, play.pick.and_then(|pick| draft.find(pick))).kept;
        draft.kept.without(kept).map(move |spot| draft.card(spot))
    }

    /// The mat after the same play.
    pub(in crate::abilities) fn mat_after(&self, play: Play) -> Mat {
        let (mut mat, card) = (*self.mat(play.on), self.set.card(play.card));
        let draft = Draft::of(self.mat(play.on), &self.set);
        let change =
            draft.clear(card.removed).lay(card, play.pick.and_then(|pick| draft.find(pick))).settle();
        change.make(&mut mat, CardCopy { number: 0, card: card.id }, &self.set);
        mat
    }
}

impl Mat {
    /// What a card would add to the total, if this mat's owner could lay it here.
    #[inline(never)]
    pub(in crate::abilities) fn rise(&self, card: &Card, set: &CardSet) -> Option<i32> {
        let draft = Draft::of(self, set);
        let is_allowed = card.target.reaches(true) && draft.verdict(&card.requirement_probes).holds;
        let change = is_allowed.then(|| draft.clear(card.removed).lay(card, None).settle())?;
        (change.arrival == Arrival::Stays).then_some(change.total - self.total)
    }
}
