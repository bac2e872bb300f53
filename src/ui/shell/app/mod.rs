//! The window as a whole: four panels, each with its document, and the dialogs in front of them.

mod background;
mod choosing;
mod frame;
mod opening;
mod phones;
mod quitting;
mod requests;
mod saving;
mod table;

use std::path::PathBuf;

use egui::Context;

use self::background::FollowUp;
use self::quitting::Quitting;
use self::table::AnyTablePanel;
use super::announcer::Announcer;
use super::files::{FileJobs, SystemDialogs};
use super::notices::Notices;
use super::open_document::OpenDocument;
use super::pages::{Scenes, StartPage};
use super::placement::Placement;
use crate::document::{AnyTable, ArenaWork, CardsWork, DeckWork, Document, Kind, Work};
use crate::formats::examples;
use crate::formats::saved::Link;
use crate::formats::saved::settings::Settings;
use crate::messages::{Language, Say};
use crate::storage::Saves;
use crate::storage::autosave::{Autosave, Slot};
use crate::storage::resume::{self, ResumeError};
use crate::ui::context::{Change, Cx, Dialog, Intent, Notice, Outbox, Panel, Request};
use crate::ui::kit::alt_gr::AltGrIsNotCtrl;
use crate::ui::kit::{job, theme};
use crate::ui::panels::arena::ArenaPanel;
use crate::ui::panels::pile::PilePanel;
use crate::ui::panels::workshop::Workshop;

/// All that the window takes from its surroundings.
#[derive(Clone, Debug)]
pub struct Launch {
    pub saves: Saves,
    pub system_language: Language,
    /// A file to open.
    pub file: Option<PathBuf>,
}

struct Panels {
    pile: PilePanel,
    arena: ArenaPanel,
    table: AnyTablePanel,
    workshop: Workshop,
}

impl Panels {
    fn get(&mut self, kind: Kind) -> &mut dyn Panel {
        match kind {
            Kind::Deck => &mut self.pile,
            Kind::Arena => &mut self.arena,
            Kind::Table => self.table.panel(),
            Kind::Cards => &mut self.workshop,
        }
    }

    fn put(&mut self, document: Document) {
        match document {
            Document::Deck(work) => self.pile = PilePanel::new(work),
            Document::Arena(work) => self.arena = ArenaPanel::new(work),
            Document::Table(work) => self.table = AnyTablePanel::new(AnyTable::Ruled(work)),
            Document::OpenTable(work) => self.table = AnyTablePanel::new(AnyTable::Open(work)),
            Document::Cards(work) => self.workshop = Workshop::new(work),
        }
    }
}

pub struct App {
    ctx: Context,
    saves: Saves,
    system_language: Language,
    settings: Settings,
    /// The settings as last handed over for writing. `None` if the file there must be left alone.
    kept_settings: Option<(Settings, Autosave)>,
    panels: Panels,
    /// While there is one, it stands in the place of any panel.
    start_page: Option<StartPage>,
    /// Until a table is chosen, the choice stands in the place of its sample.
    offers_tables: bool,
    scenes: Scenes,
    /// The language that the untouched samples are in.
    samples_language: Language,
    /// In the order of [`Kind::ALL`].
    documents: [OpenDocument; 4],
    /// Documents that were replaced before their autosave reached the disk.
    leaving: Vec<OpenDocument>,
    files: FileJobs<FollowUp>,
    /// Tried before the window's own, until one turns out not to be there.
    system_dialogs: Option<SystemDialogs>,
    last_folder: Option<PathBuf>,
    dialogs: Vec<Box<dyn Dialog>>,
    notices: Notices,
    outbox: Outbox,
    /// Whether the user has done anything here. Until then, a bot's move is no work of theirs.
    is_attended: bool,
    announcer: Announcer,
    /// Whether the alarm of a failing autosave is in view.
    is_alarmed: bool,
    placement: Placement,
    quitting: Quitting,
    phones: Option<phones::Phones>,
    /// Where phones are served, if not at the computer's likeliest address.
    pub phones_address: Option<std::net::SocketAddr>,
}

