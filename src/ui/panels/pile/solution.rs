//! "Check a solution": the dialog that runs a student's program.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use egui::{Align, Button, Id, Key, Label, Ui, vec2};

use crate::face::french;
use crate::marking::class::{self, Exercise, Grade};
use crate::marking::command;
use crate::marking::program::{MOST_SECONDS, NotRun, Program, USUAL_SECONDS};
use crate::messages::{Language, Say, sentence, solution, tr};
use crate::pile::Card;
use crate::pile::cases::Dealing;
use crate::pile::check::{Failure, Report, check};
use crate::support::random::fresh_seed;
use crate::ui::cards::paint;
use crate::ui::context::{Cx, Dialog, Intent};
use crate::ui::kit::job::Job;
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::theme::{BODY, BOX_RADIUS, FELT, LARGE, WIDE_GAP};
use crate::ui::kit::widgets;
use crate::ui::panels::class::{ClassDialog, marks};

const WIDTH: f32 = 620.0;
const CHOOSE_WIDTH: f32 = 100.0;
const SECONDS_WIDTH: f32 = 70.0;
const CARD_HEIGHT: f32 = 92.0;
const LONGEST_COMMAND: usize = 8_000;

/// What outlasts the dialog, until the window closes. None of it is ever saved.
pub struct Checking {
    command: String,
    seconds: u32,
    two_decks: bool,
    outcome: Option<Result<Report, NotRun>>,
    /// A deck for the panel to lay on the felt.
    pub to_lay: Option<Vec<Card>>,
}

impl Default for Checking {
    fn default() -> Self {
        Self { command: String::new(), seconds: USUAL_SECONDS, two_decks: false, outcome: None, to_lay: None }
    }
}

impl Checking {
    fn program(&self) -> Option<Program> {
        Program::of(command::words(&self.command)?, Duration::from_secs(self.seconds.into()))
    }

    fn failure(&self) -> Option<&Failure> {
        self.outcome.as_ref()?.as_ref().ok()?.worst()
    }
}

pub struct CheckDialog {
    checking: Rc<RefCell<Checking>>,
    job: Job<Result<Report, NotRun>>,
    wants_focus: bool,
}

/// Waits the moment that it takes to end the program, as the window may be closing.
impl Drop for CheckDialog {
    fn drop(&mut self) {
        self.job.cancel();
        self.job.wait();
    }
}

impl CheckDialog {
    pub fn new(checking: Rc<RefCell<Checking>>) -> Self {
        Self { checking, job: Job::default(), wants_focus: true }
    }

    fn start(&mut self, cx: &Cx) {
        let mut checking = self.checking.borrow_mut();
        let Some(program) = checking.program() else { return };
        checking.outcome = None;
        let dealing = Dealing { seed: fresh_seed(), two_decks: checking.two_decks };
        self.job = Job::spawn(cx.ctx, move |progress| {
            check(dealing, progress, |deck| program.run_on_deck(deck, &|| progress.is_cancelled()))
        });
    }

    /// Returns whether Enter was pressed in the command.
    fn form(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let (lang, checking) = (cx.lang, &mut *self.checking.borrow_mut());
        widgets::heading(ui, tr!(lang, "solution-command"));
        let [mut left, mut right] = layout::line(ui, [Size::remainder(), Size::exact(CHOOSE_WIDTH)]);
        let field = widgets::text_field(&mut checking.command, f32::INFINITY).char_limit(LONGEST_COMMAND);
        let field = left.add(field.hint_text(command::for_file("pile.py".as_ref())));
        let field = field.accessible_name(tr!(lang, "solution-command"));
        if field.changed() {
            checking.outcome = None;
        }
        if cx.in_front && !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        if right.add_sized(right.available_size(), Button::new(tr!(lang, "solution-choose"))).clicked() {
            cx.ask(Intent::Program.ask_which());
        }
        match command::words(&checking.command) {
            Some(_) => widgets::note(ui, tr!(lang, "solution-command-note")),
            None => widgets::fault(ui, &tr!(lang, "solution-open-quote")),
        };
        widgets::row(ui, tr!(lang, "solution-seconds"), |ui| {
            widgets::number(ui, lang, &mut checking.seconds, 1..=MOST_SECONDS, SECONDS_WIDTH)
        });
        ui.checkbox(&mut checking.two_decks, tr!(lang, "two-decks"));
        field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }
}

