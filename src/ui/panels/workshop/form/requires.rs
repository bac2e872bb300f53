//! What a player must have to play a card.

use egui::Ui;

use super::names::{Names, choose};
use super::rows::{self, NUMBER_WIDTH};
use crate::abilities::{CardSpec, Condition, Named, VALUES};
use crate::messages::{Language, Say, tr};
use crate::ui::kit::drop_down::drop_down;
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::widgets;

const KIND_WIDTH: f32 = 124.0;

/// Which kind a requirement is, apart from what it names.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RequirementKind {
    Category,
    AtLeast,
    Card,
}

impl RequirementKind {
    const ALL: [Self; 3] = [Self::Category, Self::AtLeast, Self::Card];

    fn names_a_card(self) -> bool {
        self == Self::Card
    }
}

impl Say for RequirementKind {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Category => tr!(lang, "need-category"),
            Self::AtLeast => tr!(lang, "need-at-least"),
            Self::Card => tr!(lang, "need-card"),
        }
    }
}

pub fn show(ui: &mut Ui, card: &mut CardSpec, names: &Names) {
    let lang = names.lang;
    widgets::heading(ui, tr!(lang, "field-requires"));
    let new = Condition::plain(Named::Category(names.unused_category(&CardSpec::new(""))));
    let add = tr!(lang, "form-add-requirement");
    rows::show(ui, &mut card.requires, new, add, lang, |ui, number, own| {
        row(ui, &mut own.terms[0].need, number, names)
    });
}

/// Returns what the requirement names.
fn row(ui: &mut Ui, requirement: &mut Named, number: usize, names: &Names) -> String {
    let lang = names.lang;
    let label = tr!(lang, "form-required", number = number);
    let (was, mut name, mut least) = match requirement.clone() {
        Named::Category(name) => (RequirementKind::Category, name, 1),
        Named::AtLeast(name, least) => (RequirementKind::AtLeast, name, least),
        Named::Card(name) | Named::Tag(name) => (RequirementKind::Card, name, 1),
    };
    let mut kind = was;
    drop_down(ui, &label, KIND_WIDTH, &mut kind, &RequirementKind::ALL, |kind| kind.say(lang));

    let options: Vec<_> =
        if kind.names_a_card() { names.cards().collect() } else { names.categories().collect() };
    if kind.names_a_card() != was.names_a_card() {
        name = options.first().copied().unwrap_or_default().to_owned();
    }
    let name_label = format!("{label}: {}", kind.say(lang));
    if kind == RequirementKind::AtLeast {
        let [mut category, mut amount] =
            layout::line_cells(ui, [Size::remainder(), Size::exact(NUMBER_WIDTH)]);
        choose(&mut category, &mut name, &options, &name_label);
        widgets::number(&mut amount, lang, &mut least, VALUES, NUMBER_WIDTH)
            .accessible_name(format!("{label}: {}", tr!(lang, "field-value")));
    } else {
        choose(ui, &mut name, &options, &name_label);
    }
    *requirement = match kind {
        RequirementKind::Category => Named::Category(name.clone()),
        RequirementKind::AtLeast => Named::AtLeast(name.clone(), least),
        RequirementKind::Card => Named::Card(name.clone()),
    };
    name
}