/// The latest work of a kind, or else something to try.
fn resumed<W: Work>(
    ctx: &Context,
    saves: &Saves,
    lang: Language,
    errors: &mut Vec<ResumeError>,
) -> (W, OpenDocument) {
    let (work, slot, link, is_on_disk) = match resume::latest::<W>(saves, errors) {
        Some(found) => {
            let is_on_disk = found.slot.as_ref().is_none_or(Slot::is_written);
            (found.work, found.slot, found.link, is_on_disk)
        }
        None => (examples::starter(lang), None, Link::default(), false),
    };
    let mut open = OpenDocument::new(ctx, saves, slot, link);
    if !is_on_disk {
        open.keep(Change::View, work.clone().into_document());
    }
    (work, open)
}

fn notice_of(error: &ResumeError, lang: Language) -> Notice {
    let notice = if *error == ResumeError::OpenElsewhere { Notice::news } else { Notice::error };
    notice(error.say(lang))
}

impl App {
    pub fn new(ctx: &Context, launch: Launch) -> Self {
        let Launch { saves, system_language, file } = launch;
        theme::install(ctx);
        ctx.add_plugin(AltGrIsNotCtrl);
        resume::sweep(&saves);
        let is_first_start = !saves.autosaves().exists() && file.is_none();
        let mut errors = Vec::new();
        let (settings, may_write) = resume::settings(&saves, &mut errors);
        ctx.set_zoom_factor(settings.zoom);
        let lang = settings.language_or(system_language);
        let (deck, deck_open) = resumed::<DeckWork>(ctx, &saves, lang, &mut errors);
        let (arena, arena_open) = resumed::<ArenaWork>(ctx, &saves, lang, &mut errors);
        let (table, table_open) = resumed::<AnyTable>(ctx, &saves, lang, &mut errors);
        let (cards, cards_open) = resumed::<CardsWork>(ctx, &saves, lang, &mut errors);
        let outbox = Outbox {
            notices: errors.iter().map(|error| notice_of(error, lang)).collect(),
            requests: file.map(|file| Request::Read(Intent::Open, file)).into_iter().collect(),
            ..Outbox::default()
        };
        let mut app = Self {
            ctx: ctx.clone(),
            kept_settings: may_write.then(|| (settings.clone(), Autosave::start(&saves, None, || ()))),
            panels: Panels {
                pile: PilePanel::new(deck),
                arena: ArenaPanel::new(arena),
                table: AnyTablePanel::new(table),
                workshop: Workshop::new(cards),
            },
            start_page: is_first_start.then(StartPage::new),
            offers_tables: table_open.link.is_untouched(),
            scenes: Scenes::default(),
            samples_language: lang,
            documents: [deck_open, arena_open, table_open, cards_open],
            leaving: Vec::new(),
            files: FileJobs::new(),
            system_dialogs: None,
            last_folder: None,
            dialogs: Vec::new(),
            notices: Notices::default(),
            is_attended: false,
            announcer: Announcer::default(),
            is_alarmed: false,
            placement: Placement::new(&settings),
            quitting: Quitting::default(),
            phones: None,
            phones_address: None,
            saves,
            system_language,
            settings,
            outbox,
        };
        app.check_named_files();
        app
    }

    pub fn use_system_dialogs(&mut self, dialogs: SystemDialogs) {
        self.system_dialogs = Some(dialogs);
    }

    /// Whether any work, reading or writing is under way. Tests wait for it to end.
    pub fn is_busy(&self) -> bool {
        job::is_any_busy(&self.ctx)
            || self.files.has_output()
            || self.all_documents().any(|open| open.autosave.is_busy())
    }

