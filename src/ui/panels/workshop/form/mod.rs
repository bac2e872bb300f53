//! The form for one card. Each of its sections is a file, and edits a copy of the card.
//!
//! A section shows only while the card has such a rule, so a plain card has a plain form.

mod actions;
mod add;
mod condition;
mod criterion;
mod details;
mod extras;
mod gives;
mod identity;
mod names;
mod picture;
mod play_note;
mod removes;
mod rows;
mod tags;
mod target;
mod text;
mod unread;

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Id, ScrollArea, Ui, UiBuilder};

use self::names::Names;
use super::draft::Draft;
use crate::abilities::deck::{Deck, Source};
use crate::abilities::{CardSpec, Part};
use crate::messages::{Language, tr};
use crate::open_table::Tally;
use crate::ui::context::Cx;
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::FORM_GAP;
use crate::ui::kit::widgets;

#[derive(Default)]
pub struct Form {
    /// The place of the card that was last shown.
    shown: usize,
    name_wants_focus: bool,
    last_tag_wants_focus: bool,
    /// From the open table, by the card's name.
    pub tallies: Arc<BTreeMap<String, Tally>>,
}

impl Form {
    /// The next thing typed will replace the card's name.
    pub fn focus_name(&mut self) {
        self.name_wants_focus = true;
    }

    pub fn show(&mut self, ui: &mut Ui, draft: &mut Draft, cx: &mut Cx) {
        let mut scroll = ScrollArea::vertical().id_salt("form").auto_shrink(false);
        if std::mem::replace(&mut self.shown, draft.selected()) != draft.selected() {
            scroll = scroll.vertical_scroll_offset(0.0);
        }
        scroll.show_following_focus(ui, |ui| self.sections(ui, draft, cx));
    }

    fn sections(&mut self, ui: &mut Ui, draft: &mut Draft, cx: &mut Cx) {
        let (lang, place) = (cx.lang, draft.selected());
        let Some(before) = draft.state().cards.get(place).map(Arc::as_ref) else { return };
        let (mut card, names) = (before.clone(), Names { checked: draft.checked(), lang });
        ui.spacing_mut().item_spacing.y = FORM_GAP;

        let new_name = identity::show(ui, &mut card, draft, std::mem::take(&mut self.name_wants_focus), lang);
        let (note, mut new_note) = (draft.state().header.open.notes.get(&before.name), None);
        apart(ui, "note", |ui| new_note = play_note::show(ui, note, self.tallies.get(&before.name), lang));
        apart(ui, "unread", |ui| unread::show(ui, &mut card, lang));
        apart(ui, "gives", |ui| gives::show(ui, &mut card, &names));
        self.rules(ui, &mut card, draft, lang);
        apart(ui, "add", |ui| add::show(ui, &mut card, &names));
        self.last_tag_wants_focus = card.tags.len() > before.tags.len();
        apart(ui, "target", |ui| target::show(ui, &mut card, before, lang));
        apart(ui, "text", |ui| text::show(ui, &mut card, place, lang));
        apart(ui, "picture", |ui| picture::show(ui, &card, cx));
        let listed = draft
            .selected_card()
            .map(|id| draft.checked().set.deck_of(id))
            .filter(|deck| deck.name == before.deck);
        let old_deck = draft
            .state()
            .header
            .deck(&before.deck)
            .or(listed)
            .cloned()
            .unwrap_or_else(|| Deck::new(&before.deck));
        let mut deck = old_deck.clone();
        if let Some((heading, _)) =
            card.details.get(before.details.len()).filter(|_| card.unread == before.unread)
        {
            details::print(&mut deck, heading, true);
        }
        if !card.details.is_empty() {
            apart(ui, "details", |ui| details::show(ui, &mut card.details, &mut deck, place, lang));
        }
        apart(ui, "deck", |ui| identity::title_and_deck(ui, &mut card, draft, lang));

        if let Some(name) = new_name {
            draft.rename_selected(&name, cx);
        } else if let Some(note) = new_note {
            draft.edit_at(&[], cx, |spec| Arc::make_mut(&mut spec.open).jot(&card.name, &note));
        } else if deck != old_deck {
            draft.edit(cx, |spec| {
                spec.cards[place] = card;
                // A heading that is typed passes through many others.
                let is_in_use = |heading: &str| spec.cards.iter().any(|card| card.detail(heading).is_some());
                deck.placements
                    .retain(|placed| placed.source != Source::Detail || is_in_use(&placed.heading));
                *spec.deck_mut(&old_deck.name) = deck;
            });
        } else if card != *before {
            draft.edit_at(&[place], cx, |one| one.cards[0] = card);
        }
    }

    /// The sections that the card uses, each with its own problems under it.
    fn rules(&self, ui: &mut Ui, card: &mut CardSpec, draft: &Draft, lang: Language) {
        let (place, names) = (draft.selected(), &Names { checked: draft.checked(), lang });
        let mut section = |is_unused: bool, title: String, part, rows: &mut dyn FnMut(&mut Ui)| {
            if is_unused {
                return;
            }
            apart(ui, &title, |ui| {
                widgets::heading(ui, &title);
                rows(ui);
                if let Some(part) = part {
                    rows::problems(ui, draft, Some(part));
                }
            });
        };
        section(card.tags.is_empty(), tr!(lang, "form-tags"), Some(Part::Tags), &mut |ui| {
            tags::show(ui, &mut card.tags, place, self.last_tag_wants_focus, names);
        });
        section(card.requires.is_empty(), tr!(lang, "form-requires"), Some(Part::Requires), &mut |ui| {
            condition::all(ui, &mut card.requires, names, |number| {
                tr!(lang, "form-required", number = number)
            });
        });
        section(card.keeps.is_empty(), tr!(lang, "form-keeps"), Some(Part::Keeps), &mut |ui| {
            condition::all(ui, &mut card.keeps, names, |number| tr!(lang, "form-kept", number = number));
        });
        section(card.extras.is_empty(), tr!(lang, "form-extras"), Some(Part::Extras), &mut |ui| {
            extras::show(ui, &mut card.extras, names);
        });
        section(card.removes.is_empty(), tr!(lang, "field-removes"), None, &mut |ui| {
            removes::show(ui, &mut card.removes, names);
        });
        section(card.actions.is_empty(), tr!(lang, "form-actions"), Some(Part::Actions), &mut |ui| {
            actions::show(ui, &mut card.actions, names);
        });
    }
}

/// With ids of their own, controls keep the focus as the sections above them come and go.
fn apart(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    ui.scope_builder(UiBuilder::new().scope_id(Id::unique(("form", name))), contents);
}
