//! From a wish for a file to a job on it, and from that job's end to what follows.

use std::path::{Path, PathBuf};

use egui::Event;

use super::App;
use crate::document::Kind;
use crate::face::picture;
use crate::messages::{Say, tr};
use crate::storage::save::Overwrite;
use crate::storage::{Saves, file_name};
use crate::support::parallel::Progress;
use crate::ui::context::{FileAction, Notice, Question, Request};
use crate::ui::kit::job::{Crashed, Job};
use crate::ui::shell::dialogs::Picker;
use crate::ui::shell::files::{Answer, Finished, Wanted, answer_to};

const RECENT_FILES: usize = 20;

impl App {
    fn wanted(&self, action: &FileAction) -> (String, Wanted) {
        let lang = self.lang();
        match action {
            FileAction::Open
            | FileAction::Reopen
            | FileAction::OpenAsText
            | FileAction::CardsForTable
            | FileAction::Import
            | FileAction::ForDialog
            | FileAction::Reload(..) => (tr!(lang, "choose-file"), Wanted::File),
            FileAction::Picture | FileAction::BackPicture => (tr!(lang, "picture-title"), Wanted::Picture),
            FileAction::Program => (tr!(lang, "solution-choose-title"), Wanted::AnyFile),
            FileAction::Save(kind) => {
                let name = self.documents[*kind as usize]
                    .file_name()
                    .unwrap_or_else(|| kind.say(lang).to_lowercase());
                (
                    tr!(lang, "choose-save", kind = kind.say(lang).to_lowercase()),
                    Wanted::NewFile { name, extension: kind.extension() },
                )
            }
            FileAction::Export { name, extension, .. } => {
                (tr!(lang, "choose-export"), Wanted::NewFile { name: name.clone(), extension })
            }
            FileAction::ExportSheet(_) => (
                tr!(lang, "choose-export"),
                Wanted::NewFile { name: tr!(lang, "file-name-cards"), extension: "csv" },
            ),
            FileAction::Images { .. } | FileAction::Tests { .. } | FileAction::SavesFolder => {
                (tr!(lang, "choose-folder"), Wanted::Folder)
            }
        }
    }

    /// Where a dialog begins.
    fn first_folder(&self) -> PathBuf {
        let home = directories::BaseDirs::new().map(|dirs| dirs.home_dir().to_owned());
        let folders = [
            self.last_folder.clone(),
            Some(self.saves.root().to_owned()),
            Some(Saves::in_data_folder()),
            home,
        ];
        folders.into_iter().flatten().find(|folder| folder.is_dir()).unwrap_or_else(std::env::temp_dir)
    }

    /// Asks with the system's dialog, or with the window's own where there is none.
    pub(super) fn choose(&mut self, action: FileAction) {
        let Some(system_dialogs) = &self.system_dialogs else { return self.choose_here(action) };
        if self.files.choosing.is_some() {
            // Not every system keeps its dialog in front, or keeps the keys from the window.
            let lang = self.lang();
            let question = Question::new(tr!(lang, "choosing-title"), tr!(lang, "choosing-text"));
            let question = question.answer(tr!(lang, "choose-here"), Request::ChooseHere(action));
            return self.dialogs.push(Box::new(question));
        }
        let (title, wanted) = self.wanted(&action);
        let asking = system_dialogs(title, wanted.clone(), self.first_folder());
        let ask = move |_: &Progress| Finished::Asked { action, wanted, answer: answer_to(asking) };
        self.files.choosing = Some(Job::spawn(&self.ctx, ask));
    }

    pub(super) fn choose_here(&mut self, action: FileAction) {
        let (title, wanted) = self.wanted(&action);
        self.dialogs.push(Box::new(Picker::new(title, wanted, action, self.first_folder(), &self.saves)));
    }

    /// The system has asked about replacing the name as typed, but not once an ending is added.
    fn use_system_choice(&mut self, action: FileAction, wanted: &Wanted, path: PathBuf) {
        let Wanted::NewFile { extension, .. } = wanted else {
            return self.start(action, path, Overwrite::Nothing);
        };
        match file_name(&path.file_name().unwrap_or_default().to_string_lossy(), extension)
            .map(|name| path.with_file_name(name))
        {
            Ok(whole) if whole == path => self.start(action, path, Overwrite::Anything),
            Ok(whole) => self.start(action, whole, Overwrite::Nothing),
            Err(error) => self.report(&error),
        }
    }

