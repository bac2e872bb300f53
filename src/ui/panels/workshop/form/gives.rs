//! The categories that a card gives, each with its value.

use egui::Ui;

use super::names::Names;
use super::rows::{self, NUMBER_WIDTH};
use crate::abilities::{CardSpec, Given, VALUES};
use crate::messages::tr;
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::widgets;

pub fn show(ui: &mut Ui, card: &mut CardSpec, names: &Names) {
    let lang = names.lang;
    widgets::heading(ui, tr!(lang, "form-gives"));
    let (new, add) = (Given::new(names.unused_category(card), 1), tr!(lang, "form-add-category"));
    rows::show(
        ui,
        &mut card.categories,
        new,
        add,
        lang,
        |ui, number, Given { category: name, value, .. }| {
            let [mut category, mut amount] =
                layout::line_cells(ui, [Size::remainder(), Size::exact(NUMBER_WIDTH)]);
            names.choose_category(&mut category, name, &tr!(lang, "form-given", number = number));
            let label = tr!(lang, "form-value", number = number);
            widgets::number(&mut amount, lang, value, VALUES, NUMBER_WIDTH).accessible_name(label);
            name.clone()
        },
    );
}
