//! A whole game as its designer wrote it, with each rule in words, and the same as a sheet of rules.
//! Each card is played to see that it does what the words say.

use std::sync::Arc;

use super::Book;
use super::tests::import;
use crate::abilities::game::{Move, Settings};
use crate::abilities::session::{Deal, Participant, Session};
use crate::abilities::{CardSet, Play, Table};
use crate::messages::Country;

const AS_WRITTEN: &str = include_str!("../../../tests/data/other-sheets/23-whole-design.csv");
const REWRITTEN: &str = include_str!("../../../tests/data/rules/design-rewritten.csv");

/// They change a hand's size, attach to a card, answer a play, swap, or search the discards.
const BEYOND_THE_RULES: [&str; 6] =
    ["Dwarf", "Whetstone", "...of Flaming", "Lucky Amulet", "Swapsies", "Dumpster Dive"];
const ONLY_IN_A_GAME: [&str; 3] = ["Curse! Stubbed Toe", "Espresso Potion", "Loot the Room"];

/// Plays on a new table, and the totals of A, B and C after them, or `None` if the last is refused.
/// A plays on A, unless the card's name follows `B:` (B on B), `C:` or `>` (A on B).
const RUNS: &[(&str, Option<[i32; 3]>)] = &[
    ("Orc, Elf", Some([1, 0, 0])),
    ("Elf, Orc, Thief, Warrior", Some([4, 0, 0])),
    ("Warrior, Wizard", Some([1, 0, 0])),
    ("Warrior, Thief", Some([1, 0, 0])),
    ("Cooking Pot, Barrel, Socks and Sandals, Loyal Goose", Some([6, 0, 0])),
    ("Cooking Pot, Barrel, Socks and Sandals, Onesie of Doom", Some([5, 0, 0])),
    ("Onesie of Doom, Socks and Sandals", Some([1, 0, 0])),
    ("Pointy Hat", None),
    ("Wizard, Cooking Pot, Pointy Hat", Some([5, 0, 0])),
    ("Wizard, Pointy Hat, Warrior", Some([2, 0, 0])),
    ("Cooking Pot, Horned Helm", Some([3, 0, 0])),
    ("Elf, Horned Helm", None),
    ("Barrel, Plate Mail", Some([4, 0, 0])),
    ("Wizard, Plate Mail", None),
    ("Cooking Pot, Dragon Helm", Some([2, 0, 0])),
    ("Barrel, Dragon Helm, Dragon Mail", Some([9, 0, 0])),
    ("Socks and Sandals, Dragon Helm, Dragon Mail, Dragon Boots", Some([19, 0, 0])),
    ("Orc, Sneaky Slippers", None),
    ("Elf, Socks and Sandals, Sneaky Slippers", Some([4, 0, 0])),
    ("Thief, Sneaky Slippers", Some([4, 0, 0])),
    ("Baguette, Frying Pan", Some([3, 0, 0])),
    ("Baguette, Frying Pan, Bin Lid", Some([4, 0, 0])),
    ("Backstabber", None),
    ("Thief, Baguette, Backstabber", Some([5, 0, 0])),
    ("Thief, Backstabber, Wizard", Some([1, 0, 0])),
    ("Elven Longbow", None),
    ("Elf, Baguette, Elven Longbow", Some([7, 0, 0])),
    ("Elf, Elven Longbow, Orc", Some([2, 0, 0])),
    ("Elf, Unreasonable Axe", None),
    ("Dwarf, Baguette, Unreasonable Axe", Some([6, 0, 0])),
    ("Warrior, Unreasonable Axe", Some([8, 0, 0])),
    ("Baguette, Bin Lid, Park Bench", Some([4, 0, 0])),
    ("B:Plate Mail, B:Cooking Pot, >Curse! Moths", Some([0, 1, 0])),
    ("B:Plate Mail, B:Cooking Pot, >Curse! Low Doorway", Some([0, 4, 0])),
    ("B:Orc, B:Warrior, B:Barrel, >Curse! Identity Crisis", Some([0, 1, 0])),
    ("B:Horned Helm, >Curse! Chicken on Head", Some([0, -2, 0])),
    ("B:Loyal Goose, B:Barrel, B:Frying Pan, >Curse! Tax Audit", Some([0, 4, 0])),
    ("B:Barrel, >Pickpocket", None),
    ("Thief, B:Orc, >Pickpocket", None),
    ("Thief, B:Orc, B:Barrel, >Pickpocket", Some([2, 2, 0])),
    ("B:Loyal Goose, Fireball", None),
    ("Wizard, Cooking Pot, B:Loyal Goose, B:Barrel, C:Horned Helm, Fireball", Some([2, 1, 0])),
];

