//! Saving and exporting, and what to do when a named file is not as expected.

use std::path::{Path, PathBuf};

use super::App;
use crate::document::{Kind, Origin};
use crate::messages::{Say, tr};
use crate::storage::save::{Overwrite, check_unchanged, save};
use crate::storage::{FileError, FileErrorKind};
use crate::support::fingerprint;
use crate::ui::context::{
    Change, Command, Export, ExportError, ExportTarget, Exported, FileUse, Intent, Notice, Output, Question,
    Request,
};
use crate::ui::shell::open_document::OpenDocument;

/// What a document was when its save began.
struct Attempt {
    kind: Kind,
    identity: u64,
    edits: u64,
    fingerprint: u64,
}

impl App {
    /// Saves to the document's own file, only if that is still what was read.
    pub(super) fn save(&mut self, kind: Kind) {
        match self.documents[kind as usize].link.file.clone() {
            // The save under way will change what the file must be found to hold.
            _ if self.files.saving.is_running() => self.files.queued.push_back(Request::Save(kind)),
            Some(file) => {
                self.write(Output::Save(kind), file.path.into(), Overwrite::Unchanged(file.fingerprint))
            }
            None => self.choose(FileUse::Write(Output::Save(kind))),
        }
    }

    pub(super) fn write(&mut self, output: Output, path: PathBuf, overwrite: Overwrite) {
        let path = self.visit(path, matches!(output, Output::Export(Export { file: None, .. })));
        match output {
            _ if self.saves.holds_as_autosave(&path) => self.report(&FileErrorKind::AmongAutosaves.at(&path)),
            Output::Save(_) if self.files.saving.is_running() => {
                self.files.queued.push_back(Request::Write(output, path, overwrite))
            }
            Output::Save(kind) => self.start_saving(kind, path, overwrite),
            Output::Export(export) => self.start_exporting(export, path, overwrite),
        }
    }

    fn start_saving(&mut self, kind: Kind, path: PathBuf, overwrite: Overwrite) {
        let (disk, document) = (self.saves.disk.clone(), self.panels.get(kind).document());
        let OpenDocument { identity, edits, .. } = self.documents[kind as usize];
        let work = move |_: &_| {
            let mut attempt = Attempt { kind, identity, edits, fingerprint: 0 };
            let written = document.write().map_err(FileError::unfit(&path)).and_then(|bytes| {
                attempt.fingerprint = fingerprint::of(&bytes);
                save(&disk, &path, &bytes, overwrite)
            });
            (attempt, path, written)
        };
        self.files.saving = self
            .in_background(work, |app, (attempt, path, written)| app.after_saving(&attempt, &path, written));
    }

    fn start_exporting(&mut self, export: Export, path: PathBuf, mut overwrite: Overwrite) {
        if overwrite == Overwrite::Nothing {
            let sheet = self.panels.workshop.to_reload().map(|(sheet, _)| PathBuf::from(sheet.path));
            overwrite = Overwrite::unasked(&path, sheet.as_deref());
        }
        let (disk, write, target) = (self.saves.disk.clone(), export.write.clone(), path.clone());
        let job = self.in_background(
            move |progress| {
                (
                    write(ExportTarget { disk: &disk, path: &target, overwrite, progress }),
                    progress.is_cancelled(),
                )
            },
            move |app, (outcome, is_cancelled)| app.after_exporting(export, &path, outcome, is_cancelled),
        );
        self.files.exporting.push(job);
    }

    fn after_exporting(&mut self, export: Export, path: &Path, outcome: Exported, is_cancelled: bool) {
        match outcome {
            Ok(_) | Err(ExportError::NotMade(_)) if is_cancelled => return,
            Ok(kept) => {
                self.outbox.notices.push(Notice::news(tr!(
                    self.lang(),
                    "written",
                    file = path.display().to_string()
                )));
                return self.tell_of_kept(kept);
            }
            Err(ExportError::NotMade(why)) => self.outbox.notices.push(Notice::error(why)),
            Err(ExportError::NotWritten(error)) if error.is_in_the_way() => {
                self.ask_to_replace(Output::Export(export), path, &error)
            }
            Err(ExportError::NotWritten(error)) => self.report(&error),
        }
        self.quitting.call_off();
    }

