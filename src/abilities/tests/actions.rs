//! Points, draws and extra moves in a game, and the checks of a set's rules.

use super::{game, start};
use crate::abilities::event::Event;
use crate::abilities::game::{Move, Settings};
use crate::abilities::plan::Search;
use crate::abilities::reach::Obstacle;
use crate::abilities::session::Session;
use crate::abilities::{
    Action, CardSet, CardSpec, Condition, CriterionSpec, Extra, Fault, Given, Places, Play, Refusal, Seat,
    Table, Target,
};
use crate::support::parallel::Progress;

fn acting(actions: &[Action<CriterionSpec>]) -> CardSpec {
    CardSpec { count: 30, actions: actions.to_vec(), ..CardSpec::new("Trick") }
}

fn game_of(card: CardSpec, players: usize, hand: usize) -> Session {
    start(CardSet::new(vec![card]).unwrap(), players, Settings { hand, rounds: 2 }, 1)
}

/// The player to move plays their first card on themselves.
fn play(session: &mut Session) -> Vec<Event> {
    let by = game(session).turn().unwrap();
    let made = Move::Play(Play::new(session.cards_at_hand(by)[0], by, by));
    session.make(made).unwrap().outcome.events.clone()
}

fn hand_sizes(session: &Session) -> Vec<usize> {
    session.table().seats().map(|seat| game(session).hand(seat).len()).collect()
}

#[test]
fn a_turn_has_at_most_three_extra_moves_and_they_draw_nothing() {
    let mut session = game_of(acting(&[Action::Again]), 2, 6);
    for left in [6, 5, 4] {
        assert_eq!(play(&mut session), [Event::MovesAgain]);
        assert_eq!((game(&session).turn(), hand_sizes(&session)), (Some(Seat(0)), vec![left, 6]));
    }
    assert_eq!(play(&mut session), []);
    assert_eq!((game(&session).turn(), hand_sizes(&session)), (Some(Seat(1)), vec![3, 7]));
    assert_eq!(play(&mut session), [Event::MovesAgain]);
}

#[test]
fn an_extra_move_needs_a_card_and_one_just_drawn_will_do() {
    let mut session = game_of(acting(&[Action::Again]), 2, 1);
    assert_eq!([play(&mut session), play(&mut session)], [vec![Event::MovesAgain], vec![]]);

    let mut session = game_of(acting(&[Action::Again, Action::Draw(1)]), 2, 1);
    let top = *game(&session).draw_pile.last().unwrap();
    assert_eq!(play(&mut session), [Event::Drew(top), Event::MovesAgain]);
}

#[test]
fn a_card_never_draws_itself() {
    let mut session = game_of(CardSpec { count: 5, ..acting(&[Action::Draw(5)]) }, 2, 1);
    assert_eq!(play(&mut session).len(), 2);
    // The next player draws it, after the discards are shuffled.
    assert_eq!((hand_sizes(&session), game(&session).draw_pile_size()), (vec![3, 2], 0));
}

#[test]
fn points_go_to_each_target_at_once_and_show_in_the_rounds_scores() {
    let mut session = game_of(acting(&[Action::Points(-4)]).played_on(Target::Opponents), 3, 2);
    play(&mut session);
    assert_eq!(game(&session).scores(), [0, -4, -4]);
    play(&mut session);
    play(&mut session);
    assert_eq!(session.scores_by_round(), [[0; 3], [-8; 3]]);
}

#[test]
fn in_free_play_a_card_with_only_such_actions_is_refused() {
    let set = CardSet::new(vec![acting(&[Action::Points(5), Action::Draw(2), Action::Again])]).unwrap();
    let card = set.find("Trick").unwrap();
    let mut table = Table::new(set, &["Anna"]).unwrap();
    assert_eq!(table.play(Play::new(card, Seat(0), Seat(0))), Err(Refusal::NothingToRemove));
}

#[test]
fn a_plan_stops_at_the_turns_left_and_an_extra_move_uses_none() {
    for (actions, plays) in [(vec![], [2, 1]), (vec![Action::Again], [3, 3])] {
        let ring = Given { places: Some(Places { takes: 1, of: 4 }), ..Given::new("finger", 1) };
        let mut session = game_of(CardSpec { categories: vec![ring], ..acting(&actions) }, 2, 4);
        let planned = |session: &Session| {
            let search = Search::in_session(session, Seat(0), &session.cards_at_hand(Seat(0)), 3);
            search.unwrap().run(&Progress::default()).unwrap().plays.len()
        };
        let at_first = planned(&session);
        session.make(Move::Discard { card: session.cards_at_hand(Seat(0))[0], by: Seat(0) }).unwrap();
        assert_eq!([at_first, planned(&session)], plays);
    }
}

#[test]
fn a_plan_counts_on_no_more_extra_moves_than_the_turns_allow() {
    let rings = (0..20).map(|finger| CardSpec {
        count: 1,
        name: format!("Ring {finger}"),
        ..acting(&[Action::Again]).giving(format!("finger {finger}"), 1)
    });
    let mut session = start(CardSet::new(rings.collect()).unwrap(), 2, Settings { hand: 9, rounds: 1 }, 1);
    let planned = |session: &Session, by| {
        let search = Search::in_session(session, by, &session.cards_at_hand(by), 9);
        search.unwrap().run(&Progress::default()).unwrap().plays.len()
    };
    for left in [4, 3, 2, 1] {
        assert_eq!([planned(&session, Seat(0)), planned(&session, Seat(1))], [left, 4]);
        play(&mut session);
    }
    assert_eq!(planned(&session, Seat(0)), 0);
}

