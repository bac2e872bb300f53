//! The shell's own dialogs, and the stack in which all dialogs lie in front of the panels.

mod help;
mod picker;
mod recent;

use egui::{Align, Frame, Id, Label, Layout, Modal, ScrollArea};

pub use help::{HowItWorks, Shortcuts};
pub use picker::Picker;
pub use recent::Recent;

use crate::ui::context::dialog::room;
use crate::ui::context::{Cx, Dialog};
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{self, CONTROL_HEIGHT, palette};
use crate::ui::kit::widgets::{stray_key, strong};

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
            let done = scroll.show_following_focus(ui, |ui| {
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
