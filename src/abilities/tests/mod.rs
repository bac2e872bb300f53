//! What holds for every card set and every game, tried on seeded random ones.

mod actions;
mod book;
mod bots;
mod chances;
mod sets;

use std::collections::BTreeSet;
use std::sync::Arc;

use book::{Book, BookGame};
pub use sets::random_set;
use sets::{largest_set, pick};

use super::cards::probe::Trait;
use super::cards::set::CardSet;
use super::cards::spec::CardSpec;
use super::ids::{CardCopy, CardId};
use super::play::bot::Bot;
use super::play::game::{Game, Move, MoveError, Settings};
use super::play::seat::Seat;
use super::play::session::{Deal, Participant, Session};
use super::play::table::{Play, Refusal, Table};
use super::rules::criterion::CriterionSpec;
use crate::support::parallel::Progress;
use crate::support::random::Random;

const NAMES: [&str; 6] = ["Anna", "Béla", "Cili", "Dóra", "Endre", "Feri"];

/// Each card on each seat; a card for several players only once.
fn aimed(table: &Table, by: Seat, cards: &[CardId]) -> Vec<Play> {
    let all = cards.iter().flat_map(|&card| table.seats().map(move |on| Play::new(card, by, on)));
    all.filter(|play| play.on == by || !table.set().card(play.card).target.is_several()).collect()
}

/// A play as it is, and with each card on that mat as its pick.
fn with_picks(table: &Table, play: Play) -> impl Iterator<Item = Play> {
    std::iter::once(play).chain(table.mat(play.on).cards().map(move |pick| play.picking(pick)))
}

fn plays(table: &Table, by: Seat, cards: &[CardId]) -> Vec<Play> {
    aimed(table, by, cards).into_iter().flat_map(|play| with_picks(table, play)).collect()
}

fn random_play(table: &Table, random: &mut Random) -> Play {
    let (cards, seats) = (Vec::from_iter(table.set().ids()), Vec::from_iter(table.seats()));
    let by = pick(random, &seats);
    let on = if random.below(2) == 0 { by } else { pick(random, &seats) };
    let play = Play::new(pick(random, &cards), by, on);
    let picked: Vec<Play> =
        with_picks(table, play).chain([play, play.picking(pick(random, &cards))]).collect();
    pick(random, &picked)
}

fn table_in_play(random: &mut Random, most_players: usize) -> Table {
    let mut table = Table::new(random_set(random), &NAMES[..=random.below(most_players)]).unwrap();
    for _ in 0..random.below(40) {
        table = after(&table, random_play(&table, random)).unwrap_or(table);
    }
    table
}

fn after(table: &Table, play: Play) -> Option<Table> {
    let mut table = table.clone();
    table.play(play).ok().map(|_| table)
}

fn start(set: CardSet, players: usize, settings: Settings, seed: u64) -> Session {
    let participants: Vec<_> =
        NAMES[..players].iter().map(|&name| Participant { name: name.into(), bot: None }).collect();
    let deal = Deal::shuffled(&set, settings, seed);
    Session::new(Arc::new(set), &participants, Some(deal)).unwrap()
}

/// The sets are small, so that reshuffles and empty hands are common.
pub fn random_game(random: &mut Random) -> Session {
    let (set, players) = (random_set(random), 2 + random.below(5));
    let hand = 1 + random.below((set.copy_count() / players).min(4));
    start(set, players, Settings { hand, rounds: 1 + random.below(10) }, random.bits())
}

fn game(session: &Session) -> &Game {
    session.now().game().unwrap()
}

pub fn random_move(session: &Session, random: &mut Random) -> Option<Move> {
    let by = game(session).turn()?;
    let hand = session.cards_at_hand(by);
    let legal = session.table().advise(by, &hand).into_iter().map(|advice| Move::Play(advice.play));
    let moves: Vec<Move> = legal.chain([Move::Discard { card: pick(random, &hand), by }]).collect();
    Some(pick(random, &moves))
}