impl Dialog for CheckDialog {
    fn title(&self, lang: Language) -> String {
        tr!(lang, "solution-title")
    }

    fn width(&self) -> f32 {
        WIDTH
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let lang = cx.lang;
        if let Some(outcome) = self.job.take() {
            cx.announce(outcome.as_ref().map_or_else(|error| error.say(lang), |report| report.say(lang)));
            self.checking.borrow_mut().outcome = Some(outcome);
        }
        if self.checking.borrow().failure().is_none() {
            ui.add(Label::new(tr!(lang, "solution-explained")).wrap());
        }
        if ui.add_enabled_ui(!self.job.is_running(), |ui| self.form(ui, cx)).inner {
            self.start(cx);
        }
        if self.job.fraction().is_some_and(|fraction| widgets::progress_with_cancel(ui, lang, fraction)) {
            self.job.cancel();
        }
        match &self.checking.borrow().outcome {
            Some(Ok(report)) => show_report(ui, report, lang),
            Some(Err(error @ NotRun::Cancelled)) => _ = widgets::note(ui, sentence(&error.say(lang))),
            Some(Err(error)) => _ = widgets::fault(ui, &error.say(lang)),
            None => {}
        }
        false
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let can_run = !self.job.is_running() && self.checking.borrow().program().is_some();
        if ui.add_enabled_ui(can_run, |ui| widgets::primary(ui, tr!(cx.lang, "solution-run"))).inner.clicked()
        {
            self.start(cx);
        }
        let is_closed = ui.button(tr!(cx.lang, "close")).clicked();
        let checking = &mut *self.checking.borrow_mut();
        if checking.failure().is_none() && ui.button(tr!(cx.lang, "class-open")).clicked() {
            cx.open(ClassDialog::new(Exercise::Pile, None));
            return true;
        }
        if let Some(failure) = checking.failure()
            && ui.button(tr!(cx.lang, "solution-lay")).clicked()
        {
            checking.to_lay = Some(failure.deck.clone());
            return true;
        }
        is_closed
    }

    /// The program is only named. It runs when the user says so.
    fn take_file(&mut self, path: &Path) -> bool {
        if class::is_a_download(path) {
            return false;
        }
        if !self.job.is_running() {
            let mut checking = self.checking.borrow_mut();
            (checking.command, checking.outcome, self.wants_focus) = (command::for_file(path), None, true);
        }
        true
    }
}

fn show_report(ui: &mut Ui, report: &Report, lang: Language) {
    ui.separator();
    let ink = marks::ink(ui, Grade::of(report));
    ui.add(Label::new(widgets::strong(report.say(lang), LARGE).color(ink)).wrap());
    let Some(failure) = report.worst() else {
        if report.lacks_line_end {
            widgets::note(ui, tr!(lang, "solution-line-end"));
        }
        return;
    };
    if let Some(mistake) = solution::likely_mistake(lang, failure) {
        ui.add(Label::new(tr!(lang, "solution-mistake", mistake = mistake)).wrap());
    }
    widgets::heading(ui, tr!(lang, "solution-smallest"));
    show_deck(ui, &failure.deck, lang);
    ui.add(Label::new(widgets::strong(solution::comparison(lang, failure), BODY)).wrap());
    marks::show_outputs(ui, &solution::outputs(lang, &failure.run));
}

fn show_deck(ui: &mut Ui, deck: &[Card], lang: Language) {
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), CARD_HEIGHT + 2.0 * WIDE_GAP));
    ui.painter().rect_filled(area, BOX_RADIUS, FELT);
    let size = paint::card_size(CARD_HEIGHT);
    for (rect, &card) in paint::spread(area.shrink(WIDE_GAP), size, deck.len(), Align::Center).zip(deck) {
        paint::card(ui.painter(), &french::face(card, size.into()), rect.center());
    }
    widgets::describe(ui, area, Id::unique("smallest deck"), || {
        lang.list(deck.iter().map(|card| card.say(lang)))
    });
}
