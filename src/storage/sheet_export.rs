//! A set as a CSV file, with its pictures beside it.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::disk::Disk;
use super::error::FileError;
use super::pictures;
use super::save::{Overwrite, export};
use crate::abilities::CardSet;
use crate::abilities::deck::CardSize;
use crate::abilities::look::{OwnPicture, Picture};
use crate::export::safe_stem;
use crate::formats::sheet::{self, Dialect};

/// `overwrite` speaks for the sheet alone. No picture on the disk is ever replaced, since it may be the
/// original of which the set has only a smaller copy.
pub fn write(
    disk: &Disk,
    path: &Path,
    set: &CardSet,
    dialect: Dialect,
    overwrite: Overwrite,
) -> Result<Option<PathBuf>, FileError> {
    let (mut spec, mut places) =
        (set.to_spec(), PictureFiles { sheet: path, taken: HashMap::new(), new: Vec::new() });
    for (card, id) in spec.cards.iter_mut().zip(set.ids()) {
        for picture in card.picture.iter_mut().chain(&mut card.back) {
            let Picture::Own(copy) = picture else { continue };
            let name = places.name_for(copy, set.deck_of(id).size);
            // A detail may be what names the file.
            for (_, text) in
                Arc::make_mut(&mut card.details).iter_mut().filter(|(_, text)| text == copy.name())
            {
                text.clone_from(&name);
            }
            *copy = Arc::new(copy.named(&name));
        }
    }
    for symbol in set.symbols.iter() {
        places.name_for(symbol, CardSize::SYMBOL);
    }
    let bytes = sheet::write(&CardSet::with_faults(&spec).0, dialect).map_err(FileError::unfit(path))?;
    overwrite.check(path, &bytes)?;
    // The pictures go first, so that no sheet names one that is not there.
    for (file, picture) in &places.new {
        fs::create_dir_all(file.with_file_name("")).map_err(FileError::writing(file))?;
        export(disk, file, picture.bytes(), Overwrite::Nothing)?;
    }
    export(disk, path, &bytes, overwrite)
}

struct PictureFiles<'a> {
    sheet: &'a Path,
    /// The digest of the picture under each name, which is in lower case as not every system tells them apart.
    taken: HashMap<String, u64>,
    new: Vec<(PathBuf, Arc<OwnPicture>)>,
}

impl PictureFiles<'_> {
    /// The name that it has, if that file gives it. Else one like it, inside the sheet's folder.
    fn name_for(&mut self, picture: &Arc<OwnPicture>, size: CardSize) -> String {
        if self.holds(picture.name(), picture, size) {
            return picture.name().to_owned();
        }
        let (stem, ending) = picture.name().rsplit_once('.').unwrap_or((picture.name(), ""));
        let parts = stem.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
        let stem =
            parts.map(safe_stem).reduce(|folder, name| folder + "/" + &name).unwrap_or_else(|| safe_stem(""));
        let ending = match (picture.bytes().starts_with(b"\x89PNG"), ending.to_lowercase().as_str()) {
            (true, "png") | (false, "jpg" | "jpeg") => ending,
            (true, _) => "png",
            (false, _) => "jpg",
        };
        let numbered = (2..).map(|number| format!("{stem} ({number}).{ending}"));
        let mut names = std::iter::once(format!("{stem}.{ending}")).chain(numbered);
        names.find(|name| self.holds(name, picture, size) || self.claim(name, picture)).unwrap_or_default()
    }

    fn holds(&mut self, name: &str, picture: &OwnPicture, size: CardSize) -> bool {
        if let Some(&digest) = self.taken.get(&name.to_lowercase()) {
            return digest == picture.digest();
        }
        let is_there =
            pictures::beside_sheet(self.sheet, name).is_ok_and(|file| pictures::gives(&file, picture, size));
        self.taken.extend(is_there.then(|| (name.to_lowercase(), picture.digest())));
        is_there
    }

    fn claim(&mut self, name: &str, picture: &Arc<OwnPicture>) -> bool {
        let file = self.sheet.with_file_name("").join(name);
        let is_free = !self.taken.contains_key(&name.to_lowercase()) && fs::symlink_metadata(&file).is_err();
        if is_free {
            self.taken.insert(name.to_lowercase(), picture.digest());
            self.new.push((file, picture.clone()));
        }
        is_free
    }
}