#[test]
fn plays_follow_the_written_rules_and_a_refusal_changes_nothing() {
    let (mut random, mut refusals, mut fullest) = (Random::new(1), Vec::new(), 0);
    for round in 0..612 {
        let (set, plays) = if round < 12 || round % 60 == 0 {
            // A player alone has the fullest mat.
            (largest_set(&mut random), if round % 6 == 0 { 3_000 } else { 600 })
        } else {
            (random_set(&mut random), 80)
        };
        let (mut book, stuck) = (Book::new(&set, 1 + round % 6), set.unplayable(false));
        let mut table = Table::new(set, &NAMES[..=round % 6]).unwrap();
        for _ in 0..plays {
            let (play, before) = (random_play(&table, &mut random), table.clone());
            let result = table.play(play);
            assert_eq!(result, book.play(play), "{play:?} at {before:?}");
            assert_eq!(before.check(play).err(), result.clone().err());
            assert!(result.is_ok() || table == before);
            assert!(result.is_err() || stuck.iter().all(|&(card, _)| card != play.card));
            refusals.extend(result.err().filter(|why| !refusals.contains(why)));
            for seat in table.seats() {
                fullest = fullest.max(table.mat(seat).size());
                assert_eq!(Vec::from_iter(table.mat(seat).cards()), book.mat(seat.index()));
                assert_eq!([table.total(seat), table.worths(seat).sum()], [book.total(seat.index()); 2]);
                assert_eq!(Vec::from_iter(table.abilities(seat)), book.abilities(seat.index()));
            }
        }
    }
    assert_eq!(refusals.len(), 5, "every refusal but that of a foreign card is met");
    assert!(fullest > 32, "the fullest mat had {fullest} cards");
}

#[test]
fn the_largest_sets_are_at_the_limits() {
    let set = largest_set(&mut Random::new(1));
    let conditions = set.cards.iter().flat_map(|card| card.requires.iter().chain(&card.keeps));
    assert_eq!(conditions.map(|condition| condition.terms.len()).max(), Some(16));
    assert_eq!(set.category_ids().map(|category| set.size(category)).sum::<u8>(), 64);
    let asked: BTreeSet<_> =
        set.cards.iter().flat_map(|card| &card.lasting_probes).map(|probe| probe.asks_for.index()).collect();
    assert_eq!(asked.range(64..128).count(), 64, "every tag is asked for");
    assert!(asked.contains(&Trait::SHARED.index()));
}

#[test]
fn whole_games_follow_the_written_rules() {
    let (mut random, mut reshuffles, mut extra_moves, mut ties) = (Random::new(10), 0, 0, 0);
    let cards = |copies: &[CardCopy]| Vec::from_iter(copies.iter().map(|copy| copy.card));
    for number in 0..400 {
        let mut session = match number {
            0..5 => start(largest_set(&mut random), 2 + number, Settings { hand: 8, rounds: 80 }, 1),
            _ => random_game(&mut random),
        };
        let (Deal { settings, order, .. }, seats) =
            (session.deal().unwrap().clone(), session.table().seats());
        let mut model = BookGame::deal(session.table().set(), seats.len(), settings, &order);
        while let Some(legal) = random_move(&session, &mut random) {
            let made = if random.below(3) == 0 {
                Move::Play(random_play(session.table(), &mut random))
            } else {
                legal
            };
            let result = session.make(made).map(|entry| entry.reshuffle.clone());
            reshuffles += usize::from(matches!(result, Ok(Some(_))));
            assert_eq!(model.make(made, result.clone().unwrap_or_default()), result.map(drop), "{made:?}");
            let now = game(&session);
            extra_moves += usize::from(now.extra_moves_left() == 0);
            assert_eq!(
                (now.turn().map(Seat::index), now.scores()),
                (model.turns.first().copied(), &*model.scores)
            );
            assert_eq!(Vec::from_iter(seats.clone().map(|seat| cards(now.view(seat).hand()))), model.hands);
            assert!(seats.clone().all(|seat| now.table().mat(seat).cards().eq(model.book.mat(seat.index()))));
            assert!(cards(&now.draw_pile).iter().rev().eq(&model.draw_pile));
            assert_eq!(cards(now.discards()), model.discards);
        }
        assert_eq!(Vec::from_iter(game(&session).standings().leaders().map(Seat::index)), model.winners());
        ties += usize::from(model.winners().len() > 1);
    }
    assert!(reshuffles > 0 && extra_moves > 0 && ties > 0, "{reshuffles}, {extra_moves}, {ties}");
}

#[test]
fn a_card_has_a_default_target_or_else_a_hindrance() {
    let mut random = Random::new(5);
    for _ in 0..1_000 {
        let table = table_in_play(&mut random, 6);
        let Play { card, by, .. } = random_play(&table, &mut random);
        let mut legal = plays(&table, by, &[card]);
        legal.retain(|&play| after(&table, play).is_some());
        let first = legal.iter().find(|play| play.on == by).or(legal.first());
        assert_eq!(table.default_target(card, by), first.map(Play::on));

        let hindrance = table.hindrance(card, by);
        assert_eq!(hindrance.is_some(), legal.is_empty());
        if let Some((play, why)) = hindrance {
            assert_eq!(table.check(play), Err(why));
            assert!(why != Refusal::Target || table.seats().len() == 1);
        }
    }
}

