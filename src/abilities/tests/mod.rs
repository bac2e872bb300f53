//! What holds for every card set and every game, tried on seeded random ones.

mod actions;
mod book;
mod chances;
mod sets;

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use book::{Book, BookGame};
pub use sets::random_set;
use sets::{largest_set, pick};

use super::bots::chances::estimate;
use super::bots::plan::Search;
use super::cards::probe::Trait;
use super::cards::set::CardSet;
use super::cards::spec::CardSpec;
use super::ids::{CardCopy, CardId};
use super::play::bot::Bot;
use super::play::game::{Game, Move, MoveError, Settings};
use super::play::seat::Seat;
use super::play::session::{Deal, Participant, Session};
use super::play::table::{Play, Refusal, Table};
use super::reason;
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
fn a_text_card_with_no_copies_changes_no_bots_move_and_no_chance() {
    let mut random = Random::new(11);
    let plain =
        Vec::from_iter((0..24).map(|n| CardSpec::new(format!("c{n}")).giving(format!("p{}", n % 5), n % 7)));
    for cards in [plain, random_set(&mut random).to_spec().cards, random_set(&mut random).to_spec().cards] {
        let tale = CardSpec { count: 0, text: "Tell a tale.".into(), ..CardSpec::new("Tale") };
        let mut sessions = [cards.clone(), [cards, vec![tale]].concat()]
            .map(|cards| start(CardSet::new(cards).unwrap(), 2, Settings { hand: 3, rounds: 6 }, 1));
        let chances = |session| estimate(game(session).view(Seat(0)), 1, &Progress::default());
        assert_eq!(chances(&sessions[0]), chances(&sessions[1]));
        while game(&sessions[0]).turn().is_some() {
            // What each leaves of its luck shows that they did the same work, too.
            let [without, with] = sessions.each_mut().map(|session| {
                let mut luck = random.clone();
                let choices =
                    Bot::ALL.map(|bot| bot.choose(game(session).movers_view().unwrap(), &mut luck).unwrap());
                session.make(choices[2]).unwrap();
                (choices, luck.bits())
            });
            assert_eq!(without, with);
        }
    }
}

#[test]
fn advice_ranks_every_card_and_target_once_by_the_change_of_lead_with_its_best_pick() {
    let mut random = Random::new(2);
    for _ in 0..2_000 {
        let table = table_in_play(&mut random, 6);
        let by = random_play(&table, &mut random).by;
        let cards = Vec::from_iter(table.set().ids());
        let margin =
            |table: &Table| 2 * table.total(by) - table.seats().map(|seat| table.total(seat)).sum::<i32>();
        let merit = |play| after(&table, play).map(|after| (after.lead(by) - table.lead(by), margin(&after)));
        let mut expected: Vec<_> = aimed(&table, by, &cards)
            .into_iter()
            .filter(|play| !table.set().card(play.card).is_text_only())
            .filter_map(|play| Some((play, with_picks(&table, play).filter_map(merit).max()?)))
            .collect();
        expected.sort_by_key(|&(_, merit)| Reverse(merit));

        let mut copies = cards.repeat(2);
        random.shuffle(&mut copies);
        let advice = table.advise(by, &copies);
        let listed: Vec<_> = advice
            .iter()
            .map(|advice| (Play { pick: None, ..advice.play }, merit(advice.play).unwrap()))
            .collect();
        assert_eq!(listed, expected);
        assert!(advice.iter().map(|advice| advice.gain).eq(expected.iter().map(|(_, (gain, _))| *gain)));
    }
}

/// What the quick bot plays from this hand, in a game of so many rounds, and the reason that the advice gives for that.
fn quick_choice(hand: Vec<CardSpec>, rounds: usize) -> (String, reason::Reason) {
    let count = hand.len();
    let set = CardSet::new(
        hand.into_iter().chain([CardSpec { count: 20, ..CardSpec::new("Dust").giving("dust", 0) }]).collect(),
    )
    .unwrap();
    let dust = set.find("Dust").unwrap();
    let order: Vec<CardId> = set.ids().take(count).flat_map(|card| [card, dust]).chain([dust; 5]).collect();
    let game = Game::deal(Table::new(set, &["A", "B"]).unwrap(), Settings { hand: count, rounds }, &order);
    let view = game.movers_view().unwrap();
    let Some(made @ Move::Play(_)) = Bot::Greedy.choose(view, &mut Random::new(0)) else {
        panic!("a discard")
    };
    (game.table().set().name(made.card()).to_owned(), reason::of(view, made))
}

#[test]
fn the_quick_bot_plays_a_weak_card_to_unlock_a_strong_one_while_there_is_time() {
    let hand = || {
        let crown = CardSpec::new("Crown").giving("head", 9).requiring(CriterionSpec::Card("Key".into()));
        vec![CardSpec::new("Boots").giving("feet", 2), CardSpec::new("Key").giving("pocket", 0), crown]
    };
    assert_eq!(quick_choice(hand(), 10), ("Key".to_owned(), reason::Reason::Prepares(CardId(2), 9)));
    assert_eq!(quick_choice(hand(), 1), ("Boots".to_owned(), reason::Reason::Gains(2, 1)));
}

