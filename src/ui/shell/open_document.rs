//! Keeping one open document safe: its autosave, and its tie to a named file.

use std::path::Path;

use egui::Context;

use crate::document::Document;
use crate::formats::saved::{Link, Origin};
use crate::messages::{Language, tr};
use crate::storage::autosave::{Autosave, Slot, Snapshot, Status};
use crate::storage::{FileError, Saves};
use crate::ui::context::Change;

pub struct OpenDocument {
    pub link: Link,
    pub autosave: Autosave,
    /// Tells this document from any that takes its place while a save is under way.
    pub identity: u64,
    /// Counts edits, to tell whether any came during a save.
    pub edits: u64,
    /// The words of the last failure to save by name, until a save succeeds.
    pub save_failure: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Safety {
    Safe,
    Underway,
    InDanger,
}

impl OpenDocument {
    pub fn new(ctx: &Context, saves: &Saves, slot: Option<Slot>, link: Link) -> Self {
        let ctx = ctx.clone();
        let autosave = Autosave::start(saves, slot, move || ctx.request_repaint());
        Self { link, autosave, identity: rand::random(), edits: 0, save_failure: None }
    }

    pub fn keep(&mut self, change: Change, document: Document) {
        self.link.touched |= change >= Change::Progress;
        self.link.progress |= change == Change::Progress;
        if change >= Change::Content {
            self.link.note_edit();
            self.edits += 1;
        }
        self.autosave.submit(Snapshot::Work(Box::new(document), self.link.clone()));
    }

    /// A path that is not Unicode cannot be written to RON, so such a file is not remembered.
    pub fn origin(path: &Path, fingerprint: u64, older: bool) -> Option<Origin> {
        Some(Origin { path: std::path::absolute(path).ok()?.to_str()?.to_owned(), fingerprint, older })
    }

    pub fn file_name(&self) -> Option<String> {
        Some(Path::new(&self.link.file.as_ref()?.path).file_name()?.to_string_lossy().into_owned())
    }

    pub fn autosave_failure(&self) -> Option<FileError> {
        if let Status::Failed(error) = self.autosave.status() { Some(error) } else { None }
    }

    /// Whether closing now would lose work, or leave a file unsaved that the user meant to save.
    pub fn is_at_risk(&self) -> bool {
        self.save_failure.is_some() || self.is_losing_work()
    }

    /// Whether there is work that only the memory holds.
    pub fn is_losing_work(&self) -> bool {
        self.link.touched && self.link.whole_copy().is_none() && self.autosave_failure().is_some()
    }

    /// What the bar says. "Saved" is said only of what is on the disk.
    pub fn status(&self, lang: Language) -> (String, Safety) {
        let older = self.link.file.as_ref().is_some_and(|file| file.older);
        match (self.autosave.status(), self.file_name()) {
            _ if self.save_failure.is_some() => (tr!(lang, "status-save-failed"), Safety::InDanger),
            (_, Some(file)) if !older => (tr!(lang, "status-saved-as", file = file), Safety::Safe),
            (Status::Failed(_), _) => (tr!(lang, "status-not-saved"), Safety::InDanger),
            (Status::Saving, _) => (tr!(lang, "status-saving"), Safety::Underway),
            (Status::Saved, Some(file)) => (tr!(lang, "status-file-is-older", file = file), Safety::Safe),
            (Status::Saved, None) => (tr!(lang, "status-autosaved"), Safety::Safe),
        }
    }
}
