//! The list of earlier work: autosaves, the saves folder, and files opened from elsewhere.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::error::{FileError, FileErrorKind};
use super::folder::Saves;
use super::lock::Lock;
use super::read;
use super::resume::{date_of, files_in, kind_by_name};
use crate::document::{Document, Kind};
use crate::formats::content::Content;
use crate::formats::deck::Reading;
use crate::messages::{Language, tr};
use crate::parallel::Progress;

pub const EXTENSIONS: [&str; 6] = ["ron", "txt", "csv", "tsv", "xlsx", "ods"];

#[derive(Clone, Debug)]
pub struct Item {
    pub path: PathBuf,
    pub date: SystemTime,
    pub is_autosave: bool,
    /// A window has it open.
    pub in_use: bool,
    /// What it is and what is in it, or why it does not open.
    pub gist: Result<(Kind, String), FileError>,
}

/// Newest first. A file that does not open is listed too, with its reason.
pub fn list(saves: &Saves, opened: &[String], lang: Language, progress: &Progress) -> Vec<Item> {
    let autosaves = files_in(&saves.autosaves()).into_iter().filter(|(path, _)| kind_by_name(path).is_some());
    let is_known = |path: &Path| {
        path.extension().is_some_and(|own| EXTENSIONS.iter().any(|known| own.eq_ignore_ascii_case(known)))
    };
    let mut named: Vec<_> = files_in(saves.root()).into_iter().filter(|(path, _)| is_known(path)).collect();
    for path in opened.iter().map(PathBuf::from) {
        if named.iter().all(|(listed, _)| *listed != path) {
            named.extend(date_of(&path).map(|date| (path, date)));
        }
    }
    let files: Vec<_> =
        autosaves.map(|file| (file, true)).chain(named.into_iter().map(|file| (file, false))).collect();
    progress.begin(files.len() as u64);
    let item = |((path, date), is_autosave): ((PathBuf, SystemTime), bool)| {
        progress.advance(1);
        let in_use =
            is_autosave && Lock::try_take(&path).is_err_and(|error| *error.kind == FileErrorKind::InUse);
        let gist = read::bytes(&path).and_then(|file| match file.content(&path) {
            _ if crate::formats::results::is_export(&file.bytes) => Ok(None),
            content => content.map(|content| Some(gist(&content, lang))),
        });
        Some(Item { gist: gist.transpose()?, path, date, is_autosave, in_use })
    };
    let mut items: Vec<Item> =
        files.into_iter().take_while(|_| !progress.is_cancelled()).filter_map(item).collect();
    items.sort_by_key(|item| std::cmp::Reverse(item.date));
    items
}

fn gist(content: &Content, lang: Language) -> (Kind, String) {
    let (document, link) = match content {
        Content::Sheet(grid) => return (Kind::Cards, tr!(lang, "gist-sheet", rows = grid.rows.len())),
        Content::Document(document, link) => (document, link),
    };
    let mut text = match &**document {
        Document::Deck(work) => tr!(lang, "card-count", cards = Reading::of(work.text.now()).cards.len()),
        Document::Arena(work) => {
            let setup = work.setup.now();
            tr!(lang, "gist-arena", players = setup.counts().iter().sum::<usize>(), games = setup.games)
        }
        Document::Table(work) => {
            tr!(
                lang,
                "gist-table",
                players = work.session.table().names().join(", "),
                moves = work.session.moves()
            )
        }
        Document::Cards(work) => {
            let (spec, cards) =
                (work.draft.now(), tr!(lang, "card-count", cards = work.draft.now().cards.len()));
            if spec.name.is_empty() { cards } else { format!("{} · {cards}", spec.name) }
        }
    };
    if let Some(name) = link.as_ref().and_then(|link| Path::new(&link.file.as_ref()?.path).file_name()) {
        text += &format!(" · {}", name.display());
    }
    (document.kind(), text)
}

#[derive(Clone, Debug)]
pub struct Listed {
    pub name: String,
    pub is_folder: bool,
}

/// What a file dialog shows of a folder: folders first, and nothing hidden.
pub fn browse(folder: &Path) -> Result<Vec<Listed>, FileError> {
    let entries = std::fs::read_dir(folder).map_err(FileError::reading(folder))?.flatten();
    let listed = entries.filter_map(|entry| {
        Some(Listed { name: entry.file_name().into_string().ok()?, is_folder: entry.path().is_dir() })
    });
    let mut shown: Vec<Listed> = listed.filter(|entry| !entry.name.starts_with('.')).collect();
    shown.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
    Ok(shown)
}
