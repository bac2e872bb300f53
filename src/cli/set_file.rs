//! A card set that a command writes, as RON or CSV.

use std::path::Path;

use super::output::{Failure, LANG, Outcome, write_file};
use crate::abilities::{CardSet, SetSpec};
use crate::document::{CardsWork, Choices, Document, reloaded};
use crate::formats::content::Content;
use crate::formats::saved::card_set;
use crate::formats::sheet::{self, Dialect};
use crate::storage::FileError;
use crate::storage::read::{self, Cards};
use crate::storage::save::Overwrite;

pub struct SetFile<'a> {
    path: &'a Path,
    is_ron: bool,
    /// The set that is there now.
    old: Option<CardsWork>,
}

impl<'a> SetFile<'a> {
    /// Refuses a place that will not do before any long work is done for it.
    pub fn at(path: &'a Path) -> Outcome<Self> {
        let refusal = |why| Failure::Said(format!("{}: {why}", path.display()));
        let is_ron =
            match path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase().as_str() {
                "ron" => true,
                "csv" => false,
                _ => return Err(refusal("expected a name that ends in .ron or .csv")),
            };
        let old = match read::bytes(path).and_then(|old| old.content(path)) {
            Ok(Content::Document(old, _)) => match *old {
                Document::Cards(old) => Some(old),
                _ => return Err(refusal("this is another kind of file, which a card set does not replace")),
            },
            _ => None,
        };
        Ok(Self { path, is_ron, old })
    }

    pub fn write(self, Cards { mut set, mut papers, is_a_sheet, .. }: Cards) -> Outcome {
        if let Some(old) = self.old {
            let new = set.to_spec();
            let kept = reloaded(old.draft.now(), &new);
            set = CardSet::from_spec(&SetSpec {
                name: if new.name.is_empty() { kept.name.clone() } else { new.name },
                ..kept
            })?;
            if papers.reports.last.is_none() {
                papers.reports = old.reports;
            }
        }
        if is_a_sheet {
            // A sheet that is read with no choices can be imported again as it is.
            papers.sheet.take_if(|own| own.choices == Choices::default());
        }
        let bytes = if self.is_ron {
            card_set::write(&set, &papers)
        } else {
            sheet::write(&set, Dialect::Excel(LANG))
        };
        write_file(self.path, &bytes.map_err(FileError::unfit(self.path))?, Overwrite::Anything)
    }
}
