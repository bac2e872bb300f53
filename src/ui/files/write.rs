//! Saving and exporting, and what to do when the file is not as expected.

use std::path::{Path, PathBuf};

use super::{Errand, Sequel};
use crate::formats::deck;
use crate::formats::document::Kind;
use crate::messages::{Say, tr};
use crate::storage::read::fingerprint;
use crate::storage::save::{Over, save, save_all};
use crate::storage::{FileError, Trouble};
use crate::ui::App;
use crate::ui::command::Command;
use crate::ui::desk::Desk;
use crate::ui::dialogs::Question;
use crate::ui::job::Job;
use crate::ui::notices::Notice;
use crate::ui::panel::{Change, Request};

/// What a document was when its save began.
struct Attempt {
    kind: Kind,
    identity: u64,
    edits: u64,
    fingerprint: u64,
}

impl App {
    /// Saves to the document's own file, only if that is still what was read.
    pub(in crate::ui) fn save(&mut self, kind: Kind) {
        match self.desks[kind as usize].link.file.clone() {
            // The save under way will change what the file must be found to hold.
            _ if self.files.writing.is_some() => self.files.queued = Some(Request::Save(kind)),
            Some(file) => self.start(Errand::Save(kind), file.path.into(), Over::Unchanged(file.fingerprint)),
            None => self.choose(Errand::Save(kind)),
        }
    }

    pub(super) fn start_writing(&mut self, errand: Errand, path: PathBuf, over: Over) {
        let disk = self.saves.disk.clone();
        match errand.clone() {
            _ if self.saves.holds_as_autosave(&path) => self.report(&Trouble::AmongAutosaves.at(&path)),
            Errand::Save(_) if self.files.writing.is_some() => {
                self.files.queued = Some(Request::Use(errand, path, over))
            }
            Errand::Save(kind) => {
                let (document, Desk { identity, edits, .. }) =
                    (self.panels.get(kind).document(), &self.desks[kind as usize]);
                let mut attempt = Attempt { kind, identity: *identity, edits: *edits, fingerprint: 0 };
                self.files.writing = Some(Job::spawn(&self.ctx, move |_| -> Sequel {
                    let bytes = document
                        .write()
                        .map_err(FileError::unfit(&path))
                        .inspect(|bytes| attempt.fingerprint = fingerprint(bytes));
                    let outcome = bytes.and_then(|bytes| save(&disk, &path, &bytes, over));
                    Box::new(move |app| app.after_saving(&attempt, &path, outcome))
                }));
            }
            Errand::Export { make, .. } => {
                self.files.export(Job::spawn(&self.ctx, move |progress| -> Sequel {
                    match make(progress).map(|bytes| save(&disk, &path, &bytes, over)) {
                        Ok(outcome) => Box::new(move |app| app.after_exporting(errand, &path, outcome)),
                        Err(why) => Box::new(move |app| app.outbox.notices.push(Notice::error(why))),
                    }
                }));
            }
            Errand::Tests { count, seed } => {
                self.files.export(Job::spawn(&self.ctx, move |progress| -> Sequel {
                    let outcome = save_all(
                        &disk,
                        &path,
                        &deck::test_files(count, seed).collect::<Vec<_>>(),
                        over,
                        progress,
                    );
                    Box::new(move |app| app.after_exporting(errand, &path, outcome.map(|()| None)))
                }));
            }
            _ => {}
        }
    }

    fn after_exporting(&mut self, errand: Errand, path: &Path, outcome: Result<Option<PathBuf>, FileError>) {
        match outcome {
            Ok(kept) => {
                self.outbox.notices.push(Notice::news(tr!(
                    self.lang(),
                    "written",
                    file = path.display().to_string()
                )));
                self.tell_of_kept(kept);
            }
            Err(error) if *error.trouble == Trouble::Exists => self.ask_to_replace(errand, path, &error),
            Err(error) => self.report(&error),
        }
    }

    fn after_saving(&mut self, attempt: &Attempt, path: &Path, outcome: Result<Option<PathBuf>, FileError>) {
        let (kind, lang) = (attempt.kind, self.lang());
        let desk = &mut self.desks[kind as usize];
        let is_still_open = desk.identity == attempt.identity;
        let trouble = outcome.as_ref().err().map(|error| (*error.trouble).clone());
        if is_still_open && matches!(trouble, None | Some(Trouble::Unsynced(_))) {
            // Unsynced, the file is the new one all the same, and trying again must expect that.
            desk.link.file =
                Desk::origin(path, attempt.fingerprint, trouble.is_some() || desk.edits != attempt.edits);
            desk.save_failure.take().inspect(|text| self.notices.withdraw(text));
            self.with_panel(kind, |_, cx| cx.changed(Change::View));
            self.remember(path);
        }
        let error = match outcome {
            Ok(kept) => return self.tell_of_kept(kept),
            Err(error) => error,
        };
        let save_a_copy = Request::Choose(Errand::Save(kind));
        let question =
            Question::new(tr!(lang, "conflict-title"), tr!(lang, "conflict-text", error = error.say(lang)));
        let question = question.answer(tr!(lang, "save-a-copy"), save_a_copy.clone());
        let with_path = |errand| Request::Use(errand, path.to_owned(), Over::Nothing);
        match *error.trouble {
            _ if !is_still_open => self.report(&error),
            Trouble::Unfit(_) | Trouble::Format(_) => self.report(&error),
            Trouble::Exists => self.ask_to_replace(Errand::Save(kind), path, &error),
            Trouble::Changed => {
                self.dialogs.push(Box::new(question.answer(tr!(lang, "reload"), with_path(Errand::Open))))
            }
            Trouble::Deleted => self
                .dialogs
                .push(Box::new(question.answer(tr!(lang, "save-again"), with_path(Errand::Save(kind))))),
            _ => {
                self.desks[kind as usize].save_failure = Some(error.say(lang));
                self.outbox
                    .notices
                    .push(Notice::error(error.say(lang)).offering(Command::SaveAs.say(lang), save_a_copy));
            }
        }
    }

    fn ask_to_replace(&mut self, errand: Errand, path: &Path, error: &FileError) {
        let lang = self.lang();
        let question = match errand {
            Errand::Tests { .. } => Question::new(
                tr!(lang, "replace-tests-title"),
                tr!(lang, "replace-tests", folder = path.display().to_string()),
            ),
            _ => Question::new(tr!(lang, "replace-title"), error.say(lang) + "."),
        };
        let question = question.answer(tr!(lang, "choose-another"), Request::Choose(errand.clone()));
        self.dialogs.push(Box::new(
            question.answer(tr!(lang, "replace"), Request::Use(errand, path.to_owned(), Over::Anything)),
        ));
    }

    fn tell_of_kept(&mut self, kept: Option<PathBuf>) {
        let lang = self.lang();
        self.outbox.notices.extend(
            kept.map(|kept| Notice::news(tr!(lang, "file-kept-aside", file = kept.display().to_string()))),
        );
    }
}
