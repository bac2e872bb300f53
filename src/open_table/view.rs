//! What one seat, or an onlooker, may see. Whatever shows a card is given this and nothing else.

use super::moves::Cards;
use super::place::{CopyId, FaceId, Pile, Place, Seat};
use super::table::{Laid, Table, Witnesses};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seen {
    /// For naming it in a move. It stays with the card through a shuffle, so it must not leave the program.
    pub copy: CopyId,
    pub place: Place,
    /// `None` if only its back can be seen.
    pub face: Option<FaceId>,
    pub deck: usize,
    pub is_sideways: bool,
    pub is_face_down: bool,
    /// It lies on the card before it.
    pub is_stacked: bool,
    pub counters: i32,
    /// It is in a hand, and is being shown to someone.
    pub is_shown: bool,
}

#[derive(Clone, Copy)]
pub struct View<'a> {
    table: &'a Table,
    seat: Option<Seat>,
}

impl Table {
    pub fn view(&self, seat: Option<Seat>) -> View<'_> {
        View { table: self, seat }
    }
}

impl<'a> View<'a> {
    pub fn table(self) -> &'a Table {
        self.table
    }

    fn seen(self, place: Place, laid: &Laid) -> Seen {
        let &Laid { copy, deck, is_sideways, is_face_down, is_stacked, counters, .. } = laid;
        let face = laid.is_seen(place, self.seat).then_some(laid.face);
        let is_shown = matches!(place, Place::Hand(_)) && face.is_some() && laid.witnesses != Witnesses::NONE;
        Seen { copy, place, face, deck, is_sideways, is_face_down, is_stacked, counters, is_shown }
    }

    /// The top card last. Of a draw pile there are only that one, and those being looked at.
    pub fn cards(self, place: Place) -> Vec<Seen> {
        let cards = self.table.cards(place);
        let is_in_view = |&(index, laid): &(usize, &Laid)| {
            !matches!(place, Place::Draw(_)) || index + 1 == cards.len() || laid.is_seen(place, self.seat)
        };
        cards.iter().enumerate().filter(is_in_view).map(|(_, laid)| self.seen(place, laid)).collect()
    }

    pub fn top(self, place: Place) -> Option<Seen> {
        self.table.cards(place).last().map(|laid| self.seen(place, laid))
    }

    /// The same as [`Self::cards`], for any choice of them.
    pub fn chosen(self, cards: Cards) -> Vec<Seen> {
        let copy = match cards {
            Cards::All(place) => return self.cards(place),
            Cards::One(copy) | Cards::Stack(copy) => copy,
        };
        let Ok((place, index)) = self.table.find(copy) else { return Vec::new() };
        if matches!(cards, Cards::Stack(_)) && place.is_row() {
            self.cards(place)[self.table.stack(place, index)].to_vec()
        } else {
            self.cards(place).into_iter().filter(|seen| seen.copy == copy).collect()
        }
    }

    /// The draw pile that this seat is looking into.
    pub fn looked_at(self) -> Option<Pile> {
        let is_open = |place| self.table.cards(place).iter().any(|laid| laid.is_seen(place, self.seat));
        self.table.places().find(|&place| matches!(place, Place::Draw(_)) && is_open(place))?.pile()
    }
}
