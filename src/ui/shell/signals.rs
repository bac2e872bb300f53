//! The system's requests to stop: a logout, a closed terminal, `kill` and Ctrl+C.

use std::time::Duration;

use signal_hook::iterator::Signals;

use crate::support::logging::OrLog;
use crate::support::signals::requests_to_stop;

/// After this the signal has its usual effect, so that a window that hangs can still be stopped.
/// A second signal does not cut it short, since a logout sends two at once.
const TIME_TO_SAVE: Duration = Duration::from_secs(20);

/// Calls `stop` at the first such signal, in place of ending the process.
pub fn on_stop(stop: impl FnOnce() + Send + 'static) {
    let watcher = std::thread::Builder::new().spawn(|| {
        if let Ok(mut signals) = Signals::new(requests_to_stop())
            && let Some(signal) = signals.forever().next()
        {
            stop();
            std::thread::sleep(TIME_TO_SAVE);
            signal_hook::low_level::emulate_default_handler(signal).or_log("end by the signal");
        }
    });
    watcher.or_log("watch for signals");
}
