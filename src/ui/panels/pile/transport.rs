//! The buttons and the slider that step through the deck.

use egui::{Key, Slider, Ui, vec2};

use crate::messages::tr;
use crate::ui::context::Cx;
use crate::ui::kit::theme::{ACCENT, AUTOPLAY_SECONDS, CONTROL_HEIGHT, WIDE_GAP};
use crate::ui::kit::widgets;

/// The same for Play and Pause, so that the buttons beside it stay put.
const PLAY_WIDTH: f32 = 96.0;
const SLIDER_HEIGHT: f32 = 22.0;

#[derive(Default)]
pub struct Transport {
    /// While it plays by itself: when the next card is due.
    next_card_at: Option<f64>,
}

impl Transport {
    /// Steps run from 1 to `end`. Returns the one to go to, if that is not `current`.
    pub fn show(&mut self, ui: &mut Ui, current: usize, end: usize, cx: &Cx) -> Option<usize> {
        // An edit goes to the end, and so stops the play too.
        if current == end {
            self.next_card_at = None;
        }
        let mut step = self.buttons(ui, current, end, cx);
        ui.add_space(WIDE_GAP);
        ui.spacing_mut().slider_width = ui.available_width();
        ui.spacing_mut().interact_size.y = SLIDER_HEIGHT;
        ui.visuals_mut().selection.bg_fill = ACCENT;
        ui.add(Slider::new(&mut step, 1..=end).show_value(false))
            .accessible_name(tr!(cx.lang, "step-slider"));

        let now = cx.now();
        if self.next_card_at.is_some_and(|due| now >= due) {
            step += 1;
            self.next_card_at = Some(now + AUTOPLAY_SECONDS);
        }
        if step >= end {
            self.next_card_at = None;
        }
        if let Some(due) = self.next_card_at {
            cx.ctx.request_repaint_after_secs((due - now) as f32);
        }
        (step != current).then_some(step)
    }

    /// Returns the step that they lead to.
    fn buttons(&mut self, ui: &mut Ui, current: usize, end: usize, cx: &Cx) -> usize {
        let lang = cx.lang;
        // Never disabled, so that the focus stays put when the end is reached.
        let jump = |ui: &mut Ui, label: String, key: Key, to: usize| {
            (ui.button(label).clicked() || (cx.in_front && widgets::stray_key(ui, key)))
                .then_some(to.clamp(1, end))
        };
        let start = jump(ui, tr!(lang, "step-start"), Key::Home, 1);
        let back = jump(ui, tr!(lang, "step-back"), Key::PageUp, current - 1);
        let is_playing = self.next_card_at.is_some();
        let label = if is_playing { tr!(lang, "step-pause") } else { tr!(lang, "step-play") };
        let toggled = widgets::primary_sized(ui, label, vec2(PLAY_WIDTH, CONTROL_HEIGHT)).clicked();
        let next = jump(ui, tr!(lang, "step-next"), Key::PageDown, current + 1);
        let last = jump(ui, tr!(lang, "step-end"), Key::End, end);

        if let Some(step) = start.or(back).or(next).or(last) {
            self.next_card_at = None;
            return step;
        }
        if toggled {
            self.next_card_at = (!is_playing).then_some(cx.now() + AUTOPLAY_SECONDS);
        }
        if toggled && current == end { 1 } else { current }
    }
}
