//! The side column: the set's name, and the list of its cards with its search, order and filter.

use std::collections::BTreeSet;

use egui::{Button, Checkbox, Id, RichText, Sides, Ui, vec2};

use super::checked::Checked;
use super::draft::Draft;
use super::follower::{Follower, Grid};
use super::listing::{Filter, Listed, Listing, Order, Query};
use crate::abilities::look::{Colour, Symbol};
use crate::abilities::{CardId, CardSet, MOST_CARDS};
use crate::face::{PAPER, symbol_face};
use crate::messages::{Language, Say, signed, tr};
use crate::ui::cards::paint;
use crate::ui::context::Cx;
use crate::ui::kit::drop_down::drop_down;
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::memo::{Memo, Same};
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{BODY, CONTROL_HEIGHT, FORM_GAP, GAP, SMALL, TIGHT_GAP, bold, palette};
use crate::ui::kit::widgets;

const ROW_HEIGHT: f32 = 30.0;
/// The badge at a row's start and the tick box at its end each have this width.
const END_WIDTH: f32 = 26.0;
/// From the row's start to the middle of the badge.
const BADGE_INDENT: f32 = 16.0;
const BADGE_RADIUS: f32 = 11.0;
/// The copies have at least this width, so that the values before them line up.
const COPIES_WIDTH: f32 = 18.0;
const SWITCH_WIDTH: f32 = 72.0;
const ORDER_WIDTH: f32 = 134.0;
/// Two drop-down lists share a line, so they have less than a button's.
const DROP_DOWN_PADDING: f32 = 7.0;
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

#[derive(Default)]
pub struct CardList {
    /// The gallery shows the same.
    pub listing: Listing,
    filters: Memo<Same<CardSet>, Vec<Filter>>,
    /// The names of the cards to print, which unlike their places outlast adding and deleting.
    ticked: BTreeSet<String>,
    follower: Follower,
}

impl CardList {
    pub fn ticked(&self) -> &BTreeSet<String> {
        &self.ticked
    }

    pub fn reveal_selected(&mut self) {
        self.follower.centre();
    }

    /// With `gallery`, it has a switch that sets that.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        draft: &mut Draft,
        gallery: Option<&mut bool>,
        cx: &mut Cx,
    ) -> Option<Action> {
        let lang = cx.lang;
        let [mut body, mut footer] = layout::side_column(ui, CONTROL_HEIGHT);
        body.spacing_mut().item_spacing.y = FORM_GAP;
        set_name(&mut body, draft, cx);
        search(&mut body, &mut self.listing.query.search, gallery, lang);
        let checked = draft.checked();
        let filters = self.filters.get(Same(checked.set.clone()), || Filter::all_in(checked));
        order_and_filter(&mut body, &mut self.listing.query, filters, lang);
        let (listed, cards) = (self.listing.of(checked), draft.state().cards.len());
        let size = if listed.cards.len() < checked.set.ids().len() {
            tr!(lang, "set-shown", shown = listed.cards.len(), cards = cards)
        } else {
            tr!(lang, "set-size", cards = cards, copies = checked.set.copy_count())
        };
        widgets::heading(&mut body, size);
        let next_problem = problem_summary(&mut body, draft, lang);
        let clicked_row = rows(&mut body, draft, listed, &mut self.follower, &mut self.ticked, lang);
        buttons(&mut footer, cards, lang).or(next_problem).or(clicked_row)
    }
}

fn search(ui: &mut Ui, search: &mut String, gallery: Option<&mut bool>, lang: Language) {
    let width = if gallery.is_some() { SWITCH_WIDTH + GAP } else { 0.0 };
    ui.horizontal(|ui| {
        let field = widgets::text_field(search, f32::INFINITY).hint_text(tr!(lang, "search"));
        ui.add_sized([ui.available_width() - width, CONTROL_HEIGHT], field)
            .accessible_name(tr!(lang, "search"));
        if let Some(is_shown) = gallery {
            let switch = Button::new(tr!(lang, "gallery")).selected(*is_shown);
            let switch = ui.add_sized([SWITCH_WIDTH, CONTROL_HEIGHT], switch);
            *is_shown ^= switch.on_hover_text(tr!(lang, "gallery-explained")).clicked();
        }
    });
}

