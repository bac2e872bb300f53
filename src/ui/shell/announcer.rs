//! What a screen reader is told of the window as a whole: its name, and what has just happened.

use egui::accesskit::Live;
use egui::{Id, Rect, Role, Sense, Ui, Vec2, WidgetInfo};

#[derive(Default)]
pub struct Announcer {
    text: String,
    count: u64,
}

impl Announcer {
    pub fn say(&mut self, text: String) {
        self.text = text;
        self.count += 1;
    }

    pub fn show(&self, ui: &Ui) {
        ui.ctx().accesskit_node_builder(egui::accesskit_root_id(), |window| window.set_label("Pakli"));
        // Only a change is spoken, so each has a node of its own: the same words may come twice.
        let id = Id::unique(("announcement", self.count));
        let response =
            ui.interact(Rect::from_min_size(ui.max_rect().min, Vec2::splat(1.0)), id, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Status, true, &self.text));
        ui.ctx().accesskit_node_builder(id, |status| status.set_live(Live::Polite));
    }
}
