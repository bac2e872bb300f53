//! The exercise's answer: who the best five are, how often they won, and when they ask for a card.

use egui::{Align2, Id, Label, Rect, Response, RichText, Sense, StrokeKind, Ui, vec2};

use super::daring_bars::CAPTION_EVERY;
use super::words::{self, percent, summary};
use crate::messages::twenty_one::certainty;
use crate::messages::{Language, tr};
use crate::twenty_one::standings::{BEST, Standings};
use crate::twenty_one::{HouseRules, Player, Strategy};
use crate::ui::kit::charts::Bars;
use crate::ui::kit::theme::{
    BODY, BOX_RADIUS, LARGE, MARGIN, OUTLINE, SMALL, TIGHT_GAP, WIDE_GAP, bold, palette, regular,
};
use crate::ui::kit::{painted, widgets};

const PADDING: f32 = 6.0;
const LEAST_HEIGHT: f32 = 48.0;
/// In a tall window a row grows to this share of its height.
const HEIGHT_SHARE: f32 = 0.1;
const RATE_WIDTH: f32 = 150.0;
const RATE_SIZE: f32 = 20.0;
/// A row with less room for its words goes without the bars.
const ROOMY: f32 = 600.0;
const BARS_SIZE: egui::Vec2 = vec2(170.0, 44.0);

/// Returns the place in the roster of the player who was clicked.
pub fn show(ui: &mut Ui, results: &Standings, selected: Option<usize>, lang: Language) -> Option<usize> {
    ui.add(Label::new(RichText::new(words::winner(results, lang)).size(LARGE)).wrap());
    ui.add(Label::new(tr!(lang, "daring-explained")).wrap());
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, TIGHT_GAP);
    let ranks = 0..results.ranking.len().min(BEST);
    let clicked = widgets::clicked(ranks, |rank| {
        row(ui, results, rank, selected == Some(results.ranking[rank]), lang).clicked()
    });
    ui.add_space(gap - TIGHT_GAP);
    for sentence in words::basic_players(results, lang).into_iter().chain([certainty(lang, results)]) {
        ui.add(Label::new(sentence).wrap());
    }
    clicked.map(|rank| results.ranking[rank])
}

fn row(ui: &mut Ui, results: &Standings, rank: usize, is_selected: bool, lang: Language) -> Response {
    let (player, colours) = (&results.players[results.ranking[rank]], palette(ui));
    let room = ui.available_width() - 2.0 * WIDE_GAP - RATE_WIDTH;
    let has_bars = room >= ROOMY;
    let width = if has_bars { room - BARS_SIZE.x - 2.0 * MARGIN } else { room };
    let settings =
        ui.painter().layout(words::settings(&player.strategy, lang), regular(BODY), colours.text, width);
    let name_height = ui.fonts_mut(|fonts| fonts.row_height(&bold(BODY)));
    let needs = name_height + settings.size().y;
    let grown = if has_bars { ui.ctx().content_rect().height() * HEIGHT_SHARE } else { LEAST_HEIGHT };
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), grown.max(needs + 2.0 * PADDING).ceil()));

    let response = widgets::hotspot(ui, rect, Id::unique(("best", rank)), Sense::click(), || {
        summary(results, rank, lang)
    });
    let painter = ui.painter();
    painter.rect_filled(rect, BOX_RADIUS, if response.hovered() { colours.raised } else { colours.panel });
    if is_selected {
        painter.rect_stroke(rect, BOX_RADIUS, (OUTLINE, colours.accent), StrokeKind::Inside);
    }
    let inside = rect.shrink2(vec2(WIDE_GAP, 0.0));
    let at = (inside.left_center() - vec2(0.0, needs / 2.0)).round();
    let name = format!("{} · {}", rank + 1, player.name);
    painted::label(painter, at, Align2::LEFT_TOP, &name, (bold(BODY), colours.text), width);
    painter.galley(at + vec2(0.0, name_height), settings, colours.text);
    win_rate(ui, inside, player, rank == 0, lang);
    if has_bars {
        let area = Align2::RIGHT_CENTER
            .align_size_within_rect(BARS_SIZE, inside.with_max_x(inside.right() - RATE_WIDTH - MARGIN));
        bars(ui, area, &player.strategy, &results.setup.rules);
        widgets::describe(ui, area, Id::unique(("best bars", rank)), || tr!(lang, "bars-explained"))
            .on_hover_text(tr!(lang, "bars-explained"));
    }
    response
}

fn win_rate(ui: &Ui, inside: Rect, player: &Player, is_best: bool, lang: Language) {
    let (at, colours) = (inside.right_center() + vec2(0.0, TIGHT_GAP), palette(ui));
    let rate = tr!(lang, "won-rate", rate = percent(player.tally.win_rate(), lang));
    let ink = if is_best { colours.accent } else { colours.text };
    painted::label(ui.painter(), at, Align2::RIGHT_BOTTOM, &rate, (bold(RATE_SIZE), ink), RATE_WIDTH);
    let counts = words::wins_of_games(player, lang);
    painted::label(ui.painter(), at, Align2::RIGHT_TOP, &counts, (regular(SMALL), colours.quiet), RATE_WIDTH);
}

fn bars(ui: &Ui, area: Rect, strategy: &Strategy, rules: &HouseRules) {
    let bars = Bars::captioned(area, 0.0, rules.open_totals().count());
    for (index, total) in rules.open_totals().enumerate() {
        bars.bar(ui, index, f32::from(strategy.chance_at(total, rules)) / 100.0, palette(ui).chart);
        if total.is_multiple_of(CAPTION_EVERY) {
            bars.caption(ui, index, &total.to_string());
        }
    }
}
