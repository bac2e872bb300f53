//! What a solution did with one deck, and what was wrong with that.

use std::process::ExitStatus;
use std::time::Duration;

use crate::pile::{Card, stuck_count};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Crashed(ExitStatus),
    /// It was stopped after so long.
    TimedOut(Duration),
    FloodedOutput,
    FloodedErrors,
    /// It ended, but something that it had started kept its output open.
    LeftChildren,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub has_read: bool,
    /// Its standard output and its standard error, each without its middle if it was long.
    pub printed: String,
    pub errors: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    WrongAnswer,
    NoNumber,
    InputUnread,
    Crash,
    Hang,
    Flood,
    LeftChildren,
}

impl Fault {
    /// Whether it is only found by waiting.
    pub(super) fn is_slow(self) -> bool {
        matches!(self, Self::Hang | Self::LeftChildren)
    }
}

impl Run {
    /// The number that it printed, if it printed nothing else and ended well.
    pub fn answer(&self) -> Option<i64> {
        self.printed.trim().parse().ok().filter(|_| self.ending == Ending::Finished)
    }

    pub(super) fn fault(&self, deck: &[Card]) -> Option<Fault> {
        Some(match self.ending {
            Ending::Crashed(_) => Fault::Crash,
            Ending::TimedOut(_) => Fault::Hang,
            Ending::FloodedOutput | Ending::FloodedErrors => Fault::Flood,
            Ending::LeftChildren => Fault::LeftChildren,
            Ending::Finished => match self.answer() {
                Some(answer) if answer == stuck_count(deck) as i64 => return None,
                _ if !self.has_read => Fault::InputUnread,
                Some(_) => Fault::WrongAnswer,
                None => Fault::NoNumber,
            },
        })
    }
}
