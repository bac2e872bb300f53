//! What all commands share: exit codes, messages and pipes.

use crate::exercises::DECK;
use crate::program::Cli;
use crate::table::CARDS;

#[test]
fn wrong_usage_exits_with_2() {
    for line in [
        "",
        "shuffle",
        "pile --steps --json",
        "deck tests",
        "deck random --cards many",
        "arena --threads 0",
        "odds 50",
        "odds 50 50 --two-aces 22",
        "best-strategy",
        "table new t.ron",
        "cards print",
    ] {
        let ran = Cli::new().feed(line, "");
        assert_eq!((ran.code, ran.out.is_empty(), ran.err.is_empty()), (Some(2), true, false), "{line}");
    }
}

#[test]
fn bad_input_exits_with_1_and_names_what_is_wrong() {
    let cli = Cli::with("cards.csv", CARDS);
    cli.write("deck.txt", DECK);
    cli.write("picture.png", include_bytes!("../../assets/pakli.png"));
    for (line, word) in [
        ("pile missing.txt", "missing.txt"),
        ("pile picture.png", "picture.png"),
        ("pile cards.csv", "cards.csv"),
        ("pile .", "."),
        ("deck random --cards 53", "--repeats"),
        ("deck random --cards 10000001 --repeats", "10,000,000"),
        ("deck tests deck.txt", "deck.txt"),
        ("arena deck.txt", "deck.txt"),
        ("arena --player 50", "1,000"),
        ("arena --games 0", "games"),
        ("arena --games 1000000000001", "games"),
        ("odds 50 101", "101"),
        ("odds 50,21=0 50", "21"),
        ("odds 50 50 --values 1,1,1,1,1,1,1,1", "16"),
        ("odds 50 50 --values 2,3,4,7,8,9,10,12", "12"),
        ("odds 50 50 --values 2,3", "values"),
        ("odds 50 50 --min-stand 22", "22"),
        ("odds 50 50 --deal-through", "exact"),
        ("best-strategy 50 --ask-again", "ask again"),
        ("unbeatable --ask-again", "ask again"),
        ("unbeatable --deal-through", "deal through"),
        ("best-strategy 50 --deal-through", "exact"),
        ("table show missing.ron", "missing.ron"),
        ("table undo missing.ron", "missing.ron"),
        ("cards show deck.txt", "deck.txt"),
        ("cards show picture.png", "picture.png"),
        ("cards convert cards.csv cards.xlsx", ".ron"),
        ("cards balance --bots greedy,clever", "clever"),
    ] {
        cli.refuses(line, &["error: ", word]);
    }
}

#[test]
fn one_of_a_thing_is_not_in_the_plural() {
    let cli = Cli::with("deck.txt", DECK);
    for (line, words) in [
        ("arena --games 1", "1 game,"),
        ("cards balance --games 1", "1 game,"),
        ("deck tests cases --count 1", "1 test case to"),
        ("deck luck deck.txt --shuffles 1", "1 shuffle is"),
    ] {
        assert!(cli.ok(&format!("{line} --seed 1")).contains(words), "{line}");
    }
}

#[test]
fn every_command_has_help() {
    let commands = "pile,deck random,deck tests,deck best-order,deck luck,arena,odds,best-strategy,\
                    unbeatable,table new,table play,table discard,table undo,table redo,table show,table advise,table plan,\
                    cards show,cards convert,cards balance,cards tune,cards print";
    let cli = Cli::new();
    commands.split(',').for_each(|command| assert!(cli.ok(&format!("{command} --help")).contains(command)));
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let cli = Cli::with("deck.txt", DECK);
    for line in [
        "deck random --cards 100000 --repeats --seed 1",
        "pile deck.txt --steps",
        "deck luck deck.txt --seed 1",
        "arena --seed 1 --json",
        "odds 50 50",
        "best-strategy 50",
        "cards show --json",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = cli.command(line).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0), "{line}");
    }
}
