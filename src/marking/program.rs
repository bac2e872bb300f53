//! Running a user's program within limits, so that nothing of it is left running afterwards.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, LazyLock, Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use super::process_tree::ProcessTree;
use crate::formats::{deck, text};
use crate::messages::{Language, Say, tr};
use crate::pile::Card;
use crate::pile::check::{Ending, Run};
use crate::support::mutex;

pub const USUAL_SECONDS: u32 = 5;
pub const MOST_SECONDS: u32 = 3_600;
/// More than this on either output is a flood.
const MOST_OUTPUT: usize = 1 << 20;
/// How much is kept of an output that is longer: its start and its end, half each.
const KEPT_OUTPUT: usize = 2_000;
/// How long after a program's end its outputs may stay open.
const TIME_TO_CLOSE: Duration = Duration::from_secs(2);
const MOST_MEMORY: u64 = 1 << 30;
const MOST_WRITTEN: u64 = 256 << 20;
const PACE: Duration = Duration::from_millis(2);
/// A program closes its outputs a moment before it has ended.
const LAST_MOMENT: Duration = Duration::from_micros(50);
/// How often memory is looked at. A right program is done before the first look.
const WATCH_PACE: Duration = Duration::from_millis(100);
const TIME_FOR_THE_SHELL: Duration = Duration::from_secs(10);

/// The user's shell, if Pakli was not started from it.
static SHELL: OnceLock<OsString> = OnceLock::new();
/// Where programs are looked for, if not in Pakli's own `PATH`. That one serves if the shell fails.
static SEARCH_PATH: LazyLock<Option<String>> = LazyLock::new(|| path_in(SHELL.get()?).ok()?);

/// Has programs found as they are in a terminal. The Finder or a desktop's menu starts Pakli without
/// the `PATH` that the shell's own files set up, where Homebrew, conda and the like put themselves.
pub fn find_programs_as_in(shell: OsString) {
    SHELL.get_or_init(|| shell);
}

/// The `PATH` that a new terminal has, if the shell tells it in time.
fn path_in(shell: &OsStr) -> io::Result<Option<String>> {
    let (mut printed, mut command) = (tempfile::tempfile()?, Command::new(shell));
    // Its files may print a greeting first.
    command.args(["-l", "-i", "-c", "echo; /usr/bin/env"]);
    command.stdin(Stdio::null()).stdout(printed.try_clone()?).stderr(Stdio::null());
    let (mut tree, started) = (ProcessTree::start(command)?, Instant::now());
    while tree.first_ended()?.is_none() && started.elapsed() < TIME_FOR_THE_SHELL {
        thread::sleep(PACE);
    }
    drop(tree);
    let mut bytes = Vec::new();
    printed.rewind()?;
    printed.take(MOST_OUTPUT as u64).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes)
        .lines()
        .rev()
        .find_map(|line| line.strip_prefix("PATH="))
        .map(Into::into))
}

/// Why there is nothing to say of a run.
#[derive(Debug)]
pub enum NotRun {
    Cancelled,
    Missing(String),
    Unstartable(String, io::Error),
    /// Its scratch folder could not be made or filled.
    Unwritten(io::Error),
}

impl Say for NotRun {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Cancelled => tr!(lang, "solution-cancelled"),
            Self::Unwritten(error) => tr!(lang, "solution-unwritten", cause = error.to_string()),
            Self::Missing(name) => tr!(lang, "solution-missing", name = name),
            Self::Unstartable(name, error) => {
                tr!(lang, "solution-unstartable", name = name, cause = error.to_string())
            }
        }
    }
}

/// Asked often while a program runs.
pub type IsCancelled<'a> = &'a (dyn Fn() -> bool + Sync);

pub struct Program {
    pub name: OsString,
    pub arguments: Vec<OsString>,
    /// For each run.
    pub timeout: Duration,
    /// Where it runs, if not where Pakli does.
    pub folder: Option<PathBuf>,
}

impl Program {
    /// `None` if there is no word.
    pub fn of(words: impl IntoIterator<Item: Into<OsString>>, timeout: Duration) -> Option<Self> {
        let mut words = words.into_iter().map(Into::into);
        Some(Self { name: words.next()?, arguments: words.collect(), timeout, folder: None })
    }

    pub fn run_on_deck(&self, cards: &[Card], is_cancelled: IsCancelled) -> Result<Run, NotRun> {
        self.run(deck::write(cards).as_bytes(), is_cancelled).map(kept)
    }

