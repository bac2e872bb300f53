//! Scroll areas that the keyboard can get through, which egui's own are not.

use egui::containers::scroll_area::ScrollAreaOutput;
use egui::{Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::focus;

pub trait Scrolling {
    /// Scrolls to whichever of its `contents` Tab has reached.
    fn show_following_focus<T>(self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T)
    -> ScrollAreaOutput<T>;

    /// Draws only the rows in view, and one more on each side so that Tab can reach them.
    /// Returns the row that `show` says was clicked.
    fn rows(
        self,
        ui: &mut Ui,
        height: f32,
        count: usize,
        show: impl FnMut(&mut Ui, usize) -> bool,
    ) -> Option<usize>;
}

impl Scrolling for ScrollArea {
    fn show_following_focus<T>(
        self,
        ui: &mut Ui,
        contents: impl FnOnce(&mut Ui) -> T,
    ) -> ScrollAreaOutput<T> {
        self.show(ui, |ui| focus::following(ui, focus::RING_WIDTH, contents))
    }

    fn rows(
        self,
        ui: &mut Ui,
        height: f32,
        count: usize,
        mut show: impl FnMut(&mut Ui, usize) -> bool,
    ) -> Option<usize> {
        let gap = ui.spacing().item_spacing.y;
        let step = height + gap;
        let list = self.show_viewport(ui, |ui, view| {
            ui.set_height((step * count as f32 - gap).max(0.0));
            let (whole, id) = (ui.max_rect(), ui.scope_id());
            let first = ((view.top() / step) as usize).saturating_sub(1);
            let end = ((view.bottom() / step).ceil() as usize + 1).min(count);
            // The arrow keys reach only rows that are in view.
            focus::following(ui, step, |ui| {
                let mut clicked = None;
                for row in first..end {
                    let corner = whole.min + vec2(0.0, step * row as f32);
                    let rect = Rect::from_min_size(corner, vec2(whole.width(), height));
                    // An id of its own, so that the focus stays with a row as others scroll away.
                    let builder = UiBuilder::new().scope_id(id.with(row)).max_rect(rect);
                    if ui.scope_builder(builder, |ui| show(ui, row)).inner {
                        clicked = Some(row);
                    }
                }
                clicked
            })
        });
        list.inner
    }
}
