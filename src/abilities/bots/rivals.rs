//! Games against a bot from outside, by which the benchmarks measure Pakli's own.

use std::sync::Arc;

use super::advice::Adviser;
use super::planner;
use crate::abilities::cards::set::CardSet;
use crate::abilities::ids::{CardCopy, CardId};
use crate::abilities::play::bot::Bot;
use crate::abilities::play::game::{Game, Move, Settings};
use crate::abilities::play::table::Table;
use crate::abilities::play::view::View;
use crate::abilities::rules::action::Action;
use crate::support::parallel::{Blocks, Progress, all_cores};
use crate::support::random::{Purpose, Random};

/// A card of the hand, as a bot from outside is shown it.
#[expect(missing_docs, reason = "the names say it, and only the benchmark reads them")]
pub struct Held {
    /// Its place in the set.
    pub card: usize,
    pub value: i32,
    pub is_allowed: bool,
    pub is_text_only: bool,
    pub acts_in_a_game: bool,
    /// What its points add to the lead, and how many cards it draws.
    pub points: i32,
    pub draws: u32,
    pub moves_again: bool,
    /// Of each play, in seat order and whether or not it is allowed: its gain and its margin.
    pub plays: Vec<(i32, i32)>,
}

/// From the hand of a game of two and the rounds left: the place of a card, and which of its plays, or else a discard.
pub type Rival = fn(&[Held], usize) -> (usize, Option<usize>);

/// One side of a match.
#[derive(Clone, Copy)]
pub enum Contender {
    /// Plays at random.
    Easy,
    /// The bot that is called `greedy` in commands and saves.
    Quick,
    /// Plays trials out before it moves.
    Planner,
    /// The planner, if it could see the other hand.
    Peeking,
    /// A bot that the benchmark brings.
    Outside(Rival),
}

fn ask(rival: Rival, view: View) -> Option<Move> {
    let (table, by) = (view.table(), view.seat());
    let adviser = Adviser::new(table, by);
    let held = view.cards().map(|card| Held {
        card: card.id.index(),
        value: card.worth,
        is_allowed: table.allows(card, by),
        is_text_only: card.is_text_only(),
        acts_in_a_game: card.acts_in_a_game(),
        points: card
            .actions
            .iter()
            .map(|action| if let Action::Points(points) = action { *points } else { 0 })
            .sum::<i32>()
            * (i32::from(card.target.reaches(true)) - i32::from(card.target.reaches(false))),
        draws: card
            .actions
            .iter()
            .map(|action| if let Action::Draw(cards) = action { *cards } else { 0 })
            .sum(),
        moves_again: card.moves_again() && view.extra_moves_left() > 0,
        plays: adviser.options(card).map(|advice| (advice.gain, advice.margin)).collect(),
    });
    let (place, play) = rival(&Vec::from_iter(held), view.rounds_left());
    let card = view.cards().nth(place)?;
    play.map_or(Some(Move::Discard { card: card.id, by }), |play| {
        Some(Move::Play(adviser.options(card).nth(play)?.play))
    })
}

impl Contender {
    fn choose(self, game: &Game, random: &mut Random) -> Option<Move> {
        let view = game.movers_view()?;
        match self {
            Self::Easy => Bot::Random.choose(view, random),
            Self::Quick => Bot::Greedy.choose(view, random),
            Self::Planner => Bot::Planner.choose(view, random),
            Self::Peeking => {
                planner::choose_among(view, |turns| game.guesses(std::iter::empty(), turns), random)
            }
            Self::Outside(rival) => ask(rival, view),
        }
    }
}

/// The first one's wins and moves, with each deal played from both seats. A shared win is split.
pub(crate) fn duel(set: Arc<CardSet>, both: [Contender; 2], games: u64) -> Option<(f64, u64)> {
    let (table, settings) = (Table::sharing(set, &["A", "B"]).ok()?, Settings::usual(2));
    let blocks = Blocks { total: games, size: 1, threads: all_cores() };
    let parts = blocks.run(&Progress::default(), <(f64, u64)>::default, |(wins, moves), number, _| {
        let (mut random, mut order) = (
            Random::stream(1, Purpose::BalanceBlock, number / 2),
            Vec::<CardId>::from_iter(table.set().copies()),
        );
        random.shuffle(&mut order);
        let mut game = Game::deal(table.clone(), settings, &order);
        let Some(own) = table.seats().nth(number as usize % 2) else { return };
        while let Some(seat) = game.turn()
            && let Some(made) = both[usize::from(seat != own)].choose(&game, &mut random)
        {
            *moves += u64::from(seat == own);
            game.make(made, &mut |cards: &mut [CardCopy]| random.shuffle(cards), &mut |_| {})
                .expect("a legal move");
        }
        *wins += game.standings().share(own);
    })?;
    Some(parts.into_iter().fold((0.0, 0), |all, part| (all.0 + part.0, all.1 + part.1)))
}
