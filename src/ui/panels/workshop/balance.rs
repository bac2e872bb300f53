//! The balance report: bots play a set thousands of times.

use std::sync::Arc;

use egui::{Align, Align2, Stroke, Ui, pos2, vec2};

use crate::abilities::balance::{self, Report, Trial};
use crate::abilities::bot::Bot;
use crate::abilities::game::Settings;
use crate::abilities::session::StartError;
use crate::abilities::{CardId, CardSet, MOST_PLAYERS};
use crate::messages::abilities::{findings, set_name};
use crate::messages::card::card_rules;
use crate::messages::{Language, Say, excerpt, tr};
use crate::parallel::all_cores;
use crate::random::fresh_seed;
use crate::ui::context::dialog::room;
use crate::ui::context::{Cx, Dialog, Request};
use crate::ui::kit::charts::{self, Bars};
use crate::ui::kit::job::Job;
use crate::ui::kit::memo::Memo;
use crate::ui::kit::table::{self, Rows, Sort};
use crate::ui::kit::theme::{
    BODY, CONTROL_HEIGHT, FORM_GAP, GAP, LINE_GAP, SMALL, TIGHT_GAP, WIDE_GAP, bold, palette, regular,
};
use crate::ui::kit::widgets;
use crate::ui::panels::bot_choice::bot_choice;

const WIDTH: f32 = 880.0;
const LEAST_WIDTH: f32 = 820.0;
const SETUP_WIDTH: f32 = 230.0;
const FIELD_WIDTH: f32 = 100.0;
const LEAST_REPORT_WIDTH: f32 = 540.0;
const TALLEST_REPORT: f32 = 520.0;
const LOWEST_TABLE: f32 = 154.0;

const CHART_HEIGHT: f32 = 130.0;
/// Above the tallest bar, for its figure.
const CHART_HEADROOM: f32 = 18.0;
const WHISKER_WIDTH: f32 = 2.0;
const FAIR_LINE_WIDTH: f32 = 1.0;
const DASH: f32 = 4.0;
/// With more seats than this, the figures over the bars have no room for a decimal.
const MOST_ROOMY_SEATS: usize = 5;

/// Of the width of the cells. The three figures share the rest.
const NAME_SHARE: f32 = 0.28;
const FIGURE_WIDTH: f32 = 36.0;
const FAIR_MARK_HEIGHT: f32 = 14.0;

/// A set with fewer copies than this is first tried by two players.
const COPIES_FOR_FOUR: usize = 40;
/// A finding names this many cards, and counts the rest.
const CARDS_NAMED: usize = 12;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Card,
    Played,
    Gain,
    Wins,
}

pub struct Balance {
    set: Arc<CardSet>,
    bots: Vec<Bot>,
    games: u64,
    job: Option<Job<Option<Report>>>,
    fault: Option<StartError>,
    report: Option<ReportView>,
}

struct ReportView {
    report: Report,
    findings: Vec<(String, Vec<CardId>)>,
    cards: Vec<CardId>,
    sort: Sort<Column>,
    /// Places in `cards`.
    order: Memo<Column, Vec<usize>>,
}

impl Balance {
    pub fn new(set: Arc<CardSet>, cx: &Cx) -> Self {
        let seats = if set.copy_count() >= COPIES_FOR_FOUR { 4 } else { 2 };
        let mut dialog = Self {
            set,
            bots: vec![Bot::Greedy; seats],
            games: balance::DEFAULT_GAMES,
            job: None,
            fault: None,
            report: None,
        };
        dialog.run(cx);
        dialog
    }

    fn run(&mut self, cx: &Cx) {
        let trial = Trial::new(
            self.set.clone(),
            self.bots.clone(),
            Settings::usual(self.bots.len()),
            self.games,
            fresh_seed(),
        );
        self.fault = trial.as_ref().err().cloned();
        self.job = trial.ok().map(|trial| Job::spawn(cx.ctx, |progress| trial.run(all_cores(), progress)));
    }

