//! The names that the form's lists offer.

use egui::Ui;

use crate::abilities::{CardSet, CardSpec, name_key};
use crate::messages::{Language, excerpt, tr, unused_name};
use crate::ui::kit::drop_down::drop_down;

pub struct Names<'a> {
    pub set: &'a CardSet,
    pub lang: Language,
}

impl Names<'_> {
    pub fn cards(&self) -> impl Iterator<Item = &str> {
        self.set.ids().map(|id| self.set.name(id))
    }

    pub fn categories(&self) -> impl Iterator<Item = &str> {
        self.set.category_ids().map(|id| self.set.category(id).name.as_str())
    }

    fn new_category(&self) -> String {
        unused_name(&tr!(self.lang, "new-category"), |name| {
            self.categories().any(|own| name_key(own) == name_key(name))
        })
    }

    /// The first category that `card` does not name, or else a new one.
    pub fn unused_category(&self, card: &CardSpec) -> String {
        let is_unused = |name: &&str| card.named_categories().all(|own| name_key(own) != name_key(name));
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
