//! The shell's own dialogs, and the stack in which all dialogs lie in front of the panels.

mod help;
mod picker;
mod quit_wait;
mod recent;

use egui::{Align, Frame, Id, Key, Label, Layout, Modal, Modifiers, ScrollArea, Ui, vec2};

pub use help::{HowItWorks, Shortcuts};
pub use picker::Picker;
pub use quit_wait::QuitWait;
pub use recent::Recent;

use crate::ui::context::dialog::room;
use crate::ui::context::{Cx, Dialog};
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{self, CONTROL_HEIGHT, TIGHT_GAP, palette};
use crate::ui::kit::widgets::{stray_key, strong};

const PADDING: i8 = 20;
/// The padding, and the least that shows of the window on both sides of a dialog.
const WIDTH_AROUND_BODY: f32 = 60.0;
/// A dialog's least width includes this much for its scroll bar.
const SCROLL_BAR_WIDTH: f32 = 14.0;
/// Page Up and Page Down move by this share of the height, so that some of the page stays in view.
const PAGE_SHARE: f32 = 0.8;

pub fn show_stack(stack: &mut Vec<Box<dyn Dialog>>, cx: &mut Cx) {
    let count = stack.len();
    for (place, mut dialog) in std::mem::take(stack).into_iter().enumerate() {
        cx.in_front = place + 1 == count;
        if show_modal(dialog.as_mut(), place, cx) {
            cx.ctx.request_repaint();
        } else {
            stack.push(dialog);
        }
    }
}

/// Returns whether the dialog is done.
pub fn show_modal(dialog: &mut dyn Dialog, place: usize, cx: &mut Cx) -> bool {
    let (ctx, title) = (cx.ctx, dialog.title(cx.lang));
    let frame = Frame::window(&ctx.global_style()).inner_margin(PADDING);
    let modal = Modal::new(Id::unique(("dialog", place, &title))).frame(frame).show(ctx, |ui| {
        let width = dialog.width().min(ctx.content_rect().width() - WIDTH_AROUND_BODY);
        ui.set_width(width);
        ui.add(Label::new(strong(title, theme::TITLE).color(palette(ui).text)).truncate());
        let done_in_body = show_body(ui, dialog, width, cx);
        ui.add_space(TIGHT_GAP);
        let (size, from_right) = (vec2(width, CONTROL_HEIGHT), Layout::right_to_left(Align::Center));
        ui.allocate_ui_with_layout(size, from_right, |ui| dialog.buttons(ui, cx)).inner || done_in_body
    });
    // A stray click beside a dialog must not throw away what was typed in it.
    let escaped = modal.is_top_modal
        && !modal.any_popup_open
        && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
    modal.inner || escaped
}

/// Returns whether the dialog is done.
fn show_body(ui: &mut Ui, dialog: &mut dyn Dialog, width: f32, cx: &mut Cx) -> bool {
    let height = room(ui);
    let scroll = ScrollArea::new([width < dialog.least_width(), true])
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true]);
    let body = scroll.show_following_focus(ui, |ui| {
        ui.set_width(ui.available_width().min(width).max(dialog.least_width() - SCROLL_BAR_WIDTH));
        for (key, way) in [(Key::PageUp, 1.0), (Key::PageDown, -1.0)] {
            if cx.in_front && stray_key(ui, key) {
                ui.scroll_with_delta(vec2(0.0, way * PAGE_SHARE * height));
            }
        }
        dialog.body(ui, cx)
    });
    body.inner
}
