//! The dialogs, which stack in front of the panels.

mod balance;
mod help;
mod import;
mod new_table;
mod picker;
mod print;
mod recent;

use egui::{Align, Frame, Id, Label, Layout, Modal, ScrollArea, Ui};

pub use balance::Balance;
pub use help::{HowItWorks, Shortcuts};
pub use import::{Destination, ImportSheet};
pub use new_table::NewTable;
pub use picker::Picker;
pub use print::PrintCards;
pub use recent::Recent;

use super::panel::{Cx, Request};
use super::scrolling::Scrolling;
use super::theme::{self, CONTROL_HEIGHT, palette};
use super::widgets::{primary, stray_key, strong};
use crate::messages::{Language, tr};

/// What a dialog's title, buttons and margins take of the window's height.
const TRIMMINGS: f32 = 150.0;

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

    fn is_busy(&self) -> bool {
        false
    }
}

/// The height that a dialog's body can have without scrolling.
fn room(ui: &Ui) -> f32 {
    (ui.ctx().content_rect().height() - TRIMMINGS).max(80.0)
}

/// The usual two buttons: whether to go ahead, and whether the dialog is done.
fn confirm(ui: &mut Ui, lang: Language, action: String, enabled: bool) -> (bool, bool) {
    let go = ui.add_enabled_ui(enabled, |ui| primary(ui, action)).inner.clicked();
    (go, ui.button(tr!(lang, "cancel")).clicked() || go)
}

pub fn show_stack(stack: &mut Vec<Box<dyn Dialog>>, cx: &mut Cx) {
    let (ctx, count) = (cx.ctx, stack.len());
    let mut place = 0;
    stack.retain_mut(|dialog| {
        place += 1;
        cx.in_front = place == count;
        let title = dialog.title(cx.lang);
        let frame = Frame::window(&ctx.global_style()).inner_margin(20);
        let modal = Modal::new(Id::unique(("dialog", place, &title))).frame(frame).show(ctx, |ui| {
            let width = dialog.width().min(ctx.content_rect().width() - 60.0);
            ui.set_width(width);
            ui.add(Label::new(strong(title, theme::TITLE).color(palette(ui).text)).truncate());
            let height = room(ui);
            let scroll = ScrollArea::new([width < dialog.least_width(), true])
                .max_height(height)
                .min_scrolled_height(height)
                .auto_shrink([false, true]);
            let done = scroll.holding(ui, |ui| {
                ui.set_width(ui.available_width().min(width).max(dialog.least_width() - 14.0));
                for (key, way) in [(egui::Key::PageUp, 1.0), (egui::Key::PageDown, -1.0)] {
                    if cx.in_front && stray_key(ui, key) {
                        ui.scroll_with_delta(egui::vec2(0.0, way * 0.8 * height));
                    }
                }
                dialog.body(ui, cx)
            });
            ui.add_space(4.0);
            let row = egui::vec2(width, CONTROL_HEIGHT);
            done.inner
                | ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
                    dialog.buttons(ui, cx)
                })
                .inner
        });
        // A stray click beside a dialog must not throw away what was typed in it.
        let escaped = modal.is_top_modal
            && !modal.any_popup_open
            && ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Escape));
        !(modal.inner || escaped)
    });
    if stack.len() != count {
        ctx.request_repaint();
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
        let chosen: Vec<_> =
            self.answers.iter().rev().filter(|(label, _)| ui.button(label).clicked()).collect();
        chosen.iter().for_each(|(_, request)| cx.ask(request.clone()));
        ui.button(tr!(cx.lang, "cancel")).clicked() || !chosen.is_empty()
    }
}
