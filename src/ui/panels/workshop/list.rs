//! The searchable list of the set's cards.

use egui::{Align2, Checkbox, Id, Rect, ScrollArea, Ui, vec2};

use super::Workshop;
use crate::abilities::{CardId, CardSpec, MOST_CARDS};
use crate::face::symbol_face;
use crate::messages::{Language, tr, unused_name};
use crate::ui::cards::{paint, search};
use crate::ui::context::Cx;
use crate::ui::kit::painted;
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{BODY, CONTROL_HEIGHT, SMALL, palette, regular};
use crate::ui::kit::widgets::{self, column, within};

const ROW_HEIGHT: f32 = 30.0;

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

impl Workshop {
    pub(super) fn show_list(&mut self, ui: &mut Ui, rect: Rect, cx: &mut Cx) -> Option<Action> {
        let (lang, (body, footer)) = (cx.lang, widgets::side_column(ui, rect, CONTROL_HEIGHT));
        let in_body = within(ui, body, column(), |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            let mut name = self.spec().name.clone();
            let field = widgets::text_field(&mut name, f32::INFINITY)
                .hint_text(tr!(lang, "set-name"))
                .font(crate::ui::kit::theme::bold(BODY));
            if ui.add(field).accessible_name(tr!(lang, "set-name")).changed() {
                self.edit(cx, |spec| spec.name = name);
            }
            widgets::note(ui, tr!(lang, "set-explained"));
            let field = widgets::text_field(&mut self.search, f32::INFINITY).hint_text(tr!(lang, "search"));
            if ui.add(field).accessible_name(tr!(lang, "search")).changed() {
                self.listed = None;
            }
            widgets::heading(
                ui,
                tr!(
                    lang,
                    "set-size",
                    cards = self.spec().cards.len(),
                    copies = self.checked.set.copy_count()
                ),
            );
            self.problem_summary(ui, lang).or(self.rows(ui, lang))
        });
        within(ui, footer, column(), |ui| self.buttons(ui, lang)).or(in_body)
    }

    /// A click on it goes to the next card with a problem.
    fn problem_summary(&self, ui: &mut Ui, lang: Language) -> Option<Action> {
        self.checked
            .problems
            .get(&None)
            .into_iter()
            .flatten()
            .for_each(|words| _ = widgets::fault(ui, words));
        let places = || self.checked.problems.keys().flatten().copied();
        let next = places().find(|&place| place > self.work.selected).or(places().next());
        let words =
            egui::RichText::new(format!("⚠ {}", tr!(lang, "problem-count", count = places().count())))
                .color(palette(ui).refused);
        next.filter(|_| ui.button(words).clicked()).map(Action::Reveal)
    }

    fn rows(&mut self, ui: &mut Ui, lang: Language) -> Option<Action> {
        let set = self.checked.set.clone();
        let listed = self
            .listed
            .take()
            .unwrap_or_else(|| set.ids().filter(|&card| search::matches(&set, card, &self.search)).collect());
        if listed.is_empty() && !self.search.is_empty() {
            widgets::note(ui, tr!(lang, "search-empty"));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut scroll = ScrollArea::vertical().id_salt("cards").auto_shrink(false);
        if let Some(row) = std::mem::take(&mut self.reveal_selected)
            .then(|| listed.iter().position(|card| card.index() == self.work.selected))
            .flatten()
        {
            scroll = scroll
                .vertical_scroll_offset((ROW_HEIGHT * row as f32 - ui.available_height() / 2.0).max(0.0));
        }
        let clicked = scroll.rows(ui, ROW_HEIGHT, listed.len(), |ui, row| self.row(ui, listed[row], lang));
        let action = clicked.map(|row| Action::Select(listed[row].index()));
        self.listed = Some(listed);
        action
    }

    fn row(&mut self, ui: &mut Ui, id: CardId, lang: Language) -> bool {
        let (card, colours) = (self.checked.set.card(id), palette(ui));
        let mark = if self.checked.problems.contains_key(&Some(id.index())) { "⚠ " } else { "" };
        let words = format!("{mark}{}", card.name);
        let row = widgets::list_row(
            ui,
            Id::unique(("listed", id)),
            ROW_HEIGHT,
            id.index() == self.work.selected,
            || format!("{words} × {}", card.count),
        );
        if let Some((colour, symbol)) =
            card.gives.first().or(card.clears.first()).map(|category| self.checked.looks.get(category))
        {
            ui.painter().circle_filled(
                row.rect.left_center() + vec2(16.0, 0.0),
                11.0,
                paint::colour(crate::face::PAPER),
            );
            paint::marks(
                ui.painter(),
                &symbol_face(symbol, colour, 15.0),
                row.rect.left_center() + vec2(16.0, 0.0),
                0.0,
            );
        }
        let count = ui.painter().text(
            row.rect.right_center() - vec2(34.0, 0.0),
            Align2::RIGHT_CENTER,
            format!("×{}", card.count),
            regular(SMALL),
            colours.quiet,
        );
        let (at, ink) = (
            row.rect.left_center() + vec2(34.0, 0.0),
            if mark.is_empty() { colours.text } else { colours.refused },
        );
        painted::label(
            ui.painter(),
            at,
            Align2::LEFT_CENTER,
            &words,
            (regular(BODY), ink),
            count.left() - at.x - 4.0,
        );
        let (mut is_ticked, name) =
            (self.ticked.contains(&card.name), tr!(lang, "tick-to-print", card = &card.name));
        let tick = within(ui, row.rect.with_min_x(row.rect.right() - 26.0), widgets::line(), |ui| {
            ui.add(Checkbox::without_text(&mut is_ticked))
        });
        if tick.accessible_name(&name).on_hover_text(name).changed() {
            _ = self.ticked.remove(&card.name) || self.ticked.insert(card.name.clone());
        }
        row.on_hover_text(&card.name).clicked()
    }

    fn buttons(&self, ui: &mut Ui, lang: Language) -> Option<Action> {
        let (has_room, has_cards) = (self.spec().cards.len() < MOST_CARDS, !self.spec().cards.is_empty());
        let buttons = [
            (tr!(lang, "card-add"), has_room),
            (tr!(lang, "card-duplicate"), has_room && has_cards),
            (tr!(lang, "delete"), has_cards),
        ];
        let clicked = widgets::button_row(ui, buttons).iter().position(egui::Response::clicked);
        clicked.map(|place| [Action::Add, Action::Duplicate, Action::Delete][place])
    }

    pub(super) fn carry_out(&mut self, action: Action, cx: &mut Cx) {
        let (lang, place, set) = (cx.lang, self.work.selected, &self.checked.set);
        self.gesture.end();
        match action {
            Action::Select(place) => {
                self.select(place, cx);
                self.reveal_selected = false;
            }
            Action::Reveal(place) => self.select(place, cx),
            Action::Add => {
                let first = set.category_ids().next().map(|id| set.category(id).name.clone());
                let category = first.unwrap_or_else(|| tr!(lang, "new-category"));
                let card = CardSpec::new(tr!(lang, "new-card")).giving(category, 1);
                self.insert(self.spec().cards.len(), card, cx);
            }
            Action::Duplicate => self.insert(place + 1, self.spec().cards[place].clone(), cx),
            Action::Delete => self.edit(cx, |spec| _ = spec.cards.remove(place)),
        }
    }

    fn insert(&mut self, place: usize, mut card: CardSpec, cx: &mut Cx) {
        card.name = unused_name(&card.name, |name| self.checked.set.find(name).is_some());
        (self.search, self.focus_name) = (String::new(), true);
        self.edit(cx, |spec| spec.cards.insert(place, card));
        self.select(place, cx);
    }
}
