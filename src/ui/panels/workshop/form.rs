//! The form for one card.

use egui::{Id, TextEdit, Ui};

use super::Workshop;
use crate::abilities::{
    CardSet, CardSpec, Fault, MOST_CATEGORIES, MOST_COPIES, Requirement, TEXT_LENGTH, Target, VALUES,
    name_key,
};
use crate::messages::{Language, Say, excerpt, tr, unused_name};
use crate::ui::context::Cx;
use crate::ui::kit::drop_down::drop_down;
use crate::ui::kit::theme::{CONTROL_HEIGHT, GAP};
use crate::ui::kit::widgets::{self, heading};

const NUMBER_WIDTH: f32 = 58.0;
const DROP_WIDTH: f32 = CONTROL_HEIGHT + GAP;

/// Which kind a requirement is, apart from what it names.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Demand {
    Category,
    AtLeast,
    Card,
}

impl Say for Demand {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Category => tr!(lang, "need-category"),
            Self::AtLeast => tr!(lang, "need-at-least"),
            Self::Card => tr!(lang, "need-card"),
        }
    }
}

/// The names that the form's lists offer.
struct Names<'a> {
    set: &'a CardSet,
    lang: Language,
}

impl Workshop {
    pub(super) fn show_form(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, place) = (cx.lang, self.work.selected);
        let Some(mut card) = self.spec().cards.get(place).cloned() else { return };
        ui.spacing_mut().item_spacing.y = 6.0;
        let new_name = self.name_and_count(ui, &mut card, lang);
        let names = Names { set: &self.checked.set, lang };
        heading(ui, tr!(lang, "form-gives"));
        let more = (names.unused_category(&card), 1);
        rows(
            ui,
            &mut card.categories,
            more,
            tr!(lang, "form-add-category"),
            lang,
            |ui, number, (name, value)| {
                names.category(
                    ui,
                    name,
                    tr!(lang, "form-given", number = number),
                    ui.available_width() - DROP_WIDTH - NUMBER_WIDTH - GAP,
                );
                widgets::number(ui, lang, value, VALUES, NUMBER_WIDTH).accessible_name(tr!(
                    lang,
                    "form-value",
                    number = number
                ));
                name.clone()
            },
        );
        heading(ui, tr!(lang, "field-requires"));
        let more = Requirement::Category(names.unused_category(&CardSpec::new("")));
        rows(ui, &mut card.requires, more, tr!(lang, "form-add-requirement"), lang, |ui, number, own| {
            names.requirement(ui, own, number)
        });
        heading(ui, tr!(lang, "field-removes"));
        let more = names.unused_category(&card);
        rows(ui, &mut card.removes, more, tr!(lang, "form-add-removal"), lang, |ui, number, name| {
            names.category(
                ui,
                name,
                tr!(lang, "form-removed", number = number),
                ui.available_width() - DROP_WIDTH,
            );
            name.clone()
        });
        heading(ui, tr!(lang, "field-target"));
        let (mut target, targets) =
            (card.target(), [Target::Oneself, Target::Opponent, Target::Any].map(|own| (own, own.say(lang))));
        if ui.horizontal_wrapped(|ui| widgets::choice(ui, &mut target, targets)).inner {
            card.target = Some(target);
        }
        let label = heading(ui, tr!(lang, "field-text"));
        let text = TextEdit::multiline(&mut card.text)
            .id_salt(("text", place))
            .margin(8)
            .desired_width(f32::INFINITY)
            .desired_rows(3)
            .char_limit(TEXT_LENGTH);
        ui.add(text).labelled_by(label.id);

        if let Some(name) = new_name {
            self.edit(cx, |spec| spec.rename_card(place, &name));
        } else if card != self.spec().cards[place] {
            self.edit(cx, |spec| spec.cards[place] = card);
        }
    }

    /// A name that is empty or taken is pointed out and not applied: typing through another card's
    /// name would otherwise carry off the requirements that name that one.
    fn name_and_count(&mut self, ui: &mut Ui, card: &mut CardSpec, lang: Language) -> Option<String> {
        let (place, set) = (self.work.selected, &self.checked.set);
        let check = |name: &str| match set.find(name) {
            _ if name.trim().is_empty() => Err(Fault::NoName),
            Some(other) if other.index() != place => Err(Fault::NameTwice),
            _ => Ok(name.to_owned()),
        };
        let typed = ui.horizontal_top(|ui| {
            let width = ui.available_width() - NUMBER_WIDTH - 2.0 * GAP;
            let typed = ui.vertical(|ui| {
                let label = heading(ui, tr!(lang, "field-name"));
                let (field, typed) = widgets::parsed_field(
                    ui,
                    Id::unique(("card name", place)),
                    card.name.clone(),
                    width,
                    check,
                );
                if std::mem::take(&mut self.focus_name) {
                    widgets::select_all(&field, &card.name);
                }
                field.labelled_by(label.id);
                typed
            });
            ui.vertical(|ui| {
                let label = heading(ui, tr!(lang, "field-count"));
                widgets::number(ui, lang, &mut card.count, 0..=MOST_COPIES, NUMBER_WIDTH)
                    .labelled_by(label.id);
            });
            typed.inner
        });
        // In a scope of their own, so that their coming and going does not change the fields' ids.
        ui.scope(|ui| {
            let unapplied =
                typed.inner.iter().filter_map(|typed| typed.as_ref().err()).map(|fault| fault.say(lang));
            let problems = self.checked.problems.get(&Some(place)).into_iter().flatten().take(10).cloned();
            unapplied.chain(problems).for_each(|words| _ = widgets::fault(ui, &words));
        });
        typed.inner?.ok()
    }
}

