//! What the form's lists have in common.

use egui::Ui;

use crate::abilities::{MOST_CATEGORIES, Part};
use crate::messages::{Language, excerpt, tr};
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::theme::{CONTROL_HEIGHT, GAP};
use crate::ui::kit::widgets;
use crate::ui::panels::workshop::draft::Draft;

pub const NUMBER_WIDTH: f32 = 58.0;
/// For a list that the rules do not limit.
pub const MOST_ROWS: usize = MOST_CATEGORIES;
/// A file may hold more rows than can be added. Enough are shown to mend that by taking some off.
const ROWS_SHOWN: usize = 2 * MOST_ROWS;
const PROBLEMS_LISTED: usize = 10;

/// Shows each item with its number, and takes off the one for which `show` returns true.
pub fn each<T>(ui: &mut Ui, items: &mut Vec<T>, mut show: impl FnMut(&mut Ui, usize, &mut T) -> bool) {
    let taken_off = widgets::clicked(0..items.len().min(ROWS_SHOWN), |place| {
        ui.push_id(place, |ui| show(ui, place + 1, &mut items[place])).inner
    });
    if let Some(place) = taken_off {
        items.remove(place);
    }
}

/// A line that ends in a button to take it off. `fields` fills the rest, and returns the line's name.
/// Returns whether the button was clicked.
pub fn line(ui: &mut Ui, lang: Language, fields: impl FnOnce(&mut Ui) -> String) -> bool {
    let [mut start, mut end] = layout::line(ui, [Size::remainder(), Size::exact(CONTROL_HEIGHT)]);
    // Up to three lists share a line, and in a small window their names need the room.
    start.spacing_mut().button_padding.x = GAP;
    let name = fields(&mut start);
    widgets::icon_button(&mut end, "×", tr!(lang, "form-drop", name = excerpt(&name))).clicked()
}

/// Those in one part of the selected card, or with `None` those in no one part.
pub fn problems(ui: &mut Ui, draft: &Draft, part: Option<Part>) {
    for words in draft.checked().problems(Some(draft.selected()), part).take(PROBLEMS_LISTED) {
        widgets::fault(ui, words);
    }
}
