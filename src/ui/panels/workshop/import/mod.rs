//! The preview of a sheet, before its cards are taken.

mod choices;
mod merge;
mod outcome;
mod preview;

use std::path::Path;
use std::sync::Arc;

use egui::{ScrollArea, Ui};

pub use self::preview::Destination;
use self::preview::{Opened, Preview, Subject};
use super::hand_out;
use crate::abilities::CardSet;
use crate::document::{Choices, Pack, SheetSource};
use crate::export::{Cards, Print, PrintWarning};
use crate::formats::FormatError;
use crate::formats::reload::SheetWins;
use crate::formats::sheet::SheetNote;
use crate::messages::{Country, Language, Say, tr};
use crate::storage::printed::PrintRecord;
use crate::storage::sheet_pictures::SheetPictures;
use crate::support::parallel::Progress;
use crate::ui::context::dialog::{Answer, confirm, room};
use crate::ui::context::{Cx, Dialog, Request};
use crate::ui::kit::job::Job;
use crate::ui::kit::layout::{self, Size};
use crate::ui::kit::memo::{Memo, Same};
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{FORM_GAP, LARGE, MARGIN};
use crate::ui::kit::widgets;

const WIDTH: f32 = 1_700.0;
/// Of the notes beside the cards, without and with the sheet's columns.
const SIDE_WIDTHS: [f32; 2] = [260.0, 380.0];
const LEAST_WIDTH: f32 = 760.0;

pub struct ImportSheet {
    subject: Arc<Subject>,
    choices: Choices,
    preview: Preview,
    job: Job<Result<Preview, FormatError>>,
    /// Why the last choice could not be followed.
    failure: Option<FormatError>,
    shows_columns: bool,
    warnings: Memo<Same<CardSet>, Job<Vec<PrintWarning>>>,
    sheet_wins: SheetWins,
}

impl ImportSheet {
    /// This reads every row, so call it off the UI thread.
    pub fn new(
        bytes: Vec<u8>,
        source: Option<SheetSource>,
        destination: Destination,
        lang: Language,
        progress: &Progress,
    ) -> Result<Self, FormatError> {
        let choices = source.as_ref().map(|source| source.choices.clone()).unwrap_or_default();
        let pictures = SheetPictures::new(source.as_ref().map(|source| source.path.as_ref()));
        let subject =
            Arc::new(Subject { bytes, source, destination, pictures, country: Country::of_user(lang) });
        let opened = Arc::new(Opened::new(&subject, choices.encoding.clone())?);
        let preview = Preview::new(&subject, opened, &choices, &SheetWins::NOWHERE, progress)?;
        let shows_columns = !preview.import.faults.is_empty();
        Ok(Self {
            subject,
            choices,
            preview,
            job: Job::default(),
            failure: None,
            shows_columns,
            warnings: Memo::default(),
            sheet_wins: SheetWins::NOWHERE,
        })
    }

    /// A sheet that is wanted at the table needs no preview if there is nothing to say of it.
    pub fn without_asking(&self) -> Option<Vec<Request>> {
        let import = &self.preview.import;
        let is_plain =
            import.notes.iter().filter(|note| self.preview.set.has_rules() || !note.is_about_play()).all(
                |note| matches!(note, SheetNote::Details(_) | SheetNote::Sheets(_) | SheetNote::LeftOff(_)),
            );
        (matches!(self.subject.destination, Destination::Table) && is_plain && import.faults.is_empty())
            .then(|| self.requests(true))
    }

