//! The one way in: a path and what the user meant by it are read, and what is in it goes to its panel.
//!
//! A file is parsed, checked and replayed on the side, before it replaces anything.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::App;
use crate::abilities::CardSet;
use crate::abilities::deck::CardSize;
use crate::abilities::look::Picture;
use crate::document::{DeckWork, Document, Kind, Link, Pack, SheetSource};
use crate::face::picture;
use crate::formats::content::Content;
use crate::formats::{FormatError, text};
use crate::marking::class::{self, Exercise};
use crate::messages::{Language, Say, tr};
use crate::storage::autosave::Slot;
use crate::storage::{FileError, FileErrorKind, pictures, read};
use crate::support::fingerprint;
use crate::support::parallel::Progress;
use crate::ui::context::{Intent, Notice, Request};
use crate::ui::panels::class::ClassDialog;
use crate::ui::panels::workshop::{Destination, ImportSheet};
use crate::ui::shell::open_document::OpenDocument;

/// A file as read, not yet in any panel.
enum Loaded {
    Document(Box<Document>, Link, Option<Slot>),
    Sheet(Box<ImportSheet>),
    CardsToPlay(Arc<CardSet>),
    CardPicture(Picture),
    BackPicture(Picture),
}

/// `card` is the size that a picture is for.
fn load(
    intent: Intent,
    path: &Path,
    is_autosave: bool,
    card: CardSize,
    lang: Language,
    progress: &Progress,
) -> Result<Loaded, FileError> {
    let picture = || pictures::read(path, &path.file_name().unwrap_or_default().to_string_lossy(), card);
    let sheet = |bytes, source: SheetSource, destination| {
        let source = SheetSource { path: path.to_string_lossy().into_owned(), ..source };
        let import = ImportSheet::new(bytes, Some(source), destination, lang, progress);
        Ok(Loaded::Sheet(Box::new(import.map_err(FileError::in_format(path))?)))
    };
    let slot = if is_autosave { Slot::claim(path)? } else { None };
    let file = match intent {
        Intent::CardPicture => return picture().map(Loaded::CardPicture),
        Intent::BackPicture => return picture().map(Loaded::BackPicture),
        Intent::Reload(source, cards) => {
            return sheet(read::sheet_bytes(path)?, *source, Destination::Reload(cards));
        }
        Intent::MendDeck => {
            // Unnamed, so that the file which could not be read is never saved over.
            let text = text::decode(&read::bytes(path)?.bytes).map_err(FileError::in_format(path))?;
            return Ok(Loaded::Document(
                Box::new(Document::Deck(DeckWork::new(&text))),
                Link::default(),
                None,
            ));
        }
        Intent::CardsForTable | Intent::Import => read::cards_bytes(path)?,
        _ => read::bytes(path)?,
    };
    let is_to_play = matches!(intent, Intent::OpenAtTable | Intent::CardsForTable);
    let Content::Document(document, link) = file.content(path)? else {
        return sheet(
            file.bytes,
            SheetSource::default(),
            if is_to_play { Destination::Table } else { Destination::NewSet },
        );
    };
    let cards = match (&*document, &intent) {
        (Document::Cards(work), _) if is_to_play && !is_autosave => CardSet::from_spec(&work.to_spec()).ok(),
        (_, Intent::CardsForTable) => document.set_as_played(),
        _ => None,
    };
    Ok(match (cards, link) {
        (Some(cards), _) => Loaded::CardsToPlay(Arc::new(cards)),
        _ if matches!(intent, Intent::CardsForTable) => {
            return Err(FileErrorKind::WrongKind(Kind::Cards).at(path));
        }
        (_, Some(link)) if is_autosave => Loaded::Document(document, link, slot),
        // A copy of an autosave is work that no named file is known to hold.
        (_, Some(_)) => Loaded::Document(document, Link::UNNAMED, None),
        (_, None) => {
            let file =
                OpenDocument::origin(path, fingerprint::of(&file.bytes), false).filter(|_| !is_autosave);
            Loaded::Document(document, Link { file, ..Link::default() }, None)
        }
    })
}

