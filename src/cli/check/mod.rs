//! `check`: is a student's solution of an exercise right?

mod pile;

use clap::Subcommand;

use super::output::{Outcome, Output};

#[derive(Subcommand)]
pub enum Command {
    /// Run a program on many decks, and show the smallest that it gets wrong
    Pile(pile::Check),
}

impl Command {
    pub fn run(self, out: &mut Output) -> Outcome {
        match self {
            Self::Pile(command) => command.run(out),
        }
    }
}
