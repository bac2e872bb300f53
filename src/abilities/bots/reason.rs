//! What speaks for a move, for the advice to say beside its chance.

use super::quick::prepares;
use crate::abilities::ids::CardId;
use crate::abilities::play::game::Move;
use crate::abilities::play::view::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It makes this card of the hand worth so much more a round.
    Prepares(CardId, i32),
    /// It raises the lead by so much, for so many rounds.
    Gains(i32, usize),
    /// It costs no move.
    MovesAgain,
    /// Its actions happen once, and would do as well later.
    ActsOnce,
    /// It gains nothing now, and cards that may yet come build on it or it on them.
    Promises,
    /// It gains nothing, and so only spares the other cards.
    Waits,
}

pub fn of(view: View, made: Move) -> Reason {
    let (table, Move::Play(play)) = (view.table(), made) else { return Reason::Waits };
    let (card, mut after) = (table.set().card(play.card), table.clone());
    let gain = after.play(play).map_or(0, |_| after.lead(play.by) - table.lead(play.by));
    match prepares(view, play).filter(|&(_, more)| more > gain && view.rounds_left() > 1) {
        Some((partner, more)) => Reason::Prepares(partner.id, more),
        None if card.moves_again() && view.extra_moves_left() > 0 => Reason::MovesAgain,
        None if gain > 0 => Reason::Gains(gain, view.rounds_left()),
        None if card.acts_in_a_game() => Reason::ActsOnce,
        None if card.promise > 0 && play.on == play.by && view.rounds_left() > 1 => Reason::Promises,
        None => Reason::Waits,
    }
}