#[test]
fn the_quick_bots_move_is_always_allowed() {
    let mut random = Random::new(12);
    for _ in 0..1_000 {
        let mut session = random_game(&mut random);
        while let Some(made) = random_move(&session, &mut random) {
            let chosen = Bot::Greedy.choose(game(&session).view(made.by()), &mut random).unwrap();
            assert!(session.now().preview(chosen).is_ok(), "{chosen:?}");
            session.make(made).unwrap();
        }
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
            assert_eq!(table.check(play), Err(why));
            assert!(why != Refusal::Target || table.seats().len() == 1);
        }
    }
}

/// The highest lead within `depth` plays, and the fewest plays that reach it.
fn best_lead(table: &Table, by: Seat, copies: &[CardId], depth: usize) -> (i32, Reverse<usize>) {
    let mut best = (table.lead(by), Reverse(0));
    for place in (0..copies.len()).filter(|_| depth > 0) {
        let rest = [&copies[..place], &copies[place + 1..]].concat();
        let mut nexts = Vec::new();
        for next in plays(table, by, &copies[place..=place]).into_iter().filter_map(|play| after(table, play))
        {
            nexts.extend((!nexts.contains(&next)).then_some(next));
        }
        for next in nexts {
            let (lead, Reverse(length)) = best_lead(&next, by, &rest, depth - 1);
            best = best.max((lead, Reverse(length + 1)));
        }
    }
    best
}

#[test]
fn a_plan_is_the_shortest_of_the_best_sequences() {
    let mut random = Random::new(3);
    for _ in 0..600 {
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

/// Every sequence in the set's order, with no ceilings: the first of the best, and its merit.
fn first_best(table: &Table, by: Seat, copies: &[CardId], depth: usize) -> ((i32, isize, i32), Vec<Play>) {
    let margin = 2 * table.total(by) - table.seats().map(|seat| table.total(seat)).sum::<i32>();
    let mut best = ((table.lead(by), 0, margin), Vec::new());
    for (place, &card) in copies.iter().enumerate().filter(|_| depth > 0) {
        let rest = [&copies[..place], &copies[place + 1..]].concat();
        for on in table.advise(by, &[card]).iter().map(|advice| advice.play.on).collect::<BTreeSet<_>>() {
            let picks: Vec<_> = table.picks(card, on).collect();
            for choice in 0..picks.len().max(1) {
                let play = Play { pick: picks.get(choice).copied(), ..Play::new(card, by, on) };
                let Some(next) = after(table, play) else { continue };
                let ((lead, shortness, margin), later) = first_best(&next, by, &rest, depth - 1);
                if (lead, shortness - 1, margin) > best.0 {
                    best = ((lead, shortness - 1, margin), [vec![play], later].concat());
                }
            }
        }
    }
    best
}

#[test]
fn giving_up_sequences_early_changes_no_plan() {
    let mut random = Random::new(8);
    for _ in 0..2_000 {
        let table = table_in_play(&mut random, 3);
        let by = random_play(&table, &mut random).by;
        let mut copies: Vec<_> = (0..7).map(|_| random_play(&table, &mut random).card).collect();
        copies.sort_unstable();
        let plan = Search::new(&table, by, &copies, 3).unwrap().run(&Progress::default()).unwrap();
        assert_eq!(plan.plays, first_best(&table, by, &copies, 3).1);
    }
}

#[test]
fn a_plan_among_a_thousand_cards_finds_the_weak_one_that_unlocks_the_strongest() {
    let plain = (0..998).map(|n| CardSpec::new(format!("c{n}")).giving(format!("place {}", n % 7), n % 10));
    let key = CardSpec::new("Key").giving("pocket", -1);
    let chest = CardSpec::new("Chest").giving("back", 50).requiring(CriterionSpec::Card("Key".into()));
    let table = Table::new(CardSet::new(plain.chain([key, chest]).collect()).unwrap(), &NAMES[..2]).unwrap();
    let search = Search::new(&table, Seat(0), &Vec::from_iter(table.set().ids()), 3).unwrap();
    let plan = search.run(&Progress::default()).unwrap();
    let names: Vec<_> = plan.plays.iter().map(|play| table.set().name(play.card)).collect();
    assert_eq!((names, plan.gain), (vec!["c9", "Key", "Chest"], 58));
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
                let choice =
                    |game| bot.choose(Game::movers_view(game).unwrap(), &mut Random::new(1)).unwrap();
                let chosen = choice(game(&session));
                assert_eq!(chosen, choice(&other), "{bot:?}");
                assert!(session.clone().make(chosen).is_ok(), "{bot:?}");
                assert!(bot != Bot::Random || matches!(chosen, Move::Discard { .. }) == options.is_empty());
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
