//! Opening a file: it is parsed, checked and replayed on the side, and only then replaces anything.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Errand, Sequel};
use crate::abilities::CardSet;
use crate::formats::document::{Content, DeckWork, Document, Kind, SheetSource};
use crate::formats::saved::Link;
use crate::formats::sheet::Grid;
use crate::formats::{FormatError, text};
use crate::messages::{Say, tr};
use crate::storage::autosave::Slot;
use crate::storage::save::{Over, check_unchanged};
use crate::storage::{FileError, Trouble, read};
use crate::ui::App;
use crate::ui::desk::Desk;
use crate::ui::dialogs::{Destination, ImportSheet};
use crate::ui::job::Job;
use crate::ui::notices::Notice;
use crate::ui::panel::{Change, Request};

/// A file as read, not yet in any panel.
enum Loaded {
    Document { document: Box<Document>, link: Link, slot: Option<Slot> },
    Sheet(Box<ImportSheet>),
}

fn load(errand: &Errand, path: &Path, is_autosave: bool, for_table: bool) -> Result<Loaded, FileError> {
    let preview = |grid: Grid, source, destination| {
        Loaded::Sheet(Box::new(ImportSheet::new(grid, source, destination)))
    };
    if let Errand::Reload(source) = errand {
        return Ok(preview(read::sheet(path)?, Some(source.clone()), Destination::Reload));
    }
    let slot = is_autosave.then(|| Slot::take(path)).transpose()?;
    let file = if matches!(errand, Errand::CardsForTable | Errand::Import) {
        read::cards_bytes(path)?
    } else {
        read::bytes(path)?
    };
    if matches!(errand, Errand::OpenAsText) {
        // Unnamed, so that the file which could not be read is never saved over.
        let text = text::decode(&file.bytes).map_err(FileError::in_format(path))?;
        return Ok(Loaded::Document {
            document: Box::new(Document::Deck(DeckWork::new(&text))),
            link: Link::default(),
            slot: None,
        });
    }
    Ok(match file.content(path)? {
        Content::Sheet(grid) => {
            let source = path.to_str().map(|path| SheetSource {
                path: path.to_owned(),
                chosen: None,
                count_once: false,
            });
            preview(grid, source, if for_table { Destination::Table } else { Destination::NewSet })
        }
        Content::Document(document, Some(link)) if slot.is_some() => {
            Loaded::Document { document, link, slot }
        }
        // A copy of an autosave is work that no named file is known to hold.
        Content::Document(document, Some(_)) => {
            Loaded::Document { document, link: Link::UNNAMED, slot: None }
        }
        Content::Document(document, None) => {
            let file = Desk::origin(path, read::fingerprint(&file.bytes), false).filter(|_| !is_autosave);
            Loaded::Document { document, link: Link { file, ..Link::default() }, slot: None }
        }
    })
}

impl App {
    pub(super) fn start_reading(&mut self, errand: Errand, path: PathBuf) {
        let is_autosave = self.saves.holds_as_autosave(&path)
            && path.extension().is_some_and(|extension| extension == "ron");
        if let Some(kind) =
            Kind::ALL.into_iter().find(|&kind| is_autosave && self.desks[kind as usize].autosave.is_at(&path))
        {
            return self.show_panel(kind);
        }
        // Cards that are opened at the table are meant to be played with.
        let is_at_the_table = self.settings.panel == Kind::Table && self.ctx.cumulative_frame_nr() > 1;
        let for_table = is_at_the_table || matches!(errand, Errand::CardsForTable);
        self.files.reading = Some(Job::spawn(&self.ctx, move |_| -> Sequel {
            let loaded = load(&errand, &path, is_autosave, for_table);
            Box::new(move |app| match loaded {
                Ok(loaded) => app.take_up(&errand, &path, loaded, for_table),
                Err(error) => app.refuse(&error),
            })
        }));
    }

    fn refuse(&mut self, error: &FileError) {
        let mut notice = Notice::error(error.say(self.lang()));
        if matches!(*error.trouble, Trouble::Format(FormatError::Deck(_))) {
            notice = notice.offering(
                tr!(self.lang(), "open-to-mend"),
                Request::Use(Errand::OpenAsText, error.path.clone(), Over::Nothing),
            );
        }
        self.outbox.notices.push(notice);
    }

    fn take_up(&mut self, errand: &Errand, path: &Path, loaded: Loaded, for_table: bool) {
        if !self.saves.holds_as_autosave(path) {
            self.remember(path);
        }
        match loaded {
            Loaded::Sheet(import) => match import.without_asking() {
                Some(request) => self.carry_out(request),
                None => self.dialogs.push(import),
            },
            Loaded::Document { document, link, slot } => {
                let set = match &*document {
                    Document::Cards(work) if for_table && slot.is_none() => {
                        CardSet::from_spec(work.draft.now()).ok().map(Arc::new)
                    }
                    Document::Table(work) if matches!(errand, Errand::CardsForTable) => {
                        Some(work.session.table().shared_set().clone())
                    }
                    _ => None,
                };
                match set {
                    Some(set) => self.carry_out(Request::NewTable(set)),
                    None if matches!(errand, Errand::CardsForTable) => {
                        self.report(&Trouble::WrongKind(Kind::Cards).at(path))
                    }
                    None => {
                        self.dialogs.clear();
                        // An example opens as an unnamed copy, so that it stays as it was shipped.
                        let is_an_example = path.starts_with(self.saves.root().join("examples"));
                        self.install(*document, if is_an_example { Link::default() } else { link }, slot);
                        self.check_named_files();
                    }
                }
            }
        }
    }

    /// Looks whether the named files still hold what the bar says they do.
    pub(in crate::ui) fn check_named_files(&mut self) {
        for kind in Kind::ALL {
            let Some(known) = self.desks[kind as usize].link.file.clone().filter(|file| !file.older) else {
                continue;
            };
            self.files.chores.push(Job::spawn(&self.ctx, move |_| -> Sequel {
                let outcome = check_unchanged(Path::new(&known.path), known.fingerprint);
                Box::new(move |app| {
                    let still_open = app.desks[kind as usize].link.file.as_ref() == Some(&known)
                        && !app.files.is_writing();
                    if let (Err(error), true) = (outcome, still_open) {
                        app.with_panel(kind, |_, cx| cx.changed(Change::Content));
                        let mut notice = Notice::error(error.say(app.lang()));
                        if *error.trouble == Trouble::Changed {
                            notice = notice.offering(
                                tr!(app.lang(), "reload"),
                                Request::Use(Errand::Open, error.path, Over::Nothing),
                            );
                        }
                        app.outbox.notices.push(notice);
                    }
                })
            }));
        }
    }
}
