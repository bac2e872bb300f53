//! A tile for each of the best five players.

use egui::{Align2, Id, Rangef, Rect, Response, Sense, StrokeKind, Ui, vec2};

use super::words::{percent, summary};
use crate::messages::{Language, tr};
use crate::twenty_one::standings::{BEST, Standings};
use crate::twenty_one::{HouseRules, Player, Strategy};
use crate::ui::kit::charts::Bars;
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::theme::{BODY, BOX_RADIUS, GAP, OUTLINE, SMALL, bold, palette, regular};
use crate::ui::kit::{painted, widgets};

const HEIGHT: f32 = 124.0;
const PADDING: f32 = 10.0;
/// From the top of a tile's inside to the middle of its win rate, and to its bars.
const RATE_MIDDLE: f32 = 36.0;
const BARS_TOP: f32 = 56.0;
const CAPTION_HEIGHT: f32 = 21.0;
/// The win rate's letters grow with the tile's width, within these sizes.
const RATE_SIZE_SHARE: f32 = 0.16;
const RATE_SIZES: Rangef = Rangef { min: 18.0, max: 28.0 };
/// Brings the small margin of error down to the win rate's baseline.
const ERROR_DROP: f32 = 3.0;

/// Returns the place in the roster of the player who was clicked.
pub fn show(ui: &mut Ui, results: &Standings, selected: Option<usize>, lang: Language) -> Option<usize> {
    let tiles = layout::columns(&mut layout::band(ui, HEIGHT), GAP, [Size::remainder(); BEST]);
    let mut clicked = None;
    for (rank, (ui, &place)) in tiles.iter().zip(&results.ranking).enumerate() {
        if tile(ui, results, rank, selected == Some(place), lang).clicked() {
            clicked = Some(place);
        }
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
    strategy(ui, inside, &player.strategy, &results.setup.rules, lang);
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

fn strategy(ui: &Ui, inside: Rect, strategy: &Strategy, rules: &HouseRules, lang: Language) {
    let colours = palette(ui);
    let area = inside.with_min_y(inside.top() + BARS_TOP).with_max_y(inside.bottom() - CAPTION_HEIGHT);
    let bars = Bars { area, count: rules.open_totals().count() };
    for (index, total) in rules.open_totals().enumerate() {
        bars.bar(ui, index, f32::from(strategy.chance_at(total, rules)) / 100.0, colours.chart);
    }
    let text = strategy.to_string();
    let caption = if strategy.is_advanced() { text } else { tr!(lang, "daring-is", daring = text) };
    let style = (regular(SMALL), colours.quiet);
    painted::label(ui.painter(), inside.left_bottom(), Align2::LEFT_BOTTOM, &caption, style, inside.width());
}
