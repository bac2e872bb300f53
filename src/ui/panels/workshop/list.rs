//! The side column: the set's name, and the searchable list of its cards.

use std::collections::BTreeSet;

use egui::{Checkbox, Id, RichText, ScrollArea, Sides, Ui, vec2};

use super::draft::{Checked, Draft};
use crate::abilities::look::{Colour, Symbol};
use crate::abilities::{CardId, CardSet, MOST_CARDS};
use crate::face::{PAPER, symbol_face};
use crate::messages::{Language, tr};
use crate::ui::cards::{paint, search};
use crate::ui::context::Cx;
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::memo::{Memo, Same};
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{BODY, CONTROL_HEIGHT, FORM_GAP, SMALL, TIGHT_GAP, bold, palette};
use crate::ui::kit::widgets;

const ROW_HEIGHT: f32 = 30.0;
/// The badge at a row's start and the tick box at its end each have this width.
const END_WIDTH: f32 = 26.0;
/// From the row's start to the middle of the badge.
const BADGE_INDENT: f32 = 16.0;
const BADGE_RADIUS: f32 = 11.0;
const SYMBOL_SIZE: f32 = 15.0;
/// For the badge of a card that has no category to take a colour from.
const PLAIN_INK: Colour = Colour([0x55, 0x5e, 0x6b]);

/// What was clicked. It is carried out after the form is drawn, since the same click may end the
/// typing of a number that belongs to the card selected until now.
#[derive(Clone, Copy)]
pub enum Action {
    Select(usize),
    /// Select a card, and scroll to it.
    Reveal(usize),
    Add,
    Duplicate,
    Delete,
}

pub struct CardList {
    search: String,
    matching: Memo<(Same<CardSet>, String), Vec<CardId>>,
    /// The names of the cards to print, which unlike their places outlast adding and deleting.
    ticked: BTreeSet<String>,
    scrolls_to_selected: bool,
}

impl CardList {
    pub fn new() -> Self {
        Self {
            search: String::new(),
            matching: Memo::default(),
            ticked: BTreeSet::new(),
            scrolls_to_selected: true,
        }
    }

    pub fn ticked(&self) -> &BTreeSet<String> {
        &self.ticked
    }

    pub fn reveal_selected(&mut self) {
        self.scrolls_to_selected = true;
    }

    pub fn clear_search(&mut self) {
        self.search.clear();
    }

    pub fn show(&mut self, ui: &mut Ui, draft: &mut Draft, cx: &mut Cx) -> Option<Action> {
        let lang = cx.lang;
        let [mut body, mut footer] = layout::side_column(ui, CONTROL_HEIGHT);
        body.spacing_mut().item_spacing.y = FORM_GAP;
        set_name(&mut body, draft, cx);
        let search = widgets::text_field(&mut self.search, f32::INFINITY).hint_text(tr!(lang, "search"));
        body.add(search).accessible_name(tr!(lang, "search"));
        let (cards, copies) = (draft.spec().cards.len(), draft.checked().set.copy_count());
        widgets::heading(&mut body, tr!(lang, "set-size", cards = cards, copies = copies));
        let next_problem = problem_summary(&mut body, draft, lang);
        let clicked_row = self.rows(&mut body, draft, lang);
        buttons(&mut footer, cards, lang).or(next_problem).or(clicked_row)
    }

