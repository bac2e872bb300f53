//! Scrolling the list or the gallery after the selected card, while leaving the user free to scroll away.

use egui::ScrollArea;

use super::listing::{Listed, Query};

/// How the cards lie in a scroll area.
#[derive(Clone, Copy)]
pub struct Grid {
    pub columns: usize,
    pub row_height: f32,
    pub view_height: f32,
}

/// What was selected when the view was last drawn, and where that lay.
#[derive(PartialEq)]
struct Sight {
    query: Query,
    place: usize,
    top: Option<f32>,
}

#[derive(Default)]
pub struct Follower {
    seen: Option<Sight>,
    /// How far the view is scrolled. The view keeps it up to date.
    pub offset: f32,
}

impl Follower {
    /// The selected card will come to the middle of the view.
    pub fn centre(&mut self) {
        self.seen = None;
    }

    pub fn scroll_area(&mut self, listed: Listed, selected: usize, grid: Grid) -> ScrollArea {
        let top = listed.position(selected).map(|at| (at / grid.columns) as f32 * grid.row_height);
        let now = Sight { query: listed.query.clone(), place: selected, top };
        let spare = grid.view_height - grid.row_height;
        let offset = match &self.seen {
            None => top.map(|top| top - spare / 2.0),
            Some(seen) if *seen == now => None,
            // One sorts to see what comes first.
            Some(seen) if seen.query.order != now.query.order => Some(0.0),
            Some(seen) if seen.query != now.query && top.is_none() => Some(0.0),
            Some(_) => top.map(|top| self.offset.max(top - spare).min(top)),
        };
        self.seen = Some(now);
        let end = listed.cards.len().div_ceil(grid.columns) as f32 * grid.row_height - grid.view_height;
        let scroll = ScrollArea::vertical().auto_shrink(false);
        match offset {
            Some(offset) => scroll.vertical_scroll_offset(offset.min(end).max(0.0)),
            None => scroll,
        }
    }
}
