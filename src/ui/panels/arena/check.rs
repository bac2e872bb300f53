//! The dialog in which the results of a student's arena are checked.

use std::path::{Path, PathBuf};

use egui::{Align, Event, FontId, Grid, Label, Layout, RichText, ScrollArea, TextEdit, Ui};

use crate::formats::tallies::{self, Report};
use crate::messages::{Language, Say, sentence, tr};
use crate::storage::read;
use crate::support::parallel::Progress;
use crate::twenty_one::check::Judgement;
use crate::ui::context::{Cx, Dialog, Intent};
use crate::ui::kit::job::Job;
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{BODY, GAP, LARGE, SMALL, TIGHT_GAP, WIDE_GAP, palette};
use crate::ui::kit::widgets;

const WIDTH: f32 = 720.0;
/// The field's height in lines, before there is a verdict and above one.
const LINES: [usize; 2] = [12, 4];
const LINE_HEIGHT: f32 = 16.0;
/// Of the name's column and the daring's.
const TEXT_COLUMN_WIDTH: f32 = 170.0;
/// A longer paste is checked without being shown, since laying it out would stall the window.
const LONGEST_SHOWN: usize = 200_000;

enum Source {
    Text(String),
    File(PathBuf),
}

impl Source {
    /// `None` if it is cancelled.
    fn check(self, lang: Language, progress: &Progress) -> Option<Report> {
        let bytes = match self {
            Self::Text(text) => Ok(text.into_bytes()),
            Self::File(path) => read::sheet_bytes(&path).map_err(|error| error.kind.say(lang)),
        };
        match bytes {
            Ok(bytes) => tallies::check(&bytes, lang, progress),
            Err(fault) => Some(Report { judgement: Err(fault), notes: Vec::new() }),
        }
    }
}

#[derive(Default)]
pub struct CheckResults {
    text: String,
    /// The name of the file that is checked in place of the text.
    file: Option<String>,
    /// What is to be checked at the next frame.
    next: Option<Source>,
    running: Job<Option<Report>>,
    report: Option<Report>,
    has_had_focus: bool,
}

impl CheckResults {
    /// A paste is a whole program's output, so it replaces the text and is checked at once.
    fn take_paste(&mut self, ui: &Ui) {
        let is_results =
            |event: &mut Event| matches!(event, Event::Paste(text) if text.trim().contains('\n'));
        if let Some(Event::Paste(text)) = ui.input_mut(|input| input.events.extract_if(.., is_results).last())
        {
            self.text = if text.len() <= LONGEST_SHOWN { text.replace("\r\n", "\n") } else { String::new() };
            (self.file, self.next) = (None, Some(Source::Text(text)));
        }
    }

    fn field(&mut self, ui: &mut Ui, lang: Language) {
        let lines = LINES[usize::from(self.report.as_ref().is_some_and(|report| report.judgement.is_ok()))];
        let height = lines as f32 * LINE_HEIGHT + 2.0 * GAP;
        let field = TextEdit::multiline(&mut self.text)
            .font(FontId::monospace(SMALL))
            .margin(GAP)
            .desired_width(f32::INFINITY)
            .desired_rows(lines)
            .hint_text(RichText::new(tr!(lang, "check-arena-sample")).font(FontId::monospace(SMALL)));
        let scroll =
            ScrollArea::vertical().id_salt("results text").max_height(height).min_scrolled_height(height);
        let field = scroll.show_following_focus(ui, |ui| ui.add(field)).inner;
        if !ui.is_sizing_pass() && !std::mem::replace(&mut self.has_had_focus, true) {
            field.request_focus();
        }
        if field.accessible_name(tr!(lang, "check-arena-text")).changed() {
            (self.file, self.running, self.report) = (None, Job::default(), None);
        }
    }

