//! The window as a whole: four panels, each with its document, and the dialogs in front of them.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Id, Rect, ScrollArea, ThemePreference, Ui, ViewportCommand, vec2};

use super::arena::ArenaPanel;
use super::bar::Bar;
use super::command::Command;
use super::desk::{Desk, Safety};
use super::dialogs::{self, Dialog, NewTable, Question, Recent};
use super::files::{Errand, Files};
use super::notices::{Notice, Notices};
use super::panel::{Change, Cx, Outbox, Panel, Request, Step};
use super::pile::PilePanel;
use super::table::TablePanel;
use super::workshop::Workshop;
use super::{Launch, motion, theme, widgets};
use crate::formats::document::{ArenaWork, CardsWork, DeckWork, Document, Kind, TableWork, Work};
use crate::formats::examples;
use crate::formats::saved::Link;
use crate::formats::saved::settings::{Settings, ThemeChoice};
use crate::messages::{Language, Say, tr};
use crate::storage::Saves;
use crate::storage::autosave::{Autosave, Slot, Snapshot};
use crate::storage::resume::{self, Mishap};
use crate::storage::save::Over;

pub(super) struct Panels {
    pile: PilePanel,
    arena: ArenaPanel,
    pub table: TablePanel,
    pub workshop: Workshop,
}

impl Panels {
    pub fn get(&mut self, kind: Kind) -> &mut dyn Panel {
        match kind {
            Kind::Deck => &mut self.pile,
            Kind::Arena => &mut self.arena,
            Kind::Table => &mut self.table,
            Kind::Cards => &mut self.workshop,
        }
    }

    fn put(&mut self, document: Document) {
        match document {
            Document::Deck(work) => self.pile = PilePanel::new(work),
            Document::Arena(work) => self.arena = ArenaPanel::new(work),
            Document::Table(work) => self.table = TablePanel::new(work),
            Document::Cards(work) => self.workshop = Workshop::new(work),
        }
    }
}

pub struct App {
    pub(super) ctx: Context,
    pub(super) saves: Saves,
    system_language: Language,
    pub(super) settings: Settings,
    /// The settings as last handed over for writing. `None` if the file there must be left alone.
    kept_settings: Option<(Settings, Autosave)>,
    pub(super) panels: Panels,
    /// In the order of [`Kind::ALL`].
    pub(super) desks: [Desk; 4],
    /// Documents that were replaced before their autosave reached the disk.
    leaving: Vec<Desk>,
    pub(super) files: Files,
    pub(super) dialogs: Vec<Box<dyn Dialog>>,
    pub(super) notices: Notices,
    pub(super) outbox: Outbox,
    announcement: String,
    may_quit: bool,
}

/// The newest autosave of a kind, or else something to try.
fn resumed<W: Work>(ctx: &Context, saves: &Saves, lang: Language, mishaps: &mut Vec<Mishap>) -> (W, Desk) {
    let (work, slot, link, is_on_disk) = match resume::newest::<W>(saves, mishaps) {
        Some(found) => {
            let is_on_disk = found.slot.is_written();
            (found.work, Some(found.slot), found.link, is_on_disk)
        }
        None => (examples::starter(lang), None, Link::default(), false),
    };
    let mut desk = Desk::new(ctx, saves, slot, link);
    if !is_on_disk {
        desk.keep(Change::View, work.clone().into_document());
    }
    (work, desk)
}

