//! The system's requests to stop: a logout, a closed terminal, `kill` and Ctrl+C.

use std::time::Duration;

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

/// After this the signal has its usual effect, so that a window that hangs can still be stopped.
/// A second signal does not cut it short, since a logout sends two at once.
const TIME_TO_SAVE: Duration = Duration::from_secs(20);

/// Calls `stop` at the first such signal, in place of ending the process.
pub fn on_stop(stop: impl FnOnce() + Send + 'static) {
    _ = std::thread::Builder::new().spawn(|| {
        let heeded = [SIGTERM, SIGHUP, SIGINT].into_iter().filter(|&signal| !is_ignored(signal));
        if let Ok(mut signals) = Signals::new(heeded)
            && let Some(signal) = signals.forever().next()
        {
            stop();
            std::thread::sleep(TIME_TO_SAVE);
            _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

/// As `nohup` arranges. Only Linux tells it without unsafe code.
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask =
        status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}
