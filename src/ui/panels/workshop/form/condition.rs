//! The editor for conditions, which requirements, lasting requirements and bonuses share.

use egui::{Button, Ui};

use super::criterion::{self, KIND_WIDTH, Kind};
use super::names::Names;
use super::rows;
use crate::abilities::{Condition, CriterionSpec, MOST_TERMS, Term};
use crate::messages::{Language, tr};
use crate::ui::kit::drop_down::drop_down;
use crate::ui::kit::widgets;

/// Less than for the other kinds, as a value shares its line.
const AT_LEAST_WIDTH: f32 = 138.0;

/// Conditions that must all hold, each in a box. `label` names one by its number.
pub fn all(
    ui: &mut Ui,
    list: &mut Vec<Condition<CriterionSpec>>,
    names: &Names,
    label: impl Fn(usize) -> String,
) {
    rows::each(ui, list, |ui, number, condition| {
        if number > 1 {
            widgets::note(ui, tr!(names.lang, "form-and"));
        }
        widgets::well(ui).show(ui, |ui| show(ui, condition, &label(number), names)).inner
    });
}

/// A line for each term. Returns whether the last of them was taken off.
pub fn show(ui: &mut Ui, condition: &mut Condition<CriterionSpec>, label: &str, names: &Names) -> bool {
    let (lang, terms) = (names.lang, &mut condition.terms);
    // Only a file can hold a condition with no term.
    if terms.is_empty() {
        return rows::line(ui, lang, |_| label.to_owned());
    }
    rows::each(ui, terms, |ui, number, term| {
        let mut label = label.to_owned();
        if number > 1 {
            widgets::note(ui, tr!(lang, "form-or"));
            label = tr!(lang, "form-alternative", rule = label, number = number);
        }
        rows::line(ui, lang, |ui| term_fields(ui, term, &label, names))
    });
    let button = ui.add_enabled(terms.len() < MOST_TERMS, Button::new(tr!(lang, "form-add-or")));
    if button.accessible_name(format!("{}: {label}", tr!(lang, "form-add-or"))).clicked() {
        let need = names.need_other_than(|name| terms.iter().any(|term| term.need.name() == name));
        terms.push(Term { not: false, need });
    }
    terms.is_empty()
}

/// Returns what the term names.
fn term_fields(ui: &mut Ui, term: &mut Term<CriterionSpec>, label: &str, names: &Names) -> String {
    let kinds = Kind::ALL.into_iter().filter(|kind| kind.is_in(names));
    let options: Vec<_> =
        [false, true].into_iter().flat_map(|not| kinds.clone().map(move |kind| (not, kind))).collect();
    let mut chosen = (term.not, Kind::of(&term.need));
    let width = if chosen.1 == Kind::AtLeast { AT_LEAST_WIDTH } else { KIND_WIDTH };
    drop_down(ui, label, width, &mut chosen, &options, |(not, kind)| test_name(not, kind, names.lang));
    let (not, kind) = chosen;
    term.not = not;
    if kind != Kind::of(&term.need) {
        term.need = kind.in_place_of(Some(&term.need), names);
    }
    criterion::fields(ui, &mut term.need, label, names);
    term.need.name().to_owned()
}

fn test_name(not: bool, kind: Kind, lang: Language) -> String {
    match (not, kind) {
        (false, Kind::Category) => tr!(lang, "has-category"),
        (false, Kind::AtLeast) => tr!(lang, "has-at-least"),
        (false, Kind::Card) => tr!(lang, "has-card"),
        (false, Kind::Tag) => tr!(lang, "has-tag"),
        (true, Kind::Category) => tr!(lang, "lacks-category"),
        (true, Kind::AtLeast) => tr!(lang, "lacks-at-least"),
        (true, Kind::Card) => tr!(lang, "lacks-card"),
        (true, Kind::Tag) => tr!(lang, "lacks-tag"),
    }
}
