//! Failures that there is nobody to show to, or that are not worth stopping for.

use std::fmt::Debug;

/// They go to standard error when `PAKLI_LOG` asks, as in `PAKLI_LOG=info`.
pub fn start() {
    env_logger::Builder::from_env(env_logger::Env::new().filter_or("PAKLI_LOG", "off")).init();
}

pub trait OrLog {
    /// `attempt` ends the sentence "could not …".
    fn or_log(self, attempt: &str);
}

impl<T, E: Debug> OrLog for Result<T, E> {
    fn or_log(self, attempt: &str) {
        if let Err(error) = self {
            log::warn!("could not {attempt}: {error:?}");
        }
    }
}
