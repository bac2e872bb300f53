//! Runs `pakli-cli` in a scratch folder. A command is one string, split at its spaces.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub fn data(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)).unwrap()
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

pub struct Cli(TempDir);

impl Cli {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with(name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let cli = Self::new();
        cli.write(name, bytes);
        cli
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pakli-cli"));
        command.args(line.split_whitespace()).current_dir(&self.0).env("PAKLI_SAVES", self.path("saves"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn feed(&self, line: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut child = self.command(line).spawn().unwrap();
        // A command that refuses its input may stop reading it.
        if let Err(error) = child.stdin.take().unwrap().write_all(input.as_ref()) {
            assert_eq!(error.kind(), std::io::ErrorKind::BrokenPipe);
        }
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { code: output.status.code(), out, err }
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> String {
        let ran = self.feed(line, "");
        assert_eq!(ran.code, Some(0), "{line}: {ran:?}");
        ran.out
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{line} --json"))).unwrap()
    }

    /// The command exits with 1, prints no result, and its message has each of `words`.
    #[track_caller]
    pub fn refuses(&self, line: &str, words: &[&str]) {
        let ran = self.feed(line, "");
        assert_eq!((ran.code, ran.out.as_str()), (Some(1), ""), "{line}: {ran:?}");
        assert!(words.iter().all(|word| ran.err.contains(word)), "{line}: {words:?} in {}", ran.err);
    }
}

#[track_caller]
pub fn assert_keys(object: &Value, keys: &str) {
    keys.split(' ').for_each(|key| assert!(object.get(key).is_some(), "{key} in {object}"));
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64, slack: f64, case: &str) {
    assert!((found - expected).abs() <= slack, "{case}: {found} is not within {slack} of {expected}");
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// One key of each object in a list.
pub fn column(objects: &Value, key: &str) -> Value {
    list(objects).iter().map(|object| object[key].clone()).collect()
}
