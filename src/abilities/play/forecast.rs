//! The same rules as `change` and `resolve`, much faster, for a packed set.

use super::change::{Change, Spots};
use super::mat::Mat;
use super::table::{Play, Table};
use crate::abilities::cards::packed::{Packed, Pieces, each, first};
use crate::abilities::ids::CardId;

/// What a play on one player comes to.
#[derive(Clone, Copy)]
pub(in crate::abilities) struct Forecast {
    pub pick: Option<CardId>,
    /// The target's old pieces that are left, and their total with any new card.
    stays: Pieces,
    pub target: i32,
    /// What a stolen card adds to the thief's total.
    pub stolen: i32,
}

impl Packed {
    /// What stays of a mat once all lasting requirements hold, and its total.
    #[inline(always)]
    fn settle(&self, mut mat: Pieces) -> (Pieces, i32) {
        loop {
            let (mut total, mut failing) = (0, 0);
            for bit in each(mat) {
                let (piece, others) = (self.piece(bit), mat ^ bit);
                total += piece.worth_beside(others);
                failing |= bit * Pieces::from(!piece.keeps.holds(others));
            }
            if failing == 0 {
                return (mat, total);
            }
            mat ^= failing;
        }
    }

    /// The pieces of which one must go for a card to be laid.
    #[inline(always)]
    fn crowd(&self, card: CardId, mat: Pieces) -> Pieces {
        let card = self.card(card);
        let peers = mat & card.peers;
        // Few cards meet two peers, and counting bits is slow.
        if peers == first(peers) || peers.count_ones() < card.room { 0 } else { peers }
    }

    /// A thief's total with a stolen card, for which the lowest printed value makes room.
    fn total_with(&self, card: CardId, thief: &Mat) -> i32 {
        let mut mat = thief.pieces & !self.card(card).displaces;
        let crowd = self.crowd(card, mat);
        if crowd != 0 {
            let there = thief.cards().iter().map(|&own| self.card(own).own & crowd).filter(|&own| own != 0);
            mat ^= there.min_by_key(|&own| self.piece(own).worth).map_or(0, first);
        }
        self.settle(mat | self.free_piece(card, mat)).1
    }
}

impl Table {
    /// Visits each way to make a play on one player that is not refused: one for each pick, if there
    /// are any. The target and the requirements are not looked at.
    #[inline(always)]
    pub(in crate::abilities) fn forecast(
        &self,
        packed: &Packed,
        play: Play,
        mut visit: impl FnMut(Forecast),
    ) {
        let (card, before) = (packed.card(play.card), self.mat(play.on).pieces);
        let mat = before & !(card.removes | card.displaces);
        if card.own != 0 {
            let crowd = packed.crowd(play.card, mat);
            let has_choice = crowd & !packed.card(packed.piece(crowd).card).own != 0;
            let mut left = crowd;
            loop {
                let gone = first(left);
                let laid = packed.free_piece(play.card, mat ^ gone);
                let (after, target) = packed.settle((mat ^ gone) | laid);
                if after & laid != 0 {
                    let pick = has_choice.then_some(packed.piece(gone).card);
                    visit(Forecast { pick, stays: after ^ laid, target, stolen: 0 });
                }
                left ^= gone;
                if left == 0 {
                    return;
                }
            }
        }
        let rules = self.set().card(play.card);
        let (steals, thief) = (rules.steals(), self.mat(play.by));
        for taken in each(mat & card.takes) {
            let pick = packed.piece(taken).card;
            let stolen = if steals { packed.total_with(pick, thief) - thief.total() } else { 0 };
            let (stays, target) = packed.settle(mat ^ taken);
            visit(Forecast { pick: Some(pick), stays, target, stolen });
        }
        if mat & card.takes == 0 && (mat != before || self.needs_no_change(rules)) {
            let (stays, target) = self.after_removal(packed, play);
            visit(Forecast { pick: None, stays, target, stolen: 0 });
        }
    }

    /// What a play does, if it changes one mat and is written as advice would write it.
    #[inline]
    pub(super) fn forecast_change(&self, play: Play) -> Option<Change> {
        let (packed, card) = (self.set().packed.as_ref()?, self.set().card(play.card));
        if card.target.is_several() || card.steals() {
            return None;
        }
        let mut found = None;
        self.forecast(packed, play, |own| found = found.or((own.pick == play.pick).then_some(own)));
        let Forecast { mut stays, target, .. } = found?;
        // Of two copies it is the older that goes.
        let mut kept = Spots::default();
        for (spot, &card) in self.mat(play.on).cards().iter().enumerate().rev() {
            let piece = first(packed.card(card).own & stays);
            stays ^= piece;
            kept = kept.with_if(piece != 0, spot);
        }
        Some(Change::keeping(kept, (!card.is_one_shot()).then_some(play.card), target))
    }

    /// The target's pieces and total once the categories that a card removes are gone.
    #[inline]
    pub(in crate::abilities) fn after_removal(&self, packed: &Packed, play: Play) -> (Pieces, i32) {
        let mat = self.mat(play.on);
        match mat.pieces & packed.card(play.card).removes {
            0 => (mat.pieces, mat.total()),
            gone => packed.settle(mat.pieces ^ gone),
        }
    }

    /// Whether a card for several players would be refused for changing nothing.
    #[inline]
    pub(in crate::abilities) fn is_idle(&self, packed: &Packed, play: Play) -> bool {
        let removes = packed.card(play.card).removes;
        !self.needs_no_change(self.set().card(play.card))
            && self.targets(play).all(|seat| self.mat(seat).pieces & removes == 0)
    }
}
