//! A table that sorts by a click on a title. It draws only the rows in view, and each row is one
//! button to the mouse, the keyboard and a screen reader.

use egui::{Align, Align2, FontId, Margin, Rect, Response, Sense, Ui, vec2};
use egui_extras::{TableBuilder, TableRow};

use super::theme::{GAP, RADIUS, SMALL, WIDE_GAP, bold, palette};
use super::{focus, painted, widgets};

/// Between a row's edge and its first cell.
pub const INSET: f32 = GAP;
/// Kept free whether or not there is a scroll bar, so that the columns do not shift when it comes.
const SCROLL_BAR_ROOM: f32 = WIDE_GAP;
const STRIPE_OPACITY: f32 = 0.03;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sort<K> {
    pub by: K,
    pub descending: bool,
}

pub struct Column<K> {
    pub key: K,
    /// A column with no title does not sort.
    pub title: Option<String>,
    pub width: f32,
    pub align: Align,
    /// Which way a click on the title sorts.
    pub descending: bool,
}

/// What a table shows. A row is known by an `item`, which stays the same however they are sorted.
pub trait Rows {
    type Key: Copy + PartialEq;
    const HEADER_HEIGHT: f32;
    /// Between the titles and the first row.
    const HEADER_GAP: f32;
    const ROW_HEIGHT: f32;
    const STRIPED: bool;
    /// Whether a second click on a title turns the order round.
    const REVERSIBLE: bool;

    /// With the [`INSET`] before them, they must fit in `row_width`.
    fn columns(&self, row_width: f32) -> Vec<Column<Self::Key>>;

    /// Paints one cell in the whole of `ui`.
    fn cell(&self, ui: &Ui, item: usize, column: &Column<Self::Key>);

    /// The row in words, for a screen reader.
    fn name(&self, item: usize) -> String;

    fn tooltip(&self, item: usize) -> String {
        self.name(item)
    }

    fn is_selected(&self, _item: usize) -> bool {
        false
    }
}

/// Shows the items in `order`, which is the one that `sort` gives, in at most `height` with the
/// titles. Returns the item that was clicked.
pub fn show<R: Rows>(
    ui: &mut Ui,
    rows: &R,
    order: &[usize],
    sort: &mut Sort<R::Key>,
    height: f32,
) -> Option<usize> {
    let row_width = ui.available_width() - SCROLL_BAR_ROOM;
    let (columns, body_height) = (rows.columns(row_width), height - R::HEADER_HEIGHT - R::HEADER_GAP);
    let mut table = TableBuilder::new(ui)
        .striped(false)
        .cell_margin(Margin::ZERO)
        .auto_shrink([false, true])
        .min_scrolled_height(body_height)
        .max_scroll_height(body_height)
        // Not clipped, since the button that is the whole row lies in it.
        .column(egui_extras::Column::exact(INSET).clip(false));
    for column in &columns {
        table = table.column(egui_extras::Column::exact(column.width).clip(false));
    }
    let mut table = table.header(R::HEADER_HEIGHT, |header| titles(header, &columns, sort, R::REVERSIBLE));
    table.ui_mut().add_space(R::HEADER_GAP);
    let mut clicked = None;
    table.body(|body| {
        body.rows(R::ROW_HEIGHT, order.len(), |mut row| {
            let (item, is_striped) = (order[row.index()], R::STRIPED && row.index().is_multiple_of(2));
            row.col(|ui| {
                let rect = Rect::from_min_size(ui.max_rect().min, vec2(row_width, R::ROW_HEIGHT));
                // With a row to spare on each side, since the keys reach only rows that are drawn.
                if focus::following(ui, R::ROW_HEIGHT, |ui| row_button(ui, rect, rows, item)).clicked() {
                    clicked = Some(item);
                }
                if is_striped {
                    ui.painter().rect_filled(rect, RADIUS, palette(ui).text.gamma_multiply(STRIPE_OPACITY));
                }
            });
            for column in &columns {
                row.col(|ui| rows.cell(ui, item, column));
            }
        });
    });
    clicked
}

/// One line of text in a cell, cut to fit.
pub fn text(ui: &Ui, align: Align, text: &str, font: FontId) {
    paint_in_cell(ui, align, text, (font, palette(ui).text));
}

fn paint_in_cell(ui: &Ui, align: Align, text: &str, style: (FontId, egui::Color32)) {
    let (cell, anchor) = (ui.max_rect(), Align2([align, Align::Center]));
    painted::label(ui.painter(), anchor.pos_in_rect(&cell), anchor, text, style, cell.width());
}

fn row_button(ui: &Ui, rect: Rect, rows: &impl Rows, item: usize) -> Response {
    let button = widgets::hotspot(ui, rect, ui.scope_id().with("row"), Sense::click(), || rows.name(item));
    if rows.is_selected(item) {
        ui.painter().rect_filled(rect, RADIUS, palette(ui).raised);
    } else if button.hovered() {
        ui.painter().rect_filled(rect, RADIUS, ui.visuals().faint_bg_color);
    }
    button.on_hover_ui_at_pointer(|ui| _ = ui.label(rows.tooltip(item)))
}

fn titles<K: Copy + PartialEq>(
    mut header: TableRow,
    columns: &[Column<K>],
    sort: &mut Sort<K>,
    reversible: bool,
) {
    header.col(|_inset| ());
    for column in columns {
        header.col(|ui| {
            let sorted = (sort.by == column.key).then_some(sort.descending);
            if let Some(title) = &column.title
                && title_button(ui, title, column.align, sorted).clicked()
            {
                let descending = match sorted {
                    Some(descending) if reversible => !descending,
                    _ => column.descending,
                };
                *sort = Sort { by: column.key, descending };
                ui.ctx().request_repaint();
            }
        });
    }
}

/// `descending` is `None` unless the table is sorted by this column.
fn title_button(ui: &Ui, title: &str, align: Align, descending: Option<bool>) -> Response {
    let button =
        widgets::hotspot(ui, ui.max_rect(), ui.scope_id().with("title"), Sense::click(), || title.to_owned());
    let arrow = descending.map_or("", |descending| if descending { " ↓" } else { " ↑" });
    let ink = if descending.is_some() || button.hovered() { palette(ui).text } else { palette(ui).quiet };
    paint_in_cell(ui, align, &format!("{title}{arrow}"), (bold(SMALL), ink));
    button.on_hover_text(title)
}
