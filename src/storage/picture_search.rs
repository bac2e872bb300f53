//! Finding a picture where designers keep them: in a sheet's folder or below it, however its name is typed.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::output;
use super::pictures::beside_sheet;
use crate::face::picture::{EXTENSIONS, PictureError, is_named_as_one};
use crate::formats::text::folded;

/// A sheet may lie in the home folder, which is not to be read through.
const DEEPEST: usize = 3;
const MOST_ENTRIES: usize = 20_000;
/// Other tools put their finished cards here, under the cards' names.
const OUTPUT_FOLDERS: [&str; 6] = ["output", "out", "build", "export", "target", "nodemodules"];

/// Without case, accents, spaces or punctuation, so that `Will-o'-the-wisp` finds `will_o_the_wisp.png`.
fn key(name: &str) -> String {
    folded(name).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// The keys of a path's folders and then of its file, without a picture's extension.
fn keys(path: &str) -> Vec<String> {
    let stem =
        path.rsplit_once('.').filter(|_| is_named_as_one(path.as_ref())).map_or(path, |(stem, _)| stem);
    stem.split(['/', '\\']).map(key).filter(|part| !part.is_empty()).collect()
}

struct Found {
    /// From the sheet's folder, with forward slashes.
    path: String,
    folders: Vec<String>,
}

pub struct PictureFiles {
    sheet: PathBuf,
    by_name: HashMap<String, Vec<Found>>,
}

impl PictureFiles {
    pub fn beside(sheet: &Path) -> Self {
        let (mut by_name, mut entries_left) = (HashMap::<_, Vec<_>>::new(), MOST_ENTRIES);
        let mut level = vec![String::new()];
        for _ in 0..=DEEPEST {
            for folder in std::mem::take(&mut level) {
                let entries =
                    fs::read_dir(sheet.with_file_name(".").join(&folder)).into_iter().flatten().flatten();
                for entry in entries.take(entries_left) {
                    entries_left -= 1;
                    let Some(name) =
                        entry.file_name().into_string().ok().filter(|name| !name.starts_with('.'))
                    else {
                        continue;
                    };
                    let path = format!("{folder}{name}");
                    // A link to a folder is not followed.
                    if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                        level.push(path + "/");
                    } else if let (true, [folders @ .., file]) =
                        (is_named_as_one(name.as_ref()), &keys(&path)[..])
                    {
                        by_name
                            .entry(file.clone())
                            .or_default()
                            .push(Found { path, folders: folders.to_vec() });
                    }
                }
            }
        }
        Self { sheet: sheet.to_owned(), by_name }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.sheet.with_file_name("").join(name.replace('\\', "/"))
    }

    /// The file that a cell names, by its path from the sheet's folder. Among namesakes, one in a folder called
    /// like the `deck` counts, or else the nearest.
    pub fn named(&self, name: &str, deck: &str) -> Result<String, PictureError> {
        let exact = beside_sheet(&self.sheet, name);
        if exact.as_ref().is_ok_and(|path| path.is_file()) {
            return Ok(name.to_owned());
        }
        // A project often keeps its sheets in one folder and names its pictures from its root.
        let mut above = ["../", "../../"].into_iter().map(|up| format!("{up}{name}"));
        if let Some(found) =
            above.find(|path| self.path(path).is_file()).filter(|_| exact.is_ok() && keys(name).len() > 1)
        {
            return Ok(found);
        }
        let missing = exact.err().unwrap_or(PictureError::NotFound);
        let keys = keys(name);
        let (file, folders) = keys.split_last().filter(|_| !name.contains("://")).ok_or(missing)?;
        let all = self.by_name.get(file).into_iter().flatten();
        nearest(all, name, folders, deck)?.ok_or(missing)
    }

    /// The file that is named after a card or a symbol. Nothing names it, so it is looked for less far, and is
    /// never a finished card.
    pub fn called(&self, name: &str, deck: &str) -> Option<String> {
        let is_art = |found: &&Found| {
            found.folders.len() <= 1 + usize::from(found.folders.contains(&key(deck)))
                && !found.folders.iter().any(|folder| OUTPUT_FOLDERS.contains(&folder.as_str()))
                && !output::is_an_exported_image(&self.path(&found.path))
        };
        nearest(self.by_name.get(&key(name))?.iter().filter(is_art), name, &[], deck).ok()?
    }
}

fn nearest<'a>(
    all: impl Iterator<Item = &'a Found>,
    name: &str,
    folders: &[String],
    deck: &str,
) -> Result<Option<String>, PictureError> {
    let (name, deck) = (name.to_lowercase(), key(deck));
    let distance = |found: &Found| {
        let shared = found
            .folders
            .iter()
            .rev()
            .zip(folders.iter().rev())
            .take_while(|(one, other)| one == other)
            .count();
        (folders.len() - shared, !found.folders.contains(&deck), found.folders.len())
    };
    let format = |found: &Found| {
        let ending = EXTENSIONS.iter().position(|ending| found.path.to_lowercase().ends_with(ending));
        (!ending.is_some_and(|ending| name.ends_with(EXTENSIONS[ending])), ending)
    };
    let mut all: Vec<&Found> = all.collect();
    all.sort_by_cached_key(|found| (distance(found), format(found), found.path.clone()));
    match all[..] {
        [first, second, ..]
            if distance(first) == distance(second)
                && first.folders != second.folders
                && format(first) == format(second) =>
        {
            Err(PictureError::Ambiguous)
        }
        _ => Ok(all.first().map(|found| found.path.clone())),
    }
}
