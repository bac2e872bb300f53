//! The exact figures under the house rules in force.

use super::background::Background;
use crate::twenty_one::exact::{Model, Prospects};
use crate::twenty_one::{HouseRules, Strategy};
use crate::ui::context::Cx;
use crate::ui::kit::memo::Memo;

#[derive(Default)]
pub struct Odds {
    model: Background<HouseRules, Option<Model>>,
    /// Keyed by the opponents alone, so that they last while a player's own bars are dragged.
    prospects: Memo<(HouseRules, Vec<Strategy>), Prospects>,
}

pub enum Figures<'a> {
    Coming,
    /// These rules have no exact figures.
    Impossible,
    Ready(&'a Model, &'a Prospects),
}

impl Odds {
    pub fn follow(&mut self, rules: HouseRules, cx: &mut Cx) {
        self.model.follow(rules, cx, move || Model::new(&rules));
    }

    pub fn model(&self) -> Option<&Model> {
        self.model.value()?.as_ref()
    }

    pub fn against(&mut self, opponents: Vec<Strategy>, rules: HouseRules, cx: &mut Cx) -> Figures<'_> {
        self.follow(rules, cx);
        match self.model.value() {
            None => Figures::Coming,
            Some(None) => Figures::Impossible,
            Some(Some(model)) => {
                let prospects =
                    self.prospects.get((rules, opponents.clone()), || model.prospects(opponents.iter()));
                Figures::Ready(model, prospects)
            }
        }
    }

    pub fn is_busy(&self) -> bool {
        self.model.is_busy()
    }
}