    /// With `is_to_play`, a table is laid with the cards.
    fn requests(&self, is_to_play: bool) -> Vec<Request> {
        let (Subject { bytes, source, destination, .. }, preview) = (&*self.subject, &self.preview);
        let mut spec = preview.import.spec.clone();
        let as_edit = matches!(destination, Destination::Reload(_) | Destination::Paste);
        if let Some(stem) =
            source.as_ref().and_then(|source| Path::new(&source.path).file_stem()).filter(|_| !as_edit)
        {
            spec.name = stem.to_string_lossy().into_owned();
        }
        let set = is_to_play.then(|| CardSet::from_spec(&spec).ok()).flatten().map(Arc::new);
        let table = set.clone().map(|set| Request::NewTable(Pack::of(set), false));
        // A designer's own game goes to the workshop too, which follows the sheet while it is played.
        if matches!(destination, Destination::Table) && set.is_some_and(|set| set.has_rules()) {
            return Vec::from_iter(table);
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
        [Request::Imported { spec: Arc::new(spec), source, as_edit }].into_iter().chain(table).collect()
    }

    /// Returns the place of a card to mend.
    fn show_side(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<usize> {
        let (preview, chosen, lang, set) =
            (&self.preview, &mut self.choices, cx.lang, self.preview.set.clone());
        ui.spacing_mut().item_spacing.y = FORM_GAP;
        ui.label(widgets::strong(
            tr!(lang, "set-size", cards = set.ids().len(), copies = set.copy_count()),
            LARGE,
        ));
        if let Some(failure) = &self.failure {
            widgets::fault(ui, &failure.say(lang));
        }
        if let Some(merge) = preview.merge.as_ref().filter(|_| !preview.import.spec.cards.is_empty()) {
            merge::show(ui, merge, &mut self.sheet_wins, lang);
        }
        choices::sheets(ui, preview, chosen, lang);
        choices::encoding(ui, preview, chosen, lang);
        outcome::offers(ui, &preview.import, chosen, lang);
        if ui.add(egui::Button::new(tr!(lang, "import-columns")).selected(self.shows_columns)).clicked() {
            self.shows_columns = !self.shows_columns;
        }
        outcome::faults_and_notes(ui, &preview.import, lang);
        if self.shows_columns {
            if preview.import.sheets.len() == 1 {
                choices::header_row(ui, preview, chosen, lang);
            }
            choices::columns(ui, &preview.import.columns, chosen, lang);
        }
        let sound = preview.sound.clone();
        let work = || Job::spawn(cx.ctx, move |_| Print::warnings(&Cards::new(&set, &sound, lang)));
        let warnings = self.warnings.get(Same(preview.set.clone()), work);
        hand_out::list_warnings(ui, warnings.value().map_or(&[], Vec::as_slice), lang)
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
            self.failure = result.map(|preview| self.preview = preview).err();
        }
        let before = (self.choices.clone(), self.sheet_wins.clone());
        let is_wide =
            self.shows_columns || self.preview.merge.is_some() || self.preview.opened.book.encoding.is_some();
        let sizes = [Size::remainder(), Size::exact(SIDE_WIDTHS[usize::from(is_wide)])];
        let [mut cards, mut side] =
            layout::columns(&mut layout::band(ui, room(ui) - FORM_GAP), MARGIN, sizes);
        outcome::cards(&mut cards, &self.preview, cx.lang);
        let to_mend = ScrollArea::vertical()
            .id_salt("notes")
            .auto_shrink(false)
            .show_following_focus(&mut side, |ui| self.show_side(ui, cx))
            .inner;
        let is_taken = matches!(self.subject.destination, Destination::NewSet | Destination::Reload(_));
        if let Some(place) = to_mend.filter(|_| is_taken) {
            cx.outbox.requests.extend(self.requests(false).into_iter().chain([Request::EditCard(place)]));
            return true;
        }
        if self.choices != before.0 || self.sheet_wins != before.1 {
            let wins = self.sheet_wins.clone();
            self.choices.forget_all_but(&self.preview.import.columns);
            let (subject, opened, choices) =
                (self.subject.clone(), self.preview.opened.clone(), self.choices.clone());
            self.job =
                Job::spawn(cx.ctx, move |progress| Preview::new(&subject, opened, &choices, &wins, progress));
        }
        false
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let (lang, is_ready) = (cx.lang, !self.job.is_running() && self.failure.is_none());
        let action =
            if self.preview.merge.is_some() { tr!(lang, "reload-all") } else { tr!(lang, "import-all") };
        let answer = confirm(ui, lang, action, is_ready && !self.preview.import.spec.cards.is_empty());
        let (is_new, preview) = (matches!(self.subject.destination, Destination::NewSet), &self.preview);
        let to_pdf = is_new
            && ui
                .add_enabled(
                    is_ready && !preview.sound.is_empty(),
                    egui::Button::new(tr!(lang, "print-make")),
                )
                .clicked();
        let can_play = is_ready && preview.import.faults.is_empty() && !preview.sound.is_empty();
        let to_table =
            is_new && ui.add_enabled(can_play, egui::Button::new(tr!(lang, "import-play"))).clicked();
        if answer == Some(Answer::GoAhead) || to_pdf || to_table {
            cx.outbox
                .requests
                .extend(self.requests(to_table || matches!(self.subject.destination, Destination::Table)));
        }
        if let Some(source) = self.subject.source.as_ref().filter(|_| to_pdf) {
            let record = PrintRecord::of(cx.saves, source.path.as_ref());
            let choices = hand_out::Choices::new(
                preview.set.clone(),
                preview.sound.clone(),
                Arc::default(),
                record,
                lang,
            );
            cx.ask(choices.export(lang).ask_where());
        }
        answer.is_some() || to_pdf || to_table
    }
}