fn order_and_filter(ui: &mut Ui, query: &mut Query, filters: &[Filter], lang: Language) {
    let [mut left, mut right] = layout::line(ui, [Size::exact(ORDER_WIDTH), Size::remainder()]);
    for cell in [&mut left, &mut right] {
        cell.spacing_mut().button_padding.x = DROP_DOWN_PADDING;
    }
    drop_down(&mut left, &tr!(lang, "order"), ORDER_WIDTH, &mut query.order, &Order::ALL, |option| {
        option.say(lang)
    });
    let (options, mut chosen, width) = (Vec::from_iter(filters), &query.filter, right.available_width());
    drop_down(&mut right, &tr!(lang, "filter"), width, &mut chosen, &options, |option| option.say(lang));
    query.filter = chosen.clone();
}

fn rows(
    ui: &mut Ui,
    draft: &Draft,
    listed: Listed,
    follower: &mut Follower,
    ticked: &mut BTreeSet<String>,
    lang: Language,
) -> Option<Action> {
    if listed.cards.is_empty() && !listed.query.search.is_empty() {
        widgets::note(ui, tr!(lang, "search-empty"));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let view = ui.available_rect_before_wrap();
    let grid = Grid { columns: 1, row_height: ROW_HEIGHT, view_height: view.height() };
    let scroll = follower.scroll_area(listed, draft.selected(), grid).id_salt("cards");
    let clicked = scroll.rows(ui, ROW_HEIGHT, listed.cards.len(), |ui, row| {
        follower.offset = view.top() + ROW_HEIGHT * row as f32 - ui.max_rect().top();
        card_row(ui, draft, listed.cards[row], ticked, lang)
    });
    clicked.map(|row| Action::Select(listed.cards[row].index()))
}

fn set_name(ui: &mut Ui, draft: &mut Draft, cx: &mut Cx) {
    let (mut name, label) = (draft.state().header.name.clone(), tr!(cx.lang, "set-name"));
    let field = widgets::text_field(&mut name, f32::INFINITY).hint_text(&label).font(bold(BODY));
    if ui.add(field).accessible_name(label).changed() {
        draft.edit_at(&[], cx, |spec| spec.name = name);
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
    let value = checked.artist().number(id).map(signed);
    let row = widgets::list_row(ui, Id::unique(("listed", id)), ROW_HEIGHT, is_selected, || {
        let copies = format!("{words} × {}", card.count);
        value
            .as_ref()
            .map_or(copies.clone(), |value| tr!(lang, "listed-value", card = &copies, value = value))
    });
    let sizes = [Size::exact(END_WIDTH), Size::remainder(), Size::exact(END_WIDTH)];
    let [start, mut middle, mut end] = layout::line_cells(&mut layout::over(ui, &row), sizes);
    let without_category = (PLAIN_INK, if card.is_text_only() { Symbol::Flag } else { Symbol::Bolt });
    badge(&start, card.gives.first().or(card.clears.first()).map_or(without_category, |id| looks.get(id)));
    Sides::new().height(ROW_HEIGHT).spacing(TIGHT_GAP).shrink_left().show(
        &mut middle,
        |ui| widgets::row_label(ui, RichText::new(&words).color(ink)),
        |ui| {
            let end = ui.cursor().right();
            widgets::row_label(ui, RichText::new(format!("×{}", card.count)).size(SMALL).weak());
            ui.add_space((COPIES_WIDTH + GAP - (end - ui.cursor().right())).max(0.0));
            widgets::row_label(ui, widgets::strong(value.unwrap_or_default(), BODY));
        },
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
