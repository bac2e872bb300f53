//! The categories that a card removes.

use egui::Ui;

use super::names::Names;
use super::rows;
use crate::messages::tr;

pub fn show(ui: &mut Ui, removes: &mut Vec<String>, names: &Names) {
    rows::each(ui, removes, |ui, number, name| {
        rows::line(ui, names.lang, |ui| {
            names.choose_category(ui, name, &tr!(names.lang, "form-removed", number = number));
            name.clone()
        })
    });
}
