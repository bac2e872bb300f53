//! `check pile`, with `pakli-cli` and this test program as the solutions.

use std::fs::File;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::program::{Cli, list};

const PAKLI: &str = env!("CARGO_BIN_EXE_pakli-cli");
const ROLE: &str = "PAKLI_TEST_ROLE";
const ACTOR: [&str; 4] = ["--exact", "check_pile::misbehave", "--ignored", "--nocapture"];
/// Long enough for any machine, where the time-out is not what is tested.
const PATIENT: &str = "--timeout 300";

fn report(command: &mut Command) -> Value {
    let output = command.output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(i32::from(report["passed"] == false)), "{report}");
    report
}

fn check(solution: &[&str]) -> Value {
    let cli = Cli::new();
    report(cli.command(&format!("check pile --json --seed 1 {PATIENT} --")).args(solution))
}

fn acting(cli: &Cli, role: &str, flags: &str) -> Command {
    let mut command = cli.command(&format!("check pile --json {flags} --"));
    command.arg(std::env::current_exe().unwrap()).args(ACTOR).env(ROLE, role);
    command
}

/// Waits for the lock that a hanging actor holds for as long as it lives.
#[track_caller]
fn assert_none_is_left(cli: &Cli) {
    let lock = File::create(cli.path("alive")).unwrap();
    assert!((0..3_000).any(|_| lock.try_lock().inspect_err(|_| pause()).is_ok()), "it is still running");
}

fn pause() {
    std::thread::sleep(Duration::from_millis(10));
}

fn wait_until_one_hangs(folder: &std::path::Path) {
    assert!((0..30_000).any(|_| File::open(folder.join("hanging")).inspect_err(|_| pause()).is_ok()));
}

#[test]
#[ignore = "the other tests run it as a solution"]
#[expect(clippy::zombie_processes, reason = "that is the misbehaviour")]
fn misbehave() {
    match std::env::var(ROLE).unwrap_or_default().as_str() {
        "hang" => {
            let lock = File::create("alive").unwrap();
            lock.lock().unwrap();
            File::create("hanging").unwrap();
            std::thread::sleep(Duration::from_secs(600));
        }
        role @ ("leave a child" | "wait for a child") => {
            let mut command = Command::new(std::env::current_exe().unwrap());
            let mut child = command.args(ACTOR).env(ROLE, "hang").stdin(Stdio::null()).spawn().unwrap();
            wait_until_one_hangs(".".as_ref());
            if role == "wait for a child" {
                child.wait().unwrap();
            }
        }
        "flood" => while std::io::stdout().write_all(&[b'4'; 1000]).is_ok() {},
        "flood errors" => while std::io::stderr().write_all(&[b'!'; 1000]).is_ok() {},
        "crash" => panic!("no such card"),
        _ => {}
    }
}

#[test]
fn a_right_solution_passes_and_is_given_the_strict_spelling() {
    let report = check(&[PAKLI, "pile", "--strict"]);
    assert_eq!((&report["passed"], &report["smallest"]), (&json!(true), &Value::Null));
    assert!(report["decks_passed"].as_u64().unwrap() > 100);
}

#[test]
fn what_is_no_answer_is_told_as_what_it_is() {
    for (solution, fault, key, words) in [
        (&[PAKLI, "pile", "--steps"][..], "not-a-number", "stdout", "starts the pile"),
        (&[PAKLI, "--version"], "input-unread", "stdout", "pakli-cli"),
        (&[PAKLI, "pile", "a b; c"], "crash", "stderr", "a b; c"),
        (&["./no-such-solution"], "missing", "message", "no-such-solution"),
    ] {
        let report = check(solution);
        assert_eq!(report["fault"], fault);
        assert!(report[key].as_str().unwrap().contains(words), "{report}");
    }
}

#[test]
fn a_program_that_misbehaves_is_reported_and_not_left_running() {
    for (role, flags, fault, words) in [
        ("hang", "--timeout 0.5", "timeout", "0.5 s"),
        ("wait for a child", "--timeout 1", "timeout", "1 s"),
        ("leave a child", PATIENT, "left-children", "left a process running"),
        ("flood", PATIENT, "flood", "its output"),
        ("flood errors", PATIENT, "flood", "its error output"),
        ("crash", PATIENT, "crash", "101"),
    ] {
        let cli = Cli::new();
        let report = report(&mut acting(&cli, role, flags));
        assert_eq!((report["fault"].as_str(), list(&report["smallest"]).len()), (Some(fault), 1), "{role}");
        assert!(report["message"].as_str().unwrap().contains(words), "{report}");
        assert_none_is_left(&cli);
    }
}

#[test]
fn stopping_the_check_stops_the_program_and_its_children() {
    let cli = Cli::new();
    let mut checker = acting(&cli, "wait for a child", PATIENT).spawn().unwrap();
    wait_until_one_hangs(&cli.path(""));
    if cfg!(unix) {
        Command::new("sh").args(["-c", &format!("kill {}", checker.id())]).status().unwrap();
    } else {
        checker.kill().unwrap();
    }
    assert!(!checker.wait().unwrap().success());
    assert_none_is_left(&cli);
}

#[cfg(unix)]
#[test]
fn a_wrong_solution_is_shrunk_and_its_mistake_named() {
    let report = check(&["sh", "-c", r#"sed '$d' | "$0" pile"#, PAKLI]);
    assert_eq!((&report["expected"], &report["got"]), (&json!(1), &json!(0)));
    assert_eq!((list(&report["smallest"]).len(), &report["mistake"]), (2, &json!("it drops the last line")));
}

#[cfg(unix)]
#[test]
fn a_number_is_taken_with_a_mark_spaces_and_any_line_end() {
    let report = check(&["sh", "-c", r#"printf '\357\273\277 %s \r\n' "$("$0" pile)""#, PAKLI]);
    assert_eq!(report["passed"], true, "{report}");
}
