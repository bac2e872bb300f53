//! Laying out and printing another game's cards from the command line.

use serde_json::json;

use crate::program::{Cli, column, data};

const CREATURES: &str = "Name,Type,Cost,Power,Text,Notes\nHeron,Creature,3,0,Strikes before any other.,ask\nFlood,Event,1,,Return every creature.,\n";

fn saved(cli: &Cli, line: &str) -> String {
    cli.ok(line);
    String::from_utf8(cli.read("set.ron")).unwrap()
}

#[test]
fn every_sheet_with_cards_is_a_deck_with_a_back_of_its_own() {
    let cli = Cli::with("game.xlsx", data("designs/c-three-decks.xlsx"));
    assert_eq!(
        column(&cli.json("cards show game.xlsx")["cards"], "deck"),
        json!(["Goods", "Goods", "Ships", "Ships", "Weather", "Weather"])
    );
    assert!(cli.feed("cards show game.xlsx", "").err.contains("not read: Read me, Sums"));
    cli.ok("cards images game.xlsx --out shop");
    assert_ne!(cli.read("shop/back Goods.png"), cli.read("shop/back Ships.png"));
    cli.ok("cards images game.xlsx --out table --tabletop");
    let piles: serde_json::Value = serde_json::from_slice(&cli.read("table/deck.json")).unwrap();
    assert_eq!(column(&piles["ObjectStates"], "Nickname"), json!(["Goods", "Ships", "Weather"]));
    cli.ok("cards convert game.xlsx game.csv");
    assert_eq!(cli.json("cards show game.csv"), cli.json("cards show game.xlsx"));
}

#[test]
fn a_layout_is_remembered_by_header_and_outlasts_a_reload() {
    let cli = Cli::with("cards.csv", CREATURES);
    assert!(cli.feed("cards print cards.csv --out a.pdf", "").err.contains("as bookkeeping: Notes"));
    saved(
        &cli,
        "cards convert cards.csv set.ron --layout full-picture --size 50x80 --column footer=cost --column box=Notes",
    );
    cli.write("cards.csv", "Speed,Notes,Cost,Name,Type,Power,Text\n4,ask,3,Heron,Creature,0,Strikes before any other.\n9,,1,Flood,Event,,Return every creature.\n");
    let set = saved(&cli, "cards convert cards.csv set.ron");
    for part in ["FullPicture", "(50.0, 80.0)", "\"Cost\", Footer", "\"Notes\", TextBox", "\"Speed\", "] {
        assert!(set.contains(part), "{part} in {set}");
    }
    cli.refuses("cards print set.ron --out b.pdf --column footer=Colour", &["no column “Colour”", "Cost"]);
    assert_eq!(cli.feed("cards print set.ron --out b.pdf --size 5x8", "").code, Some(2));
}

#[test]
fn a_size_decides_the_pages_and_the_pixels() {
    let cli = Cli::with("cards.txt", "20x Watchtower\n");
    for (size, pages, pixels) in
        [("poker", 3, "750 × 1050"), ("mini", 2, "520 × 744"), ("tarot --sideways", 5, "1417 × 827")]
    {
        assert!(
            cli.ok(&format!("cards print cards.txt --out a.pdf --size {size}"))
                .contains(&format!("20 cards on {pages} pages")),
            "{size}"
        );
        assert!(
            cli.ok(&format!("cards images cards.txt --out shop --size {size}")).contains(pixels),
            "{size}"
        );
    }
}

#[test]
fn only_what_has_changed_is_printed_again() {
    let sheet = |wolf: &str, owls: u8| {
        format!(
            "Name,Type,Qty,Text\nWolf,Beast,2,{wolf}\nOwl,Bird,{owls},Sees in the dark.\nAnt,Bug,5,Carries a crumb.\n"
        )
    };
    let cli = Cli::with("cards.csv", sheet("Howls at night.", 1));
    let print = || cli.ok("cards print cards.csv --out a.pdf --changed");
    assert!(print().contains("8 cards"));
    assert!(print().contains("Nothing has changed"));
    cli.write("cards.csv", sheet("Howls by day.", 2));
    assert!(print().contains("3 cards"));
    assert!(print().contains("Nothing has changed"));
}

#[test]
fn a_card_that_needs_mending_stops_no_other_from_being_printed_or_played() {
    let cli = Cli::with(
        "cards.csv",
        "name,count,categories,value\nCap,9,head,1\nBoots,lots,feet,2\nHelm,9,head,3\n",
    );
    cli.refuses("cards show cards.csv", &["row 3"]);
    let ran = cli.feed("cards print cards.csv --out a.pdf", "");
    assert!(
        ran.code == Some(0)
            && ran.out.contains("18 cards")
            && ran.err.contains("row 3")
            && ran.err.contains("left out"),
        "{ran:?}"
    );
    cli.ok("table new game.ron --cards cards.csv --players A,B");
    assert_eq!(column(&cli.json("cards show game.ron")["cards"], "name"), json!(["Cap", "Helm"]));
}
