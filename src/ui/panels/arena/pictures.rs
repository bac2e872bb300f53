//! Win rate by daring, and the map of who beats whom.

use egui::{Align2, ColorImage, Context, Id, Rect, TextureHandle, TextureOptions, Ui, pos2, vec2};
use egui_plot::{HoverPosition, Line, Points};

use super::results::percent;
use crate::messages::{Language, sentence, tr};
use crate::twenty_one::Strategy;
use crate::twenty_one::exact::Model;
use crate::twenty_one::standings::Standings;
use crate::ui::kit::painted;
use crate::ui::kit::theme::{self, SMALL, palette, regular};
use crate::ui::kit::{charts, widgets};

/// What the charts need that takes more than a frame to make for a large roster.
pub struct Pictures {
    /// The exact win rate of each daring from 1 to 100.
    curve: Vec<f64>,
    /// Places in the roster by exact win rate, best first, and the map in that order.
    map: Option<(Vec<usize>, TextureHandle)>,
}

impl Pictures {
    pub fn of(results: &Standings, ctx: &Context) -> Self {
        let strategies: Vec<Strategy> = results.players.iter().map(|player| player.strategy).collect();
        let curve =
            Model::new(&results.setup.rules).map(|model| model.curve(&strategies)).unwrap_or_default();
        let map = results.exact.as_ref().map(|field| {
            let mut order: Vec<usize> = (0..strategies.len()).collect();
            order.sort_by(|&a, &b| field.rates[b].total_cmp(&field.rates[a]));
            let edge =
                |row: usize, column: usize| field.win_chance(row, column) - field.win_chance(column, row);
            let edges: Vec<f64> =
                order.iter().flat_map(|&row| order.iter().map(move |&column| edge(row, column))).collect();
            let widest = edges.iter().copied().fold(1e-9, f64::max);
            let colour = |edge: &f64| {
                (if *edge > 0.0 { theme::AHEAD } else { theme::BEHIND })
                    .gamma_multiply((edge.abs() / widest).powf(0.6) as f32)
            };
            let image = ColorImage::new([order.len(); 2], edges.iter().map(colour).collect());
            (order, ctx.load_texture("who beats whom", image, TextureOptions::NEAREST))
        });
        Self { curve, map }
    }
}

/// Returns the room above the legend.
fn legend(ui: &Ui, text: &str) -> Rect {
    let whole = ui.available_rect_before_wrap();
    let shown = painted::label(
        ui.painter(),
        whole.left_bottom(),
        Align2::LEFT_BOTTOM,
        text,
        (regular(SMALL), palette(ui).quiet),
        whole.width(),
    );
    widgets::describe(ui, shown, ui.scope_id().with(text), || text.to_owned()).on_hover_text(text);
    whole.with_max_y(shown.top() - 4.0)
}