impl App {
    pub fn new(ctx: &Context, launch: Launch) -> Self {
        let Launch { saves, system_language, file, system_dialogs } = launch;
        theme::install(ctx);
        resume::sweep(&saves);
        let mut mishaps = Vec::new();
        let (settings, may_write) = resume::settings(&saves, &mut mishaps);
        ctx.set_zoom_factor(settings.zoom);
        let lang = settings.language_or(system_language);
        let (deck, deck_desk) = resumed::<DeckWork>(ctx, &saves, lang, &mut mishaps);
        let (arena, arena_desk) = resumed::<ArenaWork>(ctx, &saves, lang, &mut mishaps);
        let (table, table_desk) = resumed::<TableWork>(ctx, &saves, lang, &mut mishaps);
        let (cards, cards_desk) = resumed::<CardsWork>(ctx, &saves, lang, &mut mishaps);
        let outbox = Outbox {
            notices: mishaps.iter().map(|mishap| Notice::error(mishap.say(lang))).collect(),
            requests: file.map(|file| Request::Use(Errand::Open, file, Over::Nothing)).into_iter().collect(),
            ..Outbox::default()
        };
        let mut app = Self {
            ctx: ctx.clone(),
            kept_settings: may_write.then(|| (settings.clone(), Autosave::start(&saves, None, || ()))),
            panels: Panels {
                pile: PilePanel::new(deck),
                arena: ArenaPanel::new(arena),
                table: TablePanel::new(table),
                workshop: Workshop::new(cards),
            },
            desks: [deck_desk, arena_desk, table_desk, cards_desk],
            leaving: Vec::new(),
            files: Files::new(system_dialogs),
            dialogs: Vec::new(),
            notices: Notices::default(),
            announcement: String::new(),
            may_quit: false,
            saves,
            system_language,
            settings,
            outbox,
        };
        app.check_named_files();
        app
    }

    /// Whether any work, reading or writing is under way. Tests wait for it to end.
    pub fn is_busy(&mut self) -> bool {
        Kind::ALL.into_iter().any(|kind| self.panels.get(kind).is_busy())
            || self.desks.iter().chain(&self.leaving).any(|desk| desk.autosave.is_busy())
            || self.dialogs.iter().any(|dialog| dialog.is_busy())
            || self.files.is_busy()
    }

    pub(super) fn lang(&self) -> Language {
        self.settings.language_or(self.system_language)
    }

    /// Lets a panel act, and autosaves whatever that changes.
    pub(super) fn with_panel(&mut self, kind: Kind, act: impl FnOnce(&mut Panels, &mut Cx)) {
        let (lang, in_front) = (self.lang(), self.dialogs.is_empty() && self.settings.panel == kind);
        let mut cx = Cx {
            ctx: &self.ctx,
            lang,
            settings: &mut self.settings,
            outbox: &mut self.outbox,
            in_front,
            change: Change::None,
        };
        act(&mut self.panels, &mut cx);
        if cx.change != Change::None {
            self.desks[kind as usize].keep(cx.change, self.panels.get(kind).document());
        }
    }

    /// Puts a document in its panel. The one that was there stays under Recent.
    pub(super) fn install(&mut self, document: Document, link: Link, slot: Option<Slot>) {
        let kind = document.kind();
        let mut desk = Desk::new(&self.ctx, &self.saves, slot, link);
        desk.keep(Change::View, document.clone());
        self.leaving.push(std::mem::replace(&mut self.desks[kind as usize], desk));
        self.panels.put(document);
        self.show_panel(kind);
    }

    pub(super) fn show_panel(&mut self, kind: Kind) {
        self.settings.panel = kind;
        self.notices.drop_news();
        self.ctx.stop_dragging();
        self.ctx.memory_mut(egui::Memory::stop_text_input);
    }

    /// Goes on in another saves folder, when the usual one takes no writes.
    pub(super) fn move_saves(&mut self, folder: PathBuf) {
        self.saves = Saves::at(&folder);
        self.desks.iter().chain(&self.leaving).for_each(|desk| desk.autosave.move_to(&self.saves));
        Kind::ALL.into_iter().for_each(|kind| self.with_panel(kind, |_, cx| cx.changed(Change::View)));
        self.kept_settings = None;
        self.outbox.notices.push(Notice::news(tr!(
            self.lang(),
            "saves-moved",
            folder = folder.display().to_string()
        )));
    }

