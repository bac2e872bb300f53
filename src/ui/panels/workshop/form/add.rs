//! The one menu from which every kind of rule is added.

use egui::{Button, Ui};

use super::names::Names;
use super::rows::MOST_ROWS;
use crate::abilities::{
    Action, CardSpec, Condition, CriterionSpec, Extra, MOST_EXTRAS, MOST_KEEPS, MOST_TAGS,
};
use crate::messages::card::action_name;
use crate::messages::tr;
use crate::ui::kit::theme::{LINE_GAP, TIGHT_GAP};
use crate::ui::kit::widgets;

const ENTRY_HEIGHT: f32 = 26.0;

pub fn show(ui: &mut Ui, card: &mut CardSpec, names: &Names) {
    let button = ui.button(tr!(names.lang, "form-add-rule"));
    widgets::popover(&button, |ui| {
        let spacing = ui.spacing_mut();
        (spacing.item_spacing.y, spacing.interact_size.y) = (LINE_GAP, ENTRY_HEIGHT);
        spacing.button_padding.y = LINE_GAP;
        if entries(ui, card, names) {
            ui.close();
        }
    });
}

/// Those that the card cannot have are disabled, under a heading that says why. Returns whether one was chosen.
fn entries(ui: &mut Ui, card: &mut CardSpec, names: &Names) -> bool {
    let (lang, before, stays) = (names.lang, card.clone(), !card.categories.is_empty());
    let criterion =
        || names.criterion_other_than(|name| before.named_categories().any(|category| category == name));
    let (takings, others): (Vec<_>, Vec<_>) =
        Action::ALL.into_iter().partition(|action| action.taking().is_some());
    let action_entries =
        |ui: &mut Ui, actions: &mut Vec<Action<CriterionSpec>>, offered: Vec<_>, is_possible: bool| {
            for action in offered {
                let is_new = actions.iter().all(|earlier| earlier.step() != Action::step(&action));
                if entry(ui, action_name(lang, &action), is_possible && is_new) {
                    actions.push(action);
                    actions.sort_by_key(Action::step);
                }
            }
        };

    if entry(ui, tr!(lang, "form-add-requirement"), card.requires.len() < MOST_ROWS) {
        card.requires.push(Condition::plain(criterion()));
    }
    if entry(ui, tr!(lang, "form-add-removal"), card.removes.len() < MOST_ROWS) {
        card.removes.push(names.unused_category(card));
    }
    if entry(ui, tr!(lang, "form-add-tag"), card.tags.len() < MOST_TAGS) {
        card.tags.push(names.new_tag());
    }
    action_entries(ui, &mut card.actions, others, true);
    if entry(ui, tr!(lang, "form-add-detail"), card.details.len() < MOST_ROWS) {
        std::sync::Arc::make_mut(&mut card.details).push((tr!(lang, "form-detail-new"), String::new()));
    }

    if entry(ui, tr!(lang, "form-add-title"), card.title.is_none()) {
        card.title = Some(card.name.clone());
    }

    ui.add_space(TIGHT_GAP);
    widgets::heading(ui, tr!(lang, "form-with-category"));
    if entry(ui, tr!(lang, "form-add-keeps"), stays && card.keeps.len() < MOST_KEEPS) {
        card.keeps.push(Condition::plain(criterion()));
    }
    let has_room = stays && card.extras.len() < MOST_EXTRAS;
    if entry(ui, tr!(lang, "form-add-extra-if"), has_room) {
        card.extras.push(Extra::If(1, Condition::plain(criterion())));
    }
    if entry(ui, tr!(lang, "form-add-extra-per"), has_room) {
        card.extras.push(Extra::Per(1, criterion()));
    }

    ui.add_space(TIGHT_GAP);
    widgets::heading(ui, tr!(lang, "form-without-category"));
    action_entries(ui, &mut card.actions, takings, !stays);
    *card != before
}

fn entry(ui: &mut Ui, words: String, is_possible: bool) -> bool {
    let button = Button::selectable(false, words).right_text("").truncate();
    ui.add_enabled(is_possible, button.min_size(egui::vec2(ui.available_width(), ENTRY_HEIGHT))).clicked()
}
