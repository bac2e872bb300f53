//! `check arena`.

use crate::program::{Cli, assert_keys, column, list};

const RUN: &str = "arena --seed 1 --games 200000 --player 25 --player 60 --player 90 --player 100,17-20=0";

#[test]
fn paklis_own_results_fit_the_rules_that_they_were_dealt_by() {
    let cli = Cli::new();
    cli.write("usual.csv", cli.ok(&format!("{RUN} --csv")));
    let verdict = cli.json("check arena usual.csv");
    assert_keys(&verdict, "passed players games fits compared_with wins expected furthest");
    assert_keys(&verdict["furthest"][0], "row name strategy games wins expected deviations");
    assert_eq!(verdict["games"], 200_000);
    assert!(verdict["fits"][0]["rules"].as_str().unwrap().starts_with("Hungarian"));
    assert!(list(&column(&verdict["fits"], "ask_again")).iter().all(|again| again == false));

    let ran = cli.feed("check arena -", cli.ok(&format!("{RUN} --csv --ask-again --two-aces bust")));
    assert_eq!(ran.code, Some(0), "{ran:?}");
    assert!(ran.out.contains("; ask again;") && !ran.out.contains("not asked again"), "{}", ran.out);
}

#[test]
fn a_wrong_program_exits_with_1_and_its_players_are_named() {
    let cli = Cli::new();
    let results = cli.ok(&format!("{RUN} --csv --values 2,3,4,7,8,9,10,1"));
    let ran = cli.feed("check arena -", &results);
    assert_eq!(ran.code, Some(1));
    assert!(ran.out.contains("fit no reading") && ran.out.contains("Player 4"), "{}", ran.out);
    let ran = cli.feed("check arena - --json", &results);
    let verdict: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!((ran.code, list(&verdict["fits"]).len()), (Some(1), 0));
}

#[test]
fn a_bad_cell_and_an_unclear_line_are_refused() {
    let cli = Cli::with("bad.csv", "daring,wins,games\n60,900,800\n");
    cli.refuses("check arena bad.csv", &["bad.csv", "row 2, column B", "more wins"]);
    cli.write("five.txt", "daring 20, 0.54\ndaring 25, score: 0.52\n");
    cli.refuses("check arena five.txt", &["five.txt", "line 2", "0.52"]);
    cli.refuses("check arena missing.csv", &["missing.csv"]);
}

#[test]
fn a_program_that_books_every_bust_as_a_loss_fails_and_is_told_so() {
    let cli = Cli::new();
    let row = |player: &serde_json::Value| {
        let count = |key: &str| player[key].as_u64().unwrap();
        let (strategy, lost) = (player["strategy"].as_str().unwrap(), count("busts") + count("losses"));
        format!("{strategy};{};0;{lost};{}\n", count("wins"), count("games"))
    };
    let rows: String = list(&cli.json("arena --seed 1")["players"]).iter().map(row).collect();
    for header in ["daring;wins;busts;losses;games", "merészség;nyerések;hibák;vesztések;összes játék"]
    {
        let ran = cli.feed("check arena -", format!("{header}\n{rows}"));
        assert_eq!(ran.code, Some(1));
        assert!(
            ran.out.contains("count a bust as a loss") && ran.out.contains("Everyone’s busts"),
            "{ran:?}"
        );
        let ran = cli.feed("check arena - --json", format!("{header}\n{rows}"));
        let verdict: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
        assert_eq!(list(&verdict["mistakes"]), ["bust_as_loss"]);
        assert_eq!(
            ["wins", "busts", "losses"].map(|key| &verdict["counts"][key]["fits"]),
            [true, false, false]
        );
        assert!(verdict["faults"][0].as_str().unwrap().contains("a bust as a loss"));
    }
}

#[test]
fn the_best_five_are_judged_as_students_print_them() {
    let cli = Cli::with("right.txt", include_str!("../data/best-five/right.txt"));
    let verdict = cli.json("check arena right.txt");
    assert_keys(
        &verdict,
        "list passed verdict fits compared_with best_five suspected not_ruled_out mistakes faults",
    );
    assert!(list(&column(&verdict["best_five"], "name")).contains(&"Játékos 15".into()), "{verdict}");
    assert!(list(&verdict["not_ruled_out"]).contains(&"first_wins_ties".into()), "{verdict}");

    cli.write("five.csv", cli.ok("arena --seed 1 --csv").split_inclusive('\n').take(6).collect::<String>());
    assert_eq!(cli.json("check arena five.csv")["list"], "best_five");

    let ran = cli.feed("check arena -", include_str!("../data/best-five/bust-can-win.txt"));
    assert!(
        ran.code == Some(1) && ran.out.contains("over 21 win") && !ran.out.contains("1, 1, 2"),
        "{ran:?}"
    );
    let ran = cli.feed("check arena -", "21 {14: 70, 19: 20}\n23\n25\n20\n31\n");
    assert!(ran.code == Some(0) && ran.out.contains("only the choice of the five was judged"), "{ran:?}");
}
