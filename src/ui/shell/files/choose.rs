//! Asking for a file with the system's own dialog.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::face::picture;
use crate::storage::file_name;
use crate::storage::recent::EXTENSIONS;

/// A system dialog that says "cancelled" sooner than a person could was never shown.
const NO_DIALOG: Duration = Duration::from_millis(400);

/// What the user is asked to point at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    File,
    AnyFile,
    Picture,
    NewFile { name: String, extension: &'static str },
    Folder,
}

pub enum Answer {
    Chosen(PathBuf),
    Cancelled,
    /// The system has no dialog to show.
    NoDialog,
}

/// Shows a dialog and waits for the user, so call it off the UI thread.
pub type Asking = Box<dyn FnOnce() -> Option<PathBuf> + Send>;

/// Makes a dialog from a title, what is wanted and a folder.
pub type SystemDialogs = Box<dyn Fn(String, Wanted, PathBuf) -> Asking>;

/// Dialogs that belong to the window, so that they stay in front of it.
pub fn dialogs_over(creation: &eframe::CreationContext) -> SystemDialogs {
    // Only the handle is kept: eframe does not end while anything holds the window itself.
    let blank = rfd::FileDialog::new().set_parent(creation);
    Box::new(move |title, wanted, folder| {
        let dialog = blank.clone().set_title(title).set_directory(folder);
        Box::new(move || show(dialog, &wanted))
    })
}

fn show(dialog: rfd::FileDialog, wanted: &Wanted) -> Option<PathBuf> {
    match wanted {
        Wanted::File => dialog.add_filter("Pakli", &EXTENSIONS).add_filter("*", &["*"]).pick_file(),
        Wanted::AnyFile => dialog.pick_file(),
        Wanted::Picture => {
            dialog.add_filter("PNG, JPEG, SVG", &picture::EXTENSIONS).add_filter("*", &["*"]).pick_file()
        }
        Wanted::Folder => dialog.pick_folder(),
        Wanted::NewFile { name, extension } => dialog
            .add_filter(*extension, &[extension])
            .set_file_name(file_name(name, extension).unwrap_or_default())
            .save_file(),
    }
}

pub fn answer_to(asking: Asking) -> Answer {
    let started = Instant::now();
    match asking() {
        Some(path) => Answer::Chosen(path),
        None if started.elapsed() > NO_DIALOG => Answer::Cancelled,
        None => Answer::NoDialog,
    }
}
