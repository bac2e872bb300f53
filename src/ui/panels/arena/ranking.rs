//! The sortable table of everyone.

use std::sync::Arc;

use egui::{Align, Ui};

use super::words::{percent, summary};
use crate::formats::text::folded;
use crate::messages::{Language, tr};
use crate::twenty_one::Outcome;
use crate::twenty_one::standings::Standings;
use crate::ui::kit::charts;
use crate::ui::kit::memo::{Memo, Same};
use crate::ui::kit::table::{self, Rows, Sort};
use crate::ui::kit::theme::{HEADING, MARGIN, bold, regular};

/// Narrower than this, the table goes without its bars.
const ROOMY: f32 = 800.0;
const BAR_SHARE: f32 = 0.12;
const TEXT_SIZE: f32 = HEADING;
const DIGIT_WIDTH: f32 = 7.8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Column {
    #[default]
    Rank,
    Player,
    Daring,
    Games,
    Count(Outcome),
    WinRate,
    Exact,
    /// The win rate as a bar.
    Bar,
}

/// Each column with its share of the width that the bars leave.
const COLUMNS: [(Column, f32); 10] = [
    (Column::Rank, 0.055),
    (Column::Player, 0.19),
    (Column::Daring, 0.115),
    (Column::Games, 0.1),
    (Column::Count(Outcome::Win), 0.085),
    (Column::Count(Outcome::Bust), 0.075),
    (Column::Count(Outcome::Loss), 0.09),
    (Column::Count(Outcome::Draw), 0.11),
    (Column::WinRate, 0.095),
    (Column::Exact, 0.085),
];

impl Column {
    fn title(self, lang: Language) -> String {
        match self {
            Self::Rank => "#".to_owned(),
            Self::Player => tr!(lang, "column-player"),
            Self::Daring => tr!(lang, "column-daring"),
            Self::Games => tr!(lang, "column-games"),
            Self::Count(Outcome::Win) => tr!(lang, "column-wins"),
            Self::Count(Outcome::Bust) => tr!(lang, "column-busts"),
            Self::Count(Outcome::Loss) => tr!(lang, "column-losses"),
            Self::Count(Outcome::Draw) => tr!(lang, "column-draws"),
            Self::WinRate | Self::Bar => tr!(lang, "column-win-rate"),
            Self::Exact => tr!(lang, "column-exact"),
        }
    }

    fn is_figure(self) -> bool {
        !matches!(self, Self::Rank | Self::Player)
    }

    /// What the column sorts by, for all but the names.
    fn figure(self, results: &Standings, rank: usize) -> Option<f64> {
        let place = results.ranking[rank];
        let player = &results.players[place];
        match self {
            Self::Rank | Self::Player => Some(rank as f64 + 1.0),
            Self::Daring => (!player.strategy.is_advanced()).then(|| player.strategy.daring().into()),
            Self::Games => Some(player.tally.games() as f64),
            Self::Count(outcome) => Some(player.tally.count(outcome) as f64),
            Self::WinRate | Self::Bar => player.tally.win_rate(),
            Self::Exact => results.exact_rate(place),
        }
    }

    fn text(self, results: &Standings, rank: usize, lang: Language) -> String {
        match (self, self.figure(results, rank)) {
            (Self::Player, _) => results.players[results.ranking[rank]].name.clone(),
            (Self::WinRate | Self::Exact, rate) => percent(rate, lang),
            (_, Some(count)) => lang.decimal(count, 0),
            (_, None) => tr!(lang, "by-total"),
        }
    }
}

#[derive(Default)]
pub struct Ranking {
    sort: Sort<Column>,
    /// Ranks, in the order shown.
    order: Memo<(Same<Standings>, Sort<Column>), Vec<usize>>,
}

impl Ranking {
    /// Returns the place in the roster of the player who was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        results: &Arc<Standings>,
        selected: Option<usize>,
        lang: Language,
    ) -> Option<usize> {
        let order = self.order.get((Same(results.clone()), self.sort), || sorted(results, self.sort));
        let (rows, height) = (PlayerRows { results, selected, lang }, ui.available_height());
        table::show(ui, &rows, order, &mut self.sort, height).map(|rank| results.ranking[rank])
    }
}

fn sorted(results: &Standings, sort: Sort<Column>) -> Vec<usize> {
    let mut ranks: Vec<usize> = (0..results.ranking.len()).collect();
    let figure = |rank| sort.by.figure(results, rank).unwrap_or(f64::NEG_INFINITY);
    match sort.by {
        // By length first among names that differ only in a number, so that 2 comes before 10.
        Column::Player => ranks.sort_by_cached_key(|&rank| {
            let name = folded(&results.players[results.ranking[rank]].name);
            (name.replace(|c: char| c.is_ascii_digit(), ""), name.len(), name)
        }),
        _ => ranks.sort_by(|&a, &b| figure(a).total_cmp(&figure(b))),
    }
    if sort.descending {
        ranks.reverse();
    }
    ranks
}

/// A row for each rank.
struct PlayerRows<'a> {
    results: &'a Standings,
    /// A place in the roster.
    selected: Option<usize>,
    lang: Language,
}

impl Rows for PlayerRows<'_> {
    type Key = Column;
    const HEADER_HEIGHT: f32 = 24.0;
    const HEADER_GAP: f32 = 0.0;
    const ROW_HEIGHT: f32 = 28.0;
    const STRIPED: bool = true;
    const REVERSIBLE: bool = true;

    fn columns(&self, row_width: f32) -> Vec<table::Column<Column>> {
        let inside = row_width - 2.0 * table::INSET;
        let bar_width = if row_width > ROOMY { inside * BAR_SHARE } else { 0.0 };
        let column = |key: Column, width: f32| table::Column {
            key,
            title: (key != Column::Bar).then(|| key.title(self.lang)),
            width,
            align: if key.is_figure() { Align::Max } else { Align::Min },
            descending: key.is_figure(),
        };
        let mut columns = Vec::from(COLUMNS.map(|(key, share)| column(key, (inside - bar_width) * share)));
        if bar_width > 0.0 {
            columns.push(column(Column::Bar, bar_width));
        }
        columns
    }

    fn cell(&self, ui: &Ui, rank: usize, column: &table::Column<Column>) {
        let (key, cell) = (column.key, ui.max_rect());
        let figure = key.figure(self.results, rank).unwrap_or_default();
        if key == Column::Bar {
            return charts::meter(ui, cell.with_min_x(cell.left() + MARGIN), figure);
        }
        let mut text = key.text(self.results, rank, self.lang);
        // A count too long for its cell is shortened, where cutting it would hide its size.
        if matches!(key, Column::Games | Column::Count(_))
            && text.chars().count() as f32 * DIGIT_WIDTH > cell.width()
        {
            text = self.lang.abridged(figure);
        }
        let font = if key == Column::WinRate { bold(TEXT_SIZE) } else { regular(TEXT_SIZE) };
        table::text(ui, column.align, &text, font);
    }

    fn name(&self, rank: usize) -> String {
        let Self { results, lang, .. } = *self;
        let figures: Vec<String> = COLUMNS
            .iter()
            .filter(|(column, _)| matches!(column, Column::Count(_) | Column::WinRate | Column::Exact))
            .map(|(column, _)| format!("{}: {}", column.title(lang), column.text(results, rank, lang)))
            .collect();
        format!("{}\n{}", summary(results, rank, lang), figures.join(", "))
    }

    fn is_selected(&self, rank: usize) -> bool {
        self.selected == Some(self.results.ranking[rank])
    }
}
