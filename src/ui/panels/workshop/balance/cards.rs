//! The cards by worth: a table whose main column is a chart.

use std::sync::Arc;

use egui::{Align, Align2, Rangef, Rect, Stroke, Ui, vec2};

use crate::abilities::balance::{CardReport, Finding, Report};
use crate::abilities::name_key;
use crate::messages::balance::{points, worth_range};
use crate::messages::{Language, tr};
use crate::ui::kit::memo::{Memo, Same};
use crate::ui::kit::table::{self, Rows, Sort};
use crate::ui::kit::theme::{AHEAD, BEHIND, BODY, GAP, SMALL, bold, palette, regular};
use crate::ui::kit::widgets;

const NAME_SHARE: f32 = 0.3;
const NAME_WIDTHS: Rangef = Rangef { min: 120.0, max: 260.0 };
const FIGURE_WIDTH: f32 = 92.0;
/// The further figures come, one by one, while they leave the chart this wide.
const LEAST_CHART_WIDTH: f32 = 230.0;
const WORTH_WIDTH: f32 = 42.0;
const BAR_HEIGHT: f32 = 14.0;
const BAR_RADIUS: u8 = 2;
const WHISKER_WIDTH: f32 = 1.5;
const WHISKER_END: f32 = 3.0;
/// Of a bar whose interval takes in 0, so that it may be no more than luck.
const UNSURE_OPACITY: f32 = 0.4;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Card,
    Worth,
    Wins,
    Played,
    Gain,
}

impl Column {
    fn title(self, lang: Language) -> String {
        match self {
            Self::Card => tr!(lang, "balance-card"),
            Self::Worth => tr!(lang, "balance-worth"),
            Self::Wins => tr!(lang, "balance-wins"),
            Self::Played => tr!(lang, "balance-played"),
            Self::Gain => tr!(lang, "balance-gain"),
        }
    }

    fn figure(self, card: &CardReport) -> Option<f64> {
        match self {
            Self::Card => None,
            Self::Worth => Some(card.worth.mean),
            Self::Wins => card.win_rate,
            Self::Played => card.play_rate(),
            Self::Gain => card.mean_gain,
        }
    }

    fn text(self, card: &CardReport, lang: Language) -> String {
        match (self, self.figure(card)) {
            (_, None) => "–".to_owned(),
            (Self::Worth, Some(worth)) => points(lang, worth),
            (Self::Gain, Some(gain)) => lang.decimal(gain, 1),
            (_, Some(rate)) => lang.percent(rate, 0),
        }
    }
}

/// Places in the report, and the worths at the chart's two ends.
type Order = (Vec<usize>, Rangef);

pub struct CardTable {
    sort: Sort<Column>,
    order: Memo<(Same<Report>, Sort<Column>), Order>,
}

impl CardTable {
    pub fn new() -> Self {
        Self { sort: Sort { by: Column::Worth, descending: true }, order: Memo::default() }
    }

    /// Returns the place of the card that was clicked.
    pub fn show(&mut self, ui: &mut Ui, report: &Arc<Report>, lang: Language) -> Option<usize> {
        widgets::note(ui, tr!(lang, "balance-worth-explained", deals = report.deals));
        let (cards, Sort { by, descending }) = (&report.cards, self.sort);
        let (order, span) = self.order.get((Same(report.clone()), self.sort), || {
            let figure = |place: usize| by.figure(&cards[place]).unwrap_or(f64::NEG_INFINITY);
            let mut order: Vec<usize> = (0..cards.len()).collect();
            order.sort_by_cached_key(|&place| name_key(&cards[place].name));
            order.sort_by(|&a, &b| figure(a).total_cmp(&figure(b)));
            if descending {
                order.reverse();
            }
            let ends = cards.iter().flat_map(|card| card.worth.interval()).map(|end| end as f32);
            (
                order,
                ends.fold(Rangef::new(0.0, f32::EPSILON), |span, end| {
                    Rangef::new(span.min.min(end), span.max.max(end))
                }),
            )
        });
        let height = ui.available_height();
        table::show(ui, &CardRows { cards, span: *span, lang }, order, &mut self.sort, height)
    }
}

