//! Shown when the window is closed while a file is being made or written.

use egui::{Label, Ui};

use crate::messages::{Language, tr};
use crate::ui::context::{Cx, Dialog, Request};
use crate::ui::kit::widgets;

pub struct QuitWait {
    /// How far the export is, if there is one. A save cannot be stopped.
    pub export: Option<f32>,
}

impl Dialog for QuitWait {
    fn title(&self, lang: Language) -> String {
        tr!(lang, "quit-wait-title")
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        ui.add(Label::new(tr!(cx.lang, "quit-wait-text")).wrap());
        if let Some(fraction) = self.export {
            widgets::progress_bar(ui, cx.lang, fraction);
        }
        false
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        if self.export.is_some() && ui.button(tr!(cx.lang, "quit-stop-export")).clicked() {
            cx.ask(Request::StopExports);
        }
        ui.button(tr!(cx.lang, "quit-stay")).clicked()
    }
}
