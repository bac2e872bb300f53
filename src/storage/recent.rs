//! The list of earlier work: autosaves, the saves folder, and files opened from elsewhere.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::error::{FileError, FileErrorKind};
use super::folder::Saves;
use super::lock::Lock;
use super::read;
use super::resume::{date_of, files_in, kind_by_name, newest_first};
use crate::document::{CardsWork, Document, Kind};
use crate::formats::content::Content;
use crate::formats::deck::{self, Reading};
use crate::messages::{Language, Say, excerpt, tr};
use crate::support::parallel::Progress;

pub const EXTENSIONS: [&str; 6] = ["ron", "txt", "csv", "tsv", "xlsx", "ods"];
/// How many of a deck's cards are named.
const TOP_CARDS: usize = 3;

#[derive(Clone, Debug)]
pub struct Item {
    pub path: PathBuf,
    pub date: SystemTime,
    pub is_autosave: bool,
    /// A window has it open.
    pub in_use: bool,
    /// It is a sample with nothing of the user's in it.
    pub is_untouched: bool,
    /// What it is and what is in it, or why it does not open.
    pub gist: Result<(Kind, String), FileError>,
}

/// Newest first. A file that does not open is listed too, with its reason.
pub fn list(saves: &Saves, opened: &[String], lang: Language, progress: &Progress) -> Vec<Item> {
    let autosaves = files_in(&saves.autosaves()).into_iter().filter(|(path, _)| kind_by_name(path).is_some());
    let is_known = |path: &Path| {
        path.extension()
            .is_some_and(|ending| EXTENSIONS.iter().any(|known| ending.eq_ignore_ascii_case(known)))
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
        let mut is_untouched = false;
        let gist = read::bytes(&path).and_then(|file| match file.content(&path) {
            _ if crate::formats::results::is_export(&file.bytes) => Ok(None),
            content => content.map(|content| {
                is_untouched = matches!(&content, Content::Document(_, Some(link)) if link.is_untouched());
                Some(gist(&content, lang))
            }),
        });
        Some(Item { gist: gist.transpose()?, path, date, is_autosave, in_use, is_untouched })
    };
    let mut items: Vec<Item> =
        files.into_iter().take_while(|_| !progress.is_cancelled()).filter_map(item).collect();
    let now = SystemTime::now();
    items.sort_by_key(|item| newest_first(item.date, now));
    tell_apart(&mut items, lang);
    items
}

/// Of rows that would read the same, named files get their folder, and autosaves a number.
fn tell_apart(items: &mut [Item], lang: Language) {
    let mut alike: HashMap<_, Vec<(&Path, &mut String)>> = HashMap::new();
    for Item { path, is_autosave, gist, .. } in items {
        if let Ok((kind, text)) = gist {
            let name = path.file_name().filter(|_| !*is_autosave);
            alike.entry((name, *kind, text.clone())).or_default().push((path, text));
        }
    }
    for ((name, ..), rows) in alike.into_iter().filter(|(_, rows)| rows.len() > 1) {
        // From the oldest, so that a new one does not renumber the rest.
        for ((path, text), number) in rows.into_iter().rev().zip(1_usize..) {
            let mark = match (name, path.parent()) {
                (Some(_), Some(folder)) => folder.display().to_string(),
                _ => tr!(lang, "gist-copy", number = number),
            };
            *text += &format!(" · {mark}");
        }
    }
}

/// The card that the last edit made, changed or removed, if the undo history tells.
fn last_edited(work: &CardsWork) -> Option<&str> {
    let [past, _] = work.draft.to_save();
    let (before, now) = (&past.last()?.cards, &work.draft.now().cards);
    let same = before.iter().zip(now.iter()).take_while(|(old, new)| old == new).count();
    let card = if now.len() < before.len() { before.get(same) } else { now.get(same) }?;
    Some(card.name.as_str()).filter(|name| !name.is_empty())
}

fn gist(content: &Content, lang: Language) -> (Kind, String) {
    let (document, link) = match content {
        Content::Sheet => return (Kind::Cards, tr!(lang, "gist-sheet")),
        Content::Document(document, link) => (document, link),
    };
    let mut parts = match &**document {
        Document::Deck(work) => {
            let cards = Reading::of(work.text.now()).cards;
            let top = deck::write(&cards[..cards.len().min(TOP_CARDS)]);
            let top: Vec<&str> = top.lines().chain((cards.len() > TOP_CARDS).then_some("…")).collect();
            vec![tr!(lang, "card-count", cards = cards.len()), top.join(", ")]
        }
        Document::Arena(work) => {
            let setup = work.setup.now();
            vec![
                tr!(lang, "gist-arena", players = setup.counts().iter().sum::<usize>(), games = setup.games),
                tr!(lang, "gist-seed", seed = setup.seed.to_string()),
            ]
        }
        Document::Table(work) => {
            let players = work.session.table().names().join(", ");
            vec![tr!(lang, "gist-table", players = players, moves = work.session.moves())]
        }
        Document::OpenTable(work) => {
            let (players, moves) = (work.players.join(", "), work.session.history.moves());
            vec![work.pack.say(lang), tr!(lang, "gist-table", players = players, moves = moves)]
        }
        Document::Cards(work) => {
            let set = work.draft.now();
            let edited = last_edited(work).map(|card| tr!(lang, "gist-last-edit", card = excerpt(card)));
            vec![
                set.header.name.clone(),
                tr!(lang, "card-count", cards = set.cards.len()),
                edited.unwrap_or_default(),
            ]
        }
    };
    if let Some(link) = link {
        let name = link.file.as_ref().and_then(|file| Path::new(&file.path).file_name());
        parts.extend(name.map(|name| name.display().to_string()));
        parts.extend(link.is_untouched().then(|| tr!(lang, "gist-untouched")));
    }
    parts.retain(|part| !part.is_empty());
    (document.kind(), parts.join(" · "))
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