    pub(super) fn start(&mut self, action: FileAction, path: PathBuf, overwrite: Overwrite) {
        let path = std::path::absolute(&path).unwrap_or(path);
        if !self.saves.holds_as_autosave(&path) {
            let is_a_folder = matches!(
                action,
                FileAction::Images { .. } | FileAction::Tests { .. } | FileAction::SavesFolder
            );
            self.last_folder =
                if is_a_folder { Some(path.clone()) } else { path.parent().map(Path::to_owned) };
        }
        match action {
            FileAction::SavesFolder => self.move_saves(path),
            FileAction::Program | FileAction::ForDialog => _ = self.offer_to_dialog(&path),
            FileAction::Open
            | FileAction::Reopen
            | FileAction::OpenAsText
            | FileAction::CardsForTable
            | FileAction::Import
            | FileAction::Picture
            | FileAction::BackPicture
            | FileAction::Reload(..) => self.start_reading(action, path),
            FileAction::Save(_)
            | FileAction::Export { .. }
            | FileAction::ExportSheet(_)
            | FileAction::Images { .. }
            | FileAction::Tests { .. } => self.start_writing(action, path, overwrite),
        }
    }

    fn offer_to_dialog(&mut self, path: &Path) -> bool {
        self.ctx.request_repaint();
        self.dialogs.last_mut().is_some_and(|dialog| dialog.take_file(path))
    }

    pub(super) fn report(&mut self, error: &impl Say) {
        self.outbox.notices.push(Notice::error(error.say(self.lang())));
    }

    pub(super) fn remember(&mut self, path: &Path) {
        if let Some(path) = path.to_str() {
            self.settings.recent.retain(|known| known != path);
            self.settings.recent.insert(0, path.to_owned());
            self.settings.recent.truncate(RECENT_FILES);
        }
    }

    pub(super) fn show_saves_folder(&mut self) {
        // The path is told too, since not every system has a file manager to open.
        let folder = self.saves.root().display().to_string();
        _ = self.saves.prepare().map(|()| ::open::that_detached(self.saves.root()));
        self.outbox.notices.push(Notice::news(tr!(self.lang(), "saves-are-in", folder = folder)));
    }

    fn follow_up(&mut self, result: Result<Finished, Crashed>) {
        self.ctx.request_repaint();
        if result.as_ref().map_or(true, Finished::is_unwritten) {
            self.quitting.call_off();
        }
        let Ok(finished) = result else {
            return self.outbox.notices.push(Notice::error(tr!(self.lang(), "job-crashed")));
        };
        match finished {
            Finished::Asked { action, wanted, answer: Answer::Chosen(path) } => {
                self.use_system_choice(action, &wanted, path)
            }
            Finished::Asked { action, answer: Answer::NoDialog, .. } => {
                self.system_dialogs = None;
                self.choose(action);
            }
            Finished::Read { action, path, for_table, loaded: Ok(loaded) } => {
                self.take_up(&action, &path, loaded, for_table)
            }
            Finished::Read { loaded: Err(error), .. } => self.refuse(&error),
            Finished::Saved { attempt, path, written } => self.after_saving(&attempt, &path, written),
            Finished::Made { action, path, overwrite, bytes } => {
                self.write_export(action, path, overwrite, bytes)
            }
            Finished::Exported { action, path, written } => self.after_exporting(action, &path, written),
            Finished::NotMade(why) => self.outbox.notices.push(Notice::error(why)),
            Finished::Differs { kind, known, error } => self.tell_of_difference(kind, &known, error),
            Finished::Asked { answer: Answer::Cancelled, .. } | Finished::Nothing => {}
        }
    }

    pub(super) fn tick_files(&mut self) {
        if let Some(path) =
            self.ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
            && !self.offer_to_dialog(&path)
        {
            if !picture::is_named_as_one(&path) {
                self.start(FileAction::Open, path, Overwrite::Nothing);
            } else if self.panel_in_view() == Some(Kind::Cards) {
                self.start(FileAction::Picture, path, Overwrite::Nothing);
            } else {
                self.outbox.notices.push(Notice::news(tr!(self.lang(), "picture-drop-in-workshop")));
            }
        }
        if self.ctx.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.check_named_files();
        }
        self.follow_file_jobs();
    }

    pub(super) fn follow_file_jobs(&mut self) {
        for result in self.files.poll() {
            self.follow_up(result);
        }
        self.start_queued_save();
    }

    fn start_queued_save(&mut self) {
        while self.files.writing.is_none()
            && let Some(request) = self.files.queued.pop_front()
        {
            self.carry_out(request);
        }
    }

    /// Waits for the saves and exports under way, and for clearing up.
    pub(super) fn finish_writes(&mut self) {
        while let Some(result) = self.files.wait_for_one() {
            self.follow_up(result);
            self.start_queued_save();
        }
    }
}
