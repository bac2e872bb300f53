//! The one rule for what a command may replace.

use std::path::{Path, PathBuf};

use clap::Args;

use super::output::{Failure, LANG, Outcome, tell};
use crate::messages::{Say, tr};
use crate::storage::FileError;
use crate::storage::save::Overwrite;

#[derive(Args, Clone, Copy)]
pub struct Force {
    /// Replace the input, or a file that holds something Pakli would not write again
    #[arg(long = "force")]
    pub is_given: bool,
}

impl Force {
    pub fn overwrite(self, output: &Path, input: Option<&Path>) -> Overwrite {
        if self.is_given { Overwrite::Anything } else { Overwrite::unasked(output, input) }
    }
}

pub fn refusal(error: FileError) -> Failure {
    Failure::Said(error.say(LANG) + if error.is_in_the_way() { "; --force replaces it" } else { "" })
}

/// Tells what came of saving or exporting a file.
pub fn written(result: Result<Option<PathBuf>, FileError>) -> Outcome {
    if let Some(kept) = result.map_err(refusal)? {
        tell("note", &tr!(LANG, "file-kept-aside", file = kept.display().to_string()));
    }
    Ok(())
}