    fn rows(&mut self, ui: &mut Ui, draft: &Draft, lang: Language) -> Option<Action> {
        let set = &draft.checked().set;
        let listed = self.matching.get((Same(set.clone()), self.search.clone()), || {
            set.ids().filter(|&card| search::matches(set, card, &self.search)).collect()
        });
        if listed.is_empty() && !self.search.is_empty() {
            widgets::note(ui, tr!(lang, "search-empty"));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut scroll = ScrollArea::vertical().id_salt("cards").auto_shrink(false);
        if std::mem::take(&mut self.scrolls_to_selected)
            && let Some(row) = listed.iter().position(|card| card.index() == draft.selected())
        {
            let centred = ROW_HEIGHT * row as f32 - ui.available_height() / 2.0;
            scroll = scroll.vertical_scroll_offset(centred.max(0.0));
        }
        let clicked = scroll.rows(ui, ROW_HEIGHT, listed.len(), |ui, row| {
            card_row(ui, draft, listed[row], &mut self.ticked, lang)
        });
        clicked.map(|row| Action::Select(listed[row].index()))
    }
}

fn set_name(ui: &mut Ui, draft: &mut Draft, cx: &mut Cx) {
    let (mut name, label) = (draft.spec().name.clone(), tr!(cx.lang, "set-name"));
    let field = widgets::text_field(&mut name, f32::INFINITY).hint_text(&label).font(bold(BODY));
    if ui.add(field).accessible_name(label).changed() {
        draft.edit(cx, |spec| spec.name = name);
    }
    widgets::note(ui, tr!(cx.lang, "set-explained"));
}

/// A click on it goes to the next card with a problem.
fn problem_summary(ui: &mut Ui, draft: &Draft, lang: Language) -> Option<Action> {
    for words in draft.checked().problems(None, None) {
        widgets::fault(ui, words);
    }
    let places = || draft.checked().places_with_problems();
    let next = places().find(|&place| place > draft.selected()).or(places().next())?;
    let words = RichText::new(format!("⚠ {}", tr!(lang, "problem-count", count = places().count())));
    ui.button(words.color(palette(ui).refused)).clicked().then_some(Action::Reveal(next))
}

/// Returns whether it was clicked.
fn card_row(ui: &mut Ui, draft: &Draft, id: CardId, ticked: &mut BTreeSet<String>, lang: Language) -> bool {
    let checked @ Checked { set, looks, .. } = draft.checked();
    let (card, colours) = (set.card(id), palette(ui));
    let (words, ink) = if checked.has_problems(id.index()) {
        (format!("⚠ {}", card.name), colours.refused)
    } else {
        (card.name.clone(), colours.text)
    };
    let is_selected = id.index() == draft.selected();
    let row = widgets::list_row(ui, Id::unique(("listed", id)), ROW_HEIGHT, is_selected, || {
        format!("{words} × {}", card.count)
    });
    let sizes = [Size::exact(END_WIDTH), Size::remainder(), Size::exact(END_WIDTH)];
    let [start, mut middle, mut end] = layout::line_cells(&mut layout::over(ui, &row), sizes);
    let without_category = (PLAIN_INK, if card.is_text_only() { Symbol::Flag } else { Symbol::Bolt });
    badge(&start, card.gives.first().or(card.clears.first()).map_or(without_category, |id| looks.get(id)));
    Sides::new().height(ROW_HEIGHT).spacing(TIGHT_GAP).shrink_left().show(
        &mut middle,
        |ui| widgets::row_label(ui, RichText::new(&words).color(ink)),
        |ui| widgets::row_label(ui, RichText::new(format!("×{}", card.count)).size(SMALL).weak()),
    );
    tick_box(&mut end, &card.name, ticked, lang);
    row.on_hover_text(&card.name).clicked()
}

fn badge(ui: &Ui, (colour, symbol): (Colour, Symbol)) {
    let centre = ui.max_rect().left_center() + vec2(BADGE_INDENT, 0.0);
    ui.painter().circle_filled(centre, BADGE_RADIUS, paint::colour(PAPER));
    paint::marks(ui.painter(), &symbol_face(symbol, colour, SYMBOL_SIZE), centre);
}

fn tick_box(ui: &mut Ui, card: &str, ticked: &mut BTreeSet<String>, lang: Language) {
    // egui makes a tick box as wide as a control is high, which would reach past the row's end.
    ui.spacing_mut().interact_size.y = END_WIDTH;
    let (mut is_ticked, name) = (ticked.contains(card), tr!(lang, "tick-to-print", card = card));
    if ui.add(Checkbox::without_text(&mut is_ticked)).accessible_name(&name).on_hover_text(name).changed() {
        if is_ticked {
            ticked.insert(card.to_owned());
        } else {
            ticked.remove(card);
        }
    }
}

fn buttons(ui: &mut Ui, cards: usize, lang: Language) -> Option<Action> {
    let (has_room, has_cards) = (cards < MOST_CARDS, cards > 0);
    let buttons = [
        (tr!(lang, "card-add"), has_room),
        (tr!(lang, "card-duplicate"), has_room && has_cards),
        (tr!(lang, "delete"), has_cards),
    ];
    let clicked = widgets::button_row(ui, buttons).iter().position(egui::Response::clicked);
    clicked.map(|place| [Action::Add, Action::Duplicate, Action::Delete][place])
}
