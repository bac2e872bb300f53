//! Asking the user for a file or a folder.

use std::path::{Path, PathBuf};

use super::App;
use super::background::FollowUp;
use crate::messages::{Say, tr};
use crate::storage::save::Overwrite;
use crate::storage::{Saves, file_name};
use crate::support::logging::OrLog;
use crate::ui::context::{Export, FileUse, Intent, Notice, Output, Question, Request};
use crate::ui::kit::job::Job;
use crate::ui::shell::dialogs::Picker;
use crate::ui::shell::files::{Answer, Wanted, answer_to};

const RECENT_FILES: usize = 20;

impl App {
    /// A title for the dialog, and what it asks for.
    fn wanted(&self, purpose: &FileUse) -> (String, Wanted) {
        let lang = self.lang();
        match purpose {
            FileUse::Read(Intent::CardPicture | Intent::BackPicture) => {
                (tr!(lang, "picture-title"), Wanted::Picture)
            }
            FileUse::Read(Intent::Program) => (tr!(lang, "solution-choose-title"), Wanted::AnyFile),
            FileUse::Read(Intent::ClassFolder) => (tr!(lang, "choose-folder"), Wanted::Folder),
            FileUse::Read(Intent::ClassZip) => (tr!(lang, "choose-file"), Wanted::AnyFile),
            FileUse::Read(_) => (tr!(lang, "choose-file"), Wanted::File),
            FileUse::Write(Output::Save(kind)) => {
                let what = kind.say(lang).to_lowercase();
                let name = self.documents[*kind as usize].file_name().unwrap_or_else(|| what.clone());
                (tr!(lang, "choose-save", kind = what), Wanted::NewFile { name, extension: kind.extension() })
            }
            FileUse::Write(Output::Export(Export { file: Some((name, extension)), .. })) => {
                (tr!(lang, "choose-export"), Wanted::NewFile { name: name.clone(), extension })
            }
            FileUse::Write(_) | FileUse::SavesFolder => (tr!(lang, "choose-folder"), Wanted::Folder),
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
    pub(super) fn choose(&mut self, purpose: FileUse) {
        let Some(system_dialogs) = &self.system_dialogs else { return self.choose_here(purpose) };
        if self.files.choosing.is_running() {
            // Not every system keeps its dialog in front, or keeps the keys from the window.
            let lang = self.lang();
            let question = Question::new(tr!(lang, "choosing-title"), tr!(lang, "choosing-text"));
            let question = question.answer(tr!(lang, "choose-here"), Request::ChooseHere(purpose));
            return self.dialogs.push(Box::new(question));
        }
        let (title, wanted) = self.wanted(&purpose);
        let asking = system_dialogs(title, wanted.clone(), self.first_folder());
        self.files.choosing = Job::watch(&self.ctx, move |_| -> FollowUp {
            let answer = answer_to(asking);
            Box::new(move |app| app.use_system_choice(purpose, &wanted, answer))
        });
    }

    pub(super) fn choose_here(&mut self, purpose: FileUse) {
        let (title, wanted) = self.wanted(&purpose);
        self.dialogs.push(Box::new(Picker::new(title, wanted, purpose, self.first_folder(), &self.saves)));
    }

    fn use_system_choice(&mut self, purpose: FileUse, wanted: &Wanted, answer: Answer) {
        match (answer, wanted) {
            (Answer::Cancelled, _) => {}
            (Answer::NoDialog, _) => {
                self.system_dialogs = None;
                self.choose(purpose);
            }
            (Answer::Chosen(path), Wanted::NewFile { extension, .. }) => {
                let name = file_name(&path.file_name().unwrap_or_default().to_string_lossy(), extension);
                // The system has asked about replacing the name as typed, but not once an ending is added.
                match name.map(|name| path.with_file_name(name)) {
                    Ok(whole) if whole == path => self.carry_out(purpose.with(path, Overwrite::Anything)),
                    Ok(whole) => self.carry_out(purpose.with(whole, Overwrite::Nothing)),
                    Err(error) => self.report(&error),
                }
            }
            (Answer::Chosen(path), _) => self.carry_out(purpose.with(path, Overwrite::Nothing)),
        }
    }

    /// Makes a path whole, and has the next dialog begin there.
    pub(super) fn visit(&mut self, path: PathBuf, is_a_folder: bool) -> PathBuf {
        let path = std::path::absolute(&path).unwrap_or(path);
        if !self.saves.holds_as_autosave(&path) {
            self.last_folder = if is_a_folder { Some(&*path) } else { path.parent() }.map(Path::to_owned);
        }
        path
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
        self.saves.prepare().or_log("make the saves folder");
        ::open::that_detached(self.saves.root()).or_log("open a file manager");
        self.outbox.notices.push(Notice::news(tr!(self.lang(), "saves-are-in", folder = folder)));
    }
}
