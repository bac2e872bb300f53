//! An eframe window with one word in it, which `benches/real-window` holds Pakli against.

fn main() -> eframe::Result {
    let viewport = egui::ViewportBuilder::default().with_inner_size([1280.0, 800.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_ui_native("Bare", options, |ui, _| _ = ui.label("Bare"))
}
