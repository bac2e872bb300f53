//! What dialogs have in common, and the plainest of them.

use egui::{Key, Label, Ui};

use super::cx::{Cx, Dialog};
use super::request::Request;
use crate::messages::{Language, tr};
use crate::ui::kit::focus;
use crate::ui::kit::widgets::{primary, stray_key};

/// What a dialog's title, buttons and margins take of the window's height.
const HEIGHT_AROUND_BODY: f32 = 150.0;
const LEAST_BODY_HEIGHT: f32 = 80.0;

/// The height that a dialog's body can have without scrolling.
pub fn room(ui: &Ui) -> f32 {
    (ui.ctx().content_rect().height() - HEIGHT_AROUND_BODY).max(LEAST_BODY_HEIGHT)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    GoAhead,
    Cancel,
}

/// The usual two buttons, `action` and Cancel. Enter is the first, unless a control takes it.
pub fn confirm(ui: &mut Ui, lang: Language, action: String, enabled: bool) -> Option<Answer> {
    let go_ahead = ui.add_enabled_ui(enabled, |ui| primary(ui, action)).inner;
    let cancel = ui.button(tr!(lang, "cancel"));
    let is_in_front = ui.memory(egui::Memory::top_modal_layer) == Some(ui.layer_id());
    let is_entered = enabled && is_in_front && focus::is_enter_free(ui.ctx()) && stray_key(ui, Key::Enter);
    if go_ahead.clicked() || is_entered {
        Some(Answer::GoAhead)
    } else {
        cancel.clicked().then_some(Answer::Cancel)
    }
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
        let mut is_answered = false;
        for (label, request) in self.answers.iter().rev() {
            if ui.button(label).clicked() {
                cx.ask(request.clone());
                is_answered = true;
            }
        }
        ui.button(tr!(cx.lang, "cancel")).clicked() || is_answered
    }
}
