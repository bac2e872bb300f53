//! The fields for what a rule asks for: its kind, a name of that kind, and perhaps a value.

use egui::Ui;

use super::names::{Names, choose};
use super::rows::NUMBER_WIDTH;
use crate::abilities::{CriterionSpec, VALUES};
use crate::messages::{Language, Say, tr};
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::widgets;

pub const KIND_WIDTH: f32 = 160.0;

/// What sort of thing is asked for, apart from its name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Category,
    AtLeast,
    Card,
    Tag,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Category, Self::AtLeast, Self::Card, Self::Tag];

    pub fn of(need: &CriterionSpec) -> Self {
        match need {
            CriterionSpec::Category(_) => Self::Category,
            CriterionSpec::AtLeast(..) => Self::AtLeast,
            CriterionSpec::Card(_) => Self::Card,
            CriterionSpec::Tag(_) => Self::Tag,
        }
    }

    fn options<'a>(self, names: &'a Names) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        match self {
            Self::Category | Self::AtLeast => Box::new(names.categories()),
            Self::Card => Box::new(names.cards()),
            Self::Tag => Box::new(names.tags()),
        }
    }

    /// Whether the set has anything of this kind to ask for.
    pub fn is_in(self, names: &Names) -> bool {
        self.options(names).next().is_some()
    }

    /// A need of this kind. It keeps the name of `old` if that is of this kind too.
    pub fn in_place_of(self, old: Option<&CriterionSpec>, names: &Names) -> CriterionSpec {
        let kept = self.options(names).find(|&name| Some(name) == old.map(CriterionSpec::name));
        let name = kept.or_else(|| self.options(names).next()).unwrap_or_default().to_owned();
        match self {
            Self::Category => CriterionSpec::Category(name),
            Self::AtLeast => CriterionSpec::AtLeast(name, 1),
            Self::Card => CriterionSpec::Card(name),
            Self::Tag => CriterionSpec::Tag(name),
        }
    }
}

impl Say for Kind {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Category => tr!(lang, "need-category"),
            Self::AtLeast => tr!(lang, "need-at-least"),
            Self::Card => tr!(lang, "need-card"),
            Self::Tag => tr!(lang, "need-tag"),
        }
    }
}

/// What follows the list of kinds, to the end of `ui`. `label` names the rule.
pub fn fields(ui: &mut Ui, need: &mut CriterionSpec, label: &str, names: &Names) {
    let (lang, kind) = (names.lang, Kind::of(need));
    let options: Vec<_> = kind.options(names).collect();
    let name_label = format!("{label}: {}", kind.say(lang));
    if let CriterionSpec::AtLeast(name, least) = need {
        let [mut category, mut amount] =
            layout::line_cells(ui, [Size::remainder(), Size::exact(NUMBER_WIDTH)]);
        choose(&mut category, name, &options, &name_label);
        widgets::number(&mut amount, lang, least, VALUES, NUMBER_WIDTH)
            .accessible_name(format!("{label}: {}", tr!(lang, "field-value")));
    } else {
        choose(ui, need.name_mut(), &options, &name_label);
    }
}