    /// Goes straight to the panels and their samples, where most tests and the benchmarks begin.
    pub fn skip_first_pages(&mut self) {
        (self.start_page, self.offers_tables) = (None, false);
    }

    /// `None` while a page stands in its place.
    fn panel_in_view(&self) -> Option<Kind> {
        Some(self.settings.panel)
            .filter(|&kind| self.start_page.is_none() && !(kind == Kind::Table && self.offers_tables))
    }

    /// Samples that nobody has touched change to the window's language.
    fn translate_samples(&mut self) {
        let (lang, before) = (self.lang(), self.samples_language);
        self.samples_language = lang;
        for kind in Kind::ALL.into_iter().filter(|_| lang != before) {
            let open = &mut self.documents[kind as usize];
            if open.link.is_untouched()
                && let Some(document) = examples::translated(&self.panels.get(kind).document(), before, lang)
            {
                open.keep(Change::View, document.clone());
                self.panels.put(document);
            }
        }
    }

    fn all_documents(&self) -> impl Iterator<Item = &OpenDocument> {
        self.documents.iter().chain(&self.leaving)
    }

    fn lang(&self) -> Language {
        self.settings.language_or(self.system_language)
    }

    fn shows_no_dialog(&self) -> bool {
        self.dialogs.is_empty() && self.quit_wait().is_none()
    }

    /// Lets a panel act, and autosaves whatever that changes.
    fn with_panel(&mut self, kind: Kind, act: impl FnOnce(&mut Panels, &mut Cx)) {
        let (lang, in_front) = (self.lang(), self.shows_no_dialog() && self.panel_in_view() == Some(kind));
        let mut cx = Cx {
            ctx: &self.ctx,
            lang,
            settings: &mut self.settings,
            saves: &self.saves,
            outbox: &mut self.outbox,
            in_front,
            change: Change::None,
        };
        act(&mut self.panels, &mut cx);
        let change = cx.change;
        if change == Change::OtherDocument {
            self.begin_autosave(kind, Link::UNNAMED, None);
        }
        if change != Change::None {
            let open = &mut self.documents[kind as usize];
            if change >= Change::Progress && self.is_attended && self.settings.panel == kind {
                open.autosave.set_latest(true);
            }
            open.keep(change, self.panels.get(kind).document());
        }
    }

    fn notice_the_user(&mut self) {
        use egui::Event::{AccessKitActionRequest, Key, Paste, PointerButton, Text};
        let is_an_act = |event: &egui::Event| {
            matches!(
                event,
                Key { .. } | Text(_) | Paste(_) | PointerButton { .. } | AccessKitActionRequest(_)
            )
        };
        self.is_attended |= self.ctx.input(|input| input.events.iter().any(is_an_act));
    }

    /// Makes the document in a panel the one that the next start brings back there.
    fn make_latest(&mut self, kind: Kind) {
        let open = &mut self.documents[kind as usize];
        open.autosave.set_latest(true);
        open.keep(Change::View, self.panels.get(kind).document());
    }

    /// Puts a document in its panel. The one that was there stays under Recent.
    fn install(&mut self, document: Document, link: Link, slot: Option<Slot>) {
        let kind = document.kind();
        self.begin_autosave(kind, link, slot);
        self.panels.put(document);
        self.bring_forward(kind);
    }

    fn bring_forward(&mut self, kind: Kind) {
        self.offers_tables &= kind != Kind::Table;
        self.make_latest(kind);
        self.show_panel(kind);
    }

    fn begin_autosave(&mut self, kind: Kind, link: Link, slot: Option<Slot>) {
        let open = OpenDocument::new(&self.ctx, &self.saves, slot, link);
        let old = std::mem::replace(&mut self.documents[kind as usize], open);
        old.autosave.set_latest(false);
        self.leaving.push(old);
    }

    fn show_panel(&mut self, kind: Kind) {
        (self.settings.panel, self.start_page) = (kind, None);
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
