//! The pictures on cards: Pakli's own drawings, and those that a designer brings.

mod colour;
pub mod import;
pub mod library;
mod pixels;

use std::sync::Arc;

pub use pixels::{MOST_BYTES, PictureError, Pixels};

use crate::abilities::look::{OwnPicture, Picture};

/// Something that can be turned into pixels.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    /// A file in `assets/`, as its text.
    Drawing(library::Drawing),
    Own(Arc<OwnPicture>),
}

impl Art {
    pub fn of(picture: &Picture) -> Self {
        match picture {
            Picture::Own(picture) => Self::Own(picture.clone()),
            Picture::Library(id) => Self::Drawing(
                library::by_id(id).map_or_else(library::Drawing::missing, |entry| entry.drawing),
            ),
            Picture::Missing(_) => Self::Drawing(library::Drawing::missing()),
        }
    }

    /// A drawing has `side` pixels on its longer side, and a designer's picture at most so many.
    pub fn pixels(&self, side: u32) -> Result<Pixels, PictureError> {
        match self {
            Self::Drawing(drawing) => Pixels::from_svg(drawing.svg(), side),
            Self::Own(picture) => Pixels::from_bitmap(picture.bytes(), side),
        }
    }
}

pub const EXTENSIONS: [&str; 4] = ["png", "jpg", "jpeg", "svg"];

pub fn is_named_as_one(path: &std::path::Path) -> bool {
    path.extension()
        .is_some_and(|extension| EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)))
}
