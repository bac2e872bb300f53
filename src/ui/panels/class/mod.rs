//! "Mark a class": the dialog that takes a download, runs everyone's program, and hands out the marks.

pub mod marks;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::{Label, Ui};

use crate::formats::sheet::Dialect;
use crate::marking::class::{Class, ClassError, Exercise, Marking, Marks, Told, feedback, sheet};
use crate::marking::program::{MOST_SECONDS, USUAL_SECONDS};
use crate::messages::{Language, Say, some, tr};
use crate::pile::cases::Dealing;
use crate::support::random::fresh_seed;
use crate::ui::context::{Cx, Dialog, Export, Intent};
use crate::ui::kit::job::Job;
use crate::ui::kit::theme::{BODY, LARGE, palette};
use crate::ui::kit::widgets;

const WIDTH: f32 = 760.0;
const SECONDS_WIDTH: f32 = 70.0;

pub struct ClassDialog {
    /// Chosen or dropped, and not yet read.
    to_read: Option<PathBuf>,
    name: String,
    class: Job<Result<Arc<Class>, ClassError>>,
    exercise: Exercise,
    seconds: u32,
    marking: Job<Option<Marks>>,
    /// With each mark's words, which are too many to find in every frame.
    marked: Option<(Arc<Marks>, Vec<Told>)>,
}

/// Waits the moment that it takes to end the programs, as the window may be closing.
impl Drop for ClassDialog {
    fn drop(&mut self) {
        self.marking.cancel();
        self.marking.wait();
    }
}

impl ClassDialog {
    pub fn new(exercise: Exercise, download: Option<PathBuf>) -> Self {
        Self {
            to_read: download,
            name: String::new(),
            class: Job::default(),
            exercise,
            seconds: USUAL_SECONDS,
            marking: Job::default(),
            marked: None,
        }
    }

    fn follow(&mut self, cx: &mut Cx) {
        if let Some(path) = self.to_read.take() {
            (self.name, self.marked) = (path.file_name().unwrap_or_default().display().to_string(), None);
            self.class = Job::spawn(cx.ctx, move |_| Class::read(&path).map(Arc::new));
        }
        if let Some(marks) = self.marking.take().flatten() {
            cx.announce(marks.summary(cx.lang));
            let told = marks.marks.iter().map(|mark| mark.told(cx.lang)).collect();
            self.marked = Some((Arc::new(marks), told));
        }
    }

    fn form(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        ui.add(Label::new(tr!(lang, "class-explained")).wrap());
        ui.horizontal(|ui| {
            if ui.button(tr!(lang, "class-choose-zip")).clicked() {
                cx.ask(Intent::ClassZip.ask_which());
            }
            if ui.button(tr!(lang, "class-choose-folder")).clicked() {
                cx.ask(Intent::ClassFolder.ask_which());
            }
        });
        match self.class.value() {
            None => return,
            Some(Err(error)) => return drop(widgets::fault(ui, &lang.at(&self.name, error.say(lang)))),
            Some(Ok(class)) => {
                ui.separator();
                let found = tr!(lang, "class-found", name = &self.name, count = class.names().len());
                ui.add(Label::new(widgets::strong(found, BODY)).wrap());
                widgets::note(ui, some(class.names()));
            }
        }
        widgets::row(ui, tr!(lang, "class-exercise"), |ui| {
            let all = [Exercise::Pile, Exercise::Arena, Exercise::Table];
            widgets::choice(ui, &mut self.exercise, all.map(|exercise| (exercise, exercise.say(lang))))
        });
        widgets::row(ui, tr!(lang, "class-seconds"), |ui| {
            widgets::number(ui, lang, &mut self.seconds, 1..=MOST_SECONDS, SECONDS_WIDTH)
        });
        ui.add(Label::new(widgets::strong(tr!(lang, "class-rights"), BODY).color(palette(ui).accent)).wrap());
    }

    fn hand_out(marks: &Arc<Marks>, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        if widgets::primary(ui, tr!(lang, "class-export")).clicked() {
            let marks = marks.clone();
            let make = move |_: &_| Ok(sheet::write(&marks, Dialect::Excel(lang)));
            cx.ask(Export::file(tr!(lang, "class-file-name"), "csv", make).ask_where());
        }
        widgets::popover(&ui.button(tr!(lang, "class-feedback")), |ui| {
            let labels = [tr!(lang, "class-feedback-english"), tr!(lang, "class-feedback-hungarian")];
            let buttons = widgets::button_row(ui, labels.map(|label| (label, true)));
            let mut choices = buttons.iter().zip([Language::English, Language::Hungarian]);
            if let Some((_, of_pages)) = choices.find(|(button, _)| button.clicked()) {
                let marks = marks.clone();
                cx.ask(Export::folder(move || feedback::pages(&marks, of_pages)).ask_where());
                ui.close();
            }
        });
    }
}

impl Dialog for ClassDialog {
    fn title(&self, lang: Language) -> String {
        tr!(lang, "class-title")
    }

    fn width(&self) -> f32 {
        WIDTH
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let lang = cx.lang;
        self.follow(cx);
        if let Some((marks, told)) = &self.marked {
            widgets::note(ui, lang.at(&self.name, marks.exercise.say(lang)));
            ui.add(Label::new(widgets::strong(marks.summary(lang), LARGE)).wrap());
            for note in marks.notes(lang) {
                ui.add(Label::new(egui::RichText::new(note).color(palette(ui).accent)).wrap());
            }
            marks::show(ui, marks, told, lang);
            return false;
        }
        ui.add_enabled_ui(!self.marking.is_running(), |ui| self.form(ui, cx));
        widgets::progress(ui, lang, &mut self.marking);
        false
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        if let Some((marks, _)) = &self.marked {
            Self::hand_out(marks, ui, cx);
            if ui.button(tr!(cx.lang, "class-back")).clicked() {
                self.marked = None;
            }
        } else {
            let class = self
                .class
                .value()
                .and_then(|class| class.as_ref().ok())
                .filter(|_| !self.marking.is_running());
            let run = ui
                .add_enabled_ui(class.is_some(), |ui| widgets::primary(ui, tr!(cx.lang, "class-run")))
                .inner;
            if let Some(class) = class.filter(|_| run.clicked()).cloned() {
                let dealing = Dealing { seed: fresh_seed(), two_decks: false };
                let marking = Marking {
                    exercise: self.exercise,
                    dealing,
                    timeout: Duration::from_secs(self.seconds.into()),
                };
                self.marking = Job::spawn(cx.ctx, move |progress| class.mark(marking, progress, &|| false));
            }
        }
        ui.button(tr!(cx.lang, "close")).clicked()
    }

    /// It is only read. The programs run when the user says so.
    fn take_file(&mut self, path: &Path) -> bool {
        if !self.marking.is_running() {
            self.to_read = Some(path.to_owned());
        }
        true
    }
}
