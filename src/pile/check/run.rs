//! What a solution did with one deck, and what was wrong with that.

use std::process::ExitStatus;
use std::time::Duration;

use crate::pile::{Card, stuck_count};

/// What Python, Java and C# say when a program reads on at the end of its input.
const READ_PAST_THE_END: [&str; 3] = ["EOFError", "NoSuchElementException", "ReadKey"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// By a signal, or with a status other than 0.
    Crashed(ExitStatus),
    /// It was stopped after so long.
    TimedOut(Duration),
    FloodedOutput,
    FloodedErrors,
    FloodedDisk,
    /// It was stopped for taking over so many bytes.
    TookMemory(u64),
    /// It ended, but something that it had started kept its output open.
    LeftChildren,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub has_read: bool,
    /// Its standard output and its standard error.
    pub printed: String,
    pub errors: String,
}

/// Why a solution fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    WrongAnswer,
    NoNumber,
    InputUnread,
    Crash,
    Hang,
    /// It gave the right answer, and then did not end.
    WaitsForKey,
    Flood,
    Memory,
    LeftChildren,
}

/// What a solution that is right on every real deck may still lose marks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    RepeatedCard,
    /// After its answer it reads on, which at a keyboard is a wait for a key.
    WaitsForKey,
    ExitStatus,
    /// A prompt or a label.
    ExtraText,
}

/// Which of the numbers in an output is the answer. A prompt or a label may have numbers of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    FromEnd(usize),
    FromStart(usize),
}

impl Spot {
    pub(super) const LAST: Self = Self::FromEnd(0);

    /// The likeliest first.
    pub(super) fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..4).flat_map(|steps| [Self::FromEnd(steps), Self::FromStart(steps)])
    }
}

impl Fault {
    /// Whether it is only found by waiting.
    pub(super) fn is_slow(self) -> bool {
        matches!(self, Self::Hang | Self::WaitsForKey | Self::Memory | Self::LeftChildren)
    }
}

/// The whole numbers in a text. A dash is a minus only where no word or number comes just before it.
fn numbers(text: &str) -> Vec<i64> {
    let (mut found, mut rest) = (Vec::new(), text);
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (before, digits) = rest.split_at(start);
        let length = digits.find(|c: char| !c.is_ascii_digit()).unwrap_or(digits.len());
        let is_negative = before.strip_suffix('-').is_some_and(|before| {
            before.chars().next_back().map_or(found.is_empty(), |c| c.is_whitespace() || c == ':')
        });
        let size = digits[..length].parse().unwrap_or(i64::MAX);
        found.push(if is_negative { -size } else { size });
        rest = &digits[length..];
    }
    found
}

impl Run {
    pub(super) fn number(&self, spot: Spot) -> Option<i64> {
        let numbers = numbers(&self.printed);
        match spot {
            Spot::FromEnd(steps) => numbers.into_iter().nth_back(steps),
            Spot::FromStart(steps) => numbers.into_iter().nth(steps),
        }
    }

    pub fn is_a_bare_number(&self) -> bool {
        self.printed.trim().parse::<i64>().is_ok()
    }

    pub fn has_read_past_the_end(&self) -> bool {
        self.ending != Ending::Finished && READ_PAST_THE_END.iter().any(|sign| self.errors.contains(sign))
    }

    /// Whether it came to its end, if only with the chance status of C's `void main`.
    fn has_exited(&self) -> bool {
        match self.ending {
            // Windows gives a crash a code with its highest bit set.
            Ending::Crashed(status) => status.code().is_some_and(|code| code > 0),
            ending => ending == Ending::Finished,
        }
    }

    pub(super) fn fault(&self, deck: &[Card], spot: Spot) -> Option<Fault> {
        let number = self.number(spot);
        let is_right = self.has_read && number == Some(stuck_count(deck) as i64);
        Some(match self.ending {
            Ending::TimedOut(_) if is_right => Fault::WaitsForKey,
            Ending::TimedOut(_) => Fault::Hang,
            Ending::FloodedOutput | Ending::FloodedErrors | Ending::FloodedDisk => Fault::Flood,
            Ending::TookMemory(_) => Fault::Memory,
            Ending::LeftChildren => Fault::LeftChildren,
            _ if is_right && (self.has_exited() || self.has_read_past_the_end()) => return None,
            // An error that was thrown is told on standard error, and `void main` tells nothing.
            Ending::Crashed(_)
                if !self.has_exited() || !self.errors.trim().is_empty() || number.is_none() =>
            {
                Fault::Crash
            }
            _ if !self.has_read => Fault::InputUnread,
            _ if number.is_some() => Fault::WrongAnswer,
            _ => Fault::NoNumber,
        })
    }

    /// What is amiss with a run that has no [`Self::fault`], and the fault that a strict judge would find.
    pub(super) fn flaws(&self) -> impl Iterator<Item = (Flaw, Fault)> {
        let ending = match self.ending {
            Ending::Finished => None,
            _ if self.has_read_past_the_end() => Some((Flaw::WaitsForKey, Fault::Crash)),
            _ => Some((Flaw::ExitStatus, Fault::Crash)),
        };
        ending.into_iter().chain((!self.is_a_bare_number()).then_some((Flaw::ExtraText, Fault::NoNumber)))
    }
}
