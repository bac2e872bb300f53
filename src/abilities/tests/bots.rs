//! The advice, the plans and the bots' moves.

use std::cmp::Reverse;

use super::*;
use crate::abilities::bots::chances::estimate;
use crate::abilities::bots::plan::Search;
use crate::abilities::reason;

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