pub fn by_daring(ui: &mut Ui, results: &Standings, pictures: Option<&Pictures>, lang: Language) {
    let colours = palette(ui);
    widgets::heading(ui, tr!(lang, "chart-by-daring"));
    let room = legend(
        ui,
        &if results.exact.is_some() {
            tr!(lang, "chart-legend-exact")
        } else {
            tr!(lang, "chart-legend-dealt")
        },
    );
    let basic: Vec<_> = results
        .players
        .iter()
        .filter(|player| !player.strategy.is_advanced() && player.tally.games() > 0)
        .collect();
    let darings = || basic.iter().map(|player| player.strategy.daring());
    let (low, high) =
        (f64::from(darings().min().unwrap_or(4)) - 3.0, f64::from(darings().max().unwrap_or(97)) + 3.0);
    let hover = |position: &HoverPosition| match *position {
        HoverPosition::NearDataPoint { plot_name: "players", index, .. } => basic.get(index).map(|player| {
            let ([low, high], rate) = (
                player.tally.interval().map(|end| lang.percent(end, 1)),
                percent(player.tally.win_rate(), lang),
            );
            tr!(
                lang,
                "chart-player",
                name = &player.name,
                daring = player.strategy.daring(),
                rate = rate,
                low = low,
                high = high
            )
        }),
        HoverPosition::NearDataPoint { position, .. } => {
            Some(tr!(lang, "chart-exact", daring = position.x, rate = lang.percent(position.y / 100.0, 1)))
        }
        HoverPosition::Elsewhere { .. } => None,
    };
    let plot = charts::plot(ui, "by daring")
        .height(room.height())
        .label_formatter(hover)
        .y_axis_formatter(|mark, _| lang.percent(mark.value / 100.0, 0));
    let plot = plot
        .x_grid_spacer(charts::round_marks(9.0, 1.0))
        .y_grid_spacer(charts::round_marks(5.0, 1.0))
        .y_axis_min_width(34.0);
    let shown = plot.include_x(low).include_x(high).show(ui, |plot| {
        let curve = pictures
            .iter()
            .flat_map(|pictures| &pictures.curve)
            .zip(1..)
            .map(|(rate, daring): (_, u8)| [f64::from(daring), rate * 100.0]);
        plot.line(
            Line::new("exact", curve.filter(|[x, _]| (low..=high).contains(x)).collect::<Vec<_>>())
                .color(colours.accent)
                .width(2.0),
        );
        for (place, (player, daring)) in basic.iter().zip(darings()).enumerate() {
            let whisker = player.tally.interval().map(|end| [daring.into(), end * 100.0]);
            plot.line(
                Line::new("", whisker.to_vec()).id(place).color(colours.chart).width(1.5).allow_hover(false),
            );
        }
        let dots = basic
            .iter()
            .zip(darings())
            .map(|(player, daring)| [daring.into(), player.tally.win_rate().unwrap_or_default() * 100.0]);
        plot.points(
            Points::new("players", dots.collect::<Vec<_>>())
                .radius(3.6)
                .color(colours.chart.lerp_to_gamma(colours.text, 0.35)),
        );
    });
    let summary = || {
        let best = basic.iter().min_by(|a, b| a.tally.rank(&b.tally));
        let best = best.map(|best| {
            tr!(
                lang,
                "chart-summary",
                daring = best.strategy.daring(),
                rate = percent(best.tally.win_rate(), lang)
            )
        });
        format!("{}. {}", tr!(lang, "chart-by-daring"), best.unwrap_or_default())
    };
    shown.response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, summary()));
}

pub fn who_beats_whom(ui: &mut Ui, results: &Standings, pictures: Option<&Pictures>, lang: Language) {
    widgets::heading(ui, tr!(lang, "map-title"));
    let Some(field) = &results.exact else {
        return drop(widgets::note(ui, sentence(&tr!(lang, "no-exact-figures"))));
    };
    let Some((order, texture)) = pictures.and_then(|pictures| pictures.map.as_ref()) else { return };
    let (rect, colours) = (legend(ui, &tr!(lang, "map-legend")), palette(ui));
    let cell = rect.size() / order.len() as f32;
    ui.painter().rect_filled(rect, 0, colours.raised);
    ui.painter().image(
        texture.id(),
        rect,
        Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
        egui::Color32::WHITE,
    );
    for line in (1..order.len()).filter(|_| cell.min_elem() >= 5.0) {
        ui.painter().hline(rect.x_range(), rect.top() + cell.y * line as f32, (1.0, colours.panel));
        ui.painter().vline(rect.left() + cell.x * line as f32, rect.y_range(), (1.0, colours.panel));
    }
    let name = |place: usize| results.players[place].name.as_str();
    let response =
        widgets::describe(ui, rect, Id::unique("map"), || tr!(lang, "map-summary", name = name(order[0])));
    if let Some(pointer) = response.hover_pos() {
        let [column, row] =
            <[f32; 2]>::from((pointer - rect.min) / cell).map(|index| (index as usize).min(order.len() - 1));
        let marked = Rect::from_min_size(rect.min + cell * vec2(column as f32, row as f32), cell);
        ui.painter().rect_stroke(marked, 0, (1.5, colours.text), egui::StrokeKind::Outside);
        let (a, b) = (order[row], order[column]);
        let [wins, loses] =
            [field.win_chance(a, b), field.win_chance(b, a)].map(|chance| lang.percent(chance, 1));
        response.on_hover_text_at_pointer(tr!(
            lang,
            "map-cell",
            first = name(a),
            second = name(b),
            wins = wins,
            loses = loses
        ));
    }
}
