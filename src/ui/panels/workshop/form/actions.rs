//! What a card does once, when it is played.

use egui::{Label, Ui};

use super::criterion;
use super::names::Names;
use super::rows::{self, NUMBER_WIDTH};
use crate::abilities::{Action, Argument, CriterionKind, CriterionSpec, VALUES};
use crate::messages::card::action_name;
use crate::messages::{Say, tr};
use crate::ui::kit::drop_down::drop_down;
use crate::ui::kit::widgets;

const TAKEN_WIDTH: f32 = 104.0;

pub fn show(ui: &mut Ui, actions: &mut Vec<Action<CriterionSpec>>, names: &Names) {
    rows::each(ui, actions, |ui, _, action| rows::line(ui, names.lang, |ui| fields(ui, action, names)));
}

/// Returns the action's name.
fn fields(ui: &mut Ui, action: &mut Action<CriterionSpec>, names: &Names) -> String {
    let (lang, label) = (names.lang, action_name(names.lang, action));
    ui.add(Label::new(&label).truncate());
    match action.argument() {
        Argument::Kind(kind) => taken(ui, kind, &label, names),
        Argument::Amount(amount) => {
            widgets::number(ui, lang, amount, VALUES, NUMBER_WIDTH).accessible_name(&label);
        }
        Argument::Count(count, range) => {
            widgets::number(ui, lang, count, range, NUMBER_WIDTH).accessible_name(&label);
        }
        Argument::None => {}
    }
    label
}

/// Which cards may be taken: `None` for any.
fn taken(ui: &mut Ui, wanted: &mut Option<CriterionSpec>, label: &str, names: &Names) {
    let kinds = names.kinds().filter(CriterionKind::can_be_taken);
    let options: Vec<_> = std::iter::once(None).chain(kinds.map(Some)).collect();
    let was = wanted.as_ref().map(CriterionSpec::kind);
    let mut kind = was;
    drop_down(ui, label, TAKEN_WIDTH, &mut kind, &options, |kind| {
        kind.map_or_else(|| tr!(names.lang, "need-any"), |kind| kind.say(names.lang))
    });
    if kind != was {
        *wanted = kind.map(|kind| names.criterion_of(kind, wanted.as_ref()));
    }
    if let Some(wanted) = wanted {
        criterion::fields(ui, wanted, label, names);
    }
}
