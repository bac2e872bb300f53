//! The `cards` commands.

use serde_json::{Value, json};

use crate::program::{Cli, assert_keys, assert_near, column, data, list, number};
use crate::table::CARDS;

fn expected() -> Value {
    serde_json::from_slice(&data("sheets/expected.json")).unwrap()
}

#[test]
fn every_good_sample_sheet_gives_the_same_cards_before_and_after_converting() {
    let mut expected = expected();
    for card in expected["cards"].as_array_mut().unwrap() {
        card["flavour"] = json!("");
        card["deck"] = Value::Null;
        for key in ["tags", "keeps", "extra", "actions"] {
            card[key] = json!([]);
        }
    }
    for name in list(&expected["read_as_these_cards"]).iter().map(|name| name.as_str().unwrap()) {
        let cli = Cli::with(name, data(&format!("sheets/{name}")));
        cli.ok(&format!("cards convert {name} set.ron"));
        cli.ok("cards convert set.ron set.csv");
        for file in [name, "set.ron", "set.csv"] {
            let mut cards = cli.json(&format!("cards show {file}"))["cards"].take();
            for card in cards.as_array_mut().unwrap() {
                card.as_object_mut().unwrap().retain(|key, _| !matches!(key.as_str(), "picture" | "details"));
            }
            assert_eq!(cards, expected["cards"], "{name}, {file}");
        }
    }
}

#[test]
fn every_bad_sample_sheet_names_its_row_and_imports_nothing() {
    for (name, row) in expected()["error_on_row"].as_object().unwrap() {
        let cli = Cli::with(name, data(&format!("sheets/{name}")));
        cli.refuses(&format!("cards convert {name} set.ron"), &[name, &format!("row {row},")]);
        assert!(!cli.path("set.ron").exists());
    }
}

#[test]
fn the_built_in_set_is_shown_when_no_file_is_named() {
    let cli = Cli::new();
    let (set, text) = (cli.json("cards show"), cli.ok("cards show"));
    assert!(list(&set["cards"]).len() >= 25);
    for card in list(&set["cards"]) {
        assert_keys(card, "name count categories requires removes target text");
        assert!(text.contains(card["name"].as_str().unwrap()));
    }
}

#[test]
fn the_balance_report_is_the_same_on_any_number_of_threads() {
    let cli = Cli::with("cards.csv", CARDS);
    for (bots, games) in [("greedy,random,greedy", 500), ("planner,greedy", 6)] {
        let run = |threads| {
            cli.json(&format!(
                "cards balance cards.csv --bots {bots} --games {games} --seed 1 --threads {threads}"
            ))
        };
        let report = run(1);
        assert_eq!(run(3), report);
        assert_keys(&report, "games tie_rate seats cards");
        assert_keys(&report["seats"][0], "bot win_rate interval");
        assert_keys(&report["cards"][0], "name play_rate mean_gain win_rate worth worth_interval");
        assert_eq!(column(&report["seats"], "bot"), bots.split(',').collect::<Value>());
        assert_near(list(&column(&report["seats"], "win_rate")).iter().map(number).sum(), 1.0, 1e-9, bots);
    }
}

#[test]
fn the_balance_report_names_dead_and_decisive_cards() {
    let sheet = "name,count,categories,value,requires\nBoots,30,footwear,1,\nCrown,1,head,50,\n\
                 Spurs,2,trinket,3,footwear>=9\nMud,2,dirt,-1,\n";
    let cli = Cli::with("cards.csv", sheet);
    let report = cli.json("cards balance cards.csv --seed 1");
    let findings = ["unplayable", "useless", "decisive"].map(|key| report[key].clone());
    assert_eq!(
        (&report["games"], findings),
        (&json!(2_000), ["Spurs", "Mud", "Crown"].map(|card| json!([card])))
    );
    assert_eq!([&report["cards"][1]["mean_gain"], &report["cards"][3]["play_rate"]], [50.0, 0.0]);
    let text = cli.ok("cards balance cards.csv --seed 1");
    assert!(["Spurs", "Mud", "Crown"].iter().all(|card| text.matches(card).count() >= 2), "{text}");
}

#[test]
fn tuning_writes_a_set_in_which_no_card_decides_games_or_says_that_it_cannot() {
    let plain =
        "name,count,categories,removes,actions\nCap,9,head=1\nHat,9,head=3\nClog,9,feet=1\nBoot,9,feet=3\n";
    let cli = Cli::with("cards.csv", format!("{plain}Crown,1,head=50\n"));
    let tuning = cli.json("cards tune cards.csv --out tuned.ron --rounds 6 --seed 1");
    assert_eq!(
        [column(&tuning["changes"], "card"), column(&tuning["changes"], "from")],
        [json!(["Crown"]), json!([50])]
    );
    assert_eq!(
        cli.json("cards show tuned.ron")["cards"][4]["categories"]["head"],
        tuning["changes"][0]["to"]
    );
    assert_eq!(cli.json("cards balance tuned.ron --rounds 6 --seed 2")["decisive"], json!([]));
    assert!(
        cli.ok("cards balance tuned.ron --games 5 --csv").contains(",too_few_games,greedy greedy,4,6,5,")
    );

    cli.write(
        "said.csv",
        format!("{}Crown,1,head=50,,,Gives +50.\n", plain.replace("actions", "actions,text")),
    );
    let change = &cli.json("cards tune said.csv --out said.ron --rounds 3 --seed 1")["changes"][0];
    assert_eq!(cli.json("cards show said.ron")["cards"][4]["text"], format!("Gives +{}.", change["to"]));

    cli.write("flood.csv", format!("{plain}Flood,1,,head|feet,again\n"));
    cli.refuses("cards tune flood.csv --out none.ron --rounds 4 --seed 1", &["Values cannot mend", "Flood"]);
    assert!(!cli.path("none.ron").exists());
}

