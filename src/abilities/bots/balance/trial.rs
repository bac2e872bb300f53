//! Many games between bots, and what is counted in them.

use std::sync::Arc;

use crate::abilities::bots::advice::Adviser;
use crate::abilities::cards::set::CardSet;
use crate::abilities::ids::{CardCopy, CardId};
use crate::abilities::play::bot::Bot;
use crate::abilities::play::event::Event;
use crate::abilities::play::game::{Game, Move, Settings};
use crate::abilities::play::seat::{MOST_PLAYERS, Seat};
use crate::abilities::play::session::StartError;
use crate::abilities::play::table::Table;
use crate::abilities::play::view::View;
use crate::support::parallel::{Blocks, Progress};
use crate::support::random::{Purpose, Random};
use crate::support::statistics::rate;

pub const DEFAULT_GAMES: u64 = 2_000;
pub const GAMES: std::ops::RangeInclusive<u64> = 1..=1_000_000_000;
/// A win counts this much, so that it splits among one to six winners without rounding.
pub(super) const WHOLE_WIN: u64 = 60;

/// The games to play.
#[derive(Clone, Debug)]
pub struct Trial {
    pub(super) table: Table,
    pub bots: Vec<Bot>,
    pub settings: Settings,
    pub games: u64,
    pub seed: u64,
}

#[derive(Clone, Debug)]
pub(super) struct Counts {
    pub ties: u64,
    pub seat_wins: Vec<u64>,
    pub cards: Vec<CardCounts>,
    /// How many of the cards that bots can draw and play have not helped yet.
    unproven: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct CardCounts {
    pub drawn: u64,
    pub played: u64,
    /// By a bot that does not play at random.
    pub chosen: u64,
    pub gain: i64,
    /// Each player who drew the card in a game counts once for that game.
    pub holders: u64,
    pub holders_wins: u64,
    /// Whether its holder could ever have gained by it, played or not.
    pub ever_helped: bool,
    /// Whether its holder ever met its requirements.
    pub ever_unlocked: bool,
    /// Scratch space: a bit for each seat that is already among the holders of this game.
    counted_for: u8,
}

impl CardCounts {
    pub fn win_rate(&self) -> Option<f64> {
        rate(wins(self.holders_wins), self.holders)
    }
}

pub(super) fn wins(shares: u64) -> f64 {
    shares as f64 / WHOLE_WIN as f64
}

/// What each seat gets of the win, once a game is over.
pub(super) fn shares(game: &Game) -> [u64; MOST_PLAYERS] {
    let (winners, mut shares) = (game.standings().leaders(), [0; MOST_PLAYERS]);
    for seat in winners {
        shares[seat.index()] = WHOLE_WIN / u64::from(winners.size());
    }
    shares
}

impl Trial {
    pub fn new(
        set: Arc<CardSet>,
        bots: Vec<Bot>,
        settings: Settings,
        games: u64,
        seed: u64,
    ) -> Result<Self, StartError> {
        let names: Vec<String> = (0..bots.len()).map(|seat| seat.to_string()).collect();
        let table = Table::sharing(set, &names)?;
        settings.check(&table)?;
        Ok(Self { table, bots, settings, games, seed })
    }

    pub fn set(&self) -> &CardSet {
        self.table.set()
    }

    /// Whether a game takes about a thousand times as long as between quick bots.
    pub(super) fn is_slow(&self) -> bool {
        self.bots.contains(&Bot::Planner)
    }

    /// Only plays the games, for timing the bots.
    pub fn play_all(&self, threads: usize, progress: &Progress) -> Option<u64> {
        self.count(threads, progress).map(|counts| counts.ties)
    }

