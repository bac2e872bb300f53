//! `check table`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::{conclude, did_not_pass, printed};
use crate::abilities::example::{Verdict, judge};
use crate::cli::output::{Failure, LANG, Outcome, Output};
use crate::formats::{FormatError, exercise_log, text};
use crate::messages::{Say, example, tr};

#[derive(Args)]
pub struct Check {
    /// What the program printed; - is standard input
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(self, out: &mut Output) -> Outcome {
        let (bytes, name) = printed(&self.file)?;
        let output = text::decode(&bytes)
            .map_err(|error| Failure::Said(LANG.at(name, FormatError::from(error).say(LANG))))?;
        let verdict = judge(&exercise_log::read(&output));
        let (line, expected, mistake) = match &verdict {
            Verdict::Wrong { expected, got, mistake } => (
                got.first().map(|&(line, _)| line),
                Some(example::line(expected.statements.iter().copied())),
                mistake.map(|mistake| mistake.say(LANG)),
            ),
            _ => (None, None, None),
        };
        let (passed, message) = (verdict == Verdict::Right, verdict.say(LANG));
        let written = if self.json {
            out.json(&json!({ "passed": passed, "message": message, "mistake": mistake, "line": line, "expected": expected }))
        } else {
            let mistake =
                mistake.map(|mistake| format!("\n{}", tr!(LANG, "solution-mistake", mistake = mistake)));
            out.line(message + &mistake.unwrap_or_default())
        };
        conclude(out, written, (!passed).then(did_not_pass))
    }
}
