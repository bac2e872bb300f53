//! Jotting a note on a card during play.

use egui::Ui;

use crate::abilities::TEXT_LENGTH;
use crate::document::OpenWork;
use crate::messages::{Language, excerpt, tr};
use crate::open_table::FaceId;
use crate::ui::context::dialog::{Answer, confirm};
use crate::ui::context::{Cx, Dialog, Request};
use crate::ui::kit::widgets;

pub struct Note {
    face: FaceId,
    card: String,
    text: String,
    is_new: bool,
}

impl Note {
    pub fn new(work: &OpenWork, face: FaceId, lang: Language) -> Self {
        let card = work.pack.name(face, lang);
        Self { face, text: work.play.notes.get(&card).cloned().unwrap_or_default(), card, is_new: true }
    }
}

impl Dialog for Note {
    fn title(&self, lang: Language) -> String {
        tr!(lang, "open-note-title", card = excerpt(&self.card))
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let field = ui.add(widgets::text_field(&mut self.text, f32::INFINITY).char_limit(TEXT_LENGTH));
        if !ui.is_sizing_pass() && std::mem::take(&mut self.is_new) {
            field.request_focus();
        }
        field.accessible_name(tr!(cx.lang, "form-play-note"));
        widgets::note(ui, tr!(cx.lang, "open-note-explained"));
        false
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let answer = confirm(ui, cx.lang, tr!(cx.lang, "open-note-keep"), true);
        if answer == Some(Answer::GoAhead) {
            cx.ask(Request::Jot(self.face, self.text.trim().to_owned()));
        }
        answer.is_some()
    }
}
