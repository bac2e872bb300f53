//! The `table` commands at an open table.

use serde_json::{Value, json};

use crate::program::{Cli, column, list};

const CARDS: &str =
    "name,count,deck,text\nWolf,6,Creatures,Bites\nOwl,4,Creatures,Flies\nStorm,2,Events,Rains\n";

fn start(options: &str) -> Cli {
    let cli = Cli::with("cards.csv", CARDS);
    cli.ok(&format!("table new t.ron --open --cards cards.csv --players Anna,Bela --seed 1 {options}"));
    cli
}

fn counts(lists: &Value) -> Vec<usize> {
    list(lists).iter().map(|cards| list(cards).len()).collect()
}

#[test]
fn cards_are_dealt_drawn_played_discarded_and_taken_back() {
    let cli = start("--hand 3");
    let dealt = cli.json("table show t.ron");
    assert_eq!(column(&dealt["decks"], "name"), json!(["Creatures", "Events"]));
    assert_eq!(
        (counts(&column(&dealt["players"], "hand")), counts(&column(&dealt["decks"], "draw"))),
        (vec![3, 3], vec![4, 2])
    );
    assert_eq!(cli.json("table draw t.ron")["drawn"], json!([dealt["decks"][0]["draw"][0]]));
    for line in [
        "draw t.ron --deck events --by bela",
        "draw t.ron --deck Events",
        "play t.ron storm --by Bela",
        "discard t.ron Storm",
    ] {
        cli.ok(&format!("table {line}"));
    }
    let now = cli.json("table show t.ron");
    assert_eq!(column(&now["players"], "active"), json!([[], ["Storm"]]));
    assert_eq!(
        (&now["decks"][1], &now["middle"]),
        (&json!({"name": "Events", "draw": [], "discards": ["Storm"]}), &json!([]))
    );
    (0..5).for_each(|_| _ = cli.ok("table undo t.ron"));
    assert_eq!(cli.json("table show t.ron"), dealt);
    (0..5).for_each(|_| _ = cli.ok("table redo t.ron"));
    assert_eq!(cli.json("table show t.ron"), now);
    cli.ok("table shuffle t.ron --deck Events");
    assert_eq!(cli.json("table show t.ron")["decks"][1]["draw"], json!(["Storm"]));
}

#[test]
fn a_refused_move_says_why_and_leaves_the_file_alone() {
    let cli = start("--hand 5");
    let before = cli.read("t.ron");
    for (line, words) in [
        ("draw t.ron", "no card in the draw pile (Creatures)"),
        ("draw t.ron --deck Spells", "Creatures, Events"),
        ("draw t.ron --by Cili", "Anna, Bela"),
        ("play t.ron Storm", "not in Anna’s hand"),
        ("undo t.ron", "no move to undo"),
        ("advise t.ron", "no rules"),
        ("new u.ron --open --cards cards.csv --players A,B,C --hand 4", "12 cards, and the pile has 10"),
        ("new u.ron --open --players A,B,C,D,E,F,G,H,I", "1 to 8"),
        ("new u.ron --open --players A,B:greedy", "no bots"),
    ] {
        cli.refuses(&format!("table {line}"), &[words]);
    }
    assert_eq!(cli.read("t.ron"), before);
}

#[test]
fn the_plain_view_shows_only_the_hand_of_whoever_has_the_turn() {
    let cli = start("");
    cli.ok("table draw t.ron --deck Events --by Bela");
    assert!(!cli.ok("table show t.ron").contains("Storm"));
    cli.ok("table draw t.ron --deck Events");
    assert!(cli.ok("table show t.ron").contains("Storm"));
}

#[test]
fn playing_cards_are_a_set_too() {
    let cli = Cli::new();
    for (pack, left) in [("french", 20), ("hungarian", 0)] {
        cli.ok(&format!("table new {pack}.ron --open --pack {pack} --hand 4 --players A,B,C,D,E,F,G,H"));
        assert_eq!(counts(&column(&cli.json(&format!("table show {pack}.ron"))["decks"], "draw")), [left]);
    }
}
