//! `check pile`.

use std::ffi::OsString;
use std::time::Duration;

use clap::Args;
use serde_json::{Value, json};

use crate::cli::output::{Failure, LANG, Outcome, Output, seed_or_fresh, tell, with_progress};
use crate::marking::program::{MOST_SECONDS, NotRun, Program, USUAL_SECONDS};
use crate::messages::{Say, solution, tr};
use crate::pile::cases::Dealing;
use crate::pile::check::{Fault, Report, check};
use crate::pile::{Card, stuck_count};

#[derive(Args)]
pub struct Check {
    /// The same seed gives the same decks
    #[arg(long)]
    seed: Option<u64>,
    /// Deal up to 104 cards, where the exercise has one deck of 52
    #[arg(long)]
    two_decks: bool,
    /// How long the program may take for each deck
    #[arg(long, value_name = "SECONDS", default_value_t = USUAL_SECONDS.into(), value_parser = seconds)]
    timeout: f64,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// The program and its arguments. It is run as given, with no shell
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= f64::from(MOST_SECONDS));
    seconds.ok_or_else(|| format!("it must be a number above 0, and at most {MOST_SECONDS}"))
}

impl Check {
    pub fn run(self, out: &mut Output) -> Outcome {
        let (seed, mut words) = (seed_or_fresh(self.seed), self.command.into_iter());
        let program = Program {
            name: words.next().unwrap_or_default(),
            arguments: words.collect(),
            timeout: Duration::from_secs_f64(self.timeout),
        };
        let dealing = Dealing { seed, two_decks: self.two_decks };
        let checked = with_progress(|progress| {
            Some(stoppable(|is_stopped| check(dealing, progress, |deck| program.run(deck, is_stopped))))
        })?;
        let written = match &checked {
            _ if self.json => out.json(&as_json(&checked, seed)),
            Ok(report) => in_words(report, out),
            Err(_) => Ok(()),
        };
        let written = written.and_then(|()| out.flush());
        // The exit code tells of a failed check even if nobody reads the rest.
        match checked?.failure {
            Some(_) => Err(Failure::Said("the solution did not pass".to_owned())),
            None => written,
        }
    }
}

/// The program is in a process group of its own, which Ctrl+C does not reach.
#[cfg(unix)]
use crate::support::signals::deferred as stoppable;

/// Windows ends the program when this process ends.
#[cfg(not(unix))]
fn stoppable<T>(work: impl FnOnce(&dyn Fn() -> bool) -> T) -> T {
    work(&|| false)
}

fn in_words(report: &Report, out: &mut Output) -> Outcome {
    out.line(report.say(LANG))?;
    let Some(failure) = &report.failure else {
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
    if let Some(mistake) = failure.mistake {
        out.line(tr!(LANG, "solution-mistake", mistake = mistake.say(LANG)))?;
    }
    for (heading, lines) in solution::outputs(LANG, failure) {
        out.line(format!("{heading}:\n  {}", lines.join("\n  ")))?;
    }
    Ok(())
}

fn as_json(checked: &Result<Report, NotRun>, seed: u64) -> Value {
    let report = checked.as_ref().ok();
    let failure = report.and_then(|report| report.failure.as_ref());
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
        "got": failure.and_then(|failure| failure.run.answer()),
        "mistake": failure.and_then(|failure| failure.mistake).map(|mistake| mistake.say(LANG)),
        "stdout": failure.map(|failure| &failure.run.printed),
        "stderr": failure.map(|failure| &failure.run.errors),
        "decks_passed": report.map_or(0, |report| report.passed),
        "seed": seed,
    })
}

fn word(fault: Fault) -> &'static str {
    match fault {
        Fault::WrongAnswer => "wrong-answer",
        Fault::NoNumber => "not-a-number",
        Fault::InputUnread => "input-unread",
        Fault::Crash => "crash",
        Fault::Hang => "timeout",
        Fault::Flood => "flood",
        Fault::LeftChildren => "left-children",
    }
}
