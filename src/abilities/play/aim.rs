//! Whom a card is offered to, and why it can be played on nobody.

use super::seat::Seat;
use super::table::{Play, Refusal, Table};
use crate::abilities::ids::CardId;

impl Table {
    /// The plays of a card that its target allows, in the order in which they are offered: on
    /// oneself first, then round the table. A card for several players has one.
    pub(crate) fn aimed_plays(&self, card: CardId, by: Seat) -> impl Iterator<Item = Play> {
        let is_several = self.set().card(card).target.is_several();
        let others = self.seats().filter(move |&seat| seat != by && !is_several);
        let plays = std::iter::once(by).chain(others).map(move |on| Play::new(card, by, on));
        plays.filter(|&play| self.may_target(play))
    }

    /// Whether a play is allowed as it is, or with some pick.
    pub(crate) fn is_possible(&self, play: Play) -> bool {
        let mut picked = self.picks(play.card, play.on).map(|pick| play.picking(pick));
        self.check(play).is_ok() || picked.any(|play| self.check(play).is_ok())
    }

    /// The player to offer a card to first: oneself if that is legal, or else the first who is.
    pub(crate) fn default_target(&self, card: CardId, by: Seat) -> Option<Seat> {
        self.aimed_plays(card, by).find(|&play| self.is_possible(play)).map(|play| play.on)
    }

    /// The player that a card goes to without asking. Unlike [`Self::default_target`], it never
    /// chooses among opponents, and it does not depend on the mats, so the play may be refused.
    pub(crate) fn obvious_target(&self, card: CardId, by: Seat) -> Option<Seat> {
        let mut plays = self.aimed_plays(card, by);
        // A lone player has no opponent, and the refusal of a play on oneself says so.
        let first = plays.next().map_or(by, |play| play.on);
        (first == by || plays.next().is_none()).then_some(first)
    }

    /// Why a card can be played on nobody, if that is so, with a play that shows it.
    pub(crate) fn hindrance(&self, card: CardId, by: Seat) -> Option<(Play, Refusal)> {
        if self.default_target(card, by).is_some() {
            return None;
        }
        let first = self.aimed_plays(card, by).min_by_key(|play| play.on);
        let play = first.unwrap_or(Play::new(card, by, by));
        self.check(play).err().map(|why| (play, why))
    }
}
