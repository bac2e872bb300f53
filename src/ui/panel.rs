//! What a panel is to the rest of the window, and how panels and dialogs ask for things.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Rect, Ui};

use super::command::Command;
use super::dialogs::Dialog;
use super::files::Errand;
use super::job::Job;
use super::notices::Notice;
use crate::abilities::{CardId, CardSet, SetSpec};
use crate::formats::document::{Document, Kind, SheetSource};
use crate::formats::saved::settings::Settings;
use crate::messages::{Language, tr};
use crate::storage::save::Over;

/// Asked for while drawing, and carried out afterwards.
#[derive(Clone)]
pub enum Request {
    Run(Command),
    /// Put this in its panel as an unnamed document, and go there.
    Begin {
        document: Box<Document>,
        is_own_work: bool,
    },
    /// Save this panel's document, whichever panel is in view by then.
    Save(Kind),
    /// Ask the user for a file or folder, then do the errand.
    Choose(Errand),
    /// Do the errand with this path.
    Use(Errand, PathBuf, Over),
    NewTable(Arc<CardSet>),
    /// Show this card in the workshop, opening a copy of its set there if need be.
    EditCard(Arc<CardSet>, CardId),
    /// Take these cards into the workshop: as a new set, or as an edit of the open one.
    Imported {
        spec: Arc<SetSpec>,
        source: Option<SheetSource>,
        as_edit: bool,
    },
    /// Put the table back to the point after this many moves.
    GoToMove(usize),
    RetryAutosaves,
    QuitAnyway,
}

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
}

/// What is asked of the window in one frame.
#[derive(Default)]
pub struct Outbox {
    pub requests: Vec<Request>,
    pub dialogs: Vec<Box<dyn Dialog>>,
    pub notices: Vec<Notice>,
    pub announcement: Option<String>,
}

/// Passed to everything that draws.
pub struct Cx<'a> {
    pub ctx: &'a Context,
    pub lang: Language,
    pub settings: &'a mut Settings,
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
        self.outbox.announcement = Some(text);
    }

    pub fn changed(&mut self, change: Change) {
        self.change = self.change.max(change);
        self.ctx.request_repaint();
    }

    pub fn now(&self) -> f64 {
        self.ctx.input(|input| input.time)
    }

    /// A job's result once it is there. If it crashed, the user is told.
    pub fn finished<T>(&mut self, job: &mut Option<Job<T>>) -> Option<T> {
        let result = job.as_ref()?.poll()?;
        *job = None;
        result.inspect_err(|_| self.outbox.notices.push(Notice::error(tr!(self.lang, "job-crashed")))).ok()
    }
}

pub trait Panel {
    /// A copy of the work, cheap enough to take after every change.
    fn document(&self) -> Document;

    /// Runs in every frame, in view or not, to take in what its jobs have done.
    fn tick(&mut self, cx: &mut Cx);

    fn show(&mut self, ui: &mut Ui, rect: Rect, cx: &mut Cx);

    fn can_step(&self, step: Step) -> bool;

    fn step(&mut self, step: Step, cx: &mut Cx);

    /// Whether a job of its own is running.
    fn is_busy(&self) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Undo,
    Redo,
}

impl Step {
    pub fn is_possible_in<T: crate::timeline::State>(self, timeline: &crate::timeline::Timeline<T>) -> bool {
        if self == Self::Undo { timeline.can_undo() } else { timeline.can_redo() }
    }

    pub fn take_in<T: crate::timeline::State>(self, timeline: &mut crate::timeline::Timeline<T>) -> bool {
        if self == Self::Undo { timeline.undo() } else { timeline.redo() }
    }
}

/// Tells whether an edit carries on the one before, as the next letter typed or the next bit of a
/// drag does, so that one undo takes back the whole of it.
#[derive(Default)]
pub struct Gesture {
    last: Option<(Option<egui::Id>, f64)>,
}

impl Gesture {
    const PAUSE_SECONDS: f64 = 1.5;

    pub fn goes_on(&mut self, cx: &Cx) -> bool {
        let field = cx.ctx.memory(egui::Memory::focused).filter(|_| cx.ctx.text_edit_focused());
        let (pressed_at, now) = (cx.ctx.input(|input| input.pointer.press_start_time()), cx.now());
        self.last.replace((field, now)).is_some_and(|(last_field, then)| match pressed_at {
            Some(pressed_at) => pressed_at <= then,
            None => field.is_some() && last_field == field && now - then < Self::PAUSE_SECONDS,
        })
    }

    pub fn end(&mut self) {
        self.last = None;
    }
}
