//! Closing the window without losing work, and without freezing while a file is written.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use egui::{Event, ViewportCommand};

use super::App;
use crate::messages::tr;
use crate::ui::context::{Question, Request};
use crate::ui::shell::dialogs::QuitWait;
use crate::ui::shell::open_document::OpenDocument;

#[derive(Default)]
pub struct Quitting {
    /// The window closes as soon as its files are written.
    is_waiting: bool,
    /// Even if work is lost by it.
    pub is_forced: bool,
    is_told_to_stop: Arc<AtomicBool>,
}

impl Quitting {
    pub fn call_off(&mut self) {
        (self.is_waiting, self.is_forced) = (false, false);
    }
}

impl App {
    /// Something for any thread to call when the system wants the program to end. The window then
    /// takes in the keys typed so far, saves and closes. It asks nothing, as nobody may be there.
    pub fn stopper(&self) -> impl FnOnce() + Send + 'static + use<> {
        let (ctx, is_told_to_stop) = (self.ctx.clone(), self.quitting.is_told_to_stop.clone());
        move || {
            is_told_to_stop.store(true, Relaxed);
            ctx.request_repaint();
        }
    }

    /// What to show while the window waits to close.
    pub(super) fn quit_wait(&self) -> Option<QuitWait> {
        (self.quitting.is_waiting && self.files.has_output())
            .then(|| QuitWait { export: self.files.export_fraction() })
    }

    /// A number counts only once its field is left. Call it before anything is drawn.
    pub(super) fn leave_field_on_close(&self) {
        let is_typing = |event: &Event| {
            matches!(event, Event::Text(_) | Event::Paste(_) | Event::Key { pressed: true, .. })
        };
        if self.ctx.input(|input| input.viewport().close_requested() && !input.events.iter().any(is_typing)) {
            self.ctx.memory_mut(egui::Memory::stop_text_input);
        }
    }

    /// Call it after everything is drawn.
    pub(super) fn follow_quitting(&mut self) {
        if self.quitting.is_told_to_stop.load(Relaxed) {
            (self.quitting.is_waiting, self.quitting.is_forced) = (true, true);
            self.files.stop_exports();
        }
        if self.ctx.input(|input| input.viewport().close_requested()) {
            self.on_close();
        } else if self.quitting.is_waiting && !self.files.has_output() {
            self.quitting.is_waiting = false;
            self.ctx.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    /// Closing asks only if work would be lost by it.
    fn on_close(&mut self) {
        if self.files.has_output() {
            self.quitting.is_waiting = true;
            return self.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        }
        for open in self.all_documents() {
            // A failure shows in what is at risk.
            open.autosave.flush();
        }
        if !self.quitting.is_forced && self.all_documents().any(OpenDocument::is_at_risk) {
            self.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            let lang = self.lang();
            let question = Question::new(tr!(lang, "quit-title"), tr!(lang, "quit-text"));
            self.dialogs = vec![Box::new(question.answer(tr!(lang, "quit-anyway"), Request::QuitAnyway))];
        }
    }
}
