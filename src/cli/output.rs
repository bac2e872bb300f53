//! Results to standard output; notes, progress and errors to standard error.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::sync::mpsc;
use std::time::Duration;

use crate::messages::{Language, Say};
use crate::support::logging::OrLog;
use crate::support::parallel::Progress;
use crate::support::random::fresh_seed;

/// The command line speaks one language, so that scripts can rely on its words.
pub const LANG: Language = Language::English;

const TERMINAL_PACE: Duration = Duration::from_millis(250);
const FIRST_LOG_GAP: Duration = Duration::from_secs(2);
const LONGEST_LOG_GAP: Duration = Duration::from_secs(60);

pub enum Failure {
    Said(String),
    ClosedPipe,
}

pub type Outcome<T = ()> = Result<T, Failure>;

impl<E: Say> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Said(error.say(LANG))
    }
}

fn unwritten(error: io::Error) -> Failure {
    if error.kind() == io::ErrorKind::BrokenPipe {
        Failure::ClosedPipe
    } else {
        Failure::Said(format!("standard output: {error}"))
    }
}

/// A user's text must not steer the terminal.
fn harmless(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', " ")
}

pub fn tell(label: &str, message: &str) {
    writeln!(io::stderr(), "{label}: {}", harmless(message)).or_log("write to standard error");
}

pub fn note_all(notes: &[impl Say]) {
    for note in notes {
        tell("note", &note.say(LANG));
    }
}

/// `1 game` or `10,000 games`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", LANG.whole(count), if count == 1 { "" } else { "s" })
}

pub fn seed_or_fresh(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| {
        let seed = fresh_seed();
        tell("note", &format!("the seed is {seed}; --seed {seed} repeats this run"));
        seed
    })
}

/// Runs long work, showing how far it is.
pub fn with_progress<T>(work: impl FnOnce(&Progress) -> Option<T>) -> Outcome<T> {
    let progress = &Progress::default();
    let (running, ended) = mpsc::channel::<()>();
    let result = std::thread::scope(|scope| {
        scope.spawn(move || {
            let goes_on = |wait| ended.recv_timeout(wait) == Err(mpsc::RecvTimeoutError::Timeout);
            // With standard error closed the work goes on unwatched.
            show_progress(&mut io::stderr(), io::stderr().is_terminal(), progress, goes_on).ok()
        });
        let _running = running;
        work(progress)
    });
    result.ok_or_else(|| Failure::Said("the run was cancelled".to_owned()))
}

/// A terminal has one figure that changes in place. An editor's console or a log gets a line now and
/// then, at ever longer gaps. `goes_on` waits that long, or until the work ends.
fn show_progress(
    out: &mut impl Write,
    is_terminal: bool,
    progress: &Progress,
    mut goes_on: impl FnMut(Duration) -> bool,
) -> io::Result<()> {
    let percent = || progress.fraction() * 100.0;
    if is_terminal {
        while goes_on(TERMINAL_PACE) {
            write!(out, "\r{:5.1}%", percent())?;
        }
        return write!(out, "\r      \r");
    }
    let mut gap = FIRST_LOG_GAP;
    while goes_on(gap) {
        writeln!(out, "progress: {:.0}%", percent())?;
        gap = LONGEST_LOG_GAP.min(gap * 2);
    }
    Ok(())
}

pub struct Output(BufWriter<StdoutLock<'static>>);

impl Output {
    pub fn new() -> Self {
        Self(BufWriter::new(io::stdout().lock()))
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> Outcome {
        self.0.write_all(bytes).map_err(unwritten)
    }

    pub fn line(&mut self, text: impl AsRef<str>) -> Outcome {
        writeln!(self.0, "{}", harmless(text.as_ref())).map_err(unwritten)
    }

    pub fn json(&mut self, value: &impl serde::Serialize) -> Outcome {
        serde_json::to_writer(&mut self.0, value).map_err(|error| unwritten(error.into()))?;
        self.bytes(b"\n")
    }

    /// Aligned columns. `sides` has an `l` or an `r` for each.
    pub fn table(
        &mut self,
        sides: &str,
        header: &[&str],
        rows: impl IntoIterator<Item = Vec<String>>,
    ) -> Outcome {
        let header = (!header.is_empty()).then(|| header.iter().map(|&title| title.to_owned()).collect());
        let rows: Vec<Vec<String>> = header.into_iter().chain(rows).collect();
        let width =
            |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0).min(200);
        let widths: Vec<usize> = (0..sides.len()).map(width).collect();
        for row in &rows {
            let cells = row.iter().zip(&widths).zip(sides.chars());
            let pad = |((cell, &width), side)| {
                if side == 'r' { format!("{cell:>width$}") } else { format!("{cell:width$}") }
            };
            self.line(cells.map(pad).collect::<Vec<_>>().join("  ").trim_end().replace('\n', " "))?;
        }
        Ok(())
    }

    pub fn flush(&mut self) -> Outcome {
        self.0.flush().map_err(unwritten)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_work_tells_its_progress_without_a_terminal_too_and_short_work_says_nothing() {
        let told = |is_terminal, seconds| {
            let (progress, mut out, mut passed) = (Progress::default(), Vec::new(), Duration::ZERO);
            progress.begin(seconds * 1_000);
            let goes_on = |wait: Duration| {
                progress.advance(wait.as_millis() as u64);
                passed += wait;
                passed < Duration::from_secs(seconds)
            };
            show_progress(&mut out, is_terminal, &progress, goes_on).unwrap();
            String::from_utf8(out).unwrap()
        };
        assert_eq!(told(false, 1), "");
        assert_eq!(told(false, 10), "progress: 20%\nprogress: 60%\n");
        assert_eq!(told(true, 1), "\r 25.0%\r 50.0%\r 75.0%\r      \r");
    }
}
