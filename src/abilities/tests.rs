//! What holds for every card set and every game, tried on seeded random ones.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::bots::plan::Search;
use super::cards::set::CardSet;
use super::cards::spec::CardSpec;
use super::ids::CardId;
use super::play::bot::Bot;
use super::play::game::{Game, Move, MoveError, Settings};
use super::play::session::{Deal, Participant, Session};
use super::play::table::{Play, Refusal, Seat, Table};
use super::play::view::View;
use super::rules::requirement::Requirement;
use super::rules::target::Target;
use crate::parallel::Progress;
use crate::random::Random;

const NAMES: [&str; 6] = ["Anna", "Béla", "Cili", "Dóra", "Endre", "Feri"];

fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len())]
}

fn random_set(random: &mut Random) -> CardSet {
    let (size, mut categories) = (6 + random.below(5), ["head", "feet", "hand", "back"]);
    let mut cards: Vec<CardSpec> = Vec::new();
    for number in 0..size {
        random.shuffle(&mut categories);
        let given = pick(random, &[0, 1, 1, 1, 2, 3]);
        let mut card = CardSpec::new(format!("card {number}"));
        card.count = 1 + random.below(3) as u32;
        card.categories =
            categories[..given].iter().map(|&name| (name.into(), random.below(9) as i32 - 3)).collect();
        card.removes =
            categories[given..given.max(1) + random.below(4) / 3].iter().map(|&name| name.into()).collect();
        card.target = pick(random, &[None, None, Some(Target::Opponent), Some(Target::Any)]);
        let known = cards.last().unwrap_or(&card).named_categories().next().unwrap().to_owned();
        card.requires.extend(match random.below(8) {
            0 => Some(Requirement::Category(known)),
            1 => Some(Requirement::AtLeast(known, random.below(5) as i32 - 2)),
            2 => Some(Requirement::Card(format!("card {}", random.below(size)))),
            _ => None,
        });
        cards.push(card);
    }
    CardSet::new(cards).unwrap()
}

fn plays(table: &Table, by: Seat, cards: &[CardId]) -> Vec<Play> {
    cards.iter().flat_map(|&card| table.seats().map(move |on| Play { card, by, on })).collect()
}

fn random_play(table: &Table, random: &mut Random) -> Play {
    let (cards, seats) = (Vec::from_iter(table.set().ids()), Vec::from_iter(table.seats()));
    Play { card: pick(random, &cards), by: pick(random, &seats), on: pick(random, &seats) }
}

fn table_in_play(random: &mut Random, most_players: usize) -> Table {
    let mut table = Table::new(random_set(random), &NAMES[..=random.below(most_players)]).unwrap();
    for _ in 0..random.below(40) {
        _ = table.play(random_play(&table, random));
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

/// The rules once more, by name and with no thought for speed. `active` is each seat's cards.
fn play_by_the_book(set: &CardSet, active: &mut [Vec<CardId>], play: Play) -> Result<Vec<CardId>, Refusal> {
    let cards = set.to_spec().cards;
    let card = &cards[play.card.index()];
    let holds = |requirement: &Requirement| {
        active[play.by.index()].iter().map(|held| &cards[held.index()]).any(|held| match requirement {
            Requirement::Card(name) => held.name == *name,
            Requirement::Category(name) => held.categories.iter().any(|(own, _)| own == name),
            Requirement::AtLeast(name, least) => {
                held.categories.iter().any(|(own, value)| own == name && value >= least)
            }
        })
    };
    if card.target() == if play.by == play.on { Target::Opponent } else { Target::Oneself } {
        return Err(Refusal::Target);
    } else if !card.requires.iter().all(holds) {
        return Err(Refusal::Unmet);
    }
    let is_in = |held: &CardId, name: &str| cards[held.index()].categories.iter().any(|(own, _)| own == name);
    let mat = &mut active[play.on.index()];
    let mut gone: Vec<_> =
        mat.extract_if(.., |held| card.named_categories().any(|name| is_in(held, name))).collect();
    gone.sort_by_key(|held| {
        cards.iter().flat_map(CardSpec::named_categories).position(|name| is_in(held, name))
    });
    mat.extend((!card.categories.is_empty()).then_some(play.card));
    if card.categories.is_empty() && gone.is_empty() { Err(Refusal::NothingToRemove) } else { Ok(gone) }
}

#[test]
fn plays_follow_the_written_rules_and_a_refusal_changes_nothing() {
    let mut random = Random::new(1);
    for round in 0..300 {
        let set = random_set(&mut random);
        let cards = set.to_spec().cards;
        let mut table = Table::new(set.clone(), &NAMES[..=round % 6]).unwrap();
        let mut active = vec![Vec::new(); 6];
        for _ in 0..60 {
            let (play, before) = (random_play(&table, &mut random), table.clone());
            let result = table.play(play);
            assert_eq!(result, play_by_the_book(&set, &mut active, play));
            assert!(result.is_ok() || table == before);
            for (seat, held) in table.seats().zip(&active) {
                let given = |&card: &CardId| {
                    cards[card.index()]
                        .categories
                        .iter()
                        .map(move |(name, value)| (name.as_str(), (card, *value)))
                };
                let expected: BTreeMap<_, _> = held.iter().flat_map(given).collect();
                assert_eq!(table.total(seat), expected.values().map(|(_, value)| value).sum::<i32>());
                assert_eq!(
                    expected,
                    table.abilities(seat).map(|(name, card, value)| (name, (card, value))).collect()
                );
            }
        }
    }
}

#[test]
fn advice_ranks_every_legal_play_once_by_the_change_of_lead() {
    let mut random = Random::new(2);
    for _ in 0..1_000 {
        let table = table_in_play(&mut random, 6);
        let (by, cards) = (random_play(&table, &mut random).by, Vec::from_iter(table.set().ids()));
        let margin =
            |table: &Table| 2 * table.total(by) - table.seats().map(|seat| table.total(seat)).sum::<i32>();
        let mut legal: Vec<_> = plays(&table, by, &cards)
            .into_iter()
            .filter_map(|play| Some((play, after(&table, play)?)))
            .collect();
        legal.sort_by_key(|(_, after)| Reverse((after.lead(by), margin(after))));
        let expected: Vec<_> =
            legal.iter().map(|(play, after)| (*play, after.lead(by) - table.lead(by))).collect();

        let mut copies = cards.repeat(2);
        random.shuffle(&mut copies);
        let advice: Vec<_> =
            table.advise(by, &copies).iter().map(|advice| (advice.play(), advice.gain())).collect();
        assert_eq!(advice, expected);
    }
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
            assert_eq!(table.preview(play), Err(why));
            assert!(why != Refusal::Target || table.seats().len() == 1);
        }
    }
}