#[test]
fn no_card_is_ever_lost_or_doubled_and_a_refused_move_changes_nothing() {
    let mut random = Random::new(4);
    for _ in 0..500 {
        let mut session = random_game(&mut random);
        let order = session.deal().unwrap().order.clone();
        while let Some(made) = random_move(&session, &mut random) {
            let (mut tried, play) = (session.clone(), random_play(session.table(), &mut random));
            let may_move = play.by == made.by() && session.cards_at_hand(play.by).contains(&play.card);
            assert_eq!(
                tried.make(Move::Play(play)).is_ok(),
                may_move && after(session.table(), play).is_some()
            );
            assert!(tried == session || tried.moves() == session.moves() + 1);

            session.make(made).unwrap();
            let game = game(&session);
            let piles = game.hands.iter().chain([&game.draw_pile, &game.discards]).flatten().copied();
            let laid = game.table.mats.iter().flat_map(|mat| mat.copies());
            let mut copies: Vec<_> =
                piles.chain(laid).map(|copy| (copy.number as usize, copy.card)).collect();
            copies.sort();
            assert!(copies.into_iter().eq(order.iter().copied().enumerate()));
        }
        let late = Move::Play(random_play(session.table(), &mut random));
        assert_eq!(session.make(late).err(), Some(MoveError::GameOver));
    }
}

#[test]
fn undo_and_redo_never_change_what_is_drawn() {
    let mut random = Random::new(6);
    for number in 0..100 {
        // The first game is long enough to fill several segments of the history.
        let long = start(random_set(&mut random), 2, Settings { hand: 3, rounds: 400 }, 1);
        let mut session = if number == 0 { long } else { random_game(&mut random) };
        let mut seen = vec![session.now().clone()];
        while let Some(made) = random_move(&session, &mut random) {
            session.make(made).unwrap();
            seen.push(session.now().clone());
        }
        for point in 0..seen.len() - 1 {
            assert!(session.go_to(point));
            assert_eq!(*session.now(), seen[point]);
            let mut again = session.clone();
            again.make(session.entry(point).made).unwrap();
            assert_eq!((again.now(), again.redo_point()), (&seen[point + 1], None));
        }
    }
}

#[test]
fn the_start_moves_round_the_table_and_each_round_adds_the_totals() {
    let mut random = Random::new(8);
    for (players, rounds) in [(2, 12), (3, 12), (4, 12), (5, 10), (6, 12)] {
        let mut cards = random_set(&mut random).to_spec().cards;
        for card in &mut cards {
            card.count = 10;
            card.actions.retain(|action| action.taking().is_some());
            card.text = "It may have nothing else.".into();
        }
        let mut session = start(CardSet::new(cards).unwrap(), players, Settings::usual(players), 1);
        let mut scores = vec![vec![0; players]];
        for round in 0..rounds {
            for turn in 0..players {
                let made = random_move(&session, &mut random).unwrap();
                let (now, seat) = (game(&session), (round + turn) % players);
                assert_eq!((made.by().index(), now.round(), now.hand(made.by()).len()), (seat, round + 1, 5));
                assert_eq!(now.scores(), scores[round]);
                session.make(made).unwrap();
            }
            let totals = session.table().seats().map(|seat| i64::from(session.table().total(seat)));
            scores.push(totals.zip(&scores[round]).map(|(total, score)| total + score).collect());
        }
        assert_eq!((game(&session).turn(), game(&session).scores()), (None, &scores[rounds][..]));
        assert_eq!(session.scores_by_round(), scores);
    }
}

#[test]
fn players_with_nothing_to_draw_or_hold_are_skipped_and_a_tie_is_shared() {
    let set = CardSet::new(["a", "b"].map(|name| CardSpec::new(name).giving(name, 2)).to_vec()).unwrap();
    let mut session = start(set, 2, Settings { hand: 1, rounds: 5 }, 1);
    for by in session.table().seats() {
        assert_eq!(game(&session).drawn(), None);
        session.make(Move::Play(Play::new(session.cards_at_hand(by)[0], by, by))).unwrap();
    }
    let end = game(&session);
    assert_eq!((end.turn(), end.scores(), end.standings().leaders().count()), (None, &[10, 10][..], 2));
    assert_eq!(session.scores_by_round(), [0, 2, 4, 6, 8, 10].map(|score| [score; 2]));
}
