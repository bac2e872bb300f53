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

    /// Only an opaque picture is kept as a JPEG.
    pub fn is_photograph(&self) -> bool {
        matches!(self, Self::Own(picture) if picture.bytes().starts_with(b"\xff\xd8"))
    }

    /// Whether it is one whose header can be read, and which does not stop short.
    pub fn is_whole_photograph(&self) -> bool {
        let is_whole = |bytes: &[u8]| bytes.ends_with(b"\xff\xd9") && pixels::decoder(bytes).is_ok();
        self.is_photograph() && matches!(self, Self::Own(picture) if is_whole(picture.bytes()))
    }

    /// As [`Self::pixels`], with a placeholder for one that is damaged.
    pub fn shown(&self, side: u32) -> Option<Pixels> {
        const PLACEHOLDER_SIDE: u32 = 600;
        let placeholder = || Self::Drawing(library::Drawing::missing()).pixels(side.min(PLACEHOLDER_SIDE));
        self.pixels(side).or_else(|_| placeholder()).ok()
    }

    /// A drawing has `side` pixels on its longer side, and a designer's picture at most so many.
    pub fn pixels(&self, side: u32) -> Result<Pixels, PictureError> {
        match self {
            Self::Drawing(drawing) => {
                Pixels::from_svg(drawing.svg(), |[width, height]| side as f32 / width.max(height))
            }
            Self::Own(picture) => {
                Pixels::from_bitmap(picture.bytes(), |size| side as f32 / size[0].max(size[1]) as f32)
            }
        }
    }
}

pub const EXTENSIONS: [&str; 5] = ["png", "jpg", "jpeg", "webp", "svg"];

pub fn is_named_as_one(path: &std::path::Path) -> bool {
    path.extension()
        .is_some_and(|extension| EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)))
}
