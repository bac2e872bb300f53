//! The set-up of an open table: what becomes of each deck, and then own piles, counters and dice.

use egui::{Button, Label, Ui};

use crate::abilities::open_play::{DeckSetup, DeckUse, Setup};
use crate::document::Pack;
use crate::messages::{Language, Say, excerpt, tr, unused_name};
use crate::open_table::{COUNTER_NAME_LENGTH, COUNTER_VALUES, Dice, FaceId, MOST_COUNTERS};
use crate::ui::kit::drop_down::drop_down;
use crate::ui::kit::widgets::{self, icon_button, number};

const NUMBER_WIDTH: f32 = 46.0;
const LIST_WIDTH: f32 = 190.0;
const MOST_DEALT: usize = 500;
const MOST_TIMES: u32 = 100;

pub fn show(ui: &mut Ui, setup: &mut Setup, pack: &Pack, lang: Language) {
    for deck in &mut setup.decks {
        show_deck(ui, deck, lang);
    }
    if setup.has_own_piles() {
        widgets::row(ui, tr!(lang, "setup-own-deal"), |ui| {
            number(ui, lang, &mut setup.own_deal, 0..=MOST_DEALT, NUMBER_WIDTH)
        });
    }
    ui.collapsing(tr!(lang, "setup-more"), |ui| {
        if pack.set().is_some() {
            show_own_cards(ui, &mut setup.own_cards, pack, lang);
        }
        show_counters(ui, &mut setup.counters, lang);
        ui.horizontal(|ui| {
            let label = ui.label(tr!(lang, "setup-dice"));
            number(ui, lang, &mut setup.dice, 0..=Dice::MOST, NUMBER_WIDTH).labelled_by(label.id);
            let label = ui.label(tr!(lang, "setup-sides"));
            number(ui, lang, &mut setup.sides, Dice::SIDES, NUMBER_WIDTH).labelled_by(label.id);
        });
    });
}

fn show_deck(ui: &mut Ui, deck: &mut DeckSetup, lang: Language) {
    let name = if deck.name.is_empty() { tr!(lang, "field-deck") } else { excerpt(&deck.name) };
    let uses = [DeckUse::DrawPile, DeckUse::EachPlayer, DeckUse::Stacks, DeckUse::LeftOut];
    let left = |ui: &mut Ui| _ = ui.add(Label::new(&name));
    egui::Sides::new().shrink_left().truncate().show(ui, left, |ui| {
        ui.add_enabled_ui(deck.laid == DeckUse::DrawPile, |ui| {
            number(ui, lang, &mut deck.deal, 0..=MOST_DEALT, NUMBER_WIDTH).accessible_name(tr!(
                lang,
                "setup-deal-from",
                deck = &name
            ));
            ui.label(tr!(lang, "setup-deal"));
        });
        drop_down(
            ui,
            &tr!(lang, "setup-deck-use", deck = &name),
            LIST_WIDTH,
            &mut deck.laid,
            &uses,
            |laid| laid.say(lang),
        );
        let times = tr!(lang, "setup-times", deck = &name);
        number(ui, lang, &mut deck.times, 1..=MOST_TIMES, NUMBER_WIDTH)
            .accessible_name(&times)
            .on_hover_text(times);
        ui.label("×");
    });
}

fn show_own_cards(ui: &mut Ui, cards: &mut Vec<(String, u32)>, pack: &Pack, lang: Language) {
    let (faces, mut added) = (Vec::from_iter(pack.faces().map(Some)), None::<FaceId>);
    let name =
        |face: Option<FaceId>| face.map_or_else(|| tr!(lang, "setup-own-add"), |face| pack.name(face, lang));
    widgets::header(ui, tr!(lang, "setup-own"), |ui| {
        drop_down(ui, &name(None), LIST_WIDTH, &mut added, &faces, name)
    });
    if added.is_some() && cards.iter().all(|(card, _)| *card != name(added)) {
        cards.push((name(added), 1));
    }
    cards.retain_mut(|(card, copies)| {
        let card = excerpt(card);
        widgets::row(ui, &card, |ui| {
            let goes = icon_button(ui, "×", tr!(lang, "setup-remove", name = &card)).clicked();
            number(ui, lang, copies, 1..=MOST_TIMES, NUMBER_WIDTH).accessible_name(tr!(
                lang,
                "setup-own-copies",
                card = &card
            ));
            !goes
        })
    });
}

fn show_counters(ui: &mut Ui, counters: &mut Vec<(String, i32)>, lang: Language) {
    let add = |ui: &mut Ui| {
        ui.add_enabled(counters.len() < MOST_COUNTERS, Button::new(tr!(lang, "open-add-counter")))
    };
    if widgets::header(ui, tr!(lang, "setup-counters"), add).clicked() {
        counters.push((
            unused_name(&tr!(lang, "counter-usual"), |name| counters.iter().any(|(other, _)| other == name)),
            0,
        ));
    }
    let mut numbers = 1_usize..;
    counters.retain_mut(|(name, start)| {
        let place = numbers.next().unwrap_or_default();
        let line = ui.horizontal(|ui| {
            let field = widgets::text_field(name, LIST_WIDTH).char_limit(COUNTER_NAME_LENGTH);
            ui.add(field).accessible_name(tr!(lang, "setup-counter-name", number = place));
            number(ui, lang, start, COUNTER_VALUES, 1.5 * NUMBER_WIDTH).accessible_name(tr!(
                lang,
                "setup-counter-start",
                number = place
            ));
            icon_button(ui, "×", tr!(lang, "setup-remove", name = &*name)).clicked()
        });
        !line.inner
    });
}
