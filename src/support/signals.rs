//! The signals by which the system asks a process to stop.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::{flag, low_level};

use crate::support::logging::OrLog;

/// A logout, a closed terminal, `kill` and Ctrl+C, less those that this process was told to ignore.
pub fn requests_to_stop() -> impl Iterator<Item = i32> {
    [SIGTERM, SIGHUP, SIGINT].into_iter().filter(|&signal| !is_ignored(signal))
}

/// Runs `work`, which asks often whether it is to stop. If a signal said so, that signal ends the
/// process once the work has tidied up.
pub fn deferred<T>(work: impl FnOnce(&(dyn Fn() -> bool + Sync)) -> T) -> T {
    let caught = Arc::new(AtomicUsize::new(0));
    let is_over = Arc::new(AtomicBool::new(false));
    for signal in requests_to_stop().chain([SIGQUIT]) {
        flag::register_conditional_default(signal, is_over.clone()).or_log("watch for a signal");
        flag::register_usize(signal, caught.clone(), signal as usize).or_log("watch for a signal");
    }
    let result = work(&|| caught.load(SeqCst) != 0);
    is_over.store(true, SeqCst);
    if let signal @ 1.. = caught.load(SeqCst) {
        low_level::emulate_default_handler(signal as i32).or_log("stop as the signal asked");
    }
    result
}

/// As `nohup` arranges. Only Linux tells it without unsafe code.
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask =
        status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}
