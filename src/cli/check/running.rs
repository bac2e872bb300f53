//! What the checks that run a program have in common.

use std::time::Duration;

use clap::Args;

use crate::cli::output::seed_or_fresh;
use crate::marking::program::{MOST_SECONDS, USUAL_SECONDS};
use crate::pile::cases::Dealing;
/// The program is in a process group of its own, which Ctrl+C does not reach.
#[cfg(unix)]
pub use crate::support::signals::deferred as stoppable;

/// Windows ends the program when this process ends.
#[cfg(not(unix))]
pub fn stoppable<T>(work: impl FnOnce(crate::marking::program::IsCancelled) -> T) -> T {
    work(&|| false)
}

#[derive(Args)]
pub struct Trial {
    /// The same seed gives the same decks
    #[arg(long)]
    seed: Option<u64>,
    /// Deal up to 104 cards, where the exercise has one deck of 52
    #[arg(long)]
    two_decks: bool,
    /// How long a program may take for each run
    #[arg(long, value_name = "SECONDS", default_value_t = USUAL_SECONDS.into(), value_parser = seconds)]
    timeout: f64,
}

fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= f64::from(MOST_SECONDS));
    seconds.ok_or_else(|| format!("it must be a number above 0, and at most {MOST_SECONDS}"))
}

impl Trial {
    pub fn dealing(&self) -> Dealing {
        Dealing { seed: seed_or_fresh(self.seed), two_decks: self.two_decks }
    }

    pub fn timeout(&self) -> Duration {
        Duration::from_secs_f64(self.timeout)
    }
}
