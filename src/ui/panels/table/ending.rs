//! The end of a game: who won and with which cards, the ranking, and the scores round by round.

use egui::{Align, Align2, Id, Label, Layout, Rect, RichText, Ui, pos2, vec2};
use egui_plot::{HoverPosition, Line, MarkerShape, Points};

use super::dragging::Dragging;
use super::mats::{self, Mats};
use super::nameplate::crown;
use super::scene::{Revision, Scene};
use crate::abilities::Seat;
use crate::abilities::game::Game;
use crate::document::{Document, TableWork};
use crate::messages::abilities::winners;
use crate::messages::{Language, tr};
use crate::support::random::fresh_seed;
use crate::ui::context::{Cx, Request};
use crate::ui::kit::memo::Memo;
use crate::ui::kit::theme::{
    self, ACCENT, GAP, LARGE, MARGIN, ON_FELT, QUIET_ON_FELT, SERIES, SMALL, WIDE_GAP, bold, regular,
};
use crate::ui::kit::{charts, painted, widgets};

const BANNER_HEIGHT: f32 = 64.0;
const HEADLINE: f32 = 24.0;
const CROWN_WIDTH: f32 = 40.0;
const MAT_HEIGHT: f32 = 190.0;
/// The most of the height under the banner that one winner's mat may take, and that several may.
const MATS_SHARES: [f32; 2] = [0.34, 0.55];
const RANKING_SHARE: f32 = 0.46;
const TALLEST_ROW: f32 = 96.0;
/// A lower row has no bar for its score.
const ROW_WITH_A_BAR: f32 = 60.0;
const BAR_HEIGHT: f32 = 8.0;

/// Each seat's marker in the chart, and the same as a character for the ranking, which is its legend.
const MARKERS: [(MarkerShape, &str); 6] = {
    use MarkerShape::*;
    [(Circle, "●"), (Square, "■"), (Diamond, "◆"), (Up, "▲"), (Down, "▼"), (Cross, "×")]
};

#[derive(Default)]
pub struct Ending {
    scores: Memo<Revision, Vec<Vec<i64>>>,
    shows_all_mats: bool,
}

impl Ending {
    pub fn show(&mut self, ui: &mut Ui, felt: Rect, mats: &mut Mats, cx: &mut Cx) {
        let (scale, Some(game)) = (mats.scale, mats.scene.shown().game()) else { return };
        let leaders: Vec<Seat> = game.standings().leaders().collect();
        let felt = felt.shrink2(vec2(MARGIN, 0.0) * scale).with_max_y(felt.bottom() - MARGIN * scale);
        let (banner, rest) = felt.split_top_bottom_at_y(felt.top() + BANNER_HEIGHT * scale);
        self.show_banner(ui, banner, mats.scene, mats.dragging, scale, cx);
        if self.shows_all_mats {
            return mats.show(ui, rest, &mats::seating(mats.scene), cx);
        }
        let most = rest.height() * MATS_SHARES[usize::from(leaders.len() > 1)];
        let height = (MAT_HEIGHT * scale * leaders.len() as f32).min(most).round();
        let (board, results) = rest.split_top_bottom_at_y(rest.top() + height);
        mats.show(ui, board, &leaders, cx);

        let (scene, Some(game)) = (&*mats.scene, mats.scene.shown().game()) else { return };
        let results = results.with_min_y(results.top() + WIDE_GAP * scale);
        let (ranking, chart) = results.split_left_right_at_fraction(RANKING_SHARE);
        let [ranking, chart] = [ranking, chart.with_min_x(chart.left() + WIDE_GAP * scale)].map(|part| {
            ui.painter().rect_filled(part, theme::BOX_RADIUS, theme::FELT_DEEP);
            part.shrink2(vec2(WIDE_GAP, GAP) * scale)
        });
        show_ranking(ui, ranking, scene, game, scale, cx.lang);
        let scores = self.scores.get(scene.revision(), || scene.session().scores_by_round());
        widgets::within(ui, chart, widgets::column(), |ui| show_chart(ui, game, scores, cx.lang));
    }

