//! A set that uses every rule, on the command line.

use serde_json::{Value, json};

use crate::program::{Cli, column, data, list, number};

fn start(options: &str) -> Cli {
    let cli = Cli::with("cards.csv", data("rules/every-rule.csv"));
    cli.ok(&format!("table new t.ron --cards cards.csv {options}"));
    cli
}

/// The names of what is discarded, or "refused".
fn play(cli: &Cli, by: &str, card: &str, on: &str, pick: &str) -> String {
    let mut command = cli.command("table play t.ron --json");
    command.args([card, "--by", by]);
    for (flag, name) in [("--on", on), ("--pick", pick)].into_iter().filter(|(_, name)| !name.is_empty()) {
        command.args([flag, name]);
    }
    let output = command.output().unwrap();
    if output.status.code() == Some(1) {
        return "refused".to_owned();
    }
    let result: Value = serde_json::from_slice(&output.stdout).unwrap();
    Vec::from_iter(list(&result["discarded"]).iter().map(|name| name.as_str().unwrap())).join(", ")
}

#[test]
fn each_play_of_the_worked_run_discards_and_totals_as_listed() {
    let cli = start("--players Anna,Bela,Cili --free");
    let plays = String::from_utf8(data("rules/plays.tsv")).unwrap();
    assert_eq!(plays.lines().skip(2).count(), 22);
    for line in plays.lines().skip(2) {
        let [by, card, on, pick, discarded, totals] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        assert_eq!(play(&cli, by, card, on, pick), discarded, "{line}");
        let totals: Value = totals.split(' ').map(|total| total.parse::<i32>().unwrap()).collect();
        assert_eq!(column(&cli.json("table show t.ron")["players"], "total"), totals, "{line}");
    }
}

#[test]
fn the_rules_are_listed_as_the_sheet_writes_them_before_and_after_converting() {
    let cli = Cli::with("cards.csv", data("rules/every-rule.csv"));
    let cards = cli.json("cards show cards.csv")["cards"].clone();
    for (place, key, entries) in [
        (2, "requires", json!(["not Elf"])),
        (3, "tags", json!(["Dragon"])),
        (3, "extra", json!(["+2 per Dragon"])),
        (7, "requires", json!(["Dwarf or armour>=3"])),
        (9, "keeps", json!(["Longbow"])),
        (9, "extra", json!(["+1 if not head"])),
        (10, "actions", json!(["steal any"])),
        (11, "actions", json!(["destroy hands"])),
        (12, "target", json!("opponents")),
        (13, "actions", json!(["points 5"])),
        (14, "actions", json!(["draw 2", "again"])),
    ] {
        assert_eq!(cards[place][key], entries);
    }
    cli.ok("cards convert cards.csv set.ron");
    cli.ok("cards convert set.ron set.csv");
    assert_eq!(cli.json("cards show set.csv")["cards"], cards);
}

#[test]
fn a_mat_shows_its_cards_in_order_and_their_bonuses() {
    let cli = start("--players Anna --free");
    for card in ["Pan", "Dragon helm", "Baguette", "Dragon mail"] {
        assert_eq!(play(&cli, "Anna", card, "", ""), "");
    }
    let anna = &cli.json("table show t.ron")["players"][0];
    assert_eq!(anna["active"], json!(["Pan", "Dragon helm", "Baguette", "Dragon mail"]));
    assert_eq!(
        (&anna["abilities"]["hands"], &anna["total"]),
        (&json!({"card": "Pan", "value": 3}), &json!(12))
    );
    assert!(cli.ok("table show t.ron").contains("bonuses: Dragon helm +2, Dragon mail +2"));
    let bonuses = json!([{"card": "Dragon helm", "value": 2}, {"card": "Dragon mail", "value": 2}]);
    assert_eq!(anna["bonuses"], bonuses);
}

#[test]
fn the_history_of_a_mat_adds_up_to_its_total() {
    let cli = Cli::new();
    cli.ok("table new t.ron --players Csilla --free");
    let said = cli.command("table play t.ron").arg("Lucky coin").output().unwrap().stdout;
    let said = String::from_utf8(said).unwrap();
    assert!(said.contains("Csilla has 4 (Trinket: Lucky coin 1; bonuses: +3)"), "{said}");
}

#[test]
fn advice_and_plans_name_the_pick_and_no_player_for_several() {
    let cli = start("--players Anna,Bela,Cili --free");
    for card in ["Pan", "Horned helm"] {
        play(&cli, "Bela", card, "", "");
    }
    let steal = json!({"card": "Pickpocket", "on": "Bela", "pick": "Horned helm"});
    let options = cli.json("table advise t.ron Gale Pickpocket")["options"].clone();
    assert_eq!(column(&options, "gain"), json!([6, 3]));
    assert_eq!(options[0]["pick"], steal["pick"]);
    assert_eq!(options[1], json!({"card": "Gale", "on": null, "gain": 3}));
    assert_eq!(cli.json("table plan t.ron Pickpocket")["moves"], json!([steal]));
    cli.refuses("table play t.ron Pickpocket --on Bela --pick Elf", &["Elf", "Pan"]);
    cli.refuses("table play t.ron Pickpocket --on Bela --pick Pam", &["Pam", "Pan"]);
}

#[test]
fn in_a_game_advice_has_chances_for_the_player_to_move_and_a_plan_stops_at_the_last_turn() {
    let cli = Cli::with("cards.csv", "name,categories\nA,a=1\nB,b=2\nC,c=3\nD,d=4\nE,e=5\nF,f=6\nG,g=7\n");
    cli.ok("table new t.ron --cards cards.csv --players Anna,Bela --hand 3 --rounds 1 --seed 1");
    let options = cli.json("table advise t.ron")["options"].clone();
    // Bela holds three cards and draws none, so Anna can tell which they are.
    let hand = cli.json("table show t.ron")["players"][1]["hand"].clone();
    let to_beat = list(&hand).iter().map(|card| card.as_str().unwrap()).max().unwrap();
    assert_eq!(list(&options).len(), 4);
    for option in list(&options) {
        let wins = option["card"].as_str().unwrap() > to_beat;
        assert_eq!(number(&option["win_chance"]), f64::from(u8::from(wins)), "{option}");
    }
    let waiting = cli.json("table advise t.ron --by Bela");
    assert_eq!(waiting["options"][0].get("win_chance"), Some(&Value::Null));
    assert_eq!(list(&cli.json("table plan t.ron")["moves"]).len(), 1);
}

#[test]
fn a_text_only_card_is_played_by_people_and_not_judged() {
    let cli =
        Cli::with("cards.csv", "name,count,categories,text\nBoots,20,feet=1,\nDance,2,,All stand up.\n");
    let report = cli.json("cards balance cards.csv --games 20 --seed 1");
    assert_eq!([&report["not_judged"], &report["useless"]], [&json!(["Dance"]), &json!([])]);
    cli.ok("table new t.ron --cards cards.csv --players Anna --free");
    assert!(cli.ok("table play t.ron Dance").contains("All stand up."));
}
