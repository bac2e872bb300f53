//! `check pile`.

use std::ffi::OsString;

use clap::Args;
use serde_json::{Value, json};

use super::running::{Trial, stoppable};
use super::{conclude, did_not_pass};
use crate::cli::output::{LANG, Outcome, Output, tell, with_progress};
use crate::marking::program::{NotRun, Program};
use crate::messages::{Say, solution, tr};
use crate::pile::check::{Fault, Flaw, Report, check};
use crate::pile::{Card, stuck_count};

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    trial: Trial,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// The program and its arguments. It is run as given, with no shell
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

impl Check {
    pub fn run(self, out: &mut Output) -> Outcome {
        let dealing = self.trial.dealing();
        let program = Program::of(self.command, self.trial.timeout());
        let program = program.ok_or_else(|| NotRun::Missing(String::new()))?;
        let checked = with_progress(|progress| {
            Some(stoppable(|is_stopped| {
                check(dealing, progress, |deck| program.run_on_deck(deck, is_stopped))
            }))
        })?;
        let written = match &checked {
            _ if self.json => out.json(&as_json(&checked, dealing.seed)),
            Ok(report) => in_words(report, out),
            Err(_) => Ok(()),
        };
        let failure = match checked {
            Ok(report) => report.worst().map(|_| did_not_pass()),
            Err(not_run) => Some(not_run.into()),
        };
        conclude(out, written, failure)
    }
}

fn in_words(report: &Report, out: &mut Output) -> Outcome {
    out.line(report.say(LANG))?;
    let Some(failure) = report.worst() else {
        if report.lacks_line_end {
            tell("note", &tr!(LANG, "solution-line-end"));
        }
        return Ok(());
    };
    out.line(tr!(LANG, "solution-smallest") + ":")?;
    for card in &failure.deck {
        out.line(format!("  {card}"))?;
    }
    out.line(solution::comparison(LANG, failure))?;
    if let Some(mistake) = solution::likely_mistake(LANG, failure) {
        out.line(tr!(LANG, "solution-mistake", mistake = mistake))?;
    }
    for (heading, lines) in solution::outputs(LANG, &failure.run) {
        out.line(format!("{heading}:\n  {}", lines.join("\n  ")))?;
    }
    Ok(())
}

fn as_json(checked: &Result<Report, NotRun>, seed: u64) -> Value {
    let report = checked.as_ref().ok();
    let failure = report.and_then(Report::worst);
    let flaws = report.iter().flat_map(|report| &report.flaws).map(|&(flaw, _)| flaw_word(flaw));
    let (fault, message) = match checked {
        Ok(report) => (failure.map(|failure| word(failure.fault)), report.say(LANG)),
        Err(error @ NotRun::Missing(_)) => (Some("missing"), error.say(LANG)),
        Err(error) => (Some("not-started"), error.say(LANG)),
    };
    json!({
        "passed": fault.is_none(),
        "fault": fault,
        "message": message,
        "smallest": failure.map(|failure| failure.deck.iter().map(Card::to_string).collect::<Vec<_>>()),
        "expected": failure.map(|failure| stuck_count(&failure.deck)),
        "got": failure.and_then(|failure| failure.answer),
        "mistake": failure.and_then(|failure| solution::likely_mistake(LANG, failure)),
        "stdout": failure.map(|failure| &failure.run.printed),
        "stderr": failure.map(|failure| &failure.run.errors),
        "decks_passed": report.map_or(0, |report| report.passed),
        "seed": seed,
        "right_on_real_decks": report.is_some_and(|report| report.failure.is_none()),
        "flaws": flaws.collect::<Vec<_>>(),
    })
}

fn word(fault: Fault) -> &'static str {
    match fault {
        Fault::WrongAnswer => "wrong-answer",
        Fault::NoNumber => "not-a-number",
        Fault::InputUnread => "input-unread",
        Fault::Crash => "crash",
        Fault::Hang | Fault::WaitsForKey => "timeout",
        Fault::Memory => "memory",
        Fault::Flood => "flood",
        Fault::LeftChildren => "left-children",
    }
}

fn flaw_word(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::RepeatedCard => "repeated-card",
        Flaw::WaitsForKey => "waits-for-key",
        Flaw::ExitStatus => "exit-status",
        Flaw::ExtraText => "extra-text",
    }
}
