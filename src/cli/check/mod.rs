//! `check`: is a student's solution of an exercise right?

mod arena;
mod class;
mod pile;
mod running;
mod table;

use std::io::Read;
use std::path::Path;

use clap::Subcommand;

use super::output::{Failure, LANG, Outcome, Output};
use crate::formats::Limit;
use crate::storage::read;

#[derive(Subcommand)]
pub enum Command {
    /// Run a program on many decks, and show the smallest that it gets wrong
    Pile(pile::Check),
    /// Say which readings of the rules of 21 a program's arena results fit
    Arena(arena::Check),
    /// Compare a program's output with the worked example of the ability cards
    Table(table::Check),
    /// Build and check every program that a class has handed in
    Class(class::Check),
}

impl Command {
    pub fn run(self, out: &mut Output) -> Outcome {
        match self {
            Self::Pile(command) => command.run(out),
            Self::Arena(command) => command.run(out),
            Self::Table(command) => command.run(out),
            Self::Class(command) => command.run(out),
        }
    }
}

/// A program's output, from a file or from standard input, and what to call it in a message.
fn printed(file: &Path) -> Outcome<(Vec<u8>, String)> {
    if file != Path::new("-") {
        return Ok((read::sheet_bytes(file)?, file.display().to_string()));
    }
    let (mut bytes, name) = (Vec::new(), "standard input");
    let read = std::io::stdin().lock().take(Limit::CardSet.bytes() as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| Failure::Said(LANG.at(name, error.to_string())))?;
    Ok((bytes, name.to_owned()))
}

/// Flushes what was `written`. The exit code tells of a failed check even if nobody reads the rest.
fn conclude(out: &mut Output, written: Outcome, failure: Option<Failure>) -> Outcome {
    let written = written.and_then(|()| out.flush());
    failure.map_or(written, Err)
}

fn did_not_pass() -> Failure {
    Failure::Said("the solution did not pass".to_owned())
}
