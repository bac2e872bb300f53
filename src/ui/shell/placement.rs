//! The window's size on the screen: fitting it at the start, and remembering it for the next.

use egui::{Context, Vec2, ViewportBuilder, ViewportCommand, vec2};

use crate::formats::saved::settings::Settings;

/// What a frame, a title bar and a task bar take of a screen. No system tells this beforehand.
const AROUND_WINDOW: Vec2 = vec2(16.0, 80.0);

/// Asks for the remembered size.
pub fn place(mut options: eframe::NativeOptions, settings: &Settings) -> eframe::NativeOptions {
    let viewport = options.viewport.with_inner_size(settings.window).with_maximized(settings.maximised);
    options.viewport = viewport.with_min_inner_size(Settings::SMALLEST_WINDOW);
    // Windows opens each window lower than the last, whether or not it fits there.
    options.centered = cfg!(windows);
    options.window_builder = Some(Box::new(above_the_task_bar));
    options
}

/// eframe centres a window as if there were no title bar and no task bar.
fn above_the_task_bar(mut viewport: ViewportBuilder) -> ViewportBuilder {
    viewport.position =
        viewport.position.map(|centred| (centred - AROUND_WINDOW / 2.0).max(egui::Pos2::ZERO));
    viewport
}

pub struct Placement {
    /// The size that was asked for and whether maximised, until the screen is known.
    unfitted: Option<(Vec2, bool)>,
}

impl Placement {
    pub fn new(settings: &Settings) -> Self {
        Self { unfitted: Some((settings.window.into(), settings.maximised)) }
    }

    /// Call it in every frame.
    pub fn follow(&mut self, ctx: &Context, settings: &mut Settings) {
        // In the first frames the window is not on a screen, and egui has not taken up the zoom.
        if ctx.cumulative_frame_nr() < 2 {
            return ctx.request_repaint();
        }
        let (viewport, zoom) = (ctx.input(|input| input.viewport().clone()), ctx.zoom_factor());
        settings.zoom = zoom.clamp(*Settings::ZOOMS.start(), *Settings::ZOOMS.end());
        if let Some(screen) = viewport.monitor_size
            && let Some((size, was_maximised)) = self.unfitted.take()
        {
            fit(ctx, size, was_maximised, screen * zoom);
        } else if viewport.fullscreen != Some(true) {
            settings.maximised = viewport.maximized.unwrap_or(false);
            if !settings.maximised {
                settings.window = (ctx.content_rect().size() * zoom).round().into();
            }
        }
    }
}

/// Both sizes are in the system's points, whatever the zoom.
fn fit(ctx: &Context, size: Vec2, was_maximised: bool, screen: Vec2) {
    let fitted = size.min(screen - AROUND_WINDOW).max(Settings::SMALLEST_WINDOW.into());
    if fitted != size {
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(fitted / ctx.zoom_factor()));
    }
    // On macOS egui would never learn that the window is no longer maximised.
    let wants_it_all = fitted.x < size.x && fitted.y < size.y && !cfg!(target_os = "macos");
    // Said again, since some window managers ignore it of a window that they have not yet shown.
    if was_maximised || wants_it_all {
        ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
}

pub fn toggle_full_screen(ctx: &Context) {
    let is_full = ctx.input(|input| input.viewport().fullscreen == Some(true));
    ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
}
