//! The `table` commands.

use serde_json::json;

use crate::program::{Cli, assert_keys, column, list};

pub const CARDS: &str = "name,count,categories,value,requires,removes,target
Boots,4,footwear,2,,,
Sandals,4,footwear,1,,,any
Spurs,4,trinket,5,footwear>=2,,
Rust,4,,,,footwear,
Lead,4,footwear,-2,,,opponent
";

fn start(options: &str) -> Cli {
    let cli = Cli::with("cards.csv", CARDS);
    cli.ok(&format!("table new t.ron --cards cards.csv {options}"));
    cli
}

#[test]
fn free_play_shows_no_turn_and_no_hands() {
    let cli = start("--players Anna,Bela --free");
    cli.ok("table play t.ron boots");
    cli.ok("table play t.ron Lead");
    let player = |name: &str, card: &str, value: i32| {
        let abilities = json!({"footwear": {"card": card, "value": value}});
        json!({"name": name, "total": value, "score": 0, "hand": [], "abilities": abilities, "active": [card]})
    };
    let players = [player("Anna", "Boots", 2), player("Bela", "Lead", -2)];
    let expected = json!({"moves": 2, "turn": null, "round": null, "over": false, "players": players});
    assert_eq!(cli.json("table show t.ron"), expected);
    assert_eq!(cli.json("table play t.ron Rust --by bela"), json!({"discarded": ["Boots"]}));
}

#[test]
fn a_refused_move_says_why_and_leaves_the_file_alone() {
    let cli = start("--players Anna,Bela,Cili --free");
    let before = cli.read("t.ron");
    for (command, words) in [
        ("play t.ron Spurs", &["Spurs", "footwear"][..]),
        ("play t.ron Boots --on Bela", &["Boots"]),
        ("play t.ron Lead --on Anna", &["Lead"]),
        ("play t.ron Lead", &["--on"]),
        ("play t.ron Rust --on Bela", &["Rust"]),
        ("play t.ron Bots", &["Bots", "Boots"]),
        ("play t.ron Boots --by Dora", &["Dora", "Anna"]),
        ("discard t.ron Boots", &["hand"]),
        ("undo t.ron", &["undo"]),
        ("redo t.ron", &["redo"]),
        ("new t.ron --players Anna --free", &["t.ron", "--force"]),
    ] {
        cli.refuses(&format!("table {command}"), words);
        assert_eq!(cli.read("t.ron"), before, "{command}");
    }
    cli.ok("table new t.ron --players Dora --free --force");
    assert_eq!(column(&cli.json("table show t.ron")["players"], "name"), json!(["Dora"]));
}

#[test]
fn a_table_that_cannot_be_seated_writes_no_file() {
    let cli = Cli::with("cards.csv", CARDS);
    for (options, word) in [
        ("Anna,anna --free", "anna"),
        ("A,B,C,D,E,F,G --free", "6"),
        ("Anna", "--free"),
        ("Anna,Bela:greedy --free", "bot"),
        ("Anna,Bela:clever", "clever"),
        ("Anna,Bela --hand 11", "--free"),
        ("Anna,Bela --rounds 0", "round"),
    ] {
        cli.refuses(&format!("table new t.ron --cards cards.csv --players {options}"), &[word]);
        assert!(!cli.path("t.ron").exists(), "{options}");
    }
}

#[test]
fn advice_lists_every_legal_play_and_a_plan_finds_the_card_that_unlocks_another() {
    let cli = start("--players Anna,Bela --free");
    let options =
        [("Boots", "Anna", 2), ("Lead", "Bela", 2), ("Sandals", "Anna", 1), ("Sandals", "Bela", -1)]
            .map(|(card, on, gain)| json!({"card": card, "on": on, "gain": gain}));
    assert_eq!(cli.json("table advise t.ron"), json!({"options": options}));
    assert_eq!(cli.json("table advise t.ron Spurs Rust"), json!({"options": []}));
    let moves = json!([{"card": "Boots", "on": "Bela"}, {"card": "Spurs", "on": "Bela"}]);
    assert_eq!(cli.json("table plan t.ron --by Bela --depth 2"), json!({"moves": moves, "gain": 7}));
    assert_eq!(cli.json("table plan t.ron")["gain"], 9);
    assert_eq!(cli.json("table plan t.ron Spurs"), json!({"moves": [], "gain": 0}));
    cli.refuses("table plan t.ron --depth 20", &[]);
}

#[test]
fn a_seed_gives_the_same_deal_in_every_release() {
    let table = start("--players Anna,Bela --seed 1").json("table show t.ron");
    assert_eq!(
        column(&table["players"], "hand"),
        json!([["Sandals", "Rust", "Lead", "Sandals", "Lead"], ["Boots", "Boots", "Lead", "Boots"]])
    );
}

