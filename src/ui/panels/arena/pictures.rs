//! Win rate by daring, and the picture for the map of who beats whom.

use egui::{ColorImage, Context, Label, RichText, TextureHandle, TextureOptions, Ui};
use egui_plot::{HoverPosition, Line, PlotUi, Points};

use super::words::percent;
use crate::messages::{Language, tr};
use crate::support::parallel::Progress;
use crate::twenty_one::exact::Model;
use crate::twenty_one::standings::Standings;
use crate::twenty_one::{Player, Strategy};
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::theme::{self, Palette, SMALL, TIGHT_GAP, palette};
use crate::ui::kit::{charts, widgets};

/// The chart reaches this far beyond the least and the most daring player.
const DARING_MARGIN: f64 = 3.0;
const DARING_MARKS: f64 = 9.0;
const RATE_MARKS: f64 = 5.0;
const RATE_AXIS_WIDTH: f32 = 34.0;
const CURVE_WIDTH: f32 = 2.0;
const WHISKER_WIDTH: f32 = 1.5;
const DOT_RADIUS: f32 = 3.6;
/// How far a dot's colour is from its whisker's towards the text's.
const DOT_CONTRAST: f32 = 0.35;

/// Below 1, so that a slight edge still shows on the map.
const EDGE_GAMMA: f64 = 0.6;

/// What the charts need that takes more than a frame to make for a large roster.
pub struct Pictures {
    /// The exact win rate of each daring from 1 to 100.
    curve: Vec<f64>,
    /// Places in the roster by exact win rate, best first, and the map in that order.
    pub map: Option<(Vec<usize>, TextureHandle)>,
}

impl Pictures {
    pub fn of(results: &Standings, ctx: &Context, progress: &Progress) -> Self {
        let strategies: Vec<Strategy> = results.players.iter().map(|player| player.strategy).collect();
        let curve = Model::new(&results.setup.rules)
            .and_then(|model| model.curve(&strategies, progress))
            .unwrap_or_default();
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
                    .gamma_multiply((edge.abs() / widest).powf(EDGE_GAMMA) as f32)
            };
            let image = ColorImage::new([order.len(); 2], edges.iter().map(colour).collect());
            (order, ctx.load_texture("who beats whom", image, TextureOptions::NEAREST))
        });
        Self { curve, map }
    }
}

/// Returns the room above the legend.
fn above_legend(ui: &mut Ui, text: &str) -> Ui {
    let height = ui.text_style_height(&egui::TextStyle::Small);
    let [chart, mut legend] = layout::rows(ui, TIGHT_GAP, [Size::remainder(), Size::exact(height)]);
    let label = Label::new(RichText::new(text).size(SMALL).weak()).truncate().show_tooltip_when_elided(false);
    legend.add(label).on_hover_text(text);
    chart
}

pub fn by_daring(ui: &mut Ui, results: &Standings, pictures: Option<&Pictures>, lang: Language) {
    widgets::heading(ui, tr!(lang, "chart-by-daring"));
    let legend = if results.exact.is_some() {
        tr!(lang, "chart-legend-exact")
    } else {
        tr!(lang, "chart-legend-dealt")
    };
    let ui = &mut above_legend(ui, &legend);
    let basic: Vec<&Player> = results
        .players
        .iter()
        .filter(|player| !player.strategy.is_advanced() && player.tally.games() > 0)
        .collect();
    let darings = || basic.iter().map(|player| f64::from(player.strategy.daring()));
    let low = darings().reduce(f64::min).map_or(1.0, |least| least - DARING_MARGIN);
    let high = darings().reduce(f64::max).map_or(100.0, |most| most + DARING_MARGIN);
    let rates = pictures.iter().flat_map(|pictures| &pictures.curve);
    let curve: Vec<[f64; 2]> = rates
        .zip(1..)
        .map(|(rate, daring): (_, u8)| [f64::from(daring), rate * 100.0])
        .filter(|[daring, _]| (low..=high).contains(daring))
        .collect();
    let colours = palette(ui);
    let shown = charts::plot(ui, "by daring")
        .height(ui.available_height())
        .label_formatter(|position| hover_text(position, &basic, lang))
        .y_axis_formatter(|mark, _| lang.percent(mark.value / 100.0, 0))
        .x_grid_spacer(charts::round_marks(DARING_MARKS, 1.0))
        .y_grid_spacer(charts::round_marks(RATE_MARKS, 1.0))
        .y_axis_min_width(RATE_AXIS_WIDTH)
        .include_x(low)
        .include_x(high)
        .show(ui, |plot| {
            plot.line(Line::new("exact", curve).color(colours.accent).width(CURVE_WIDTH));
            plot_players(plot, &basic, colours);
        });
    shown
        .response
        .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, chart_summary(&basic, lang)));
}

/// A dot for each player's win rate, on a whisker for its interval.
fn plot_players(plot: &mut PlotUi, players: &[&Player], colours: &Palette) {
    let point = |player: &Player, rate: f64| [player.strategy.daring().into(), rate * 100.0];
    for (place, player) in players.iter().enumerate() {
        let whisker = player.tally.interval().map(|end| point(player, end)).to_vec();
        plot.line(
            Line::new("", whisker).id(place).color(colours.chart).width(WHISKER_WIDTH).allow_hover(false),
        );
    }
    let dots: Vec<[f64; 2]> =
        players.iter().map(|player| point(player, player.tally.win_rate().unwrap_or_default())).collect();
    let ink = colours.chart.lerp_to_gamma(colours.text, DOT_CONTRAST);
    plot.points(Points::new("players", dots).radius(DOT_RADIUS).color(ink));
}

fn hover_text(position: &HoverPosition, players: &[&Player], lang: Language) -> Option<String> {
    match *position {
        HoverPosition::NearDataPoint { plot_name: "players", index, .. } => {
            let Player { name, strategy, tally, .. } = players.get(index)?;
            let [low, high] = tally.interval().map(|end| lang.percent(end, 1));
            let (daring, rate) = (strategy.daring(), percent(tally.win_rate(), lang));
            Some(tr!(lang, "chart-player", name = name, daring = daring, rate = rate, low = low, high = high))
        }
        HoverPosition::NearDataPoint { position, .. } => {
            Some(tr!(lang, "chart-exact", daring = position.x, rate = lang.percent(position.y / 100.0, 1)))
        }
        HoverPosition::Elsewhere { .. } => None,
    }
}

fn chart_summary(players: &[&Player], lang: Language) -> String {
    let best = players.iter().min_by(|a, b| a.tally.rank(&b.tally)).map(|best| {
        let rate = percent(best.tally.win_rate(), lang);
        tr!(lang, "chart-summary", daring = best.strategy.daring(), rate = rate)
    });
    format!("{}. {}", tr!(lang, "chart-by-daring"), best.unwrap_or_default())
}
