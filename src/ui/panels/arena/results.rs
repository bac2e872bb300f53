//! The results: the best five, the two charts and the table of everyone.

use std::sync::Arc;

use egui::{Align2, Id, Label, Rect, ScrollArea, Sense, StrokeKind, Ui, vec2};

use super::{ArenaPanel, pictures};
use crate::formats::results;
use crate::formats::sheet::Dialect;
use crate::messages::twenty_one::{certainty, rules_name};
use crate::messages::{Language, Say, tr};
use crate::twenty_one::Player;
use crate::twenty_one::standings::{BEST, Standings};
use crate::ui::context::{Cx, FileAction, Request};
use crate::ui::kit::charts::Bars;
use crate::ui::kit::painted;
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{self, BODY, GAP, SMALL, bold, palette, regular};
use crate::ui::kit::widgets::{self, column, within};

const TILE_HEIGHT: f32 = 124.0;
/// The charts and the table together are never squeezed lower than this.
const LEAST_BELOW: f32 = 420.0;

/// The roster may have changed since the run, so a player is looked for by name, at their old place first.
fn place_in(players: &[Player], name: &str, old_place: usize) -> Option<usize> {
    std::iter::once(old_place)
        .chain(0..players.len())
        .find(|&place| players.get(place).is_some_and(|player| player.name == name))
}

impl ArenaPanel {
    pub(super) fn show_results(&mut self, ui: &mut Ui, rect: Rect, cx: &mut Cx) {
        let Some(results) = self.work.results.clone() else {
            let words = if self.running.is_some() {
                tr!(cx.lang, "arena-running")
            } else {
                tr!(cx.lang, "arena-not-run")
            };
            return within(ui, rect, egui::Layout::centered_and_justified(egui::Direction::TopDown), |ui| {
                _ = ui.weak(words)
            });
        };
        let inner = Rect::from_min_max(rect.min + vec2(20.0, 10.0), rect.max - vec2(4.0, 12.0));
        let selected = place_in(&results.players, &self.roster[self.work.selected].name, self.work.selected);
        let clicked = within(ui, inner, column(), |ui| {
            let scroll =
                ScrollArea::vertical().id_salt("results").auto_shrink(false).show_following_focus(ui, |ui| {
                    let (top, width) = (ui.cursor().top(), inner.width() - 12.0);
                    ui.set_width(width);
                    self.results_header(ui, &results, cx);
                    let tile = best_five(ui, &results, selected, cx.lang);
                    let below = (inner.height() - (ui.cursor().top() - top) - 1.0).max(LEAST_BELOW);
                    let (_, rest) = ui.allocate_space(vec2(width, below));
                    let (upper, lower) = rest.split_top_bottom_at_fraction(0.47);
                    let (left, right) =
                        upper.with_max_y(upper.bottom() - GAP).split_left_right_at_fraction(0.6);
                    widgets::boxed(ui, left.with_max_x(left.right() - GAP), |ui| {
                        pictures::by_daring(ui, &results, self.pictures.as_ref(), cx.lang)
                    });
                    widgets::boxed(ui, right, |ui| {
                        pictures::who_beats_whom(ui, &results, self.pictures.as_ref(), cx.lang)
                    });
                    tile.or(widgets::boxed(ui, lower, |ui| {
                        self.ranking.show(ui, &results, selected, cx.lang)
                    }))
                });
            scroll.inner
        });
        if let Some(place) = clicked {
            self.select(place_in(&self.roster, &results.players[place].name, place).unwrap_or(place), cx);
        }
    }

    fn results_header(&self, ui: &mut Ui, results: &Arc<Standings>, cx: &mut Cx) {
        let (lang, setup) = (cx.lang, &results.setup);
        let title = |ui: &mut Ui| {
            ui.label(widgets::strong(tr!(lang, "best-five"), theme::TITLE));
            let run = tr!(
                lang,
                "run-summary",
                games = setup.games,
                seed = setup.seed.to_string(),
                rules = rules_name(lang, &setup.rules)
            );
            ui.add(Label::new(egui::RichText::new(run).size(SMALL).weak()).truncate())
                .on_hover_text(setup.rules.say(lang));
        };
        let buttons = |ui: &mut Ui| {
            if ui.button(tr!(lang, "export-csv")).clicked() {
                let results = results.clone();
                let make = Arc::new(move |_: &_| Ok(results::write(&results, Dialect::Excel(lang))));
                cx.ask(Request::Choose(FileAction::Export {
                    name: tr!(lang, "file-name-results"),
                    extension: "csv",
                    make,
                }));
            }
            if ui.button(tr!(lang, "copy")).on_hover_text(tr!(lang, "copy-best-five")).clicked() {
                let lines = results
                    .ranking
                    .iter()
                    .take(BEST)
                    .enumerate()
                    .map(|(rank, &place)| summary(results, rank, place, lang));
                cx.ctx.copy_text(lines.chain([setup.rules.say(lang)]).collect::<Vec<_>>().join("\n"));
                cx.announce(tr!(lang, "copied"));
            }
        };
        egui::Sides::new().height(theme::CONTROL_HEIGHT).shrink_left().show(ui, title, buttons);
        ui.add_space(-4.0);
        if setup == self.setup() {
            widgets::note(ui, certainty(lang, results));
        } else {
            ui.add(
                Label::new(
                    egui::RichText::new(tr!(lang, "results-stale")).size(SMALL).color(palette(ui).accent),
                )
                .wrap(),
            );
        }
    }
}

