//! What a panel is to the rest of the window.

use egui::Ui;

use super::cx::Cx;
use super::files::Intent;
use crate::document::Document;
use crate::support::timeline::{State, Timeline};

pub trait Panel {
    /// A copy of the work, cheap enough to take after every change.
    fn document(&self) -> Document;

    /// Runs in every frame, in view or not, to take in what its jobs have done.
    fn tick(&mut self, cx: &mut Cx);

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx);

    fn can_step(&self, step: Step) -> bool;

    fn step(&mut self, step: Step, cx: &mut Cx);

    /// What is meant by a file that is opened or dropped while this panel is in view.
    fn opening(&self) -> Intent {
        Intent::Open
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Undo,
    Redo,
}

impl Step {
    pub fn is_possible_in<T: State>(self, timeline: &Timeline<T>) -> bool {
        if self == Self::Undo { timeline.can_undo() } else { timeline.can_redo() }
    }

    pub fn take_in<T: State>(self, timeline: &mut Timeline<T>) -> bool {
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