    /// `None` if cancelled.
    pub(super) fn count(&self, threads: usize, progress: &Progress) -> Option<Counts> {
        let empty = || Counts {
            ties: 0,
            seat_wins: vec![0; self.bots.len()],
            cards: vec![CardCounts::default(); self.set().ids().len()],
            unproven: self.set().cards.iter().filter(|card| card.count > 0 && !card.is_text_only()).count(),
        };
        // Small blocks keep Cancel quick when every move takes thought.
        let size = if self.is_slow() { 1 } else { 64 };
        let blocks = Blocks { total: self.games, size, threads };
        let parts = blocks.run(progress, empty, |counts, number, length| {
            let mut random = Random::stream(self.seed, Purpose::BalanceBlock, number);
            let mut order: Vec<CardId> = self.set().copies().collect();
            let mut draws = Vec::new();
            let mut game = Game::deal(self.table.clone(), self.settings, &order);
            for _ in 0..length {
                random.shuffle(&mut order);
                game.deal_again(self.settings, &order);
                self.play(&mut game, &mut random, &mut draws, counts, progress);
            }
        })?;
        let mut counts = empty();
        for part in &parts {
            counts.add(part);
        }
        Some(counts)
    }

    /// `draws` is scratch space, for who drew what.
    fn play(
        &self,
        game: &mut Game,
        random: &mut Random,
        draws: &mut Vec<(CardId, Seat)>,
        counts: &mut Counts,
        progress: &Progress,
    ) {
        draws.clear();
        for seat in self.table.seats() {
            draws.extend(game.hand(seat)[..self.settings.hand].iter().map(|copy| (copy.card, seat)));
        }
        while let Some(view) = game.movers_view()
            && let Some(made) = self.bots[view.seat().index()].choose(view, random)
            && !progress.is_cancelled()
        {
            draws.extend(game.drawn().map(|copy| (copy.card, view.seat())));
            if counts.unproven > 0 {
                counts.note_hand(view);
            }
            let lead = game.table().lead(made.by());
            let mut note_draw = |event| {
                if let Event::Drew(copy) = event {
                    draws.push((copy.card, made.by()));
                }
            };
            if game.make(made, &mut |cards: &mut [CardCopy]| random.shuffle(cards), &mut note_draw).is_err() {
                break;
            }
            if let Move::Play(play) = made {
                let counts = &mut counts.cards[play.card.index()];
                counts.played += 1;
                counts.chosen += u64::from(self.bots[play.by.index()] != Bot::Random);
                counts.gain += i64::from(game.table().lead(play.by) - lead);
            }
        }
        counts.note_end(game, draws);
    }
}

impl Counts {
    fn note_hand(&mut self, view: View) {
        let (table, by) = (view.table(), view.seat());
        for card in view.cards() {
            let counts = &mut self.cards[card.id.index()];
            if !counts.ever_helped && table.allows(card, by) {
                counts.ever_unlocked |= card.keeps.is_empty();
                for advice in Adviser::new(table, by).options(card) {
                    counts.ever_unlocked = true;
                    counts.ever_helped |= card.acts_in_a_game() || advice.gain > 0;
                }
                self.unproven -= usize::from(counts.ever_helped);
            }
        }
    }

    fn note_end(&mut self, game: &Game, draws: &[(CardId, Seat)]) {
        let shares = shares(game);
        self.ties += u64::from(!shares.contains(&WHOLE_WIN));
        for (wins, share) in self.seat_wins.iter_mut().zip(shares) {
            *wins += share;
        }
        for &(card, seat) in draws {
            let counts = &mut self.cards[card.index()];
            let first_time = u64::from(counts.counted_for >> seat.index() & 1 == 0);
            counts.counted_for |= 1 << seat.index();
            counts.drawn += 1;
            counts.holders += first_time;
            counts.holders_wins += first_time * shares[seat.index()];
        }
        for (card, _) in draws {
            self.cards[card.index()].counted_for = 0;
        }
    }

    fn add(&mut self, other: &Self) {
        self.ties += other.ties;
        for (wins, more) in self.seat_wins.iter_mut().zip(&other.seat_wins) {
            *wins += more;
        }
        for (card, more) in self.cards.iter_mut().zip(&other.cards) {
            card.drawn += more.drawn;
            card.played += more.played;
            card.gain += more.gain;
            card.holders += more.holders;
            card.holders_wins += more.holders_wins;
            card.ever_helped |= more.ever_helped;
            card.ever_unlocked |= more.ever_unlocked;
            card.chosen += more.chosen;
        }
    }
}
