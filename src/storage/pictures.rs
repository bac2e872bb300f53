//! A designer's own pictures on the disk: the files that they come from, and the folder in which
//! autosaves keep theirs.

use std::fs;
use std::io::Read;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::busy_file;
use super::disk::keep_access;
use super::error::{FileError, FileErrorKind};
use super::folder::Saves;
use crate::abilities::deck::CardSize;
use crate::abilities::look::{OwnPicture, Picture};
use crate::face::picture::import::import_picture;
use crate::face::picture::{MOST_BYTES, PictureError};
use crate::formats::saved;
use crate::support::logging::OrLog;

const FOLDER: &str = "pictures";

pub(super) fn bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    // A pipe or a device could keep the reader waiting for ever.
    let about = fs::metadata(path).map_err(FileError::reading(path))?;
    if !about.is_file() {
        return Err(FileErrorKind::Picture(PictureError::NotAPicture).at(path));
    } else if about.len() > MOST_BYTES {
        return Err(FileErrorKind::Picture(PictureError::TooManyBytes).at(path));
    }
    let mut bytes = Vec::new();
    let file = busy_file::open(path).map_err(FileError::reading(path))?;
    file.take(MOST_BYTES).read_to_end(&mut bytes).map_err(FileError::reading(path))?;
    Ok(bytes)
}

/// A file as the picture, called `name`, of a card of this size.
pub fn read(path: &Path, name: &str, size: CardSize) -> Result<Picture, FileError> {
    let picture =
        import_picture(name, &bytes(path)?, size).map_err(|error| FileErrorKind::Picture(error).at(path))?;
    Ok(Picture::Own(Arc::new(picture)))
}

/// Whether a file is this picture, or what it was made from.
pub(super) fn gives(path: &Path, picture: &OwnPicture, size: CardSize) -> bool {
    bytes(path).is_ok_and(|bytes| {
        bytes == picture.bytes()
            || import_picture("", &bytes, size).is_ok_and(|made| made.digest() == picture.digest())
    })
}

/// A sheet from elsewhere must not make Pakli reach for another drive or computer.
pub(super) fn beside_sheet(sheet: &Path, name: &str) -> Result<PathBuf, PictureError> {
    let relative = PathBuf::from(name.replace('\\', "/"));
    let is_rooted = |part| matches!(part, Component::Prefix(_) | Component::RootDir);
    if relative.components().any(is_rooted) || name.contains(':') {
        return Err(PictureError::NotRelative);
    }
    Ok(sheet.with_file_name("").join(relative))
}

/// The bytes of a picture that the autosave at `path` names.
pub(super) fn beside(path: &Path, key: &str) -> Option<Vec<u8>> {
    bytes(&path.with_file_name(FOLDER).join(key)).ok()
}

/// Writes those that are not there yet, before an autosave names them.
pub(super) fn keep<'a>(
    saves: &Saves,
    pictures: impl Iterator<Item = &'a Arc<OwnPicture>>,
) -> Result<(), FileError> {
    let folder = saves.autosaves().join(FOLDER);
    let mut pictures = pictures.peekable();
    if pictures.peek().is_none() {
        return Ok(());
    }
    if fs::create_dir(&folder).is_ok()
        && let (Ok(above), Ok(made)) = (fs::metadata(saves.autosaves()), fs::File::open(&folder))
    {
        keep_access(&above, &made);
    }
    let entries = fs::read_dir(&folder).map_err(FileError::writing(&folder))?.flatten();
    let mut kept: std::collections::HashSet<_> = entries.map(|entry| entry.file_name()).collect();
    for picture in pictures {
        let key = saved::pictures::key(picture);
        if kept.insert(key.clone().into()) {
            saves.disk.write(&folder.join(key), picture.bytes())?;
        }
    }
    Ok(())
}

/// Removes the kept pictures that `is_old` and that no autosave names, not even a damaged one.
pub(super) fn sweep(saves: &Saves, is_old: impl Fn(&Path) -> bool) {
    let paths =
        |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut unnamed: Vec<PathBuf> =
        paths(saves.autosaves().join(FOLDER)).filter(|path| is_old(path)).collect();
    let is_saved = |path: &PathBuf| {
        path.is_file() && !path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'))
    };
    for path in paths(saves.autosaves()).filter(is_saved) {
        if unnamed.is_empty() {
            return;
        }
        let Ok(bytes) = fs::read(path) else { return };
        let text = String::from_utf8_lossy(&bytes);
        let named: std::collections::HashSet<&str> = text.split('"').collect();
        unnamed.retain(|path| {
            !path.file_name().and_then(|name| name.to_str()).is_some_and(|name| named.contains(name))
        });
    }
    for path in unnamed {
        fs::remove_file(path).or_log("remove an unused picture");
    }
}
