//! Marking thirty right C++ submissions, beside only compiling them: `cargo bench --no-default-features --bench class`.

#![allow(clippy::unwrap_used)]

use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

const STUDENTS: usize = 30;
const SOURCE: &str = include_str!("../tests/data/class/Right Cpp/pile.cpp");

fn time(work: impl Fn()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn main() {
    let (class, built) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let file = |number: usize| class.path().join(format!("student {number}.cpp"));
    (0..STUDENTS).for_each(|number| fs::write(file(number), SOURCE).unwrap());
    let cores = std::thread::available_parallelism().unwrap().get();
    let compile = |number: usize| {
        let mut command = Command::new("g++");
        assert!(
            command
                .arg(file(number))
                .arg("-o")
                .arg(built.path().join(number.to_string()))
                .status()
                .unwrap()
                .success()
        );
    };
    let compile_all = || {
        std::thread::scope(|scope| {
            for core in 0..cores {
                scope.spawn(move || (core..STUDENTS).step_by(cores).for_each(compile));
            }
        });
    };
    let mark_all = || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pakli-cli"));
        let marks =
            command.args(["check", "class", "pile", "--csv"]).arg(class.path()).output().unwrap().stdout;
        assert_eq!(String::from_utf8_lossy(&marks).matches(",true,").count(), STUDENTS);
    };
    for _ in 0..3 {
        let (compiling, marking) = (time(compile_all), time(mark_all));
        let ratio = marking.div_duration_f64(compiling);
        println!(
            "on {cores} cores: compiling {compiling:.1?}, marking {marking:.1?}, {ratio:.2} times as long"
        );
    }
}
