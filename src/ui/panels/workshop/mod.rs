//! The card workshop's panel: the list of cards, the form for one, and that card as it will look.

mod balance;
mod categories;
mod form;
mod import;
mod list;
mod print;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use egui::{Align, Button, Id, Layout, Rect, ScrollArea, Ui, ViewportCommand, vec2};

pub use self::balance::Balance;
pub use self::import::{Destination, ImportSheet};
use self::print::PrintCards;
use crate::abilities::{CardId, CardSet, SetSpec};
use crate::document::{CardsWork, Document, SheetSource, reloaded};
use crate::face::ability::{Artist, Looks, Medium};
use crate::formats::FormatError;
use crate::formats::sheet::{self, Dialect, Grid};
use crate::messages::abilities::{card_rules, obstacle};
use crate::messages::{Language, Say, sentence, tr};
use crate::storage::save::Overwrite;
use crate::ui::cards::paint;
use crate::ui::context::{Change, Cx, FileAction, Gesture, Notice, Panel, Request, Step};
use crate::ui::kit::job::Job;
use crate::ui::kit::scrolling::Scrolling;
use crate::ui::kit::theme::{self, MARGIN};
use crate::ui::kit::widgets::{self, within};

pub struct Workshop {
    work: CardsWork,
    checked: Checked,
    gesture: Gesture,
    search: String,
    /// The cards that match the search, once they have been looked for.
    listed: Option<Vec<CardId>>,
    /// The names of the cards to print, which unlike their places outlast adding and deleting.
    ticked: BTreeSet<String>,
    reveal_selected: bool,
    focus_name: bool,
    pasting: Option<Job<Result<ImportSheet, FormatError>>>,
}

/// What follows from one draft.
struct Checked {
    of: (Arc<SetSpec>, Language),
    /// With whatever is at fault left out, so that every card can be drawn.
    set: Arc<CardSet>,
    looks: Looks,
    is_sound: bool,
    /// By card, or `None` for the whole set. Those that only warn are here too.
    problems: BTreeMap<Option<usize>, Vec<String>>,
}

impl Checked {
    fn new(spec: &Arc<SetSpec>, lang: Language) -> Self {
        let (set, faults) = CardSet::with_faults(spec);
        let warnings = set
            .unplayable(false)
            .into_iter()
            .map(|(card, why)| (Some(card.index()), obstacle(lang, &set, why)));
        let mut problems: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (card, words) in faults.iter().map(|error| (error.card(), error.fault.say(lang))).chain(warnings)
        {
            problems.entry(card).or_default().push(words);
        }
        Self {
            of: (spec.clone(), lang),
            looks: Looks::of(&set),
            is_sound: faults.is_empty(),
            problems,
            set: Arc::new(set),
        }
    }
}

impl Workshop {
    pub fn new(work: CardsWork) -> Self {
        Self {
            checked: Checked::new(work.draft.now(), Language::English),
            work,
            gesture: Gesture::default(),
            search: String::new(),
            listed: None,
            ticked: BTreeSet::new(),
            reveal_selected: true,
            focus_name: false,
            pasting: None,
        }
    }

    pub fn holds(&self, set: &CardSet) -> bool {
        *self.checked.set == *set
    }

    pub fn select(&mut self, place: usize, cx: &mut Cx) {
        (self.work.selected, self.reveal_selected) = (place, true);
        self.gesture.end();
        cx.changed(Change::View);
    }

    /// A reloaded sheet takes the place of all the cards; pasted rows join them. Colours and symbols stay.
    pub fn take_in(&mut self, sheet: &SetSpec, source: Option<SheetSource>, cx: &mut Cx) {
        self.gesture.end();
        self.edit(cx, |spec| {
            if source.is_some() { *spec = reloaded(spec, sheet) } else { spec.merge(&sheet.cards) }
        });
        self.work.sheet = source.or(self.work.sheet.take());
        cx.outbox.notices.push(Notice::news(tr!(cx.lang, "cards-taken", count = sheet.cards.len())));
    }

    fn spec(&self) -> &SetSpec {
        self.work.draft.now()
    }

    fn selected(&self) -> Option<CardId> {
        self.checked.set.ids().nth(self.work.selected)
    }

