//! The names that the form's lists offer.

use egui::Ui;

use crate::abilities::{CardSpec, CriterionKind, CriterionSpec, Subject, name_key};
use crate::messages::{Language, excerpt, tr, unused_name};
use crate::ui::kit::drop_down::drop_down;
use crate::ui::panels::workshop::checked::Checked;

pub struct Names<'a> {
    pub checked: &'a Checked,
    pub lang: Language,
}

impl Names<'_> {
    pub fn cards(&self) -> impl Iterator<Item = &str> {
        let set = &self.checked.set;
        set.ids().map(|id| set.name(id))
    }

    pub fn categories(&self) -> impl Iterator<Item = &str> {
        let set = &self.checked.set;
        set.category_ids().map(|id| set.category(id).name.as_str())
    }

    pub fn tags(&self) -> impl Iterator<Item = &str> {
        self.checked.tags().iter().map(String::as_str)
    }

    /// What a criterion of this kind can name.
    pub fn of_kind(&self, kind: CriterionKind) -> Box<dyn Iterator<Item = &str> + '_> {
        match kind.subject() {
            Subject::Category(()) => Box::new(self.categories()),
            Subject::Card(()) => Box::new(self.cards()),
            Subject::Tag(()) => Box::new(self.tags()),
        }
    }

    /// The kinds of criterion for which the set has something to name.
    pub fn kinds(&self) -> impl Iterator<Item = CriterionKind> + Clone {
        CriterionKind::ALL.into_iter().filter(|&kind| self.of_kind(kind).next().is_some())
    }

    /// It keeps the name of `old` if that is of this kind too.
    pub fn criterion_of(&self, kind: CriterionKind, old: Option<&CriterionSpec>) -> CriterionSpec {
        let kept = self.of_kind(kind).find(|&name| Some(name) == old.map(CriterionSpec::name));
        kind.naming(kept.or_else(|| self.of_kind(kind).next()).unwrap_or_default().to_owned())
    }

    pub fn new_tag(&self) -> String {
        unused_name(&tr!(self.lang, "new-tag"), |name| {
            self.tags().any(|other| name_key(other) == name_key(name))
        })
    }

    /// Something of the set for a new rule to ask for, if possible a category that is not used yet.
    pub fn criterion_other_than(&self, is_used: impl Fn(&str) -> bool) -> CriterionSpec {
        match self.categories().find(|name| !is_used(name)).or_else(|| self.categories().next()) {
            Some(category) => CriterionSpec::Category(category.to_owned()),
            None => CriterionSpec::Card(self.cards().next().unwrap_or_default().to_owned()),
        }
    }

    fn new_category(&self) -> String {
        unused_name(&tr!(self.lang, "new-category"), |name| {
            self.categories().any(|other| name_key(other) == name_key(name))
        })
    }

    /// The first category that `card` does not name, or else a new one.
    pub fn unused_category(&self, card: &CardSpec) -> String {
        let is_unused = |name: &&str| card.named_categories().all(|other| name_key(other) != name_key(name));
        self.categories().find(is_unused).map_or_else(|| self.new_category(), str::to_owned)
    }

    /// A list of the set's categories and a new one.
    pub fn choose_category(&self, ui: &mut Ui, chosen: &mut String, label: &str) {
        let new = self.new_category();
        let options: Vec<_> = self.categories().chain([new.as_str()]).collect();
        choose(ui, chosen, &options, label);
    }
}

/// A list of names, as wide as `ui`.
pub fn choose(ui: &mut Ui, name: &mut String, options: &[&str], label: &str) {
    let mut chosen = name.as_str();
    drop_down(ui, label, ui.available_width(), &mut chosen, options, excerpt);
    *name = chosen.to_owned();
}
