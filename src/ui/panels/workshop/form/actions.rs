//! What a card does once, when it is played. All that the form knows of each action is here.

use egui::{Label, Ui};

use super::criterion::{self, Kind};
use super::names::Names;
use super::rows::{self, NUMBER_WIDTH};
use crate::abilities::{Action, CriterionSpec, DRAWS, VALUES};
use crate::messages::{Language, Say, tr};
use crate::ui::kit::drop_down::drop_down;
use crate::ui::kit::widgets;

/// Each action as it is when it has just been added.
pub const NEW: [Action<CriterionSpec>; 5] =
    [Action::Steal(None), Action::Destroy(None), Action::Points(1), Action::Draw(1), Action::Again];

const TAKEABLE: [Kind; 2] = [Kind::Category, Kind::Tag];
const TAKEN_WIDTH: f32 = 104.0;

/// Its entry in the menu of rules, and the name of its line.
pub fn name(action: &Action<CriterionSpec>, lang: Language) -> String {
    match action {
        Action::Steal(_) => tr!(lang, "form-steal"),
        Action::Destroy(_) => tr!(lang, "form-destroy"),
        Action::Points(_) => tr!(lang, "form-points"),
        Action::Draw(_) => tr!(lang, "form-draw"),
        Action::Again => tr!(lang, "form-again"),
    }
}

pub fn show(ui: &mut Ui, actions: &mut Vec<Action<CriterionSpec>>, names: &Names) {
    rows::each(ui, actions, |ui, _, action| rows::line(ui, names.lang, |ui| fields(ui, action, names)));
}

/// Returns the action's name.
fn fields(ui: &mut Ui, action: &mut Action<CriterionSpec>, names: &Names) -> String {
    let (lang, label) = (names.lang, name(action, names.lang));
    ui.add(Label::new(&label).truncate());
    match action {
        Action::Steal(kind) | Action::Destroy(kind) => taken(ui, kind, &label, names),
        Action::Points(points) => {
            widgets::number(ui, lang, points, VALUES, NUMBER_WIDTH).accessible_name(&label);
        }
        Action::Draw(cards) => {
            widgets::number(ui, lang, cards, DRAWS, NUMBER_WIDTH).accessible_name(&label);
        }
        Action::Again => {}
    }
    label
}

/// Which cards may be taken: `None` for any.
fn taken(ui: &mut Ui, need: &mut Option<CriterionSpec>, label: &str, names: &Names) {
    let kinds = TAKEABLE.into_iter().filter(|kind| kind.is_in(names));
    let options: Vec<_> = std::iter::once(None).chain(kinds.map(Some)).collect();
    let was = need.as_ref().map(Kind::of);
    let mut kind = was;
    drop_down(ui, label, TAKEN_WIDTH, &mut kind, &options, |kind| {
        kind.map_or_else(|| tr!(names.lang, "need-any"), |kind| kind.say(names.lang))
    });
    if kind != was {
        *need = kind.map(|kind| kind.in_place_of(need.as_ref(), names));
    }
    if let Some(need) = need {
        criterion::fields(ui, need, label, names);
    }
}