    /// `input` must fit in a pipe, as a few hundred cards do.
    pub fn run(&self, input: &[u8], is_cancelled: IsCancelled) -> Result<Run, NotRun> {
        let name = || self.name.display().to_string();
        match self.watch(input, is_cancelled) {
            Ok(run) => run.ok_or(NotRun::Cancelled),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Err(NotRun::Missing(name())),
            Err(error) => Err(NotRun::Unstartable(name(), error)),
        }
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.name);
        command.args(&self.arguments).envs(SEARCH_PATH.as_ref().map(|path| ("PATH", path)));
        if let Some(folder) = &self.folder {
            // So that what it leaves behind when it is stopped goes with the folder.
            command.current_dir(folder).envs(["TMPDIR", "TEMP", "TMP"].map(|name| (name, folder)));
        }
        command
    }

    /// `None` if cancelled.
    fn watch(&self, input: &[u8], is_cancelled: IsCancelled) -> io::Result<Option<Run>> {
        // The reading end is kept too: what is still in the pipe afterwards was never read.
        let (mut unread, mut feed) = io::pipe()?;
        feed.write_all(input)?;
        drop(feed);
        let (reading, readers) = mpsc::channel();
        let ((output, stdout), (errors, stderr)) =
            (OutputReader::open(reading.clone())?, OutputReader::open(reading)?);
        let mut command = self.command();
        command.stdin(unread.try_clone()?).stdout(stdout).stderr(stderr);
        let mut tree = ProcessTree::start(command)?;

        let (started, mut ended) = (Instant::now(), None);
        let mut watched = started;
        let ending = loop {
            let is_closed = readers.recv_timeout(PACE) == Err(RecvTimeoutError::Disconnected);
            if is_cancelled() {
                return Ok(None);
            }
            if ended.is_none() {
                ended = tree.first_ended()?.map(|status| (status, Instant::now()));
            }
            if ended.is_none() && watched.elapsed() > WATCH_PACE {
                let usage = tree.usage();
                watched = Instant::now();
                if usage.memory > MOST_MEMORY {
                    break Ending::TookMemory(MOST_MEMORY);
                } else if usage.written > MOST_WRITTEN {
                    break Ending::FloodedDisk;
                }
            }
            match ended {
                _ if output.is_flooded() => break Ending::FloodedOutput,
                _ if errors.is_flooded() => break Ending::FloodedErrors,
                Some((status, _)) if is_closed && status.success() => break Ending::Finished,
                Some((status, _)) if is_closed => break Ending::Crashed(status),
                Some((_, at)) if at.elapsed() > TIME_TO_CLOSE => break Ending::LeftChildren,
                None if started.elapsed() > self.timeout => break Ending::TimedOut(self.timeout),
                _ if is_closed => thread::sleep(LAST_MOMENT),
                _ => {}
            }
        };
        drop(tree);
        let has_read = io::copy(&mut unread, &mut io::sink())? < input.len() as u64;
        Ok(Some(Run { ending, has_read, printed: output.text(), errors: errors.text() }))
    }
}

/// A run to be kept, as a check keeps all of its own: long outputs lose their middles.
pub fn kept(run: Run) -> Run {
    Run { printed: shortened(run.printed), errors: shortened(run.errors), ..run }
}

fn shortened(text: String) -> String {
    let (core, half) = (text.trim(), KEPT_OUTPUT / 2);
    if text.len() <= KEPT_OUTPUT {
        text
    } else if core.len() <= KEPT_OUTPUT {
        format!("{core}\n")
    } else {
        let (start, end) = (core.floor_char_boundary(half), core.ceil_char_boundary(core.len() - half));
        format!("{}…{}", &core[..start], &core[end..])
    }
}

/// One output of a program, read on a thread of its own so that the program never waits to write.
struct OutputReader(Arc<Mutex<Vec<u8>>>);

impl OutputReader {
    /// `reading` is dropped when the output closes, which wakes whoever waits at its other end.
    fn open(reading: mpsc::Sender<()>) -> io::Result<(Self, io::PipeWriter)> {
        let (mut pipe, writer) = io::pipe()?;
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = bytes.clone();
        thread::Builder::new().spawn(move || {
            let (_reading, mut piece) = (reading, [0; 8192]);
            while let Ok(length @ 1..) = pipe.read(&mut piece) {
                let mut bytes = mutex::lock(&shared);
                bytes.extend_from_slice(&piece[..length]);
                if bytes.len() > MOST_OUTPUT {
                    break;
                }
            }
        })?;
        Ok((Self(bytes), writer))
    }

    fn is_flooded(&self) -> bool {
        mutex::lock(&self.0).len() > MOST_OUTPUT
    }

    fn text(&self) -> String {
        let bytes = mutex::lock(&self.0);
        text::decode(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into_owned())
    }
}

#[cfg(unix)]
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_path_is_the_one_that_the_shells_own_files_set_whatever_they_print() {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join(".profile"), "printf 'Hello! PATH=x'; PATH='/opt/my tools:/bin'")
            .unwrap();
        // Written by another process: one that this one starts meanwhile would hold the file open.
        let script = r#"printf '#!/bin/sh\nHOME="%s" exec /bin/sh "$@"\n' "$PWD" >shell && chmod +x shell"#;
        assert!(Command::new("sh").args(["-c", script]).current_dir(&home).status().unwrap().success());
        let path = path_in(home.path().join("shell").as_os_str()).unwrap();
        assert_eq!(path.as_deref(), Some("/opt/my tools:/bin"));
        assert_eq!(path_in("false".as_ref()).unwrap(), None);
    }
}
