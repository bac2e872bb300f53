//! `cards balance` and `cards tune` with their defaults, on one set that is fair and two that are not.

use serde_json::{Value, json};

use crate::program::{Cli, column, data, list};

fn with(name: &str) -> Cli {
    Cli::with("cards.csv", data(&format!("balance/{name}.csv")))
}

fn flaws(report: &Value) -> Value {
    json!([report["decisive"], column(&report["pairs"], "cards"), report["useless"]])
}

#[test]
fn a_fair_set_is_accused_of_nothing_at_any_table_and_left_alone() {
    let cli = with("fair");
    let report = cli.json("cards balance cards.csv");
    assert_eq!(flaws(&report), json!([[], [], []]));
    assert_eq!(
        Vec::from_iter(list(&report["larger_tables"]).iter().map(|table| list(&table["seats"]).len())),
        [3, 4, 5, 6]
    );
    assert_eq!(
        flaws(&cli.json("cards balance cards.csv --bots greedy,greedy,normal,normal,normal,normal")),
        json!([[], [], []])
    );
    assert_eq!(cli.json("cards tune cards.csv --out tuned.ron")["changes"], json!([]));
}

#[test]
fn what_the_report_names_is_mended_with_its_reason() {
    for (name, named, changed) in [
        (
            "common-strong-card",
            json!([["Dragon Blade"], [], []]),
            "Dragon Blade: its value as weapon goes from +20 to +4",
        ),
        (
            "strong-pair",
            json!([["Sun Ring", "Moon Amulet"], [["Sun Ring", "Moon Amulet"]], []]),
            "Sun Ring: its bonus of +30 becomes “+4 if you have Moon Amulet”",
        ),
    ] {
        let cli = with(name);
        assert_eq!(flaws(&cli.json("cards balance cards.csv")), named);
        let said = cli.ok("cards tune cards.csv --out tuned.ron");
        assert!(
            said.starts_with(changed)
                && said.contains("The best of the other cards")
                && said.lines().count() == 2,
            "{said}"
        );
        assert_eq!(flaws(&cli.json("cards balance tuned.ron --seed 2")), json!([[], [], []]));
    }
}
