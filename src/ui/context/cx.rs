//! What everything that draws is given, and the dialogs that can be opened through it.

use std::path::Path;

use egui::{Context, Ui};

use super::notice::Notice;
use super::request::Request;
use crate::formats::saved::settings::Settings;
use crate::messages::{Language, tr};
use crate::storage::Saves;

/// How much a document changed in this frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    #[default]
    None,
    /// Only where the user is looking.
    View,
    /// Work that is worth keeping, though no named file holds it.
    Progress,
    Content,
    /// It has become another document. The one that it was keeps its autosave.
    OtherDocument,
}

/// What is asked of the window in one frame.
#[derive(Default)]
pub struct Outbox {
    pub requests: Vec<Request>,
    pub dialogs: Vec<Box<dyn Dialog>>,
    pub notices: Vec<Notice>,
    pub announcements: Vec<String>,
}

/// Passed to everything that draws.
pub struct Cx<'a> {
    pub ctx: &'a Context,
    pub lang: Language,
    pub settings: &'a mut Settings,
    pub saves: &'a Saves,
    pub outbox: &'a mut Outbox,
    /// No dialog is in front, so keys and pastes are meant for the panel.
    pub in_front: bool,
    pub change: Change,
}

impl Cx<'_> {
    pub fn ask(&mut self, request: Request) {
        self.outbox.requests.push(request);
    }

    pub fn open(&mut self, dialog: impl Dialog + 'static) {
        self.outbox.dialogs.push(Box::new(dialog));
    }

    /// Has a screen reader say this.
    pub fn announce(&mut self, text: String) {
        self.outbox.announcements.push(text);
    }

    pub fn changed(&mut self, change: Change) {
        self.change = self.change.max(change);
        self.ctx.request_repaint();
    }

    pub fn now(&self) -> f64 {
        self.ctx.input(|input| input.time)
    }
}

pub trait Dialog {
    fn title(&self, lang: Language) -> String;

    fn width(&self) -> f32 {
        460.0
    }

    /// In a window narrower than this the body scrolls sideways, where it otherwise wraps.
    fn least_width(&self) -> f32 {
        0.0
    }

    /// What is between the title and the buttons. It scrolls if the window is low.
    /// Returns whether the dialog is done.
    fn body(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool;

    /// Laid out from the right. Returns whether the dialog is done.
    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        ui.button(tr!(cx.lang, "close")).clicked()
    }

    /// Offers it a file that was chosen for it or dropped on it. Returns whether it takes files.
    fn take_file(&mut self, _: &Path) -> bool {
        false
    }
}
