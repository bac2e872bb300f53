//! The editor for conditions, which requirements, lasting requirements and bonuses share.

use egui::{Button, Ui};

use super::criterion::{self, KIND_WIDTH};
use super::names::Names;
use super::rows;
use crate::abilities::{Condition, CriterionSpec, MOST_TERMS, Term};
use crate::messages::card::term_kind;
use crate::messages::tr;
use crate::ui::kit::drop_down::drop_down;
use crate::ui::kit::widgets;

/// Less than for the other kinds, as a value shares its line.
const WITH_NUMBER_WIDTH: f32 = 138.0;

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
        let criterion =
            names.criterion_other_than(|name| terms.iter().any(|term| term.criterion.name() == name));
        terms.push(Term { not: false, criterion });
    }
    terms.is_empty()
}

/// Returns what the term names.
fn term_fields(ui: &mut Ui, term: &mut Term<CriterionSpec>, label: &str, names: &Names) -> String {
    let options: Vec<_> =
        [false, true].into_iter().flat_map(|not| names.kinds().map(move |kind| (not, kind))).collect();
    let mut chosen = (term.not, term.criterion.kind());
    let width = if chosen.1.number().is_some() { WITH_NUMBER_WIDTH } else { KIND_WIDTH };
    drop_down(ui, label, width, &mut chosen, &options, |(not, kind)| term_kind(names.lang, not, kind));
    let (not, kind) = chosen;
    term.not = not;
    if kind != term.criterion.kind() {
        term.criterion = names.criterion_of(kind, Some(&term.criterion));
    }
    criterion::fields(ui, &mut term.criterion, label, names);
    term.criterion.name().to_owned()
}
