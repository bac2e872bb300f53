//! A set and its sheet over time: converting again, exporting, and what the set remembers.

use serde_json::json;

use crate::program::{Cli, column};

const SHEET: &str =
    "name,count,categories,value,text,picture\nBoots,9,feet,2,Sturdy.,art/boots.svg\nCap,9,head,1,Warm.,\n";
const DRAWING: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>"#;

fn converted() -> Cli {
    let cli = Cli::with("in.csv", SHEET);
    std::fs::create_dir(cli.path("art")).unwrap();
    cli.write("art/boots.svg", DRAWING);
    cli.ok("cards convert in.csv set.ron");
    cli
}

fn text(cli: &Cli, file: &str) -> String {
    String::from_utf8(cli.read(file)).unwrap()
}

#[test]
fn converting_again_keeps_edits_and_stops_only_where_both_changed_one_cell() {
    let cli = converted();
    let cards = |key| column(&cli.json("cards show set.ron")["cards"], key);
    cli.write("set.ron", text(&cli, "set.ron").replace("Sturdy.", "Worn.").replace("Warm.", "Red."));
    for value in [5, 6] {
        cli.write("in.csv", SHEET.replace("feet,2", &format!("feet,{value}")));
        cli.ok("cards convert in.csv set.ron");
        assert_eq!(
            (cards("text"), &cards("categories")[0]),
            (json!(["Worn.", "Red."]), &json!({"feet": value}))
        );
    }
    cli.write("in.csv", SHEET.replace("Warm.", "Blue."));
    cli.refuses(
        "cards convert in.csv set.ron",
        &["Cap, Text: Red. in the set, Blue. in the sheet", "--force"],
    );
    cli.refuses("cards tune in.csv --games 100 --seed 1 --out set.ron", &["--force"]);
    cli.ok("cards convert in.csv set.ron --force");
    assert_eq!(cards("text"), json!(["Worn.", "Blue."]));
}

#[test]
fn a_picture_outlasts_its_folder_but_not_its_cell() {
    let cli = converted();
    std::fs::rename(cli.path("art"), cli.path("old art")).unwrap();
    for (sheet, is_kept) in [(SHEET, true), (&SHEET.replace("art/boots.svg", ""), false)] {
        cli.write("in.csv", sheet);
        cli.ok("cards convert in.csv set.ron");
        assert_eq!(text(&cli, "set.ron").contains("Own("), is_kept);
    }
}

#[test]
fn an_export_takes_its_pictures_along_and_replaces_none() {
    let cli = converted();
    let picture = |file| {
        let ran = cli.feed(&format!("cards show {file} --json"), "");
        assert_eq!(ran.err, "");
        serde_json::from_str::<serde_json::Value>(&ran.out).unwrap()["cards"][0]["picture"].clone()
    };
    cli.ok("cards convert set.ron beside.csv");
    assert_eq!((picture("beside.csv"), cli.path("art/boots.png").exists()), (json!("art/boots.svg"), false));
    std::fs::create_dir_all(cli.path("sent/art")).unwrap();
    cli.write("sent/art/boots.png", "theirs");
    for _ in 0..2 {
        cli.ok("cards convert set.ron sent/cards.csv --force");
        assert_eq!(
            (picture("sent/cards.csv"), text(&cli, "sent/art/boots.png")),
            (json!("art/boots (2).png"), "theirs".into())
        );
    }
    cli.write("set.ron", text(&cli, "set.ron").replace("art/boots.svg", "../../up.svg"));
    cli.ok("cards convert set.ron sent/cards.csv");
    assert_eq!(picture("sent/cards.csv"), json!("up.png"));
}

#[test]
fn a_cell_is_quoted_for_every_separator() {
    let cli = Cli::with("in.csv", "name,categories,text\nBoots,feet,\"a;=2+2\"\nCap,head,\"b\t=2+2\"\n");
    cli.ok("cards convert in.csv out.csv");
    assert!(["\"a;=2+2\"", "\"b\t=2+2\""].iter().all(|cell| text(&cli, "out.csv").contains(cell)));
}

#[test]
fn an_older_encoding_is_guessed_by_the_locale_but_a_deck_is_hungarian_everywhere() {
    use encoding_rs::{ISO_8859_2, WINDOWS_1250, WINDOWS_1252};
    for (locale, encoding, name) in [
        ("fr_FR", WINDOWS_1252, "Flèche dorée"),
        ("es_ES", WINDOWS_1252, "Puñal"),
        ("en_US", WINDOWS_1252, "Casque à crête"),
        ("pl_PL", ISO_8859_2, "Książę śnieżny"),
        ("pl_PL", WINDOWS_1250, "Książę śnieżny"),
        ("hu_HU", WINDOWS_1250, "Cipő"),
        ("C", WINDOWS_1250, "Cipő"),
    ] {
        let cli = Cli::with("a.csv", encoding.encode(&format!("name,slot\n{name},head\n")).0);
        cli.write("deck.txt", WINDOWS_1250.encode("kőr ász\nkáró 8\n").0);
        let run = |line| cli.command(line).env("LANGUAGE", locale).output().unwrap().stdout;
        assert!(
            cfg!(not(target_os = "linux"))
                || String::from_utf8(run("cards show a.csv")).unwrap().contains(name),
            "{locale}"
        );
        assert_eq!(run("pile deck.txt"), b"1\n");
    }
}

#[test]
fn a_set_remembers_the_hand_and_rounds_that_it_was_played_with() {
    let cli = converted();
    cli.ok("table new first.ron --cards set.ron --players A,B --hand 2 --rounds 4");
    cli.ok("cards convert first.ron set.ron");
    cli.ok("cards convert in.csv set.ron");
    cli.ok("table new second.ron --cards set.ron --players A,B");
    assert!(cli.ok("table show second.ron").contains("of 4"));
    assert_eq!(cli.json("table show second.ron")["players"][1]["hand"].as_array().unwrap().len(), 2);
}

#[test]
fn a_tuned_card_says_its_new_number() {
    let rows = "Boots,12,feet,2,\nCap,12,head,2,\nCrown,2,crown,30,Gives +30 to its wearer.";
    let cli = Cli::with("in.csv", format!("name,count,categories,value,text\n{rows}\n"));
    // Beside cards that everyone has, any crown decides games. It is lowered as far as it still has a use.
    let output = cli.command("cards tune in.csv --out out.ron --seed 1 --rounds 4 --json").output().unwrap();
    let change = serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()["changes"][0].clone();
    assert_eq!((output.status.code(), &change["to"]), (Some(1), &json!(1)));
    assert!(change["win_rates"][0].as_f64() > change["win_rates"][1].as_f64(), "{change}");
    assert!(!change["reason"].as_str().unwrap().contains("never worth"), "{change}");
    let expected = json!(format!("Gives +{} to its wearer.", change["to"]));
    assert_eq!([&change["text"], &cli.json("cards show out.ron")["cards"][2]["text"]], [&expected; 2]);
}
