//! Reading a file: it is parsed, checked and replayed on the side, before it replaces anything.

use std::path::Path;

use crate::abilities::look::Picture;
use crate::document::{DeckWork, Document, SheetSource};
use crate::formats::content::Content;
use crate::formats::saved::Link;
use crate::formats::text;
use crate::messages::Language;
use crate::storage::autosave::Slot;
use crate::storage::{FileError, pictures, read};
use crate::ui::context::FileAction;
use crate::ui::panels::workshop::{Destination, ImportSheet};
use crate::ui::shell::open_document::OpenDocument;

/// A file as read, not yet in any panel.
pub enum Loaded {
    Document { document: Box<Document>, link: Link, slot: Option<Slot> },
    Sheet(Box<ImportSheet>),
    Picture(Picture),
}

pub fn load(
    action: &FileAction,
    path: &Path,
    is_autosave: bool,
    for_table: bool,
    lang: Language,
) -> Result<Loaded, FileError> {
    let preview = |bytes, source: SheetSource, destination| {
        let source = SheetSource { path: path.to_string_lossy().into_owned(), ..source };
        let import =
            ImportSheet::new(bytes, Some(source), destination, lang).map_err(FileError::in_format(path))?;
        Ok(Loaded::Sheet(Box::new(import)))
    };
    if let FileAction::Reload(source, cards) = action {
        return preview(
            read::sheet_bytes(path)?,
            SheetSource::clone(source),
            Destination::Reload(cards.clone()),
        );
    }
    if matches!(action, FileAction::Picture | FileAction::BackPicture) {
        return pictures::read(path, &path.file_name().unwrap_or_default().to_string_lossy())
            .map(Loaded::Picture);
    }
    let slot = if is_autosave { Slot::claim(path)? } else { None };
    let file = if matches!(action, FileAction::CardsForTable | FileAction::Import) {
        read::cards_bytes(path)?
    } else {
        read::bytes(path)?
    };
    if matches!(action, FileAction::OpenAsText) {
        // Unnamed, so that the file which could not be read is never saved over.
        let text = text::decode(&file.bytes).map_err(FileError::in_format(path))?;
        return Ok(Loaded::Document {
            document: Box::new(Document::Deck(DeckWork::new(&text))),
            link: Link::default(),
            slot: None,
        });
    }
    Ok(match file.content(path)? {
        Content::Sheet => preview(
            file.bytes,
            SheetSource::default(),
            if for_table { Destination::Table } else { Destination::NewSet },
        )?,
        Content::Document(document, Some(link)) if is_autosave => Loaded::Document { document, link, slot },
        // A copy of an autosave is work that no named file is known to hold.
        Content::Document(document, Some(_)) => {
            Loaded::Document { document, link: Link::UNNAMED, slot: None }
        }
        Content::Document(document, None) => {
            let file = OpenDocument::origin(path, crate::support::fingerprint::of(&file.bytes), false)
                .filter(|_| !is_autosave);
            Loaded::Document { document, link: Link { file, ..Link::default() }, slot: None }
        }
    })
}
