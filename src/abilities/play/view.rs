//! What the player to move may see. Bots are given this and nothing else.

use super::game::{CardCopy, Game};
use super::seat::Seat;
use super::table::Table;
use crate::abilities::ids::CardId;
use crate::support::random::Random;

/// The game is private to this file, so a bot cannot reach another hand or the draw pile.
#[derive(Clone, Copy)]
pub struct View<'a> {
    game: &'a Game,
    seat: Seat,
}

impl<'a> View<'a> {
    /// `None` after the end.
    #[inline]
    pub fn to_move(game: &'a Game) -> Option<Self> {
        game.turn().map(|seat| Self { game, seat })
    }

    #[inline]
    pub fn seat(self) -> Seat {
        self.seat
    }

    #[inline]
    pub fn table(self) -> &'a Table {
        self.game.table()
    }

    #[inline]
    pub fn hand(self) -> impl ExactSizeIterator<Item = CardId> + Clone + use<'a> {
        self.game.hand(self.seat).iter().map(|copy| copy.card)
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
        let mut game = self.game.clone();
        let mut unseen = std::mem::take(&mut game.draw_pile);
        let mut hand_sizes = vec![0; game.hands.len()];
        for other in game.table.seats().filter(|&other| other != self.seat) {
            hand_sizes[other.index()] = game.hand(other).len();
            unseen.append(&mut game.hands[other.index()]);
        }
        // Sorting wipes out where each card was.
        unseen.sort_unstable_by_key(|copy| copy.card);
        // Where cards draw cards, a turn is taken to use up three.
        let draws = if game.table.set().is_simple { turns } else { 3 * turns };
        let needed = unseen.len().min(hand_sizes.iter().sum::<usize>() + draws + 1);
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
