//! Advice that plays to win.

use std::sync::Arc;

use super::{NAMES, game, random_game, random_move};
use crate::abilities::chances::{Chance, estimate};
use crate::abilities::game::{Game, Move, Settings};
use crate::abilities::{Action, CardSet, CardSpec, Play, Seat, Table, Target};
use crate::support::parallel::Progress;
use crate::support::random::Random;

/// The last move of a two-round game of five, which is Anna's. The first round's plays are given,
/// and Dóra, who is last, then lays the largest card. Anna holds a Rust and pebbles.
fn last_move(first_round: [&str; 5]) -> Game {
    let mut cards =
        Vec::from([3, 4, 5, 9].map(|value| CardSpec::new(value.to_string()).giving("mail", value)));
    cards.push(CardSpec::new("Pebble").giving("pocket", 0));
    cards.push(CardSpec { actions: vec![Action::Destroy(None)], ..CardSpec::new("Rust") });
    cards.push(
        CardSpec { actions: vec![Action::Points(-20)], ..CardSpec::new("Fine") }.played_on(Target::Oneself),
    );
    let set = Arc::new(CardSet::new(cards).unwrap());
    let names = first_round.into_iter().chain(["Rust", "Pebble", "Pebble", "9"]).chain(["Pebble"; 20]);
    let order: Vec<_> = names.map(|name| set.find(name).unwrap()).collect();
    let table = Table::sharing(set.clone(), &NAMES[..5]).unwrap();
    let mut game = Game::deal(table, Settings { hand: 2, rounds: 2 }, &order);
    for name in first_round.into_iter().chain(["Pebble", "Pebble", "9", "Pebble"]) {
        let (card, by) = (set.find(name).unwrap(), game.turn().unwrap());
        game.make(Move::Play(Play::new(card, by, by)), &mut |_| {}, &mut |_| {}).unwrap();
    }
    game
}

fn chances(game: &Game) -> Vec<Chance> {
    estimate(game.movers_view().unwrap(), 1, &Progress::default()).unwrap()
}

fn target(chance: &Chance) -> Option<Seat> {
    if let Move::Play(play) = chance.made { Some(play.on) } else { None }
}

#[test]
fn in_the_last_round_the_best_move_stops_the_rival_and_not_the_player_who_is_last() {
    let game = last_move(["4", "3", "5", "Fine", "3"]);
    let rust = game.table().set().find("Rust").unwrap();
    assert_eq!(game.table().advise(Seat(0), &[rust])[0].play.on, Seat(3), "by gain, Dóra is the target");
    let chances = chances(&game);
    assert_eq!((target(&chances[0]), chances[0].chance), (Some(Seat(2)), 1.0));
    assert!(chances[1..].iter().all(|other| other.chance == 0.0 && !other.is_close_to_best));
}

#[test]
fn a_lost_game_is_lost_by_as_little_as_possible() {
    let chances = chances(&last_move(["Pebble", "3", "5", "Fine", "3"]));
    assert!(chances.iter().all(|tried| tried.chance == 0.0 && tried.is_close_to_best));
    assert_eq!(target(&chances[0]), Some(Seat(2)));
}

#[test]
fn a_shared_win_is_split() {
    assert_eq!(chances(&last_move(["5", "5", "5", "Fine", "3"]))[0].chance, 0.5);
}

#[test]
fn every_move_has_a_chance_that_does_not_depend_on_hidden_cards() {
    let mut random = Random::new(9);
    for _ in 0..3 {
        let mut session = random_game(&mut random);
        session.make(random_move(&session, &mut random).unwrap()).unwrap();
        let (seen, by) = (game(&session), game(&session).turn().unwrap());
        let mut other = seen.clone();
        other.draw_pile.reverse();
        if let Some(top) = other.draw_pile.last_mut() {
            std::mem::swap(top, &mut other.hands[(by.index() + 1) % seen.hands.len()][0]);
        }
        let listed = chances(seen);
        assert_eq!(listed, chances(&other));
        assert!(listed.is_sorted_by(|one, next| one.chance >= next.chance));
        assert!(
            listed
                .iter()
                .all(|tried| session.clone().make(tried.made).is_ok() && (0.0..=1.0).contains(&tried.chance))
        );
        let hand = session.cards_at_hand(by);
        let plays = seen.table().advise(by, &hand).into_iter().map(|advice| Move::Play(advice.play));
        for made in plays.chain(hand.iter().map(|&card| Move::Discard { card, by })) {
            assert_eq!(listed.iter().filter(|tried| tried.made == made).count(), 1);
        }
    }
}

#[test]
fn a_cancelled_estimate_has_no_result() {
    let progress = Progress::default();
    progress.cancel();
    assert_eq!(estimate(last_move(["3"; 5]).view(Seat(0)), 1, &progress), None);
}
