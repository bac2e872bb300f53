//! Pakli's window.

// A double-click must not open a console.
#![cfg_attr(windows, windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    pakli::internal::window_main()
}