/// A row for each item with a button to take it off, then a button that adds `more`.
/// `row` is given the item's number, and returns its name.
fn rows<T>(
    ui: &mut Ui,
    items: &mut Vec<T>,
    more: T,
    add: String,
    lang: Language,
    mut row: impl FnMut(&mut Ui, usize, &mut T) -> String,
) {
    ui.push_id(&add, |ui| {
        let gone = widgets::clicked(0..items.len().min(2 * MOST_CATEGORIES), |place| {
            let drop = ui.horizontal(|ui| {
                let name = row(ui, place + 1, &mut items[place]);
                widgets::icon_button(ui, "×", tr!(lang, "form-drop", name = excerpt(&name)))
            });
            drop.inner.clicked()
        });
        if let Some(place) = gone {
            items.remove(place);
        }
        if ui.add_enabled(items.len() < MOST_CATEGORIES, egui::Button::new(&add)).clicked() {
            items.push(more);
        }
    });
}

impl Names<'_> {
    fn categories(&self) -> impl Iterator<Item = &str> {
        self.set.category_ids().map(|id| self.set.category(id).name.as_str())
    }

    fn new_category(&self) -> String {
        unused_name(&tr!(self.lang, "new-category"), |name| {
            self.categories().any(|own| name_key(own) == name_key(name))
        })
    }

    fn unused_category(&self, card: &CardSpec) -> String {
        let is_unused = |name: &&str| card.named_categories().all(|own| name_key(own) != name_key(name));
        self.categories().find(is_unused).map_or_else(|| self.new_category(), str::to_owned)
    }

    fn category(&self, ui: &mut Ui, chosen: &mut String, label: String, width: f32) {
        let new = self.new_category();
        choose(ui, chosen, &self.categories().chain([new.as_str()]).collect::<Vec<_>>(), label, width);
    }

    fn requirement(&self, ui: &mut Ui, own: &mut Requirement, number: usize) -> String {
        let (lang, label) = (self.lang, tr!(self.lang, "form-required", number = number));
        let (was, mut name, mut least) = match own.clone() {
            Requirement::Category(name) => (Demand::Category, name, 1),
            Requirement::AtLeast(name, least) => (Demand::AtLeast, name, least),
            Requirement::Card(name) => (Demand::Card, name, 1),
        };
        let mut demand = was;
        let demands = [Demand::Category, Demand::AtLeast, Demand::Card];
        drop_down(ui, &label, 124.0, &mut demand, &demands, |demand| demand.say(lang));
        let (names_a_card, has_a_value) = (demand == Demand::Card, demand == Demand::AtLeast);
        let options: Vec<&str> = if names_a_card {
            self.set.ids().map(|id| self.set.name(id)).collect()
        } else {
            self.categories().collect()
        };
        if names_a_card != (was == Demand::Card) {
            name = options.first().copied().unwrap_or_default().to_owned();
        }
        let width = ui.available_width() - DROP_WIDTH - if has_a_value { NUMBER_WIDTH + GAP } else { 0.0 };
        choose(ui, &mut name, &options, format!("{label}: {}", demand.say(lang)), width);
        if has_a_value {
            widgets::number(ui, lang, &mut least, VALUES, NUMBER_WIDTH)
                .accessible_name(format!("{label}: {}", tr!(lang, "field-value")));
        }
        *own = match demand {
            Demand::Category => Requirement::Category(name.clone()),
            Demand::AtLeast => Requirement::AtLeast(name.clone(), least),
            Demand::Card => Requirement::Card(name.clone()),
        };
        name
    }
}

fn choose(ui: &mut Ui, name: &mut String, options: &[&str], label: String, width: f32) {
    let mut chosen = name.as_str();
    drop_down(ui, &label, width, &mut chosen, options, excerpt);
    *name = chosen.to_owned();
}
