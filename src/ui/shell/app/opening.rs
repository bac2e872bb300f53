//! Putting a file that was read in its place, and noticing when a named file changes.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::App;
use crate::abilities::CardSet;
use crate::document::{Document, Kind};
use crate::formats::FormatError;
use crate::formats::saved::{Link, Origin};
use crate::messages::{Say, tr};
use crate::storage::save::{Overwrite, check_unchanged};
use crate::storage::{FileError, FileErrorKind};
use crate::ui::context::{Change, FileAction, Notice, Request};
use crate::ui::kit::job::Job;
use crate::ui::shell::files::{Finished, Loaded, load};

impl App {
    pub(super) fn start_reading(&mut self, action: FileAction, path: PathBuf) {
        let is_autosave = self.saves.holds_as_autosave(&path)
            && path.extension().is_some_and(|extension| extension == "ron");
        if let Some(kind) = Kind::ALL
            .into_iter()
            .find(|&kind| is_autosave && self.documents[kind as usize].autosave.is_at(&path))
        {
            self.offers_tables &= kind != Kind::Table;
            self.make_latest(kind);
            return self.show_panel(kind);
        }
        // Cards that are opened at the table are meant to be played with.
        let is_at_the_table = self.start_page.is_none()
            && self.settings.panel == Kind::Table
            && self.ctx.cumulative_frame_nr() > 1;
        let for_table = is_at_the_table && matches!(action, FileAction::Open)
            || matches!(action, FileAction::CardsForTable);
        let lang = self.lang();
        self.files.reading = Some(Job::spawn(&self.ctx, move |_| {
            let loaded = load(&action, &path, is_autosave, for_table, lang);
            Finished::Read { action, path, for_table, loaded }
        }));
    }

    pub(super) fn refuse(&mut self, error: &FileError) {
        let mut notice = Notice::error(error.say(self.lang()));
        if matches!(*error.kind, FileErrorKind::Format(FormatError::Deck(_))) {
            notice = notice.offering(
                tr!(self.lang(), "open-to-mend"),
                Request::Use(FileAction::OpenAsText, error.path.clone(), Overwrite::Nothing),
            );
        }
        self.outbox.notices.push(notice);
    }

    pub(super) fn take_up(&mut self, action: &FileAction, path: &Path, loaded: Loaded, for_table: bool) {
        if !self.saves.holds_as_autosave(path) && !matches!(loaded, Loaded::Picture(_)) {
            self.remember(path);
        }
        match loaded {
            Loaded::Picture(picture) if matches!(action, FileAction::BackPicture) => {
                self.carry_out(Request::SetBackPicture(picture))
            }
            Loaded::Picture(picture) => self.carry_out(Request::SetPicture(Some(picture))),
            Loaded::Sheet(import) => match import.without_asking() {
                Some(request) => self.carry_out(request),
                None => self.dialogs.push(import),
            },
            Loaded::Document { document, link, slot } => {
                let is_autosave = self.saves.holds_as_autosave(path);
                let set = match &*document {
                    Document::Cards(work) if for_table && !is_autosave => {
                        CardSet::from_spec(work.spec()).ok().map(Arc::new)
                    }
                    Document::Table(work) if matches!(action, FileAction::CardsForTable) => {
                        Some(work.session.table().shared_set().clone())
                    }
                    _ => None,
                };
                match set {
                    Some(set) => self.carry_out(Request::NewTable(set)),
                    None if matches!(action, FileAction::CardsForTable) => {
                        self.report(&FileErrorKind::WrongKind(Kind::Cards).at(path))
                    }
                    None => {
                        self.dialogs.clear();
                        // An example opens as an unnamed copy, so that it stays as it was shipped.
                        let is_an_example = path.starts_with(self.saves.root().join("examples"));
                        self.install(*document, if is_an_example { Link::default() } else { link }, slot);
                        self.check_named_files();
                    }
                }
            }
        }
    }

    /// Looks whether the named files still hold what the bar says they do.
    pub(super) fn check_named_files(&mut self) {
        for kind in Kind::ALL {
            let Some(known) = self.documents[kind as usize].link.file.clone().filter(|file| !file.older)
            else {
                continue;
            };
            self.files.add_chore(Job::spawn(&self.ctx, move |_| {
                match check_unchanged(Path::new(&known.path), known.fingerprint) {
                    Ok(()) => Finished::Nothing,
                    Err(error) => Finished::Differs { kind, known, error },
                }
            }));
        }
    }

    pub(super) fn tell_of_difference(&mut self, kind: Kind, known: &Origin, error: FileError) {
        if self.documents[kind as usize].link.file.as_ref() != Some(known) || self.files.is_writing() {
            return;
        }
        self.documents[kind as usize].keep(Change::Content, self.panels.get(kind).document());
        let mut notice = Notice::error(error.say(self.lang()));
        if *error.kind == FileErrorKind::Changed {
            let reload = Request::Use(FileAction::Reopen, error.path, Overwrite::Nothing);
            notice = notice.offering(tr!(self.lang(), "reload"), reload);
        }
        self.outbox.notices.push(notice);
    }
}
