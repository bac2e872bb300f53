//! The line between the mats and the hand.

use egui::{Align2, Id, Rect, Ui};

use super::scene::Scene;
use crate::messages::abilities::LogLine;
use crate::messages::{Language, tr};
use crate::ui::kit::{painted, theme, widgets};

/// The round and who starts it, and the last move.
pub fn show(ui: &Ui, scene: &Scene, strip: Rect, lang: Language) {
    let (table, moves) = (scene.shown().table(), scene.moves_shown());
    let state = match scene.shown().game() {
        Some(game) if game.turn().is_some() => tr!(
            lang,
            "round-of",
            round = game.round(),
            rounds = game.rounds(),
            player = table.name(game.starter())
        ),
        Some(_) => tr!(lang, "game-over"),
        None => tr!(lang, "mode-free"),
    };
    let left = painted::label(
        ui.painter(),
        strip.left_center(),
        Align2::LEFT_CENTER,
        &state,
        (theme::bold(13.0), theme::ON_FELT),
        strip.width() * 0.55,
    );
    widgets::describe(ui, left, Id::unique("round"), || state.clone());
    if let Some(last) = moves.checked_sub(1) {
        let (what, ink) = (
            LogLine::new(lang, table, scene.session().entry(last)).what,
            (theme::regular(13.0), theme::QUIET_ON_FELT),
        );
        painted::label(
            ui.painter(),
            strip.right_center(),
            Align2::RIGHT_CENTER,
            &what,
            ink,
            strip.right() - left.right() - 16.0,
        );
    }
}
