//! The card workshop's panel: the list of cards, the form for one, and their faces.

mod balance;
mod categories;
mod checked;
mod design;
mod draft;
mod editor;
mod follower;
mod form;
mod gallery;
mod hand_out;
mod import;
mod list;
mod listing;
mod pictures;
mod preview;
mod toolbar;
mod watch;

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::Ui;

use self::balance::Balance;
use self::design::Design;
use self::draft::Draft;
use self::editor::{Editor, OUTER_MARGIN};
pub use self::import::{Destination, ImportSheet};
use self::list::{Action, CardList};
use self::listing::Filter;
use self::watch::Watch;
use crate::abilities::deck::{CardSize, FaceKind, Source};
use crate::abilities::look::Picture;
use crate::abilities::open_play::OpenPlay;
use crate::abilities::{CardSet, CardSpec, GameSize, SetSpec};
use crate::document::{CardsWork, Document, SheetSource};
use crate::formats::FormatError;
use crate::messages::{Say, sentence, tr, unused_name};
use crate::open_table::Tally;
use crate::ui::context::{Cx, Notice, Panel, Step};
use crate::ui::kit::job::Job;
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::theme::{CONTROL_HEIGHT, WIDE_GAP};
use crate::ui::kit::widgets;

const DESIGN_WIDTH: f32 = 350.0;
/// What the sample card takes of the rest. The gallery has what is left.
const SAMPLE_SHARE: f32 = 0.4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum View {
    Cards,
    Layout,
    Balance,
}

pub struct Workshop {
    view: View,
    balance: Balance,
    design: Design,
    draft: Draft,
    list: CardList,
    editor: Editor,
    watch: Watch,
    pasting: Job<Result<ImportSheet, FormatError>>,
}

impl Workshop {
    pub fn new(work: CardsWork) -> Self {
        Self {
            view: View::Cards,
            balance: Balance::new(),
            design: Design::default(),
            draft: Draft::new(work),
            list: CardList::default(),
            editor: Editor::default(),
            watch: Watch::default(),
            pasting: Job::default(),
        }
    }

    pub fn holds(&self, set: &CardSet) -> bool {
        *self.draft.checked().set == *set
    }

    /// And whether it is free of faults.
    pub fn checked_set(&self) -> (Arc<CardSet>, bool) {
        (self.draft.checked().set.clone(), self.draft.checked().is_sound)
    }

    pub fn show_tallies(&mut self, tallies: Arc<BTreeMap<String, Tally>>) {
        self.editor.form.tallies = tallies;
    }

    pub fn edit_open_play(&mut self, cx: &mut Cx, change: impl FnOnce(&mut OpenPlay)) {
        self.draft.edit_apart(cx, |spec| change(Arc::make_mut(&mut spec.open)));
    }

    pub fn show_balance(&mut self, cx: &Cx) {
        self.view = View::Balance;
        self.balance.open(&self.draft, cx);
    }

    fn show_tabs(&mut self, ui: &mut Ui, cx: &Cx) {
        let views = [
            (View::Cards, tr!(cx.lang, "view-cards")),
            (View::Layout, tr!(cx.lang, "view-layout")),
            (View::Balance, tr!(cx.lang, "balance")),
        ];
        let mut inside =
            layout::framed(ui, egui::Frame::new().inner_margin(egui::Margin { bottom: 0, ..OUTER_MARGIN }));
        if inside.horizontal(|ui| widgets::choice(ui, &mut self.view, views)).inner
            && self.view == View::Balance
        {
            self.show_balance(cx);
        }
    }

    /// A game of the designer's own is there to be looked at, unless a card needs mending first.
    pub fn show_what_was_imported(&mut self) {
        let checked = self.draft.checked();
        if checked.is_sound && checked.set.decks().iter().all(|deck| deck.kind == FaceKind::Columns) {
            self.view = View::Layout;
        }
    }

    /// Of the selected card.
    pub fn card_size(&self) -> CardSize {
        self.draft.selected_card().map_or(CardSize::POKER, |card| self.draft.checked().set.deck_of(card).size)
    }

    /// Selects a card, and brings it and its form into view.
    pub fn edit_card(&mut self, place: usize, cx: &mut Cx) {
        self.view = View::Cards;
        self.draft.select(place, cx);
        self.list.reveal_selected();
    }

    /// The set's sheet, and the cards that reading it again would replace.
    pub fn to_reload(&self) -> Option<(SheetSource, Arc<SetSpec>)> {
        let work = self.draft.work();
        Some((work.sheet()?.clone(), Arc::new(work.to_spec())))
    }

    /// A reloaded set takes the place of this one; pasted rows join it.
    pub fn take_in(&mut self, sheet: &SetSpec, source: Option<SheetSource>, cx: &mut Cx) {
        if let Some(source) = source {
            self.draft.reload(sheet, source, cx);
            self.list.reveal_selected();
        } else {
            self.draft.edit_apart(cx, |spec| spec.merge(sheet));
        }
        cx.outbox.notices.push(Notice::news(tr!(cx.lang, "cards-taken", count = sheet.cards.len())));
    }

    pub fn set_picture(&mut self, picture: Option<Picture>, cx: &mut Cx) {
        let place = self.draft.selected();
        self.draft.edit_apart(cx, |spec| {
            if let Some(card) = spec.cards.get_mut(place) {
                card.picture = picture;
            }
        });
    }

    pub fn remember_game(&mut self, size: GameSize, cx: &mut Cx) {
        self.draft.edit_apart(cx, |spec| spec.game = size);
    }

    pub fn set_back_picture(&mut self, picture: Picture, cx: &mut Cx) {
        self.draft.edit_deck(cx, |deck| deck.back.picture = Some(picture));
    }