/// The highest lead within `depth` plays, and the fewest plays that reach it.
fn best_lead(table: &Table, by: Seat, copies: &[CardId], depth: usize) -> (i32, Reverse<usize>) {
    let mut best = (table.lead(by), Reverse(0));
    for place in (0..copies.len()).filter(|_| depth > 0) {
        let rest = [&copies[..place], &copies[place + 1..]].concat();
        for next in plays(table, by, &copies[place..=place]).into_iter().filter_map(|play| after(table, play))
        {
            let (lead, Reverse(length)) = best_lead(&next, by, &rest, depth - 1);
            best = best.max((lead, Reverse(length + 1)));
        }
    }
    best
}

#[test]
fn a_plan_is_the_shortest_of_the_best_sequences() {
    let mut random = Random::new(3);
    for _ in 0..1_000 {
        let mut table = table_in_play(&mut random, 4);
        let (by, depth) = (random_play(&table, &mut random).by, random.below(5));
        let mut copies: Vec<_> =
            (0..random.below(6)).map(|_| random_play(&table, &mut random).card).collect();
        let plan = Search::new(&table, by, &copies, depth).unwrap().run(&Progress::default()).unwrap();
        let (lead, Reverse(length)) = best_lead(&table, by, &copies, depth);
        assert_eq!((plan.gain, plan.plays.len()), (lead - table.lead(by), length));
        for play in plan.plays {
            copies.swap_remove(copies.iter().position(|&card| card == play.card).unwrap());
            table.play(play).unwrap();
        }
        assert_eq!(table.lead(by), lead);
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
            let places = game.hands.iter().chain(&game.laid).chain([&game.draw_pile, &game.discards]);
            let mut copies: Vec<_> = places.flatten().map(|copy| (copy.number as usize, copy.card)).collect();
            copies.sort();
            assert!(copies.into_iter().eq(order.iter().copied().enumerate()));
            for (seat, laid) in game.table.seats().zip(&game.laid) {
                let values = laid.iter().map(|copy| game.table.set().card(copy.card).worth);
                assert_eq!(values.sum::<i32>(), game.table.total(seat));
            }
        }
        let late = Move::Play(random_play(session.table(), &mut random));
        assert_eq!(session.make(late).err(), Some(MoveError::GameOver));
    }
}

#[test]
fn undo_and_redo_never_change_what_is_drawn() {
    let mut random = Random::new(6);
    for number in 0..100 {
        // The first game is long enough to fill several chapters of the history.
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
fn a_bots_choice_is_legal_and_does_not_depend_on_hidden_cards() {
    let mut random = Random::new(7);
    for _ in 0..25 {
        let mut session = random_game(&mut random);
        while let Some(made) = random_move(&session, &mut random) {
            let mut other = game(&session).clone();
            let hands = other.hands.iter_mut().enumerate().filter(|(seat, _)| *seat != made.by().index());
            let mut hidden: Vec<_> = hands.flat_map(|(_, hand)| hand).chain(&mut other.draw_pile).collect();
            let mut cards: Vec<_> = hidden.iter().map(|copy| **copy).collect();
            random.shuffle(&mut cards);
            for (place, copy) in hidden.iter_mut().zip(cards) {
                **place = copy;
            }

            let options = session.table().advise(made.by(), &session.cards_at_hand(made.by()));
            for bot in Bot::ALL {
                let choice = |game| bot.choose(View::to_move(game).unwrap(), &mut Random::new(1)).unwrap();
                let chosen = choice(game(&session));
                assert_eq!(chosen, choice(&other), "{bot:?}");
                assert!(other.preview(chosen).is_ok(), "{bot:?}");
                let play = if let Move::Play(play) = chosen { Some(play) } else { None };
                match bot {
                    Bot::Random => assert_eq!(play.is_none(), options.is_empty()),
                    Bot::Greedy => {
                        assert_eq!(play, options.first().filter(|best| best.gain > 0).map(|best| best.play))
                    }
                    Bot::Planner => {}
                }
            }
            session.make(made).unwrap();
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
        session.make(Move::Play(Play { card: session.cards_at_hand(by)[0], by, on: by })).unwrap();
    }
    let end = game(&session);
    assert_eq!((end.turn(), end.scores(), end.leaders().count()), (None, &[10, 10][..], 2));
    assert_eq!(session.scores_by_round(), [0, 2, 4, 6, 8, 10].map(|score| [score; 2]));
}