    fn setup(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, mut seats) = (cx.lang, self.bots.len());
        ui.spacing_mut().item_spacing.y = FORM_GAP;
        widgets::row(ui, tr!(lang, "games"), |ui| {
            widgets::number(ui, lang, &mut self.games, balance::GAMES, FIELD_WIDTH)
        });
        widgets::row(ui, tr!(lang, "players"), |ui| {
            widgets::number(ui, lang, &mut seats, 2..=MOST_PLAYERS, FIELD_WIDTH)
        });
        self.bots.resize(seats, Bot::Greedy);
        for (place, bot) in self.bots.iter_mut().enumerate() {
            let mut chosen = Some(*bot);
            widgets::row(ui, format!("{}.", place + 1), |ui| bot_choice(ui, lang, place, &mut chosen, false));
            *bot = chosen.unwrap_or(*bot);
        }
        if self.job.is_some() {
            widgets::progress(ui, lang, &mut self.job);
        } else if widgets::primary_sized(
            ui,
            tr!(lang, "balance-run"),
            vec2(ui.available_width(), CONTROL_HEIGHT),
        )
        .clicked()
        {
            self.run(cx);
        }
        if let Some(fault) = &self.fault {
            widgets::fault(ui, &fault.say(lang));
        }
        if let Some(view) = &self.report {
            seats_chart(ui, &view.report, lang);
        }
    }
}

/// Each seat's win rate with its interval, beside the line of a fair share.
fn seats_chart(ui: &mut Ui, report: &Report, lang: Language) {
    let (colours, seats): (_, Vec<_>) = (palette(ui), report.seats().collect());
    ui.add_space(FORM_GAP);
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
    let Trial { games, seed, .. } = report.trial;
    widgets::note(
        ui,
        tr!(
            lang,
            "balance-summary",
            games = games,
            seed = seed.to_string(),
            ties = lang.percent(report.tie_rate(), 1)
        ),
    );
}

impl Column {
    fn title(self, lang: Language) -> String {
        match self {
            Self::Card => tr!(lang, "balance-card"),
            Self::Played => tr!(lang, "balance-played"),
            Self::Gain => tr!(lang, "balance-gain"),
            Self::Wins => tr!(lang, "balance-wins"),
        }
    }

    fn figure(self, report: &Report, card: CardId) -> Option<f64> {
        let counts = report.card(card);
        match self {
            Self::Card => None,
            Self::Played => counts.play_rate(),
            Self::Gain => counts.mean_gain(),
            Self::Wins => counts.win_rate(),
        }
    }
}

impl ReportView {
    fn new(report: Report, lang: Language) -> Self {
        Self {
            findings: findings(lang, &report),
            cards: report.trial.set().ids().collect(),
            report,
            sort: Sort { by: Column::Wins, descending: true },
            order: Memo::default(),
        }
    }

    /// Returns the card that was clicked.
    fn show(&mut self, ui: &mut Ui, lang: Language) -> Option<CardId> {
        let top = ui.cursor().top();
        let named = self.findings(ui, lang);
        let used = ui.cursor().top() - top;
        let height = (room(ui).min(TALLEST_REPORT) - used - TIGHT_GAP).max(LOWEST_TABLE);

        let (report, cards, by) = (&self.report, &self.cards, self.sort.by);
        let order = self.order.get(by, || {
            let figure = |place: usize| by.figure(report, cards[place]).unwrap_or(f64::NEG_INFINITY);
            let mut order: Vec<usize> = (0..cards.len()).collect();
            order.sort_by(|&a, &b| figure(b).total_cmp(&figure(a)));
            order
        });
        let largest_gain =
            cards.iter().filter_map(|&card| Column::Gain.figure(report, card)).fold(1.0, f64::max);
        let rows = CardRows { report, cards, largest_gain, lang };
        table::show(ui, &rows, order, &mut self.sort, height).map(|place| cards[place]).or(named)
    }

    /// Returns the card that was clicked.
    fn findings(&self, ui: &mut Ui, lang: Language) -> Option<CardId> {
        let mut clicked = None;
        for (finding, cards) in &self.findings {
            ui.add(egui::Label::new(finding).wrap());
            if cards.is_empty() {
                continue;
            }
            ui.horizontal_wrapped(|ui| {
                for &card in cards.iter().take(CARDS_NAMED) {
                    if ui.button(excerpt(self.report.trial.set().name(card))).clicked() {
                        clicked = Some(card);
                    }
                }
                if cards.len() > CARDS_NAMED {
                    ui.weak(tr!(lang, "and-more", count = cards.len() - CARDS_NAMED));
                }
            });
        }
        clicked
    }
}