fn in_hands(name: &str, takes: u8, of: u8) -> CardSpec {
    let given = Given { places: Some(Places { takes, of }), ..Given::new("hands", 2) };
    CardSpec { categories: vec![given], ..CardSpec::new(name) }
}

#[test]
fn a_rule_that_cannot_work_is_a_fault_of_its_card() {
    let hands = || CriterionSpec::Category("hands".into());
    let pot = || CardSpec::new("Pot").giving("head", 1);
    let unknown =
        |name: &str, near: &str| Fault::UnknownRequirement { name: name.into(), near: Some(near.into()) };
    let cases = [
        (in_hands("Axe", 1, 3), Fault::TwoSizes("hands".into())),
        (in_hands("Axe", 3, 2), Fault::Places("hands".into())),
        (in_hands("Axe", 1, 5), Fault::Places("hands".into())),
        (CardSpec { tags: vec![" ".into()], ..pot() }, Fault::NoTagName),
        (CardSpec { keeps: vec![Condition { terms: Vec::new() }], ..pot() }, Fault::EmptyCondition),
        (CardSpec { extras: vec![Extra::Per(1, hands()); 5], ..pot() }, Fault::TooManyEntries(4)),
        (CardSpec { extras: vec![Extra::Per(10_000, hands())], ..pot() }, Fault::Value(10_000)),
        (
            CardSpec { extras: vec![Extra::Per(1, CriterionSpec::Tag("Iorn".into()))], ..pot() },
            unknown("Iorn", "Iron"),
        ),
        (CardSpec { keeps: vec![Condition::plain(hands())], ..acting(&[Action::Again]) }, Fault::NeverActive),
        (
            CardSpec { actions: vec![Action::Steal(None)], ..pot().played_on(Target::Any) },
            Fault::TakesWithCategory,
        ),
        (acting(&[Action::Steal(None), Action::Destroy(None)]), Fault::ActionTwice),
        (acting(&[Action::Draw(6)]), Fault::ActionNumber),
        (acting(&[Action::Points(0)]), Fault::ActionNumber),
        (acting(&[Action::Steal(Some(CriterionSpec::Card("Pan".into())))]), Fault::NotAKind("Pan".into())),
        (acting(&[Action::Steal(None)]).played_on(Target::Oneself), Fault::Target),
        (acting(&[Action::Destroy(None)]).played_on(Target::Everyone), Fault::Target),
        (pot().played_on(Target::Opponents), Fault::Target),
    ];
    for (card, fault) in cases {
        let pan = CardSpec { tags: vec!["Iron".into()], ..in_hands("Pan", 1, 2) };
        let error = CardSet::new(vec![pan, card]).unwrap_err();
        assert_eq!((error.card(), error.fault()), (Some(1), &fault));
    }
}

#[test]
fn a_mat_holds_64_cards_with_the_largest_bonuses_and_a_65th_place_is_refused() {
    let card = |number: usize| CardSpec {
        categories: vec![Given {
            places: Some(Places { takes: 1, of: 4 }),
            ..Given::new(format!("c{number}"), 9_999)
        }],
        tags: vec!["all".into()],
        extras: vec![Extra::Per(9_999, CriterionSpec::Tag("all".into())); 4],
        ..CardSpec::new(format!("card {number}"))
    };
    assert_eq!(CardSet::new((0..17).map(card).collect()).unwrap_err().fault(), &Fault::TooManyPlaces);
    let mut table = Table::new(CardSet::new((0..16).map(card).collect()).unwrap(), &["Anna"]).unwrap();
    for card in table.set().ids().cycle().take(80) {
        table.play(Play::new(card, Seat(0), Seat(0))).unwrap();
    }
    assert_eq!(table.total(Seat(0)), 64 * 9_999 * (1 + 4 * 63));
}

#[test]
fn a_card_that_pushes_out_what_it_keeps_or_has_nothing_to_take_can_never_be_played() {
    let needs = |need| vec![Condition::plain(need)];
    let cards = vec![
        in_hands("Pan", 1, 2),
        CardSpec { keeps: needs(CriterionSpec::Card("Pan".into())), ..in_hands("Lid", 1, 2) },
        CardSpec {
            keeps: needs(CriterionSpec::Card("Pan".into())),
            tags: vec!["Big".into()],
            ..in_hands("Bow", 2, 2)
        },
        CardSpec {
            requires: needs(CriterionSpec::AtLeast("hands".into(), 4)),
            ..CardSpec::new("Hat").giving("head", 1)
        },
        CardSpec {
            requires: needs(CriterionSpec::AtLeast("hands".into(), 5)),
            ..CardSpec::new("Cap").giving("head", 1)
        },
        acting(&[Action::Steal(Some(CriterionSpec::Tag("Big".into())))]),
    ];
    let set = CardSet::new(cards).unwrap();
    let stuck: Vec<_> = set.unplayable(false).into_iter().map(|(card, why)| (set.name(card), why)).collect();
    assert_eq!(
        stuck,
        [("Bow", Obstacle::Keeps(0)), ("Cap", Obstacle::Requires(0)), ("Trick", Obstacle::NothingToRemove)]
    );
}
