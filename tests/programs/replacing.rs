//! What a command may replace unasked: its own last output, and nothing else.

use crate::program::Cli;

const SHEET: &str = "name,count,categories,value\nBoots,9,feet,2\nCap,9,head,2\n";
/// Each with one of the files that it writes.
const COMMANDS: [(&str, &str); 7] = [
    ("deck tests out", "out/01.in"),
    ("cards print in.csv --out out/a.pdf", "out/a.pdf"),
    ("cards images in.csv --out out", "out/back.png"),
    ("cards images in.csv --out out --tabletop", "out/deck.json"),
    ("cards convert in.csv out/a.csv", "out/a.csv"),
    ("cards convert in.csv out/a.ron", "out/a.ron"),
    ("cards tune in.csv --out out/a.csv --games 100 --seed 1", "out/a.csv"),
];

fn with_a_folder() -> Cli {
    let cli = Cli::with("in.csv", SHEET);
    std::fs::create_dir(cli.path("out")).unwrap();
    cli
}

fn files(cli: &Cli) -> usize {
    std::fs::read_dir(cli.path("out")).unwrap().count()
}

#[test]
fn someone_elses_file_is_replaced_only_by_force() {
    for (command, file) in COMMANDS {
        for theirs in ["C 8\nH 8\n", "%PDF-1.4 a thesis", "item,cost\nRent,800\n"] {
            let cli = with_a_folder();
            cli.write(file, theirs);
            cli.refuses(command, &["--force"]);
            assert_eq!((cli.read(file), files(&cli)), (theirs.into(), 1), "{command}");
            if theirs.starts_with('%') {
                cli.ok(&format!("{command} --force"));
                assert_ne!(cli.read(file), theirs.as_bytes());
            }
        }
    }
}

#[test]
fn the_last_output_is_replaced_unasked_until_someone_edits_it() {
    for (command, file) in COMMANDS {
        let cli = with_a_folder();
        cli.ok(command);
        let (first, count) = (cli.read(file), files(&cli));
        cli.write("in.csv", SHEET.replace(",9,", ",8,"));
        cli.ok(command);
        assert_eq!(files(&cli), count, "{command}");
        if !file.ends_with(".ron") {
            let edited = [&first[..], b"Axe,1,hand,3\n"].concat();
            cli.write(file, &edited);
            cli.refuses(command, &["--force"]);
            assert_eq!(cli.read(file), edited);
        }
    }
}

#[test]
fn an_input_is_not_replaced_even_if_pakli_wrote_it() {
    let cli = with_a_folder();
    for file in ["a.csv", "a.ron"] {
        cli.ok(&format!("cards convert in.csv {file}"));
        for command in [
            format!("cards tune {file} --games 100 --out out/../{file}"),
            format!("cards convert {file} ./{file}"),
        ] {
            cli.refuses(&command, &["this is the input", "--force"]);
        }
        cli.ok(&format!("cards convert {file} {file} --force"));
    }
}

#[test]
fn a_set_made_by_hand_is_not_replaced_by_other_cards() {
    let cli = with_a_folder();
    let set = r#"(kind: "card-set", version: 2, set: (cards: [(name: "Axe", categories: [("hand", 3)])]))"#;
    cli.write("a.ron", set);
    cli.refuses("cards convert in.csv a.ron", &["--force"]);
    assert_eq!(cli.read("a.ron"), set.as_bytes());
    cli.ok("cards convert in.csv a.ron --force");
    assert_eq!(cli.json("cards show a.ron"), cli.json("cards show in.csv"));
}

#[test]
fn a_write_clears_what_killed_runs_left_but_not_what_another_is_writing() {
    let cli = with_a_folder();
    for name in ["out/.pakli-dead.tmp", "out/.pakli-live.tmp", "out/.theirs.tmp"] {
        cli.write(name, "half");
    }
    let live = std::fs::File::open(cli.path("out/.pakli-live.tmp")).unwrap();
    live.lock().unwrap();
    cli.ok("cards convert in.csv out/a.ron");
    assert_eq!((files(&cli), cli.path("out/.pakli-dead.tmp").exists()), (3, false));
}

#[test]
fn test_cases_have_one_deck_unless_two_are_asked_for() {
    for (flag, has_more) in [("", false), ("--two-decks", true)] {
        let cli = Cli::new();
        cli.ok(&format!("deck tests out --count 60 --seed 1 {flag}"));
        let cards = (1..=60).map(|number| cli.read(&format!("out/{number:02}.in")).len() / "C 8\n".len());
        assert_eq!(cards.max() > Some(52), has_more);
    }
}
