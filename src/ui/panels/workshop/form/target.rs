//! Whom a card is played on.

use egui::Ui;

use crate::abilities::{CardSpec, Target};
use crate::messages::{Language, Say, tr};
use crate::ui::kit::widgets;

/// `before` is the card as it was before the sections above had their turn.
pub fn show(ui: &mut Ui, card: &mut CardSpec, before: &CardSpec, lang: Language) {
    // A target that a new rule has just ruled out gives way. One that came in a file waits to be mended.
    card.target = card.target.filter(|&aim| card.can_aim_at(aim) || !before.can_aim_at(aim));
    widgets::heading(ui, tr!(lang, "field-target"));
    let mut target = card.target();
    let offered = Target::ALL.into_iter().filter(|&aim| aim == target || card.can_aim_at(aim));
    let offered: Vec<_> = offered.map(|aim| (aim, aim.say(lang))).collect();
    if ui.horizontal_wrapped(|ui| widgets::choice(ui, &mut target, offered)).inner {
        // Left blank, it goes on following the rest of the card.
        card.target = (target != card.usual_target()).then_some(target);
    }
}
