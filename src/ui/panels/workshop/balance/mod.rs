//! The workshop's other view: bots play the set thousands of times, and say what to change.

mod cards;
mod findings;
mod seats;
mod setup;

use std::sync::Arc;

use egui::{Button, Rangef, ScrollArea, Ui, vec2};

use self::cards::CardTable;
use self::findings::Remark;
use self::setup::Setup;
use super::draft::Draft;
use crate::abilities::CardSet;
use crate::abilities::balance::{Report, Tuning};
use crate::document::Reports;
use crate::formats::sheet::Dialect;
use crate::messages::abilities::set_name;
use crate::messages::{Language, balance as words, tr};
use crate::support::parallel::all_cores;
use crate::ui::context::{Cx, Export};
use crate::ui::kit::job::Job;
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::memo::{Memo, Same};
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{CONTROL_HEIGHT, FORM_GAP, WIDE_GAP, palette};
use crate::ui::kit::widgets;

const FINDINGS_SHARE: f32 = 0.34;
const FINDINGS_WIDTHS: Rangef = Rangef { min: 250.0, max: 460.0 };
const BUTTONS: f32 = 3.0;

enum Outcome {
    Report(Report),
    Tuning(Tuning),
}

pub struct Balance {
    /// Made when the view is first shown, for the set as it is by then.
    setup: Option<Setup>,
    job: Job<Option<Outcome>>,
    /// Why the last run could not begin.
    fault: Option<String>,
    tuning: Option<Tuning>,
    table: CardTable,
    /// The size of the table whose figures are shown, and those.
    seats: usize,
    shown: Memo<(Same<Report>, usize), Arc<Report>>,
    remarks: Memo<(Same<Report>, Language), Vec<Remark>>,
    rules: Memo<Same<CardSet>, u64>,
}

impl Balance {
    pub fn new() -> Self {
        let (remarks, rules) = Default::default();
        Self {
            setup: None,
            job: Job::default(),
            fault: None,
            tuning: None,
            table: CardTable::new(),
            seats: 0,
            shown: Memo::default(),
            remarks,
            rules,
        }
    }

    /// A set that has no report yet gets one at once.
    pub fn open(&mut self, draft: &Draft, cx: &Cx) {
        if draft.work().reports.last.is_none() && !self.job.is_running() && draft.checked().is_sound {
            self.start(draft, false, cx);
        }
    }

    fn setup(&mut self, draft: &Draft) -> &mut Setup {
        self.setup
            .get_or_insert_with(|| Setup::new(&draft.checked().set, draft.work().reports.last.as_deref()))
    }

    fn start(&mut self, draft: &Draft, tunes: bool, cx: &Cx) {
        let survey = self.setup(draft).survey(&draft.checked().set, cx.lang);
        self.fault = survey.as_ref().err().cloned();
        self.job = survey.map_or_else(
            |_| Job::default(),
            |survey| {
                Job::spawn(cx.ctx, move |progress| match tunes {
                    true => survey.tune(all_cores(), progress).map(Outcome::Tuning),
                    false => survey.run(all_cores(), progress).map(Outcome::Report),
                })
            },
        );
    }

    pub fn tick(&mut self, draft: &mut Draft, cx: &mut Cx) {
        match self.job.take().flatten() {
            Some(Outcome::Report(report)) => {
                cx.announce(
                    words::findings(cx.lang, &report)
                        .into_iter()
                        .map(|(words, _)| words)
                        .collect::<Vec<_>>()
                        .join(" "),
                );
                self.tuning = None;
                draft.add_report(report, cx);
            }
            Some(Outcome::Tuning(tuning)) => {
                cx.announce(words::verdict(cx.lang, &tuning));
                self.tuning = Some(tuning);
            }
            None => {}
        }
    }