    fn carry_out(&mut self, action: Action, cx: &mut Cx) {
        let (place, set) = (self.draft.selected(), &self.draft.checked().set);
        match action {
            Action::Select(place) => self.draft.select(place, cx),
            Action::Reveal(place) => self.edit_card(place, cx),
            Action::Add => {
                let deck = &set.decks()[self.draft.selected_card().map_or(0, |card| set.card(card).deck)];
                let first = set.category_ids().next().map(|id| set.category(id).name.clone());
                let category = set.given(first.unwrap_or_else(|| tr!(cx.lang, "new-category")), 1);
                let by_hand = deck.kind == FaceKind::Columns;
                // A card of the designer's own game begins with its deck's columns, to be filled in.
                let columns =
                    deck.placements.iter().filter(|placed| by_hand && placed.source == Source::Detail);
                let card = CardSpec {
                    categories: Vec::from_iter((!by_hand).then_some(category)),
                    details: Arc::new(
                        columns.map(|placed| (placed.heading.clone(), String::new())).collect(),
                    ),
                    deck: deck.name.clone(),
                    by_hand,
                    ..CardSpec::new(tr!(cx.lang, "new-card"))
                };
                self.list.listing.query.filter = Filter::All;
                self.insert(self.draft.state().cards.len(), card, cx);
            }
            Action::Duplicate => {
                self.insert(place + 1, CardSpec::clone(&self.draft.state().cards[place]), cx)
            }
            Action::Delete => {
                let heir = self.list.listing.of(self.draft.checked()).heir(place);
                self.draft.edit_apart(cx, |spec| _ = spec.cards.remove(place));
                if let Some(heir) = heir {
                    self.draft.select(heir, cx);
                }
            }
        }
    }

    fn insert(&mut self, place: usize, mut card: CardSpec, cx: &mut Cx) {
        card.name = unused_name(&card.name, |name| self.draft.checked().set.find(name).is_some());
        self.draft.edit_apart(cx, |spec| spec.cards.insert(place, card));
        self.list.listing.query.search.clear();
        self.editor.form.focus_name();
        self.edit_card(place, cx);
    }

    /// The side column and the main part.
    fn show_cards(&mut self, side: &mut Ui, tabs: &mut Ui, main: &mut Ui, cx: &mut Cx) -> Option<Action> {
        let action = self.list.show(side, &mut self.draft, self.editor.gallery_switch(main), cx);
        self.show_tabs(tabs, cx);
        let chosen = self.editor.show(main, &mut self.draft, &mut self.list.listing, cx);
        action.or(chosen.map(Action::Select))
    }
}

impl Panel for Workshop {
    fn document(&self) -> Document {
        Document::Cards(self.draft.work().clone())
    }

    fn tick(&mut self, cx: &mut Cx) {
        self.draft.check(cx);
        self.balance.tick(&mut self.draft, cx);
        self.watch.tick(self.draft.work().sheet(), cx);
        match self.pasting.take() {
            Some(Ok(import)) => cx.open(import),
            Some(Err(error)) => cx.outbox.notices.push(Notice::error(sentence(&error.say(cx.lang)))),
            None => {}
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if let Some(rows) = widgets::stray_paste(ui).filter(|_| cx.in_front) {
            let lang = cx.lang;
            self.pasting = Job::spawn(cx.ctx, move |progress| {
                ImportSheet::new(rows.into_bytes(), None, Destination::Paste, lang, progress)
            });
        }
        let side_width =
            if self.view == View::Layout { Size::exact(DESIGN_WIDTH) } else { layout::side_width(ui) };
        let [mut upper, mut foot] = layout::rows(ui, 0.0, [Size::remainder(), Size::exact(toolbar::HEIGHT)]);
        let [mut side, mut main] = layout::columns(&mut upper, 0.0, [side_width, Size::remainder()]);
        let [mut tabs, mut main] =
            layout::rows(&mut main, 0.0, [Size::exact(WIDE_GAP + CONTROL_HEIGHT), Size::remainder()]);
        let action = match self.view {
            View::Cards => self.show_cards(&mut side, &mut tabs, &mut main, cx),
            View::Layout => {
                let mut inside = layout::framed(&mut main, egui::Frame::new().inner_margin(OUTER_MARGIN));
                let [mut sample, mut gallery] = layout::columns(
                    &mut inside,
                    WIDE_GAP,
                    [Size::relative(SAMPLE_SHARE).at_least(290.0), Size::remainder()],
                );
                let chosen = self.design.show(&mut side, &mut sample, &mut self.draft, cx);
                self.show_tabs(&mut tabs, cx);
                let listed = self.list.listing.of(self.draft.checked());
                chosen.or(self.editor.gallery.show(&mut gallery, &self.draft, listed, cx)).map(Action::Select)
            }
            View::Balance => {
                self.balance.show_side(&mut side, &self.draft, cx);
                self.show_tabs(&mut tabs, cx);
                let mut inside = layout::framed(&mut main, egui::Frame::new().inner_margin(OUTER_MARGIN));
                self.balance.show_main(&mut inside, &mut self.draft, cx).map(Action::Reveal)
            }
        };
        toolbar::show(&mut foot, &self.draft, self.list.ticked(), self.watch.has_changed(), cx);
        if let Some(action) = action {
            self.carry_out(action, cx);
        }
    }

    fn can_step(&self, step: Step) -> bool {
        step.is_possible_in(&self.draft.work().draft)
    }

    fn step(&mut self, step: Step, cx: &mut Cx) {
        self.draft.step(step, cx);
    }
}
