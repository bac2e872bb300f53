//! Choosing, opening and saving files, all off the UI thread.

mod open;
mod write;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{Context, Event, Ui};

use super::App;
use super::desk::Desk;
use super::dialogs::Picker;
use super::job::Job;
use super::notices::Notice;
use super::panel::Request;
use super::widgets;
use crate::formats::document::{Kind, SheetSource};
use crate::messages::{Language, Say, tr};
use crate::parallel::Progress;
use crate::storage::recent::EXTENSIONS;
use crate::storage::save::Over;
use crate::storage::{Saves, file_name};

/// A system dialog that says "cancelled" sooner than a person could was never shown.
const NO_DIALOG: Duration = Duration::from_millis(400);
const NOTICEABLE_WAIT: Duration = Duration::from_millis(400);
const RECENT_FILES: usize = 20;

/// Makes the bytes of an export, or says in words why not.
pub type Maker = Arc<dyn Fn(&Progress) -> Result<Vec<u8>, String> + Send + Sync>;

/// What a file or folder is wanted for.
#[derive(Clone)]
pub enum Errand {
    Open,
    /// A deck file with bad lines, to be mended in the editor.
    OpenAsText,
    CardsForTable,
    Import,
    /// Read this sheet again, into the open card set.
    Reload(SheetSource),
    Save(Kind),
    Export {
        name: String,
        extension: &'static str,
        make: Maker,
    },
    Tests {
        count: usize,
        seed: u64,
    },
    SavesFolder,
}

/// What the user is asked to point at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    File,
    NewFile { name: String, extension: &'static str },
    Folder,
}

/// What a job leaves for the UI thread to do.
type Sequel = Box<dyn FnOnce(&mut App) + Send>;

#[derive(Default)]
pub struct Files {
    system_dialogs: bool,
    last_folder: Option<PathBuf>,
    choosing: Option<Job<Sequel>>,
    /// Only the latest counts, and it can be cancelled.
    reading: Option<Job<Sequel>>,
    /// One at a time, and never abandoned half-way.
    writing: Option<Job<Sequel>>,
    /// The latest, which can be cancelled. Earlier ones go on among the chores.
    exporting: Option<Job<Sequel>>,
    /// A save that was asked for during another.
    queued: Option<Request>,
    chores: Vec<Job<Sequel>>,
    busy_since: Option<Instant>,
}

impl Files {
    pub fn new(system_dialogs: bool) -> Self {
        Self { system_dialogs, ..Self::default() }
    }

    pub fn is_writing(&self) -> bool {
        self.writing.is_some() || self.queued.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.is_writing() || self.reading.is_some() || self.exporting.is_some() || !self.chores.is_empty()
    }

    fn export(&mut self, job: Job<Sequel>) {
        self.chores.extend(self.exporting.replace(job));
    }

    pub fn retire(&mut self, ctx: &Context, desk: Desk) {
        self.chores.push(Job::spawn(ctx, move |_| {
            desk.autosave.retire(&desk.link);
            Box::new(|_: &mut App| ()) as Sequel
        }));
    }

    /// Shown only once the wait is long enough to notice, so that the panel does not jump.
    pub fn show_progress(&mut self, ui: &mut Ui, lang: Language) {
        let job = if self.exporting.is_some() { &mut self.exporting } else { &mut self.reading };
        if job.is_none() {
            self.busy_since = None;
        } else if self.busy_since.get_or_insert_with(Instant::now).elapsed() < NOTICEABLE_WAIT {
            ui.ctx().request_repaint_after(NOTICEABLE_WAIT);
        } else {
            egui::Frame::new()
                .inner_margin(egui::Margin::symmetric(16, 6))
                .show(ui, |ui| widgets::progress(ui, lang, job));
        }
    }
}

impl App {
    fn wanted(&self, errand: &Errand) -> (String, Wanted) {
        let lang = self.lang();
        match errand {
            Errand::Open
            | Errand::OpenAsText
            | Errand::CardsForTable
            | Errand::Import
            | Errand::Reload(_) => (tr!(lang, "choose-file"), Wanted::File),
            Errand::Save(kind) => {
                let name =
                    self.desks[*kind as usize].file_name().unwrap_or_else(|| kind.say(lang).to_lowercase());
                (
                    tr!(lang, "choose-save", kind = kind.say(lang).to_lowercase()),
                    Wanted::NewFile { name, extension: kind.extension() },
                )
            }
            Errand::Export { name, extension, .. } => {
                (tr!(lang, "choose-export"), Wanted::NewFile { name: name.clone(), extension })
            }
            Errand::Tests { .. } | Errand::SavesFolder => (tr!(lang, "choose-folder"), Wanted::Folder),
        }
    }

