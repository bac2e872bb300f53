//! The balance report: bots play a set thousands of times.

use std::sync::Arc;

use egui::{Align2, Rect, ScrollArea, Stroke, Ui, pos2, vec2};

use crate::abilities::balance::{self, Report, Trial};
use crate::abilities::bot::Bot;
use crate::abilities::game::Settings;
use crate::abilities::session::StartError;
use crate::abilities::{CardId, CardSet, MOST_PLAYERS};
use crate::messages::abilities::{card_rules, findings, set_name};
use crate::messages::{Language, Say, excerpt, tr};
use crate::parallel::all_cores;
use crate::random::fresh_seed;
use crate::ui::context::dialog::room;
use crate::ui::context::{Cx, Dialog, Request};
use crate::ui::kit::charts::{self, Bars};
use crate::ui::kit::job::Job;
use crate::ui::kit::painted;
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{BODY, SMALL, bold, palette, regular};
use crate::ui::kit::widgets;
use crate::ui::panels::bot_choice::bot_choice;

const ROW_HEIGHT: f32 = 26.0;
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
    shown: Option<Shown>,
}

struct Shown {
    report: Report,
    findings: Vec<(String, Vec<CardId>)>,
    sorted_by: Column,
    cards: Vec<CardId>,
}

impl Balance {
    pub fn new(set: Arc<CardSet>, cx: &Cx) -> Self {
        let seats = if set.copy_count() >= 40 { 4 } else { 2 };
        let mut dialog = Self {
            set,
            bots: vec![Bot::Greedy; seats],
            games: balance::DEFAULT_GAMES,
            job: None,
            fault: None,
            shown: None,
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
        ui.spacing_mut().item_spacing.y = 6.0;
        widgets::row(ui, tr!(lang, "games"), |ui| {
            widgets::number(ui, lang, &mut self.games, balance::GAMES, 100.0)
        });
        widgets::row(ui, tr!(lang, "players"), |ui| {
            widgets::number(ui, lang, &mut seats, 2..=MOST_PLAYERS, 100.0)
        });
        self.bots.resize(seats, Bot::Greedy);
        for (place, bot) in self.bots.iter_mut().enumerate() {
            let mut chosen = Some(*bot);
            widgets::row(ui, format!("{}.", place + 1), |ui| bot_choice(ui, lang, place, &mut chosen, false));
            *bot = chosen.unwrap_or(*bot);
        }
        if self.job.is_some() {
            widgets::progress(ui, lang, &mut self.job);
        } else if widgets::primary_sized(ui, tr!(lang, "balance-run"), vec2(ui.available_width(), 30.0))
            .clicked()
        {
            self.run(cx);
        }
        self.fault.iter().for_each(|fault| _ = widgets::fault(ui, &fault.say(lang)));
        self.shown.iter().for_each(|shown| seats_chart(ui, &shown.report, lang));
    }
}

/// Each seat's win rate with its interval, beside the line of a fair share.
fn seats_chart(ui: &mut Ui, report: &Report, lang: Language) {
    let (colours, seats): (_, Vec<_>) = (palette(ui), report.seats().collect());
    ui.add_space(6.0);
    widgets::heading(ui, tr!(lang, "balance-seats"));
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 130.0));
    let bars = Bars {
        area: Rect::from_min_max(rect.min + vec2(0.0, 18.0), rect.max - vec2(0.0, Bars::CAPTION_HEIGHT)),
        count: seats.len(),
    };
    let top = seats.iter().map(|(.., interval)| interval[1]).fold(report.fair_share(), f64::max);
    let y = |rate: f64| bars.area.bottom() - bars.area.height() * (rate / top) as f32;
    for (place, &(bot, rate, [low, high])) in seats.iter().enumerate() {
        let (column, [low_text, high_text]) =
            (bars.column(place), [low, high].map(|end| lang.percent(end, 1)));
        bars.bar(ui, place, (rate / top) as f32, colours.chart);
        bars.caption(ui, place, &format!("{}.", place + 1));
        ui.painter().vline(column.center().x, y(high)..=y(low), Stroke::new(2.0, colours.text));
        let decimals = usize::from(seats.len() < 6);
        ui.painter().text(
            pos2(column.center().x, y(high) - 2.0),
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
    ui.painter().extend(egui::Shape::dashed_line(&fair, Stroke::new(1.0, colours.accent), 4.0, 4.0));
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

impl Shown {
    fn figure(&self, card: CardId, column: Column) -> Option<f64> {
        let counts = self.report.card(card);
        match column {
            Column::Card => None,
            Column::Played => counts.play_rate(),
            Column::Gain => counts.mean_gain(),
            Column::Wins => counts.win_rate(),
        }
    }

    fn sort(&mut self, column: Column) {
        let mut cards: Vec<CardId> = self.report.trial.set().ids().collect();
        let key = |card| self.figure(card, column).unwrap_or(f64::NEG_INFINITY);
        cards.sort_by(|&a, &b| key(b).total_cmp(&key(a)));
        (self.cards, self.sorted_by) = (cards, column);
    }

    /// Returns the card that was clicked.
    fn show(&mut self, ui: &mut Ui, lang: Language) -> Option<CardId> {
        let (mut clicked, top) = (None, ui.cursor().top());
        for (finding, cards) in &self.findings {
            ui.add(egui::Label::new(finding).wrap());
            if !cards.is_empty() {
                ui.horizontal_wrapped(|ui| {
                    let named = cards.iter().copied().take(CARDS_NAMED);
                    clicked = widgets::clicked(named, |card| {
                        ui.button(excerpt(self.report.trial.set().name(card))).clicked()
                    })
                    .or(clicked);
                    if cards.len() > CARDS_NAMED {
                        ui.weak(tr!(lang, "and-more", count = cards.len() - CARDS_NAMED));
                    }
                });
            }
        }
        let (_, header) = ui.allocate_space(vec2(ui.available_width() - 12.0, ROW_HEIGHT));
        let titles = [
            tr!(lang, "balance-card"),
            tr!(lang, "balance-played"),
            tr!(lang, "balance-gain"),
            tr!(lang, "balance-wins"),
        ];
        for ((column, cell), title) in cells(header).into_iter().zip(titles) {
            if charts::sort_header(
                ui,
                cell,
                &title,
                Align2::LEFT_CENTER,
                (self.sorted_by == column).then_some(column != Column::Card),
            ) {
                self.sort(column);
            }
        }
        let height = (room(ui).min(520.0) - (ui.cursor().top() - top) - 4.0).max(120.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        let largest_gain =
            self.cards.iter().filter_map(|&card| self.figure(card, Column::Gain)).fold(1.0, f64::max);
        let list = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        let row = list.rows(ui, ROW_HEIGHT, self.cards.len(), |ui, row| {
            self.row(ui, self.cards[row], largest_gain, lang)
        });
        row.map(|row| self.cards[row]).or(clicked)
    }

    fn row(&self, ui: &mut Ui, card: CardId, largest_gain: f64, lang: Language) -> bool {
        let (set, colours) = (self.report.trial.set(), palette(ui));
        let text = |column| match self.figure(card, column) {
            None => "–".to_owned(),
            Some(gain) if column == Column::Gain => lang.decimal(gain, 1),
            Some(rate) => lang.percent(rate, 0),
        };
        let words = || {
            tr!(
                lang,
                "balance-row",
                card = set.name(card),
                played = text(Column::Played),
                gain = text(Column::Gain),
                wins = text(Column::Wins)
            )
        };
        let row =
            widgets::list_row(ui, ui.make_persistent_id(("balance card", card)), ROW_HEIGHT, false, words);
        let [(_, name), figures @ ..] = cells(row.rect);
        painted::label(
            ui.painter(),
            name.left_center(),
            Align2::LEFT_CENTER,
            set.name(card),
            (regular(BODY), colours.text),
            name.width(),
        );
        for (column, cell) in figures {
            ui.painter().text(
                cell.left_center() + vec2(36.0, 0.0),
                Align2::RIGHT_CENTER,
                text(column),
                regular(SMALL),
                colours.text,
            );
            let full = match column {
                Column::Gain => largest_gain,
                // A fair share is in the middle of the bar.
                Column::Wins => 2.0 * self.report.fair_share(),
                _ => 1.0,
            };
            let track = cell.with_min_x(cell.left() + 44.0);
            charts::meter(ui, track, self.figure(card, column).unwrap_or_default() / full);
            if column == Column::Wins {
                ui.painter().vline(
                    track.center().x,
                    track.y_range().shrink(6.0),
                    Stroke::new(1.0, colours.accent),
                );
            }
        }
        row.on_hover_ui_at_pointer(|ui| {
            _ = ui.label(format!(
                "{}\n{}\n{}",
                words(),
                card_rules(lang, set, card),
                tr!(lang, "balance-edit")
            ))
        })
        .clicked()
    }
}

fn cells(row: Rect) -> [(Column, Rect); 4] {
    let cell = |from: f32, to: f32| {
        Rect::from_x_y_ranges(
            row.lerp_inside([from, 0.0]).x + 8.0..=row.lerp_inside([to, 0.0]).x - 4.0,
            row.y_range(),
        )
    };
    [
        (Column::Card, cell(0.0, 0.28)),
        (Column::Played, cell(0.28, 0.52)),
        (Column::Gain, cell(0.52, 0.76)),
        (Column::Wins, cell(0.76, 1.0)),
    ]
}

impl Dialog for Balance {
    fn title(&self, lang: Language) -> String {
        tr!(lang, "balance-title", set = set_name(&self.set, lang))
    }

    fn width(&self) -> f32 {
        880.0
    }

    fn least_width(&self) -> f32 {
        820.0
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        if let Some(report) = cx.finished(&mut self.job).flatten() {
            let findings = findings(cx.lang, &report);
            cx.announce(findings.iter().map(|(finding, _)| finding.as_str()).collect());
            self.shown
                .insert(Shown { report, findings, sorted_by: Column::Wins, cards: Vec::new() })
                .sort(Column::Wins);
        }
        let clicked = ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(vec2(230.0, 0.0), widgets::column(), |ui| self.setup(ui, cx));
            ui.add_space(12.0);
            let size = vec2(ui.available_width().max(540.0), 0.0);
            ui.allocate_ui_with_layout(size, widgets::column(), |ui| self.shown.as_mut()?.show(ui, cx.lang))
                .inner
        });
        clicked.inner.inspect(|&card| cx.ask(Request::EditCard(self.set.clone(), card))).is_some()
    }

    fn is_busy(&self) -> bool {
        self.job.is_some()
    }
}
