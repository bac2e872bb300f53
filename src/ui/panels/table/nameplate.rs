//! The end of a mat that says whose it is, and their total and score.

use egui::{Align2, Id, Rect, Ui, pos2, vec2};

use super::scene::Scene;
use crate::abilities::Seat;
use crate::messages::{Language, Say, tr};
use crate::ui::kit::theme::{ACCENT, LARGE, ON_FELT, QUIET_ON_FELT, SMALL, bold, regular};
use crate::ui::kit::{painted, widgets};

/// A lower mat has small tiles in place of whole cards.
pub const TALL_MAT: f32 = 135.0;

pub fn show(ui: &Ui, scene: &Scene, seat: Seat, info: Rect, is_moving: bool, lang: Language) {
    let (table, game, painter) = (scene.shown().table(), scene.shown().game(), ui.painter());
    let role = match (game, scene.session().bot(seat)) {
        (None, _) if is_moving => tr!(lang, "role-acting"),
        (None, _) => tr!(lang, "role-waiting"),
        (Some(_), _) if is_moving => tr!(lang, "role-to-move"),
        (Some(_), Some(bot)) => bot.say(lang),
        (Some(game), None) => tr!(lang, "card-count", cards = game.hand(seat).len()),
    };
    let role_ink = if is_moving { (bold(SMALL), ACCENT) } else { (regular(SMALL), QUIET_ON_FELT) };
    let (total, score) =
        (lang.whole(table.total(seat)), game.map(|game| lang.whole(game.scores()[seat.index()])));
    let (left, quiet) = (info.left() + 14.0, (regular(SMALL), QUIET_ON_FELT));
    let mut width = info.width() - 16.0;
    let name_y = if info.height() >= TALL_MAT {
        let y = |share: f32| pos2(left, info.top() + 46.0 + (info.height() - 54.0) * share);
        let figure = painted::label(
            painter,
            y(0.32),
            Align2::LEFT_CENTER,
            &total,
            (bold(if total.chars().count() > 3 { 20.0 } else { 36.0 }), ON_FELT),
            width,
        );
        painted::label(
            painter,
            figure.right_center() + vec2(5.0, 7.0),
            Align2::LEFT_CENTER,
            &tr!(lang, "total"),
            quiet.clone(),
            info.right() - figure.right(),
        );
        if let Some(score) = &score {
            let figure =
                painted::label(painter, y(0.78), Align2::LEFT_CENTER, score, (bold(19.0), ACCENT), width);
            painted::label(
                painter,
                figure.right_center() + vec2(5.0, 2.0),
                Align2::LEFT_CENTER,
                &tr!(lang, "score"),
                quiet,
                info.right() - figure.right(),
            );
        }
        info.top() + 33.0
    } else {
        let (right, lift) = (info.right_center(), if score.is_some() { 8.0 } else { 0.0 });
        let figure = painter.text(right - vec2(0.0, lift), Align2::RIGHT_CENTER, &total, bold(20.0), ON_FELT);
        let points = game.map(|game| {
            painter.text(
                right + vec2(0.0, 4.0),
                Align2::RIGHT_TOP,
                tr!(lang, "points", score = game.scores()[seat.index()]),
                bold(SMALL),
                ACCENT,
            )
        });
        width -= figure.width().max(points.map_or(0.0, |points| points.width())) + 2.0;
        info.center().y + 2.0
    };
    let name = painted::label(
        painter,
        pos2(left, name_y),
        Align2::LEFT_BOTTOM,
        table.name(seat),
        (bold(LARGE), ON_FELT),
        width,
    );
    painted::label(painter, pos2(left, name_y + 2.0), Align2::LEFT_TOP, &role, role_ink, width);
    let words = format!(
        "{}: {role}{}",
        table.name(seat),
        score.map(|score| format!(", {score} {}", tr!(lang, "score"))).unwrap_or_default()
    );
    widgets::describe(ui, name, Id::unique(("name", seat)), || words.clone()).on_hover_text(&words);
}