pub fn percent(rate: Option<f64>, lang: Language) -> String {
    rate.map_or("–".to_owned(), |rate| lang.percent(rate, 1))
}

pub fn summary(results: &Standings, rank: usize, place: usize, lang: Language) -> String {
    let player = &results.players[place];
    let (rate, strategy) = (percent(player.tally.win_rate(), lang), player.strategy.to_string());
    tr!(
        lang,
        "player-summary",
        rank = rank + 1,
        name = &player.name,
        rate = rate,
        games = player.tally.games(),
        strategy = strategy
    )
}

/// Returns the place in the roster of the player who was clicked.
fn best_five(ui: &mut Ui, results: &Standings, selected: Option<usize>, lang: Language) -> Option<usize> {
    let (colours, (_, strip)) = (palette(ui), ui.allocate_space(vec2(ui.available_width(), TILE_HEIGHT)));
    let width = (strip.width() - GAP * (BEST - 1) as f32) / BEST as f32;
    let clicked =
        widgets::clicked(results.ranking.iter().copied().take(BEST).enumerate(), |(rank, place)| {
            let (player, tile) = (
                &results.players[place],
                Rect::from_min_size(
                    strip.min + vec2((width + GAP) * rank as f32, 0.0),
                    vec2(width, TILE_HEIGHT),
                ),
            );
            let response = widgets::hotspot(ui, tile, Id::unique(("best", rank)), Sense::click(), || {
                summary(results, rank, place, lang)
            });
            let (painter, inner) = (ui.painter(), tile.shrink(10.0));
            painter.rect_filled(
                tile,
                theme::BOX_RADIUS,
                if response.hovered() { colours.raised } else { colours.panel },
            );
            if selected == Some(place) {
                painter.rect_stroke(tile, theme::BOX_RADIUS, (1.5, colours.accent), StrokeKind::Inside);
            }
            painted::label(
                painter,
                inner.left_top(),
                Align2::LEFT_TOP,
                &format!("{} · {}", rank + 1, player.name),
                (bold(BODY), colours.text),
                inner.width(),
            );
            let (at, ink) =
                (inner.left_top() + vec2(0.0, 36.0), if rank == 0 { colours.accent } else { colours.text });
            let figure = painter.text(
                at,
                Align2::LEFT_CENTER,
                percent(player.tally.win_rate(), lang),
                bold((width * 0.16).clamp(18.0, 28.0).round()),
                ink,
            );
            let [low, high] = player.tally.interval();
            let margin = format!("±{}", lang.decimal((high - low) * 50.0, 1));
            painted::label(
                painter,
                at + vec2(inner.width(), 3.0),
                Align2::RIGHT_CENTER,
                &margin,
                (regular(SMALL), colours.quiet),
                inner.right() - figure.right(),
            );

            let (rules, area) = (
                &results.setup.rules,
                Rect::from_x_y_ranges(inner.x_range(), inner.top() + 56.0..=inner.bottom() - 21.0),
            );
            let bars = Bars { area, count: rules.open_totals().count() };
            for (index, total) in rules.open_totals().enumerate() {
                bars.bar(
                    ui,
                    index,
                    f32::from(player.strategy.chance_at(total, rules)) / 100.0,
                    colours.chart,
                );
            }
            let strategy = player.strategy.to_string();
            let setting = if player.strategy.is_advanced() {
                strategy
            } else {
                tr!(lang, "daring-is", daring = strategy)
            };
            painted::label(
                painter,
                inner.left_bottom(),
                Align2::LEFT_BOTTOM,
                &setting,
                (regular(SMALL), colours.quiet),
                inner.width(),
            );
            response.on_hover_ui(|ui| _ = ui.label(summary(results, rank, place, lang))).clicked()
        });
    clicked.map(|(_, place)| place)
}
