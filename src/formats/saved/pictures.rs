//! A designer's own pictures in saved files. A card names its picture by a digest. A named file
//! holds the pictures themselves; an autosave, which is written at every move, leaves them beside it.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::files::layout::PictureFile;
use crate::abilities::look::{OwnPicture, Picture};

/// Finds the bytes of a picture that is kept beside a file, by its [`key`].
pub type Beside<'a> = &'a dyn Fn(&str) -> Option<Vec<u8>>;

pub fn key(picture: &OwnPicture) -> String {
    format!("{:016x}", picture.digest())
}

/// Each picture once, in Base64.
pub(super) fn carried<'a>(pictures: impl Iterator<Item = &'a Arc<OwnPicture>>) -> BTreeMap<String, String> {
    let mut all = BTreeMap::new();
    for picture in pictures {
        all.entry(key(picture)).or_insert_with(|| STANDARD.encode(picture.bytes()));
    }
    all
}

impl From<Picture> for PictureFile {
    fn from(picture: Picture) -> Self {
        match picture {
            Picture::Library(id) => Self::Library(id),
            Picture::Own(picture) => Self::Own { name: picture.name().to_owned(), digest: key(&picture) },
            Picture::Missing(name) => Self::Missing(name),
        }
    }
}

/// The pictures of one file while it is read. Each is read once, however many cards have it.
pub(super) struct SavedPictures<'a> {
    carried: BTreeMap<String, String>,
    beside: Beside<'a>,
    read: HashMap<String, Option<OwnPicture>>,
}

impl<'a> SavedPictures<'a> {
    pub fn new(carried: BTreeMap<String, String>, beside: Beside<'a>) -> Self {
        Self { carried, beside, read: HashMap::new() }
    }

    /// One that is not there, or not what its digest says, is missing: the cards are worth more than it.
    pub fn picture(&mut self, saved: PictureFile) -> Picture {
        let (name, digest) = match saved {
            PictureFile::Library(id) => return Picture::Library(id),
            PictureFile::Missing(name) => return Picture::Missing(name),
            PictureFile::Own { name, digest } => (name, digest),
        };
        let found = self.read.entry(digest).or_insert_with_key(|digest| {
            let bytes = match self.carried.remove(digest) {
                Some(text) => STANDARD.decode(text).ok()?,
                // The digest becomes a file's name.
                None if digest.bytes().all(|digit| digit.is_ascii_hexdigit()) => (self.beside)(digest)?,
                None => return None,
            };
            Some(OwnPicture::new("", bytes)).filter(|picture| key(picture) == *digest)
        });
        match found {
            Some(picture) => Picture::Own(Arc::new(picture.named(&name))),
            None => Picture::Missing(name),
        }
    }
}
