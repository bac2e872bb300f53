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
    let filters = filters(wanted, std::env::consts::OS).into_iter();
    let dialog = filters.fold(dialog, |dialog, (name, extensions)| dialog.add_filter(name, &extensions));
    match wanted {
        Wanted::File | Wanted::AnyFile | Wanted::Picture => dialog.pick_file(),
        Wanted::Folder => dialog.pick_folder(),
        Wanted::NewFile { name, extension } => {
            dialog.set_file_name(file_name(name, extension).unwrap_or_default()).save_file()
        }
    }
}

/// Each filter's name and extensions, on a system named as in `std::env::consts::OS`.
fn filters(wanted: &Wanted, system: &str) -> Vec<(&'static str, Vec<String>)> {
    // The portal and zenity take an extension as a pattern, in which case matters.
    let has_patterns = !["windows", "macos"].contains(&system);
    let filter = |name, extensions: &[&str]| {
        let patterns = extensions.iter().filter(|_| has_patterns).map(|ending| in_any_case(ending));
        (name, extensions.iter().map(|&ending| ending.to_owned()).chain(patterns).collect())
    };
    let everything = ("*", vec!["*".to_owned()]);
    match wanted {
        Wanted::AnyFile | Wanted::Folder => Vec::new(),
        Wanted::NewFile { extension, .. } => vec![filter(*extension, &[extension])],
        // There the filters become one list, with no way to ask for every file but to give none.
        Wanted::File | Wanted::Picture if system == "macos" => Vec::new(),
        Wanted::File => vec![filter("Pakli", &EXTENSIONS), everything],
        Wanted::Picture => vec![filter("PNG, JPEG, SVG", &picture::EXTENSIONS), everything],
    }
}

/// `[jJ][pP][gG]` for `jpg`.
fn in_any_case(extension: &str) -> String {
    extension.chars().map(|letter| format!("[{letter}{}]", letter.to_ascii_uppercase())).collect()
}

pub fn answer_to(asking: Asking) -> Answer {
    let started = Instant::now();
    match asking() {
        Some(path) => Answer::Chosen(path),
        None if started.elapsed() > NO_DIALOG => Answer::Cancelled,
        None => Answer::NoDialog,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_every_system_any_file_can_be_chosen_and_case_does_not_hide_one() {
        for wanted in [Wanted::File, Wanted::AnyFile, Wanted::Picture] {
            assert_eq!(filters(&wanted, "macos"), []);
        }
        let extensions =
            |system| filters(&Wanted::Picture, system).into_iter().map(|(_, endings)| endings).collect();
        let (linux, windows): (Vec<_>, Vec<_>) = (extensions("linux"), extensions("windows"));
        assert!(linux[0].contains(&"[jJ][pP][gG]".to_owned()) && linux[1] == ["*"], "{linux:?}");
        assert!(windows[0] == picture::EXTENSIONS && windows[1] == ["*"], "{windows:?}");
        let pdf = Wanted::NewFile { name: String::new(), extension: "pdf" };
        assert_eq!(filters(&pdf, "macos")[0].1, ["pdf"]);
        assert_eq!(filters(&pdf, "linux")[0].1, ["pdf", "[pP][dD][fF]"]);
    }
}
