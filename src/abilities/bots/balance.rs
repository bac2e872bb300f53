//! Whether a card set is fair, from many games between bots.

use std::sync::Arc;

use super::advice::TopOpponents;
use crate::abilities::cards::set::CardSet;
use crate::abilities::ids::CardId;
use crate::abilities::play::bot::Bot;
use crate::abilities::play::event::Event;
use crate::abilities::play::game::{CardCopy, Game, Move, Settings};
use crate::abilities::play::seat::{MOST_PLAYERS, Seat};
use crate::abilities::play::session::StartError;
use crate::abilities::play::table::Table;
use crate::abilities::play::view::View;
use crate::parallel::{Blocks, Progress};
use crate::random::{Purpose, Random};
use crate::statistics::{rate, wilson};

pub const DEFAULT_GAMES: u64 = 2_000;
pub const GAMES: std::ops::RangeInclusive<u64> = 1..=1_000_000_000;
/// A card decides games when those who draw it surely win this many times their fair share.
const DECISIVE: f64 = 1.3;
/// A win counts this much, so that it splits among one to six winners without rounding.
const WHOLE_WIN: u64 = 60;

/// The games to play.
#[derive(Clone, Debug)]
pub struct Trial {
    table: Table,
    pub bots: Vec<Bot>,
    pub settings: Settings,
    pub games: u64,
    pub seed: u64,
}

#[derive(Clone, Debug)]
pub struct Report {
    pub trial: Trial,
    counts: Counts,
}

#[derive(Clone, Debug)]
struct Counts {
    ties: u64,
    seat_wins: Vec<u64>,
    cards: Vec<CardCounts>,
    /// How many of the cards that bots can draw and play have not helped yet.
    unproven: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct CardCounts {
    pub drawn: u64,
    pub played: u64,
    gain: i64,
    /// Each player who drew the card in a game counts once for that game.
    holders: u64,
    holders_wins: u64,
    /// Whether its holder could ever have gained by it, played or not.
    ever_helped: bool,
    /// Scratch space: a bit for each seat that is already among the holders of this game.
    counted_for: u8,
}

impl CardCounts {
    pub fn play_rate(&self) -> Option<f64> {
        rate(self.played as f64, self.drawn)
    }

    pub fn mean_gain(&self) -> Option<f64> {
        rate(self.gain as f64, self.played)
    }

    pub fn win_rate(&self) -> Option<f64> {
        rate(wins(self.holders_wins), self.holders)
    }
}

fn wins(shares: u64) -> f64 {
    shares as f64 / WHOLE_WIN as f64
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    pub unplayable: Vec<CardId>,
    /// Drawn, but never able to raise its holder's lead.
    pub useless: Vec<CardId>,
    pub decisive: Vec<CardId>,
    /// Text-only cards, which bots cannot play.
    pub not_judged: Vec<CardId>,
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

    /// `None` if cancelled.
    pub fn run(self, threads: usize, progress: &Progress) -> Option<Report> {
        let empty = || Counts {
            ties: 0,
            seat_wins: vec![0; self.bots.len()],
            cards: vec![CardCounts::default(); self.set().ids().len()],
            unproven: self.set().cards.iter().filter(|card| card.count > 0 && !card.is_text_only()).count(),
        };
        // Small blocks keep Cancel quick when every move takes thought.
        let size = if self.bots.contains(&Bot::Planner) { 1 } else { 64 };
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
        Some(Report { trial: self, counts })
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
        while let Some(view) = View::to_move(game)
            && let Some(made) = self.bots[view.seat().index()].choose(view, random)
            && !progress.is_cancelled()
        {
            draws.extend(game.drawn().map(|copy| (copy.card, view.seat())));
            if counts.unproven > 0 {
                counts.note_hand(view);
            }
            // Where a play changes one mat, its gain follows from that mat's total alone.
            let opponents = TopOpponents::of(game.table(), made.by());
            let target = if let Move::Play(play) = made { play.on } else { made.by() };
            let [own, targets] = [made.by(), target].map(|seat| game.table().total(seat));
            let mut note_draw = |event| {
                if let Event::Drew(card) = event {
                    draws.push((card, made.by()));
                }
            };
            if game.make(made, &mut |cards: &mut [CardCopy]| random.shuffle(cards), &mut note_draw).is_err() {
                break;
            }
            if let Move::Play(play) = made {
                let counts = &mut counts.cards[play.card.index()];
                counts.played += 1;
                counts.gain += i64::from(if game.table().set().is_simple {
                    opponents.rate(play, targets, game.table().total(target)).gain
                } else {
                    game.table().lead(play.by) - (own - opponents.highest)
                });
            }
        }
        counts.note_end(game, draws);
    }
}

impl Counts {
    fn note_hand(&mut self, view: View) {
        let (table, by) = (view.table(), view.seat());
        for card in view.hand() {
            let ever_helped = &mut self.cards[card.index()].ever_helped;
            if !*ever_helped {
                let acts = table.set().card(card).acts_in_a_game();
                table.each_option(by, [card], |advice| *ever_helped |= acts || advice.gain > 0);
                self.unproven -= usize::from(*ever_helped);
            }
        }
    }

    fn note_end(&mut self, game: &Game, draws: &[(CardId, Seat)]) {
        let winners = game.leaders().count() as u64;
        let mut shares = [0; MOST_PLAYERS];
        for seat in game.leaders() {
            shares[seat.index()] = WHOLE_WIN / winners;
        }
        self.ties += u64::from(winners > 1);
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
        }
    }
}

impl Report {
    pub fn tie_rate(&self) -> f64 {
        rate(self.counts.ties as f64, self.trial.games).unwrap_or_default()
    }

    /// Each seat's bot, win rate and 95% interval. A shared win is split.
    pub fn seats(&self) -> impl Iterator<Item = (Bot, f64, [f64; 2])> {
        self.trial.bots.iter().zip(&self.counts.seat_wins).map(|(&bot, &shares)| {
            (
                bot,
                rate(wins(shares), self.trial.games).unwrap_or_default(),
                wilson(wins(shares), self.trial.games),
            )
        })
    }

    pub fn fair_share(&self) -> f64 {
        1.0 / self.trial.bots.len() as f64
    }

    pub fn card(&self, card: CardId) -> &CardCounts {
        &self.counts.cards[card.index()]
    }

    pub fn findings(&self) -> Findings {
        let set = self.trial.set();
        let unplayable: Vec<CardId> = set.unplayable(true).into_iter().map(|(card, _)| card).collect();
        let useless = |&card: &CardId| {
            let counts = self.card(card);
            counts.drawn > 0
                && !counts.ever_helped
                && !set.card(card).is_text_only()
                && unplayable.binary_search(&card).is_err()
        };
        let decisive = |&card: &CardId| {
            let counts = self.card(card);
            counts.played > 0
                && wilson(wins(counts.holders_wins), counts.holders)[0] > DECISIVE * self.fair_share()
        };
        Findings {
            useless: set.ids().filter(useless).collect(),
            decisive: set.ids().filter(decisive).collect(),
            not_judged: set.ids().filter(|&card| set.card(card).is_text_only()).collect(),
            unplayable,
        }
    }
}
