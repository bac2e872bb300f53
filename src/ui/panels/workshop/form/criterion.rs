//! The fields for what a rule asks for: its kind, a name of that kind, and perhaps a value.

use egui::Ui;

use super::names::{Names, choose};
use super::rows::NUMBER_WIDTH;
use crate::abilities::{CriterionSpec, VALUES};
use crate::messages::{Say, tr};
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::widgets;

pub const KIND_WIDTH: f32 = 160.0;

/// What follows the list of kinds, to the end of `ui`. `label` names the rule.
pub fn fields(ui: &mut Ui, criterion: &mut CriterionSpec, label: &str, names: &Names) {
    let (lang, kind) = (names.lang, criterion.kind());
    let options: Vec<_> = names.of_kind(kind).collect();
    let name_label = format!("{label}: {}", kind.say(lang));
    if kind.number().is_none() {
        return choose(ui, criterion.name_mut(), &options, &name_label);
    }
    let [mut name, mut amount] = layout::line_cells(ui, [Size::remainder(), Size::exact(NUMBER_WIDTH)]);
    choose(&mut name, criterion.name_mut(), &options, &name_label);
    if let Some(number) = criterion.number_mut() {
        widgets::number(&mut amount, lang, number, VALUES, NUMBER_WIDTH)
            .accessible_name(format!("{label}: {}", tr!(lang, "field-value")));
    }
}
