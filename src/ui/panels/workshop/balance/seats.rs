//! The chart of the seats' win rates.

use egui::{Align2, Stroke, Ui, pos2, vec2};

use crate::abilities::balance::Report;
use crate::messages::{Language, Say, tr};
use crate::ui::kit::charts::Bars;
use crate::ui::kit::theme::{LINE_GAP, SMALL, bold, palette};
use crate::ui::kit::widgets;

const CHART_HEIGHT: f32 = 130.0;
/// Above the tallest bar, for its figure.
const CHART_HEADROOM: f32 = 18.0;
const WHISKER_WIDTH: f32 = 2.0;
const FAIR_LINE_WIDTH: f32 = 1.0;
const DASH: f32 = 4.0;
/// With more seats than this, the figures over the bars have no room for a decimal.
const MOST_ROOMY_SEATS: usize = 5;

/// Each seat's win rate with its interval, beside the line of a fair share.
pub fn show(ui: &mut Ui, report: &Report, lang: Language) {
    let (colours, seats): (_, Vec<_>) = (
        palette(ui),
        report.seats.iter().map(|&seat| (seat.bot, seat.win_rate, report.interval(seat))).collect(),
    );
    widgets::heading(ui, tr!(lang, "balance-seats"));
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), CHART_HEIGHT));
    let bars = Bars::captioned(rect, CHART_HEADROOM, seats.len());
    let top = seats.iter().map(|(.., interval)| interval[1]).fold(report.fair_share(), f64::max);
    let y = |rate: f64| bars.area.bottom() - bars.area.height() * (rate / top) as f32;
    for (place, &(bot, rate, [low, high])) in seats.iter().enumerate() {
        let (column, [low_text, high_text]) =
            (bars.column(place), [low, high].map(|end| lang.percent(end, 1)));
        bars.bar(ui, place, (rate / top) as f32, colours.chart);
        bars.caption(ui, place, &format!("{}.", place + 1));
        ui.painter().vline(column.center().x, y(high)..=y(low), Stroke::new(WHISKER_WIDTH, colours.text));
        let decimals = usize::from(seats.len() <= MOST_ROOMY_SEATS);
        ui.painter().text(
            pos2(column.center().x, y(high) - LINE_GAP),
            Align2::CENTER_BOTTOM,
            lang.percent(rate, decimals),
            bold(SMALL),
            colours.text,
        );
        let words = tr!(
            lang,
            "balance-seat",
            number = place + 1,
            bot = bot.say(lang),
            rate = lang.percent(rate, 1),
            low = low_text,
            high = high_text
        );
        widgets::describe(ui, column, ui.make_persistent_id(("balance seat", place)), || words.clone())
            .on_hover_text(&words);
    }
    let fair = [rect.left(), rect.right()].map(|x| pos2(x, y(report.fair_share())));
    ui.painter().extend(egui::Shape::dashed_line(
        &fair,
        Stroke::new(FAIR_LINE_WIDTH, colours.accent),
        DASH,
        DASH,
    ));
    let Report { games, seed, .. } = *report;
    widgets::note(
        ui,
        tr!(
            lang,
            "balance-summary",
            games = games,
            seed = seed.to_string(),
            ties = lang.percent(report.tie_rate, 1)
        ),
    );
}
