//! The exact figures under the house rules in force.

use std::sync::Arc;

use crate::twenty_one::exact::{Model, Outlook, Prospects};
use crate::twenty_one::{HouseRules, Strategy};
use crate::ui::context::Cx;
use crate::ui::kit::job::Job;
use crate::ui::kit::memo::Memo;

/// A player and their opponents.
type Meeting = (HouseRules, Strategy, Vec<Strategy>);

#[derive(Default)]
pub struct Odds {
    model: Memo<HouseRules, Job<Option<Arc<Model>>>>,
    /// Keyed by the opponents alone, so that they last while a player's own bars are dragged.
    prospects: Memo<(HouseRules, Vec<Strategy>), Option<Prospects>>,
    /// Under *ask again* there are no prospects, and each move of a bar means meeting everyone anew.
    meetings: Memo<Meeting, Job<Option<Outlook>>>,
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
    pub fn follow(&mut self, rules: HouseRules, cx: &Cx) -> &Job<Option<Arc<Model>>> {
        self.model.get(rules, || Job::spawn(cx.ctx, move |_| Model::new(&rules).map(Arc::new)))
    }

    pub fn model(&self) -> Option<&Arc<Model>> {
        self.model.last()?.value()?.as_ref()
    }

    pub fn of(
        &mut self,
        player: Strategy,
        opponents: Vec<Strategy>,
        rules: HouseRules,
        cx: &mut Cx,
    ) -> Figures {
        let model = match self.follow(rules, cx).value() {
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
        let meeting = self
            .meetings
            .get(key, || Job::spawn(cx.ctx, move |progress| model.outlook(&player, &opponents, progress)));
        if let Some(outlook) = meeting.value() {
            self.last = outlook.clone().map(|outlook| (rules, outlook));
        }
        match &self.last {
            Some((under, outlook)) if *under == rules => Figures::Ready(outlook.clone().into()),
            _ if meeting.is_running() => Figures::Coming,
            _ => Figures::Impossible,
        }
    }
}
