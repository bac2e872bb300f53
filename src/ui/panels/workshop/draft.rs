//! The set that is being edited, and what follows from it. Every part of the workshop edits through this.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::abilities::balance::Report;
use crate::abilities::reach::Obstacle;
use crate::abilities::{CardId, CardSet, Categories, Fault, Part, SetError, SetSpec};
use crate::document::{CardsWork, SetState, SheetSource};
use crate::face::ability::{Artist, Looks};
use crate::messages::card::{card_rules, obstacle};
use crate::messages::{Language, Say};
use crate::ui::context::{Change, Cx, Gesture, Step};

pub struct Draft {
    work: CardsWork,
    checked: Checked,
    gesture: Gesture,
}

/// What follows from one version of the set, in one language.
pub struct Checked {
    spec: Arc<SetSpec>,
    lang: Language,
    /// With whatever is at fault left out, so that every card can be drawn.
    pub set: Arc<CardSet>,
    pub looks: Looks,
    pub is_sound: bool,
    /// The categories that some card is in. The others are only removed.
    pub given: Categories,
    tags: OnceCell<Vec<String>>,
    /// By card, or `None` for the whole set. Those that only warn are here too.
    problems: BTreeMap<Option<usize>, Vec<Problem>>,
}

enum Cause {
    Fault(Fault, Option<Part>),
    Obstacle(CardId, Obstacle),
}

impl Cause {
    fn part(&self) -> Option<Part> {
        match self {
            Self::Fault(_, part) => *part,
            Self::Obstacle(_, Obstacle::Requires(_)) => Some(Part::Requires),
            Self::Obstacle(_, Obstacle::Keeps(_)) => Some(Part::Keeps),
            Self::Obstacle(_, Obstacle::NothingToRemove) => None,
        }
    }
}

/// Its words are made when it is first shown, as "did you mean" reads every name in the set.
struct Problem {
    cause: Cause,
    words: OnceCell<String>,
}

impl Checked {
    pub fn new(spec: &Arc<SetSpec>, lang: Language) -> Self {
        Self::of(spec, CardSet::with_faults(spec), lang)
    }

    /// The same, but quicker if only a card's words have changed since this version.
    fn next(&self, spec: &Arc<SetSpec>, lang: Language) -> Self {
        match self.is_sound.then(|| self.set.reworded(&self.spec, spec)).flatten() {
            Some(set) => Self::of(spec, (set, Vec::new()), lang),
            None => Self::new(spec, lang),
        }
    }

    fn of(spec: &Arc<SetSpec>, (set, faults): (CardSet, Vec<SetError>), lang: Language) -> Self {
        let is_sound = faults.is_empty();
        let faults = faults.into_iter().map(|error| (error.card(), Cause::Fault(error.fault, error.part)));
        let stuck = set
            .unplayable(false)
            .into_iter()
            .map(|(card, why)| (Some(card.index()), Cause::Obstacle(card, why)));
        let mut problems: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (place, cause) in faults.chain(stuck) {
            problems.entry(place).or_default().push(Problem { cause, words: OnceCell::new() });
        }
        let given = set.ids().fold(Categories::NONE, |all, card| all.or(set.card(card).gives));
        let (looks, tags) = (Looks::of(&set), OnceCell::new());
        Self { spec: spec.clone(), lang, looks, is_sound, given, tags, problems, set: Arc::new(set) }
    }

    pub fn artist(&self) -> Artist<'_> {
        Artist { set: &self.set, looks: &self.looks, lang: self.lang }
    }

    /// What a card's face says, for a screen reader or a tooltip.
    pub fn in_words(&self, card: CardId) -> String {
        format!("{}: {}", self.set.name(card), card_rules(self.lang, &self.set, card))
    }

    /// Every tag that some card has, in order.
    pub fn tags(&self) -> &[String] {
        self.tags.get_or_init(|| {
            let all: BTreeSet<_> = self.set.ids().flat_map(|card| &self.set.card(card).tags).collect();
            all.into_iter().cloned().collect()
        })
    }

    /// Those of the card in this place, or with `None` those of the whole set, that lie in `part`.
    pub fn problems(&self, card: Option<usize>, part: Option<Part>) -> impl Iterator<Item = &String> {
        let all = self.problems.get(&card).into_iter().flatten();
        all.filter(move |problem| problem.cause.part() == part).map(|problem| {
            problem.words.get_or_init(|| match &problem.cause {
                Cause::Fault(fault, _) => self.set.suggesting(fault).say(self.lang),
                Cause::Obstacle(card, why) => obstacle(self.lang, &self.set, *card, *why),
            })
        })
    }

    pub fn has_problems(&self, card: usize) -> bool {
        self.problems.contains_key(&Some(card))
    }

    pub fn places_with_problems(&self) -> impl Iterator<Item = usize> {
        self.problems.keys().flatten().copied()
    }
}