    pub fn show_side(&mut self, ui: &mut Ui, draft: &Draft, cx: &mut Cx) {
        let (lang, is_sound) = (cx.lang, draft.checked().is_sound);
        let [mut body, mut footer] =
            layout::side_column(ui, BUTTONS * (CONTROL_HEIGHT + FORM_GAP) - FORM_GAP);
        ScrollArea::vertical().id_salt("balance setup").auto_shrink(false).show_following_focus(
            &mut body,
            |ui| {
                ui.spacing_mut().item_spacing.y = FORM_GAP;
                widgets::heading(ui, set_name(&draft.checked().set, lang));
                self.setup(draft).show(ui, lang);
            },
        );
        footer.spacing_mut().item_spacing.y = FORM_GAP;
        let size = vec2(footer.available_width(), CONTROL_HEIGHT);
        let plain = |ui: &mut Ui, words, is_enabled| {
            ui.add_enabled_ui(is_enabled, |ui| ui.add_sized(size, Button::new(words))).inner.clicked()
        };
        if self.job.is_running() {
            widgets::progress(&mut footer, lang, &mut self.job);
        } else if footer
            .add_enabled_ui(is_sound, |ui| widgets::primary_sized(ui, tr!(lang, "balance-run"), size))
            .inner
            .clicked()
        {
            self.start(draft, false, cx);
        }
        if plain(&mut footer, tr!(lang, "tune"), is_sound && !self.job.is_running()) {
            self.start(draft, true, cx);
        }
        let Reports { last, earlier } = draft.work().reports.clone();
        if plain(&mut footer, tr!(lang, "balance-export"), last.is_some())
            && let Some(last) = last
        {
            let make = move |_: &_| {
                Ok(crate::formats::balance::write(&last, earlier.as_deref(), Dialect::Excel(lang)))
            };
            cx.ask(Export::file(tr!(lang, "file-name-balance"), "csv", make).ask_where());
        }
    }

    fn choose_table(&mut self, ui: &mut Ui, whole: &Arc<Report>, lang: Language) -> Arc<Report> {
        let chosen = whole.tables().find(|table| table.seats.len() == self.seats).unwrap_or(whole);
        self.seats = chosen.seats.len();
        let shown = self.shown.get((Same(whole.clone()), self.seats), || chosen.clone().into()).clone();
        if !whole.further.is_empty() {
            ui.horizontal(|ui| {
                ui.label(tr!(lang, "balance-table"));
                widgets::choice(
                    ui,
                    &mut self.seats,
                    whole.tables().map(|table| (table.seats.len(), table.seats.len().to_string())),
                );
            });
        }
        shown
    }

    /// Returns the place in the set of the card that was clicked.
    pub fn show_main(&mut self, ui: &mut Ui, draft: &mut Draft, cx: &mut Cx) -> Option<usize> {
        let (lang, last) = (cx.lang, draft.work().reports.last.clone());
        let [mut chart, mut words] = layout::columns(
            ui,
            WIDE_GAP,
            [Size::remainder(), Size::relative(FINDINGS_SHARE).with_range(FINDINGS_WIDTHS)],
        );
        let mut chart = layout::boxed(&mut chart);
        let charted = match &last {
            Some(whole) => {
                let report = &self.choose_table(&mut chart, whole, lang);
                self.table.show(&mut chart, report, lang).map(|place| report.cards[place].name.clone())
            }
            None => {
                chart.add(egui::Label::new(tr!(lang, "balance-empty")).wrap());
                None
            }
        };
        let scroll = ScrollArea::vertical().id_salt("findings").auto_shrink(false);
        let named = scroll
            .show_following_focus(&mut layout::boxed(&mut words), |ui| self.show_words(ui, draft, cx))
            .inner;
        draft.checked().set.find(&charted.or(named)?).map(|card| card.index())
    }

    /// Returns the name of the card that was clicked.
    fn show_words(&mut self, ui: &mut Ui, draft: &mut Draft, cx: &mut Cx) -> Option<String> {
        let (lang, set, Reports { last, earlier }) =
            (cx.lang, draft.checked().set.clone(), draft.work().reports.clone());
        ui.spacing_mut().item_spacing.y = FORM_GAP;
        if let Some(fault) =
            (!draft.checked().is_sound).then(|| tr!(lang, "mend-first")).or(self.fault.clone())
        {
            widgets::fault(ui, &fault);
        }
        if let Some(tuning) = &self.tuning {
            findings::suggestions(ui, tuning, draft, cx);
        }
        let report = last?;
        if *self.rules.get(Same(set.clone()), || set.rules_fingerprint()) != report.rules {
            ui.add(
                egui::Label::new(egui::RichText::new(tr!(lang, "balance-stale")).color(palette(ui).accent))
                    .wrap(),
            );
        }
        let remarks = self
            .remarks
            .get((Same(report.clone()), lang), || findings::remarks(&report, earlier.as_deref(), lang));
        let named = findings::show(ui, remarks, lang).map(str::to_owned);
        seats::show(ui, self.shown.last().unwrap_or(&report), lang);
        named
    }
}
