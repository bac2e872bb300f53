//! What dialogs have in common, and the plainest of them.

use egui::{Label, Ui};

use super::cx::{Cx, Dialog};
use super::request::Request;
use crate::messages::{Language, tr};
use crate::ui::kit::widgets::primary;

/// What a dialog's title, buttons and margins take of the window's height.
const TRIMMINGS: f32 = 150.0;

/// The height that a dialog's body can have without scrolling.
pub fn room(ui: &Ui) -> f32 {
    (ui.ctx().content_rect().height() - TRIMMINGS).max(80.0)
}

/// The usual two buttons: whether to go ahead, and whether the dialog is done.
pub fn confirm(ui: &mut Ui, lang: Language, action: String, enabled: bool) -> (bool, bool) {
    let go = ui.add_enabled_ui(enabled, |ui| primary(ui, action)).inner.clicked();
    (go, ui.button(tr!(lang, "cancel")).clicked() || go)
}

/// Some words, and a button for each answer beside Cancel.
pub struct Question {
    title: String,
    text: String,
    answers: Vec<(String, Request)>,
}

impl Question {
    pub fn new(title: String, text: String) -> Self {
        Self { title, text, answers: Vec::new() }
    }

    pub fn answer(mut self, label: String, request: Request) -> Self {
        self.answers.push((label, request));
        self
    }
}

impl Dialog for Question {
    fn title(&self, _: Language) -> String {
        self.title.clone()
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Cx) -> bool {
        ui.add(Label::new(&self.text).wrap());
        false
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let chosen: Vec<_> =
            self.answers.iter().rev().filter(|(label, _)| ui.button(label).clicked()).collect();
        chosen.iter().for_each(|(_, request)| cx.ask(request.clone()));
        ui.button(tr!(cx.lang, "cancel")).clicked() || !chosen.is_empty()
    }
}