struct CardRows<'a> {
    report: &'a Report,
    cards: &'a [CardId],
    largest_gain: f64,
    lang: Language,
}

impl CardRows<'_> {
    fn text(&self, card: CardId, column: Column) -> String {
        match column.figure(self.report, card) {
            None => "–".to_owned(),
            Some(gain) if column == Column::Gain => self.lang.decimal(gain, 1),
            Some(rate) => self.lang.percent(rate, 0),
        }
    }
}

impl Rows for CardRows<'_> {
    type Key = Column;
    const HEADER_HEIGHT: f32 = 26.0;
    const HEADER_GAP: f32 = GAP;
    const ROW_HEIGHT: f32 = 26.0;
    const STRIPED: bool = false;
    const REVERSIBLE: bool = false;

    fn columns(&self, row_width: f32) -> Vec<table::Column<Column>> {
        let column = |key: Column, share: f32| table::Column {
            key,
            title: Some(key.title(self.lang)),
            width: (row_width - table::INSET) * share,
            align: Align::Min,
            descending: key != Column::Card,
        };
        let figures = [Column::Played, Column::Gain, Column::Wins];
        let share = (1.0 - NAME_SHARE) / figures.len() as f32;
        std::iter::once(column(Column::Card, NAME_SHARE))
            .chain(figures.map(|key| column(key, share)))
            .collect()
    }

    fn cell(&self, ui: &Ui, place: usize, column: &table::Column<Column>) {
        let (card, column, colours) = (self.cards[place], column.key, palette(ui));
        let full = match column {
            Column::Card => {
                return table::text(ui, Align::Min, self.report.trial.set().name(card), regular(BODY));
            }
            Column::Played => 1.0,
            Column::Gain => self.largest_gain,
            // A fair share is in the middle of the bar.
            Column::Wins => 2.0 * self.report.fair_share(),
        };
        let cell = ui.max_rect();
        let at = cell.left_center() + vec2(FIGURE_WIDTH, 0.0);
        ui.painter().text(at, Align2::RIGHT_CENTER, self.text(card, column), regular(SMALL), colours.text);
        let track = cell.with_min_x(at.x + GAP).with_max_x(cell.right() - WIDE_GAP);
        charts::meter(ui, track, column.figure(self.report, card).unwrap_or_default() / full);
        if column == Column::Wins {
            let mark = egui::Rangef::point(track.center().y).expand(FAIR_MARK_HEIGHT / 2.0);
            ui.painter().vline(track.center().x, mark, Stroke::new(FAIR_LINE_WIDTH, colours.accent));
        }
    }

    fn name(&self, place: usize) -> String {
        let card = self.cards[place];
        tr!(
            self.lang,
            "balance-row",
            card = self.report.trial.set().name(card),
            played = self.text(card, Column::Played),
            gain = self.text(card, Column::Gain),
            wins = self.text(card, Column::Wins)
        )
    }

    fn tooltip(&self, place: usize) -> String {
        let rules = card_rules(self.lang, self.report.trial.set(), self.cards[place]);
        format!("{}\n{rules}\n{}", self.name(place), tr!(self.lang, "balance-edit"))
    }
}

impl Dialog for Balance {
    fn title(&self, lang: Language) -> String {
        tr!(lang, "balance-title", set = set_name(&self.set, lang))
    }

    fn width(&self) -> f32 {
        WIDTH
    }

    fn least_width(&self) -> f32 {
        LEAST_WIDTH
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        if let Some(report) = cx.finished(&mut self.job).flatten() {
            let view = self.report.insert(ReportView::new(report, cx.lang));
            cx.announce(view.findings.iter().map(|(finding, _)| finding.as_str()).collect());
        }
        let clicked = ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(vec2(SETUP_WIDTH, 0.0), widgets::column(), |ui| self.setup(ui, cx));
            ui.add_space(WIDE_GAP);
            let size = vec2(ui.available_width().max(LEAST_REPORT_WIDTH), 0.0);
            ui.allocate_ui_with_layout(size, widgets::column(), |ui| self.report.as_mut()?.show(ui, cx.lang))
                .inner
        });
        if let Some(card) = clicked.inner {
            cx.ask(Request::EditCard(self.set.clone(), card));
        }
        clicked.inner.is_some()
    }

    fn is_busy(&self) -> bool {
        self.job.is_some()
    }
}
