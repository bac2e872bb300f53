//! A whole game as its designer wrote it, with each rule in words, and the same as a sheet of rules.
//! Each card is played to see that it does what the words say.

use serde_json::json;

use crate::program::{Cli, column, data, list};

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

fn with_design() -> Cli {
    Cli::with("cards.csv", data("rules/design-rewritten.csv"))
}

/// Who plays, on whom, and what.
fn step(text: &str) -> (&str, &str, &str) {
    match (text.strip_prefix('>'), text.split_once(':')) {
        (Some(card), _) => ("A", "B", card),
        (_, Some((player, card))) => (player, player, card),
        _ => ("A", "A", text),
    }
}

/// Whether the move was allowed.
fn make(cli: &Cli, command: &str, card: &str) -> bool {
    let output = cli.command(command).arg(card).output().unwrap();
    assert!(matches!(output.status.code(), Some(0 | 1)), "{command} {card}: {output:?}");
    output.status.success()
}

fn play(cli: &Cli, (by, on, card): (&str, &str, &str)) -> bool {
    // Fireball reaches every opponent, so it takes no target.
    let target = if card == "Fireball" { String::new() } else { format!("--on {on}") };
    make(cli, &format!("table play game.ron --by {by} {target}"), card)
}

#[test]
fn all_forty_cards_are_there_with_their_words_and_all_but_six_are_tried() {
    let design = data("other-sheets/23-whole-design.csv");
    let rows = csv::Reader::from_reader(&design[..]).into_records().map(Result::unwrap);
    let written = rows.map(|row| json!([row[0], row[1].parse::<u32>().unwrap(), row[11]]));
    let set = with_design().json("cards show cards.csv");
    let cards = list(&set["cards"]);
    let read = cards.iter().map(|card| json!([card["name"], card["count"], card["text"]]));
    assert_eq!(Vec::from_iter(read), Vec::from_iter(written));
    let steps = RUNS.iter().filter(|(_, totals)| totals.is_some()).flat_map(|(run, _)| run.split(", "));
    let tried: Vec<&str> = steps.map(|text| step(text).2).chain(ONLY_IN_A_GAME).collect();
    let names = cards.iter().map(|card| card["name"].as_str().unwrap());
    assert_eq!(names.filter(|name| !BEYOND_THE_RULES.contains(name) && tried.contains(name)).count(), 34);
}

#[test]
fn equipment_and_curses_do_what_their_words_say() {
    let cli = with_design();
    cli.ok("table new empty.ron --free --players A,B,C --cards cards.csv");
    for (run, expected) in RUNS {
        cli.write("game.ron", cli.read("empty.ron"));
        let steps: Vec<_> = run.split(", ").map(step).collect();
        let made = steps.iter().take_while(|&&step| play(&cli, step)).count();
        assert_eq!(made, steps.len() - usize::from(expected.is_none()), "{run}");
        if let Some(totals) = expected {
            assert_eq!(column(&cli.json("table show game.ron")["players"], "total"), json!(totals), "{run}");
        }
    }
}

/// Brings these cards to the top of the saved draw pile, which has one card a line.
fn stack(cli: &Cli, top: &[&str]) {
    let save = String::from_utf8(cli.read("game.ron")).unwrap();
    let mut lines: Vec<&str> = save.lines().map(str::trim).collect();
    let first = lines.iter().position(|&line| line == "draw_pile: [").unwrap() + 1;
    for (place, name) in (first..).zip(top) {
        let from = lines.iter().rposition(|&line| line == format!("{name:?},")).unwrap();
        lines.swap(place, from);
    }
    cli.write("game.ron", lines.join("\n"));
}

#[test]
fn one_shots_count_for_one_round_and_loot_draws_two_and_plays_again() {
    let cli = with_design();
    let [toe, espresso, loot] = ONLY_IN_A_GAME;
    cli.ok("table new game.ron --players A,B --cards cards.csv --hand 1 --rounds 3 --seed 1");
    stack(&cli, &[loot, espresso, toe]);
    let show = || cli.json("table show game.ron");

    assert!(play(&cli, ("A", "A", loot)));
    let table = show();
    assert_eq!((&table["turn"], list(&table["players"][0]["hand"]).len()), (&json!("A"), 3));
    assert!(play(&cli, ("A", "B", toe)) && play(&cli, ("B", "A", espresso)));
    for _ in 0..2 {
        let table = show();
        let mover = list(&table["players"]).iter().find(|player| player["name"] == table["turn"]).unwrap();
        assert!(make(&cli, "table discard game.ron", mover["hand"][0].as_str().unwrap()));
    }
    let table = show();
    assert_eq!((&table["round"], column(&table["players"], "score")), (&json!(3), json!([5, -4])));
}
