//! The end of a game: the winner, the scores round by round, and the match so far.

use egui::{Label, Rect, RichText, Ui, vec2};
use egui_plot::{HoverPosition, Line, MarkerShape, Points};

use super::dragging::Dragging;
use super::scene::{Revision, Scene};
use crate::abilities::game::Game;
use crate::document::{Document, TableWork};
use crate::face::Weight;
use crate::face::lettering::Type;
use crate::messages::abilities::winners;
use crate::messages::{Language, tr};
use crate::random::fresh_seed;
use crate::ui::context::{Cx, Request};
use crate::ui::kit::memo::Memo;
use crate::ui::kit::theme::{self, ACCENT, SERIES, SMALL};
use crate::ui::kit::{charts, widgets};

/// Each seat's marker in the chart, and the same as a character for its legend.
const MARKERS: [(MarkerShape, &str); 6] = {
    use MarkerShape::*;
    [(Circle, "●"), (Square, "■"), (Diamond, "◆"), (Up, "▲"), (Down, "▼"), (Cross, "×")]
};

#[derive(Default)]
pub struct Ending {
    scores: Memo<Revision, Vec<Vec<i64>>>,
}

impl Ending {
    pub fn show(&mut self, ui: &mut Ui, tray: Rect, scene: &Scene, dragging: &mut Dragging, cx: &mut Cx) {
        let Some(game) = scene.session().now().game() else { return };
        let scores = self.scores.get(scene.revision(), || scene.session().scores_by_round());
        let (words, chart) = tray.shrink2(vec2(18.0, 12.0)).split_left_right_at_fraction(0.48);
        widgets::within(ui, words.with_max_x(words.right() - 12.0), widgets::column(), |ui| {
            show_result(ui, scene, game, dragging, cx)
        });
        widgets::within(ui, chart, widgets::column(), |ui| show_chart(ui, game, scores, cx.lang));
    }
}

fn show_result(ui: &mut Ui, scene: &Scene, game: &Game, dragging: &mut Dragging, cx: &mut Cx) {
    let (lang, session, table) = (cx.lang, scene.session(), game.table());
    ui.add(Label::new(widgets::strong(winners(lang, game), theme::TITLE).color(ACCENT)).truncate());
    let again = widgets::primary(ui, tr!(lang, "play-again"));
    dragging.offer_focus(&again);
    if let Some(Ok(session)) = again.clicked().then(|| session.again(fresh_seed())) {
        let document = Box::new(Document::Table(TableWork { session, ..scene.work().clone() }));
        cx.ask(Request::Begin { document, is_own_work: true });
    }
    widgets::heading(ui, tr!(lang, "match-tally", games = session.finished_games().len()));
    ui.spacing_mut().interact_size.y = 16.0;
    ui.spacing_mut().item_spacing.y = 3.0;
    let width = (ui.available_width() - 8.0) / 2.0;
    egui::Grid::new("match").min_col_width(width).max_col_width(width).show(ui, |ui| {
        for seat in table.seats() {
            let text = {
                let name = Type(theme::BODY, Weight::Regular).cut(table.name(seat), width - 50.0);
                format!("{} {name}: {}", MARKERS[seat.index()].1, session.games_won(seat))
            };
            ui.add(Label::new(RichText::new(text).color(SERIES[seat.index()])).truncate());
            if seat.index() % 2 == 1 {
                ui.end_row();
            }
        }
    });
}

fn show_chart(ui: &mut Ui, game: &Game, scores: &[Vec<i64>], lang: Language) {
    let table = game.table();
    ui.label(RichText::new(tr!(lang, "scores-by-round")).size(SMALL).weak());
    let hover = |position: &HoverPosition| match position {
        HoverPosition::NearDataPoint { plot_name, position, .. } => {
            Some(tr!(lang, "score-after", player = *plot_name, round = position.x, score = position.y))
        }
        HoverPosition::Elsewhere { .. } => None,
    };
    let plot = charts::plot(ui, "scores")
        .x_grid_spacer(charts::round_marks(7.0, 1.0))
        .y_grid_spacer(charts::round_marks(4.0, 1.0));
    let shown = plot.label_formatter(hover).y_axis_min_width(24.0).show(ui, |plot| {
        for seat in table.seats() {
            let points: Vec<[f64; 2]> = scores
                .iter()
                .enumerate()
                .map(|(round, all)| [round as f64, all[seat.index()] as f64])
                .collect();
            let marked: Vec<_> = points.iter().rev().step_by(points.len().div_ceil(16)).copied().collect();
            plot.line(Line::new(table.name(seat), points).color(SERIES[seat.index()]).width(2.0));
            plot.points(
                Points::new(table.name(seat), marked)
                    .color(SERIES[seat.index()])
                    .shape(MARKERS[seat.index()].0)
                    .radius(3.5),
            );
        }
    });
    let finals = || {
        table
            .seats()
            .map(|seat| format!("{} {}", table.name(seat), game.scores()[seat.index()]))
            .collect::<Vec<_>>()
            .join(", ")
    };
    shown.response.widget_info(|| {
        egui::WidgetInfo::labeled(
            egui::Role::Image,
            true,
            format!("{}: {}", tr!(lang, "scores-by-round"), finals()),
        )
    });
}
