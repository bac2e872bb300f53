//! Saves as scripts meet them: commands that are killed, that race, or that are given a bad file.

#![allow(clippy::unwrap_used)]

#[cfg(unix)]
mod accounts;
mod held;
#[cfg(unix)]
mod interrupted;
mod refused;
mod shared;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

const CLI: &str = env!("CARGO_BIN_EXE_pakli-cli");
/// Free play after three moves, with a fourth undone.
const SESSION: &str = include_str!("../frozen/v1/session-free.ron");
const PLAY: &str = "table play x.ron Csizma";

/// A folder to run commands in, with one file, `x.ron`.
struct Folder(tempfile::TempDir);

impl Folder {
    fn with(save: &str) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::write(folder.path("x.ron"), save).unwrap();
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn save(&self) -> String {
        fs::read_to_string(self.path("x.ron")).unwrap()
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).env("PAKLI_SAVES", self.path("saves"));
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, line: &str) -> Output {
        self.command(CLI).args(line.split(' ')).output().unwrap()
    }

    fn moves(&self) -> u64 {
        let shown = self.run("table show x.ron --json").stdout;
        serde_json::from_slice::<serde_json::Value>(&shown).unwrap()["moves"].as_u64().unwrap()
    }
}

/// The message of a command that must have been refused, with no result printed.
fn refusal(output: Output) -> String {
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{said}");
    said
}