    fn run(&mut self, command: Command) {
        let (kind, lang) = (self.settings.panel, self.lang());
        match command {
            Command::New if kind == Kind::Table => self.carry_out(Request::NewTable(self.panels.table.set())),
            Command::New => self.install(examples::blank(kind, lang), Link::default(), None),
            Command::Open => self.choose(Errand::Open),
            Command::Recent => self.dialogs.push(Box::new(Recent::new(&self.saves))),
            Command::Save => self.save(kind),
            Command::SaveAs => self.choose(Errand::Save(kind)),
            Command::Undo | Command::Redo => {
                let step = if command == Command::Undo { Step::Undo } else { Step::Redo };
                self.with_panel(kind, |panels, cx| panels.get(kind).step(step, cx));
            }
            Command::Show(kind) => self.show_panel(kind),
            Command::ShowSavesFolder => self.show_saves_folder(),
            Command::HowItWorks => self.dialogs.push(Box::new(dialogs::HowItWorks(kind))),
            Command::Shortcuts => self.dialogs.push(Box::new(dialogs::Shortcuts)),
            Command::Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    pub(super) fn carry_out(&mut self, request: Request) {
        match request {
            Request::Run(command) => self.run(command),
            Request::Begin(document, touched) => self.install(*document, Link { touched, file: None }, None),
            Request::Choose(errand) => self.choose(errand),
            Request::Use(errand, path, over) => self.start(errand, path, over),
            Request::NewTable(set) => {
                self.dialogs = vec![Box::new(NewTable::new(set, &self.settings, self.lang()))]
            }
            Request::EditCard(set, card) => {
                if !self.panels.workshop.holds(&set) {
                    self.install(Document::Cards(CardsWork::new(set.to_spec())), Link::default(), None);
                }
                self.with_panel(Kind::Cards, |panels, cx| panels.workshop.select(card.index(), cx));
                self.show_panel(Kind::Cards);
            }
            Request::Imported { spec, source, as_edit: true } => {
                self.with_panel(Kind::Cards, |panels, cx| panels.workshop.take_in(&spec, source, cx))
            }
            Request::Imported { spec, source, as_edit: false } => {
                let work = CardsWork { sheet: source, ..CardsWork::new(Arc::unwrap_or_clone(spec)) };
                self.install(Document::Cards(work), Link { touched: true, file: None }, None);
            }
            Request::GoToMove(moves) => {
                self.with_panel(Kind::Table, |panels, cx| panels.table.go_to(moves, cx))
            }
            Request::RetryAutosaves => {
                self.desks.iter().chain(&self.leaving).for_each(|desk| desk.autosave.retry())
            }
            Request::QuitAnyway => {
                self.may_quit = true;
                self.run(Command::Quit);
            }
        }
    }

    /// Closing asks only if work would be lost by it.
    fn on_close(&mut self) {
        self.finish_writes();
        self.desks.iter().chain(&self.leaving).for_each(|desk| _ = desk.autosave.flush());
        if !self.may_quit && self.desks.iter().chain(&self.leaving).any(Desk::is_at_risk) {
            self.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            let lang = self.lang();
            let question = Question::new(tr!(lang, "quit-title"), tr!(lang, "quit-text"));
            self.dialogs = vec![Box::new(question.answer(tr!(lang, "quit-anyway"), Request::QuitAnyway))];
        }
    }

    fn follow_settings(&mut self) {
        let ctx = &self.ctx;
        ctx.set_theme(match self.settings.theme {
            ThemeChoice::System => ThemePreference::System,
            ThemeChoice::Dark => ThemePreference::Dark,
            ThemeChoice::Light => ThemePreference::Light,
        });
        motion::set_enabled(ctx, self.settings.slide_cards);
        // In the first frames egui has not yet taken up the remembered zoom and size.
        if ctx.cumulative_frame_nr() > 1 {
            self.settings.zoom = ctx.zoom_factor().clamp(*Settings::ZOOMS.start(), *Settings::ZOOMS.end());
            self.settings.maximised = ctx.input(|input| input.viewport().maximized).unwrap_or(false);
            if !self.settings.maximised {
                self.settings.window = (ctx.content_rect().size() * ctx.zoom_factor()).round().into();
            }
        }
        if let Some((kept, autosave)) = self.kept_settings.as_mut().filter(|(kept, _)| *kept != self.settings)
        {
            kept.clone_from(&self.settings);
            autosave.submit(Snapshot::Settings(Box::new(kept.clone())));
        }
    }

    /// In view for as long as any autosave fails, with the ways out.
    fn autosave_alarm(&self) -> Option<Notice> {
        let (lang, error) =
            (self.lang(), self.desks.iter().chain(&self.leaving).find_map(Desk::autosave_failure)?);
        let alarm = Notice::error(tr!(lang, "autosave-failed", error = error.say(lang)));
        Some(
            alarm
                .offering(tr!(lang, "try-again"), Request::RetryAutosaves)
                .offering(tr!(lang, "use-another-folder"), Request::Choose(Errand::SavesFolder)),
        )
    }

    /// The bar and the notices under it.
    fn show_top(&mut self, ui: &mut Ui) {
        let (kind, lang, alarm) = (self.settings.panel, self.lang(), self.autosave_alarm());
        let panel = self.panels.get(kind);
        let status = if self.files.is_writing() {
            (tr!(lang, "status-saving"), Safety::Underway)
        } else {
            self.desks[kind as usize].status(lang)
        };
        let bar = Bar { status, can_undo: panel.can_step(Step::Undo), can_redo: panel.can_step(Step::Redo) };
        let mut cx = Cx {
            ctx: &self.ctx,
            lang,
            settings: &mut self.settings,
            outbox: &mut self.outbox,
            in_front: true,
            change: Change::None,
        };
        ui.spacing_mut().item_spacing.y = 0.0;
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), theme::BAR_HEIGHT));
        bar.show(ui, rect, &mut cx);
        alarm.inspect(|alarm| _ = alarm.show(ui, &mut cx, false));
        self.notices.show(ui, &mut cx);
        self.files.show_progress(ui, lang);
        ui.spacing_mut().item_spacing.y = theme::GAP;
        dialogs::show_stack(&mut self.dialogs, &mut cx);
    }

    fn show_body(&mut self, ui: &mut Ui) {
        let (kind, room) = (self.settings.panel, ui.available_size());
        let scrolls = [room.x < theme::SMALLEST_PANEL.x, room.y < theme::SMALLEST_PANEL.y];
        ScrollArea::new(scrolls).id_salt(kind).auto_shrink(false).show(ui, |ui| {
            let (_, rect) = ui.allocate_space(ui.available_size().min(room).max(theme::SMALLEST_PANEL));
            self.with_panel(kind, |panels, cx| {
                widgets::within(ui, rect, widgets::column(), |ui| panels.get(kind).show(ui, rect, cx))
            });
        });
    }

    fn empty_outbox(&mut self) {
        let Outbox { requests, dialogs, notices, announcement } = std::mem::take(&mut self.outbox);
        if !requests.is_empty() || !dialogs.is_empty() || !notices.is_empty() || announcement.is_some() {
            self.ctx.request_repaint();
        }
        if let Some(text) = notices.last().map(|notice| notice.text.clone()).or(announcement) {
            self.announcement = text;
        }
        self.dialogs.extend(dialogs);
        notices.into_iter().for_each(|notice| self.notices.add(notice));
        requests.into_iter().for_each(|request| self.carry_out(request));
    }

    /// One frame of the whole window.
    pub fn show(&mut self, ui: &mut Ui) {
        self.follow_settings();
        let command = Command::pressed_if(&self.ctx, self.dialogs.is_empty());
        self.outbox.requests.extend(command.map(Request::Run));
        self.tick_files();
        Kind::ALL.into_iter().for_each(|kind| self.with_panel(kind, |panels, cx| panels.get(kind).tick(cx)));

        let whole = ui.max_rect();
        ui.painter().rect_filled(whole, 0, theme::palette(ui).bar);
        self.show_top(ui);
        self.show_body(ui);
        let id = Id::unique("announcement");
        widgets::describe(ui, Rect::from_min_size(whole.min, vec2(1.0, 1.0)), id, || {
            self.announcement.clone()
        });
        self.ctx.accesskit_node_builder(id, |node| {
            node.set_role(egui::Role::Status);
            node.set_live(egui::accesskit::Live::Polite);
        });

        self.empty_outbox();
        for desk in self.leaving.extract_if(.., |desk| !desk.autosave.is_busy() && !desk.is_losing_work()) {
            self.files.retire(&self.ctx, desk);
        }
        if self.ctx.input(|input| input.viewport().close_requested()) {
            self.on_close();
        }
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.finish_writes();
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    /// While the window is minimised there are no frames, and closing must still ask.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().close_requested() && input.viewport().visible() == Some(false))
        {
            self.on_close();
        }
    }
}
