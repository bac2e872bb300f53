//! A card's bonuses.

use egui::{Label, Ui};

use super::condition;
use super::criterion::{self, KIND_WIDTH};
use super::names::Names;
use super::rows::{self, NUMBER_WIDTH};
use crate::abilities::{CriterionSpec, Extra, VALUES};
use crate::messages::{Say, tr};
use crate::ui::kit::drop_down::drop_down;
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::widgets;

pub fn show(ui: &mut Ui, extras: &mut Vec<Extra<CriterionSpec>>, names: &Names) {
    rows::each(ui, extras, |ui, number, extra| {
        let label = tr!(names.lang, "form-extra", number = number);
        widgets::well(ui).show(ui, |ui| bonus(ui, extra, &label, names)).inner
    });
}

/// Returns whether it was taken off.
fn bonus(ui: &mut Ui, extra: &mut Extra<CriterionSpec>, label: &str, names: &Names) -> bool {
    let lang = names.lang;
    let first_line = |ui: &mut Ui, value: &mut i32, words: String| {
        rows::line(ui, lang, |ui| {
            widgets::number(ui, lang, value, VALUES, NUMBER_WIDTH).accessible_name(tr!(
                lang,
                "form-extra-size",
                rule = label
            ));
            ui.add(Label::new(words).truncate());
            label.to_owned()
        })
    };
    match extra {
        Extra::If(value, condition) => {
            let is_taken_off = first_line(ui, value, tr!(lang, "form-extra-if"));
            condition::show(ui, condition, label, names) || is_taken_off
        }
        Extra::Per(value, counted) => {
            let is_taken_off = first_line(ui, value, tr!(lang, "form-extra-per"));
            let [mut line] = layout::line(ui, [Size::remainder()]);
            let options: Vec<_> = names.kinds().filter(|kind| kind.number().is_none()).collect();
            let mut kind = counted.kind();
            drop_down(&mut line, label, KIND_WIDTH, &mut kind, &options, |kind| kind.say(lang));
            if kind != counted.kind() {
                *counted = names.criterion_of(kind, Some(counted));
            }
            criterion::fields(&mut line, counted, label, names);
            is_taken_off
        }
    }
}
