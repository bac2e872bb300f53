//! Choosing a deck's back.

use egui::{Button, Id, Ui, vec2};

use crate::abilities::deck::Deck;
use crate::abilities::look::{Back, Colour};
use crate::face::Face;
use crate::face::card::{COLOURS, Medium};
use crate::messages::{Language, tr};
use crate::ui::cards::paint;
use crate::ui::context::Cx;
use crate::ui::kit::widgets;
use crate::ui::panels::workshop::categories::swatch;
use crate::ui::panels::workshop::draft::Draft;
use crate::ui::panels::workshop::pictures::PictureLibrary;

const CARD_HEIGHT: f32 = 104.0;
const CHANNEL_WIDTH: f32 = 52.0;

pub fn show(ui: &mut Ui, deck: &mut Deck, draft: &Draft, mixing: &mut Option<Colour>, cx: &mut Cx) {
    let (back, size, Some(card)) = (&mut deck.back, deck.size.points(), draft.selected_card()) else {
        return;
    };
    let (lang, mut new) = (cx.lang, Back { colour: mixing.or(back.colour), ..back.clone() });
    let mut is_mixing = false;
    widgets::heading(ui, tr!(lang, "back-heading"));
    ui.horizontal_top(|ui| {
        let face = if mixing.is_some() {
            Face::back_of(&new, "", size)
        } else {
            draft.checked().artist().back(card, size, Medium::Paper)
        };
        let (_, room) = ui.allocate_space(vec2(0.8, 1.0) * CARD_HEIGHT);
        paint::fitted(ui.painter(), &face, room);
        ui.vertical(|ui| {
            widgets::popover(&ui.button(tr!(lang, "back-colour")), |ui| {
                is_mixing = colours(ui, &mut new, lang)
            });
            if ui.button(tr!(lang, "back-picture")).clicked() {
                cx.open(PictureLibrary::for_back());
            }
            if ui.add_enabled(*back != Back::default(), Button::new(tr!(lang, "back-reset"))).clicked() {
                new = Back::default();
            }
        });
    });
    *mixing = new.colour.filter(|_| is_mixing);
    if !is_mixing {
        *back = new;
    }
}

/// Returns whether a channel is in hand.
fn colours(ui: &mut Ui, back: &mut Back, lang: Language) -> bool {
    ui.horizontal_wrapped(|ui| {
        for (offered, number) in COLOURS.into_iter().zip(1_usize..) {
            let (id, name) =
                (Id::unique(("back colour", number)), tr!(lang, "colour-numbered", number = number));
            if swatch(ui, id, offered, None, back.colour == Some(offered), name).clicked() {
                back.colour = Some(offered);
            }
        }
    });
    let (mut channels, mut is_in_hand) = (back.ground().0, false);
    ui.horizontal(|ui| {
        for (channel, letter) in channels.iter_mut().zip(["R", "G", "B"]) {
            let label = ui.label(letter);
            let field = widgets::number(ui, lang, channel, 0..=u8::MAX, CHANNEL_WIDTH).labelled_by(label.id);
            is_in_hand |= field.dragged() || field.has_focus();
        }
    });
    if channels != back.ground().0 {
        back.colour = Some(Colour(channels));
    }
    is_in_hand
}
