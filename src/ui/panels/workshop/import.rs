//! The preview of a sheet, before its cards are taken.

use std::sync::Arc;

use egui::{Rect, ScrollArea, Ui, vec2};

use crate::abilities::CardSet;
use crate::document::SheetSource;
use crate::face::ability::{Artist, Looks, Medium};
use crate::formats::sheet::{Field, Grid, Import, Layout, column_letters};
use crate::messages::card::card_rules;
use crate::messages::{Language, Say, excerpt, signed, tr};
use crate::storage::pictures;
use crate::ui::cards::paint;
use crate::ui::context::dialog::{Answer, confirm};
use crate::ui::context::{Cx, Dialog, Request};
use crate::ui::kit::drop_down::drop_down;
use crate::ui::kit::job::Job;
use crate::ui::kit::theme::{GAP, LINE_GAP};
use crate::ui::kit::widgets;

const FAULTS_LISTED: usize = 100;
const COLUMNS_OFFERED: usize = 200;
/// A column is named by its first filled cell among this many rows.
const ROWS_SAMPLED: usize = 20;
const FIELDS_IN_A_ROW: usize = 4;
const WIDTH: f32 = 760.0;
const LEAST_WIDTH: f32 = 560.0;
const ROW_NUMBER_WIDTH: f32 = 56.0;
const CARD_HEIGHT: f32 = 150.0;
const CARD_GAP: f32 = 10.0;
/// Room for the shadow of the first card.
const CARD_INDENT: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    NewSet,
    /// In place of the open set's cards, as one edit.
    Reload,
    /// Added to the open set.
    Paste,
    Table,
}

/// What a layout makes of the grid.
struct Preview {
    import: Import,
    set: CardSet,
    looks: Looks,
}

impl Preview {
    fn new(grid: &Grid, layout: &Layout, source: Option<&SheetSource>) -> Self {
        let mut import = Import::new(grid, layout);
        if let Some(source) = source {
            import.notes.extend(pictures::take_in_named(&mut import.spec, source.path.as_ref()));
        }
        let set = CardSet::with_faults(&import.spec).0;
        Self { looks: Looks::of(&set), import, set }
    }
}

pub struct ImportSheet {
    grid: Arc<Grid>,
    columns: Vec<usize>,
    detected: Layout,
    layout: Layout,
    source: Option<SheetSource>,
    destination: Destination,
    preview: Preview,
    job: Option<Job<Preview>>,
}

impl ImportSheet {
    /// This reads every row, so call it off the UI thread.
    pub fn new(grid: Grid, source: Option<SheetSource>, destination: Destination) -> Self {
        let detected = Layout::detect(&grid);
        let layout = source.as_ref().map_or(detected.clone(), |source| detected.with_choices(source));
        let (preview, columns) = (
            Preview::new(&grid, &layout, source.as_ref()),
            grid.columns().into_iter().take(COLUMNS_OFFERED).collect(),
        );
        Self { grid: Arc::new(grid), columns, detected, layout, source, destination, preview, job: None }
    }

    /// A faultless sheet needs no preview when it is reloaded, or is wanted at the table.
    pub fn without_asking(&self) -> Option<Request> {
        let is_routine = match self.destination {
            Destination::Reload => true,
            Destination::Table => self.preview.import.shared_values.is_empty(),
            Destination::NewSet | Destination::Paste => false,
        };
        (is_routine && self.preview.import.faults.is_empty()).then(|| self.request())
    }

    fn request(&self) -> Request {
        let mut spec = self.preview.import.spec.clone();
        let stem = self.source.as_ref().and_then(|source| std::path::Path::new(&source.path).file_stem());
        spec.name = stem.unwrap_or_default().to_string_lossy().into_owned();
        if let (Destination::Table, Ok(set)) = (self.destination, CardSet::from_spec(&spec)) {
            return Request::NewTable(Arc::new(set));
        }
        let source = self.source.as_ref().map(|source| self.layout.as_source(&source.path, &self.detected));
        Request::Imported {
            spec: Arc::new(spec),
            source,
            as_edit: matches!(self.destination, Destination::Reload | Destination::Paste),
        }
    }

    fn column_name(&self, column: Option<usize>, lang: Language) -> String {
        let Some(column) = column else { return tr!(lang, "column-none") };
        let mut cells = self
            .grid
            .rows
            .iter()
            .skip(self.layout.header.unwrap_or(0))
            .take(ROWS_SAMPLED)
            .map(|row| row.cell(column));
        format!(
            "{}: {}",
            column_letters(column),
            excerpt(cells.find(|cell| !cell.is_empty()).unwrap_or_default())
        )
    }