    /// Asks with the system's dialog, or with the window's own where there is none.
    pub(super) fn choose(&mut self, errand: Errand) {
        let (title, wanted) = self.wanted(&errand);
        let home = directories::BaseDirs::new().map(|dirs| dirs.home_dir().to_owned());
        let folders = [
            self.files.last_folder.clone(),
            Some(self.saves.root().to_owned()),
            Some(Saves::in_data_folder()),
            home,
        ];
        let folder =
            folders.into_iter().flatten().find(|folder| folder.is_dir()).unwrap_or_else(std::env::temp_dir);
        if !self.files.system_dialogs {
            return self.dialogs.push(Box::new(Picker::new(title, wanted, errand, folder, &self.saves)));
        }
        let ask = move |_: &Progress| -> Sequel {
            let (started, dialog) =
                (Instant::now(), rfd::FileDialog::new().set_title(title).set_directory(folder));
            let chosen = match &wanted {
                Wanted::File => dialog.add_filter("Pakli", &EXTENSIONS).add_filter("*", &["*"]).pick_file(),
                Wanted::Folder => dialog.pick_folder(),
                Wanted::NewFile { name, extension } => dialog
                    .add_filter(*extension, &[extension])
                    .set_file_name(file_name(name, extension).unwrap_or_default())
                    .save_file(),
            };
            let was_shown = started.elapsed() > NO_DIALOG;
            Box::new(move |app| match chosen {
                Some(path) => app.use_system_choice(errand, &wanted, path),
                None if was_shown => {}
                None => {
                    app.files.system_dialogs = false;
                    app.choose(errand);
                }
            })
        };
        self.files.choosing.get_or_insert_with(|| Job::spawn(&self.ctx, ask));
    }

    /// The system has asked about replacing the name as typed, but not once an ending is added.
    fn use_system_choice(&mut self, errand: Errand, wanted: &Wanted, path: PathBuf) {
        let Wanted::NewFile { extension, .. } = wanted else {
            return self.start(errand, path, Over::Nothing);
        };
        match file_name(&path.file_name().unwrap_or_default().to_string_lossy(), extension)
            .map(|name| path.with_file_name(name))
        {
            Ok(whole) if whole == path => self.start(errand, path, Over::Anything),
            Ok(whole) => self.start(errand, whole, Over::Nothing),
            Err(error) => self.report(&error),
        }
    }

    pub(super) fn start(&mut self, errand: Errand, path: PathBuf, over: Over) {
        let path = std::path::absolute(&path).unwrap_or(path);
        if !self.saves.holds_as_autosave(&path) {
            let is_a_folder = matches!(errand, Errand::Tests { .. } | Errand::SavesFolder);
            self.files.last_folder =
                if is_a_folder { Some(path.clone()) } else { path.parent().map(Path::to_owned) };
        }
        match errand {
            Errand::SavesFolder => self.move_saves(path),
            Errand::Open
            | Errand::OpenAsText
            | Errand::CardsForTable
            | Errand::Import
            | Errand::Reload(_) => self.start_reading(errand, path),
            Errand::Save(_) | Errand::Export { .. } | Errand::Tests { .. } => {
                self.start_writing(errand, path, over)
            }
        }
    }

    fn report(&mut self, error: &impl Say) {
        self.outbox.notices.push(Notice::error(error.say(self.lang())));
    }

    fn remember(&mut self, path: &Path) {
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

    fn follow_up(&mut self, result: Result<Sequel, super::job::Crashed>) {
        match result {
            Ok(sequel) => sequel(self),
            Err(_) => self.outbox.notices.push(Notice::error(tr!(self.lang(), "job-crashed"))),
        }
        self.ctx.request_repaint();
    }

    pub(super) fn tick_files(&mut self) {
        let (dropped, refocused) = self.ctx.input(|input| {
            (
                input.raw.dropped_files.first().map(|file| file.path().to_owned()),
                input.events.contains(&Event::WindowFocused(true)),
            )
        });
        dropped.into_iter().for_each(|path| self.start(Errand::Open, path, Over::Nothing));
        if refocused {
            self.check_named_files();
        }
        let Files { choosing, reading, writing, exporting, chores, .. } = &mut self.files;
        let mut results = Vec::new();
        let mut is_done = |job: &mut Job<Sequel>| job.poll().map(|result| results.push(result)).is_some();
        [choosing, reading, writing, exporting].into_iter().for_each(|job| _ = job.take_if(&mut is_done));
        chores.retain_mut(|job| !is_done(job));
        results.into_iter().for_each(|result| self.follow_up(result));
        if let Some(request) = self.files.queued.take_if(|_| self.files.writing.is_none()) {
            self.carry_out(request);
        }
    }

    /// Waits for the saves and exports under way, and for clearing up.
    pub(super) fn finish_writes(&mut self) {
        self.files.chores.extend(self.files.exporting.take());
        while let Some(job) = self.files.writing.take().or_else(|| self.files.chores.pop()) {
            self.follow_up(job.wait());
            self.files.queued.take().into_iter().for_each(|request| self.carry_out(request));
        }
    }
}
