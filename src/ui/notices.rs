//! Messages under the bar, which stay until they are read.

use egui::{Frame, Label, Margin, Ui};

use super::panel::{Cx, Request};
use super::theme::{CONTROL_HEIGHT, palette};
use super::widgets::icon_button;
use crate::messages::tr;

/// Older ones wait behind these.
const SHOWN: usize = 3;

#[derive(Clone)]
pub struct Notice {
    pub text: String,
    pub is_error: bool,
    pub actions: Vec<(String, Request)>,
}

impl Notice {
    pub fn error(text: String) -> Self {
        Self { text, is_error: true, actions: Vec::new() }
    }

    pub fn news(text: String) -> Self {
        Self { is_error: false, ..Self::error(text) }
    }

    pub fn offering(mut self, label: String, request: Request) -> Self {
        self.actions.push((label, request));
        self
    }

    /// Returns whether it is done with. One that is not `closable` lasts as long as its cause.
    pub fn show(&self, ui: &mut Ui, cx: &mut Cx, closable: bool) -> bool {
        let colours = palette(ui);
        let (tint, sign) = if self.is_error { (colours.refused, "⚠") } else { (colours.allowed, "✓") };
        let frame =
            Frame::new().fill(colours.bar.lerp_to_gamma(tint, 0.16)).inner_margin(Margin::symmetric(16, 6));
        let words = |ui: &mut Ui| {
            ui.colored_label(tint, sign);
            ui.add(Label::new(&self.text).wrap().selectable(true));
        };
        let buttons = |ui: &mut Ui| {
            let mut done = closable && icon_button(ui, "×", tr!(cx.lang, "dismiss")).clicked();
            for (label, request) in self.actions.iter().rev() {
                if ui.button(label).clicked() {
                    cx.ask(request.clone());
                    done = true;
                }
            }
            done
        };
        frame
            .show(ui, |ui| {
                egui::Sides::new().height(CONTROL_HEIGHT).shrink_left().wrap().show(ui, words, buttons).1
            })
            .inner
    }
}

#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    /// Good news replaces earlier good news. An error stays until it is dismissed.
    pub fn add(&mut self, notice: Notice) {
        self.0.retain(|old| old.text != notice.text && (old.is_error || notice.is_error));
        self.0.push(notice);
    }

    /// Good news is stale once the user has gone on to something else.
    pub fn drop_news(&mut self) {
        self.0.retain(|notice| notice.is_error);
    }

    pub fn withdraw(&mut self, text: &str) {
        self.0.retain(|old| old.text != text);
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let first = self.0.len().saturating_sub(SHOWN);
        let done: Vec<usize> =
            (first..self.0.len()).filter(|&index| self.0[index].show(ui, cx, true)).collect();
        done.into_iter().rev().for_each(|index| _ = self.0.remove(index));
    }
}
