//! `pakli-cli`: the three games for terminals and scripts. It speaks English and holds no rules.

mod arena;
mod balance;
mod cards;
mod check;
mod design;
mod hand_out;
mod odds;
mod open_table;
mod output;
mod pile;
mod reading;
mod serve;
mod set_file;
mod table;
mod table_file;
mod table_new;
mod table_view;
mod writing;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::output::{Failure, Output};

/// The pile game, the 21 arena and the card table, for terminals and scripts.
#[derive(Parser)]
#[command(
    name = "pakli-cli",
    version,
    after_help = "Exit codes: 0 success, 1 bad input or a refused move, 2 wrong usage."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Count the cards of a deck that get stuck
    Pile(pile::Count),
    /// Make, reorder and weigh decks
    #[command(subcommand)]
    Deck(pile::Deck),
    /// Play many games of 21 and rank the players
    Arena(arena::Arena),
    /// The exact chances of one 21 strategy against another
    Odds(odds::Odds),
    /// The 21 strategy that wins most often against a field
    BestStrategy(odds::BestStrategy),
    /// The 21 strategy that no other beats in a duel
    Unbeatable(odds::Unbeatable),
    /// Play ability cards, or any cards at an open table, in a saved session
    #[command(subcommand)]
    Table(table::Command),
    /// Show, convert, weigh and print card sets
    #[command(subcommand)]
    Cards(cards::Command),
    /// Check a student's solution of an exercise
    #[command(subcommand)]
    Check(check::Command),
}

/// Runs the command that the program was given.
pub fn main() -> ExitCode {
    crate::support::logging::start();
    let command = Arguments::parse().command;
    let mut out = Output::new();
    let outcome = match command {
        Command::Pile(command) => command.run(&mut out),
        Command::Deck(command) => command.run(&mut out),
        Command::Arena(command) => command.run(&mut out),
        Command::Odds(command) => command.run(&mut out),
        Command::BestStrategy(command) => command.run(&mut out),
        Command::Unbeatable(command) => command.run(&mut out),
        Command::Table(command) => command.run(&mut out),
        Command::Cards(command) => command.run(&mut out),
        Command::Check(command) => command.run(&mut out),
    };
    match outcome.and_then(|()| out.flush()) {
        // A reader that has seen enough, as `head` does, is no failure.
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::Said(message)) => {
            output::tell("error", &message);
            ExitCode::FAILURE
        }
    }
}
