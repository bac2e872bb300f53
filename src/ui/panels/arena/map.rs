//! The map of who beats whom: a row for each player and a column for each opponent.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use egui::epaint::TextShape;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, CursorIcon, EventFilter, Id, Key, Pos2, Rect, Sense, StrokeKind, TextureHandle, Ui,
    pos2, vec2,
};

use super::duel::Duel;
use super::pictures::Pictures;
use crate::messages::twenty_one::why_not_exact;
use crate::messages::{Language, sentence, tr};
use crate::twenty_one::standings::Standings;
use crate::ui::context::Cx;
use crate::ui::kit::theme::{OUTLINE, SMALL, TIGHT_GAP, palette, regular};
use crate::ui::kit::{painted, widgets};

/// Smaller cells than this have no lines between them.
const LEAST_RULED_CELL: f32 = 5.0;
const RULE_WIDTH: f32 = 1.0;
/// Above the cells and to their left, for the names of the axes.
const AXIS_ROOM: f32 = 18.0;

/// A row and a column.
type Cell = [usize; 2];

pub struct Map {
    /// Where the keyboard is, and whose duel opens.
    chosen: Cell,
    duel: Duel,
}

impl Default for Map {
    fn default() -> Self {
        Self { chosen: [0, 1], duel: Duel::default() }
    }
}

impl Map {
    pub fn show(&mut self, ui: &mut Ui, results: &Arc<Standings>, pictures: Option<&Pictures>, cx: &mut Cx) {
        let (lang, id) = (cx.lang, Id::unique("map"));
        widgets::heading(ui, tr!(lang, "map-title"));
        let Some(field) = &results.exact else {
            return drop(widgets::note(ui, sentence(&why_not_exact(lang, &results.setup.rules))));
        };
        let Some((order, texture)) = pictures.and_then(|pictures| pictures.map.as_ref()) else { return };
        let grid = Grid { rect: room_for_cells(ui, lang), count: order.len() };
        grid.paint(ui, texture);
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        if has_focus {
            self.follow_keys(ui, id);
        }
        self.chosen = self.chosen.map(|index| index.min(order.len() - 1));
        let names = |cell: Cell| cell.map(|index| results.players[order[index]].name.clone());
        let words = |cell: Cell| {
            let ([a, b], [first, second]) = (cell.map(|index| order[index]), names(cell));
            let [wins, loses] =
                [field.win_chance(a, b), field.win_chance(b, a)].map(|chance| lang.percent(chance, 1));
            tr!(lang, "map-cell", first = first, second = second, wins = wins, loses = loses)
        };
        let name = || tr!(lang, "map-summary", duel = words(self.chosen));
        let map = widgets::hotspot(ui, grid.rect, id, Sense::click(), name)
            .on_hover_cursor(CursorIcon::PointingHand);
        if let Some(pointer) = map.interact_pointer_pos().filter(|_| map.clicked()) {
            self.chosen = grid.cell_at(pointer);
        }
        let hovered = map.hover_pos().map(|pointer| grid.cell_at(pointer));
        let marked = (has_focus || self.duel.is_open()).then_some(self.chosen);
        for cell in hovered.into_iter().chain(marked) {
            grid.mark(ui, cell);
        }
        grid.name_axes(
            ui,
            marked.or(hovered).map_or_else(|| [tr!(lang, "map-rows"), tr!(lang, "map-columns")], names),
        );
        self.duel.show(&map, results, self.chosen.map(|index| order[index]), cx);
        if let Some(cell) = hovered.filter(|_| !self.duel.is_open()) {
            map.on_hover_text_at_pointer(words(cell));
        }
    }

    fn follow_keys(&mut self, ui: &Ui, id: Id) {
        let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id, filter));
        let keys = [[Key::ArrowUp, Key::ArrowDown], [Key::ArrowLeft, Key::ArrowRight]];
        for (index, keys) in self.chosen.iter_mut().zip(keys) {
            let [back, on] = keys.map(|key| ui.input(|input| input.num_presses(key)));
            *index = (*index + on).saturating_sub(back);
        }
    }
}

/// Writes the legend, and returns what it and the axes leave.
fn room_for_cells(ui: &Ui, lang: Language) -> Rect {
    let (room, ink) = (ui.available_rect_before_wrap(), palette(ui).quiet);
    let legend = ui.painter().layout(tr!(lang, "map-legend"), regular(SMALL), ink, room.width());
    let place = room.with_min_y(room.bottom() - legend.size().y);
    ui.painter().galley(place.min, legend, ink);
    widgets::describe(ui, place, Id::unique("map legend"), || tr!(lang, "map-legend"));
    Rect::from_min_max(
        room.min + vec2(AXIS_ROOM, AXIS_ROOM - TIGHT_GAP),
        place.right_top() - vec2(0.0, TIGHT_GAP),
    )
}

struct Grid {
    rect: Rect,
    count: usize,
}

impl Grid {
    fn cell_size(&self) -> egui::Vec2 {
        self.rect.size() / self.count as f32
    }

    fn cell_at(&self, pointer: Pos2) -> Cell {
        let along = (pointer - self.rect.min) / self.cell_size();
        [along.y, along.x].map(|index| (index as usize).min(self.count - 1))
    }

    fn paint(&self, ui: &Ui, texture: &TextureHandle) {
        let (rect, cell, painter, colours) = (self.rect, self.cell_size(), ui.painter(), palette(ui));
        painter.rect_filled(rect, 0, colours.raised);
        painter.image(texture.id(), rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
        for line in (1..self.count).filter(|_| cell.min_elem() >= LEAST_RULED_CELL) {
            painter.hline(rect.x_range(), rect.top() + cell.y * line as f32, (RULE_WIDTH, colours.panel));
            painter.vline(rect.left() + cell.x * line as f32, rect.y_range(), (RULE_WIDTH, colours.panel));
        }
    }

    fn mark(&self, ui: &Ui, [row, column]: Cell) {
        let size = self.cell_size();
        let cell = Rect::from_min_size(self.rect.min + size * vec2(column as f32, row as f32), size);
        ui.painter().rect_stroke(cell, 0, (OUTLINE, palette(ui).text), StrokeKind::Outside);
    }

    fn name_axes(&self, ui: &Ui, [rows, columns]: [String; 2]) {
        let (rect, painter, ink) = (self.rect, ui.painter(), palette(ui).text);
        let above = rect.left_top() - vec2(0.0, AXIS_ROOM);
        painted::label(painter, above, Align2::LEFT_TOP, &columns, (regular(SMALL), ink), rect.width());
        let mut job = LayoutJob::simple_singleline(rows, regular(SMALL), ink);
        job.wrap = TextWrapping::truncate_at_width(rect.height());
        let upright = painter.layout_job(job);
        let beside = rect.left_top() + vec2(-AXIS_ROOM, upright.size().x);
        painter.add(TextShape::new(beside.round(), upright, ink).with_angle(-FRAC_PI_2));
    }
}
