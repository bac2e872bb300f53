//! The large sample card. While a column is in hand, or the pointer is on the card, it shows its slots.

use egui::{Id, Rect, Sense, StrokeKind, Ui, Vec2, vec2};

use super::columns;
use crate::abilities::deck::{Corner, Deck, Slot};
use crate::messages::{Language, Say, tr};
use crate::ui::cards::carry::{Carry, Release};
use crate::ui::cards::paint;
use crate::ui::kit::theme::{
    self, ACCENT, BOX_RADIUS, BUBBLE, FELT, GAP, ON_ACCENT, ON_FELT, QUIET_ON_FELT, RADIUS, SMALL, WIDE_GAP,
    bold, regular,
};
use crate::ui::kit::{painted, widgets};
use crate::ui::panels::workshop::draft::Draft;

/// For the slots that are no place on the face.
const UNDER_CARD: f32 = 56.0;
const OFF_CARD: [Slot; 3] = [Slot::Back, Slot::Colour, Slot::NotPrinted];
/// From left to right and from top to bottom, as shares of the card.
const ZONES: [(Slot, [f32; 2], [f32; 2]); 12] = [
    (Slot::Corner(Corner::TopLeft), [0.0, 0.28], [0.0, 0.16]),
    (Slot::Title, [0.28, 0.72], [0.0, 0.16]),
    (Slot::Corner(Corner::TopRight), [0.72, 1.0], [0.0, 0.16]),
    (Slot::Picture, [0.0, 1.0], [0.16, 0.33]),
    (Slot::TypeLine, [0.0, 1.0], [0.33, 0.45]),
    (Slot::TextBox, [0.0, 1.0], [0.45, 0.6]),
    (Slot::List, [0.0, 0.6], [0.6, 0.73]),
    (Slot::Choice, [0.6, 1.0], [0.6, 0.73]),
    (Slot::Flavour, [0.0, 1.0], [0.73, 0.84]),
    (Slot::Corner(Corner::BottomLeft), [0.0, 0.28], [0.84, 1.0]),
    (Slot::Footer, [0.28, 0.72], [0.84, 1.0]),
    (Slot::Corner(Corner::BottomRight), [0.72, 1.0], [0.84, 1.0]),
];

pub fn show(
    ui: &mut Ui,
    deck: &mut Deck,
    draft: &Draft,
    carry: &mut Carry<usize>,
    release: Option<Release<usize>>,
    lang: Language,
) {
    let (felt, Some(id)) = (ui.max_rect(), draft.selected_card()) else { return };
    ui.painter().rect_filled(felt, BOX_RADIUS, FELT);
    theme::dress_for_felt(ui);
    let (room, artist) = (felt.shrink(WIDE_GAP), draft.checked().artist());
    let card =
        paint::fitted(ui.painter(), &artist.printed(id), room.with_max_y(room.bottom() - UNDER_CARD - GAP));
    widgets::describe(ui, card, Id::unique("sample card"), || artist.in_words(id));
    let under = Rect::from_x_y_ranges(card.x_range(), card.bottom() + GAP..=card.bottom() + GAP + UNDER_CARD);
    let part = |whole: Rect, [left, right]: [f32; 2], [top, bottom]: [f32; 2]| {
        Rect::from_min_max(whole.lerp_inside([left, top]), whole.lerp_inside([right, bottom]))
    };
    let on_card = ZONES.into_iter().map(|(slot, across, down)| (slot, part(card.shrink(4.0), across, down)));
    let off_card = OFF_CARD
        .into_iter()
        .zip([0.0, 1.0, 2.0])
        .map(|(slot, third)| (slot, part(under, [third / 3.0, (third + 1.0) / 3.0], [0.0, 1.0])));
    let zones: Vec<_> = on_card.chain(off_card).collect();

    if let Some(Release { held, at: Some(at) }) = release {
        // A column that is dragged off the card is taken off it.
        let aimed = zones.iter().find(|(_, zone)| zone.contains(at)).map(|(slot, _)| *slot);
        if let Some(slot) = aimed
            .or(carry_began_on(ui, card).then_some(Slot::NotPrinted))
            .filter(|_| held.key < deck.placements.len())
        {
            deck.place(held.key, slot);
        }
    }
    let shows_slots = carry.held().is_some() || ui.rect_contains_pointer(card);
    if shows_slots {
        ui.painter().rect_filled(card, BOX_RADIUS, BUBBLE.gamma_multiply(0.95));
    }
    for (slot, zone) in zones.into_iter().filter(|(slot, _)| shows_slots || OFF_CARD.contains(slot)) {
        show_zone(ui, deck, slot, zone.shrink(2.0), carry, lang);
    }
    if let Some(held) = carry.held().filter(|held| held.is_dragged() && held.key < deck.placements.len()) {
        let rect = Rect::from_center_size(
            held.rect.center(),
            held.rect.size().max(vec2(110.0, 26.0)).min(vec2(160.0, 30.0)),
        );
        columns::chip(
            &paint::overlay(ui),
            rect,
            &columns::name(&deck.placements[held.key], lang),
            [ACCENT, ON_ACCENT],
        );
    }
    if let Some(origin) = ui.input(|input| input.pointer.press_origin()) {
        ui.data_mut(|data| data.insert_temp(Id::unique("column taken at"), origin));
    }
}

fn carry_began_on(ui: &Ui, card: Rect) -> bool {
    ui.data(|data| data.get_temp(Id::unique("column taken at"))).is_some_and(|origin| card.contains(origin))
}

fn show_zone(ui: &Ui, deck: &mut Deck, slot: Slot, zone: Rect, carry: &mut Carry<usize>, lang: Language) {
    let is_aimed_at = carry.held().is_some() && ui.rect_contains_pointer(zone);
    let (painter, edge) = (ui.painter(), if is_aimed_at { (2.5, ACCENT) } else { (1.0, QUIET_ON_FELT) });
    painter.rect_stroke(zone, RADIUS, edge, StrokeKind::Inside);
    let here: Vec<_> = columns::movable(deck).filter(|&index| deck.placements[index].slot == slot).collect();
    let (title, names) =
        zone.shrink(2.0).split_top_bottom_at_fraction(if here.is_empty() { 1.0 } else { 0.48 });
    painted::centred(painter, title, &[(&slot.say(lang), regular(SMALL))], QUIET_ON_FELT);
    let width = names.width() / here.len() as f32;
    for (index, place) in here.into_iter().zip(0_u16..) {
        let rect = Rect::from_min_size(
            names.min + Vec2::RIGHT * width * f32::from(place),
            vec2(width, names.height()),
        );
        let name = columns::name(&deck.placements[index], lang);
        painted::centred(painter, rect, &[(&name, bold(SMALL))], ON_FELT);
        // The list beside it does the same for the keyboard.
        if carry.picked().is_none() {
            let grip = Rect::from_x_y_ranges(rect.x_range(), zone.y_range());
            carry.offer(
                &widgets::hotspot(ui, grip, Id::unique(("placed", index)), Sense::DRAG, || {
                    lang.at(slot.say(lang), &name)
                }),
                index,
                rect,
            );
        }
    }
    if let Some(picked) = carry.picked().filter(|&picked| picked < deck.placements.len())
        && widgets::hotspot(ui, zone, Id::unique(("slot", slot.say(lang))), Sense::click(), || {
            tr!(lang, "design-put", slot = slot.say(lang))
        })
        .clicked()
    {
        deck.place(picked, slot);
        carry.let_go();
    }
}
