//! `check`: is a student's solution of an exercise right?

mod arena;
mod pile;

use clap::Subcommand;

use super::output::{Outcome, Output};

#[derive(Subcommand)]
pub enum Command {
    /// Run a program on many decks, and show the smallest that it gets wrong
    Pile(pile::Check),
    /// Say which readings of the rules of 21 a program's arena results fit
    Arena(arena::Check),
}

impl Command {
    pub fn run(self, out: &mut Output) -> Outcome {
        match self {
            Self::Pile(command) => command.run(out),
            Self::Arena(command) => command.run(out),
        }
    }
}
