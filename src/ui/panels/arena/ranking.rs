//! The sortable table of everyone.

use egui::{Align2, Id, Rect, ScrollArea, Ui, vec2};

use super::results::{percent, summary};
use crate::messages::{Language, tr};
use crate::twenty_one::Outcome;
use crate::twenty_one::standings::Standings;
use crate::ui::kit::painted;
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{bold, palette, regular};
use crate::ui::kit::{charts, widgets};

const ROW_HEIGHT: f32 = 28.0;
/// Narrower than this, the table goes without its bars.
const ROOMY: f32 = 800.0;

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
}

/// Each column with its share of the width.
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
            Self::WinRate => tr!(lang, "column-win-rate"),
            Self::Exact => tr!(lang, "column-exact"),
        }
    }

    fn anchor(self) -> Align2 {
        if matches!(self, Self::Rank | Self::Player) { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER }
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
            Self::WinRate => player.tally.win_rate(),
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

fn cells(row: Rect) -> impl Iterator<Item = (Column, Rect)> {
    let width = (row.width() - 16.0) * if row.width() > ROOMY { 0.88 } else { 1.0 };
    COLUMNS.into_iter().scan(row.left() + 8.0, move |left, (column, share)| {
        let cell = Rect::from_x_y_ranges(*left..=*left + width * share, row.y_range());
        *left = cell.right();
        Some((column, cell))
    })
}

#[derive(Default)]
pub struct Ranking {
    sorted_by: Column,
    descending: bool,
    /// Ranks, in the order shown. Empty until it is needed.
    order: Vec<usize>,
}

impl Ranking {
    pub fn for_new_results(&self) -> Self {
        Self { order: Vec::new(), ..*self }
    }

    fn sort(&mut self, results: &Standings) {
        let (column, mut order): (_, Vec<usize>) = (self.sorted_by, (0..results.ranking.len()).collect());
        let figure = |rank| column.figure(results, rank).unwrap_or(-1.0);
        match column {
            // By length first among names that differ only in a number, so that 2 comes before 10.
            Column::Player => order.sort_by_cached_key(|&rank| {
                let name = crate::formats::text::folded(&results.players[results.ranking[rank]].name);
                (name.replace(|c: char| c.is_ascii_digit(), ""), name.len(), name)
            }),
            _ => order.sort_by(|&a, &b| figure(a).total_cmp(&figure(b))),
        }
        if self.descending {
            order.reverse();
        }
        self.order = order;
    }

    /// Returns the place in the roster of the player who was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        results: &Standings,
        selected: Option<usize>,
        lang: Language,
    ) -> Option<usize> {
        ui.spacing_mut().item_spacing.y = 0.0;
        let width = ui.available_width() - 12.0;
        let (_, header) = ui.allocate_space(vec2(width, 24.0));
        for (column, cell) in cells(header) {
            if charts::sort_header(
                ui,
                cell,
                &column.title(lang),
                column.anchor(),
                (self.sorted_by == column).then_some(self.descending),
            ) {
                let descending = if self.sorted_by == column {
                    !self.descending
                } else {
                    column.anchor() == Align2::RIGHT_CENTER
                };
                *self = Self { sorted_by: column, descending, order: Vec::new() };
            }
        }
        if self.order.is_empty() {
            self.sort(results);
        }
        let scroll = ScrollArea::vertical().id_salt("ranking").auto_shrink(false);
        let clicked = scroll.rows(ui, ROW_HEIGHT, self.order.len(), |ui, row| {
            ui.set_width(width);
            show_row(ui, results, self.order[row], row % 2 == 0, selected, lang)
        });
        clicked.map(|row| results.ranking[self.order[row]])
    }
}

fn show_row(
    ui: &mut Ui,
    results: &Standings,
    rank: usize,
    striped: bool,
    selected: Option<usize>,
    lang: Language,
) -> bool {
    let (place, colours) = (results.ranking[rank], palette(ui));
    let words = || {
        let figures = COLUMNS[4..]
            .iter()
            .map(|(column, _)| format!("{}: {}", column.title(lang), column.text(results, rank, lang)));
        format!("{}\n{}", summary(results, rank, place, lang), figures.collect::<Vec<_>>().join(", "))
    };
    let row = widgets::list_row(ui, Id::unique(("rank", rank)), ROW_HEIGHT, selected == Some(place), words);
    if striped {
        ui.painter().rect_filled(row.rect, 6, colours.text.gamma_multiply(0.03));
    }
    let mut end = row.rect.left();
    for (column, cell) in cells(row.rect) {
        let font = if column == Column::WinRate { bold(13.0) } else { regular(13.0) };
        let text = column.text(results, rank, lang);
        // A count too long for its cell is shortened, where cutting it would hide its size.
        let too_long = text.chars().count() as f32 * 7.8 > cell.width()
            && matches!(column, Column::Games | Column::Count(_));
        let text =
            column.figure(results, rank).filter(|_| too_long).map_or(text, |count| lang.abridged(count));
        painted::label(
            ui.painter(),
            column.anchor().pos_in_rect(&cell),
            column.anchor(),
            &text,
            (font, colours.text),
            cell.width(),
        );
        end = cell.right();
    }
    if row.rect.width() > ROOMY {
        let cell = Rect::from_x_y_ranges(end + 16.0..=row.rect.right() - 8.0, row.rect.y_range());
        charts::meter(ui, cell, results.players[place].tally.win_rate().unwrap_or_default());
    }
    row.on_hover_ui_at_pointer(|ui| _ = ui.label(words())).clicked()
}
