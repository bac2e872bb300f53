//! RON as Pakli reads and lays it out.

use ron::extensions::Extensions;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::formats::error::FormatError;
use crate::formats::error::saved::SavedError;
use crate::formats::limit::Limit;

pub(super) fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

pub(super) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, SavedError> {
    options().from_str(text).map_err(|error| SavedError::syntax(&error, text))
}

/// A file's pictures come last, and only what is before them counts against its own limit.
pub fn check_size(text: &str, limit: Limit) -> Result<(), FormatError> {
    let start = &text[..text.floor_char_boundary(limit.bytes())];
    let has_pictures = text.len() > limit.bytes() && start.contains(" pictures: {");
    if has_pictures { Limit::WithPictures } else { limit }.check(text.len() as u64)
}

/// One card, player or move a line. It refuses to make a file that would be too large to read.
pub(super) fn print(file: &impl Serialize, limit: Limit) -> Result<Vec<u8>, FormatError> {
    let layout = ron::ser::PrettyConfig::new().depth_limit(3).new_line("\n");
    let text = options().to_string_pretty(file, layout).expect("plain structs always serialise") + "\n";
    check_size(&text, limit)?;
    Ok(text.into_bytes())
}
