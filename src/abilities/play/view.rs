//! What one seat may see of a game. Bots, the advice and whatever shows a hand are given this and nothing else.

use super::game::Game;
use super::seat::Seat;
use super::table::Table;
use crate::abilities::cards::card::Card;
use crate::abilities::ids::{CardCopy, CardId};
use crate::support::random::Random;

/// The game is private to this file, so its holder cannot reach another hand or the draw pile.
#[derive(Clone, Copy)]
pub struct View<'a> {
    game: &'a Game,
    seat: Seat,
}

impl Game {
    #[inline]
    pub fn view(&self, seat: Seat) -> View<'_> {
        View { game: self, seat }
    }

    /// That of the player to move. `None` after the end.
    #[inline]
    pub fn movers_view(&self) -> Option<View<'_>> {
        self.turn().map(|seat| self.view(seat))
    }

    /// Everyone can count the cards in a hand.
    pub fn hand_size(&self, seat: Seat) -> usize {
        self.hand(seat).len()
    }
}

impl<'a> View<'a> {
    #[inline]
    pub fn seat(self) -> Seat {
        self.seat
    }

    #[inline]
    pub fn table(self) -> &'a Table {
        self.game.table()
    }

    #[inline]
    pub fn hand(self) -> &'a [CardCopy] {
        self.game.hand(self.seat)
    }

    /// The rules of each card in the hand.
    #[inline]
    pub fn cards(self) -> impl Iterator<Item = &'a Card> {
        let set = self.table().set();
        self.hand().iter().map(|copy| set.card(copy.card))
    }

    /// The hand without copies, in the set's order.
    pub fn different_cards(self) -> Vec<CardId> {
        let mut cards: Vec<CardId> = self.hand().iter().map(|copy| copy.card).collect();
        cards.sort_unstable();
        cards.dedup();
        cards
    }

    /// The card with which this seat's turn began, while it lasts.
    pub fn drawn(self) -> Option<CardCopy> {
        self.game.drawn().filter(|_| self.game.turn() == Some(self.seat))
    }

    pub fn extra_moves_left(self) -> u8 {
        self.game.extra_moves_left()
    }

    /// This round and those after it.
    pub fn rounds_left(self) -> usize {
        self.game.rounds() - self.game.rounds_over()
    }

    /// For trying out up to `turns` turns in games that look, from this seat, just like this one.
    pub fn guesses(self, turns: usize) -> Guesses {
        self.game.guesses(self.game.table.seats().filter(|&other| other != self.seat), turns)
    }
}

impl Game {
    /// The same with the draw pile and these hands unknown.
    pub(in crate::abilities) fn guesses(&self, hidden: impl Iterator<Item = Seat>, turns: usize) -> Guesses {
        let mut game = self.clone();
        let mut unseen = std::mem::take(&mut game.draw_pile);
        let mut hand_sizes = vec![0; game.hands.len()];
        for other in hidden {
            hand_sizes[other.index()] = game.hand(other).len();
            unseen.append(&mut game.hands[other.index()]);
        }
        // Sorting wipes out where each card was.
        unseen.sort_unstable_by_key(|copy| copy.card);
        // Cards can draw cards, so a turn is taken to use up three.
        let needed = unseen.len().min(hand_sizes.iter().sum::<usize>() + 3 * turns + 1);
        if needed < unseen.len() {
            // The draw pile will last, so the discards need not be copied for every trial.
            game.discards.clear();
        }
        Guesses { game, unseen, hand_sizes, needed }
    }
}

pub struct Guesses {
    game: Game,
    unseen: Vec<CardCopy>,
    /// 0 for the seat that is guessing.
    hand_sizes: Vec<usize>,
    needed: usize,
}

impl Guesses {
    /// The game with the unseen cards dealt out afresh.
    pub fn next(&mut self, random: &mut Random) -> &Game {
        random.shuffle_end(&mut self.unseen, self.needed);
        let mut cards = &self.unseen[self.unseen.len() - self.needed..];
        for (hand, &size) in self.game.hands.iter_mut().zip(&self.hand_sizes).filter(|(_, size)| **size > 0) {
            let (dealt, rest) = cards.split_at(size);
            dealt.clone_into(hand);
            cards = rest;
        }
        cards.clone_into(&mut self.game.draw_pile);
        &self.game
    }
}
