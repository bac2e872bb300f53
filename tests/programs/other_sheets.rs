//! Each file of `tests/data/other-sheets`, which shows one way in which real card lists differ from Pakli's own.

use serde_json::{Value, json};

use crate::program::{Cli, column, data, list};

/// A folder with the file whose name begins with this number, and that name.
fn sheet(number: u32) -> (Cli, String) {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/other-sheets")).unwrap();
    let mut names = folder.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let name = names.find(|name| name.starts_with(&format!("{number:02}-"))).unwrap();
    (Cli::with(&name, data(&format!("other-sheets/{name}"))), name)
}

/// The cards. The notes must have each of `noted`, and the cards must outlast RON and export.
#[track_caller]
fn cards(number: u32, options: &str, noted: &[&str]) -> Value {
    let (cli, name) = sheet(number);
    let ran = cli.feed(&format!("cards show {name} --json {options}"), "");
    assert!(ran.code == Some(0) && noted.iter().all(|words| ran.err.contains(words)), "{ran:?}");
    let shown: Value = serde_json::from_str(&ran.out).unwrap();
    cli.ok(&format!("cards convert {name} set.ron {options}"));
    cli.ok("cards convert set.ron set.csv");
    assert_eq!([&cli.json("cards show set.ron"), &cli.json("cards show set.csv")], [&shown; 2]);
    shown["cards"].clone()
}

#[track_caller]
fn refused(number: u32, command: &str, words: &[&str]) {
    let (cli, name) = sheet(number);
    cli.refuses(&format!("{command} {name}"), words);
}

#[test]
fn a_guessed_encoding_is_named_and_can_be_chosen() {
    for (number, encoding, name) in [(1, "windows-1252", "Casque à crête"), (2, "windows-1251", "Шапка")]
    {
        cards(number, "", &["was read as", "--encoding"]);
        assert_eq!(cards(number, &format!("--encoding {encoding}"), &[])[0]["name"], name);
    }
    refused(1, "cards show --encoding klingon", &["no encoding “klingon”"]);
}

#[test]
fn cards_that_differ_in_a_detail_stay_apart() {
    let cards = cards(3, "", &["Reed spear (2)"]);
    assert_eq!(column(&cards, "name"), json!(["Reed spear", "Reed spear (2)", "Felt hat"]));
    assert_eq!(cards[1]["details"], json!({"aim": "1", "damage": "3"}));
}

#[test]
fn a_foreign_header_is_never_a_card() {
    assert_eq!(column(&cards(4, "", &[]), "name"), json!(["Garnek", "Kalosze"]));
    assert_eq!(
        column(&cards(4, "--column categories=Rodzaj", &[]), "categories"),
        json!([{"hełm": 0}, {"buty": 0}])
    );
    let french = cards(10, "", &[]);
    assert_eq!(
        [column(&french, "name"), column(&french, "categories")],
        [json!(["Sabots", "Louche"]), json!([{"pieds": 1}, {"main": 2}])]
    );
    refused(4, "cards show --column value=Moc", &["no column “Moc”", "Rodzaj, Nazwa"]);
}

#[test]
fn the_effect_is_the_text_and_a_flavour_alone_is_too() {
    let card = &cards(5, "", &[])[0];
    assert_eq!([&card["text"], &card["flavour"]], ["Draw a card.", "It squeaks."]);
    let card = &cards(5, "--column detail=Effect", &[])[0];
    assert_eq!(
        [&card["text"], &card["flavour"], &card["details"]["Effect"]],
        ["It squeaks.", "", "Draw a card."]
    );
}

#[test]
fn columns_are_summed_as_the_value() {
    cards(6, "", &["worth 0", "Attack, Defence", "--column value="]);
    let summed = cards(6, "--column value=Attack --column value=defence", &[]);
    assert_eq!(column(&summed, "categories"), json!([{"weapon": 3}, {"shield": 2}]));
    assert_eq!(summed[1]["details"], json!({"Attack": "0", "Defence": "2"}));
}

#[test]
fn the_bonus_wins_over_a_price() {
    let cards = cards(7, "", &["“bonus”; “value” is kept"]);
    assert_eq!(
        (column(&cards, "categories"), &cards[1]["details"]),
        (json!([{"head": 1}, {"feet": 3}]), &json!({"value": "700"}))
    );
}

