//! A card set that a command writes, as RON or CSV.

use std::path::Path;
use std::sync::Arc;

use super::output::{Failure, LANG, Outcome, tell};
use super::reading::Reading;
use super::writing::{Force, refusal, written};
use crate::abilities::{CardSet, SetSpec};
use crate::document::{CardsWork, Document, LastRead};
use crate::formats::content::Content;
use crate::formats::reload::{Conflict, Reload, SheetWins};
use crate::formats::saved::card_set;
use crate::formats::sheet::Dialect;
use crate::messages::{excerpt, some, tr};
use crate::storage::read::{self, Cards};
use crate::storage::save::{Overwrite, export, save};
use crate::storage::{Disk, FileError, sheet_export};
use crate::support::fingerprint;

const CONFLICTS_LISTED: usize = 20;

pub struct SetFile<'a> {
    path: &'a Path,
    is_ron: bool,
    overwrite: Overwrite,
    /// The set that is there now, with its file's fingerprint.
    old: Option<(CardsWork, u64)>,
}

impl<'a> SetFile<'a> {
    /// Refuses a place that will not do before any long work is done for it.
    pub fn at(path: &'a Path, input: &Path, force: Force) -> Outcome<Self> {
        let unfit = |why| Failure::Said(format!("{}: {why}", path.display()));
        let is_ron =
            match path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase().as_str() {
                "ron" => true,
                "csv" => false,
                _ => return Err(unfit("expected a name that ends in .ron or .csv")),
            };
        let overwrite = force.overwrite(path, Some(input));
        if overwrite == Overwrite::Nothing {
            return Err(Failure::Said(format!("{}: this is the input; --force replaces it", path.display())));
        }
        let old = match read::bytes(path)
            .and_then(|file| Ok((file.content(path)?, fingerprint::of(&file.bytes))))
        {
            Ok((Content::Document(old, _), fingerprint)) => match *old {
                Document::Cards(old) => Some((old, fingerprint)),
                _ if force.is_given => None,
                _ => return Err(unfit("this is another kind of file; --force replaces it")),
            },
            Err(newer) if newer.is_from_a_newer_release() => return Err(newer.into()),
            _ => None,
        };
        Ok(Self { path, is_ron, overwrite, old })
    }

    /// A sheet that goes over a set which was made from one is reloaded into it, so edits to the set survive.
    pub fn write(self, Cards { set, mut metadata, is_a_sheet, .. }: Cards, reading: &Reading) -> Outcome {
        let (disk, path) = (&Disk::default(), self.path);
        if !self.is_ron {
            return written(sheet_export::write(disk, path, &set, Dialect::Excel(LANG), self.overwrite));
        }
        let Some((old, fingerprint)) = &self.old else {
            let bytes = card_set::write(&set, &metadata).map_err(FileError::unfit(path))?;
            return written(export(disk, path, &bytes, self.overwrite));
        };
        let (before, new, unknown) = (old.to_spec(), set.to_spec(), LastRead::default());
        let last = old.sheet().map_or(&unknown, |sheet| &sheet.last_read);
        let mut reload = Reload::new(&before, last, &new, &SheetWins::AllConflicts);
        let (is_reload, is_untouched) =
            (is_a_sheet && *last != unknown, reload.conflicts.is_empty() && reload.edited.is_empty());
        if is_reload && !reload.conflicts.is_empty() && self.overwrite != Overwrite::Anything {
            return Err(self.conflicts(&reload.conflicts));
        } else if !is_reload {
            reload = Reload::new(&before, last, &new, &SheetWins::Everywhere);
        }
        let name = if new.name.is_empty() { before.name } else { new.name };
        let mut spec = SetSpec { name, ..reload.spec };
        if !is_a_sheet {
            spec.decks = new.decks;
        }
        reading.lay_out(&mut spec);
        let set = CardSet::from_spec(&spec)?;
        if let Some(sheet) = metadata.sheet.as_mut().filter(|_| is_a_sheet) {
            sheet.last_read = Arc::new(reload.last_read);
        }
        if metadata.reports.last.is_none() {
            metadata.reports = old.reports.clone();
        }
        let bytes = card_set::write(&set, &metadata).map_err(FileError::unfit(path))?;
        if !is_reload && !is_untouched {
            self.overwrite.check(path, &bytes).map_err(refusal)?;
        }
        // A set that holds edits is the user's work, and no later command may take it for a mere output.
        let write = if reload.edited.is_empty() { export } else { save };
        written(write(disk, path, &bytes, Overwrite::Unchanged(*fingerprint)))?;
        if !reload.edited.is_empty() {
            tell(
                "note",
                &format!(
                    "the set keeps its own edits to {}",
                    some(reload.edited.iter().map(|name| excerpt(name)))
                ),
            );
        }
        if reload.kept_pictures > 0 {
            tell("note", &tr!(LANG, "reload-kept-pictures", count = reload.kept_pictures));
        }
        Ok(())
    }

    fn conflicts(&self, conflicts: &[Conflict]) -> Failure {
        let lines = conflicts.iter().take(CONFLICTS_LISTED).map(|conflict| {
            let [about, here, sheet] = conflict.words(LANG);
            format!("\n  {about}: {here} in the set, {sheet} in the sheet")
        });
        Failure::Said(format!(
            "{}: the set and the sheet have both changed, in {} of their cells or cards:{}\n--force takes those from the sheet, and keeps the set’s other edits.",
            self.path.display(),
            conflicts.len(),
            lines.collect::<String>()
        ))
    }
}
