//! The set that is being edited. Every part of the workshop edits through this.
//!
//! Checking a large set takes longer than a frame, so while a field is typed in, the check follows in the
//! background. Typing never adds or moves a card, and once the field is left the check is up to date.

use std::sync::Arc;

use super::checked::Checked;
use crate::abilities::balance::Report;
use crate::abilities::deck::Deck;
use crate::abilities::{CardId, SetSpec, name_key};
use crate::document::{CardsWork, SetState, SheetSource};
use crate::messages::Language;
use crate::ui::context::{Change, Cx, Gesture, Step};
use crate::ui::kit::job::Job;

pub struct Draft {
    work: CardsWork,
    checked: Checked,
    /// The version that `checked` is of, or will be once `checking` has ended.
    being_checked: SetState,
    checking: Job<Checked>,
    /// The check before. The next one frees it off the UI thread, as that too takes milliseconds.
    outdated: Option<Checked>,
    gesture: Gesture,
}

impl Draft {
    pub fn new(work: CardsWork) -> Self {
        let (checked, being_checked) =
            (Checked::new(work.to_spec(), Language::English), work.draft.now().clone());
        Self {
            work,
            checked,
            being_checked,
            checking: Job::default(),
            outdated: None,
            gesture: Gesture::default(),
        }
    }

    pub fn work(&self) -> &CardsWork {
        &self.work
    }

    pub fn state(&self) -> &SetState {
        self.work.draft.now()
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
        let mut next = self.state().edited(|spec| spec.clone_from(cards));
        // A reload that changes no card is no step of its own to undo.
        let is_same = next == *self.state();
        next.sheet = Some(Arc::new(sheet));
        self.gesture.end();
        self.keeping_selection(|draft| {
            draft.go_to(next, is_same, cx);
            draft.check_now(cx.lang);
        });
    }

    fn go_to(&mut self, next: SetState, same_step: bool, cx: &mut Cx) {
        if self.work.draft.set(next, same_step) {
            cx.changed(Change::Content);
        }
    }

    pub fn add_report(&mut self, report: Report, cx: &mut Cx) {
        self.edit_apart(cx, |spec| spec.game = report.settings.size(report.seats.len()));
        self.work.reports.add(report);
        cx.changed(Change::Content);
    }

    /// The selected card stays selected, wherever in the list `change` moves it.
    fn keeping_selection(&mut self, change: impl FnOnce(&mut Self)) {
        let name = self.state().cards.get(self.selected()).map(|card| card.name.clone());
        change(self);
        let is_in_place = self.state().cards.get(self.selected()).map(|card| &card.name) == name.as_ref();
        if let Some(card) = name.and_then(|name| self.checked.set.find(&name)).filter(|_| !is_in_place) {
            self.work.selected = card.index();
        }
    }

    /// Typing or dragging that goes on joins the edit before it, so that one undo takes back all of it.
    pub fn edit(&mut self, cx: &mut Cx, change: impl FnOnce(&mut SetSpec)) {
        let (next, same_step) = (self.state().edited(change), self.gesture.goes_on(cx));
        self.go_to(next, same_step, cx);
        self.check_now(cx.lang);
    }

    /// The same for a set of only the cards in `places`, which is quick however many others there are.
    pub fn edit_at(&mut self, places: &[usize], cx: &mut Cx, change: impl FnOnce(&mut SetSpec)) {
        let (next, same_step) = (self.state().edited_at(places, change), self.gesture.goes_on(cx));
        self.go_to(next, same_step, cx);
        self.check(cx);
    }

    /// Changes the selected card's deck, and no card.
    pub fn edit_deck(&mut self, cx: &mut Cx, change: impl FnOnce(&mut Deck)) {
        let Some(name) = self.state().cards.get(self.selected()).map(|card| card.deck.clone()) else {
            return;
        };
        self.gesture.end();
        self.edit_at(&[], cx, |spec| change(spec.deck_mut(&name)));
    }

    pub fn rename_selected(&mut self, name: &str, cx: &mut Cx) {
        let (cards, selected) = (&self.state().cards, self.selected());
        let key = name_key(&cards[selected].name);
        let places: Vec<usize> = (0..cards.len()).filter(|&place| cards[place].names_card(&key)).collect();
        self.edit_at(&places, cx, |few| {
            few.rename_card(places.partition_point(|&place| place < selected), name)
        });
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
                draft.check_now(cx.lang);
            }
        });
    }

    /// Follows any change to the set or the language.
    pub fn check(&mut self, cx: &Cx) {
        if !cx.ctx.text_edit_focused() || self.checked.lang != cx.lang {
            return self.check_now(cx.lang);
        }
        if let Some(checked) = self.checking.take() {
            self.outdated = Some(std::mem::replace(&mut self.checked, checked));
        }
        if !self.checking.is_running() && self.being_checked != *self.state() {
            self.being_checked = self.state().clone();
            let (state, outdated, lang) = (self.state().clone(), self.outdated.take(), cx.lang);
            self.checking = Job::spawn(cx.ctx, move |_| {
                drop(outdated);
                Checked::new(state.to_spec(), lang)
            });
        }
    }

    /// It also keeps the selection on a card.
    fn check_now(&mut self, lang: Language) {
        if self.checking.is_running() || self.being_checked != *self.state() || self.checked.lang != lang {
            (self.being_checked, self.checking) = (self.state().clone(), Job::default());
            self.checked = Checked::new(self.work.to_spec(), lang);
        }
        self.work.selected = self.work.selected.min(self.checked.set.ids().len().saturating_sub(1));
    }
}