#[test]
fn a_game_against_a_bot_is_played_to_its_end_then_undone_and_redone() {
    let cli = start("--players Anna,Bela:greedy --seed 2 --rounds 6");
    let mut seen = vec![cli.json("table show t.ron")];
    for round in 1..=6 {
        let now = seen.last().unwrap();
        assert_keys(now, "moves turn round over players");
        assert_eq!(
            [&now["turn"], &now["round"], &now["over"]],
            [&json!("Anna"), &json!(round), &json!(false)]
        );
        cli.ok(&match list(&cli.json("table advise t.ron")["options"]).first() {
            Some(best) => format!("table play t.ron {} --on {}", best["card"], best["on"]),
            None => format!("table discard t.ron {}", now["players"][0]["hand"][0]),
        }
        .replace('"', ""));
        seen.push(cli.json("table show t.ron"));
    }
    assert_eq!(
        [&seen[6]["moves"], &seen[6]["turn"], &seen[6]["over"]],
        [&json!(12), &json!(null), &json!(true)]
    );
    cli.refuses("table discard t.ron Boots", &["over"]);
    for (step, stops) in [("undo", [5, 4, 3, 2, 1, 0]), ("redo", [1, 2, 3, 4, 5, 6])] {
        for stop in stops {
            cli.ok(&format!("table {step} t.ron"));
            assert_eq!(cli.json("table show t.ron"), seen[stop]);
        }
        cli.refuses(&format!("table {step} t.ron"), &[step]);
    }
}

#[test]
fn only_the_player_to_move_may_move_and_only_their_hand_is_shown() {
    let cli = Cli::with("cards.csv", "name,categories\nCard-a,x\nCard-b,x\nCard-c,x\nCard-d,x\n");
    cli.ok("table new t.ron --cards cards.csv --players Anna,Bela --hand 1 --seed 1");
    let (table, text) = (cli.json("table show t.ron"), cli.ok("table show t.ron"));
    let [own, other] = [0, 1].map(|seat| table["players"][seat]["hand"][0].as_str().unwrap());
    assert!(text.contains(own) && !text.contains(other), "{text}");
    cli.refuses(&format!("table play t.ron {other} --by Bela"), &["turn"]);
    cli.refuses(&format!("table play t.ron {other}"), &[other]);
    for command in ["advise", "plan"] {
        cli.refuses(&format!("table {command} t.ron --by Bela"), &["Bela", "hidden"]);
        assert!(cli.ok(&format!("table {command} t.ron --by Bela --json")).starts_with('{'));
    }
    assert_eq!(cli.json("table show t.ron"), table);
}

#[test]
fn moves_made_at_the_same_time_are_all_kept() {
    let cli = start("--players Anna --free");
    let children: Vec<_> = (0..4).map(|_| cli.command("table play t.ron Boots").spawn().unwrap()).collect();
    let ended: Vec<_> = children.into_iter().map(|child| child.wait_with_output().unwrap().status).collect();
    let made = ended.iter().filter(|status| status.success()).count();
    assert!(made > 0);
    assert_eq!(cli.json("table show t.ron")["moves"], made);
}

#[test]
fn a_damaged_session_is_refused_by_name() {
    let cli = start("--players Anna,Bela --free");
    cli.ok("table play t.ron Boots");
    let good = String::from_utf8(cli.read("t.ron")).unwrap();
    for bad in [
        &good[..good.len() / 2],
        &good.replace("version: 3", "version: 99"),
        &good.replace("position: 1", "position: 2"),
        &good.replace("card: \"Boots\"", "card: \"Spurs\""),
        CARDS,
        "",
    ] {
        cli.write("bad.ron", bad);
        cli.refuses("table play bad.ron Boots", &["bad.ron"]);
        assert_eq!(cli.read("bad.ron"), bad.as_bytes());
    }
}

#[test]
fn tabletop_simulator_gets_one_copy_as_a_card_and_two_as_a_deck() {
    let object = |copies: u32| {
        let cli = Cli::with("cards.csv", format!("name,count,text\nHat,{copies},x\n"));
        cli.ok("cards images cards.csv --out no#1 --tabletop");
        let saved: serde_json::Value = serde_json::from_slice(&cli.read("no#1/deck.json")).unwrap();
        saved["ObjectStates"][0].clone()
    };
    let card = object(1);
    assert_eq!(json!([card["Name"], card["CardID"], card["Nickname"]]), json!(["Card", 100, "Hat"]));
    assert!(card["CustomDeck"]["1"]["FaceURL"].as_str().unwrap().ends_with("/no%231/sheet-1.png"));
    assert_eq!(object(2)["DeckIDs"], json!([100, 100]));
}
