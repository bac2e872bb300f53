//! Saving and exporting, and what to do when the file is not as expected.

use std::path::{Path, PathBuf};

use super::App;
use crate::document::Kind;
use crate::export::{Cards, Images};
use crate::formats::deck;
use crate::formats::sheet::Dialect;
use crate::messages::{Say, sentence, tr};
use crate::storage::save::{Overwrite, export, export_all, export_each, save};
use crate::storage::{FileError, FileErrorKind, sheet_export};
use crate::ui::context::{Command, FileAction, Notice, Question, Request};
use crate::ui::kit::job::Job;
use crate::ui::shell::files::{Attempt, Finished, Written};
use crate::ui::shell::open_document::OpenDocument;

impl App {
    /// Saves to the document's own file, only if that is still what was read.
    pub(super) fn save(&mut self, kind: Kind) {
        match self.documents[kind as usize].link.file.clone() {
            // The save under way will change what the file must be found to hold.
            _ if self.files.writing.is_some() => self.files.queued.push_back(Request::Save(kind)),
            Some(file) => {
                self.start(FileAction::Save(kind), file.path.into(), Overwrite::Unchanged(file.fingerprint))
            }
            None => self.choose(FileAction::Save(kind)),
        }
    }

    pub(super) fn start_writing(&mut self, action: FileAction, path: PathBuf, overwrite: Overwrite) {
        let disk = self.saves.disk.clone();
        let overwrite = if overwrite == Overwrite::Nothing && !matches!(action, FileAction::Save(_)) {
            let sheet = self.panels.workshop.to_reload().map(|(sheet, _)| PathBuf::from(sheet.path));
            Overwrite::unasked(&path, sheet.as_deref())
        } else {
            overwrite
        };
        match action.clone() {
            _ if self.saves.holds_as_autosave(&path) => self.report(&FileErrorKind::AmongAutosaves.at(&path)),
            FileAction::Save(_) if self.files.writing.is_some() => {
                self.files.queued.push_back(Request::Use(action, path, overwrite))
            }
            FileAction::Save(kind) => {
                let (document, OpenDocument { identity, edits, .. }) =
                    (self.panels.get(kind).document(), &self.documents[kind as usize]);
                let mut attempt = Attempt { kind, identity: *identity, edits: *edits, fingerprint: 0 };
                self.files.writing = Some(Job::spawn(&self.ctx, move |_| {
                    let written = document.write().map_err(FileError::unfit(&path)).and_then(|bytes| {
                        attempt.fingerprint = crate::support::fingerprint::of(&bytes);
                        save(&disk, &path, &bytes, overwrite)
                    });
                    Finished::Saved { attempt, path, written }
                }));
            }
            FileAction::Export { make, .. } => {
                self.files.making.push(Job::spawn(&self.ctx, move |progress| match make(progress) {
                    Ok(bytes) => Finished::Made { action, path, overwrite, bytes },
                    Err(why) => Finished::NotMade(why),
                }));
            }
            FileAction::ExportSheet(set) => {
                let dialect = Dialect::Excel(self.lang());
                self.files.exporting.push(Job::spawn(&self.ctx, move |_| {
                    let written = sheet_export::write(&disk, &path, &set, dialect, overwrite);
                    Finished::Exported { action, path, written }
                }));
            }
            FileAction::Images { set, cards, kind } => {
                let lang = self.lang();
                self.files.exporting.push(Job::spawn(&self.ctx, move |progress| {
                    let cards = Cards::new(&set, &cards, lang);
                    let written = Images::new(&cards, kind).map(|images| {
                        export_each(
                            &disk,
                            &path,
                            &images.file_names(),
                            images.files(&path),
                            overwrite,
                            progress,
                        )
                    });
                    match written {
                        Err(why) | Ok(Ok(Err(why))) => Finished::NotMade(sentence(&why.say(lang))),
                        Ok(Ok(_)) if progress.is_cancelled() => Finished::Nothing,
                        Ok(written) => Finished::Exported { action, path, written: written.map(|_| None) },
                    }
                }));
            }
            FileAction::Tests { count, dealing } => {
                let lang = self.lang();
                self.files.exporting.push(Job::spawn(&self.ctx, move |progress| {
                    let files = deck::test_files(count, dealing, lang);
                    let written = export_all(&disk, &path, &files, overwrite, progress).map(|()| None);
                    match written {
                        Ok(_) if progress.is_cancelled() => Finished::Nothing,
                        _ => Finished::Exported { action, path, written },
                    }
                }));
            }
            _ => {}
        }
    }

