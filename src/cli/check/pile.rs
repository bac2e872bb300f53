//! `check pile`.

use std::ffi::OsString;

use clap::Args;

use crate::cli::output::{Failure, Outcome, Output};

#[derive(Args)]
pub struct Check {
    /// The program and its arguments, after `--`
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

impl Check {
    pub fn run(self, _out: &mut Output) -> Outcome {
        Err(Failure::Said(format!("cannot check {} yet", self.command.join(" ".as_ref()).display())))
    }
}
