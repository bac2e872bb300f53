//! The dialog that hands a set out: as a PDF, as images, or for Tabletop Simulator.

mod choices;
mod preview;

use egui::{Button, Checkbox, RichText, Ui, vec2};

pub use self::choices::Choices;
use self::choices::{Options, Way};
use self::preview::Preview;
use crate::export::{Paper, PrintWarning};
use crate::messages::{Language, Say, tr};
use crate::ui::context::dialog::{Answer, confirm, room};
use crate::ui::context::{Cx, Dialog, Request};
use crate::ui::kit::job::Job;
use crate::ui::kit::memo::Memo;
use crate::ui::kit::theme::{GAP, MARGIN, SMALL, palette};
use crate::ui::kit::widgets;

const MOST_WARNINGS: usize = 100;
const WIDTH: f32 = 880.0;
const LEAST_WIDTH: f32 = 640.0;
const OPTIONS_WIDTH: f32 = 380.0;
const PREVIEW_HEIGHTS: egui::Rangef = egui::Rangef { min: 240.0, max: 640.0 };

pub struct HandOut {
    choices: Choices,
    /// How many pages, and that in words.
    extent: Memo<Options, (usize, String)>,
    /// By whether only the ticked cards go out.
    warnings: Memo<bool, Job<Vec<PrintWarning>>>,
    preview: Preview,
}

impl HandOut {
    pub fn new(choices: Choices) -> Self {
        Self { choices, extent: Memo::default(), warnings: Memo::default(), preview: Preview::default() }
    }

    fn extent(&mut self, lang: Language) -> &(usize, String) {
        self.extent.get(self.choices.options, || self.choices.extent(lang))
    }

    fn show_options(&mut self, ui: &mut Ui, lang: Language) {
        let Options { way, print, only_ticked, only_changed } = &mut self.choices.options;
        let ways = [
            (Way::Pdf, tr!(lang, "hand-out-pdf")),
            (Way::Images, tr!(lang, "hand-out-images")),
            (Way::Tabletop, "Tabletop Simulator".to_owned()),
        ];
        if ui.horizontal(|ui| widgets::choice(ui, way, ways)).inner {
            self.preview.page = 0;
        }
        let explained = match way {
            Way::Pdf if print.backs => tr!(lang, "print-explained-backs"),
            Way::Pdf => tr!(lang, "print-explained"),
            Way::Images => tr!(lang, "images-explained"),
            Way::Tabletop => tr!(lang, "tabletop-explained"),
        };
        widgets::note(ui, explained);
        if *way == Way::Pdf {
            let papers = [(Paper::A4, "A4".to_owned()), (Paper::Letter, "Letter".to_owned())];
            widgets::row(ui, tr!(lang, "print-paper"), |ui| widgets::choice(ui, &mut print.paper, papers));
            ui.checkbox(&mut print.backs, tr!(lang, "print-backs"));
            ui.checkbox(&mut print.rules, tr!(lang, "print-rules"));
            ui.checkbox(&mut print.save_ink, tr!(lang, "print-save-ink"));
        }
        if *way != Way::Tabletop {
            ui.checkbox(&mut print.bleed, tr!(lang, "print-bleed"));
        }
        if *way == Way::Pdf && !self.choices.printed.is_empty() {
            ui.checkbox(only_changed, tr!(lang, "print-only-changed"));
        }
        let ticked = self.choices.ticked.len();
        if ticked > 0 {
            ui.add(Checkbox::new(only_ticked, tr!(lang, "print-only-ticked", count = ticked)));
        }
    }

    /// Returns whether one was clicked, which leads to its card's form.
    fn show_warnings(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let (choices, lang) = (self.choices.clone(), cx.lang);
        let warnings = self
            .warnings
            .get(choices.options.only_ticked, || Job::spawn(cx.ctx, move |_| choices.warnings(lang)));
        let left_out = self.choices.set.ids().len() - self.choices.sound.len();
        if left_out > 0 {
            widgets::fault(ui, &tr!(lang, "left-out-to-mend", count = left_out));
        }
        let card = list_warnings(ui, warnings.value().map_or(&[], Vec::as_slice), lang);
        cx.outbox.requests.extend(card.map(Request::EditCard));
        card.is_some()
    }
}

/// Returns the place of the card whose warning was clicked.
pub fn list_warnings(ui: &mut Ui, warnings: &[PrintWarning], lang: Language) -> Option<usize> {
    let mut chosen = None;
    for warning in warnings.iter().take(MOST_WARNINGS) {
        let PrintWarning::Card(card, ..) = warning else {
            widgets::fault(ui, &warning.say(lang));
            continue;
        };
        let words = RichText::new(warning.say(lang)).size(SMALL).color(palette(ui).refused);
        if ui.add(Button::new(words).wrap()).on_hover_text(tr!(lang, "print-open-form")).clicked() {
            chosen = Some(card.index());
        }
    }
    if warnings.len() > MOST_WARNINGS {
        ui.weak(tr!(lang, "and-more", count = warnings.len() - MOST_WARNINGS));
    }
    chosen
}

impl Dialog for HandOut {
    fn title(&self, lang: Language) -> String {
        tr!(lang, "hand-out-title")
    }

    fn width(&self) -> f32 {
        WIDTH
    }

    fn least_width(&self) -> f32 {
        LEAST_WIDTH
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let size =
            vec2(ui.available_width() - OPTIONS_WIDTH - MARGIN - GAP, PREVIEW_HEIGHTS.clamp(room(ui) - GAP));
        let row = ui.horizontal_top(|ui| {
            let options = ui.vertical(|ui| {
                ui.set_width(OPTIONS_WIDTH);
                self.show_options(ui, cx.lang);
                self.show_warnings(ui, cx)
            });
            ui.add_space(GAP);
            let pages = self.extent(cx.lang).0;
            ui.vertical(|ui| self.preview.show(ui, size, &self.choices, pages, cx));
            options.inner
        });
        row.inner
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let (lang, is_pdf) = (cx.lang, self.choices.options.way == Way::Pdf);
        let (pages, summary) = self.extent(lang);
        let answer = confirm(
            ui,
            lang,
            if is_pdf { tr!(lang, "print-make") } else { tr!(lang, "images-make") },
            *pages > 0,
        );
        ui.with_layout(widgets::line(), |ui| ui.add(egui::Label::new(summary).truncate()));
        if answer == Some(Answer::GoAhead) {
            cx.ask(self.choices.clone().export(lang).ask_where());
        }
        answer.is_some()
    }
}