#[test]
fn a_report_is_compared_with_the_one_that_a_frozen_set_keeps() {
    let cli = Cli::with("set.ron", include_str!("../frozen/v2/card-set-report.ron"));
    let report = cli.json("cards balance set.ron --hand 1 --rounds 2 --games 300 --seed 1");
    assert_eq!(report["moved"], json!([{"name": "Korona", "from": -0.5}]));
}

#[test]
fn a_shared_win_is_split() {
    let cli = Cli::with("cards.csv", "name,count,categories\nBlank,20,nothing\n");
    let report = cli.json("cards balance cards.csv --bots greedy,random,greedy,random --games 10 --seed 1");
    assert_eq!(
        (&report["tie_rate"], column(&report["seats"], "win_rate")),
        (&json!(1.0), json!(vec![0.25; 4]))
    );
}

#[test]
fn the_built_in_set_is_fair_to_four_seats_and_rewards_good_play() {
    let cli = Cli::new();
    let report = cli.json("cards balance --bots greedy,greedy,greedy,greedy --games 10000 --seed 1");
    list(&report["seats"])
        .iter()
        .for_each(|seat| assert_near(number(&seat["win_rate"]), 0.25, 0.03, "a seat"));
    assert_eq!([&report["unplayable"], &report["useless"], &report["decisive"]], [&json!([]); 3]);
    let duel = cli.json("cards balance --bots random,greedy --seed 1");
    assert!(number(&duel["seats"][1]["win_rate"]) >= 0.64, "{}", duel["seats"]);
}

#[test]
fn greedy_bots_play_plain_cards_the_same_each_time_and_beat_random_play() {
    let cli = Cli::with("plain.ron", include_str!("../data/plain-cards.ron"));
    let four =
        || cli.json("cards balance plain.ron --bots greedy,greedy,greedy,greedy --games 1000 --seed 1");
    let report = four();
    assert_eq!(report["seats"], four()["seats"]);
    for seat in list(&report["seats"]) {
        assert_near(number(&seat["win_rate"]), 0.25, 0.05, "a seat");
    }
    let duel = cli.json("cards balance plain.ron --bots random,greedy --seed 1");
    assert!(number(&duel["seats"][1]["win_rate"]) >= 0.85, "{}", duel["seats"]);
}

#[test]
fn every_copy_is_printed_nine_to_a_page() {
    let cli =
        Cli::with("cards.csv", "name,count,categories\nCipő,9,láb\nCap,1,head\nSpare,0,head\nHat,9,head\n");
    for (options, pages) in [("", 3), ("--card cipő", 1), ("--card Cap --card Hat --letter --save-ink", 2)] {
        cli.ok(&format!("cards print cards.csv --out cards.pdf {options}"));
        let pdf = String::from_utf8_lossy(&cli.read("cards.pdf")).into_owned();
        assert!(pdf.starts_with("%PDF-") && pdf.contains("/FontFile"));
        assert_eq!(pdf.matches("/MediaBox").count(), pages, "{options}");
    }
    cli.refuses("cards print cards.csv --out none.pdf --card Spare", &["nothing to print"]);
    cli.refuses("cards print cards.csv --out cards.csv", &[".pdf"]);
}

#[test]
fn converting_replaces_a_card_set_but_no_other_kind_of_save() {
    let cli = Cli::with("cards.csv", CARDS);
    cli.ok("cards convert cards.csv set.ron");
    cli.ok("cards convert cards.csv set.ron");
    cli.ok("table new game.ron --players Anna,Bela");
    let game = cli.read("game.ron");
    cli.refuses("cards convert cards.csv game.ron", &["game.ron", "another kind"]);
    assert_eq!(cli.read("game.ron"), game);
}

#[test]
fn converting_keeps_what_the_new_file_has_no_place_for() {
    let mine = "# Drawn by Anna\nname,categories\nBoots,feet\n";
    let cli = Cli::with("mine.csv", mine);
    cli.ok("cards convert mine.csv mine.csv --force");
    assert_eq!(cli.read("mine.csv.unread"), mine.as_bytes());

    cli.write("set.ron", include_str!("../../saves/examples/cards-adventure-en.ron"));
    cli.ok("cards convert set.ron set.ron --force");
    let with_colours = cli.read("set.ron");
    cli.ok("cards convert set.ron set.csv");
    cli.ok("cards convert set.csv set.ron");
    let colours = |bytes: &[u8]| String::from_utf8_lossy(bytes).matches("colour:").count();
    assert_eq!((colours(&with_colours), colours(&cli.read("set.ron"))), (6, 6));
}