    fn edit(&mut self, cx: &mut Cx, change: impl FnOnce(&mut SetSpec)) {
        let mut spec = self.spec().clone();
        change(&mut spec);
        if self.work.draft.set(Arc::new(spec), self.gesture.goes_on(cx)) {
            cx.changed(Change::Content);
            self.tick(cx);
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, set) = (cx.lang, self.checked.set.clone());
        if ui.button(tr!(lang, "import")).clicked() {
            cx.ask(Request::Choose(FileAction::Import));
        }
        if ui.button(tr!(lang, "paste-rows")).clicked() {
            ui.memory_mut(egui::Memory::stop_text_input);
            cx.ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        if let Some(sheet) = self
            .work
            .sheet
            .as_ref()
            .filter(|sheet| ui.button(tr!(lang, "reload")).on_hover_text(&sheet.path).clicked())
        {
            cx.ask(Request::Use(
                FileAction::Reload(sheet.clone()),
                sheet.path.clone().into(),
                Overwrite::Nothing,
            ));
        }
        let is_clicked =
            |button: egui::Response| button.on_disabled_hover_text(tr!(lang, "mend-first")).clicked();
        let needs_a_sound_set = |ui: &mut Ui, label: String| {
            is_clicked(ui.add_enabled(self.checked.is_sound, Button::new(label)))
        };
        if needs_a_sound_set(ui, tr!(lang, "export-csv")) {
            let set = set.clone();
            let make = Arc::new(move |_: &_| {
                sheet::write(&set, Dialect::Excel(lang)).map_err(|error| error.say(lang))
            });
            cx.ask(Request::Choose(FileAction::Export {
                name: tr!(lang, "file-name-cards"),
                extension: "csv",
                make,
            }));
        }
        if needs_a_sound_set(ui, tr!(lang, "print")) {
            let ticked = set.ids().filter(|&card| self.ticked.contains(set.name(card))).collect();
            cx.open(PrintCards::new(set.clone(), ticked, cx));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if is_clicked(
                ui.add_enabled_ui(self.checked.is_sound, |ui| {
                    widgets::primary(ui, tr!(lang, "try-at-table"))
                })
                .inner,
            ) {
                cx.ask(Request::NewTable(set.clone()));
            }
            if needs_a_sound_set(ui, tr!(lang, "balance")) {
                cx.open(Balance::new(set.clone(), cx));
            }
        });
    }

    fn preview(&self, ui: &Ui, felt: Rect, lang: Language) {
        ui.painter().rect_filled(felt, theme::BOX_RADIUS, theme::FELT);
        let (Checked { set, looks, .. }, Some(card)) = (&self.checked, self.selected()) else { return };
        let size = paint::card_size((felt.height() - 32.0).min((felt.width() - 32.0) / crate::face::ASPECT));
        paint::card(
            ui.painter(),
            &Artist { set, looks, lang }.face(card, size.into(), Medium::Screen).0,
            felt.center().round(),
            0.0,
        );
        widgets::describe(ui, felt, Id::unique("workshop card"), || {
            format!("{}: {}", set.name(card), card_rules(lang, set, card))
        });
    }
}

impl Panel for Workshop {
    fn document(&self) -> Document {
        Document::Cards(self.work.clone())
    }

    fn tick(&mut self, cx: &mut Cx) {
        if !Arc::ptr_eq(&self.checked.of.0, self.work.draft.now()) || self.checked.of.1 != cx.lang {
            (self.checked, self.listed) = (Checked::new(self.work.draft.now(), cx.lang), None);
        }
        self.work.selected = self.work.selected.min(self.checked.set.ids().len().saturating_sub(1));
        match cx.finished(&mut self.pasting) {
            Some(Ok(import)) => cx.open(import),
            Some(Err(error)) => cx.outbox.notices.push(Notice::error(sentence(&error.say(cx.lang)))),
            None => {}
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let rect = ui.max_rect();
        if let Some(rows) = widgets::stray_paste(ui).filter(|_| cx.in_front) {
            self.pasting = Some(Job::spawn(cx.ctx, move |_| {
                Grid::read(rows.as_bytes()).map(|grid| ImportSheet::new(grid, None, Destination::Paste))
            }));
        }
        let (upper, toolbar) = rect.split_top_bottom_at_y(rect.bottom() - 52.0);
        let (list, main) = upper.split_left_right_at_x(rect.left() + widgets::side_width(rect));
        let action = self.show_list(ui, list, cx);
        let main = Rect::from_min_max(main.min + vec2(MARGIN, 12.0), main.max - vec2(MARGIN, 12.0));
        let (form, right) =
            main.split_left_right_at_x(main.right() - (main.width() * 0.36).clamp(236.0, 460.0));
        let (felt, categories) = right.split_top_bottom_at_fraction(0.52);
        widgets::boxed(ui, form.with_max_x(form.right() - 12.0), |ui| {
            ScrollArea::vertical()
                .id_salt("form")
                .auto_shrink(false)
                .show_following_focus(ui, |ui| self.show_form(ui, cx))
        });
        self.preview(ui, felt.with_max_y(felt.bottom() - 12.0), cx.lang);
        widgets::boxed(ui, categories, |ui| self.show_categories(ui, cx));
        ui.painter().rect_filled(toolbar, 0, theme::palette(ui).panel);
        ui.painter().hline(toolbar.x_range(), toolbar.top(), (1.0, theme::palette(ui).raised));
        within(ui, toolbar.shrink2(vec2(MARGIN, 0.0)), widgets::line(), |ui| self.toolbar(ui, cx));
        action.into_iter().for_each(|action| self.carry_out(action, cx));
    }

    fn can_step(&self, step: Step) -> bool {
        step.is_possible_in(&self.work.draft)
    }

    fn step(&mut self, step: Step, cx: &mut Cx) {
        self.gesture.end();
        if step.take_in(&mut self.work.draft) {
            cx.ctx.memory_mut(egui::Memory::stop_text_input);
            cx.changed(Change::Content);
            self.tick(cx);
        }
    }

    fn is_busy(&self) -> bool {
        self.pasting.is_some()
    }
}
