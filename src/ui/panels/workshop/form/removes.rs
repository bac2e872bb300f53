//! The categories that a card removes.

use egui::Ui;

use super::names::Names;
use super::rows;
use crate::abilities::CardSpec;
use crate::messages::tr;
use crate::ui::kit::widgets;

pub fn show(ui: &mut Ui, card: &mut CardSpec, names: &Names) {
    let lang = names.lang;
    widgets::heading(ui, tr!(lang, "field-removes"));
    let (new, add) = (names.unused_category(card), tr!(lang, "form-add-removal"));
    rows::show(ui, &mut card.removes, new, add, lang, |ui, number, name| {
        names.choose_category(ui, name, &tr!(lang, "form-removed", number = number));
        name.clone()
    });
}
