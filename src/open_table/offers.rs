//! The moves that a menu offers for a card or a place, in the window and on a phone alike.

use super::moves::{Audience, Cards, Move, Spot};
use super::place::{CopyId, Pile, Place, Seat};
use super::table::Table;

const MOST_DRAWN: usize = 10;
const MOST_DEALT: usize = 16;
const MOST_STACKED_ON: usize = 30;
const MOST_LOOKED_AT: usize = 5;
const USUAL_DICE: [(usize, u8); 9] =
    [(1, 6), (2, 6), (3, 6), (5, 6), (1, 4), (1, 8), (1, 10), (1, 12), (1, 20)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Card(CopyId),
    Place(Place),
    Dice,
}

/// The first is in front, and each other is one step away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Main,
    MoveTo,
    StackOn,
    WholeStack,
    Show,
    Draw,
    Deal,
    Look,
    Roll,
}

impl Table {
    /// Only those that can be made, by group.
    pub fn offers(&self, by: Seat, subject: Subject) -> Vec<(Group, Move)> {
        let mut offers = match subject {
            Subject::Card(copy) => self.for_card(by, copy),
            Subject::Place(place) => self.for_place(by, place),
            Subject::Dice => USUAL_DICE.map(|(count, sides)| (Group::Main, Move::Roll(count, sides))).into(),
        };
        offers.retain(|(_, made)| self.check(by, made).is_ok());
        offers.sort_by_key(|&(group, _)| group);
        offers
    }

    /// Every other place, but for the other players' own piles.
    fn other_spots(&self, by: Seat, from: Place) -> impl Iterator<Item = Spot> {
        let is_anothers = move |place: Place| matches!(place.pile(), Some(Pile::Own(owner)) if owner != by);
        let spots = move |place| match place {
            Place::Draw(pile) => vec![Spot::End(place), Spot::Bottom(pile)],
            _ if place == from => Vec::new(),
            _ => vec![Spot::End(place)],
        };
        self.places.keys().rev().copied().filter(move |&place| !is_anothers(place)).flat_map(spots)
    }

    fn for_card(&self, by: Seat, copy: CopyId) -> Vec<(Group, Move)> {
        let Ok((place, index)) = self.find(copy) else { return Vec::new() };
        let (card, stack, own_row) = (Cards::One(copy), self.stack(place, index), Spot::End(Place::Row(by)));
        let (take, discard) = (Move::Put(card, Spot::End(Place::Hand(by))), Move::Put(card, Spot::Discards));
        let main = match place {
            Place::Hand(owner) if owner == by => {
                let middle = Move::Put(card, Spot::End(Place::Middle));
                vec![Move::Put(card, own_row), middle, Move::PutFaceDown(card, own_row), discard]
            }
            Place::Row(_) | Place::Middle => {
                vec![
                    Move::Turn(copy),
                    Move::Flip(card),
                    Move::Mark(copy, 1),
                    Move::Mark(copy, -1),
                    take,
                    discard,
                ]
            }
            Place::Draw(_) | Place::Discards(_) | Place::Hand(_) => vec![take, Move::Put(card, own_row)],
        };
        let mut offers: Vec<_> = main.into_iter().map(|made| (Group::Main, made)).collect();
        let earlier = stack.start.checked_sub(1).map(|index| Spot::Before(self.cards(place)[index].copy));
        let spots = earlier.into_iter().chain(self.other_spots(by, place));
        offers.extend(spots.map(|spot| (Group::MoveTo, Move::Put(card, spot))));
        for row in [Place::Row(by), Place::Middle] {
            let tops = self.cards(row).chunk_by(|_, next| next.is_stacked).filter_map(<[_]>::last);
            offers.extend(
                tops.take(MOST_STACKED_ON).map(|top| (Group::StackOn, Move::Put(card, Spot::Onto(top.copy)))),
            );
        }
        if stack.len() > 1 {
            let spots = [Spot::Discards].into_iter().chain(self.other_spots(by, place));
            let moves = spots.map(|spot| Move::Put(Cards::Stack(copy), spot));
            let flip = Move::Flip(Cards::Stack(copy));
            offers.extend([flip].into_iter().chain(moves).map(|made| (Group::WholeStack, made)));
        }
        let audiences = [Audience::Nobody, Audience::All].into_iter().chain(self.seats().map(Audience::One));
        offers.extend(audiences.map(|audience| (Group::Show, Move::Show(copy, audience))));
        offers
    }

    fn for_place(&self, by: Seat, place: Place) -> Vec<(Group, Move)> {
        let (all, own_row) = (Cards::All(place), Place::Row(by));
        let discard = Move::Put(all, Spot::Discards);
        let main = match place {
            Place::Draw(pile) => {
                let top = self.cards(place).last().map(|laid| Cards::One(laid.copy));
                let turn_up = top.map(|top| Move::Put(top, Spot::End(Place::Middle)));
                let shuffles =
                    [Move::Shuffle, Move::ShuffleBack, Move::ShuffleUnder, Move::Gather, Move::Search];
                [Move::Draw(pile, 1)]
                    .into_iter()
                    .chain(turn_up)
                    .chain(shuffles.map(|made| made(pile)))
                    .collect()
            }
            Place::Discards(pile) => vec![Move::ShuffleBack(pile), Move::ShuffleUnder(pile)],
            Place::Hand(owner) => vec![Move::TakeRandom(owner), Move::Put(all, Spot::End(own_row)), discard],
            Place::Row(_) => vec![Move::Straighten(place), discard],
            Place::Middle => {
                vec![Move::PutFaceDown(all, Spot::NewStack(own_row)), Move::Straighten(place), discard]
            }
        };
        let mut offers: Vec<_> = main.into_iter().map(|made| (Group::Main, made)).collect();
        if let Place::Draw(pile) = place {
            offers.extend((2..=MOST_DRAWN).map(|count| (Group::Draw, Move::Draw(pile, count))));
            offers.extend((1..=MOST_DEALT).map(|count| (Group::Deal, Move::Deal(pile, count))));
            offers.extend((1..=MOST_LOOKED_AT).map(|count| (Group::Look, Move::Look(pile, count))));
        } else {
            offers.extend(self.other_spots(by, place).map(|spot| (Group::MoveTo, Move::Put(all, spot))));
        }
        if place == Place::Middle {
            offers.extend(USUAL_DICE.map(|(count, sides)| (Group::Roll, Move::Roll(count, sides))));
        }
        offers
    }
}
