//! What holds for a whole deck: its layout, its size and its colour.

use egui::{Id, Ui};

use crate::abilities::deck::{CardSize, Deck, FaceKind, Layout};
use crate::face::card::COLOURS;
use crate::messages::layout::{deck_name, size_name};
use crate::messages::{Language, Say, tr};
use crate::ui::kit::drop_down::drop_down;
use crate::ui::kit::theme::GAP;
use crate::ui::kit::widgets;
use crate::ui::panels::workshop::categories::swatch;
use crate::ui::panels::workshop::draft::Draft;

const LIST_WIDTH: f32 = 170.0;
const SIDE_WIDTH: f32 = 48.0;

/// Returns the place of the first card of the deck that was chosen.
pub fn choice(ui: &mut Ui, draft: &Draft, lang: Language) -> Option<usize> {
    let set = &draft.checked().set;
    let (before, all) = (set.card(draft.selected_card()?).deck, Vec::from_iter(0..set.decks().len()));
    let (mut chosen, label) = (before, tr!(lang, "field-deck"));
    if all.len() > 1 {
        widgets::row(ui, &label, |ui| {
            drop_down(ui, &label, LIST_WIDTH, &mut chosen, &all, |place| deck_name(&set.decks()[place], lang))
        });
    }
    (chosen != before).then(|| set.ids().position(|card| set.card(card).deck == chosen))?
}

pub fn layout(ui: &mut Ui, deck: &mut Deck, lang: Language) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = GAP;
        widgets::choice(ui, &mut deck.layout, Layout::ALL.map(|layout| (layout, layout.say(lang))))
    });
}

pub fn size_and_colour(ui: &mut Ui, deck: &mut Deck, draft: &Draft, lang: Language) {
    let label = tr!(lang, "design-size");
    widgets::heading(ui, &label);
    ui.horizontal(|ui| {
        drop_down(ui, &label, LIST_WIDTH, &mut deck.size, &CardSize::NAMED.map(|(_, size)| size), |size| {
            size_name(size, lang)
        });
        let turned = deck.size.turned().filter(|&turned| turned != deck.size);
        if ui.add_enabled(turned.is_some(), egui::Button::new(tr!(lang, "design-turn"))).clicked() {
            deck.size = turned.unwrap_or(deck.size);
        }
    });
    let before = deck.size.millimetres().map(f32::round);
    let mut sides = before;
    ui.horizontal(|ui| {
        let names = [tr!(lang, "design-width"), tr!(lang, "design-height")];
        for ((side, range), (name, after)) in
            sides.iter_mut().zip(CardSize::MILLIMETRES).zip(names.into_iter().zip(["×", "mm"]))
        {
            widgets::number(ui, lang, side, range, SIDE_WIDTH).accessible_name(name);
            ui.label(after);
        }
    });
    deck.size = CardSize::new(sides).filter(|_| sides != before).unwrap_or(deck.size);

    widgets::heading(ui, tr!(lang, "slot-colour"));
    ui.horizontal_wrapped(|ui| {
        for (offered, number) in COLOURS.into_iter().zip(1_usize..) {
            let (is_chosen, name) =
                (deck.colour == Some(offered), tr!(lang, "design-colour-numbered", number = number));
            if swatch(ui, Id::unique(("deck colour", number)), offered, None, is_chosen, name).clicked() {
                deck.colour = (!is_chosen).then_some(offered);
            }
        }
    });
    let mut has_rules = deck.kind != FaceKind::Columns;
    if draft.checked().set.category_ids().len() > 0
        && ui.checkbox(&mut has_rules, tr!(lang, "design-rule-face")).changed()
    {
        deck.kind = if has_rules { FaceKind::Rules } else { FaceKind::Columns };
    }
}
