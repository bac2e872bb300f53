//! The choices for a PDF of cards.

use std::sync::Arc;

use egui::Ui;

use crate::abilities::{CardId, CardSet};
use crate::formats::pdf::{Paper, Print, PrintWarning};
use crate::messages::{Language, Say, sentence, tr};
use crate::ui::context::dialog::{Answer, confirm};
use crate::ui::context::{Cx, Dialog, FileAction, Request};
use crate::ui::kit::job::Job;
use crate::ui::kit::widgets;

#[derive(Clone)]
struct Choices {
    set: Arc<CardSet>,
    all: Vec<CardId>,
    ticked: Vec<CardId>,
    only_ticked: bool,
    paper: Paper,
    save_ink: bool,
}

impl Choices {
    fn print(&self, lang: Language) -> Print<'_> {
        let cards = if self.only_ticked { &self.ticked } else { &self.all };
        Print { set: &self.set, cards, paper: self.paper, save_ink: self.save_ink, lang }
    }
}

pub struct PrintCards {
    choices: Choices,
    job: Option<Job<Vec<PrintWarning>>>,
    warnings: Vec<PrintWarning>,
}

impl PrintCards {
    pub fn new(set: Arc<CardSet>, ticked: Vec<CardId>, cx: &Cx) -> Self {
        let choices = Choices {
            all: set.ids().collect(),
            set,
            only_ticked: !ticked.is_empty(),
            ticked,
            paper: Paper::A4,
            save_ink: false,
        };
        let (own, lang) = (Choices { only_ticked: false, ..choices.clone() }, cx.lang);
        Self {
            choices,
            job: Some(Job::spawn(cx.ctx, move |_| own.print(lang).warnings())),
            warnings: Vec::new(),
        }
    }
}

impl Dialog for PrintCards {
    fn title(&self, lang: Language) -> String {
        tr!(lang, "print-title")
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let (lang, choices) = (cx.lang, &mut self.choices);
        self.warnings.extend(cx.finished(&mut self.job).unwrap_or_default());
        widgets::note(ui, tr!(lang, "print-explained"));
        widgets::row(ui, tr!(lang, "print-paper"), |ui| {
            widgets::choice(
                ui,
                &mut choices.paper,
                [(Paper::A4, "A4".to_owned()), (Paper::Letter, "Letter".to_owned())],
            )
        });
        let only_ticked = egui::Checkbox::new(
            &mut choices.only_ticked,
            tr!(lang, "print-only-ticked", count = choices.ticked.len()),
        );
        ui.add_enabled(!choices.ticked.is_empty(), only_ticked);
        ui.checkbox(&mut choices.save_ink, tr!(lang, "print-save-ink"));
        ui.label(choices.print(lang).summary(lang));
        for warning in &self.warnings {
            widgets::fault(ui, &warning.say(lang));
        }
        false
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let lang = cx.lang;
        let answer = confirm(ui, lang, tr!(lang, "print-make"), self.choices.print(lang).copies() > 0);
        if answer == Some(Answer::GoAhead) {
            let (choices, name) = (self.choices.clone(), tr!(lang, "file-name-cards"));
            let make = Arc::new(move |progress: &_| {
                choices.print(lang).pdf(progress).map_err(|error| sentence(&error.say(lang)))
            });
            cx.ask(Request::Choose(FileAction::Export { name, extension: "pdf", make }));
        }
        answer.is_some()
    }

    fn is_busy(&self) -> bool {
        self.job.is_some()
    }
}