impl Draft {
    pub fn new(work: CardsWork) -> Self {
        let checked = Checked::new(work.spec(), Language::English);
        Self { work, checked, gesture: Gesture::default() }
    }

    pub fn work(&self) -> &CardsWork {
        &self.work
    }

    pub fn spec(&self) -> &SetSpec {
        self.work.spec()
    }

    pub fn checked(&self) -> &Checked {
        &self.checked
    }

    /// The place of the card in the form.
    pub fn selected(&self) -> usize {
        self.work.selected
    }

    pub fn selected_card(&self) -> Option<CardId> {
        self.checked.set.ids().nth(self.work.selected)
    }

    pub fn select(&mut self, place: usize, cx: &mut Cx) {
        self.work.selected = place;
        self.gesture.end();
        cx.changed(Change::View);
    }

    pub fn reload(&mut self, cards: &SetSpec, sheet: SheetSource, cx: &mut Cx) {
        let state = SetState { spec: Arc::new(cards.clone()), sheet: Some(Arc::new(sheet)) };
        // A reload that changes no card is no step of its own to undo.
        let is_same = state.spec == *self.work.spec();
        self.gesture.end();
        self.keeping_selection(|draft| draft.go_to(state, is_same, cx));
    }

    fn go_to(&mut self, state: SetState, same_step: bool, cx: &mut Cx) {
        if self.work.draft.set(state, same_step) {
            cx.changed(Change::Content);
            self.check(cx.lang);
        }
    }

    pub fn add_report(&mut self, report: Report, cx: &mut Cx) {
        self.edit_apart(cx, |spec| spec.game = report.settings.size(report.seats.len()));
        self.work.reports.add(report);
        cx.changed(Change::Content);
    }

    /// The selected card stays selected, wherever in the list `change` moves it.
    fn keeping_selection(&mut self, change: impl FnOnce(&mut Self)) {
        let name = self.spec().cards.get(self.selected()).map(|card| card.name.clone());
        change(self);
        let is_in_place = self.spec().cards.get(self.selected()).map(|card| &card.name) == name.as_ref();
        if let Some(card) = name.and_then(|name| self.checked.set.find(&name)).filter(|_| !is_in_place) {
            self.work.selected = card.index();
        }
    }

    /// Typing or dragging that goes on joins the edit before it, so that one undo takes back all of it.
    pub fn edit(&mut self, cx: &mut Cx, change: impl FnOnce(&mut SetSpec)) {
        let mut spec = self.spec().clone();
        change(&mut spec);
        let state = SetState { spec: Arc::new(spec), sheet: self.work.draft.now().sheet.clone() };
        let same_step = self.gesture.goes_on(cx);
        self.go_to(state, same_step, cx);
    }

    /// An edit that never joins the one before it.
    pub fn edit_apart(&mut self, cx: &mut Cx, change: impl FnOnce(&mut SetSpec)) {
        self.gesture.end();
        self.edit(cx, change);
    }

    pub fn step(&mut self, step: Step, cx: &mut Cx) {
        self.gesture.end();
        self.keeping_selection(|draft| {
            if step.take_in(&mut draft.work.draft) {
                cx.ctx.memory_mut(egui::Memory::stop_text_input);
                cx.changed(Change::Content);
                draft.check(cx.lang);
            }
        });
    }

    /// Checks the set again if it or the language has changed, and keeps the selection on a card.
    pub fn check(&mut self, lang: Language) {
        let spec = self.work.spec();
        if !Arc::ptr_eq(&self.checked.spec, spec) || self.checked.lang != lang {
            self.checked = self.checked.next(spec, lang);
        }
        self.work.selected = self.work.selected.min(self.checked.set.ids().len().saturating_sub(1));
    }
}
