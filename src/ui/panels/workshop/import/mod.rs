//! The preview of a sheet, before its cards are taken.

mod choices;
mod merge;
mod outcome;
mod preview;

use std::path::Path;
use std::sync::Arc;

use egui::Ui;

pub use self::choices::print_tick;
pub use self::preview::Destination;
use self::preview::{Opened, Preview, Subject};
use crate::abilities::CardSet;
use crate::document::{Choices, SheetSource};
use crate::formats::FormatError;
use crate::formats::reload::SheetWins;
use crate::formats::sheet::SheetNote;
use crate::messages::{Country, Language, Say, tr};
use crate::ui::context::dialog::{Answer, confirm};
use crate::ui::context::{Cx, Dialog, Request};
use crate::ui::kit::job::Job;
use crate::ui::kit::theme::{FORM_GAP, MARGIN};
use crate::ui::kit::widgets;

const WIDTH: f32 = 980.0;
const LEAST_WIDTH: f32 = 760.0;

pub struct ImportSheet {
    subject: Arc<Subject>,
    choices: Choices,
    preview: Preview,
    job: Job<Result<Preview, FormatError>>,
    /// Why the last choice could not be followed.
    failure: Option<FormatError>,
    /// The headings of the details to print.
    printed: Vec<String>,
    sheet_wins: SheetWins,
}

impl ImportSheet {
    /// This reads every row, so call it off the UI thread.
    pub fn new(
        bytes: Vec<u8>,
        source: Option<SheetSource>,
        destination: Destination,
        lang: Language,
    ) -> Result<Self, FormatError> {
        let choices = source.as_ref().map(|source| source.choices.clone()).unwrap_or_default();
        let subject = Arc::new(Subject { bytes, source, destination, country: Country::of_user(lang) });
        let opened = Arc::new(Opened::new(&subject, choices.encoding.clone())?);
        let preview = Preview::new(&subject, opened, &choices, &SheetWins::NOWHERE)?;
        let printed = preview.import.spec.printed.clone();
        Ok(Self {
            subject,
            choices,
            preview,
            job: Job::default(),
            failure: None,
            printed,
            sheet_wins: SheetWins::NOWHERE,
        })
    }

    /// A sheet that is wanted at the table needs no preview if there is nothing to say of it.
    pub fn without_asking(&self) -> Option<Request> {
        let import = &self.preview.import;
        let is_plain =
            import.notes.iter().all(|note| matches!(note, SheetNote::Details(_) | SheetNote::Sheets(_)));
        (matches!(self.subject.destination, Destination::Table) && is_plain && import.faults.is_empty())
            .then(|| self.request())
    }

    fn request(&self) -> Request {
        let (Subject { bytes, source, destination, .. }, preview) = (&*self.subject, &self.preview);
        let mut spec = preview.import.spec.clone();
        spec.printed.clone_from(&self.printed);
        let as_edit = matches!(destination, Destination::Reload(_) | Destination::Paste);
        if let Some(stem) =
            source.as_ref().and_then(|source| Path::new(&source.path).file_stem()).filter(|_| !as_edit)
        {
            spec.name = stem.to_string_lossy().into_owned();
        }
        if let (Destination::Table, Ok(set)) = (destination, CardSet::from_spec(&spec)) {
            return Request::NewTable(Arc::new(set));
        }
        let mut choices = self.choices.clone();
        choices.forget_all_but(&preview.import.columns);
        let (fingerprint, last_read) =
            (Some(crate::support::fingerprint::of(bytes)), preview.last_read.clone());
        let source = source.as_ref().map(|source| SheetSource {
            path: source.path.clone(),
            choices,
            fingerprint,
            last_read,
        });
        Request::Imported { spec: Arc::new(spec), source, as_edit }
    }

    fn take_preview(&mut self, preview: Preview) {
        // What the sheet newly calls for, such as a value that has no category, joins what the user ticked.
        let is_new = |heading: &&String| {
            !self.preview.import.spec.printed.contains(heading) && !self.printed.contains(heading)
        };
        let new: Vec<String> = preview.import.spec.printed.iter().filter(is_new).cloned().collect();
        self.printed.extend(new);
        self.preview = preview;
    }

    fn show_choices(&mut self, ui: &mut Ui, lang: Language) {
        let (preview, chosen) = (&self.preview, &mut self.choices);
        choices::sheets(ui, preview, chosen, lang);
        choices::encoding(ui, preview, chosen, lang);
        if preview.import.sheets.len() == 1 {
            choices::header_row(ui, preview, chosen, lang);
        }
        choices::columns(ui, &preview.import.columns, chosen, &mut self.printed, lang);
    }

    fn show_outcome(&mut self, ui: &mut Ui, lang: Language) {
        let preview = &self.preview;
        ui.spacing_mut().item_spacing.y = FORM_GAP;
        if let Some(failure) = &self.failure {
            widgets::fault(ui, &failure.say(lang));
        }
        if !preview.import.spec.cards.is_empty() {
            if let Some(merge) = &preview.merge {
                merge::show(ui, merge, &mut self.sheet_wins, lang);
            }
            outcome::cards(ui, preview, lang);
        }
        outcome::offers(ui, &preview.import, &mut self.choices, lang);
        outcome::faults_and_notes(ui, &preview.import, lang);
    }
}

impl Dialog for ImportSheet {
    fn title(&self, lang: Language) -> String {
        if self.preview.merge.is_some() { tr!(lang, "reload-title") } else { tr!(lang, "import-title") }
    }

    fn width(&self) -> f32 {
        WIDTH
    }

    fn least_width(&self) -> f32 {
        LEAST_WIDTH
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        if let Some(result) = self.job.take() {
            self.failure = result.map(|preview| self.take_preview(preview)).err();
        }
        self.preview.set.print_details(&self.printed);
        let before = (self.choices.clone(), self.sheet_wins.clone());
        let spacing = ui.spacing().item_spacing;
        ui.spacing_mut().item_spacing.x = MARGIN;
        ui.columns_const(|[left, right]| {
            for half in [&mut *left, &mut *right] {
                half.spacing_mut().item_spacing = spacing;
            }
            left.vertical(|ui| self.show_choices(ui, cx.lang));
            right.vertical(|ui| self.show_outcome(ui, cx.lang));
        });
        if self.choices != before.0 || self.sheet_wins != before.1 {
            let wins = self.sheet_wins.clone();
            self.choices.forget_all_but(&self.preview.import.columns);
            let (subject, opened, choices) =
                (self.subject.clone(), self.preview.opened.clone(), self.choices.clone());
            self.job = Job::spawn(cx.ctx, move |_| Preview::new(&subject, opened, &choices, &wins));
        }
        false
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let (lang, is_ready) = (cx.lang, !self.job.is_running() && self.failure.is_none());
        let action =
            if self.preview.merge.is_some() { tr!(lang, "reload-all") } else { tr!(lang, "import-all") };
        let answer = confirm(ui, lang, action, is_ready && !self.preview.import.spec.cards.is_empty());
        if answer == Some(Answer::GoAhead) {
            cx.ask(self.request());
        }
        answer.is_some()
    }
}
