//! The exact figures under the house rules in force.

use std::sync::Arc;

use super::background::Background;
use crate::twenty_one::exact::{Model, Outlook, Prospects};
use crate::twenty_one::{HouseRules, Strategy};
use crate::ui::context::Cx;
use crate::ui::kit::memo::Memo;

#[derive(Default)]
pub struct Odds {
    model: Background<HouseRules, Option<Arc<Model>>>,
    /// Keyed by the opponents alone, so that they last while a player's own bars are dragged.
    prospects: Memo<(HouseRules, Vec<Strategy>), Option<Prospects>>,
    /// Under *ask again* there are no prospects, and each move of a bar means meeting everyone anew.
    meetings: Background<(HouseRules, Strategy, Vec<Strategy>), Option<Outlook>>,
    /// Shown until the next is there, so that the figures do not blink during a drag.
    last: Option<(HouseRules, Outlook)>,
}

pub enum Figures {
    Coming,
    /// These rules, or this roster under them, have no exact figures.
    Impossible,
    Ready(Box<Outlook>),
}

impl Odds {
    pub fn follow(&mut self, rules: HouseRules, cx: &mut Cx) {
        self.model.follow(rules, cx, move |_| Model::new(&rules).map(Arc::new));
        self.meetings.take_in(cx);
    }

    pub fn model(&self) -> Option<&Arc<Model>> {
        self.model.value()?.as_ref()
    }

    pub fn of(
        &mut self,
        player: Strategy,
        opponents: Vec<Strategy>,
        rules: HouseRules,
        cx: &mut Cx,
    ) -> Figures {
        self.follow(rules, cx);
        let model = match self.model.value() {
            None => return Figures::Coming,
            Some(None) => return Figures::Impossible,
            Some(Some(model)) => model.clone(),
        };
        if let Some(prospects) =
            self.prospects.get((rules, opponents.clone()), || model.prospects(&opponents))
        {
            return Figures::Ready(model.outlook_with(&player, prospects).into());
        }
        let key = (rules, player, opponents.clone());
        self.meetings.follow(key, cx, move |progress| model.outlook(&player, &opponents, progress));
        if let Some(outlook) = self.meetings.value() {
            self.last = outlook.clone().map(|outlook| (rules, outlook));
        }
        match &self.last {
            Some((under, outlook)) if *under == rules => Figures::Ready(outlook.clone().into()),
            _ if self.meetings.is_busy() => Figures::Coming,
            _ => Figures::Impossible,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.model.is_busy() || self.meetings.is_busy()
    }
}