    fn column_choices(&mut self, ui: &mut Ui, lang: Language) {
        let mut header =
            self.layout.header.and_then(|place| self.grid.rows.get(place)).map_or(0, |row| row.number);
        ui.horizontal(|ui| {
            let (label, last) =
                (ui.label(tr!(lang, "header-row")), self.grid.rows.last().map_or(0, |row| row.number));
            if widgets::number(ui, lang, &mut header, 0..=last, ROW_NUMBER_WIDTH)
                .labelled_by(label.id)
                .changed()
            {
                self.layout.header = self.grid.rows.iter().rposition(|row| row.number <= header);
            }
            widgets::note(ui, tr!(lang, "header-row-explained"));
        });
        let options: Vec<_> = std::iter::once(None).chain(self.columns.iter().copied().map(Some)).collect();
        for fields in Field::ALL.chunks(FIELDS_IN_A_ROW) {
            ui.columns(FIELDS_IN_A_ROW, |columns| {
                for (ui, &field) in columns.iter_mut().zip(fields) {
                    ui.spacing_mut().item_spacing.y = LINE_GAP;
                    widgets::heading(ui, field.say(lang));
                    let (mut column, width) = (self.layout.column(field), ui.available_width());
                    drop_down(ui, &field.say(lang), width, &mut column, &options, |own| {
                        self.column_name(own, lang)
                    });
                    if column != self.layout.column(field) {
                        self.layout.assign(field, column);
                    }
                }
            });
        }
    }

    /// Offered when some card has one value for several categories.
    fn shared_value_choice(&mut self, ui: &mut Ui, lang: Language) {
        let Some((card, value, categories)) = self.preview.import.shared_values.first() else { return };
        let sum = if self.layout.count_once { *value } else { value.saturating_mul(*categories as i32) };
        ui.checkbox(&mut self.layout.count_once, tr!(lang, "count-once"));
        let (card, value, sum) = (excerpt(card), signed(*value), signed(sum));
        widgets::note(
            ui,
            tr!(lang, "shared-value", card = card, value = value, categories = *categories, sum = sum),
        );
    }

    fn cards(&self, ui: &mut Ui, lang: Language) {
        let (Preview { set, looks, .. }, size) = (&self.preview, paint::card_size(CARD_HEIGHT));
        ScrollArea::horizontal().show_viewport(ui, |ui, view| {
            let step = size.x + CARD_GAP;
            let (_, strip) = ui.allocate_space(vec2(step * set.ids().len() as f32, size.y + GAP));
            for (place, card) in set
                .ids()
                .enumerate()
                .skip((view.left() / step) as usize)
                .take((view.width() / step) as usize + 2)
            {
                let rect =
                    Rect::from_min_size(strip.min + vec2(step * place as f32 + CARD_INDENT, 0.0), size);
                paint::card(
                    ui.painter(),
                    &Artist { set, looks, lang }.face(card, size.into(), Medium::Screen).0,
                    rect.center(),
                );
                let words =
                    format!("{} × {}: {}", set.card(card).count, set.name(card), card_rules(lang, set, card));
                widgets::describe(ui, rect, ui.make_persistent_id(("imported", card)), || words.clone())
                    .on_hover_text(&words);
            }
        });
    }
}

fn notes_and_faults(ui: &mut Ui, import: &Import, lang: Language) {
    let Import { faults, notes, spec, .. } = import;
    for note in notes {
        widgets::note(ui, note.say(lang));
    }
    if !faults.is_empty() && !spec.cards.is_empty() {
        widgets::heading(ui, tr!(lang, "rows-left-out", count = faults.len()));
    }
    for fault in faults.iter().take(FAULTS_LISTED) {
        widgets::fault(ui, &fault.say(lang));
    }
    if faults.len() > FAULTS_LISTED {
        ui.weak(tr!(lang, "and-more", count = faults.len() - FAULTS_LISTED));
    }
}

impl Dialog for ImportSheet {
    fn title(&self, lang: Language) -> String {
        tr!(lang, "import-title")
    }

    fn width(&self) -> f32 {
        WIDTH
    }

    fn least_width(&self) -> f32 {
        LEAST_WIDTH
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let (lang, before) = (cx.lang, self.layout.clone());
        if let Some(preview) = cx.finished(&mut self.job) {
            self.preview = preview;
        }
        self.column_choices(ui, lang);
        self.shared_value_choice(ui, lang);
        let cards = self.preview.import.spec.cards.len();
        if cards > 0 {
            widgets::heading(
                ui,
                tr!(lang, "set-size", cards = cards, copies = self.preview.set.copy_count()),
            );
            self.cards(ui, lang);
        }
        notes_and_faults(ui, &self.preview.import, lang);
        if self.layout != before {
            let (grid, layout) = (self.grid.clone(), self.layout.clone());
            let source = self.source.clone();
            self.job = Some(Job::spawn(cx.ctx, move |_| Preview::new(&grid, &layout, source.as_ref())));
        }
        false
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let (lang, import) = (cx.lang, &self.preview.import);
        let cards = import.spec.cards.len();
        let action = if import.faults.is_empty() || cards == 0 {
            tr!(lang, "import-all")
        } else {
            tr!(lang, "import-good-rows", cards = cards)
        };
        let answer = confirm(ui, lang, action, cards > 0 && self.job.is_none());
        if answer == Some(Answer::GoAhead) {
            cx.ask(self.request());
        }
        answer.is_some()
    }

    fn is_busy(&self) -> bool {
        self.job.is_some()
    }
}
