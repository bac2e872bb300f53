//! `cards images`, and the set's back.

use std::fs;

use serde_json::{Value, json};

use crate::program::{Cli, list};

const BACKED: &str = include_str!("../frozen/v2/card-set-back.ron");

fn files(cli: &Cli, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(cli.path(folder)).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// Width, height and dots in a metre.
fn measures(bytes: Vec<u8>) -> [u32; 3] {
    let reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    [reader.info().width, reader.info().height, reader.info().pixel_dims.unwrap().xppu]
}

#[test]
fn each_card_has_an_image_in_the_folder_and_nothing_is_replaced_unasked() {
    let cli = Cli::with("cards.csv", "name,count,text\nBack,2,a\n../up,1,b\nCON,0,c\n");
    cli.ok("cards images cards.csv --out art");
    let names = ["Back (2).png", "_CON.png", "_up.png", "back.png"];
    assert_eq!(files(&cli, "art"), names);
    assert_eq!(measures(cli.read("art/_up.png")), [750, 1_050, 11_811]);

    fs::remove_file(cli.path("art/_up.png")).unwrap();
    fs::remove_file(cli.path("art/Back (2).png")).unwrap();
    cli.write("art/_CON.png", "mine");
    cli.refuses("cards images cards.csv --out art --bleed", &["_CON.png", "--force"]);
    assert_eq!((files(&cli, "art").len(), cli.read("art/_CON.png")), (2, b"mine".to_vec()));
    cli.ok("cards images cards.csv --out art --bleed --force");
    assert_eq!(files(&cli, "art"), names);
    assert_eq!(measures(cli.read("art/_CON.png")), [825, 1_125, 11_811]);
}

#[test]
fn a_tabletop_deck_has_every_copy_on_as_many_sheets_as_it_needs() {
    let rows: String = (0..72).map(|n| format!("c{n},{},x\n", [0, 3].get(n).unwrap_or(&1))).collect();
    let cli = Cli::with("cards.csv", format!("name,count,text\n{rows}"));
    cli.ok("cards images cards.csv --out deck --tabletop");
    assert_eq!(files(&cli, "deck"), ["back.png", "deck.json", "sheet-1.png", "sheet-2.png"]);
    let deck = &serde_json::from_slice::<Value>(&cli.read("deck/deck.json")).unwrap()["ObjectStates"][0];
    let ids: Vec<u32> = [100, 100].into_iter().chain(100..170).chain([200]).collect();
    assert_eq!(deck["DeckIDs"], json!(ids));
    let last = &list(&deck["ContainedObjects"])[72];
    assert_eq!((&last["Nickname"], &last["CardID"]), (&json!("c71"), &json!(200)));
    let sheet = &deck["CustomDeck"]["1"];
    assert_eq!([&sheet["NumWidth"], &sheet["NumHeight"]], [10, 7]);
    assert!(
        sheet["FaceURL"]
            .as_str()
            .is_some_and(|own| own.starts_with("file:///") && own.ends_with("sheet-1.png"))
    );
    assert_eq!(measures(cli.read("deck/sheet-1.png"))[..2], [4_050, 3_969]);
}

#[test]
fn a_sets_back_is_kept_by_a_new_sheet_and_a_session_and_reaches_the_edge_of_the_bleed() {
    let cli = Cli::with("set.ron", BACKED);
    cli.write("cards.csv", "name,category,value\nHat,head,2\n");
    cli.ok("cards convert cards.csv set.ron --force");
    cli.ok("table new game.ron --cards set.ron --players Ann,Bob --free");
    for file in ["set.ron", "game.ron"] {
        let text = String::from_utf8(cli.read(file)).unwrap();
        assert!(
            ["Hat", "#8c2f4e", "dot.png", "iVBORw0KGgo"].iter().all(|part| text.contains(part)),
            "{text}"
        );
    }
    cli.ok("cards images set.ron --out art --bleed");
    // The picture is a red that lets half of the ground through.
    let back = image::open(cli.path("art/back.png")).unwrap().into_rgb8();
    assert_eq!(
        [back[(0, 0)].0, back[(824, 1_124)].0, back[(150, 560)].0],
        [[0x8c, 0x2f, 0x4e], [0x8c, 0x2f, 0x4e], [198, 23, 39]]
    );
}