fn set() -> CardSet {
    import(REWRITTEN).whole().unwrap()
}

/// Who plays, on whom, and what.
fn step(text: &str) -> (&str, &str, &str) {
    match (text.strip_prefix('>'), text.split_once(':')) {
        (Some(card), _) => ("A", "B", card),
        (_, Some((player, card))) => (player, player, card),
        _ => ("A", "A", text),
    }
}

fn play(table: &Table, (by, on, card): (&str, &str, &str)) -> Play {
    Play::new(table.set().find(card).unwrap(), table.find(by).unwrap(), table.find(on).unwrap())
}

#[test]
fn all_forty_cards_are_there_with_their_words_and_all_but_six_are_tried() {
    let (design, set) =
        (Book::read(AS_WRITTEN.as_bytes(), None, Country::HUNGARY).unwrap().grids.remove(0), set());
    let written =
        design.rows[1..].iter().map(|row| (row.cell(0), row.cell(1).parse().unwrap(), row.cell(11)));
    let read = set.ids().map(|id| set.card(id)).map(|card| (&*card.name, card.count, &*card.text));
    assert_eq!(Vec::from_iter(read), Vec::<(_, u32, _)>::from_iter(written));
    let steps = RUNS.iter().filter(|(_, totals)| totals.is_some()).flat_map(|(run, _)| run.split(", "));
    let tried: Vec<&str> = steps.map(|text| step(text).2).chain(ONLY_IN_A_GAME).collect();
    let working = set.ids().map(|id| set.name(id)).filter(|name| !BEYOND_THE_RULES.contains(name));
    assert_eq!(working.filter(|name| tried.contains(name)).count(), 34);
}

#[test]
fn equipment_and_curses_do_what_their_words_say() {
    for (run, expected) in RUNS {
        let mut table = Table::new(set(), &["A", "B", "C"]).unwrap();
        let steps: Vec<_> = run.split(", ").map(step).collect();
        let made = steps.iter().take_while(|&&step| table.play(play(&table, step)).is_ok()).count();
        assert_eq!(made, steps.len() - usize::from(expected.is_none()), "{run}");
        if let Some(totals) = expected {
            assert_eq!(Vec::from_iter(table.seats().map(|seat| table.total(seat))), totals, "{run}");
        }
    }
}

#[test]
fn one_shots_count_for_one_round_and_loot_draws_two_and_plays_again() {
    let set = Arc::new(set());
    let [toe, espresso, loot] = ONLY_IN_A_GAME;
    let mut order: Vec<_> = set.copies().collect();
    for (place, name) in [loot, espresso, toe].into_iter().enumerate() {
        let from = order.iter().rposition(|&card| set.name(card) == name).unwrap();
        order.swap(place, from);
    }
    let deal = Deal { settings: Settings { hand: 1, rounds: 3 }, seed: 1, order: order.into() };
    let players = ["A", "B"].map(|name| Participant { name: name.into(), bot: None });
    let mut session = Session::new(set, &players, Some(deal)).unwrap();
    let a = session.table().find("A").unwrap();

    session.make(Move::Play(play(session.table(), ("A", "A", loot)))).unwrap();
    let game = session.now().game().unwrap();
    assert_eq!((game.turn(), game.hand(a).len()), (Some(a), 3));
    for step in [("A", "B", toe), ("B", "A", espresso)] {
        session.make(Move::Play(play(session.table(), step))).unwrap();
    }
    for _ in 0..2 {
        let game = session.now().game().unwrap();
        let by = game.turn().unwrap();
        session.make(Move::Discard { card: game.hand(by)[0].card, by }).unwrap();
    }
    let game = session.now().game().unwrap();
    assert_eq!((game.round(), game.scores()), (3, &[5, -4][..]));
}
