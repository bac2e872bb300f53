//! Dividing a panel into columns, rows and boxes.
//!
//! These use strips and not egui's `Panel`, which must lay a footer before the body above it, and so
//! would have Tab reach it first.

use egui::{Align, Color32, Frame, Layout, Margin, Rect, Response, Ui, UiBuilder, Vec2};
pub use egui_extras::Size;
use egui_extras::{Strip, StripBuilder};

use super::theme::{BOX_MARGIN, BOX_RADIUS, CONTROL_HEIGHT, GAP, SIDE_MARGIN, palette};

const SIDE_SHARE: f32 = 0.235;
const SIDE_WIDTHS: (f32, f32) = (272.0, 380.0);

/// Divides the room that is left in `ui`, from left to right.
pub fn columns<const N: usize>(ui: &mut Ui, gap: f32, sizes: [Size; N]) -> [Ui; N] {
    cells(ui, gap, sizes, |builder, fill| _ = builder.horizontal(fill))
}

/// Divides the room that is left in `ui`, from top to bottom.
pub fn rows<const N: usize>(ui: &mut Ui, gap: f32, sizes: [Size; N]) -> [Ui; N] {
    cells(ui, gap, sizes, |builder, fill| _ = builder.vertical(fill))
}

/// Adds a line of controls to `ui`, and divides it.
pub fn line<const N: usize>(ui: &mut Ui, sizes: [Size; N]) -> [Ui; N] {
    line_cells(&mut band(ui, CONTROL_HEIGHT), sizes)
}

/// Columns whose contents run from left to right, in the middle of their height.
pub fn line_cells<const N: usize>(ui: &mut Ui, sizes: [Size; N]) -> [Ui; N] {
    let along = Layout::left_to_right(Align::Center);
    columns(ui, GAP, sizes).map(|mut cell| cell.new_child(UiBuilder::new().layout(along)))
}

/// For what is shown on a list's row.
pub fn over(ui: &mut Ui, row: &Response) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(row.rect))
}

fn cells<const N: usize>(
    ui: &mut Ui,
    gap: f32,
    sizes: [Size; N],
    lay: impl FnOnce(StripBuilder, &mut dyn FnMut(Strip)),
) -> [Ui; N] {
    let mut rects = [Rect::NOTHING; N];
    let mut ruler = ui.new_child(UiBuilder::new().max_rect(ui.available_rect_before_wrap()));
    ruler.spacing_mut().item_spacing = Vec2::splat(gap);
    lay(sizes.into_iter().fold(StripBuilder::new(&mut ruler), StripBuilder::size), &mut |mut strip| {
        for rect in &mut rects {
            strip.cell(|cell| *rect = cell.max_rect());
        }
    });
    std::array::from_fn(|place| {
        ui.new_child(
            UiBuilder::new().id_salt(place).max_rect(rects[place]).layout(Layout::top_down(Align::Min)),
        )
    })
}

/// Takes `height` of a column that grows, such as a scroll area's, so that it can be divided.
pub fn band(ui: &mut Ui, height: f32) -> Ui {
    let (id, rect) = ui.allocate_space(egui::vec2(ui.available_width(), height));
    ui.new_child(UiBuilder::new().id_salt(id).max_rect(rect))
}

/// The width of the column beside a panel's main part.
pub fn side_width(panel: &Ui) -> Size {
    Size::exact((panel.available_width() * SIDE_SHARE).clamp(SIDE_WIDTHS.0, SIDE_WIDTHS.1).round())
}

/// Makes `ui` a side column. Returns its body, and the footer under that.
pub fn side_column(ui: &mut Ui, footer_height: f32) -> [Ui; 2] {
    let mut inside = filled(ui, palette(ui).panel, SIDE_MARGIN);
    rows(&mut inside, GAP, [Size::remainder(), Size::exact(footer_height)])
}

/// Colours the whole of `ui`, and returns what is inside the margin.
pub fn filled(ui: &mut Ui, fill: Color32, margin: Margin) -> Ui {
    framed(ui, Frame::new().fill(fill).inner_margin(margin))
}

/// Makes the whole of `ui` a rounded box, and returns its inside.
pub fn boxed(ui: &mut Ui) -> Ui {
    framed(ui, Frame::new().fill(palette(ui).panel).corner_radius(BOX_RADIUS).inner_margin(BOX_MARGIN))
}

/// Unlike `Frame::show`, the frame takes all the room that is left, however much is put in it.
pub fn framed(ui: &mut Ui, frame: Frame) -> Ui {
    let inside = ui.available_rect_before_wrap() - frame.total_margin();
    ui.painter().add(frame.paint(inside));
    ui.new_child(UiBuilder::new().max_rect(inside))
}