impl App {
    /// What Open, Recent and a drop mean just now.
    pub(super) fn opening(&mut self) -> Intent {
        if self.start_page.is_some() { Intent::Open } else { self.panels.get(self.settings.panel).opening() }
    }

    pub(super) fn take_dropped_file(&mut self) {
        let dropped =
            self.ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        let Some(path) = dropped.filter(|path| !self.offer_to_dialog(path)) else { return };
        if !picture::is_named_as_one(&path) {
            let intent = self.opening();
            self.read(intent, path);
        } else if self.panel_in_view() == Some(Kind::Cards) {
            self.read(Intent::CardPicture, path);
        } else {
            self.outbox.notices.push(Notice::news(tr!(self.lang(), "picture-drop-in-workshop")));
        }
    }

    fn offer_to_dialog(&mut self, path: &Path) -> bool {
        self.ctx.request_repaint();
        self.dialogs.last_mut().is_some_and(|dialog| dialog.take_file(path))
    }

    pub(super) fn read(&mut self, intent: Intent, path: PathBuf) {
        let (path, lang) = (self.visit(path, false), self.lang());
        let is_for_dialog =
            matches!(intent, Intent::ForDialog | Intent::Program | Intent::ClassZip | Intent::ClassFolder);
        if is_for_dialog && self.offer_to_dialog(&path) {
            return;
        }
        let is_autosave = self.saves.holds_as_autosave(&path)
            && path.extension().is_some_and(|extension| extension == "ron");
        let is_open = |&kind: &Kind| is_autosave && self.documents[kind as usize].autosave.is_at(&path);
        if class::is_a_download(&path) {
            let exercise = match self.panel_in_view() {
                Some(Kind::Arena) => Exercise::Arena,
                Some(Kind::Table | Kind::Cards) => Exercise::Table,
                _ => Exercise::Pile,
            };
            self.dialogs.push(Box::new(ClassDialog::new(exercise, Some(path))));
        } else if let Some(kind) = Kind::ALL.into_iter().find(is_open) {
            self.bring_forward(kind);
        } else {
            let card = self.panels.workshop.card_size();
            self.files.reading = self.in_background(
                move |progress| {
                    load(intent, &path, is_autosave, card, lang, progress).map(|loaded| (loaded, path))
                },
                |app, result| match result {
                    Ok((loaded, path)) => app.take_up(loaded, &path),
                    Err(error) => app.refuse(error),
                },
            );
        }
    }

    fn take_up(&mut self, loaded: Loaded, path: &Path) {
        match loaded {
            Loaded::CardPicture(picture) => return self.carry_out(Request::SetPicture(Some(picture))),
            Loaded::BackPicture(picture) => return self.carry_out(Request::SetBackPicture(picture)),
            Loaded::CardsToPlay(set) => self.carry_out(Request::NewTable(Pack::of(set), false)),
            Loaded::Sheet(import) => match import.without_asking() {
                Some(requests) => requests.into_iter().for_each(|request| self.carry_out(request)),
                None => self.dialogs.push(import),
            },
            Loaded::Document(document, link, slot) => {
                self.dialogs.clear();
                // An example opens as an unnamed copy, so that it stays as it was shipped.
                let is_an_example = path.starts_with(self.saves.root().join("examples"));
                self.install(*document, if is_an_example { Link::default() } else { link }, slot);
                self.check_named_files();
            }
        }
        if !self.saves.holds_as_autosave(path) {
            self.remember(path);
        }
    }

    fn refuse(&mut self, error: FileError) {
        let mut notice = Notice::error(error.say(self.lang()));
        if matches!(*error.kind, FileErrorKind::Format(FormatError::Deck(_))) {
            notice = notice
                .offering(tr!(self.lang(), "open-to-mend"), Request::Read(Intent::MendDeck, error.path));
        }
        self.outbox.notices.push(notice);
    }
}
