//! A deck's columns, each with a handle to drag it by and a list for the keyboard.

use egui::{Align2, Id, Painter, Rect, Sense, Ui, vec2};

use crate::abilities::deck::{Deck, FaceKind, Placement, Sign, Slot, Source};
use crate::document::Field;
use crate::face::picture::library::{self, LIBRARY};
use crate::messages::{Language, Say, excerpt, tr};
use crate::ui::cards::carry::Carry;
use crate::ui::kit::drop_down::drop_down;
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::theme::{ACCENT, BODY, CONTROL_HEIGHT, GAP, ON_ACCENT, RADIUS, bold, palette};
use crate::ui::kit::{painted, widgets};

const SLOT_WIDTH: f32 = 142.0;
const HANDLE: f32 = 20.0;

pub fn name(placed: &Placement, lang: Language) -> String {
    match placed.source {
        _ if !placed.heading.is_empty() => excerpt(&placed.heading),
        Source::Name => Field::Name.say(lang),
        Source::Categories => Field::Categories.say(lang),
        Source::Value => Field::Value.say(lang),
        Source::Tags => Field::Tags.say(lang),
        Source::Text => Field::Text.say(lang),
        Source::Flavour => Field::Flavour.say(lang),
        Source::Detail => tr!(lang, "field-detail"),
    }
}

/// The places of those that can be moved. A rule face has its own places for the rules, and of the parts that
/// no column fills, only those are listed that the form can.
pub fn movable(deck: &Deck) -> impl Iterator<Item = usize> + use<> {
    let is_listed = |placed: &Placement| match placed.source {
        Source::Categories | Source::Value | Source::Tags if deck.kind != FaceKind::Columns => false,
        _ => deck.kind != FaceKind::Columns || !placed.heading.is_empty(),
    };
    Vec::from_iter((0..deck.placements.len()).filter(|&index| is_listed(&deck.placements[index]))).into_iter()
}

pub fn chip(painter: &Painter, rect: Rect, name: &str, [ground, ink]: [egui::Color32; 2]) {
    painter.rect_filled(rect, RADIUS, ground);
    for dot in [-5.0, 0.0, 5.0].into_iter().flat_map(|down| [vec2(8.0, down), vec2(13.0, down)]) {
        painter.circle_filled(rect.left_center() + dot, 1.3, ink.gamma_multiply(0.6));
    }
    let at = rect.left_center() + vec2(HANDLE, 0.0);
    painted::label(
        painter,
        at,
        Align2::LEFT_CENTER,
        name,
        (bold(BODY), ink),
        rect.width() - HANDLE - GAP / 2.0,
    );
}

/// `opened` is the column whose sign can be chosen.
pub fn show(
    ui: &mut Ui,
    deck: &mut Deck,
    carry: &mut Carry<usize>,
    opened: &mut Option<usize>,
    lang: Language,
) {
    widgets::heading(ui, tr!(lang, "design-drag"));
    for index in movable(deck) {
        let (name, mut slot) = (name(&deck.placements[index], lang), deck.placements[index].slot);
        let [handle, mut list, mut more] =
            layout::line(ui, [Size::remainder(), Size::exact(SLOT_WIDTH), Size::exact(CONTROL_HEIGHT)]);
        let (rect, colours) = (handle.max_rect(), palette(ui));
        let response =
            widgets::hotspot(ui, rect, Id::unique(("column", index)), Sense::click_and_drag(), || {
                tr!(lang, "design-column", column = &name)
            });
        carry.offer(&response.on_hover_text(&name), index, rect);
        let is_held = carry.held().is_some_and(|held| held.key == index);
        chip(
            ui.painter(),
            rect,
            &name,
            if is_held { [ACCENT, ON_ACCENT] } else { [colours.raised, colours.text] },
        );
        drop_down(
            &mut list,
            &tr!(lang, "design-slot-of", column = &name),
            SLOT_WIDTH,
            &mut slot,
            &Slot::ALL,
            |slot| slot.say(lang),
        );
        if slot != deck.placements[index].slot {
            deck.place(index, slot);
        }
        if matches!(slot, Slot::Corner(_) | Slot::List | Slot::TextBox | Slot::Footer)
            && !deck.placements[index].heading.is_empty()
        {
            if widgets::icon_button(&mut more, "…", tr!(lang, "design-sign-more", column = &name)).clicked()
            {
                *opened = (*opened != Some(index)).then_some(index);
            }
            if *opened == Some(index) {
                widgets::row(ui, tr!(lang, "design-sign"), |ui| {
                    sign_choice(ui, &mut deck.placements[index], &name, lang)
                });
            }
        }
    }
}

fn sign_choice(ui: &mut Ui, placed: &mut Placement, name: &str, lang: Language) {
    let mut signs = vec![Sign::Heading, Sign::Bare];
    if matches!(placed.slot, Slot::Corner(_)) {
        signs.extend([Sign::Coin, Sign::Diamond, Sign::Heart]);
    }
    if matches!(placed.slot, Slot::Corner(_) | Slot::List) {
        signs.extend(LIBRARY.iter().map(|entry| Sign::Drawing(entry.id.to_owned())));
    }
    let before = signs.iter().position(|sign| *sign == placed.sign).unwrap_or(0);
    let (mut chosen, all) = (before, Vec::from_iter(0..signs.len()));
    drop_down(
        ui,
        &tr!(lang, "design-sign-of", column = name),
        SLOT_WIDTH + GAP + CONTROL_HEIGHT,
        &mut chosen,
        &all,
        |index| sign_name(&signs[index], lang),
    );
    if chosen != before {
        placed.sign = signs.swap_remove(chosen);
    }
}

fn sign_name(sign: &Sign, lang: Language) -> String {
    match sign {
        Sign::Bare => tr!(lang, "sign-bare"),
        Sign::Heading => tr!(lang, "sign-heading"),
        Sign::Coin => tr!(lang, "sign-coin"),
        Sign::Diamond => tr!(lang, "sign-diamond"),
        Sign::Heart => tr!(lang, "sign-heart"),
        Sign::Drawing(id) => library::by_id(id).map_or(id.as_str(), |entry| entry.name(lang)).to_owned(),
    }
}