    fn follow(&mut self, cx: &mut Cx) {
        let lang = cx.lang;
        if let Some(source) = self.next.take() {
            self.report = None;
            self.running = Job::spawn(cx.ctx, move |progress| source.check(lang, progress));
        }
        if let Some(report) = self.running.take().flatten() {
            cx.announce(
                report
                    .judgement
                    .as_ref()
                    .map_or_else(|fault| sentence(fault), |verdict| verdict.account(lang).summary()),
            );
            self.report = Some(report);
        }
    }
}

impl Dialog for CheckResults {
    fn title(&self, lang: Language) -> String {
        tr!(lang, "check-arena-title")
    }

    fn width(&self) -> f32 {
        WIDTH
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        if cx.in_front {
            self.take_paste(ui);
        }
        self.follow(cx);
        widgets::note(ui, tr!(cx.lang, "check-arena-explained"));
        self.field(ui, cx.lang);
        if let Some(file) = &self.file {
            widgets::heading(ui, file);
        }
        widgets::progress(ui, cx.lang, &mut self.running);
        if let Some(Report { judgement, notes }) = &self.report {
            match judgement {
                Ok(verdict) => show_verdict(ui, verdict, cx.lang),
                Err(fault) => _ = widgets::fault(ui, fault),
            }
            for note in notes {
                widgets::note(ui, sentence(note));
            }
        }
        false
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let has_text = !self.text.trim().is_empty();
        if ui
            .add_enabled_ui(has_text, |ui| widgets::primary(ui, tr!(cx.lang, "check-arena-run")))
            .inner
            .clicked()
        {
            self.next = Some(Source::Text(self.text.clone()));
            cx.ctx.request_repaint();
        }
        if ui.button(tr!(cx.lang, "check-arena-open")).clicked() {
            cx.ask(Intent::ForDialog.ask_which());
        }
        ui.button(tr!(cx.lang, "close")).clicked()
    }

    fn take_file(&mut self, path: &Path) -> bool {
        self.text.clear();
        self.file = path.file_name().map(|name| name.to_string_lossy().into_owned());
        self.next = Some(Source::File(path.to_owned()));
        true
    }
}

fn show_verdict(ui: &mut Ui, verdict: &Judgement, lang: Language) {
    let account = verdict.account(lang);
    let colour = if verdict.passes() { palette(ui).allowed } else { palette(ui).refused };
    ui.horizontal_wrapped(|ui| {
        ui.label(widgets::strong(account.headline, LARGE).color(colour));
        ui.label(RichText::new(account.size).size(SMALL).weak());
    });
    ui.spacing_mut().item_spacing.y = TIGHT_GAP;
    for finding in account.findings {
        ui.add(Label::new(finding).wrap());
    }
    widgets::heading(ui, account.readings_title);
    for reading in account.readings {
        ui.add(Label::new(reading).wrap());
    }
    ui.add_space(TIGHT_GAP);
    widgets::heading(ui, account.table_title);
    widgets::well(ui).show(ui, |ui| show_table(ui, account.table));
    widgets::note(ui, account.caveats.join(" "));
}

fn show_table(ui: &mut Ui, table: Vec<[String; 6]>) {
    let figure_width = (ui.available_width() - 2.0 * TEXT_COLUMN_WIDTH - 5.0 * WIDE_GAP) / 4.0;
    Grid::new("furthest off").spacing([WIDE_GAP, TIGHT_GAP]).min_row_height(LINE_HEIGHT).show(ui, |ui| {
        for (number, row) in table.into_iter().enumerate() {
            for (column, cell) in row.into_iter().enumerate() {
                let cell = if number == 0 {
                    RichText::new(cell).size(SMALL).weak()
                } else {
                    RichText::new(cell).size(BODY)
                };
                let (width, layout) = match column {
                    0 | 1 => (TEXT_COLUMN_WIDTH, widgets::line()),
                    _ => (figure_width.max(0.0), Layout::right_to_left(Align::Center)),
                };
                ui.allocate_ui_with_layout(egui::vec2(width, LINE_HEIGHT), layout, |ui| {
                    ui.set_width(width);
                    ui.add(Label::new(cell).truncate());
                });
            }
            ui.end_row();
        }
    });
}
