//! Messages under the bar, which stay until they are read.

use egui::{Frame, Label, Ui};

use crate::messages::tr;
use crate::ui::context::{Cx, Notice};
use crate::ui::kit::theme::{CONTROL_HEIGHT, STRIP_MARGIN, palette};
use crate::ui::kit::widgets::icon_button;

/// Older ones wait behind these.
const SHOWN: usize = 3;
/// How much of its colour a notice's ground takes.
const TINT: f32 = 0.16;

/// Returns whether it is done with. One that is not `closable` lasts as long as its cause.
pub fn show(notice: &Notice, ui: &mut Ui, cx: &mut Cx, closable: bool) -> bool {
    let colours = palette(ui);
    let (tint, sign) = if notice.is_error { (colours.refused, "⚠") } else { (colours.allowed, "✓") };
    let frame = Frame::new().fill(colours.bar.lerp_to_gamma(tint, TINT)).inner_margin(STRIP_MARGIN);
    let words = |ui: &mut Ui| {
        ui.colored_label(tint, sign);
        ui.add(Label::new(&notice.text).wrap().selectable(true));
    };
    let buttons = |ui: &mut Ui| {
        let mut done = closable && icon_button(ui, "×", tr!(cx.lang, "dismiss")).clicked();
        for (label, request) in notice.actions.iter().rev() {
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
            (first..self.0.len()).filter(|&index| show(&self.0[index], ui, cx, true)).collect();
        for index in done.into_iter().rev() {
            self.0.remove(index);
        }
    }
}