    pub(super) fn write_export(
        &mut self,
        action: FileAction,
        path: PathBuf,
        overwrite: Overwrite,
        bytes: Vec<u8>,
    ) {
        let disk = self.saves.disk.clone();
        self.files.exporting.push(Job::spawn(&self.ctx, move |_| {
            let written = export(&disk, &path, &bytes, overwrite);
            Finished::Exported { action, path, written }
        }));
    }

    pub(super) fn after_exporting(&mut self, action: FileAction, path: &Path, outcome: Written) {
        match outcome {
            Ok(kept) => {
                self.outbox.notices.push(Notice::news(tr!(
                    self.lang(),
                    "written",
                    file = path.display().to_string()
                )));
                self.tell_of_kept(kept);
            }
            Err(error) if error.is_in_the_way() => self.ask_to_replace(action, path, &error),
            Err(error) => self.report(&error),
        }
    }

    pub(super) fn after_saving(&mut self, attempt: &Attempt, path: &Path, outcome: Written) {
        let (kind, lang) = (attempt.kind, self.lang());
        let open = &mut self.documents[kind as usize];
        let is_still_open = open.identity == attempt.identity;
        let failure = outcome.as_ref().err().map(|error| (*error.kind).clone());
        if is_still_open && matches!(failure, None | Some(FileErrorKind::Unsynced(_))) {
            // Unsynced, the file is the new one all the same, and trying again must expect that.
            open.link.file = OpenDocument::origin(
                path,
                attempt.fingerprint,
                failure.is_some() || open.edits != attempt.edits,
            );
            if let Some(text) = open.save_failure.take() {
                self.notices.withdraw(&text);
            }
            self.make_latest(kind);
            self.remember(path);
        }
        let error = match outcome {
            Ok(kept) => return self.tell_of_kept(kept),
            Err(error) => error,
        };
        let save_a_copy = Request::Choose(FileAction::Save(kind));
        let question =
            Question::new(tr!(lang, "conflict-title"), tr!(lang, "conflict-text", error = error.say(lang)));
        let question = question.answer(tr!(lang, "save-a-copy"), save_a_copy.clone());
        let with_path = |action| Request::Use(action, path.to_owned(), Overwrite::Nothing);
        match *error.kind {
            _ if !is_still_open => self.report(&error),
            FileErrorKind::Unfit(_) | FileErrorKind::Format(_) => self.report(&error),
            FileErrorKind::Exists => self.ask_to_replace(FileAction::Save(kind), path, &error),
            FileErrorKind::Changed => self
                .dialogs
                .push(Box::new(question.answer(tr!(lang, "reload"), with_path(FileAction::Reopen)))),
            FileErrorKind::Deleted => self
                .dialogs
                .push(Box::new(question.answer(tr!(lang, "save-again"), with_path(FileAction::Save(kind))))),
            _ => {
                self.documents[kind as usize].save_failure = Some(error.say(lang));
                self.outbox
                    .notices
                    .push(Notice::error(error.say(lang)).offering(Command::SaveAs.say(lang), save_a_copy));
            }
        }
    }

    fn ask_to_replace(&mut self, action: FileAction, path: &Path, error: &FileError) {
        let lang = self.lang();
        let question = match action {
            FileAction::Tests { .. } | FileAction::Images { .. } => Question::new(
                tr!(lang, "replace-images-title"),
                tr!(lang, "replace-images", error = error.say(lang)),
            ),
            _ => Question::new(tr!(lang, "replace-title"), error.say(lang) + "."),
        };
        let question = question.answer(tr!(lang, "choose-another"), Request::Choose(action.clone()));
        self.dialogs.push(Box::new(
            question.answer(tr!(lang, "replace"), Request::Use(action, path.to_owned(), Overwrite::Anything)),
        ));
    }

    fn tell_of_kept(&mut self, kept: Option<PathBuf>) {
        let lang = self.lang();
        self.outbox.notices.extend(
            kept.map(|kept| Notice::news(tr!(lang, "file-kept-aside", file = kept.display().to_string()))),
        );
    }
}
