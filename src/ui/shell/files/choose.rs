//! Asking for a file with the system's own dialog.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::storage::file_name;
use crate::storage::recent::EXTENSIONS;

/// A system dialog that says "cancelled" sooner than a person could was never shown.
const NO_DIALOG: Duration = Duration::from_millis(400);

/// What the user is asked to point at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    File,
    NewFile { name: String, extension: &'static str },
    Folder,
}

pub enum Answer {
    Chosen(PathBuf),
    Cancelled,
    /// The system has no dialog to show.
    NoDialog,
}

/// Waits for the user, so call it off the UI thread.
pub fn ask_system(title: String, wanted: &Wanted, folder: PathBuf) -> Answer {
    let started = Instant::now();
    let dialog = rfd::FileDialog::new().set_title(title).set_directory(folder);
    let chosen = match wanted {
        Wanted::File => dialog.add_filter("Pakli", &EXTENSIONS).add_filter("*", &["*"]).pick_file(),
        Wanted::Folder => dialog.pick_folder(),
        Wanted::NewFile { name, extension } => dialog
            .add_filter(*extension, &[extension])
            .set_file_name(file_name(name, extension).unwrap_or_default())
            .save_file(),
    };
    match chosen {
        Some(path) => Answer::Chosen(path),
        None if started.elapsed() > NO_DIALOG => Answer::Cancelled,
        None => Answer::NoDialog,
    }
}