    fn show_banner(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        scene: &Scene,
        dragging: &mut Dragging,
        scale: f32,
        cx: &mut Cx,
    ) {
        let (lang, Some(game)) = (cx.lang, scene.shown().game()) else { return };
        let end = widgets::within(ui, area, Layout::right_to_left(Align::Center), |ui| {
            let again = widgets::primary(ui, tr!(lang, "play-again"));
            dragging.offer_focus(&again);
            if let Some(Ok(session)) = again.clicked().then(|| scene.session().again(fresh_seed())) {
                let document = Box::new(Document::Table(TableWork { session, ..scene.work().clone() }));
                cx.ask(Request::Begin { document, is_own_work: true });
            }
            let other =
                if self.shows_all_mats { tr!(lang, "end-ranking") } else { tr!(lang, "end-all-mats") };
            self.shows_all_mats ^= ui.button(other).clicked();
            ui.cursor().right()
        });
        let crown_width = CROWN_WIDTH * scale;
        crown(ui.painter(), area.left_center() + vec2(crown_width / 2.0, 0.0), crown_width);
        let words = area.with_min_x(area.left() + crown_width + WIDE_GAP).with_max_x(end);
        let headline = winners(lang, game);
        let width = ui.painter().layout_no_wrap(headline.clone(), bold(HEADLINE * scale), ACCENT).size().x;
        let size = (HEADLINE * scale * (words.width() / width).min(1.0)).floor().max(SMALL);
        widgets::within(ui, words, widgets::line(), |ui| {
            ui.add(Label::new(widgets::strong(headline, size).color(ACCENT)).truncate())
        });
    }
}

fn show_ranking(ui: &Ui, area: Rect, scene: &Scene, game: &Game, scale: f32, lang: Language) {
    let (table, painter, games) = (game.table(), ui.painter(), scene.session().finished_games().len());
    let mut seats: Vec<Seat> = table.seats().collect();
    seats.sort_by_key(|&seat| game.standings().place(seat));
    let height = (area.height() / seats.len() as f32).min(TALLEST_ROW * scale);
    let size = (height * 0.42).clamp(theme::BODY, (LARGE + 4.0) * scale).round();
    let (top, best) = (area.center().y - height * seats.len() as f32 / 2.0, game.scores()[seats[0].index()]);
    for (row, &seat) in seats.iter().enumerate() {
        let mut rect =
            Rect::from_min_size(pos2(area.left(), top + height * row as f32), vec2(area.width(), height));
        if height >= ROW_WITH_A_BAR * scale {
            rect.max.y -= height / 4.0;
            let share = (game.scores()[seat.index()] as f32 / best.max(1) as f32).max(0.0);
            let bar = Rect::from_min_size(rect.left_bottom(), vec2(rect.width() * share, BAR_HEIGHT * scale));
            painter.rect_filled(bar, BAR_HEIGHT / 2.0, SERIES[seat.index()]);
        }
        let (place, score) =
            (game.standings().place(seat), tr!(lang, "points", score = game.scores()[seat.index()]));
        let (ink, at) = (if place == 1 { ACCENT } else { ON_FELT }, |x: f32| pos2(x, rect.center().y));
        painter.text(rect.left_center(), Align2::LEFT_CENTER, format!("{place}."), bold(size), ink);
        let (marker, colour) = (MARKERS[seat.index()].1, SERIES[seat.index()]);
        painter.text(
            at(rect.left() + size * 1.8),
            Align2::CENTER_CENTER,
            marker,
            regular(size * 0.9),
            colour,
        );
        let mut end = painter.text(rect.right_center(), Align2::RIGHT_CENTER, &score, bold(size), ink).left();
        // The match is told in words and only once there is one, so that it cannot be taken for a score.
        let tally = (games > 1)
            .then(|| tr!(lang, "match-tally", won = scene.session().games_won(seat), games = games));
        let (left, quiet) = (rect.left() + size * 2.7, (regular(SMALL * scale), QUIET_ON_FELT));
        let mut name_at = at(left);
        if let Some(tally) = &tally {
            if height >= size + 2.0 * SMALL * scale {
                name_at.y -= SMALL * scale * 0.6;
                painted::label(
                    painter,
                    name_at + vec2(0.0, size * 0.6),
                    Align2::LEFT_TOP,
                    tally,
                    quiet,
                    end - left,
                );
            } else {
                end = painted::label(
                    painter,
                    at(end - GAP),
                    Align2::RIGHT_CENTER,
                    tally,
                    quiet,
                    (end - left) * 0.7,
                )
                .left();
            }
        }
        painted::label(
            painter,
            name_at,
            Align2::LEFT_CENTER,
            table.name(seat),
            (bold(size), ink),
            end - GAP - left,
        );
        let words = format!(
            "{place}. {}, {score}{}",
            table.name(seat),
            tally.map(|tally| format!(", {tally}")).unwrap_or_default()
        );
        widgets::describe(ui, rect, Id::unique(("rank", seat)), || words.clone()).on_hover_text(words);
    }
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