struct CardRows<'a> {
    cards: &'a [CardReport],
    span: Rangef,
    lang: Language,
}

impl CardRows<'_> {
    fn chart(&self, ui: &Ui, card: &CardReport) {
        let (cell, colours, painter) = (ui.max_rect(), palette(ui), ui.painter());
        let at = cell.left_center() + vec2(WORTH_WIDTH, 0.0);
        painter.text(
            at,
            Align2::RIGHT_CENTER,
            Column::Worth.text(card, self.lang),
            bold(SMALL),
            colours.text,
        );
        let track = Rangef::new(at.x + GAP, cell.right() - GAP);
        let x = |worth: f64| egui::remap(worth as f32, self.span, track);
        let ([low, high], middle) = (card.worth.interval(), Rangef::point(at.y));
        let colour = if card.worth.mean > 0.0 { AHEAD } else { BEHIND };
        let colour = if low <= 0.0 && high >= 0.0 { colour.gamma_multiply(UNSURE_OPACITY) } else { colour };
        let bar = Rangef::new(x(0.0), x(card.worth.mean)).as_positive();
        painter.vline(x(0.0), cell.y_range(), Stroke::new(1.0, colours.hover));
        painter.rect_filled(Rect::from_x_y_ranges(bar, middle.expand(BAR_HEIGHT / 2.0)), BAR_RADIUS, colour);
        let whisker = Stroke::new(WHISKER_WIDTH, colours.text);
        painter.hline(x(low)..=x(high), at.y, whisker);
        for end in [low, high] {
            painter.vline(x(end), middle.expand(WHISKER_END), whisker);
        }
    }
}

impl Rows for CardRows<'_> {
    type Key = Column;
    const HEADER_HEIGHT: f32 = 26.0;
    const HEADER_GAP: f32 = 0.0;
    const ROW_HEIGHT: f32 = 26.0;
    const STRIPED: bool = true;
    const REVERSIBLE: bool = true;

    fn columns(&self, row_width: f32) -> Vec<table::Column<Column>> {
        let column = |key: Column, width, align| table::Column {
            key,
            title: Some(key.title(self.lang)),
            width,
            align,
            descending: key != Column::Card,
        };
        let name = NAME_WIDTHS.clamp(row_width * NAME_SHARE);
        let room = row_width - table::INSET - GAP - name;
        let further = [Column::Wins, Column::Played, Column::Gain];
        let further = &further[..(((room - LEAST_CHART_WIDTH) / FIGURE_WIDTH) as usize).min(further.len())];
        let first = [
            column(Column::Card, name, Align::Min),
            column(Column::Worth, room - FIGURE_WIDTH * further.len() as f32, Align::Min),
        ];
        first.into_iter().chain(further.iter().map(|&key| column(key, FIGURE_WIDTH, Align::Max))).collect()
    }

    fn cell(&self, ui: &Ui, place: usize, column: &table::Column<Column>) {
        let card = &self.cards[place];
        match column.key {
            Column::Card if matches!(card.finding, Some(Finding::Decisive | Finding::DecisivePair)) => {
                table::text(ui, Align::Min, &format!("⚠ {}", card.name), bold(BODY))
            }
            Column::Card => table::text(ui, Align::Min, &card.name, regular(BODY)),
            Column::Worth => self.chart(ui, card),
            key => table::text(ui, Align::Max, &key.text(card, self.lang), regular(SMALL)),
        }
    }

    fn name(&self, place: usize) -> String {
        let (card, lang) = (&self.cards[place], self.lang);
        let [worth, played, gain, wins] =
            [Column::Worth, Column::Played, Column::Gain, Column::Wins].map(|key| key.text(card, lang));
        tr!(
            lang,
            "balance-row",
            card = &card.name,
            worth = worth,
            range = worth_range(lang, card.worth),
            played = played,
            gain = gain,
            wins = wins
        )
    }

    fn tooltip(&self, place: usize) -> String {
        format!("{}\n{}", self.name(place), tr!(self.lang, "balance-edit"))
    }
}
