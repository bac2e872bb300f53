//! The categories that a card gives, each with its value and the places that it takes.

use egui::{Button, Ui};

use super::names::Names;
use super::rows::{self, MOST_ROWS, NUMBER_WIDTH};
use crate::abilities::{CardSpec, Given, Places, VALUES};
use crate::messages::tr;
use crate::ui::kit::drop_down::drop_down;
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::theme::GAP;
use crate::ui::kit::widgets;

const PLACES_WIDTH: f32 = 124.0;

pub fn show(ui: &mut Ui, card: &mut CardSpec, names: &Names) {
    let lang = names.lang;
    widgets::heading(ui, tr!(lang, "form-gives"));
    rows::each(ui, &mut card.categories, |ui, number, given| {
        rows::line(ui, lang, |ui| fields(ui, given, number, names))
    });
    let add = Button::new(tr!(lang, "form-add-category"));
    if ui.add_enabled(card.categories.len() < MOST_ROWS, add).clicked() {
        card.categories.push(names.checked.set.given(names.unused_category(card), 1));
    }
}

/// Returns the category's name.
fn fields(ui: &mut Ui, given: &mut Given, number: usize, names: &Names) -> String {
    let (lang, set) = (names.lang, &names.checked.set);
    let size = set.size_of(&given.category);
    let was = given.places.unwrap_or(Places { takes: 1, of: size });
    // A file may state places that are at fault, and the list is the way to mend them.
    let has_choice = size > 1 || was != Places::ONE;
    let end_width = if has_choice { PLACES_WIDTH + GAP + NUMBER_WIDTH } else { NUMBER_WIDTH };
    let [mut start, mut end] = layout::line_cells(ui, [Size::remainder(), Size::exact(end_width)]);

    let mut name = given.category.clone();
    names.choose_category(&mut start, &mut name, &tr!(lang, "form-given", number = number));
    if has_choice {
        let options: Vec<_> = (1..=size).map(|takes| Places { takes, of: size }).collect();
        let (mut places, label) = (was, tr!(lang, "form-places", number = number));
        drop_down(&mut end, &label, PLACES_WIDTH, &mut places, &options, |places| {
            tr!(lang, "form-takes", takes = places.takes, of = places.of)
        });
        if places != was {
            given.places = places.stated();
        }
    }
    widgets::number(&mut end, lang, &mut given.value, VALUES, NUMBER_WIDTH).accessible_name(tr!(
        lang,
        "form-value",
        number = number
    ));
    if name != given.category {
        *given = set.given(name, given.value);
    }
    given.category.clone()
}