    fn after_saving(&mut self, attempt: &Attempt, path: &Path, outcome: Result<Option<PathBuf>, FileError>) {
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
        self.quitting.call_off();
        let save_a_copy = Request::Choose(FileUse::Write(Output::Save(kind)));
        let question =
            Question::new(tr!(lang, "conflict-title"), tr!(lang, "conflict-text", error = error.say(lang)));
        let question = question.answer(tr!(lang, "save-a-copy"), save_a_copy.clone());
        match *error.kind {
            _ if !is_still_open => self.report(&error),
            FileErrorKind::Unfit(_) | FileErrorKind::Format(_) => self.report(&error),
            FileErrorKind::Exists => self.ask_to_replace(Output::Save(kind), path, &error),
            FileErrorKind::Changed => self.dialogs.push(Box::new(
                question.answer(tr!(lang, "reload"), Request::Read(Intent::Open, path.to_owned())),
            )),
            FileErrorKind::Deleted => self.dialogs.push(Box::new(question.answer(
                tr!(lang, "save-again"),
                Request::Write(Output::Save(kind), path.to_owned(), Overwrite::Nothing),
            ))),
            _ => {
                self.documents[kind as usize].save_failure = Some(error.say(lang));
                self.outbox
                    .notices
                    .push(Notice::error(error.say(lang)).offering(Command::SaveAs.say(lang), save_a_copy));
            }
        }
    }

    fn ask_to_replace(&mut self, output: Output, path: &Path, error: &FileError) {
        let lang = self.lang();
        let question = match output {
            Output::Export(Export { file: None, .. }) => Question::new(
                tr!(lang, "replace-images-title"),
                tr!(lang, "replace-images", error = error.say(lang)),
            ),
            _ => Question::new(tr!(lang, "replace-title"), error.say(lang) + "."),
        };
        let question =
            question.answer(tr!(lang, "choose-another"), Request::Choose(FileUse::Write(output.clone())));
        self.dialogs.push(Box::new(
            question
                .answer(tr!(lang, "replace"), Request::Write(output, path.to_owned(), Overwrite::Anything)),
        ));
    }

    /// Looks whether the named files still hold what the bar says they do.
    pub(super) fn check_named_files(&mut self) {
        for kind in Kind::ALL {
            let Some(known) = self.documents[kind as usize].link.file.clone().filter(|file| !file.older)
            else {
                continue;
            };
            let job = self.in_background(
                move |_| (check_unchanged(Path::new(&known.path), known.fingerprint), known),
                move |app, (checked, known)| {
                    checked.unwrap_or_else(|error| app.tell_of_difference(kind, &known, error))
                },
            );
            self.files.chores.push(job);
        }
    }

    fn tell_of_difference(&mut self, kind: Kind, known: &Origin, error: FileError) {
        if self.documents[kind as usize].link.file.as_ref() != Some(known) || self.files.is_saving() {
            return;
        }
        self.documents[kind as usize].keep(Change::Content, self.panels.get(kind).document());
        let mut notice = Notice::error(error.say(self.lang()));
        if *error.kind == FileErrorKind::Changed {
            let reload = Request::Read(Intent::Open, error.path);
            notice = notice.offering(tr!(self.lang(), "reload"), reload);
        }
        self.outbox.notices.push(notice);
    }

    fn tell_of_kept(&mut self, kept: Option<PathBuf>) {
        let lang = self.lang();
        self.outbox.notices.extend(
            kept.map(|kept| Notice::news(tr!(lang, "file-kept-aside", file = kept.display().to_string()))),
        );
    }
}
