//! A tile for each of the best five players.

use std::sync::Arc;

use egui::{Align2, Galley, Id, Rangef, Rect, Response, Sense, StrokeKind, Ui, vec2};

use super::words::{percent, summary};
use crate::messages::{Language, Say, tr};
use crate::twenty_one::standings::{BEST, Standings};
use crate::twenty_one::{HouseRules, Player, Strategy};
use crate::ui::kit::charts::Bars;
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::theme::{BODY, BOX_RADIUS, GAP, OUTLINE, SMALL, bold, palette, regular};
use crate::ui::kit::{painted, widgets};

const PADDING: f32 = 10.0;
/// From the top of a tile's inside to the middle of its win rate, and to its bars.
const RATE_MIDDLE: f32 = 36.0;
const BARS_TOP: f32 = 56.0;
const BARS_HEIGHT: f32 = 27.0;
const CAPTION_TOP: f32 = 89.0;
/// The win rate's letters grow with the tile's width, within these sizes.
const RATE_SIZE_SHARE: f32 = 0.16;
const RATE_SIZES: Rangef = Rangef { min: 18.0, max: 28.0 };
/// Brings the small margin of error down to the win rate's baseline.
const ERROR_DROP: f32 = 3.0;

/// Returns the place in the roster of the player who was clicked.
pub fn show(ui: &mut Ui, results: &Standings, selected: Option<usize>, lang: Language) -> Option<usize> {
    let width = (ui.available_width() + GAP) / BEST as f32 - GAP - 2.0 * PADDING;
    let best = results.ranking.iter().take(BEST);
    let captions: Vec<_> =
        best.map(|&place| caption(ui, &results.players[place].strategy, width, lang)).collect();
    // The tiles grow with the longest caption, so that none is cut.
    let height =
        CAPTION_TOP + 2.0 * PADDING + captions.iter().map(|caption| caption.size().y).fold(0.0, f32::max);
    let tiles = layout::columns(&mut layout::band(ui, height.ceil()), GAP, [Size::remainder(); BEST]);
    let mut clicked = None;
    for (rank, (ui, &place)) in tiles.iter().zip(&results.ranking).enumerate() {
        if tile(ui, results, rank, selected == Some(place), lang).clicked() {
            clicked = Some(place);
        }
        let at = ui.max_rect().min + vec2(PADDING, PADDING + CAPTION_TOP);
        ui.painter().galley(at, captions[rank].clone(), palette(ui).quiet);
    }
    clicked
}

fn tile(ui: &Ui, results: &Standings, rank: usize, is_selected: bool, lang: Language) -> Response {
    let (rect, painter, colours) = (ui.max_rect(), ui.painter(), palette(ui));
    let words = || summary(results, rank, lang);
    let response = widgets::hotspot(ui, rect, Id::unique(("best", rank)), Sense::click(), words);
    painter.rect_filled(rect, BOX_RADIUS, if response.hovered() { colours.raised } else { colours.panel });
    if is_selected {
        painter.rect_stroke(rect, BOX_RADIUS, (OUTLINE, colours.accent), StrokeKind::Inside);
    }
    let (player, inside) = (&results.players[results.ranking[rank]], rect.shrink(PADDING));
    let name = format!("{} · {}", rank + 1, player.name);
    painted::label(
        painter,
        inside.left_top(),
        Align2::LEFT_TOP,
        &name,
        (bold(BODY), colours.text),
        inside.width(),
    );
    win_rate(ui, inside, player, rank == 0, lang);
    bars(ui, inside, &player.strategy, &results.setup.rules);
    response.on_hover_ui(|ui| _ = ui.label(words()))
}

fn win_rate(ui: &Ui, inside: Rect, player: &Player, is_best: bool, lang: Language) {
    let (at, colours) = (inside.left_top() + vec2(0.0, RATE_MIDDLE), palette(ui));
    let font = bold(RATE_SIZES.clamp(ui.max_rect().width() * RATE_SIZE_SHARE).round());
    let ink = if is_best { colours.accent } else { colours.text };
    let figure =
        ui.painter().text(at, Align2::LEFT_CENTER, percent(player.tally.win_rate(), lang), font, ink);
    let [low, high] = player.tally.interval();
    painted::label(
        ui.painter(),
        at + vec2(inside.width(), ERROR_DROP),
        Align2::RIGHT_CENTER,
        &format!("±{}", lang.decimal((high - low) / 2.0 * 100.0, 1)),
        (regular(SMALL), colours.quiet),
        inside.right() - figure.right(),
    );
}

fn bars(ui: &Ui, inside: Rect, strategy: &Strategy, rules: &HouseRules) {
    let area = Rect::from_min_size(inside.min + vec2(0.0, BARS_TOP), vec2(inside.width(), BARS_HEIGHT));
    let bars = Bars { area, count: rules.open_totals().count() };
    for (index, total) in rules.open_totals().enumerate() {
        bars.bar(ui, index, f32::from(strategy.chance_at(total, rules)) / 100.0, palette(ui).chart);
    }
}

fn caption(ui: &Ui, strategy: &Strategy, width: f32, lang: Language) -> Arc<Galley> {
    let text = if strategy.is_advanced() {
        // Lines break at the commas, so that a chance stays beside its totals.
        strategy.say(lang).replace(' ', "\u{a0}").replace(",\u{a0}", ", ")
    } else {
        tr!(lang, "daring-is", daring = strategy.daring())
    };
    ui.painter().layout(text, regular(SMALL), palette(ui).quiet, width)
}
