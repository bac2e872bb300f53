//! The examples that the three exercises give themselves.

use serde_json::json;

use crate::program::{Cli, column, data, list, number};

pub const DECK: &str = "C 8\nD T\nH A\nH 8\nH 9\nS K\nS 9\nD Q\n";

#[test]
fn the_example_deck_leaves_four_stuck() {
    let ran = Cli::new().feed("pile", DECK);
    assert_eq!((ran.code, ran.out.as_str(), ran.err.as_str()), (Some(0), "4\n", ""));
}

#[test]
fn the_example_deck_in_its_best_order_leaves_two() {
    let cli = Cli::with("deck.txt", DECK);
    let best = cli.ok("deck best-order deck.txt");
    assert!(best.starts_with("C 8\n") && best.len() == DECK.len(), "{best}");
    assert_eq!(cli.feed("pile --strict", best).out, "2\n");
}

#[test]
fn the_arena_has_twenty_basic_and_five_advanced_players_and_shows_the_best_five() {
    let cli = Cli::new();
    let arena = cli.json("arena --seed 1");
    let players = list(&arena["players"]);
    let of_kind = |kind: &str| players.iter().filter(|player| player["kind"] == kind).count();
    assert_eq!((of_kind("basic"), of_kind("advanced")), (20, 5));
    assert_eq!(list(&column(&arena["players"], "games")).iter().map(number).sum::<f64>(), 20_000.0);
    assert!(players.is_sorted_by(|a, b| number(&a["win_rate"]) >= number(&b["win_rate"])));

    let text = cli.ok("arena --seed 1");
    for (place, player) in players.iter().enumerate() {
        let [name, strategy] = ["name", "strategy"].map(|key| player[key].as_str().unwrap());
        let ended: f64 = ["wins", "busts", "losses", "draws"].iter().map(|key| number(&player[key])).sum();
        assert_eq!(ended, number(&player["games"]));
        let daring: u8 = strategy.split(',').next().unwrap().parse().unwrap();
        assert!((20..=90).contains(&daring), "{strategy}");
        let line = text.lines().find(|line| line.contains(&format!(" {name}  ")));
        let shown = line.map(|line| line.contains(&format!(" {daring}% ")) && !line.contains('='));
        assert_eq!(shown, (place < 5).then_some(true), "{name} in {text}");
    }
}

#[test]
fn boots_cap_sandals_and_diving_suit_discard_as_the_exercise_says() {
    let cli = Cli::with("cards.csv", data("sheets/exercise.csv"));
    cli.ok("table new t.ron --players Anna --cards cards.csv --free");
    for (card, discarded, after) in [
        ("Csizma", json!([]), "labbeli: Csizma"),
        ("Kupak", json!([]), "labbeli: Csizma, sisak: Kupak"),
        ("Szandal", json!(["Csizma"]), "labbeli: Szandal, sisak: Kupak"),
        ("Buvarruha", json!(["Szandal", "Kupak"]), "labbeli: Buvarruha, sisak: Buvarruha"),
        ("Kupak", json!(["Buvarruha"]), "sisak: Kupak"),
    ] {
        assert_eq!(cli.json(&format!("table play t.ron {card}")), json!({"discarded": discarded}));
        let table = cli.json("table show t.ron");
        let abilities = table["players"][0]["abilities"].as_object().unwrap().iter();
        let told: Vec<_> =
            abilities.map(|(name, held)| format!("{name}: {}", held["card"].as_str().unwrap())).collect();
        assert_eq!(told.join(", "), after);
    }
}
