//! A strategy as a bar for each total, to be shaped with the mouse or the arrow keys.

use egui::{EventFilter, Id, Key, Margin, Pos2, Response, Role, Sense, Ui, WidgetInfo, vec2};

use crate::messages::{Language, tr};
use crate::twenty_one::{HouseRules, Strategy};
use crate::ui::kit::charts::Bars;
use crate::ui::kit::theme::{ACCENT, BOX_RADIUS, TIGHT_GAP, palette};

/// A total is written under its bar if it is a multiple of this.
pub const CAPTION_EVERY: u8 = 4;
const KEY_STEP: u8 = 5;
const FIRST_CHOSEN: u8 = 14;
const HEIGHT: f32 = 132.0;
const PADDING: Margin = Margin { left: 8, right: 8, top: 10, bottom: 2 };
const HIGHLIGHT_RADIUS: u8 = 3;

pub struct DaringBars {
    total: u8,
}

impl Default for DaringBars {
    fn default() -> Self {
        Self { total: FIRST_CHOSEN }
    }
}

impl DaringBars {
    /// The total whose bar the keyboard and the number field work on.
    pub fn total(&self) -> u8 {
        self.total
    }

    pub fn show(&mut self, ui: &mut Ui, strategy: &mut Strategy, rules: &HouseRules, lang: Language) {
        let (first, last) = rules.open_totals().into_inner();
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
        let bars = Bars::captioned(rect - PADDING, 0.0, rules.open_totals().count());
        let response = ui
            .interact(rect, Id::unique("daring bars"), Sense::click_and_drag())
            .on_hover_cursor(egui::CursorIcon::ResizeVertical);
        self.total = self.total.clamp(first, last);
        if let Some(pointer) = response.interact_pointer_pos() {
            self.follow_pointer(&response, pointer, bars, first, strategy);
        } else if response.has_focus() {
            self.follow_keys(ui, response.id, rules, strategy);
        }
        let daring = strategy.daring_at(self.total);
        response.widget_info(|| WidgetInfo {
            value: Some(daring.into()),
            ..WidgetInfo::labeled(
                Role::Slider,
                true,
                tr!(lang, "daring-bars", total = self.total, daring = daring),
            )
        });

        let colours = palette(ui);
        ui.painter().rect_filled(rect, BOX_RADIUS, colours.bar);
        let chosen = bars.column(usize::from(self.total - first)).expand2(vec2(0.0, TIGHT_GAP));
        ui.painter().rect_filled(chosen, HIGHLIGHT_RADIUS, colours.raised);
        for (index, total) in rules.open_totals().enumerate() {
            let colour = if rules.must_draw(total) { colours.quiet } else { ACCENT };
            bars.bar(ui, index, f32::from(strategy.chance_at(total, rules)) / 100.0, colour);
            if total.is_multiple_of(CAPTION_EVERY) {
                bars.caption(ui, index, &total.to_string());
            }
        }
        response.on_hover_text(tr!(lang, "daring-bars-explained"));
    }

    fn follow_pointer(
        &mut self,
        response: &Response,
        pointer: Pos2,
        bars: Bars,
        first: u8,
        strategy: &mut Strategy,
    ) {
        let total = first + bars.index_at(pointer) as u8;
        let share = (bars.area.bottom() - pointer.y) / bars.area.height();
        // A quick sweep jumps over bars between two frames, and they are meant too.
        let from = if response.dragged() && !response.drag_started() { self.total } else { total };
        let swept = if total > from { from + 1..=total } else { total..=from.saturating_sub(1).max(total) };
        *strategy = strategy.tuned(swept, (share * 100.0).round().clamp(0.0, 100.0) as u8);
        self.total = total;
        response.request_focus();
    }

    fn follow_keys(&mut self, ui: &Ui, id: Id, rules: &HouseRules, strategy: &mut Strategy) {
        let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id, filter));
        let [left, right, up, down] = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown]
            .map(|key| u8::from(ui.input(|input| input.key_pressed(key))));
        let (first, last) = rules.open_totals().into_inner();
        self.total = (self.total + right - left).clamp(first, last);
        if up != down {
            let daring = (strategy.daring_at(self.total) + up * KEY_STEP).saturating_sub(down * KEY_STEP);
            *strategy = strategy.tuned(self.total..=self.total, daring);
        }
    }
}