#[test]
fn each_sheet_is_a_deck_and_every_command_can_read_one_alone() {
    let all = cards(8, "", &[]);
    assert_eq!(column(&all, "name"), json!(["Straw hat", "Top hat", "Clogs", "Skates"]));
    assert_eq!(column(&all, "deck"), json!(["Hats", "Hats", "Shoes", "Shoes"]));
    assert_eq!(cards(8, "--all-sheets", &[]), all);
    assert_eq!(column(&cards(8, "--sheet hats", &[]), "name"), json!(["Straw hat", "Top hat"]));
    let (cli, name) = sheet(8);
    cli.ok(&format!("table new game.ron --free --players A --cards {name} --sheet shoes"));
    cli.ok("table play game.ron Skates");
    cli.ok(&format!("cards print {name} --all-sheets --card Skates --out cards.pdf"));
    assert_eq!(
        list(&cli.json(&format!("cards balance {name} --all-sheets --hand 1 --games 9"))["cards"]).len(),
        4
    );
    refused(8, "cards show --sheet Gloves", &["no sheet “Gloves”"]);
}

#[test]
fn cards_with_no_category_are_text_only_and_show_their_points() {
    let cards = cards(9, "", &["text-only"]);
    assert_eq!(
        [column(&cards, "count"), column(&cards, "details")],
        [json!([2, 1]), json!([{"points": "3"}, {"points": "1"}])]
    );
    let (cli, name) = sheet(9);
    let shown = cli.ok(&format!("cards show {name}"));
    assert!(shown.contains("Gain an apple.; points\u{a0}3"), "{shown}");
}

#[test]
fn a_column_of_another_kind_is_a_detail() {
    assert_eq!(
        column(&cards(11, "", &["“targets” mostly holds"]), "details"),
        json!([{}, {"targets": "+2"}])
    );
}

#[test]
fn headings_are_skipped() {
    assert_eq!(column(&cards(12, "", &["headings", "2, 4"]), "name"), json!(["Straw hat", "Clogs"]));
}

#[test]
fn a_requirement_may_have_a_comma_or_a_not() {
    assert_eq!(cards(13, "", &[])[1]["requires"], json!(["Pim, the Baker"]));
    let (cli, name) = sheet(14);
    cli.write("ladder.csv", String::from_utf8(cli.read(&name)).unwrap().replace("Tiny ladder", "Ladder"));
    cli.ok("table new game.ron --free --players A,B --cards ladder.csv");
    cli.ok("table play game.ron Ladder --by B");
    cli.ok("table play game.ron Troll");
    cli.refuses("table play game.ron Ladder", &["Troll"]);
}

#[test]
fn a_sheet_in_a_txt_file_comes_in() {
    assert_eq!(column(&cards(15, "", &["“eszkoz” was taken"]), "name"), json!(["Fakanál", "Üst"]));
}

#[test]
fn symbols_and_line_break_marks_stay_in_the_text() {
    assert_eq!(cards(17, "", &[])[0]["text"], "Gain 🛡 and ⚔");
    let (cli, name) = sheet(17);
    let ran = cli.feed(&format!("cards print {name} --out cards.pdf"), "");
    assert_eq!((ran.code, ran.err.as_str()), (Some(0), ""));
    assert_eq!(cards(18, "", &[])[0]["text"], r"Fly once.\nThen discard.");
}

#[test]
fn what_cannot_come_in_is_refused_with_its_cause() {
    refused(16, "cards show", &["XLSB", "Save As"]);
    refused(19, "pile", &["line 1", "extra column"]);
    refused(20, "cards show", &["row 3, column C", "formula"]);
    refused(22, "cards show", &["limit of 64 categories"]);
}

#[test]
fn a_time_is_a_name_as_it_shows() {
    assert!(list(&column(&cards(21, "", &[]), "name")).contains(&json!("12:30")));
}

#[test]
fn a_whole_design_comes_in() {
    let all = cards(23, "", &["was not read", "1 hand, 2 hands", "--count-once"]);
    assert_eq!(list(&all).len(), 40);
    let (cli, name) = sheet(23);
    assert!(
        cli.feed(&format!("cards print {name} --card Elf --out elf.pdf"), "")
            .err
            .contains("as it is missing: 1.")
    );
    let pot = ["text", "flavour", "details", "picture"].map(|key| &all[6][key]);
    let details = json!({"Type": "Item", "Rarity": "Common", "Gold": "100"});
    assert_eq!(
        pot,
        [&json!("Headgear, +1."), &json!("Still smells of goulash."), &details, &json!("pot.png")]
    );
    assert_eq!(cards(23, "--count-once", &[])[13]["categories"], json!({"head": 5, "armor": 0, "feet": 0}));
}

#[test]
fn every_fault_is_listed_up_to_a_cap() {
    let rows: String =
        (0..330).map(|number| format!("C{number},x,{}\n", ["1", "2", "x"][number % 3])).collect();
    let cli = Cli::with("cards.csv", format!("name,slot,value\n{rows}"));
    cli.refuses(
        "cards show cards.csv",
        &["110 faults", "row 4,", "row 301,", "and 10 more", "--column detail="],
    );
}
