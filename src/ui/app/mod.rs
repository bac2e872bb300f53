//! The window as a whole: four panels, each with its document, and the dialogs in front of them.

mod frame;
mod requests;

use egui::Context;

use super::arena::ArenaPanel;
use super::desk::Desk;
use super::dialogs::Dialog;
use super::files::{Errand, Files};
use super::notices::{Notice, Notices};
use super::panel::{Change, Cx, Outbox, Panel, Request};
use super::pile::PilePanel;
use super::table::TablePanel;
use super::workshop::Workshop;
use super::{Launch, theme};
use crate::formats::document::{ArenaWork, CardsWork, DeckWork, Document, Kind, TableWork, Work};
use crate::formats::examples;
use crate::formats::saved::Link;
use crate::formats::saved::settings::Settings;
use crate::messages::{Language, Say};
use crate::storage::Saves;
use crate::storage::autosave::{Autosave, Slot};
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
}

impl Drop for App {
    fn drop(&mut self) {
        self.finish_writes();
    }
}
