//! A list in the form that rows can be added to and taken off.

use egui::{Button, Ui};

use crate::abilities::MOST_CATEGORIES;
use crate::messages::{Language, excerpt, tr};
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::theme::CONTROL_HEIGHT;
use crate::ui::kit::widgets;

pub const NUMBER_WIDTH: f32 = 58.0;
/// A file may hold more rows than can be added. Enough are shown to mend that by taking some off.
const ROWS_SHOWN: usize = 2 * MOST_CATEGORIES;

/// A row for each item with a button to take it off, then the button `add`, which adds `new_item`.
/// `row` is given the room before the button and the item's number, and returns the item's name.
pub fn show<T>(
    ui: &mut Ui,
    items: &mut Vec<T>,
    new_item: T,
    add: String,
    lang: Language,
    mut row: impl FnMut(&mut Ui, usize, &mut T) -> String,
) {
    ui.push_id(&add, |ui| {
        let taken_off = widgets::clicked(0..items.len().min(ROWS_SHOWN), |place| {
            let [mut fields, mut end] = layout::line(ui, [Size::remainder(), Size::exact(CONTROL_HEIGHT)]);
            let name = row(&mut fields, place + 1, &mut items[place]);
            widgets::icon_button(&mut end, "×", tr!(lang, "form-drop", name = excerpt(&name))).clicked()
        });
        if let Some(place) = taken_off {
            items.remove(place);
        }
        if ui.add_enabled(items.len() < MOST_CATEGORIES, Button::new(&add)).clicked() {
            items.push(new_item);
        }
    });
}
