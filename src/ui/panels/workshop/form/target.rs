//! Whom a card is played on.

use egui::Ui;

use crate::abilities::{CardSpec, Target};
use crate::messages::{Language, Say, tr};
use crate::ui::kit::widgets;

pub fn show(ui: &mut Ui, card: &mut CardSpec, lang: Language) {
    widgets::heading(ui, tr!(lang, "field-target"));
    let mut target = card.target();
    let targets = [Target::Oneself, Target::Opponent, Target::Any].map(|own| (own, own.say(lang)));
    // Until one is chosen, the target follows from the rest of the card.
    if ui.horizontal_wrapped(|ui| widgets::choice(ui, &mut target, targets)).inner {
        card.target = Some(target);
    }
}
