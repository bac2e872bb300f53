//! Choosing the set's back.

use egui::{Button, Id, Ui, Vec2};

use crate::abilities::look::{Back, Colour};
use crate::face::Face;
use crate::face::ability::COLOURS;
use crate::messages::{Language, tr};
use crate::ui::cards::paint;
use crate::ui::context::{Cx, Request};
use crate::ui::kit::widgets;
use crate::ui::panels::workshop::categories::swatch;
use crate::ui::panels::workshop::pictures::PictureLibrary;

const CARD_HEIGHT: f32 = 104.0;
const CHANNEL_WIDTH: f32 = 52.0;

/// `mixing` is the colour while one of its channels is dragged or typed, so that all of that is one edit.
pub fn show(ui: &mut Ui, back: &Back, mixing: &mut Option<Colour>, cx: &mut Cx) {
    let (lang, mut new) = (cx.lang, Back { colour: mixing.or(back.colour), ..back.clone() });
    let mut is_mixing = false;
    widgets::heading(ui, tr!(lang, "back-heading"));
    ui.horizontal_top(|ui| {
        let size: Vec2 = paint::card_size(CARD_HEIGHT);
        let (_, card) = ui.allocate_space(size);
        paint::card(ui.painter(), &Face::back_of(&new, size.into()), card.center());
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
    if !is_mixing && new != *back {
        cx.ask(Request::SetBack(new));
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
