//! The parts that charts and tables of figures are made of.

use egui::{Align2, Color32, Pos2, Rangef, Rect, Sense, Ui, pos2, vec2};

use super::theme::{SMALL, palette, regular};

/// Each side of a bar is left free by this share of its column, within these widths.
const BAR_GAP_SHARE: f32 = 0.1;
const BAR_GAPS: Rangef = Rangef { min: 0.5, max: 5.0 };
const LOWEST_BAR: f32 = 1.5;
const BAR_RADIUS: u8 = 2;
const CAPTION_GAP: f32 = 3.0;
const METER_HEIGHT: f32 = 7.0;
const METER_RADIUS: u8 = 4;
const MOST_MARKS: usize = 50;

/// A row of upright bars: a histogram, or a strategy's daring by total.
#[derive(Clone, Copy)]
pub struct Bars {
    pub area: Rect,
    pub count: usize,
}

impl Bars {
    /// Room under the bars for [`Self::caption`].
    pub const CAPTION_HEIGHT: f32 = 18.0;

    /// Bars that fill `rect`, but for `headroom` above them and their captions below.
    pub fn captioned(rect: Rect, headroom: f32, count: usize) -> Self {
        let area =
            Rect::from_min_max(rect.min + vec2(0.0, headroom), rect.max - vec2(0.0, Self::CAPTION_HEIGHT));
        Self { area, count }
    }

    /// The whole height that one bar may fill.
    pub fn column(self, index: usize) -> Rect {
        let width = self.area.width() / self.count.max(1) as f32;
        let left = self.area.left() + width * index as f32;
        Rect::from_x_y_ranges(left..=left + width, self.area.y_range())
    }

    pub fn index_at(self, pointer: Pos2) -> usize {
        let share = (pointer.x - self.area.left()) / self.area.width();
        ((share * self.count as f32) as usize).min(self.count.saturating_sub(1))
    }

    /// `share` is of the full height. Even nothing shows as a sliver, so that the bar can be found.
    pub fn bar(self, ui: &Ui, index: usize, share: f32, colour: Color32) {
        let column = self.column(index);
        let bar = column.shrink2(vec2(BAR_GAPS.clamp(column.width() * BAR_GAP_SHARE), 0.0));
        ui.painter().rect_filled(
            bar.with_min_y(bar.bottom() - (bar.height() * share).max(LOWEST_BAR)),
            BAR_RADIUS,
            colour,
        );
    }

    pub fn caption(self, ui: &Ui, index: usize, text: &str) {
        let at = pos2(self.column(index).center().x, self.area.bottom() + CAPTION_GAP);
        ui.painter().text(at, Align2::CENTER_TOP, text, regular(SMALL), palette(ui).quiet);
    }
}

/// A chart that is only to be read: it neither pans nor zooms.
pub fn plot<'a>(ui: &Ui, name: &str) -> egui_plot::Plot<'a> {
    let plot = egui_plot::Plot::new(name)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false);
    let plot = plot
        .allow_axis_zoom_drag(false)
        .allow_double_click_reset(false)
        .show_crosshair(false)
        .sense(Sense::hover());
    plot.show_background(false)
        .show_grid([false, true])
        .grid_color(ui.visuals().widgets.hovered.bg_fill)
        .grid_fade(0.0)
        .reset()
}

/// About `count` round-numbered marks for an axis, never closer than `least`.
pub fn round_marks(count: f64, least: f64) -> impl Fn(egui_plot::GridInput) -> Vec<egui_plot::GridMark> {
    move |input| {
        let (low, high) = input.bounds;
        let rough = ((high - low) / count).max(least);
        let unit = 10_f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0, 10.0]
            .into_iter()
            .map(|factor| factor * unit)
            .find(|step| *step >= rough)
            .unwrap_or(rough);
        let marks = (low / step).ceil() as i64..=(high / step).floor() as i64;
        // A large step keeps `egui_plot` from fading the labels.
        marks
            .take(MOST_MARKS)
            .map(|mark| egui_plot::GridMark { value: mark as f64 * step, step_size: high - low })
            .collect()
    }
}

/// A thin bar through the middle of `cell`, filled to `share`.
pub fn meter(ui: &Ui, cell: Rect, share: f64) {
    let track = Rect::from_center_size(cell.center(), vec2(cell.width(), METER_HEIGHT));
    ui.painter().rect_filled(track, METER_RADIUS, palette(ui).bar);
    ui.painter().rect_filled(
        track.with_max_x(track.left() + track.width() * share.clamp(0.0, 1.0) as f32),
        METER_RADIUS,
        palette(ui).chart,
    );
}
